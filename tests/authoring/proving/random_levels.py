"""Small seeded campaigns, thick with the things that strand a party."""

import random

from tests.support.tales import op, rule, write_campaign

KEYS = ("Brass Key", "Keycard")


def write_random_level(folder, seed):
    dice = random.Random(seed)
    names = ["a", "b"][: dice.choice((1, 1, 2))]
    floors, free = {}, {}
    for name in names:
        rows, gaps = _rooms(dice, 2 if len(names) > 1 else 3) if dice.random() < 0.75 else _cave(dice)
        things = [{"id": f"g{n}", "x": x, "y": y, **_barrier(dice)} for n, (x, y) in enumerate(gaps)]
        floors[name] = {"rows": rows, "things": things}
        squares = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
        free[name] = dice.sample(sorted(set(squares) - set(gaps)), len(squares) - len(gaps))

    def put(thing, floor=None):
        floor = floor or dice.choice(names)
        if free[floor]:
            x, y = free[floor].pop()
            floors[floor]["things"].append({"x": x, "y": y, **thing})

    if dice.random() < 0.7:  # At opposite corners, so that there is something between them.
        free["a"].append(free["a"].pop(free["a"].index(min(free["a"]))))
    put({"t": "entrance"}, "a")
    if (last := free[names[-1]]) and dice.random() < 0.7:
        last.append(last.pop(last.index(max(last))))
    put({"t": "exit"}, names[-1])
    for number in range(dice.choice((1, 1, 2)) * (len(names) - 1)):
        top, foot = dice.sample(names, 2) if number else names
        put(
            {"t": "stairs", "id": f"s{number}", "to": f"{foot}/s{number}", "one_way": dice.random() < 0.4},
            top,
        )
        put({"t": "stairs", "id": f"s{number}", "to": f"{top}/s{number}"}, foot)
    workable = [f"{n}/{t['id']}" for n in names for t in floors[n]["things"] if t["t"] in ("door", "cover")]
    for number in range(dice.randint(1, 4) if workable else 0):
        does = dice.choice(("open", "open", "toggle", "toggle", "lock", "lock"))
        works = dice.sample(workable, min(len(workable), dice.choice((1, 1, 2))))
        put(
            {
                "t": "switch",
                "does": does,
                "works": works,
                "flag": f"f{dice.choice((number, number, number, 0))}",
            }
        )
    wanted = sorted({t["key"] for n in names for t in floors[n]["things"] if "key" in t})
    for key in wanted + dice.sample(wanted, dice.randint(0, min(1, len(wanted)))):
        amount = dice.choice((1, 1, 0.5, 2))
        chest = {"t": "actor", "actor": "Chest", "overrides": {"Pack": {key: amount}}}
        put(chest if dice.random() < 0.2 else {"t": "item", "item": key, "amount": amount})
    scripts = [_script(dice, number, free) for number in range(dice.choice((0, 0, 1, 2)))]
    write_campaign(folder, floors, rules=scripts)
    return folder, scripts


def _rooms(dice, across):
    """Rooms of two squares by two, joined by gaps in the walls between them."""
    grid = [["." if x % 3 and y % 3 else "#" for x in range(3 * across + 1)] for y in range(7)]
    walls = [(3 * x, 3 * y + dice.randint(1, 2)) for x in range(1, across) for y in range(2)]
    walls += [(3 * x + dice.randint(1, 2), 3) for x in range(across)]
    gaps = dice.sample(walls, len(walls) - dice.randint(0, across - 1))
    for x, y in gaps:
        grid[y][x] = "."
    return ["".join(row) for row in grid], gaps[: dice.randint(2, 5)]


def _cave(dice):
    """Anything goes: barriers in corners, in rows and in the open."""
    rows = ["".join(dice.choices(".#~", (14, 4, 1), k=7)) for _ in range(3)]
    rows[1] = "." * 7
    squares = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
    return rows, dice.sample(squares, min(len(squares) - 5, dice.randint(3, 5)))


def _barrier(dice):
    keyed = {"t": "door", "key": dice.choice(KEYS), "amount": dice.choice((1, 1, 0.5))}
    options = [
        {"t": "door"},
        {"t": "door", "open": True},
        {"t": "door", "sealed": True},
        keyed,
        {"t": "cover", "kind": dice.choice(("panel", "grate"))},
        {"t": dice.choice(("grate", "window"))},
        {"t": "broken_door", "gap": dice.choice((0.6, 1.2))},
    ]
    return dice.choices(options, (4, 4, 2, 5, 2, 1, 1))[0]


def _script(dice, number, free):
    def flag():
        return f"f{dice.randrange(4)}"

    squares = [square for squares in free.values() for square in squares]
    triggers = [{"event": "flag_changed", "flag": flag(), "value": True}, {"event": "floor_entered"}]
    triggers += [{"event": "square_entered", "at": square} for square in squares[:3]]
    steps = [op("setFlag", flag=flag(), value=dice.random() < 0.7), op("give", item=dice.choice(KEYS))]
    then, trigger = dice.choices(steps, (3, 1))[0], dice.choice(triggers)
    floor = {"floor": dice.choice(sorted(free))}
    if trigger["event"] == "square_entered":
        floor = {"floor": next(name for name in free if trigger["at"] in free[name])}
    when = floor | dice.choice(({}, {}, {"flag": flag()}, {"not": {"flag": flag()}}))
    once = then["op"] == "give" or trigger["event"] == "flag_changed" or dice.random() < 0.5
    return rule(f"Story: {number}", then, trigger=trigger, when=when, once=once)
