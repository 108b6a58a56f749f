"""A game is under way among mechanisms, its author edits them, and it is loaded or reloaded."""

import json

import pytest

from crawler.authoring.reloading import Reloader
from crawler.world.solids import solid_around, solid_around_party
from tests.support.tales import Tale, actor, sheet, switch

THINGS = {
    "O": {"t": "block"},
    "U": {"t": "pit", "to": "0,0"},
    "f": switch("open", "D", kind="floor_plate"),
    "c": actor("Chest"),
}


@pytest.fixture(params=["load", "watch"])
def edited(request):
    def edit(t, art, **legend):
        reloader = Reloader(t.do("save a").game)
        (t.folder / "hall.json").write_text(json.dumps(sheet(art, **THINGS | legend), indent=1))
        if request.param == "load":
            return Tale(t.folder).do("load a")
        before = t.world
        return t.until(lambda: reloader.update() or t.world is not before, seconds=2)

    return edit


def block_of(t):
    return t.world.square_of(t.thing("O"))


def test_a_plate_is_released_by_a_block_that_is_drawn_elsewhere(tale, edited):
    t = tale("E.f.D", **THINGS)
    on_it = sheet("E.f.D", **THINGS)
    on_it["things"].append({"t": "block", "id": "O", "x": 2, "y": 0})
    (t.folder / "hall.json").write_text(json.dumps(on_it))
    edited(Tale(t.folder).do("expect open D"), "E.fOD").do("wait 1; expect not open D")


@pytest.mark.parametrize("art", ["EOf.D", "Ef..D"])
def test_a_new_plate_under_a_block_or_the_party_is_pressed(tale, edited, art):
    t = tale("EO..D", **THINGS).do("push O east; walk 1,0")
    edited(t, art).do("wait 1; expect open D")


@pytest.mark.parametrize("letter", "#~DUkcH")
def test_a_pushed_block_goes_home_from_whatever_is_drawn_under_it(tale, edited, letter):
    t = edited(tale("EO..", **THINGS).do("push O east"), f"EO{letter}.")
    assert block_of(t) == (1, 0) and not solid_around_party(t.do("expect said 'back where they began'").world)


def test_a_block_on_the_post_of_a_beaten_guard_stays_there(tale, edited):
    t = tale("EOm.\n....", **THINGS).do("attack m; push O east")
    assert block_of(edited(t, "EOm.\n...k")) == (2, 0)


def test_a_block_that_is_drawn_on_the_party_moves_it_aside(tale, edited):
    t = edited(tale("E...O", **THINGS).do("walk 2,0"), "E.O..")
    assert block_of(t) == (2, 0) and not solid_around_party(t.world)


def test_a_block_that_is_drawn_on_a_follower_moves_it_aside(tale, edited):
    pet = actor("Medic", Flags=["Follower"])
    t = tale("AE.....\n......O", A=pet, **THINGS).do("walk 5,0; wait 3")
    x = t.actor("A").square[0]
    t = edited(t, "AE....."[:x] + "O" + "AE....."[x + 1 :] + "\n.......", A=pet)
    assert not solid_around(t.world, t.actor("A"), t.world.kind(t.actor("A").unit).body, "hall/A")


def test_a_new_pit_under_the_party_takes_it(tale, edited):
    edited(tale("E...").do("walk 2,0"), "E.U.").do("wait 0.1; expect at 0,0")


def test_a_block_comes_out_of_a_pit_that_is_gone(tale, edited):
    assert block_of(edited(tale("EOU.", **THINGS).do("push O east"), "EO..")) == (1, 0)


def test_a_switch_that_has_lost_its_timer_stays_thrown(tale, edited):
    t = edited(tale("EL.D", L=switch("open", "D", seconds=2)).do("use L"), "EL.D")
    assert not t.state.countdowns
    t.do("wait 3; expect open D")


def test_a_timer_that_is_shortened_has_no_more_left_than_its_new_length(tale, edited):
    t = tale("EL.D", L=switch("open", "D", seconds=600)).do("use L")
    edited(t, "EL.D", L=switch("open", "D", seconds=1)).do("wait 1.1; expect not open D")


def test_a_cover_whose_new_condition_holds_is_off_for_good(tale, edited):
    t = tale("E.V.").do("flag lit on")
    cover = {"t": "cover", "kind": "grate", "opens_when": {"flag": "lit"}}
    edited(t, "E.V.", V=cover).do("flag lit off; expect open V")


@pytest.mark.parametrize(
    "now", [switch("open", "D", kind="socket", key="Iron Key"), switch("open", "D"), {"t": "prop"}]
)
def test_a_socket_that_no_longer_takes_its_item_hands_it_back(tale, edited, now):
    t = tale("sEk.D", s=switch("open", "D", kind="socket", key="Brass Key")).do("use k; use s; expect open D")
    after = edited(t, "sEk.D", s=now)
    after.do("wait 1; expect has 'Brass Key' 1; expect not has 'Iron Key'; expect not open D")


def test_a_weight_stays_on_a_plate_that_is_still_there_and_comes_back_from_one_that_is_gone(tale, edited):
    weight = {"w": {"t": "item", "item": "Weight"}}
    t = tale("wE.f.D", **THINGS, **weight).do("use w; use f")
    t = edited(t, "wE.f.D.", **weight).do("expect not has Weight; expect open D")
    edited(t, "wE...D.", **weight).do("expect has Weight 1")
