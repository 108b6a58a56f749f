"""The floor, walls and ceiling of a square, as surfaces."""

import math
from collections.abc import Iterator

from crawler.grid import OPPOSITE, SQUARE, STEPS, Side, Square, beside, centre
from crawler.scene.layout import Layout
from crawler.scene.mesh import TILE, Mesh, join
from crawler.scene.shapes import Paint, upright
from crawler.scene.surfaces.surface import Stain, Surface
from crawler.scene.themes import Variants
from crawler.scene.tiles import TILE_METRES, Coat, layer


def surfaces_of(layout: Layout, square: Square) -> Iterator[Surface]:
    top, theme, (x, y) = layout.ceiling(square), layout.lining(square), centre(square)
    for side in STEPS:
        ahead = beside(square, side)
        wall = _wall(layout, square, side, layout.ceiling(ahead), top)
        if _is_flush_panel(layout, ahead, OPPOSITE[side]):
            # While it is shut, this is in every way the wall that would be there without it.
            yield from (each._replace(panel=ahead) for each in _wall(layout, square, side, 0, top))
            yield from (each._replace(panel=ahead, while_open=True) for each in wall)
        else:
            yield from wall
    if theme.crawl and layout.plan.is_crawl(square):
        floor = ceiling = theme.crawl
    else:
        floor, ceiling = (
            _pick(theme.floor_variants, layout.chance(*square, "floor")) or theme.floor,
            theme.ceiling,
        )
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
    surfaces, pieces = list(_wall(layout, square, side, 0, top)), []
    for number, surface in enumerate(surfaces):
        coat, low, tall = surface.coat, surface.corner[2], surface.metres[1]
        paint = Paint(number, finish=(coat.gloss, coat.glow, 0))
        piece = upright((-1, -0.33, 0.33, 1), [low + tall * step / 3 for step in range(4)], paint)
        metres = layout.art.tile(coat.tile, coat.metres).metres
        from_corner = piece.vertices[:, [0, 2]] - (-1, low)
        piece.vertices[:, TILE.start : TILE.stop - 1] = surface.start_in(metres) + from_corner / metres
        pieces.append(piece)
    return join(pieces), tuple(surface.coat.tile for surface in surfaces)


def wall_variant(layout: Layout, square: Square, side: Side) -> Coat | None:
    """No two walls side by side have the same one."""
    if not layout.dressed or not layout.is_open_wall(square, side) or square in layout.doorways:
        return None
    (x, y), variants = square, layout.theme(square).wall_variants
    before = (x - 1, y) if side in ("north", "south") else (x, y - 1)
    own, other = (_pick(variants, layout.chance(*each, side)) for each in (square, before))
    return None if own == other else own


def _courses(
    layout: Layout, square: Square, side: Side, bottom: float, top: float
) -> Iterator[tuple[float, float, Coat]]:
    """A wall is cut where one tile ends and the next begins."""
    if bottom >= top:
        return
    theme = layout.lining(square)
    if theme.crawl and layout.plan.is_crawl(square):
        lower = upper = theme.crawl
    elif theme.doorway and layout.has_bulkhead(square):
        lower = upper = theme.doorway
    else:
        lower, upper = wall_variant(layout, square, side) or theme.wall, theme.upper
    for course in range(int(bottom / TILE_METRES), math.ceil(top / TILE_METRES)):
        low = course * TILE_METRES
        yield max(bottom, low), min(top, low + TILE_METRES), upper if course else lower


def _stain(layout: Layout, square: Square) -> Stain | None:
    roll, share = layout.chance(*square, "ground"), layout.theme(square).dressing.stains
    if roll >= share or not layout.dressed or not layout.is_roomy(square) or square in layout.plan.on:
        return None
    heading = int(layout.chance(*square, "turn") * 8) * 45
    return Stain(
        layer("splat" if roll < share * 0.643 else "smear"), layout.theme(square).stain, 1.4, heading
    )


def _is_flush_panel(layout: Layout, square: Square, side: Side) -> bool:
    panel = layout.panels.get(square)
    return panel is not None and not panel.thing.mask and (side == panel.facing or not panel.framed)


def _pick(variants: Variants, roll: float) -> Coat | None:
    return next((coat for limit, coat in variants if roll < limit), None)
