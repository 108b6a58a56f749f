"""Monsters, followers and remains beside blocks and pits."""

import itertools
import math

import pytest

from crawler.grid import square_at
from crawler.world.solids import solid_around, solid_around_party
from tests.support.tales import actor, op, rule, switch

THINGS = {"O": {"t": "block"}, "U": {"t": "pit", "to": "0,0"}}
OX = {"actors": [{"Name": "Ox", "Flags": ["Follower"], "Width": 1.6, "Height": 1.9}], "Q": actor("Ox")}
AT_ONCE = {"trigger": "game_started"}


def solid_around_actor(t, who):
    return solid_around(t.world, who, t.world.kind(who.unit).body, who.id)


def test_a_wide_follower_is_moved_clear_of_a_pushed_block(tale):
    t = tale("EOQ.", **THINGS, **OX).do("hold 'Move Forward' 1; press Action A")
    assert t.actor("Q").square == (0, 0) and not solid_around_actor(t, t.actor("Q"))


def test_a_follower_that_a_block_has_moved_is_still_there_after_a_load(tale):
    t = tale("EOQ.", **THINGS, **OX).do("hold 'Move Forward' 1; press Action A; save a; load a")
    assert t.actor("Q").square == (0, 0)


def test_a_tall_follower_is_not_teleported_into_a_crawl(tale):
    t = tale("QEY#~~.", Y={"t": "teleporter", "to": "4,0"}, **OX).do("wait 0.5; walk 2,0; expect at 4,0")
    assert t.actor("Q").square == (6, 0)


def test_a_party_that_is_sent_where_a_block_is_still_leaving_is_not_inside_it(tale):
    sent = rule("Story: Sent", op("moveParty", to="1,0"), trigger={"event": "thing_used", "thing": "O"})
    t = tale("EO..", rules=[sent], **THINGS).do("use O; expect at 1,0")
    assert not solid_around_party(t.world)


@pytest.mark.parametrize("letter", "OU")
def test_a_spawn_on_a_block_or_an_open_pit_comes_beside_it(tale, letter):
    spawn = rule("Story: Spawn", op("spawn", actor="Medic", at=[3, 0]), **AT_ONCE)
    assert [each.square for each in tale(f"E..{letter}.", rules=[spawn], **THINGS).world.actors] == [(2, 0)]


def test_a_flyer_that_falls_over_pits_leaves_its_pack_on_the_rim(tale):
    flyer = actor("Drifter", Flags=["Hostile", "Flyer"], Pack={"Scrap": 1}, Attributes={"hpMax": 1})
    t = tale("E.UUUUF", F=flyer, **THINGS).do("wait 0.1")
    t.until(lambda: t.actor("F").square == (3, 0)).do("shoot F").until(lambda: not t.actor("F").present)
    assert t.actor("F:remains").square == (1, 0)


def test_a_patrol_leaves_out_a_stop_that_a_pit_has_taken(tale):
    guard = actor("Medic", Flags=[]) | {"patrol": [[3, 1], [5, 0]]}
    t = tale("EL#...\n###U.g", L=switch("toggle", "U"), g=guard, **THINGS)
    t.until(lambda: t.actor("g").square == (5, 0), seconds=15)


@pytest.mark.slow
@pytest.mark.parametrize("monster", "HmR")
@pytest.mark.parametrize(
    "art", ["E.U..\n..U..\n..U.?\n.....", "E....\n.UO..\n.OU..\n....?", "EU...\n.U.O.\n.U.U?\n...U."]
)
def test_a_hunter_is_caught_on_no_rim_or_corner(tale, art, monster):
    t = tale(art.replace("?", monster), **THINGS).do("face north")
    t.until(lambda: t.controller.press("Fire") or t.state.battle, seconds=15)


@pytest.mark.slow
@pytest.mark.parametrize("monster", "Hm")
@pytest.mark.parametrize(
    "art", ["E.U..\n..U..\n..U.?", "..U..\nE.U.?\n..U..", "E..U.\n..U..\n.U...\nU...?", "E.U.\n..O.\n..U?"]
)
def test_a_hunter_that_is_cut_off_comes_to_rest_at_the_rim(tale, art, monster):
    t = tale(art.replace("?", monster), **THINGS).do("face north; press Fire; wait 5")
    hunter, places = t.actor(monster), []
    for _ in range(120):
        t.controller.tick()
        places += [(hunter.x, hunter.y)] * (hunter.mood == "hunt")
    assert not t.state.battle and sum(itertools.starmap(math.dist, itertools.pairwise(places))) < 0.05


@pytest.mark.parametrize(
    "art", [".UUUU\nE.mmm\nUUUUU", "OOOOO\nE.mmm\nOOOOO", "E.UU.\n.mUU.\nmmO..", ".UO\nUEm\nOmm"]
)
def test_foes_line_up_on_the_ground_and_in_view(tale, art):
    t = tale(art, **THINGS).do("face north; press Fire")
    places = t.until(lambda: t.state.battle).state.battle.places.values()
    taken = {each.square for each in t.world.plan.things.values() if each.thing.t in ("block", "pit")}
    assert len(places) == 3 and not taken & {square_at(*place) for place in places}
    assert all(math.dist(*pair) > 0.5 for pair in itertools.combinations(places, 2))
    assert all(t.world.floor.colliders.sees(t.party.eye_point, (*place, 0.5)) for place in places)
