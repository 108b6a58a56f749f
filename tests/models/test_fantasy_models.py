"""The fantasy kit's fixtures fit where the stock ones do."""

import numpy
import pytest

from crawler.content.assets import Assets
from crawler.folders import common_folder
from crawler.scene.art import Art
from crawler.scene.door_leaves import hinged_leaves
from tests.models.fantasy_models import ON_CEILINGS, ON_FLOORS, ON_WALLS
from tests.models.test_models import blocks, bounds, load, part, posed, share_blocked, triangles


@pytest.mark.parametrize("name", ["stone_door", "stone_iron_door"])
def test_a_door_hides_all_swings_on_hinges_and_is_given_no_number(name):
    door = Art(Assets([common_folder()])).model(name)
    assert hinged_leaves(door) == ["leaf_left", "leaf_right"]
    assert "lamp" not in door.parts
    assert share_blocked(triangles(load(name))) == 1


@pytest.mark.parametrize("name", ["stone_portcullis", "stone_grate"])
def test_bars_are_seen_through(name):
    assert 0.3 < share_blocked(triangles(load(name))) < 0.65


def test_the_roots_leave_a_gap_at_eye_height():
    shape = posed("stone_choke", "idle", 0)
    assert not blocks(shape, 0, 1.6)
    assert share_blocked(shape) > 0.6


@pytest.mark.parametrize(
    ("name", "child"),
    [("switch_lever", "handle"), ("switch_valve", "wheel"), ("chest", "lid"), ("pit", "leaf_left")],
)
def test_a_part_turns_where_the_stock_one_does(name, child):
    stone, stock = (load(each).find(f"**/{child}").get_pos() for each in (f"stone_{name}", name))
    assert stone.almost_equal(stock, 1e-3)


def test_the_gong_is_where_shots_meet_a_target():
    low, high = bounds(triangles(part("stone_switch_target", "cap")))
    assert (low[0], high[0], low[2], high[2]) == pytest.approx((-0.4, 0.4, 1.0, 1.8), abs=0.01)


@pytest.mark.parametrize("name", ["stairs_down", "stairs_up", "exit", "block", "teleporter"])
def test_a_fixture_keeps_to_its_square(name):
    low, high = bounds(triangles(load(f"stone_{name}")))
    assert (low[:2] >= -1.005).all() and (high <= (1.005, 1.005, 2.605)).all()


@pytest.mark.parametrize(("name", "way"), [("stone_stairs_down", -1), ("stone_stairs_up", 1)])
def test_stairs_go_their_way_step_by_step_and_stay_below_the_eye_in_the_middle(name, way):
    from_above = triangles(load(name))[:, :, [0, 2, 1]]
    levels = from_above[numpy.ptp(from_above[..., 1], axis=1) < 1e-4]
    treads = [
        max(each[0, 1] for each in levels if blocks(each[None], 0.1, y))
        for y in numpy.arange(-0.8, 0.6, 0.21)
    ]
    assert (numpy.diff(treads) * way > 0.07).all()
    assert treads[4] < 1


def test_dressing_stays_out_of_the_way():
    assert min(bounds(triangles(load(name)))[0][1] for name in ON_WALLS) >= -0.28
    assert max(bounds(triangles(load(name)))[1][2] for name in ON_FLOORS) < 0.2
    assert min(bounds(triangles(load(name)))[0][2] for name in ON_CEILINGS) > -0.9


def test_a_column_is_a_prop_whose_capital_meets_a_low_ceiling_and_whose_top_meets_the_highest():
    shape = triangles(load("prop_column"))
    low, high = bounds(shape)
    assert len(shape) <= 600
    assert (*low[:2], *high) == pytest.approx((-0.4, -0.4, 0.4, 0.4, 8), abs=0.01)
    assert blocks(shape, 0.37, 2.95) and not blocks(shape, 0.37, 3.05)
