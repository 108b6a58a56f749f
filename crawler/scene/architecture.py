"""Floors, walls and ceilings, a square at a time. Pieces are finely divided, as light is kept in vertices."""

from functools import cache

import numpy as np

from crawler.grid import CRAWL_HEIGHT, HEADINGS, STEPS, Side, Square, beside, centre
from crawler.scene.layout import Layout
from crawler.scene.mesh import Batch, Mesh, join
from crawler.scene.shapes import Paint, level, upright
from crawler.scene.tiles import layer

# Every wall is divided at the same heights, so that a panel is lit exactly like the wall beside it.
_ROWS = (0.45, CRAWL_HEIGHT, 1.55, 2.0, 2.6, 3.3, 4.3, 5.5)
_UPPER_FROM = 2.0
_WALLS = ((0.07, "wall_worn"), (0.16, "wall_fitting"), (0.21, "wall_sign"), (0.28, "wall_lit"))
_FLOORS = ((0.1, "floor_worn"), (0.17, "floor_fitting"))


def build_square(layout: Layout, square: Square, detail: int, batch: Batch) -> None:
    """`detail` is the number of strips to a square."""
    top, theme = layout.ceiling(square), layout.theme(square).name
    for side in STEPS:
        if (bottom := layout.ceiling(beside(square, side))) < top:
            batch.add(
                wall_of(layout, square, side, bottom, top, detail), centre(square, side, 1), HEADINGS[side]
            )
    if layout.plan.is_crawl(square):
        floor = ceiling = _paint("duct", "common")
    else:
        theme = "growth" if _is_choked(layout, square) else theme
        floor = _paint(_pick(_FLOORS, layout.chance(*square, "floor"), "floor"), theme)
        ceiling = _paint("ceiling", theme)
    if square not in layout.holes:
        batch.add(_slab(floor, detail, up=True), centre(square))
    batch.add(_slab(ceiling, detail, up=False), centre(square), z=top)


def wall_of(layout: Layout, square: Square, side: Side, bottom: float, top: float, detail: int) -> Mesh:
    """What is seen on one side of a square between two heights, about the middle of its foot."""
    if layout.plan.is_crawl(square):
        return _wall(_paint("duct", "common"), _paint("duct", "common"), bottom, top, detail)
    theme, name = layout.theme(square).name, wall_tile(layout, square, side)
    if _is_choked(layout, square):
        theme, name = "growth", "wall_worn"
    elif layout.has_bulkhead(square):
        return _wall(_paint("bulkhead", "common"), _paint("bulkhead", "common"), bottom, top, detail)
    return _wall(_paint(name, theme), _paint("upper", theme), bottom, top, detail)


def wall_tile(layout: Layout, square: Square, side: Side) -> str:
    """No two walls side by side have the same marking."""
    if not layout.dressed or not layout.is_open_wall(square, side) or square in layout.doorways:
        return "wall"
    x, y = square
    before = (x - 1, y) if side in ("north", "south") else (x, y - 1)
    own, other = (_pick(_WALLS, layout.chance(*each, side), "wall") for each in (square, before))
    return "wall" if own == other else own


def _is_choked(layout: Layout, square: Square) -> bool:
    return layout.dressed and square in layout.chokes


def _pick(choices: tuple[tuple[float, str], ...], roll: float, usual: str) -> str:
    return next((name for limit, name in choices if roll < limit), usual)


@cache
def _paint(name: str, theme: str) -> Paint:
    if name == "wall_lit":
        return Paint(layer(name, theme), finish=(0, 0.75, 0))
    return Paint(layer(name, theme), finish=(1.6 if theme == "growth" else 0.55, 0, 0))


@cache
def _slab(paint: Paint, detail: int, *, up: bool) -> Mesh:
    lines = np.linspace(-1, 1, detail + 1).tolist()
    return level(lines, lines, 0, paint, up=up)


@cache
def _wall(lower: Paint, upper: Paint, bottom: float, top: float, detail: int) -> Mesh:
    xs = np.linspace(-1, 1, detail + 1).tolist()
    spans = ((lower, bottom, min(top, _UPPER_FROM)), (upper, max(bottom, _UPPER_FROM), top))
    return join(
        [
            upright(xs, [low, *(z for z in _ROWS if low + 0.01 < z < high - 0.01), high], paint)
            for paint, low, high in spans
            if low < high
        ]
    )
