"""Timers at the two edges of `unknown`, and shots in flight, against the real game at its real speeds."""

import pytest

from crawler.authoring.proving import prove
from crawler.battle.simulation import step
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.grid import heading_of, turn_between
from crawler.harness.walker import walk
from crawler.world.command import Command
from crawler.world.crosshair import hitbox_of
from crawler.world.start import new_game
from tests.support.tales import actor, op, rule, sheet, switch, write_campaign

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


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["lever", "target"])
def test_no_run_beats_the_longest_timer_that_is_called_unwinnable(tmp_path, kind):
    """From as near to the door as the switch can be thrown, with no time lost in turning."""

    def campaign(seconds):
        lever = switch("open", "D", kind=kind, side="west", seconds=seconds)
        art = (
            "L......E\n#######.\n#######.\n#######.\n#######D\n#######X" if kind == "target" else "LE.....DX"
        )
        return load_campaign(write_campaign(tmp_path, {"hall": sheet(art, L=lever)}))

    def wins(seconds):
        world = new_game(campaign(seconds))
        party, box = world.state.party, hitbox_of(world, world.plan.things["hall/L"])
        party.x, party.y = (box.high[0] + 1.89, -1) if kind == "lever" else (14.31, -1.68)
        party.heading = heading_of(box.middle[0] - party.x, box.middle[1] - party.y)
        step(world, Command(use=kind == "lever", fire=kind == "target"))
        away = heading_of(1, 0) if kind == "lever" else heading_of(0, -1)
        for _ in range(600):
            step(world, Command(forward=1, run=True, turn=turn_between(party.heading, away)))
        return bool(world.state.ending)

    seconds = least_time(lambda seconds: prove(campaign(seconds)).verdict != "unwinnable") - 0.05
    assert prove(campaign(seconds)).verdict == "unwinnable"
    assert not wins(seconds)
    assert wins(seconds + 1.5)


def test_a_long_shot_can_be_outrun_through_the_door_that_it_locks(tale):
    art = "L" + "." * 14 + "E.X\n" + "#" * 15 + "O##\n" + "#" * 15 + ".##"
    t = tale(art, L=switch("lock", "O", kind="target", side="west"), O={"t": "door", "open": True})
    world, party = t.do("look L").world, t.party
    step(world, Command(fire=True))
    for _ in range(120):
        step(world, Command(forward=1, run=True, turn=turn_between(party.heading, heading_of(0, -1))))
    assert party.square == (15, 2) and not world.holds(t.thing("O"), "open")
    proof = prove(world.campaign)
    assert proof.verdict == "unknown" and "may land after the party has run on" in proof.explanation


def test_a_party_that_runs_to_a_boss_with_a_timer_ticking_can_still_fight_it(tmp_path):
    boss = actor("Husk", Flags=["Hostile", "Boss", "Rooted"], Speed=0)
    gate = {"t": "door", "opens_when": {"flag": "beaten"}}
    falls = rule(
        "Story: Falls", op("setFlag", flag="beaten"), trigger={"event": "unit_defeated", "actor": "Husk"}
    )
    hall = sheet("LE.....B..SX\n.#.\n.D.", L=switch("open", "D", seconds=10), B=boss, S=gate)
    campaign = load_campaign(write_campaign(tmp_path, {"hall": hall}, rules=[falls]))
    proof = prove(campaign)
    assert proof.verdict == "sound", proof.explanation
