"""Timers at the two edges of `unknown`, against the real game at its real speeds."""

import pytest

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.walker import walk
from tests.support.tales import sheet, switch, write_campaign

BOTH = {"t": "door", "opens_when": {"all": [{"thrown": "L"}, {"thrown": "M"}]}}
COURSES = {
    "straight": ("LE....DX", {}),
    "beside the door": ("LEDX", {}),
    "diagonally off": (".EDX\nL.##", {}),
    "zigzag": ("LE.####\n##..###\n###..##\n####..#\n#####..\n######D\n######X", {}),
    "hairpins": ("LE.\n##.\n...\n.##\n...\n##D\n##X", {}),
    "doors on the way": ("LE.Q.Q.DX", {"Q": {"t": "door"}}),
    "a crawl": ("LE~.~~DX", {}),
    "a second lever": ("LE...M\n##D###\n##X###", {"M": switch("open"), "D": BOTH}),
    "a target behind": ("MG.EL\n###D#\n###X#", {"M": switch("open", kind="target"), "D": BOTH}),
    "a socket": ("kLE.M\n##D##\n##X##", {"M": switch("open", kind="socket", key="Brass Key"), "D": BOTH}),
    "a key beyond the door": ("LEDk\n#K##\n#X##", {}),
    "a push beyond the door": ("LED.O.\n####X#", {"O": {"t": "block"}}),
    "a teleporter that turns the party": (
        "LEa#.DX",
        {"a": {"t": "teleporter", "to": "4,0", "facing": "west"}},
    ),
    "pits": ("LE.DDX", {"D": {"t": "pit", "to": "1,0"}, "L": switch("open", "D", "D2")}),
}


def with_timer(folder, course, seconds):
    art, legend = COURSES[course]
    lever = {**legend.get("L", switch("open", *["D"] * ("D" not in legend))), "seconds": seconds}
    return load_campaign(write_campaign(folder, {"hall": sheet(art, **legend | {"L": lever})}))


def least_time(holds):
    """To a twentieth of a second, up to 12.9."""
    short, enough = 2, 258
    while enough - short > 1:
        middle = (short + enough) // 2
        short, enough = (short, middle) if holds(middle / 20) else (middle, enough)
    return enough / 20


@pytest.mark.slow
@pytest.mark.parametrize("course", COURSES)
def test_the_script_plays_with_the_shortest_timer_that_gets_one(tmp_path, course):
    seconds = least_time(lambda seconds: prove(with_timer(tmp_path, course, seconds)).script)
    campaign = with_timer(tmp_path, course, seconds)
    script = prove(campaign).script
    assert script
    for device in ("xbox", "keyboard"):
        outcome = walk(campaign, parse_walkthrough(script), device)
        assert outcome.passed, f"{seconds} s on the {device}: {outcome.failure}\n{script}"
