"""Stairs and the way out, in stone. Each is entered from the front, and the party arrives at its middle."""

from art.models.kit import old_palette as o
from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, lathe, oblong, prism
from art.models.kit.markings import decal
from art.models.kit.masonry import ARCH, archway, flame, frond
from art.models.kit.model import Model

STEPS, TREAD = 8, 0.21
_OPENING = [*ARCH, *((-x, z) for x, z in ARCH[-2::-1])]


def _newel(model: Model, y: float, height: float) -> None:
    box(model, (0.86, y, height / 2), (0.24, 0.24, height), o.SAND, 0.02)
    lathe(model, (0.86, y, height), [(0.05, 0), (0.12, 0.09), (0, 0.07)], o.BRONZE, 6)
    flame(model, (0.86, y, height + 0.06), 0.24, 5)


def stone_stairs_down(model: Model) -> None:
    """It paves its own square, since the game leaves out the floor over stairs that go below it."""
    model.floor, model.wear = False, 20
    box(model, (0, -0.92, -0.14), (2, 0.16, 0.32), o.SAND, cell=1)
    # The flight is shallow, so that its treads are seen from a few squares away.
    for step in range(STEPS):
        y, top = -0.84 + TREAD * (step + 0.5), -0.075 * (step + 1)
        box(model, (0, y, top - 0.1), (1.5, TREAD, 0.2), p.blend(o.SLATE, p.BLACK, 0.5), cell=2)
        box(model, (0, y + 0.06, top), (1.5, 0.09, 0.03), p.blend(o.MARBLE, p.BLACK, step * 0.05), cell=1)
    box(model, (0, 0.92, -0.1), (2, 0.16, 2.4), o.SLATE, cell=1.3)
    with model.at((0, 0.8, -0.85), scale=(0.86, 0.4, 0.9)):
        archway(model)
        decal(model, [(-0.85, 0), (0.85, 0), *_OPENING], 0.08, p.plain("glow", "000000"))
        for step in range(6):
            light = p.blend(p.plain("glow", "c88030"), p.BLACK, step / 6)
            decal(model, oblong(0, 0.45 + step * (0.19 - 0.012 * step), 1.5 - 0.2 * step, 0.06), 0.07, light)
    for _ in model.left_and_right():
        box(model, (0.875, 0, -0.43), (0.25, 1.68, 0.94), o.STONE, cell=1)
        with model.at((0.84, 0, 0), (0, 0, 90)):
            prism(model, [(-0.65, 0), (0.72, 0), (0.72, 0.1), (-0.65, 0.72)], 0.18, o.SAND, 0.02)
        _newel(model, -0.72, 0.85)


def stone_stairs_up(model: Model) -> None:
    """The flight goes on, smaller and paler, in the light of an arch at its head."""
    rise = 0.16
    for step in range(STEPS):
        y, top = -0.95 + TREAD * (step + 0.5), rise * (step + 1)
        box(model, (0, y, top - rise / 2), (1.5, TREAD, rise), p.blend(o.STONE, p.BLACK, 0.25), cell=1)
        box(model, (0, y - 0.01, top), (1.5, TREAD + 0.03, 0.04), o.SAND, cell=1)
    head = rise * STEPS
    box(model, (0, 0.86, head / 2), (1.96, 0.26, head), o.STONE, cell=1)
    for _ in model.left_and_right():
        with model.at((0.86, 0, 0), (0, 0, 90)):
            prism(model, [(-0.7, 0), (0.74, 0), (0.74, 1.55), (-0.7, 0.5)], 0.22, o.STONE, 0.02, cell=0.9)
        _newel(model, -0.8, 0.75)
        box(model, (0.8, 0.86, 1.62), (0.36, 0.26, 0.7), o.SAND, 0.02)
        prism(model, [(0.62, 1.97), (0.98, 1.97), (0.72, 2.36), (0.44, 2.22)], 0.24, o.STONE, 0.015, y=0.86)
        prism(model, [(0.44, 2.22), (0.72, 2.36), (0, 2.6), (0, 2.42)], 0.26, o.SAND, 0.015, y=0.86)
    doorway = [(-0.63, head), (0.63, head), (0.63, 2), (0.45, 2.25), (0, 2.45), (-0.45, 2.25), (-0.63, 2)]
    prism(model, doorway, 0.04, o.SLATE, y=0.96)
    decal(model, doorway, 0.94, p.plain("glow", "141c28"))
    for step in range(7):
        light = p.blend(p.plain("glow", "405068"), p.plain("glow", "b8dcf8"), step / 6)
        decal(
            model,
            oblong(0, head + 0.15 + step * (0.16 - 0.005 * step), 1.2 - 0.1 * step, 0.06),
            0.94,
            light,
            2,
        )
    model.wear = 20


def stone_exit(model: Model) -> None:
    """An arch that is full of daylight, hung with ivy."""
    with model.at((0, 0.74, 0)):
        archway(model)
        for _ in model.front_and_back():
            decal(model, [(-0.85, 0), (0.85, 0), *_OPENING], 0, o.DAYLIGHT)
            decal(model, oblong(0, 0.55, 1.7, 1.1), 0, p.plain("glow", "78c8c0"), 2)
            decal(
                model,
                [(-0.85, 0), (0.85, 0), (0.85, 0.6), (-0.3, 0.8), (-0.85, 1.15)],
                0,
                p.plain("glow", "68b060"),
                3,
            )
            decal(model, [(-0.5, 0), (0.5, 0), (0.1, 0.72), (0, 0.74)], 0, p.plain("glow", "e0d8a0"), 4)
        for x, length in ((-0.85, 1.2), (-0.66, 0.7), (-0.42, 0.45), (0.55, 0.5), (0.82, 0.9)):
            frond(model, (x, -0.25, 2.58), length, 0.16, o.MOSS)
    for y, depth, top in ((0.05, 1.8, 0.05), (0.5, 0.9, 0.1)):
        box(model, (0, y, top / 2), (1.68, depth, top), o.SAND, 0.015, cell=0.9)
