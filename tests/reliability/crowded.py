"""Small floors drawn at random, with monsters, followers and every mechanism crowded together."""

import random

from crawler.content.checks import check_level
from tests.support.tales import actor, op, rule, sheet, switch, write_campaign

WIDTH, DEPTH = 7, 6
ACTORS = [
    {"Name": "Pet", "Flags": ["Follower"], "Speed": 4, "Talk": "Chat"},
    {"Name": "Ox", "Flags": ["Follower"], "Speed": 4, "Width": 1.4, "Height": 1.9},
    {"Name": "Hero", "Receiver": "Scout", "Attributes": {"hpMax": 400}, "Pack": {"Weight": 2, "Iron Key": 1}},
]
CHAT = {"start": {"text": "Yes?", "options": [{"text": "More", "goto": "start"}, {"text": "Bye"}]}}
HINT = rule("Hint: Any", {"hint": "Push."}, {"hint": "Pull."}, decision="Story: Hint")


def write_crowded(folder, seed):
    dice = random.Random(seed)
    while True:
        floors = {name: _floor(dice, name, other) for name, other in (("hall", "cellar"), ("cellar", "hall"))}
        x, y = dice.randrange(WIDTH), dice.randrange(DEPTH)
        steps = op("spawn", actor="Mite", at=_square_of(floors["hall"], "U")), op("moveParty", to=f"{x},{y}")
        rules = [HINT, rule("Story: Lever", *steps, trigger={"event": "thing_used", "thing": "hall/L"})]
        sections = {"conversations": {"Chat": CHAT}}
        write_campaign(folder, floors, rules=rules, sections=sections, actors=ACTORS, party=["Hero"])
        errors = [problem for problem in check_level(folder) if problem.is_error]
        assert all(
            "nowhere to land" in each.message or "again and again" in each.message for each in errors
        ), errors
        if not errors:
            return folder


def _square_of(floor, name):
    return next([thing["x"], thing["y"]] for thing in floor["things"] if thing["id"] == name)


def _floor(dice, name, other):
    letters = list(("EX" if name == "hall" else "") + "OOOOUuYZ_=rLtgoAQmFsDc#~")
    letters += "." * (WIDTH * DEPTH - len(letters))
    dice.shuffle(letters)
    art = "\n".join("".join(letters[y * WIDTH : (y + 1) * WIDTH]) for y in range(DEPTH))

    def at(letter):
        index = dice.choice([i for i, each in enumerate(letters) if each == letter])
        return f"{index % WIDTH},{index // WIDTH}"

    return sheet(
        art,
        O={"t": "block"},
        U={"t": "pit", "to": f"{other}/{dice.randrange(WIDTH)},{dice.randrange(DEPTH)}"},
        u={"t": "pit", "to": at(dice.choice("O._U")), "armed": False},
        Y={"t": "teleporter", "to": at("Z")},
        Z={"t": "teleporter", "to": at(dice.choice("YO.~=u"))},
        r=switch("open", "O", "O2", "O3", kind="button"),
        L=switch("toggle", "U", "u", shared=True),
        t=switch("toggle", "D", "u", kind="button", seconds=2, shared=True),
        g=switch("toggle", "Y", kind="target", seconds=3),
        o=switch("toggle", "Z", kind="socket", key="Iron Key"),
        A=actor("Pet"),
        Q=actor("Ox"),
        m=actor("Mite", Pack={"Scrap": 1}),
        F=actor("Drifter", Pack={"Scrap": 1}),
        c=actor("Chest", Pack={"Weight": 1}),
        **{
            "_": switch("open", "D", kind="floor_plate", shared=True),
            "=": switch("toggle", "U", kind="floor_plate", shared=True),
        },
    )
