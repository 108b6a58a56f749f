import pytest

from crawler.world.events import Impact, Said, ThingEvent
from crawler.world.solids import solid_around, solid_around_party
from tests.support.tales import actor, op, rule, sheet, switch

EAST_WEST = "#######\n#E.?..#\n#######"
NORTH_SOUTH = "###\n#E#\n#.#\n#?#\n#.#\n#.#\n###"
TRUTHS = {  # Bodies, sight, shots.
    "W": (False, True, False),
    "C": (False, True, False),
    "G": (False, True, True),
    "V": (False, True, True),
    "P": (False, False, False),
    "S": (False, False, False),
    "B": (True, True, True),
}


@pytest.mark.parametrize("letter", TRUTHS)
@pytest.mark.parametrize(
    ("art", "near", "far", "side"), [(EAST_WEST, "2,1", "4,1", "east"), (NORTH_SOUTH, "1,2", "1,4", "south")]
)
def test_each_fixture_stops_what_the_table_says(tale, letter, art, near, far, side):
    bodies, sight, shots = TRUTHS[letter]
    t = tale(art.replace("?", letter))
    t.do(f"expect {'' if sight else 'not'} sight {near} {far}")
    t.do(f"expect {'' if shots else 'not'} shot {near} {far}")
    t.do(f"expect {'' if bodies else 'not'} route {far}; face {side}; press Fire; wait 1")
    (impact,) = [event for event in t.events if isinstance(event, Impact)]
    assert (max(impact.at[0], -impact.at[1]) > 11) == shots
    t.do("hold Move Forward 3")
    assert (max(t.party.square) == 5) == bodies


@pytest.mark.parametrize("letter", "PV")
def test_a_pulled_cover_stops_nothing_and_stays_off(tale, letter):
    t = tale(EAST_WEST.replace("?", letter))
    t.do(f"use {letter}; wait 1; expect sight 2,1 4,1; expect shot 2,1 4,1; expect not prompt; walk 5,1")
    t.do(f"save a; load a; expect open {letter}; expect sight 2,1 4,1; walk 1,1")


def test_a_panel_is_found_only_under_the_crosshair_and_within_reach(tale):
    t = tale("######\n#E.P.#\n######")
    t.do("wait 0.1; expect not found P; expect not prompt; face west; hold Move Back 2; expect not found P")
    t.do("press Action A; expect not open P; look P; expect found P; expect prompt 'Suspicious Panel'")
    assert len(t.happened("found")) == 1
    t.do("save a; load a; expect found P; expect not open P")


def test_a_panel_is_found_at_1_9_metres_and_no_further(tale):
    t = tale("######\n#E.P.#\n######")
    t.controller.set("Move Forward", 0.3)
    t.until(lambda: t.world.holds(t.thing("P"), "found"))
    assert 6 - t.party.x == pytest.approx(1.9, abs=0.02)


def test_the_crosshair_passes_through_bars_and_not_glass(tale):
    far = [rule("Interaction: Reach", {"reach": 4})]
    tale("######\n#EGk.#\n######", rules=far).do("hold Move Forward 1; look k; expect prompt 'Brass Key'")
    tale("######\n#EWk.#\n######", rules=far).do("hold Move Forward 1; look k; expect not prompt")


def test_a_shut_vent_outranks_the_item_behind_it(tale):
    t = tale("######\n#EVk.#\n######", rules=[rule("Interaction: Reach", {"reach": 6})])
    t.do("look k; expect prompt 'Suspicious Grate'; press Action A; expect prompt 'Brass Key'")


@pytest.mark.parametrize(
    ("gap", "passes"), [(0.6, False), (0.69, False), (0.7, True), (1.2, True), (9, True)]
)
@pytest.mark.parametrize("drift", ["Move Left", "Move Right"])
def test_a_broken_door_is_easy_for_whoever_fits_and_solid_otherwise(tale, gap, passes, drift):
    t = tale(EAST_WEST.replace("?", "B"), B={"t": "broken_door", "gap": gap})
    t.do(f"hold {drift} 1; hold Move Forward 4")
    assert (t.party.square == (5, 1)) == passes
    assert t.thing("B").gap == min(gap, 1.7)


def test_a_barrier_with_no_walls_beside_it_fills_its_square(tale):
    t = tale("#####\n#...#\n#EW.#\n#...#\n#####").do("hold Move Forward 2")
    assert t.party.x == pytest.approx(3.7, abs=0.01)
    t.do("walk 3,2")


@pytest.mark.parametrize("kind", ["console", "lever", "valve"])
def test_an_open_switch_opens_a_door_kills_a_trap_and_pulls_a_cover_once(tale, kind):
    t = tale("#########\n#LE.DTP.#\n#########", L=switch("open", "D", "T", "P", kind=kind))
    t.do("use D; expect not open D; expect prompt 'from a switch'; use L; expect prompt 'Already thrown'")
    t.do("use L; expect open D; expect not armed T; expect open P; expect flag switch:hall/L; walk 7,1")
    assert t.hero.hp == 28
    assert len(t.happened("thrown")) == 1


def test_a_lock_wins_then_an_open_and_each_toggle_flips(tale):
    legend = {"a": switch("toggle", "D", "T"), "b": switch("toggle", "D", "T"), "o": switch("open", "D", "T")}
    t = tale("##########\n#abolE.DT#\n##########", l=switch("lock", "D", "T"), **legend)
    t.do("use a; expect open D; use b; expect not open D; expect armed T; use a; expect open D")
    t.do("use o; use b; use a; use b; expect open D; expect not armed T")
    t.do("use l; expect not open D; expect armed T; use D; expect prompt Sealed")


def test_a_toggle_never_puts_a_cover_back(tale):
    tale("#######\n#LE.P.#\n#######", L=switch("toggle", "P")).do(
        "use L; use L; wait 1; expect open P; walk 5,1"
    )


def test_a_door_with_only_a_lock_opens_by_hand_until_it_is_thrown(tale):
    t = tale("#######\n#LE.D.#\n#######", L=switch("lock", "D"))
    t.do("walk 5,1; expect open D; use L; wait 1; expect not route 5,1; use D; expect not open D")


def test_a_keyed_door_takes_its_amount_once(tale):
    t = tale("#######\n#kE.K.#\n#######", K={"t": "door", "key": "Brass Key", "amount": 0.25})
    t.do("use K; expect prompt 'Needs Brass Key'; expect not route 5,1")
    t.do("use k; use K; expect has 'Brass Key' 0.75")
    t.do("wait 1; use K; expect not open K; wait 1; walk 5,1; expect has 'Brass Key' 0.75")


def test_ten_tenths_of_a_key_leave_nothing(tale):
    t = tale(f"{'#' * 26}\n#kE{'K.' * 11}#\n{'#' * 26}", K={"t": "door", "key": "Brass Key", "amount": 0.1})
    t.do("use k; use K;" + ";".join(f"use K{n}" for n in range(2, 12)))
    t.do("expect open K10; expect not open K11")
    assert t.hero.pack == []


def test_throwing_has_sound_and_motion_and_settling_has_neither(tale):
    t = tale("#######\n#LE.D.#\n#######").do("use L")
    assert [event.what for event in t.events if isinstance(event, ThingEvent)] == ["thrown", "opened"]
    assert 0 < t.world.swing(t.thing("D")) < 1
    t.do("wait 1; save a").events.clear()
    t.do("load a")
    assert t.world.swing(t.thing("D")) == 1
    assert t.do("wait 1; expect sight 3,1 5,1").events == []


def test_a_flag_set_by_a_script_moves_the_door_both_ways(tale):
    t = tale("#######\n#LE.D.#\n#######")
    t.do("flag switch:hall/L on; wait 1; expect sight 3,1 5,1")
    t.do("flag switch:hall/L off; wait 1; expect not sight 3,1 5,1")
    assert (len(t.happened("opened")), len(t.happened("shut"))) == (1, 1)


@pytest.mark.parametrize("how", ["press Action A", "use L", "flag shut on"])
def test_a_door_waits_for_a_body_in_its_doorway(tale, how):
    t = tale("######\n#E.DL#\n######", L=switch("lock", "D", flag="shut", side="north"))
    t.do("walk 3,1; wait 1")
    if how == "use L":
        t.do("hold Move Forward 0.1; look L")
    t.do(f"{'press Action A' if how == 'use L' else how}; expect not open D; wait 3; save a; load a; wait 1")
    assert t.world.swing(t.thing("D")) == 1
    assert not solid_around_party(t.world)
    t.do("face west; hold Move Forward 0.7; wait 1; hold Move Back 2")
    assert t.world.swing(t.thing("D")) == 0
    assert t.party.x < 7


def test_a_door_waits_for_an_actor_too(tale):
    t = tale(
        "#########\n#EW.L.DH#\n#########", D={"t": "door", "open": True}, L=switch("lock", "D", flag="shut")
    )
    husk = t.actor("H")
    t.until(lambda: abs(husk.x - 13) < 0.1).do("flag shut on")
    assert t.state.doorways == {"hall/D": ["hall/H"]}
    for _ in range(120):
        t.controller.tick()
        assert not solid_around(t.world, husk, t.world.kind(husk.unit).body, husk.id)
    assert t.world.swing(t.thing("D")) == 0


def test_a_closing_door_cannot_be_outrun(tale):
    slow = [rule("Door: Swing", {"swingSeconds": 20})]
    t = tale("#######\n#LE.D.#\n#######", D={"t": "door", "open": True}, L=switch("lock", "D"), rules=slow)
    t.do("use L; face east; hold Move Forward 3")
    assert t.world.swing(t.thing("D")) > 0.7
    assert t.party.x < 9


@pytest.mark.parametrize(("kind", "harm"), [("plate", 4), ("laser", 6)])
def test_a_trap_hurts_and_does_not_block(tale, kind, harm):
    assert (
        tale(EAST_WEST.replace("?", "T"), T={"t": "trap", "kind": kind}).do("walk 5,1").hero.hp == 28 - harm
    )


def test_standing_on_a_trap_kills_in_the_end(tale):
    t = tale(EAST_WEST.replace("?", "T")).do("walk 3,1; wait 15; expect ending Fallen; expect not won")
    assert t.hero.hp == 0


def test_a_route_goes_round_an_armed_trap(tale):
    assert tale("#####\n#ET.#\n#...#\n#####").do("walk 3,1").hero.hp == 28


def two_floors(tale, **stairs):
    below = sheet("#######\n#<.D.X#\n#######", **{"<": {"t": "stairs", "to": "hall/>"}})
    legend = {">": {"t": "stairs", "to": "below/<", **stairs}, "L": switch("open", "below/D")}
    return tale("#######\n#LkE.>#\n#######", floors={"below": below}, **legend)


def test_a_switch_works_another_floor_and_floors_keep_their_state(tale, home):
    t = two_floors(tale).do(
        "use k; walk 5,1; expect floor below; expect not route 4,1; walk 1,1; expect floor hall"
    )
    t.do("look k; expect not prompt; use L; walk 5,1; expect open D; expect sight 2,1 4,1")
    assert not t.happened("opened")
    t.do("walk 5,1; expect won; load autosave; expect floor below; expect at 1,1; expect has 'Brass Key' 1")


def test_one_way_stairs_lead_no_way_back(tale):
    t = two_floors(tale, one_way=True).do("walk 5,1; walk 2,1; walk 1,1; expect floor below; walk 2,1")
    t.do("use '<'; expect prompt 'No way back'; expect floor below")


def test_a_note_goes_into_the_journal_once(tale):
    t = tale("#####\n#En.#\n#####", n={"t": "note", "name": "Memo", "text": "Run."}).do("use n; use n")
    assert t.state.journal == ["hall/n"]
    assert Said("Run.", "page", "Memo") in t.events


def test_props_and_chests_are_solid_and_leave_the_way_clear(tale):
    t = tale("########\n#E.pc..#\n########", c=actor("Chest")).do(
        "walk 6,1; walk 3,1; face north; hold Move Forward 1"
    )
    assert t.party.y == pytest.approx(-2.9, abs=0.02)


def test_the_map_takes_in_what_is_seen_and_gives_away_no_panel(tale):
    t = tale("########\n#E.P...#\n#D######\n#.######\n########").do("wait 1")
    assert t.state.seen["hall"] == {(1, 1), (2, 1), (1, 2)}
    assert (6, 1) in t.do("use P; wait 1").state.seen["hall"]


def test_a_script_on_the_exit_ends_the_game_its_own_way(tale):
    script = rule(
        "Story: End", op("endGame", ending="Sunrise"), trigger={"event": "square_entered", "at": [2, 1]}
    )
    tale("####\n#EX#\n####", rules=[script]).do("walk 2,1; expect won; expect ending Sunrise")
