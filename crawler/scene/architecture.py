"""The floor, walls and ceiling of a square, as surfaces."""

import math
from collections.abc import Iterator
from functools import cache

from crawler.grid import OPPOSITE, SQUARE, STEPS, Side, Square, beside, centre
from crawler.scene.layout import Layout
from crawler.scene.mesh import Mesh, join
from crawler.scene.shapes import Paint, upright
from crawler.scene.surfaces.surface import TILE_METRES, Coat, Stain, Surface
from crawler.scene.tiles import layer

_WALLS = ((0.07, "wall_worn"), (0.16, "wall_fitting"), (0.21, "wall_sign"), (0.28, "wall_lit"))
_FLOORS = ((0.1, "floor_worn"), (0.17, "floor_fitting"))


def surfaces_of(layout: Layout, square: Square) -> Iterator[Surface]:
    top, theme, (x, y) = layout.ceiling(square), layout.theme(square).name, centre(square)
    for side in STEPS:
        ahead = beside(square, side)
        wall = _wall(layout, square, side, layout.ceiling(ahead), top)
        if _is_flush_panel(layout, ahead, OPPOSITE[side]):
            # While it is shut, this is in every way the wall that would be there without it.
            yield from (each._replace(panel=ahead) for each in _wall(layout, square, side, 0, top))
            yield from (each._replace(panel=ahead, while_open=True) for each in wall)
        else:
            yield from wall
    if layout.plan.is_crawl(square):
        floor = ceiling = _coat("duct")
    else:
        theme = "growth" if _is_choked(layout, square) else theme
        floor = _coat(_pick(_FLOORS, layout.chance(*square, "floor"), "floor"), theme)
        ceiling = _coat("ceiling", theme)
    if square not in layout.holes:
        thing = layout.plan.on.get(square)
        furniture = thing.at if thing and thing.looks.casts_shade else None
        frame = (x - 1, y - 1, 0), (SQUARE, 0, 0), (0, SQUARE, 0), (0, 0, 1)
        yield Surface(square, *frame, floor, _stain(layout, square), furniture)
    yield Surface(square, (x - 1, y + 1, top), (SQUARE, 0, 0), (0, -SQUARE, 0), (0, 0, -1), ceiling)


def _wall(layout: Layout, square: Square, side: Side, bottom: float, top: float) -> Iterator[Surface]:
    """What is seen on one side of a square between two heights."""
    (x, y), (east, south) = centre(square, side, 1), STEPS[side]
    for low, high, coat in _courses(layout, square, side, bottom, top):
        across = (-south * SQUARE, -east * SQUARE, 0)
        yield Surface(square, (x + south, y + east, low), across, (0, 0, high - low), (-east, south, 0), coat)


def moving_wall(layout: Layout, square: Square, side: Side, top: float) -> tuple[Mesh, tuple[str, ...]]:
    """The same wall as a mesh about the middle of its foot, and the tiles of its layers."""
    courses = list(_courses(layout, square, side, 0, top))
    pieces = [
        upright(
            (-1, -0.33, 0.33, 1),
            [low + (high - low) * step / 3 for step in range(4)],
            Paint(number, finish=(coat.gloss, coat.glow, 0)),
        )
        for number, (low, high, coat) in enumerate(courses)
    ]
    return join(pieces), tuple(coat.tile for _, _, coat in courses)


def wall_tile(layout: Layout, square: Square, side: Side) -> str:
    """No two walls side by side have the same marking."""
    if not layout.dressed or not layout.is_open_wall(square, side) or square in layout.doorways:
        return "wall"
    x, y = square
    before = (x - 1, y) if side in ("north", "south") else (x, y - 1)
    own, other = (_pick(_WALLS, layout.chance(*each, side), "wall") for each in (square, before))
    return "wall" if own == other else own


def _courses(
    layout: Layout, square: Square, side: Side, bottom: float, top: float
) -> Iterator[tuple[float, float, Coat]]:
    """A wall is cut where one tile ends and the next begins."""
    if bottom >= top:
        return
    theme = layout.theme(square).name
    if layout.plan.is_crawl(square):
        lower = upper = _coat("duct")
    elif _is_choked(layout, square):
        lower, upper = _coat("wall_worn", "growth"), _coat("upper", "growth")
    elif layout.has_bulkhead(square):
        lower = upper = _coat("bulkhead")
    else:
        lower, upper = _coat(wall_tile(layout, square, side), theme), _coat("upper", theme)
    for course in range(int(bottom / TILE_METRES), math.ceil(top / TILE_METRES)):
        low = course * TILE_METRES
        yield max(bottom, low), min(top, low + TILE_METRES), upper if course else lower


def _stain(layout: Layout, square: Square) -> Stain | None:
    roll = layout.chance(*square, "ground")
    if roll >= 0.07 or not layout.dressed or not layout.is_roomy(square) or square in layout.plan.on:
        return None
    heading = int(layout.chance(*square, "turn") * 8) * 45
    return Stain(layer("splat" if roll < 0.045 else "smear"), layout.theme(square).stain, 1.4, heading)


def _is_flush_panel(layout: Layout, square: Square, side: Side) -> bool:
    panel = layout.panels.get(square)
    return panel is not None and not panel.thing.mask and (side == panel.facing or not panel.framed)


def _is_choked(layout: Layout, square: Square) -> bool:
    return layout.dressed and square in layout.chokes


def _pick(choices: tuple[tuple[float, str], ...], roll: float, usual: str) -> str:
    return next((name for limit, name in choices if roll < limit), usual)


@cache
def _coat(name: str, theme: str = "") -> Coat:
    tile = f"{theme}_{name}" if theme else name
    return (
        Coat(tile, glow=0.75) if name == "wall_lit" else Coat(tile, gloss=1.6 if theme == "growth" else 0.55)
    )
