"""Small seeded campaigns: a few rooms, puzzles in the gaps between them, and scripts and rules at random."""

import random

from tests.authoring.proving import random_rules, random_talks
from tests.authoring.proving.random_rules import has
from tests.support.tales import op, rule, write_campaign

# A digit is a square of that room. A letter is a gap, and `a` leads out of room 0, `b` out of room 1.
# A capital is a second gap out of that room. The entrance is in room 0, and the way on is in the last.
LONE_FLOORS = (
    "000a111b22",
    "0000a1111",
    "00#11#2\n00a11b2",
    "00a11\n00A11",
    "000#1\n000a1",
    "00a11\n00##b\n###22",
    "000a1\n0A011",  # The gaps stand in the open.
    "00a11\n00#1#\n#A#b#\n#222#",
    "000a11\n#A####\n#1####",
    "00a1\n00A1\n#0#1",
    "000\n000\n#a#\n111",
)
SMALL_FLOORS = ("000a11", "00a1\n00#1", "000\n00#", "0000a1", "00a11\n0####")
KEYS = ("Brass Key", "Keycard")
RELICS = (
    {"kind": "key"},
    {"kind": "loot", "appraisal": 4},
    {"kind": "item", "phases": "field", "use": [op("say", text="It crumbles.")]},
)
ACTORS = [
    {"Name": "Monk", "Flags": ["Rooted"], "Model": "survivor", "Says": "Well?"},
    {"Name": "Stray", "Receiver": "Medic", "Flags": ["Recruit", "Rooted"]},
    *(
        {"Name": name, "Receiver": "Husk", "Flags": ["Rooted"], "Abilities": [], "Attributes": {"hpMax": 3}}
        for name in ("Ogre", "Ghoul")
    ),
]


def write_random_campaign(folder, seed):
    return write_draft(folder, Draft(random.Random(seed)), seed)


def write_draft(folder, draft, seed):
    sections = {"named": draft.named, "conversations": random_talks.add_talks(draft, seed)}
    return write_campaign(
        folder,
        draft.floors,
        rules=draft.rules,
        sections=sections,
        actors=ACTORS,
        abilities=draft.abilities.values(),
    )


class Draft:
    lone_floors, small_floors = LONE_FLOORS, SMALL_FLOORS

    def __init__(self, dice):
        self.dice = dice
        self.floors, self.rules, self.named, self.abilities = {}, [], {}, {}
        self.rooms, self.gaps = [], []  # Each room is a list of its free places, in the order of play.
        self.flags, self.items, self.usable, self.monsters, self.upgrades = [], [], [], [], []
        self._lay_out()
        puzzles = dice.sample(self.gaps, min(len(self.gaps), dice.choice((1, 2, 2))))
        for place, room in self.gaps:
            if (place, room) in puzzles:
                self.pick(self.puzzles())(place, room)
            elif any(room == other for _, other in puzzles) and self.chance(0.7):
                self.put(place, t=dice.choice(("grate", "grate", "window")))  # Not a way round the puzzle.
            elif self.chance(0.5):
                self._barred(place, room)
        self.add_extras()
        for _ in range(dice.choice((0, 1, 1, 2, 3))):
            random_rules.add_script(self)
        for _ in range(dice.choice((0, 1, 1))):
            random_rules.add_rule(self)

    def puzzles(self):
        """What may be put in a gap, and how often."""
        return {self._keyed: 6, self._switched: 5, self._storied: 5, self._barred: 2}

    def add_extras(self):
        if self.chance(0.8):
            self.pick({self._stray_switch: 7, self._tripwire: 3, self._trader: 1, self._charm: 1})()

    def chance(self, share):
        return self.dice.random() < share

    def pick(self, weights):
        return self.dice.choices(list(weights), list(weights.values()))[0]

    def put(self, place, **thing):
        floor, (x, y) = place
        things = self.floors[floor]["things"]
        thing = {"id": f"{thing['t']}{len(things)}", "x": x, "y": y, **thing}
        things.append(thing)
        if thing["t"] in ("door", "cover", "switch", "item", "actor"):
            self.usable.append((floor, thing))
        return f"{floor}/{thing['id']}"

    def place_before(self, room):
        """A free place, usually in this room or an earlier one. With none left, one walled in."""
        rooms = self.rooms[: room + 1] if self.chance(0.8) else self.rooms
        if roomy := [each for each in rooms if each]:
            return self.dice.choice(roomy).pop()
        return self._cut_off_place()

    def new_flag(self):
        if not self.flags or self.chance(0.8):
            self.flags.append(f"f{len(self.flags)}")
            return self.flags[-1]
        return self.dice.choice(self.flags)

    def script(self, trigger, *then, **more):
        self.rules.append(rule(f"Story: Script {len(self.rules)}", *then, trigger=trigger, **more))

    def item(self, name, **columns):
        self.abilities.setdefault(name, {"name": name, **columns})
        self.items.append(name)
        return name

    def _lay_out(self):
        names = ("a", "b") if self.chance(0.3) else ("a",)
        ends = {}
        for name in names:
            rows = self.dice.choice(self.lone_floors if len(names) == 1 else self.small_floors).split("\n")
            if self.chance(0.3):
                rows = ["".join(column) for column in zip(*rows, strict=True)]
            rows = [row[::-1] for row in rows] if self.chance(0.3) else rows
            marks = {(name, (x, y)): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
            first = len(self.rooms)
            for number in sorted({mark for mark in marks.values() if mark.isdigit()}):
                room = [place for place, mark in marks.items() if mark == number]
                self.rooms.append(self.dice.sample(room, len(room)))
            gaps = [
                (place, first + "ab".index(mark.lower())) for place, mark in marks.items() if mark.isalpha()
            ]
            self.gaps += gaps
            self.floors[name] = {
                "rows": ["".join("#" if c == "#" else "." for c in row) for row in rows],
                "things": [],
            }
            ends[name] = self.rooms[first].pop(), self._farthest(self.rooms[-1], gaps)
        self.places = [place for room in self.rooms for place in room] + [place for place, _ in self.gaps]
        self.put(ends["a"][0], t="entrance")
        self.put(ends[names[-1]][1], t="exit")
        if len(names) > 1:
            self.put(ends["a"][1], t="stairs", id="down", to="b/up", one_way=self.chance(0.5))
            self.put(ends["b"][0], t="stairs", id="up", to="a/down")

    def _farthest(self, room, gaps):
        """So that the exit or the stairs do not stand in the way of the rest of the room."""
        squares = [square for (_, square), _ in gaps] or [(1, 1)]
        room.sort(key=lambda place: min(abs(place[1][0] - x) + abs(place[1][1] - y) for x, y in squares))
        return room.pop()

    def _cut_off_place(self):
        rows = self.floors["a"]["rows"]
        rows += ["#", "."]
        return "a", (0, len(rows) - 1)

    def _barred(self, place, room):
        crawl = self.chance(0.25)
        if crawl:
            floor, (x, y) = place
            row = self.floors[floor]["rows"][y]
            self.floors[floor]["rows"][y] = f"{row[:x]}~{row[x + 1 :]}"
        covers = [{"t": "cover", "kind": kind} for kind in ("panel", "grate")]
        doors = [{"t": "door"}, {"t": "door", "open": True}, {"t": "door", "sealed": True}]
        others = [
            {"t": "grate"},
            {"t": "window"},
            *({"t": "broken_door", "gap": gap} for gap in (0.6, 0.8, 1.2)),
        ]
        if not crawl:
            self.put(place, **self.dice.choices(covers + doors + others, (4, 4, 3, 3, 1, 2, 1, 1, 2, 1))[0])
        elif self.chance(0.5):
            self.put(place, **self.dice.choice(covers))

    def _switched(self, place, room):
        does = self.pick({"open": 2, "toggle": 3, "lock": 2})
        if does == "open" and self.chance(0.3):
            worked = self.put(place, t="cover", kind=self.dice.choice(("panel", "grate")))
        else:
            worked = self.put(
                place, t="door", open=self.chance(0.7 if does == "lock" else 0.2), sealed=self.chance(0.15)
            )
        self.put(self.place_before(room), t="switch", does=does, works=[worked], flag=self.new_flag())

    def _stray_switch(self):
        does = self.pick({"open": 1, "toggle": 2, "lock": 7})
        self.put(
            self.place_before(0 if self.chance(0.5) else len(self.rooms)),
            t="switch",
            does=does,
            works=self._workable(),
            flag=self.new_flag(),
        )

    def _tripwire(self):
        """Stepping on a square shuts doors, perhaps behind the party and perhaps in its face."""
        (floor, square), flag = self.dice.choice(self.places), self.new_flag()
        does = self.dice.choice(("lock", "toggle"))
        self.put(self._cut_off_place(), t="switch", does=does, works=self._workable(), flag=flag)
        self.script(
            {"event": "square_entered", "at": square}, op("setFlag", flag=flag), when={"floor": floor}
        )

    def _trader(self):
        """Somewhere to sell or store things."""
        self._actor(len(self.rooms), self.dice.choice(("Trader", "Chest")))

    def _charm(self):
        """An item that no puzzle needs, but that scripts and rules may ask for."""
        self._supply(0, self.item("Charm", **self.dice.choice(RELICS), tags="quest" * self.chance(0.5)))

    def _workable(self):
        workable = [
            f"{floor}/{thing['id']}" for floor, thing in self.usable if thing["t"] in ("door", "cover")
        ]
        return self.dice.sample(workable, min(len(workable), self.dice.choice((1, 1, 2))))

    def _storied(self, place, room):
        """A door that only a flag opens, and a script that sets the flag."""
        door, flag = self.put(place, t="door"), self.new_flag()
        self.put(
            self._cut_off_place(),
            t="switch",
            does=self.pick({"open": 2, "toggle": 1}),
            works=[door],
            flag=flag,
        )
        self._reward(room, op("setFlag", flag=flag))

    def _keyed(self, place, room):
        key, amount = self.dice.choice(KEYS), self.pick({1: 5, 0.5: 2, 2: 1, 1.5: 1})
        self.put(place, t="door", key=key, amount=amount)
        if key in self.items and self.chance(0.6):
            return
        self.items.append(key)
        amount = amount if self.chance(0.7) else self.dice.choice((0.5, 1, 2))
        if self.chance(0.35):
            self._reward(room, op("give", item=key, amount=amount))
        else:
            self._supply(room, key, amount)

    def _supply(self, room, item, amount=1):
        source = self.pick({"floor": 6, "Chest": 2, "Ogre": 2, "Stray": 1, "masked": 2})
        if source == "masked":
            random_rules.add_masks(self, room)
        if source in ("floor", "masked"):
            self.put(
                self.place_before(room),
                t="item",
                item=item,
                amount=amount,
                Mask="ghost" * (source == "masked"),
            )
        else:
            self._actor(room, source, Pack={item: amount})

    def _actor(self, room, name, **overrides):
        if name == "Ogre":
            self.monsters.append(name)
        return self.put(self.place_before(room), t="actor", actor=name, overrides=overrides)

    def _reward(self, room, step):
        """Some deed, usually in this room or an earlier one, earns the step."""
        deed = self.pick(
            {"tread": 3, "talk": 2, "choose": 3, "fetch": 5, "defeat": 2, "parley": 1, "study": 2}
        )
        if deed == "tread":
            floor, square = self.place_before(room)
            self.script({"event": "square_entered", "at": square}, step, when={"floor": floor}, once=True)
            return
        giver = self._actor(room, "Ogre" if deed in ("defeat", "parley") else "Monk", Says="Well?")
        used = {"event": "thing_used", "thing": giver}
        if deed == "defeat":
            self.script({"event": "unit_defeated", "actor": "Ogre"}, step, once=True)
        elif deed == "choose":
            options = [{"label": "Yes", "then": [step]}, {"label": "No"}]
            once = step["op"] == "give" or self.chance(0.7)
            self.script(used, op("chooseOne", options=self.dice.sample(options, 2)), once=once)
        elif deed == "fetch":
            relic = self.item("Relic", **self.dice.choice(RELICS), tags="quest" * self.chance(0.6))
            self._supply(room, relic)
            take = [op("take", item=relic)] * self.chance(0.7)
            self.script(used, *take, step, when=has(relic), once=True)
        elif deed == "study":
            self.upgrades.append("Lore")
            note = self.put(self.place_before(room), t="note", text="Read me.")
            self.script({"event": "thing_used", "thing": note}, op("upgrade", name="Lore"), once=True)
            self.script(used, step, when=random_rules.knows("Lore"), once=True)
        else:
            self.script(used, step, once=True)
