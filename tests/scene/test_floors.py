"""Sight, lights and dressing, with no display."""

import math
import random
from pathlib import Path

import pytest

from crawler.content.loading import load_campaign
from crawler.content.planner import make_plan
from crawler.content.sheet import parse_sheet
from crawler.grid import SQUARE, square_at
from crawler.scene import stone_trims
from crawler.scene.art import art_of
from crawler.scene.dressing import Pieces, dress_square
from crawler.scene.layout import Layout
from crawler.scene.lights import floor_lights
from crawler.scene.sight import Sight
from crawler.world.start import new_game
from tests.support.tales import sheet, write_campaign

HALL = load_campaign("fixture_hall")
STOCK = HALL.themes, art_of(new_game(HALL, 0))


def layout_of(raw):
    return Layout(make_plan("floor", 1, parse_sheet(raw, Path("floor.json")))[0], *STOCK)


def caves(seed, **fields):
    dice = random.Random(seed)
    return layout_of({"rows": ["".join(dice.choices(".#", (7, 3), k=14)) for _ in range(14)], **fields})


@pytest.mark.parametrize("seed", range(20))
def test_every_square_that_a_ray_crosses_is_seen(seed):
    layout, dice = caves(seed), random.Random(seed)
    sight, (column, row) = Sight(layout, 40), dice.choice(list(layout.plan.cells))
    x, y = (column + dice.random()) * SQUARE, -(row + dice.random()) * SQUARE
    heading, spread = dice.choice((0, 90, dice.uniform(0, 360))), dice.choice((20, 50, 89, 180))
    seen = sight.seen_from(x, y, heading, spread)
    for _ in range(100):
        angle, far = math.radians(heading + dice.uniform(-spread, spread)), 0.0
        last = (column, row)
        while (
            square := square_at(x - math.sin(angle) * far, y + math.cos(angle) * far)
        ) in layout.plan.cells:
            if square[0] != last[0] and square[1] != last[1]:
                break  # This step cut a corner.
            assert sight.number(square) in seen
            far, last = far + 0.05, square


def test_sight_stops_at_rock():
    sight = Sight(layout_of({"rows": ["..#..", "###.."]}), 40)
    assert sight.seen_from(1, -1).isdisjoint(sight.number((x, y)) for x in (3, 4) for y in (0, 1))


def test_a_later_region_covers_an_earlier_one_but_not_a_doorway_or_a_crawl():
    regions = [
        {"x": 0, "y": 0, "w": 400, "h": 1, "theme": "plant", "ceiling": 5},
        {"x": 1, "y": 0, "w": 1, "h": 1, "theme": "growth"},
    ]
    layout = layout_of({**sheet("E.D~"), "theme": "tile", "regions": regions})
    assert [layout.theme((x, 0)).name for x in range(3)] == ["plant", "growth", "plant"]
    assert [layout.ceiling((x, 0)) for x in range(5)] == [5, 5, 2.6, 1.1, 0]


@pytest.mark.parametrize(("dressing", "far_room_is_lit"), [("auto", True), ("none", False)])
def test_only_rooms_that_the_author_left_unlit_get_lights(tmp_path, dressing, far_room_is_lit):
    floor = {**sheet("E..#...\n.r.D...\n...#...", r={"t": "light"}), "dressing": dressing}
    campaign = load_campaign(write_campaign(tmp_path, {"floor": floor}))
    lamps = [
        each.square
        for each in floor_lights(Layout(campaign.plans["floor"], *STOCK), campaign)
        if each.fitting
    ]
    assert [square for square in lamps if square[0] < 3] == [(1, 1)]
    assert any(x > 3 for x, _ in lamps) == far_room_is_lit


def standing_vertices(layout):
    """Of dressing that is neither underfoot nor overhead."""
    pieces = Pieces()
    for square in layout.plan.cells:
        dress_square(layout, square, pieces)
    vertices = pieces.solid.joined().vertices
    return vertices[(vertices[:, 2] > 0.05) & (vertices[:, 2] < 1.95), :3].tolist()


@pytest.mark.parametrize("theme", ["plant", "growth", "cloister"])
def test_dressing_stays_out_of_reach_of_the_party(theme):
    layout = caves(3, theme=theme)
    vertices = standing_vertices(layout)
    assert len(vertices) > 1000
    for x, y, _ in vertices:
        near = (square_at(x + east, y + north) for east in (-0.28, 0.28) for north in (-0.28, 0.28))
        assert any(square not in layout.plan.cells for square in near), (x, y)


@pytest.mark.parametrize("theme", ["plant", "growth"])
@pytest.mark.parametrize("column", range(1, 7))
def test_no_dressing_stands_before_a_panel(theme, column):
    art = "E.......\n........\n" + "#" * column + "P" + "#" * (7 - column) + "\n" + "#" * column + "~"
    layout = layout_of({**sheet(art), "theme": theme})
    before = [x for x, y, _ in standing_vertices(layout) if -5.99 < y < -3.5 and 0.02 < x - 2 * column < 1.98]
    assert before == []


@pytest.mark.parametrize("seed", range(stone_trims.CRAG_SHAPES))
def test_a_cavern_s_pillars_spread_only_overhead(seed):
    paints = layout_of({**sheet("E."), "theme": "cavern"}).floor_theme.trims
    x, y, z = stone_trims.dripstone(paints, 3.0, seed).vertices[:, :3].T
    radius = (x * x + y * y) ** 0.5
    assert radius[z < 2.3].max() < 0.28 < radius.max()
