"""The pieces that dressing places. One for a wall has the wall at y = 0, and comes out toward -Y."""

import math
from functools import lru_cache

import numpy as np

from crawler.grid import CRAWL_HEIGHT
from crawler.scene.mesh import SWELL, Mesh, join
from crawler.scene.shapes import Paint, block, level, sweep, tube, upright
from crawler.scene.themes import TrimPaints
from crawler.scene.tiles import layer

PIPE_HEIGHT = 2.44
_RUBBER = Paint(layer("grime"), (0.13, 0.13, 0.14), finish=(0.1, 0, 0))
_kept = lru_cache(maxsize=256)


@_kept
def cove(paints: TrimPaints) -> Mesh:
    """Where wall meets ceiling, which is at z = 0."""
    profile = [(-1, 0, -0.38), (-1, -0.25, -0.12), (-1, -0.25, 0)]
    return sweep(profile, (2, 0, 0), 1, paints.plain)


@_kept
def pillar(paints: TrimPaints, top: float) -> Mesh:
    plan = [(0.2, 0), (0.15, -0.12), (-0.15, -0.12), (-0.2, 0)]
    shaft = sweep([(x, y, 0.3) for x, y in plan], (0, 0, top - 0.3), 2, paints.beam)
    foot = block((-0.22, -0.16, 0), (0.22, 0, 0.3), paints.plain)
    knee = [(0.0, -0.12, top - 0.7), (0.0, -0.55, top - 0.2)]
    brace = sweep([(x - 0.12, y, z) for x, y, z in knee], (0.24, 0, 0), 1, paints.plain)
    cheeks = [
        sweep([(x, *knee[0][1:]), (x, *knee[1][1:])][::way], (0, 0.45, 0.3), 1, paints.plain)
        for x, way in ((0.12, 1), (-0.12, -1))
    ]
    return join([shaft, foot, brace, *cheeks])


@_kept
def post(paints: TrimPaints, top: float, *, guarded: bool) -> Mesh:
    """Wraps a corner that juts into a room."""
    wide, narrow = 0.17, 0.1
    plan = [(-wide, -narrow), (-wide, narrow), (-narrow, wide), (narrow, wide), (wide, narrow)]
    plan += [(wide, -narrow), (narrow, -wide), (-narrow, -wide), (-wide, -narrow)]
    guard = sweep([(x, y, 0) for x, y in plan], (0, 0, 1), 1, paints.marking if guarded else paints.plain)
    shaft = sweep([(x, y, 1) for x, y in plan], (0, 0, top - 1), 1, paints.plain)
    return join([guard, shaft, block((-0.27, -0.27, top - 0.4), (0.27, 0.27, top), paints.plain)])


@_kept
def beam(paints: TrimPaints, deep: float) -> Mesh:
    """Beams that cross must differ in depth, or their undersides would flicker through each other."""
    profile = [(-1, 0.13, 0), (-1, 0.13, -deep), (-1, -0.13, -deep), (-1, -0.13, 0)]
    return sweep(profile, (2, 0, 0), 1, paints.beam)


@_kept
def pipes(paints: TrimPaints, kind: int) -> Mesh:
    runs = (((0.085, 0.0),), ((0.06, 0.07), (0.04, -0.08)), ((0.04, 0.1), (0.04, 0.0), (0.04, -0.1)))[kind]
    pieces = []
    for number, (radius, rise) in enumerate(runs):
        path = [(x, -0.12, PIPE_HEIGHT + rise) for x in (-1, 0, 1)]
        pieces.append(tube(path, radius, paints.pipes[(number + kind) % 2], 5))
    return join(pieces)


@_kept
def junction(paints: TrimPaints, x: float) -> Mesh:
    """Where a run of pipes ends."""
    return block((x - 0.11, -0.23, PIPE_HEIGHT - 0.18), (x + 0.11, 0, PIPE_HEIGHT + 0.18), paints.plain)


@_kept
def riser(paints: TrimPaints, top: float) -> Mesh:
    """Two pipes from floor to ceiling, with a joint at 1.9 m that may leak."""
    heights = (0, 0.9, 1.8, 1.81, 1.98, 1.99, top)
    wide = tube(
        [(0.8, -0.12, z) for z in heights],
        [0.08, 0.08, 0.08, 0.11, 0.11, 0.08, 0.08],
        paints.pipes[0],
    )
    thin = tube([(0.62, -0.07, z) for z in (0, 1, 2, top)], 0.035, paints.pipes[1], 4)
    return join([wide, thin])


@_kept
def cables(sag: float) -> Mesh:
    """Slung under the ceiling, from one side of a square to the other."""
    xs = np.linspace(-1, 1, 7)
    paths = [
        [(x, y + x * 0.12, (x * x - 1) * drop) for x in xs] for y, drop in ((0.55, sag), (0.68, sag * 0.6))
    ]
    return join([tube(path, 0.018, _RUBBER, 3) for path in paths])


@_kept
def crawl_mouth(paints: TrimPaints) -> Mesh:
    top = CRAWL_HEIGHT
    jambs = [upright((x, x + 0.1), (0, top), paints.marking, -0.012) for x in (-1, 0.9)]
    return join([*jambs, upright((-1, 0, 1), (top, top + 0.14), paints.marking, -0.012)])


@_kept
def conduit() -> Mesh:
    """Along the wall of a crawl."""
    runs = ((0.045, 0.92, (0.94, 0.41, 0.25)), (0.025, 0.2, (1.06, 0.83, 0.28)))
    return join(
        [
            tube(
                [(x, -0.06, z) for x in (-1, 0, 1)],
                radius,
                Paint(layer("grime"), coat, finish=(0.08, 0, 0)),
                5,
            )
            for radius, z, coat in runs
        ]
    )


@_kept
def crawl_rib(paints: TrimPaints) -> Mesh:
    """Where two lengths of a crawl are bolted together."""
    top = CRAWL_HEIGHT
    jambs = [block((x, -0.07, 0), (x + 0.12, 0.07, top - 0.06), paints.marking) for x in (-1, 0.88)]
    head = sweep(
        [(-1, 0.07, top), (-1, 0.07, top - 0.06), (-1, -0.07, top - 0.06), (-1, -0.07, top)],
        (2, 0, 0),
        2,
        paints.beam,
    )
    return join([*jambs, head, level((-1, 0, 1), (-0.07, 0.07), 0.008, paints.beam)])


@_kept
def threshold(paints: TrimPaints) -> Mesh:
    return join([level((-1, 0, 1), (y, y + 0.22), 0.006, paints.marking) for y in (-0.95, 0.73)])


@_kept
def litter(seed: int) -> Mesh:
    dice, paper = np.random.default_rng(seed), Paint(layer("grime"), (0.72, 0.7, 0.62))
    sheets = [
        level((-0.1, 0.1), (-0.14, 0.14), 0.01 + number * 0.002, paper).turned(dice.uniform(0, 180))
        for number in range(4)
    ]
    return join([sheet.moved((dice.uniform(-0.7, 0.7), dice.uniform(-0.7, 0.7), 0)) for sheet in sheets])


@_kept
def creeper(paint: Paint, seed: int, top: float, *, beats: bool) -> Mesh:
    """Roots that climb a wall from a swelling at its foot."""
    dice, pieces = np.random.default_rng(seed), []
    for _ in range(3):
        climb = np.linspace(0, 1, 9)
        sway = np.sin(climb * dice.uniform(4, 8) + dice.uniform(0, math.tau)) * 0.16
        x = dice.uniform(-0.5, 0.5) + sway + climb * dice.uniform(-0.3, 0.3)
        thickness = dice.uniform(0.07, 0.12) * (1 + 3.5 * (climb - 0.55) ** 2 + dice.normal(0, 0.12, 9))
        up = climb * (top + 0.2) - 0.1
        out = np.interp(
            up, (PIPE_HEIGHT - 0.9, PIPE_HEIGHT - 0.2, top), (-0.02, -0.25, -0.36)
        )  # Over the pipes.
        pieces.append(tube(np.column_stack([x, out, up]), thickness, paint, 5))
    along = np.linspace(-0.95, 0.95, 7)
    swelling = np.cos(along * 1.6) * dice.uniform(0.14, 0.26, 7)
    pieces.append(tube(np.column_stack([along, along * 0, swelling * 0.3]), swelling, paint))
    mesh = join(pieces)
    mesh.vertices[:, SWELL] = 0.014 * beats
    return mesh


@_kept
def strands(paint: Paint, seed: int) -> Mesh:
    """Hang from the ceiling, which is at z = 0."""
    dice, pieces = np.random.default_rng(seed), []
    for x, y, length in dice.uniform((-0.7, -0.7, 0.35), (0.7, 0.7, 0.85), (4, 3)):
        path = [(x + dice.normal(0, 0.03), y, -length * share) for share in (0, 0.15, 0.55, 0.85, 1)]
        pieces.append(tube(path, [0.2, 0.07, 0.025, 0.05, 0.002], paint, 5))
    return join(pieces)


@_kept
def rods(length: float) -> Mesh:
    return join([tube([(x, 0, 0), (x, 0, length)], 0.012, _RUBBER, 3) for x in (-0.45, 0.45)])
