"""The puzzles and scenes of The Breakout Site's last two floors, each played from its own doorstep."""

import pytest

from crawler.grid import Spot, centre
from crawler.world.step import resolve
from crawler.world.travel import arrive
from tests.support.tales import Tale

pytestmark = pytest.mark.slow


def starting_at(floor, x, y):
    t = Tale("breakout_site")
    arrive(t.world, Spot(floor, (x, y)), None)
    resolve(t.world)
    return t


def test_the_middle_pad_takes_only_one_who_waits_on_it_with_the_fuse_in():
    t = starting_at("laboratories", 23, 7)
    t.do("use cutout; walk 18,6; wait 9; expect at 18,6; walk 17,6; expect at 23,7")
    t.do("use cutout; walk 15,6; use fuse; wait 8; walk 17,6; use fuse_box; walk 19,6; expect at 23,7")
    t.do("use cutout; walk 18,6; wait 8; use rail_rifle; expect has 'Rail Rifle'; walk 18,10; expect at 23,7")


@pytest.mark.parametrize(
    ("way", "opens"),
    [
        ("use red_key; walk 26,47; walk 24,40; use blue_key; walk 23,43; walk 27,39", True),
        ("use red_key; run 24,40; use blue_key; run 23,43; run 27,39", False),
        ("run 24,40; use blue_key; run 23,43; run 24,46; use red_key; run 26,47; run 27,39", False),
    ],
    ids=["by the mouths, at a walk", "running back", "blue first"],
)
def test_the_implant_store_opens_only_by_the_mouths(way, opens):
    t = starting_at("growth", 25, 39)
    health = [unit.hp for unit in t.party.units]
    t.do(f"{way}; expect {'' if opens else 'not '}open cabinet")
    assert [unit.hp for unit in t.party.units] == health


@pytest.mark.parametrize("inside", [True, False])
def test_subject_two_gives_its_harness_only_when_it_is_shut_in(inside):
    t = starting_at("laboratories", 17, 33)
    if inside:
        t.do("walk 14,33; face west; wait 20")
    else:
        two = t.actor("two")
        (two.x, two.y), two.patrol = centre((7, 27)), [(7, 27), (8, 27)]
    t.do(f"use lock; expect flag trapped; expect {'' if inside else 'not '}has 'Fourfold Harness'")


def test_a_hint_is_for_the_room_that_the_party_is_in():
    starting_at("growth", 25, 39).do("press Hint; expect said 'Nobody can run back'")


def test_the_purge_asks_first_and_a_script_that_does_not_answer_goes_through_with_it():
    t = starting_at("growth", 20, 8).do("use purge; press 'Action A'; expect not flag purged")
    t.do("expect not open escape; use purge; walk 20,3; expect said 'NOT A DRILL'")
    t.do("walk 20,1; expect ending Cautery; expect panel Epilogue")
