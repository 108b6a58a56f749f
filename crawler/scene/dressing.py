"""Pillars, pipes, trims and lamps. None of it collides, so it keeps to the walls or overhead."""

from dataclasses import field

from crawler.content.theme import Scatter
from crawler.grid import HEADINGS, OPPOSITE, STEPS, Side, Square, beside, centre
from crawler.records import dataclass
from crawler.scene import stone_trims, trims
from crawler.scene.architecture import wall_variant
from crawler.scene.layout import Layout
from crawler.scene.lights import Light
from crawler.scene.mesh import FLICKER, Batch, Mesh, Triple
from crawler.scene.shapes import halo, shaft
from crawler.scene.surfaces.surface import Surface
from crawler.scene.themes import Theme

_RIGHT: dict[Side, Side] = {"north": "east", "east": "south", "south": "west", "west": "north"}
_CLEAR_OF_A_BLOCK = 3.5  # Under a lower ceiling, what hangs from it would be in the way.
_ARCH_DEPTH, _LOW_ARCH_DEPTH = 1.1, 0.65
_CRAG_DEPTH = 0.65


@dataclass(frozen=True)
class Leak:
    square: Square
    at: Triple
    toward: tuple[float, float]


@dataclass
class Pieces:
    """All that never moves in one chunk."""

    solid: Batch = field(default_factory=Batch)
    sheer: Batch = field(default_factory=Batch)  # Glass, which is lit.
    halos: Batch = field(default_factory=Batch)
    leaks: list[Leak] = field(default_factory=list)
    surfaces: list[Surface] = field(default_factory=list)
    casting: dict[Square, Batch] = field(default_factory=dict)

    def start(self, square: Square) -> None:
        self.solid.owner = self.sheer.owner = self.halos.owner = square

    def stand(self, mesh: Mesh, at: tuple[float, float], heading: float = 0.0, z: float = 0.0) -> None:
        """Adds a solid piece that casts a shadow."""
        if mesh:
            self.solid.add(mesh, at, heading, z)
            self.casting.setdefault(self.solid.owner, Batch()).add(mesh, at, heading, z)


def dress_square(layout: Layout, square: Square, pieces: Pieces) -> None:
    barrier, theme = layout.plan.barred.get(square), layout.theme(square)
    if barrier and barrier.framed and barrier.looks.has_threshold and "thresholds" in theme.pieces:
        pieces.solid.add(trims.threshold(theme.trims), centre(square), barrier.heading)
    if layout.plan.is_crawl(square) and not barrier:
        _dress_crawl(layout, square, pieces)
    if not layout.is_roomy(square):
        return
    for side in STEPS:
        _dress_side(layout, square, side, pieces)
    dressing, top, middle = theme.dressing, layout.ceiling(square), centre(square)
    roll, turn = layout.chance(*square, "clutter"), int(layout.chance(*square, "turn") * 8)
    if _has_headroom(layout, square):
        overgrown, creepers = layout.creepers(square)
        if roll < overgrown * 0.4:
            pieces.stand(trims.strands(creepers.creeper, turn), middle, z=top)
        elif roll > 1 - dressing.cables:
            pieces.stand(trims.cables(0.45 + turn % 2 * 0.25), middle, turn // 2 * 90, top)
        elif mesh := _scattered(layout, square, dressing.ceilings, layout.chance(*square, "hanging")):
            pieces.stand(mesh, middle, turn // 2 * 90, top)
    if square in layout.plan.on:
        return
    if 0 <= layout.chance(*square, "ground") - dressing.stains < dressing.litter:
        pieces.solid.add(trims.litter(turn), middle)
    elif mesh := _scattered(layout, square, dressing.floors, layout.chance(*square, "lying")):
        pieces.solid.add(mesh, middle, turn * 45)


def _scattered(layout: Layout, square: Square, scatter: Scatter, roll: float) -> Mesh | None:
    if not scatter.models or (roll + 0.5) % 1 >= scatter.share:
        return None
    return layout.model(scatter.models[int(roll * 1e4) % len(scatter.models)], square).with_glass


def fit_lamp(layout: Layout, light: Light, pieces: Pieces) -> None:
    brightest, square = max(light.colour), light.square
    if light.fitting is None or not light.model:
        return
    red, green, blue = ((value / brightest) ** 0.5 if brightest else 0.0 for value in light.colour)
    model = layout.model(light.model, square)
    dull = 0.3 if brightest else 0.02
    lamp = model.with_glass.glowing(
        (dull + red * 0.8, dull + green * 0.8, dull + blue * 0.8), flickers=light.flickers
    )
    glare = halo(0.56, (red * 0.85, green * 0.85, blue * 0.85), 0.3)
    glare.vertices[:, FLICKER] = light.flickers
    if light.fitting == "ceiling":
        at, z = centre(square), light.at[2] + 0.25
        heading = 0 if layout.looks_solid(beside(square, "east")) else 90
        pieces.solid.add(lamp, at, heading, z)
        if (drop := round(layout.ceiling(square) - z, 2)) > 0:
            pieces.solid.add(trims.rods(drop), at, heading, z)
        beam = shaft(2.0, min(1.8, z), (red * 0.36, green * 0.36, blue * 0.36))
        beam.vertices[:, FLICKER] = light.flickers
        pieces.halos.add(glare, at, z=z - 0.16)
        pieces.halos.add(beam, at, z=z - 0.1)
    else:
        pieces.solid.add(lamp, centre(square, light.fitting, 1), HEADINGS[light.fitting], light.at[2])
        pieces.halos.add(glare, centre(square, light.fitting, 0.82), z=light.at[2])


def _dress_crawl(layout: Layout, square: Square, pieces: Pieces) -> None:
    theme = layout.theme(square)
    for side in STEPS:
        foot, ahead = centre(square, side, 1), beside(square, side)
        goes_on = side in ("south", "east") and layout.plan.is_crawl(ahead) and ahead not in layout.doorways
        if ahead not in layout.plan.cells and "crawl_pipes" in theme.pieces:
            pieces.stand(trims.conduit(), foot, HEADINGS[side])
        elif goes_on and "crawl_ribs" in theme.pieces:
            pieces.solid.add(trims.crawl_rib(theme.trims), foot, HEADINGS[side])


def _carries_pipes(layout: Layout, square: Square, side: Side, theme: Theme) -> bool:
    ahead = beside(square, side)
    walled = not layout.plan.is_floor(ahead) or ahead in layout.panels
    return walled and layout.is_roomy(square) and layout.theme(square) is theme


def _has_headroom(layout: Layout, square: Square) -> bool:
    """For what hangs lower than a cove does."""
    return square not in layout.kept_clear or layout.ceiling(square) >= _CLEAR_OF_A_BLOCK


def _has_room_for_a_crag(layout: Layout, square: Square, ahead: Square) -> bool:
    walled = layout.looks_solid(ahead) or layout.ceiling(square) - layout.ceiling(ahead) > _CRAG_DEPTH
    return walled and _has_headroom(layout, square)


def _arch(layout: Layout, square: Square, side: Side) -> Mesh:
    """Over the edge on that side. Two that cross differ in depth, as beams do."""
    left, right = (
        not all(layout.is_roomy(beside(each, way)) for each in (square, beside(square, side)))
        for way in (OPPOSITE[_RIGHT[side]], _RIGHT[side])
    )
    deep = _ARCH_DEPTH if layout.ceiling(square) >= _CLEAR_OF_A_BLOCK else _LOW_ARCH_DEPTH
    if not (_has_headroom(layout, square) and _has_headroom(layout, beside(square, side))):
        left = right = False
    return stone_trims.arch(
        layout.theme(square).trims, deep + 0.04 * (side == "east"), left=left, right=right
    )


def _shape(layout: Layout, square: Square, side: Side) -> int:
    return int(layout.chance(*square, f"crag {side}") * stone_trims.CRAG_SHAPES)


def _round_pillar(layout: Layout, square: Square, side: Side, top: float) -> Mesh | None:
    """What the theme has in place of a square pillar or post, if anything."""
    theme = layout.theme(square)
    if "crags" in theme.pieces:
        return stone_trims.dripstone(theme.trims, top, _shape(layout, square, side))
    return stone_trims.column(theme.trims, top) if "columns" in theme.pieces else None


def _dress_side(layout: Layout, square: Square, side: Side, pieces: Pieces) -> None:
    theme, top = layout.theme(square), layout.ceiling(square)
    paints, has, piping = theme.trims, theme.pieces, theme.dressing.pipes
    ahead, right = beside(square, side), beside(square, _RIGHT[side])
    diagonal, foot, heading = beside(right, side), centre(square, side, 1), HEADINGS[side]
    corner = (foot[0] + STEPS[_RIGHT[side]][0], foot[1] - STEPS[_RIGHT[side]][1])
    across = 0 if side in ("north", "south") else 1
    line = max(square[1 - across], ahead[1 - across])
    if layout.is_roomy(ahead):
        if side in ("south", "east") and line % 2 == 0 and layout.ceiling(ahead) == top:
            if "beams" in has:
                pieces.stand(trims.beam(paints, 0.22 + 0.06 * across), foot, heading, top)
            elif "arches" in has:
                pieces.solid.add(_arch(layout, square, side), foot, heading, top)
    elif "crags" in has and _has_room_for_a_crag(layout, square, ahead):
        pieces.solid.add(stone_trims.crag(paints, _shape(layout, square, side)), foot, heading, top)
    elif "coves" in has:
        pieces.solid.add(trims.cove(paints), foot, heading, top)
    if not _carries_pipes(layout, square, side, theme):
        return
    # What runs overhead goes on above a panel as it does above rock, so that it gives nothing away.
    clear = layout.kept_clear
    if (roll := layout.chance(line, 0, f"pipes {side}")) < piping and square not in clear:
        pieces.stand(trims.pipes(paints, int(roll * 300) % 3), foot, heading)
        for x, along in ((0.9, right), (-0.9, beside(square, OPPOSITE[_RIGHT[side]]))):
            if along in clear or (
                along in layout.plan.cells and not _carries_pipes(layout, along, side, theme)
            ):
                pieces.stand(trims.junction(paints, x), foot, heading)
    if ahead in layout.plan.cells:
        if ahead not in layout.panels and "crawl_mouths" in has:
            pieces.solid.add(trims.crawl_mouth(paints), foot, heading)
        return
    if layout.is_roomy(right) and layout.plan.is_floor(diagonal) and diagonal not in layout.panels:
        if layout.is_roomy(diagonal) and clear.isdisjoint((square, right, diagonal)) and "posts" in has:
            tallest = max(map(layout.ceiling, (square, right, diagonal)))
            post = _round_pillar(layout, square, side, tallest)
            pieces.stand(post or trims.post(paints, tallest, guarded="post_guards" in has), corner)
    elif (
        "pillars" in has
        and layout.is_roomy(right)
        and diagonal not in layout.plan.cells
        and clear.isdisjoint((square, right))
        and max(square[across], right[across]) % 2 == 0
        and layout.chance(*square, f"pillar {side}") < 0.85  # So that one missing by a panel says nothing.
    ):
        pieces.stand(_round_pillar(layout, square, side, top) or trims.pillar(paints, top), corner, heading)
    if not layout.is_bare_wall(square, side):
        return
    roll = layout.chance(*square, f"fitting {side}")
    plain, (overgrown, creepers) = not wall_variant(layout, square, side), layout.creepers(square)
    if roll < overgrown and (plain or theme.dressing.creepers > 0.5):
        beats = creepers.dressing.creepers_beat
        pieces.stand(trims.creeper(creepers.creeper, int(roll * 1e4) % 6, top, beats=beats), foot, heading)
    elif plain and (mesh := _scattered(layout, square, theme.dressing.walls, roll)):
        pieces.stand(mesh, foot, heading)
    elif plain and roll > 1 - piping * 0.2:
        pieces.stand(trims.riser(paints, top), foot, heading)
        if roll > 1 - piping * 0.07:
            at = (foot[0] * 0.2 + corner[0] * 0.8, foot[1] * 0.2 + corner[1] * 0.8)
            east, south = STEPS[side]
            pieces.leaks.append(
                Leak(square, (at[0] - east * 0.22, at[1] + south * 0.22, 1.9), (-east, south))
            )
