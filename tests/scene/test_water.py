"""A theme's standing water."""

import numpy as np
import pytest

from crawler.grid import centre
from crawler.scene.dressing import Pieces
from crawler.scene.water import flood_square
from tests.scene.test_floors import layout_of
from tests.support.tales import sheet


def flooded(art, wet, **things):
    """The columns that have water, and how far east each kerb stands, in metres."""
    regions = [{"x": x, "y": 0, "w": 1, "h": 1, "theme": "cistern"} for x in wet]
    layout = layout_of({**sheet(art, **things), "theme": "cloister", "regions": regions})
    pieces = Pieces()
    for square in layout.plan.cells:
        pieces.start(square)
        flood_square(layout, square, pieces)
    kerbs = zip(pieces.solid.meshes, pieces.solid.places, strict=True)
    middles = (np.mean(mesh.extent[::2]) + place[0] for mesh, place in kerbs)
    return sorted(x for x, _ in pieces.sheer.owners), sorted(round(each, 1) for each in middles)


def test_a_pool_has_a_kerb_only_where_it_meets_dry_floor():
    assert flooded("E....", wet=(2, 3, 4)) == ([2, 3, 4], [4.1])


def test_no_water_hangs_over_a_pit():
    assert flooded("E.O.", wet=range(4), O={"t": "pit", "to": "0,0"}) == ([0, 1, 3], [3.9, 6.1])


@pytest.mark.parametrize("wet", [(0, 1), (2, 3)])
def test_no_kerb_gives_a_panel_away(wet):
    assert flooded("E.P~", wet)[1] == [4.1]


def test_water_ripples_while_the_floor_beside_it_is_still(film):
    regions = [{"x": 2, "y": 0, "w": 2, "h": 1, "theme": "cistern"}]
    lamp = {"t": "light", "x": 2, "y": 0}
    pool = film("E...", {"theme": "cloister", "dressing": "none", "regions": regions, "added": [lamp]})
    before, after = pool.picture(), pool.picture(0.1)
    dry, wet = (
        np.abs(pool.around(before, *at, pixels=6) - pool.around(after, *at, pixels=6)).max()
        for at in ((3.7, -1, 0), (*centre((2, 0)), 0.18))
    )
    assert dry == 0 and wet > 3
