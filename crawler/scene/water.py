"""The water that stands on a theme's floor, and the kerb that holds it. Both are only for the eye."""

from functools import lru_cache

from crawler.graphics.states import OwnTexture
from crawler.grid import HEADINGS, STEPS, Square, beside, centre
from crawler.scene.dressing import Pieces
from crawler.scene.layout import Layout
from crawler.scene.mesh import Mesh, Triple
from crawler.scene.shapes import Paint, block, level

_STOPS = (-1, -0.33, 0.33, 1)  # Its light is kept in its vertices.
_KERB_WIDTH, _KERB_RISE = 0.16, 0.04


def depth_at(layout: Layout, square: Square) -> float:
    """A pit or a stairwell is dry, so that no water hangs over its shaft."""
    return 0.0 if square in layout.holes else layout.theme(square).water_depth


def flood_square(layout: Layout, square: Square, pieces: Pieces) -> None:
    if depth := depth_at(layout, square):
        pieces.sheer.add(_sheet(layout.theme(square).water_colour), centre(square), z=depth)
    elif square not in layout.panels:
        return
    for number, side in enumerate(STEPS):
        ahead = beside(square, side)
        if ahead not in layout.plan.cells or (beyond := depth_at(layout, ahead)) == depth:
            continue
        # It stands on the deeper side, unless it can hide behind a panel, which it would otherwise give away.
        if (square in layout.panels, depth) > (ahead in layout.panels, beyond):
            paint = layout.theme(square if depth > beyond else ahead).trims.plain
            # Kerbs that cross differ in height, or their tops would flicker through each other.
            top = max(depth, beyond) + _KERB_RISE + number * 0.003
            pieces.solid.add(_kerb(paint, top), centre(square, side, 1), HEADINGS[side])


@lru_cache(maxsize=32)
def _sheet(colour: Triple) -> Mesh:
    return level(_STOPS, _STOPS, 0, Paint(0, colour)).textured(OwnTexture(way="water"))


@lru_cache(maxsize=64)
def _kerb(paint: Paint, top: float) -> Mesh:
    return block((-0.998, -_KERB_WIDTH, 0), (0.998, -0.004, top), paint)
