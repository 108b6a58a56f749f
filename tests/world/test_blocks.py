"""Blocks, pits and teleporters."""

import pytest

from crawler.content.checks import check_level
from crawler.saves.snapshot import state_hash
from crawler.world.solids import solid_around, solid_around_party
from tests.support.tales import actor, sheet, switch

BLOCK = {"O": {"t": "block"}}
PLATE = switch("open", "D", kind="floor_plate")
BELOW = {"below": sheet("......\n......\n......")}


def where(t, name="O"):
    return t.world.square_of(t.thing(name))


def pad(to, **more):
    return {"t": "teleporter", "to": to, **more}


@pytest.mark.parametrize(
    ("side", "end"), [("north", (2, 1)), ("east", (3, 2)), ("south", (2, 3)), ("west", (1, 2))]
)
def test_a_block_is_pushed_one_square_away(tale, side, end):
    t = tale("E....\n.....\n..O..\n.....\n.....", **BLOCK).do(f"push O {side}")
    assert where(t) == end
    t.do("walk 2,2; expect not route {},{}".format(*end))


def test_it_stops_bodies_sight_and_shots_wherever_it_is(tale):
    t = tale("EO...", **BLOCK).do("expect not sight 0,0 4,0; push O east; expect sight 0,0 1,0")
    t.do("expect not sight 1,0 4,0; expect not shot 1,0 4,0; hold 'Move Forward' 3; expect at 1,0")


def test_nobody_slips_between_two_at_a_corner(tale):
    t = tale("EO\nO.", "keyboard", **BLOCK)
    t.party.heading = 225
    t.do("hold 'Run+Move Forward' 2; expect at 0,0")


def test_it_is_not_pushed_from_a_corner(tale):
    t = tale("E..\n.O.\n...", **BLOCK).do("look O; press Action A; expect prompt 'will not go'")
    assert where(t) == (1, 1)


@pytest.mark.parametrize("beyond", "#~DSTkpXOLhz")
def test_it_goes_onto_no_wall_crawl_doorway_thing_or_body(tale, beyond):
    things = {
        "h": actor("Trader"),
        "z": pad("0,0", armed=False),
        "D": {"t": "door", "open": True},
        "L": switch("open"),
    }
    assert where(tale(f"EO{beyond}.", **BLOCK, **things).do("push O east")) == (1, 0)


def test_it_goes_where_an_item_has_been_taken_and_onto_a_light_and_the_entrance(tale):
    t = tale("..\n.O\n.k\n.l\n.E", l={"t": "light"}, **BLOCK)
    assert where(t.do("use k; push O south; push O south; push O south")) == (1, 4)


def test_it_holds_a_plate_down_and_may_begin_on_one(tale, level):
    t = tale("EOf.\n...D", f=PLATE, **BLOCK).do("push O east; walk 0,1; expect open D")
    t.do("push O east; expect not open D; walk 2,0; expect open D")
    floors = {"hall": sheet("E.f.\n...D", f=PLATE)}
    floors["hall"]["things"].append({"t": "block", "x": 2, "y": 0, "id": "O"})
    t = tale("E", floors=floors).do("expect open D")
    assert not t.state.swings and not t.happened("opened")
    t.do("push O east; expect not open D")


def test_a_weight_on_a_plate_stops_it(tale):
    t = tale("EOf\nw..\nD..", f=PLATE, w={"t": "item", "item": "Weight"}, **BLOCK)
    assert where(t.do("use w; walk 2,1; use f; push O east")) == (1, 0)


def test_it_fills_an_armed_pit_and_another_goes_over_it(tale):
    t = tale("....\nEOu.\n.O..\n....", u={"t": "pit"}, floors=BELOW, **BLOCK)
    t.do("push O east; expect not armed u; walk 2,1; expect floor hall")
    assert where(t.do("push O2 north; push O2 east; push O2 east"), "O2") == (3, 1)


def test_it_drops_when_the_pit_under_it_is_armed(tale):
    t = tale("EOu.", u={"t": "pit", "opens_when": {"not": {"flag": "x"}}}, floors=BELOW, **BLOCK)
    t.do("push O east; expect not route 3,0; flag x on; walk 3,0; expect floor hall")


RESET = {"b": switch("open", "O", kind="button"), "u": {"t": "pit"}, "floors": BELOW, **BLOCK}


def test_a_button_puts_it_back_and_empties_its_pit_each_time(tale):
    t = tale("bEOu.", **RESET)
    for _ in range(2):
        t.do("push O east; expect not armed u; use b; expect armed u; expect not route 2,0")


def test_a_reset_is_refused_while_the_party_or_another_block_is_where_one_would_return(tale):
    t = tale(".b..\nEO..\n.O..\n....", **RESET).do("push O east; walk 1,1; look b; stand 1,0.7; use b")
    assert where(t.do("expect at 1,1; expect prompt 'where a block belongs'")) == (2, 1)
    assert where(t.do("push O2 north; use b; expect prompt 'where a block belongs'")) == (2, 1)


def test_remains_are_moved_out_of_its_way(tale):
    t = tale("EO.m\n....", m=actor("Mite", Flags=["Hostile", "Rooted"], Pack={"Scrap": 1}), **BLOCK)
    t.do("attack m; push O east; push O east; use m:remains; buy Scrap; expect has Scrap 1")
    assert where(t) == (3, 0)


def test_a_save_in_mid_slide_goes_on_the_same(tale):
    t = tale("EOf.\n...D", f=PLATE, **BLOCK).do("use O; wait 0.2; save s")
    assert t.state.slides
    ends = [state_hash(t.do(f"{first}; hold 'Move Forward' 1").state) for first in ("wait 0", "load s")]
    assert ends[0] == ends[1] and not solid_around_party(t.world)


@pytest.mark.parametrize("between", "Ou")
def test_monsters_go_round_blocks_and_pits(tale, between):
    t = tale(f".....\nE.{between}.H\n##{between}##", u={"t": "pit"}, floors=BELOW, **BLOCK).do("press Fire")
    husk, squares = t.actor("H"), set()
    t.until(
        lambda: (
            squares.add(husk.square)
            or t.state.battle
            or solid_around(t.world, husk, t.world.kind(husk.unit).body, husk.id)
        )
    )
    assert t.state.battle and (2, 0) in squares and (2, 1) not in squares


def test_a_pit_stops_a_walker_and_not_a_flyer(tale):
    assert not tale("E.u.H", u={"t": "pit"}, floors=BELOW).do("wait 8").state.battle
    assert tale("E.u.F", u={"t": "pit"}, floors=BELOW).do("wait 8").state.battle


def test_a_block_is_cover_from_spit(tale):
    def harm(between):
        return tale(f"E{between}Gs", **BLOCK).do("wait 9").happened("shielded")

    assert harm(".") and not harm("O")


def test_a_pit_drops_the_party_to_the_same_square_below_and_hurts(tale):
    t = tale("E.u.", u={"t": "pit"}, floors=BELOW).do(
        "expect not route 3,0; walk 2,0; expect floor below; expect at 2,0"
    )
    assert t.hero.hp == 25
    t.do("save s; load s; expect floor below; expect at 2,0")


def test_a_shaft_of_pits_is_one_fall(tale):
    floors = {"middle": sheet("..u", u={"t": "pit"}), **BELOW}
    assert tale("E.u", u={"t": "pit"}, floors=floors).do("walk 2,0; expect floor below").hero.hp == 22


def test_one_that_is_armed_under_the_party_takes_it_at_once(tale):
    for thing in ({"t": "pit", "to": "4,0"}, pad("4,0")):
        t = tale("E.u#.", u={**thing, "opens_when": {"not": {"flag": "x"}}})
        t.do("walk 2,0; expect at 2,0; flag x on; expect at 4,0; save s; load s; expect at 4,0")


def test_two_teleporters_that_lead_to_each_other_do_not_loop(tale):
    t = tale("Ea#b.", a=pad("3,0", facing="south"), b=pad("1,0")).do("walk 1,0; wait 2; expect at 3,0")
    assert t.party.heading == 180
    t.do("save s; load s; wait 1; expect at 3,0; walk 3,0; expect at 1,0; wait 1; expect at 1,0")


def test_walk_goes_round_a_teleporter_and_nobody_slips_between_two(tale):
    tale("Ea.#.\n...##", a=pad("4,0")).do("walk 2,0; expect at 2,0")
    t = tale("Ea#.\na.##", "keyboard", a=pad("3,0"))
    t.party.heading = 225
    t.do("hold 'Move Forward' 0.5; expect at 3,0")


def test_nobody_is_sent_onto_a_block(tale):
    t = tale("Ea.\n.##\n.O.", a=pad("1,2"), **BLOCK)
    t.do("hold 'Move Forward' 2; expect at 0,0; expect not route 1,0; push O east; walk 1,0; expect at 1,2")


def test_a_teleporter_lifts_the_party_off_a_plate_and_onto_one(tale):
    t = tale("Ea#fb#D", a=pad("3,0"), b=pad("0,0"), f=PLATE)
    t.do("walk 1,0; expect open D; walk 4,0; expect at 0,0; expect not open D")


@pytest.mark.parametrize(
    ("thing", "code", "said"),
    [
        (pad("9,9"), "bad-target", "is rock"),
        (pad("1,0"), "bad-target", "holds a door"),
        (pad("2,0"), "bad-target", "its own square"),
        (pad("hal/0,0"), "bad-target", "did you mean `hall`"),
        (pad("north"), "bad-target", "should be a square"),
        ({"t": "teleporter"}, "bad-target", "needs a `to`"),
        ({"t": "pit"}, "bad-target", "no floor below"),
        ({"t": "pit", "to": "3,0"}, "bad-target", "again and again"),
        (switch("open", "O"), "bad-target", "only a button"),
    ],
)
def test_check_names_each_slip(level, thing, code, said):
    problem = check_level(level("ED?uOX", u={"t": "pit", "to": "2,0"}, **BLOCK, **{"?": thing}))[0]
    assert problem.code == code and said in problem.message


def test_a_block_may_share_a_square_with_nothing_but_a_plate(level):
    hall = sheet("E.k")
    hall["things"].append({"t": "block", "x": 2, "y": 0})
    assert [problem.code for problem in check_level(level("E", floors={"hall": hall}))] == ["square-taken"]
