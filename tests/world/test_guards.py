import itertools
import math

import pytest

from crawler.world.events import Impact
from tests.support.tales import actor, op, rule, sheet, switch

LANE = "#########\n#E..?..!#\n#########"


def lane(tale, barrier, monster, **more):
    return tale(LANE.replace("?", barrier).replace("!", monster), **more)


@pytest.mark.parametrize("barrier", "WGCV")
def test_a_monster_sees_through_and_comes_up_to_it(tale, barrier):
    t = lane(tale, barrier, "H").do("wait 5; walk 3,1; hold Move Forward 1; wait 2; expect not battle")
    husk = t.actor("H")
    assert husk.mood == "hunt" and husk.square == (4, 1) and not husk.moving


@pytest.mark.parametrize("barrier", "DP")
def test_a_shut_door_or_panel_hides_the_party_and_its_shots(tale, barrier):
    assert lane(tale, barrier, "H").do("press Fire; wait 3").actor("H").mood == "idle"


@pytest.mark.parametrize(("monster", "passes"), [("m", True), ("H", True), ("R", False), ("F", False)])
def test_a_broken_door_lets_small_walkers_through(tale, monster, passes):
    assert bool(lane(tale, "B", monster).do("wait 8").state.battle) == passes


@pytest.mark.parametrize(("monster", "fits"), [("m", True), ("H", False)])
def test_nothing_opens_a_cover_but_what_fits_goes_through_an_open_one(tale, monster, fits):
    art = f"########\n#E.V~.{monster}#\n#L######\n########"
    t = tale(art, L=switch("open", "V", flag="off"), **{monster: actor({"m": "Mite", "H": "Husk"}[monster])})
    t.do("press Fire; wait 5; expect not open V; expect not battle; flag off on; press Fire; wait 5")
    assert bool(t.state.battle) == fits


@pytest.mark.parametrize(("barrier", "surface"), [("W", "glass"), ("G", "flesh")])
def test_a_spitter_spits_at_glass_and_through_grates(tale, barrier, surface):
    t = lane(tale, barrier, "s").do("wait 6")
    assert {event.surface for event in t.events if isinstance(event, Impact)} == {surface}
    assert (t.hero.trackers["shield"] < 4) == (barrier == "G")


def test_a_guard_sees_only_ahead_but_hears_a_shot_round_a_corner(tale):
    t = tale("######\n#E..H#\n######", H=actor("Husk", "east")).do("wait 2")
    assert t.actor("H").mood == "idle"
    t = tale("#####\n#E..#\n###.#\n#H..#\n#####").do("wait 1; press Fire; wait 1")
    assert t.actor("H").mood == "hunt"
    t.until(lambda: t.state.battle)


def test_a_guard_walks_its_round(tale):
    t = tale("########\n#E#H...#\n###....#\n########", H={**actor("Husk"), "patrol": [[6, 1], [6, 2]]})
    squares = [t.do("wait 0.5").actor("H").square for _ in range(70)]
    stops = [square for square, _ in itertools.groupby(s for s in squares if s in [(3, 1), (6, 1), (6, 2)])]
    assert stops[:5] == [(3, 1), (6, 1), (6, 2), (3, 1), (6, 1)]


def test_a_hunter_retargets_as_the_party_moves(tale):
    t = tale("#######\n#E....#\n#GGGGG#\n#H....#\n#######", H=actor("Husk", "north")).do(
        "wait 1; walk 5,1; wait 4"
    )
    assert t.actor("H").square[0] == 5


def test_a_guard_that_loses_the_party_goes_home_and_stays(tale):
    t = tale("#########\n#E.W...H#\n#.#######\n#.#######\n#########").do("wait 4; walk 1,3; wait 16")
    husk = t.actor("H")
    assert (husk.mood, husk.square, husk.heading) == ("idle", (7, 1), 90)


def test_a_guard_at_the_end_of_its_leash_does_not_turn_back_and_forth(tale):
    def turns(calm):
        rules = [
            rule("Actor: Guard Hunt Active", {"leash": 4, "sightAngle": 360}),
            rule("Actor: Guard Return Oscillation Prevented", {"calmSeconds": calm}),
        ]
        t = tale("#########\n#E.....H#\n#########", rules=rules)
        return len(list(itertools.groupby(t.do("wait 0.1").actor("H").heading // 180 for _ in range(70))))

    assert turns(8) <= 3 < turns(0)


def test_a_guard_shut_out_of_home_waits_at_the_door(tale):
    art = "#########\n#E.W.D.H#\n#.#######\n#L#######\n#########"
    t = tale(art, D={"t": "door", "open": True}, L=switch("lock", "D")).do("wait 5; use L; wait 12")
    places = {(t.do("wait 0.5").actor("H").x, t.actor("H").y) for _ in range(10)}
    assert len(places) == 1


def test_guards_cluster_when_one_is_alerted_and_disband_when_they_give_up(tale):
    t = tale("#########\n#E.W..Hh#\n#.#######\n#.#######\n#########", h=actor("Husk", "east")).do("wait 1")
    assert t.actor("h").mood == "hunt" and t.actor("h").cluster == t.actor("H").cluster != ""
    t.do("walk 1,3; wait 9")
    assert t.actor("h").cluster == t.actor("H").cluster == ""


def test_followers_keep_their_spacing_and_take_the_stairs(tale):
    below = sheet("####\n#<.#\n####", **{"<": {"t": "stairs"}})
    legend = {"f": actor("Medic", Flags=["Follower"], Speed=3), ">": {"t": "stairs", "to": "below/<"}}
    t = tale("#############\n#ffE.......>#\n#############", floors={"below": below}, **legend).do(
        "walk 10,1; wait 6"
    )
    gaps = sorted(math.dist((a.x, a.y), (t.party.x, t.party.y)) for a in t.world.actors)
    assert gaps == pytest.approx([1.7, 3.7], abs=0.35)
    assert len(t.do("walk 11,1; save a; load a").world.actors) == 2


def test_far_actors_sleep_until_the_party_comes_near(tale):
    t = tale(f"{'#' * 30}\n#E{'.' * 25}SH#\n{'#' * 30}").do("wait 1")
    assert t.world.awake == []
    assert t.do("walk 20,1").world.awake == [t.actor("H")]


def test_a_field_shot_does_real_damage_and_a_kill_leaves_a_body_bag(tale):
    t = lane(tale, "G", "m", m=actor("Mite", Speed=0, Pack={"Scrap": 2})).do("shoot m; wait 1")
    assert t.actor("m").unit.hp == 5
    t.do("shoot m; shoot m; wait 1; expect not alive m; expect has Essence 1")
    assert [(stack.item, stack.amount) for stack in t.actor("m:remains").unit.pack] == [("Scrap", 2)]


def test_hidden_logic_is_never_drawn_or_used_and_its_effects_still_run(tale):
    effect = {"trigger": {"event": "square_entered", "at": [3, 1]}, "then": [op("setFlag", flag="seen")]}
    logic = {"Name": "Logic", "Flags": ["Hidden"], "Says": "Boo", "Effects": [effect]}
    t = tale("######\n#El..#\n######", l=actor("Logic"), actors=[logic])
    t.do("expect not visible l; look l; expect not prompt; walk 4,1; expect flag seen")
