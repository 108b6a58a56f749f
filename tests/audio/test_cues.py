"""Short walks through a real world, and what is heard on them."""

import json

import pytest

from crawler.audio import cues
from crawler.battle import turns
from crawler.battle.bots import GreedyBot
from crawler.battle.simulation import step
from crawler.content.loading import load_campaign
from crawler.content.sound_library import Library
from crawler.fixtures.registry import THING_TYPES
from crawler.folders import common_folder
from crawler.world.command import STEP_SECONDS, Command
from crawler.world.start import new_game

LIBRARY = Library([common_folder()])


@pytest.fixture
def corridor(tmp_path):
    """The party stands at the west end, facing east."""

    def build(*things, row="#........#"):
        entrance = {"t": "entrance", "x": 1, "y": 1, "facing": "east"}
        sheet = {"rows": ["#" * len(row), row], "things": [entrance, *({"y": 1} | each for each in things)]}
        (tmp_path / "hall.json").write_text(json.dumps(sheet))
        return new_game(load_campaign(tmp_path / "hall.json"))

    return build


def listen(world, seconds=STEP_SECONDS, **command):
    heard, feet = [], cues.Footsteps()
    for _ in range(round(seconds / STEP_SECONDS)):
        step(world, Command(**command))
        heard += cues.cues_for(world, world.take_events()) + feet.update(world, STEP_SECONDS)
    assert all(LIBRARY.find(cue.name) for cue in heard)
    return heard


def names(heard):
    return [cue.name for cue in heard]


def test_running_steps_come_faster_and_louder_and_a_wall_stops_them(corridor):
    walked, ran = listen(corridor(), 2, forward=1), listen(corridor(), 2, forward=1, run=True)
    assert set(names(walked + ran)) == {"step"}
    assert len(ran) > len(walked) >= 3
    assert ran[0].volume > walked[0].volume
    world = corridor()
    listen(world, 1, forward=-1)
    assert listen(world, 2, forward=-1) == []


def test_a_crawl_has_its_own_steps(corridor):
    assert names(listen(corridor(row="#.~~~~.#"), 3, forward=1, crouch=True))[-2:] == ["crawl_step"] * 2


def test_a_door_sounds_where_it_stands_and_does_not_muffle_itself(corridor):
    world = corridor({"t": "door", "x": 2})
    listen(world, 0.1, forward=1)
    assert listen(world, use=True) == [cues.Cue("door_open", (5, -3, 1.2))]


def test_a_sealed_door_refuses(corridor):
    world = corridor({"t": "door", "x": 2, "sealed": True})
    listen(world, 0.1, forward=1)
    assert names(listen(world, use=True)) == ["door_refuse"]


@pytest.mark.parametrize("kind", ["console", "lever", "valve"])
def test_a_switch_is_heard_and_the_far_door_that_it_opens_is_muffled(corridor, kind):
    switch = {"t": "switch", "x": 2, "kind": kind, "side": "east", "works": ["door@5,1"]}
    world = corridor(switch, {"t": "door", "x": 5}, row="#..#...#")
    listen(world, 0.5, forward=1)
    listen(world, tilt=-15)
    heard = {cue.name: cue.volume for cue in listen(world, use=True)}
    assert heard == {f"switch_{kind}": 1, "door_open": cues.BEHIND_A_WALL}


@pytest.mark.parametrize(("thing", "sound"), [("window", "glass"), ("choke", "flesh"), ("grate", "wall")])
def test_a_shot_sounds_of_what_stops_it(corridor, thing, sound):
    world = corridor({"t": thing, "x": 3})
    listen(world, 0.1, forward=1)
    assert names(listen(world, fire=True) + listen(world, 1)) == ["shot", f"shot_{sound}"]


@pytest.mark.parametrize("kind", ["plate", "laser"])
def test_a_trap_strikes_and_the_party_cries_out(corridor, kind):
    heard = names(listen(corridor({"t": "trap", "x": 2, "kind": kind}), 1, forward=1))
    assert heard.index(f"trap_{kind}") < heard.index("party_hurt")


def test_a_monster_cries_in_its_own_voice_from_where_it_is(corridor):
    world = corridor({"t": "actor", "x": 5, "actor": "Husk"})
    heard = {cue.name: cue for cue in listen(world, fire=True) + listen(world, 1)}
    assert {"husk_alert", "shot_flesh", "husk_hurt"} <= heard.keys()
    assert heard["husk_hurt"].place[:2] == pytest.approx((11, -3), abs=1)


def test_a_battle_fought_to_a_win_is_heard_blow_by_blow(corridor):
    world, bot, heard = corridor({"t": "actor", "x": 3, "actor": "Husk"}), GreedyBot(), []
    for _ in range(3000):
        if turns.awaits_orders(world):
            order = bot.order(world, turns.ready_units(world)[0])
            turns.give_order(world, order) if order else turns.end_turn(world)
        step(world, Command(forward=float(not heard)))
        heard += names(cues.cues_for(world, world.take_events()))
    assert {"battle_start", "husk_attack", "party_hurt", "husk_hurt"} <= set(heard)
    assert any(name.startswith("ability_") and LIBRARY.find(name) for name in heard)
    assert heard.index("husk_death") < heard.index("victory")


def test_every_sound_that_a_table_names_is_shipped(corridor):
    things = [thing for kind in THING_TYPES.values() for thing in kind.samples()]
    named = [name for thing in things for name in thing.looks.sounds.values()]
    assert {"door_open", "switch_valve", "grate_pull", "trap_laser"} <= set(named)
    file = corridor().campaign.file
    named += [*file.cues.values(), *(blow.sound for blow in file.damage.values())]
    assert {*cues.ANY_UNIT, *cues.BATTLE.values()} <= file.cues.keys()
    assert [name for name in filter(None, named) if not LIBRARY.find(name)] == []
