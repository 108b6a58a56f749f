"""Meetings of mechanisms that random campaigns seldom bring about, each judged by the search."""

import pytest

from tests.authoring.proving.random_campaigns import ACTORS
from tests.authoring.proving.test_against_the_world import BOTH_DEVICES, compare
from tests.support.tales import actor, op, rule, sheet, switch


def plate(*works, does="open", **more):
    return switch(does, *works, kind="floor_plate", **more)


def pad(to, **more):
    return {"t": "teleporter", "to": to, **more}


def pit(to, **more):
    return {"t": "pit", "to": to, **more}


def on(event, *then, once=True, **filters):
    return rule(f"Story: {event} {filters}", *then, trigger={"event": event, **filters}, once=once)


def stepping_on(x, y, *then, **more):
    return on("square_entered", *then, at=[x, y], **more)


def ask(*then):
    return op("chooseOne", options=[{"label": "Yes", "then": list(then)}, {"label": "No"}])


KEY = op("give", item="Brass Key")
DOWN, UP = {"t": "stairs", "to": "cellar/u"}, {"t": "stairs", "to": "hall/d"}
LEGEND = {"O": {"t": "block"}, "w": {"t": "item", "item": "Weight"}, "f": plate("D")}

CASES = {
    "a weight is lifted from inside the door that it holds": (
        "softlock",
        "EwfDgd",
        {"g": plate("cellar/D"), "d": {**DOWN, "one_way": True}, "floors": {"cellar": sheet("u.DX", u=UP)}},
    ),
    "a door that fills its square beside a plate": ("softlock", "EfDX\n##.#", {}),
    "a plate in a timed run": (
        "sound",
        "LE.g.DX",
        {"L": switch("open", "D", seconds=6), "g": plate(flag="g"), "rules": [on("flag_changed", KEY)]},
    ),
    "a fall in a timed run": (
        "softlock",
        "LEu#..DX",
        {"L": switch("open", "D", seconds=6), "u": pit("4,0")},
    ),
    "a fall makes a timed run short enough": (
        "sound",
        "uLE........DX",
        {"L": switch("open", "D", seconds=4.5), "u": pit("10,0")},
    ),
    "stairs in a timed run": (
        "sound",
        "LEd",
        {"L": switch("open", "cellar/D", seconds=6), "d": DOWN, "floors": {"cellar": sheet("u.DX", u=UP)}},
    ),
    "a push from a doorway": ("sound", "E.QOf\n#D###\n#X###", {"Q": {"t": "door"}}),
    "a push from stairs": (
        "sound",
        "Ed",
        {"d": DOWN, "floors": {"cellar": sheet("uOf\n#D#\n#X#", u=UP, **LEGEND)}},
    ),
    "a push from the teleporter that the party came by": (
        "sound",
        "Ea#bOf\n####D#\n####X#",
        {"a": pad("3,0"), "b": pad("1,0")},
    ),
    "a block pushed onto remains": (
        "softlock",
        "#...#\n#EOm.\n#K###\n#X###",
        {"m": actor("Ogre", Pack={"Brass Key": 1})},
    ),
    "a block pushed onto the entrance": ("sound", ".OE.\n.#.#\n...#\n#X##", {}),
    "a block pushed onto a landing": ("softlock", "aEO.#\n###.X", {"a": pad("3,0")}),
    "a pit that opens under the party while a block is on its landing": (
        "sound",
        "ELu.X\n#O###",
        {"u": pit("1,1", armed=False), "L": switch("toggle", "u")},
    ),
    "a pit is armed while a block is on its landing": (
        "softlock",
        "ELuO.\n###X#",
        {"u": pit("3,0", armed=False), "L": switch("lock", "u")},
    ),
    "two plates with one flag": ("sound", "wEfg.DX", {"f": plate("D", flag="f"), "g": plate(flag="f")}),
    "a script clears a plate's flag": (
        "sound",
        "wEf..DX",
        {"f": plate("D", flag="f"), "rules": [stepping_on(3, 0, op("setFlag", flag="f", value=False))]},
    ),
    "a script sets a plate's flag": (
        "softlock",
        ".fE.DX\n.#.###\n...###",
        {"f": plate("D", flag="f"), "rules": [stepping_on(0, 0, op("setFlag", flag="f"))]},
    ),
    "a script sets a timer's flag": (
        "softlock",
        "L.E...DX",
        {
            "L": switch("open", "D", flag="f", seconds=0.3),
            "rules": [stepping_on(1, 0, op("setFlag", flag="f"))],
        },
    ),
    "a script winds a timer": (
        "sound",
        ".E.DX#L",
        {
            "L": switch("open", "D", seconds=5),
            "rules": [stepping_on(0, 0, op("work", thing="L", do="throw"), once=False)],
        },
    ),
    "a question as the party is carried off": (
        "sound",
        "Ea#.KX",
        {"a": pad("3,0"), "rules": [stepping_on(1, 0, ask(KEY)), stepping_on(4, 0, KEY)]},
    ),
    "a question as the party falls": (
        "softlock",
        "Eu",
        {"u": pit("cellar/0,0"), "floors": {"cellar": sheet(".KX")}, "rules": [stepping_on(1, 0, ask(KEY))]},
    ),
    "a question as a timer runs out": (
        "sound",
        "LE.KX",
        {
            "L": switch("open", flag="f", seconds=2),
            "rules": [on("flag_changed", ask(KEY), flag="f", value=False), stepping_on(3, 0, KEY)],
        },
    ),
    "a timed pit opens under a block": (
        "sound",
        "LEOuX",
        {"u": pit("1,0"), "L": switch("open", "u", seconds=30)},
    ),
    "a weight is laid through bars": (
        "sound",
        "#fGEw\n###D#\n###X#",
        {"rules": [rule("Interaction: Reach", {"reach": 4})]},
    ),
    "a teleporter onto the exit": ("sound", "Ea#X", {"a": pad("3,0")}),
    "a teleporter onto stairs": (
        "sound",
        "Ea#d.",
        {"a": pad("3,0"), "d": DOWN, "floors": {"cellar": sheet("uX", u=UP)}},
    ),
    "a plate that arms the pit beside it": (
        "sound",
        "Egu.X",
        {"g": plate("u", does="toggle"), "u": pit("0,0", armed=False)},
    ),
    "a plate that disarms the pit beside it": ("unwinnable", "Egu.X", {"g": plate("u"), "u": pit("0,0")}),
    "a plate that disarms the teleporter beside it": (
        "unwinnable",
        "Egu.X",
        {"g": plate("u"), "u": pad("0,0")},
    ),
    "two pits that meet at a corner": ("unwinnable", "E.u#\n#u.X", {"u": pit("0,0")}),
    "two blocks that meet at a corner": ("unwinnable", "E.O#\n#O.X", {}),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_the_prover_and_the_search_agree(level, case):
    verdict, art, more = CASES[case]
    assert compare(level(art, actors=ACTORS, **LEGEND | more), BOTH_DEVICES) == (verdict, "")
