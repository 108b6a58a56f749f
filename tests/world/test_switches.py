"""Buttons, targets, sockets, floor plates, timers and `opens_when`."""

import pytest

from crawler.content.checks import check_level
from tests.support.tales import actor, switch

WEIGHT = {"t": "item", "item": "Weight"}
PLATE = switch("open", "D", kind="floor_plate")


def test_a_button_that_opens_is_spent_and_one_that_toggles_is_not(tale):
    t = tale("bE.D.", b=switch("open", "D", kind="button"))
    t.do("use b; expect open D; use b; expect prompt 'Already thrown'; expect open D")
    tale("bE.D.", b=switch("toggle", "D", kind="button")).do("use b; expect open D; use b; expect not open D")


@pytest.mark.parametrize(("between", "opens"), [(".", ""), ("G", ""), ("W", "not"), ("S", "not")])
def test_a_target_is_thrown_by_a_shot_through_a_grate_and_not_through_glass(tale, between, opens):
    tale(f"DE.{between}.t", t=switch("open", "D", kind="target")).do(f"shoot t; expect {opens} open D")


def test_neither_a_hand_nor_spit_throws_a_target(tale):
    t = tale("D\ntEG.s", t=switch("open", "D", kind="target", side="west"))
    t.do("use t; expect prompt 'Only a shot'; stand 1,1.3; wait 8; expect not open D")


def test_a_socket_is_on_while_it_holds_its_item(tale):
    t = tale("oEkD.", o=switch("open", "D", kind="socket", key="Brass Key"))
    t.do("use o; expect prompt 'Needs Brass Key'; use k; use o; expect open D; expect not has 'Brass Key'")
    t.do("save s; load s; use o; expect not open D; expect has 'Brass Key' 1; use o; expect open D")
    assert "Brass Key" in t.world.campaign.kept_items


def test_half_an_item_fills_no_socket(tale):
    half = {"t": "item", "item": "Keycard", "amount": 0.5}
    tale("oEhD.", o=switch("open", "D", kind="socket", key="Keycard"), h=half).do(
        "use h; use o; expect not open D"
    )


def test_a_plate_is_on_under_the_party_and_the_door_cannot_be_outrun(tale):
    t = tale("#######\n#E.fD.#\n#######", f=PLATE).do("walk 3,1; wait 1; expect open D")
    t.do("hold 'Run+Move Forward' 2; expect not open D; expect not at 5,1")


def test_a_weight_holds_a_plate_down_until_it_is_taken_back(tale):
    t = tale("wEf.D.", w=WEIGHT, f=PLATE).do(
        "use f; expect prompt Weight; use w; use f; expect not has Weight"
    )
    t.do("walk 5,0; expect open D; use f; expect has Weight 1; walk 3,0; expect not open D")


def test_taking_a_weight_from_under_ones_own_feet_leaves_the_plate_down(tale):
    tale("wEf.D.", w=WEIGHT, f=PLATE).do("use w; walk 2,0; use f; use f; expect has Weight 1; expect open D")


def test_an_actor_does_not_press_a_plate(tale):
    walker = {**actor("Trader", Flags=[]), "patrol": [[3, 0]]}
    t = tale("E#hf#D", h=walker, f=PLATE)
    assert not t.until(lambda: t.actor("h").square == (3, 0)).state.flags


def test_a_timed_switch_springs_back_and_can_be_thrown_again(tale):
    t = tale("LE.D.", L=switch("open", "D", seconds=3))
    t.do("use L; wait 2.8; expect open D; wait 0.3; expect not open D")
    t.do("use L; wait 2; use L; wait 2; expect open D")
    assert len(t.happened("returned")) == 1


def test_throwing_a_timed_toggle_back_stops_its_timer(tale):
    assert (
        not tale("LE.D.", L=switch("toggle", "D", seconds=3))
        .do("use L; use L; expect not open D")
        .state.countdowns
    )


def test_a_timer_stops_in_menus_and_battles_and_survives_a_save(tale):
    t = tale("LE.D.#\n######", "keyboard", L=switch("open", "D", seconds=3)).do("use L; wait 1; save s")
    t.do("press Pause; wait 9; press Pause; expect open D; wait 9; load s; wait 1.8; expect open D")
    t.do("wait 0.3; expect not open D")
    t = tale("DLE...H", L=switch("open", "D", seconds=9)).do("use L")
    left = t.until(lambda: t.state.battle).state.countdowns["hall/L"]
    assert t.do("wait 20").state.countdowns["hall/L"] == left


@pytest.mark.parametrize("frames", [24, 60, 144])
def test_a_timer_runs_the_same_at_any_frame_rate(tale, frames):
    t = tale("LE.D.", L=switch("open", "D", seconds=2)).do("use L")
    began = t.game.clock
    while t.state.countdowns:
        t.game.frame(1 / frames)
    assert t.game.clock - began == pytest.approx(2, abs=0.06)


LEVERS = {name: switch("toggle", flag=name) for name in "abc"}
COMBINATION = {"thrown": "a", "flag": "b", "not": {"flag": "c"}}


def test_a_door_opens_when_the_levers_stand_so_and_never_by_hand_or_key(tale):
    door = {"t": "door", "key": "Brass Key", "opens_when": COMBINATION}
    t = tale("abckE.D.", D=door, **LEVERS).do("use k; use D; expect not open D; use a; expect not open D")
    t.do("use b; expect open D; use D; expect open D; use c; expect not open D; expect has 'Brass Key'")


def test_opens_when_overrides_an_open_and_gives_way_to_a_lock(tale):
    t = tale("LlE.D.", D={"t": "door", "opens_when": {"flag": "x"}}, l=switch("lock", "D"))
    t.do("use L; expect not open D; flag x on; expect open D; use l; expect not open D")


def test_it_disarms_a_trap_while_it_holds_and_takes_a_cover_off_for_good(tale):
    things = {
        "T": {"t": "trap", "opens_when": {"flag": "x"}},
        "V": {"t": "cover", "kind": "grate", "opens_when": {"flag": "x"}},
    }
    t = tale("TE.V.", **things).do("use V; expect prompt 'Held fast'; expect not open V; expect armed T")
    t.do("flag x on; expect not armed T; expect open V; flag x off; expect armed T; expect open V")


def test_a_cover_whose_condition_holds_at_the_start_is_off_for_good(tale):
    tale("E.V.", V={"t": "cover", "opens_when": {"not": {"flag": "x"}}}).do("flag x on; expect open V")


@pytest.mark.parametrize(
    ("thing", "code", "said"),
    [
        ({"t": "door", "opens_when": {"unit.hp": 3}}, "bad-file", "`unit.hp`"),
        ({"t": "door", "opens_when": {"thrown": "q"}}, "unknown-target", "`q`"),
        ({"t": "door", "opens_when": {"thrown": "E"}}, "bad-target", "not a switch"),
        ({"t": "door", "opens_when": {"flag": "nobody"}}, "unknown-flag", "`nobody`"),
        (switch("open", kind="socket"), "bad-file", "needs a `key`"),
        (switch("open", key="Keycard"), "unknown-field", "takes no `key`"),
        (switch("open", kind="floor_plate", seconds=2), "bad-file", "no `seconds`"),
        (switch("open", kind="socket", key="Keycrad"), "unknown-name", "`Keycard`"),
    ],
)
def test_check_names_each_slip(level, thing, code, said):
    problem = check_level(level("E.?X", **{"?": thing}))[0]
    assert problem.code == code and said in problem.message


def test_a_combination_and_a_target_behind_bars_check_clean(level):
    things = {
        "D": {"t": "door", "opens_when": COMBINATION},
        "d": {"t": "door"},
        "t": switch("open", "d", kind="target"),
    }
    assert check_level(level("tG.abcE.DdX", **things, **LEVERS)) == []
