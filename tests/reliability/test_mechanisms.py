"""Saves, recordings, Auto-Walk and `crawler sim` meet each mechanism.

CRAWLER_TICKS_A_LOAD=1 has a load before every tick of the long walk, which takes a few minutes.
"""

import json
import os

import pytest

from crawler.battle.bots import GreedyBot
from crawler.battle.simulation import step
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.harness.quick_walker import QuickWalker
from crawler.harness.recording import Recorder
from crawler.harness.recording_file import write_recording
from crawler.harness.walker import Walker, begin
from crawler.play.acts import perform
from crawler.saves.restoring import restore
from crawler.saves.snapshot import parse_state, state_bytes
from crawler.world.inventory import held
from crawler.world.start import new_game
from tests.support import reading
from tests.support.tales import switch

TICKS_A_LOAD = int(os.environ.get("CRAWLER_TICKS_A_LOAD", "23"))
THINGS = {
    "O": {"t": "block"},
    "U": {"t": "pit", "to": "0,0"},
    "Y": {"t": "teleporter", "to": "0,0"},
    "f": switch("open", "D", kind="floor_plate"),
    "w": {"t": "item", "item": "Weight"},
}


def walk_of_mechanisms():
    campaign = load_campaign("fixture_hall")
    script = read_walkthrough(campaign.path / "walks" / "mechanisms.walk")
    lines = tuple(line for line in script.lines if line.verb not in ("save", "load"))
    return campaign, type(script)(script.file, lines)


class Twin:
    """Is loaded from before a step, takes it, and must agree with the game. It misses no eventful step."""

    def __init__(self, floors=("mechanisms", "undercroft")):
        self.saved, self.ticks, self.floors = b"", 0, floors

    def entered(self, world):
        self.saved = state_bytes(world.state)

    def acted(self, world, act):
        self._follow(world, lambda twin: perform(twin, act))

    def stepped(self, world, command):
        self.ticks += 1
        self._follow(world, lambda twin: step(twin, command))

    def _follow(self, world, advance):
        is_due = world.events or self.ticks % TICKS_A_LOAD == 0
        if not is_due or world.state.floor not in self.floors:
            self.entered(world)
            return
        twin, report = restore(world.campaign, parse_state(json.loads(self.saved)))
        assert not report and state_bytes(twin.state) == self.saved
        advance(twin)
        self.entered(world)
        assert state_bytes(twin.state) == self.saved, f"tick {world.state.tick}"


@pytest.mark.slow
def test_a_load_at_any_tick_of_the_mechanisms_goes_on_the_same():
    campaign, script = walk_of_mechanisms()
    game, twin = begin(campaign, script), Twin()
    twin.entered(game.world)
    game.observers.append(twin)
    outcome = Walker(game).run(script)
    assert outcome.passed, outcome.failure
    assert twin.ticks > 3000


@pytest.mark.slow
def test_a_recording_of_the_mechanisms_replays(crawler, tmp_path):
    campaign, script = walk_of_mechanisms()
    game, recorder = begin(campaign, script), Recorder()
    recorder.entered(game.world)
    game.observers.append(recorder)
    outcome = Walker(game).run(script)
    write_recording(tmp_path / "recording.json", recorder)
    told = crawler("replay", tmp_path / "recording.json").stdout
    assert outcome.passed and "same" in told and outcome.state_hash[:12] in told


def test_a_simulated_walk_of_the_mechanisms_gets_every_prize():
    campaign, script = walk_of_mechanisms()
    walker = QuickWalker(new_game(campaign), GreedyBot(), 50)
    for line in script.lines:
        walker.do(line)
    assert held(walker.world, "Scrap") == script.lines[-1].args[1]


@pytest.mark.parametrize(
    ("art", "more"),
    [
        ("EO.f\n.###\n.D.X", {}),
        ("EOU.X", {}),
        ("Ewf.D.X", {}),
        ("EwL.D.X", {"L": switch("open", "D", kind="socket", key="Weight")}),
        ("LG.E.D.X", {"L": switch("open", "D", kind="target")}),
        ("EL...D.X", {"L": switch("open", "D", seconds=3.5)}),
        ("E.Y#..X", {"Y": {"t": "teleporter", "to": "4,0"}}),
        ("E.U#..X", {"U": {"t": "pit", "to": "4,0"}}),
        ("E.Y#Z.X", {"Y": {"t": "teleporter", "to": "4,0"}, "Z": {"t": "teleporter", "to": "2,0"}}),
        ("EL.U.X", {"L": switch("open", "U", seconds=3)}),
    ],
)
def test_bots_win_by_the_provers_route(level, crawler, art, more):
    played = crawler("sim", level(art, **THINGS | more), "--games", 1, "--json")
    assert json.loads(played.stdout).get("wins") == 1, played.stdout


def test_a_bot_is_stopped_by_a_door_that_shuts_on_its_way(level, crawler, tmp_path):
    (tmp_path / "late.walk").write_text("use L\nwalk 8,0")
    folder = level("EL....D.X", L=switch("open", "D", seconds=1))
    assert (
        "it closed on the way"
        in crawler("sim", folder, "--games", 1, "--script", tmp_path / "late.walk").stdout
    )


def auto_walk(t, square):
    t.state.seen["hall"] = set(t.world.plan.cells)
    return reading.auto_walk(t, *square).party.square


@pytest.mark.parametrize("letter", "OUY")
def test_auto_walk_goes_round_or_stays(tale, letter):
    assert auto_walk(tale(f"E.{letter}..\n.....", **THINGS), (4, 0)) == (4, 0)
    assert auto_walk(tale(f".E{letter}..", **THINGS), (4, 0)) == (1, 0)


def test_auto_walk_crosses_a_filled_pit(tale):
    assert auto_walk(tale("EOU..", **THINGS).do("push O east"), (4, 0)) == (4, 0)


def test_auto_walk_ends_where_a_teleporter_leads(tale):
    assert auto_walk(tale(".E.Y", **THINGS), (3, 0)) == (0, 0)


@pytest.mark.parametrize("seconds", [0.6, 1.4])
def test_auto_walk_stops_short_of_a_pit_that_opens_ahead(tale, seconds):
    t = tale(".EL...U.", **THINGS, L=switch("open", "U", seconds=seconds)).do("use L")
    assert auto_walk(t, (7, 0))[0] > 1


def test_auto_walk_stops_at_a_door_that_shuts_as_it_leaves_the_plate(tale):
    t = tale("Ef..D.", **THINGS).do("walk 1,0; wait 1")
    assert auto_walk(t, (5, 0))[0] < 4
    t.do("expect said blocked")
