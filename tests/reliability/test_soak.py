"""Short seeded soaks, and planted faults to show that a soak would find each."""

import json
from collections import Counter

import pytest

from crawler.content.loading import load_campaign
from crawler.grid import centre
from crawler.harness import soak
from crawler.harness.soak import Soak
from crawler.play import game
from crawler.world.state import Stack
from tests.reliability.crowded import write_crowded
from tests.reliability.workshop import write_workshop
from tests.support.armoury import armoury
from tests.support.tales import actor, rule, switch

MECHANISMS = ("pushes", "resets", "pits_filled", "targets_shot", "sockets_filled", "weights_laid")
MECHANISMS += ("teleports", "falls", "timers_run_out", "answers", "hints")
HALL = "########\n#kE.D..#\n########"


@pytest.fixture
def plant(monkeypatch):
    """Has something happen to the world inside each step, from the thirtieth tick on."""

    def planting(mishap):
        step = game.step

        def faulty(world, command):
            step(world, command)
            if world.state.tick >= 30:
                mishap(world)

        monkeypatch.setattr(game, "step", faulty)

    return planting


def test_a_soak_is_the_same_for_a_seed_replays_and_leaves_the_players_folder_alone(crawler, tmp_path, home):
    words = ("soak", "fixture_hall", "--steps", 400, "--json", "--record", tmp_path / "soak.json", "--seed")
    other, first, again = (json.loads(crawler(*words, seed).stdout) for seed in (2, 1, 1))
    assert first["passed"] and first["steps"] == 400
    assert first["state_hash"] == again["state_hash"] != other["state_hash"]
    assert first["state_hash"][:12] in crawler("replay", tmp_path / "soak.json").stdout
    assert not home.exists()


@pytest.mark.slow
def test_a_soak_goes_through_results_picks_and_gear(level):
    results = rule("Battle: Rewards", {"showResults": True})
    more = armoury(results, xp=90, Worn=["Sword"], Pack={"Axe": 1, "Robe": 1, "Mail": 2})
    shop = actor("Trader", Pack={"Axe": 2, "Mail": 2, "Ring": 1})
    folder = level("#########\n#tE..r..#\n#########", t=shop, essence=200, **more)
    result = Soak(load_campaign(folder), 1).run(12_000)
    assert not result.failure and {"Results", "Pick", "Shop", "Party Panel"} <= result.panels.keys()


def into_the_wall(world):
    world.state.party.x, world.state.party.y = centre((0, 0))


@pytest.mark.parametrize(
    ("mishap", "complaint"),
    [
        (into_the_wall, "the party is inside"),
        (lambda world: world.state.party.units[0].pack.append(Stack("Scrap", 0.5)), "0.5 Scrap was made"),
        (lambda world: world.state.party.units[0].pack.clear(), "was lost"),
        (lambda world: setattr(world.state.party, "essence", 7), "7 Essence was made"),
        (lambda world: setattr(world.state, "kills", 7), "a replay differs"),
        (lambda world: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_planted_fault_is_found(level, plant, crawler, mishap, complaint):
    plant(mishap)
    soaked = crawler("soak", level(HALL), "--steps", 300)
    assert soaked.exit_code == 1 and complaint in soaked.stderr


def shove(east, south):
    return lambda world: world.state.things.update({"hall/O": {"east": east, "south": south}})


def over_the_pit(world):
    world.actors[0].x, world.actors[0].y = centre((8, 0))


def hurry_the_timer(world):
    world.state.countdowns["hall/t"] = world.state.countdowns.get("hall/t", 100) - 1


@pytest.mark.parametrize(
    ("mishap", "complaint"),
    [
        (shove(0, 1), "is in rock"),
        (shove(1, 0), "is on `hall/O`"),
        (shove(2, 0), "is in a doorway"),
        (shove(-3, 0), "is on the party"),
        (shove(4, 0), "is on `hall/h`"),
        (shove(5, 0), "is above an open pit"),
        (over_the_pit, "has come to stand over an open pit"),
        (lambda world: world.state.flags.add("switch:hall/f"), "is down under nothing"),
        (shove(6, 0), "is up under a load"),
        (lambda world: world.state.things.update({"hall/o": {"holds": True}}), "+1 Iron Key came of nothing"),
        (hurry_the_timer, "ran for 2 ticks, when 1 had passed"),
    ],
)
def test_a_planted_fault_in_a_mechanism_is_found(level, plant, mishap, complaint):
    things = {"O": {"t": "block"}, "U": {"t": "pit", "to": "0,0"}, "h": actor("Medic")}
    things |= {"f": switch("open", kind="floor_plate"), "o": switch("open", kind="socket", key="Iron Key")}
    folder = level("E#.OOD.hUfot", t=switch("open", seconds=9), **things)
    plant(mishap)
    assert complaint in Soak(load_campaign(folder)).run(300).failure


def test_a_load_that_forgets_something_is_found(level, monkeypatch):
    load = soak.slots.load

    def forgetful(*given):
        world, report = load(*given)
        world.state.kills += 1
        return world, report

    monkeypatch.setattr(soak.slots, "load", forgetful)
    assert "did not load as it was saved" in Soak(load_campaign(level(HALL)), 0, 100).run(300).failure


@pytest.mark.slow
def test_a_leak_is_found(level, plant):
    leaked = []
    plant(lambda world: leaked.extend([] for _ in range(200)))
    assert "memory grew" in Soak(load_campaign(level(HALL)), 0, 200).run(1600).failure


@pytest.mark.slow
@pytest.mark.parametrize("name", ["breakout_site", "workshop"])
def test_a_seeded_soak_meets_the_game_and_finds_nothing(name, tmp_path):
    campaign = load_campaign(write_workshop(tmp_path / name) if name == "workshop" else name)
    soaked = Soak(campaign, seed=0, steps_a_round=2500).run(25_000)
    assert soaked.passed, soaked.failure
    assert soaked.memory_growth is not None
    assert all(soaked.counts[met] for met in ("battles", "acts", "saves", "loads", "unplugs", "clicks"))


@pytest.mark.slow
def test_a_soak_of_the_fixture_hall_uses_everything():
    soaked = Soak(load_campaign("fixture_hall"), seed=0).run(60_000)
    assert soaked.passed, soaked.failure
    assert [
        met for met in (*MECHANISMS, "battles", "trades", "saves", "loads") if not soaked.counts[met]
    ] == []


@pytest.mark.slow
def test_with_no_walkthrough_to_follow_it_works_the_mechanisms_of_crowded_floors(tmp_path):
    counts = Counter()
    for seed in range(6):
        soaked = Soak(load_campaign(write_crowded(tmp_path / str(seed), seed)), seed, 1500).run(4000)
        assert soaked.passed, f"seed {seed}: {soaked.failure}"
        counts.update(soaked.counts)
    assert [met for met in MECHANISMS if not counts[met]] in ([], ["pits_filled"])  # That takes luck.
