"""What spans a passage of stone: doors, bars, glass, roots and covers."""

from itertools import pairwise

from art.models.kit import old_palette as o
from art.models.kit import palette as p
from art.models.kit.machined_shapes import box, circle, lathe, oblong, plate, prism, ring, rivets, rod
from art.models.kit.markings import decal, stroke
from art.models.kit.masonry import ARCH, STONES, archway, frond, rune, sheet
from art.models.kit.model import Model
from art.models.kit.motion import Clip, Pose, wave
from art.models.kit.organic_shapes import lump, pipe, tube

HINGE = 0.85
PLANK_TOPS = ((0, 2.47), (0.24, 2.41), (0.48, 2.34), (0.77, 2.14), (0.86, 1.85))
KNOTS = {"low": (-0.1, 0, 0.8), "east": (0.55, 0, 1.45), "west": (-0.55, 0, 1.6), "high": (0.1, 0, 2.15)}


def _leaf_name(sign: int) -> str:
    return "leaf_right" if sign > 0 else "leaf_left"


def _planks(model: Model, finishes: tuple[p.Finish, p.Finish]) -> None:
    for index, (inner, outer) in enumerate(pairwise(PLANK_TOPS)):
        outline = [(inner[0], 0), (outer[0], 0), outer, inner]
        prism(model, outline, 0.09 - 0.016 * (index % 2), finishes[index % 2], cell=0.9)
        for _ in model.front_and_back():
            decal(model, oblong(inner[0] + 0.006, inner[1] / 2, 0.012, inner[1]), -0.045, o.INK)


def _padlock(model: Model) -> None:
    with model.part("when_locked"):
        for _ in model.front_and_back():
            for _ in model.left_and_right():
                with model.at((0.04, 0, 1.3), (0, -22, 0)):
                    for x in (0.17, 0.45, 0.73):
                        decal(model, oblong(x, 0, 0.21, 0.13, 0.04), -0.08, o.BLADE)
                        decal(model, oblong(x, 0, 0.13, 0.05), -0.08, o.INK, 2)
                        decal(model, oblong(x - 0.14, 0, 0.16, 0.035), -0.08, p.STEEL, 3)
            stroke(model, [(-0.09, 1.2), (-0.07, 1.32), (0.07, 1.32), (0.09, 1.2)], -0.1, 0.04, o.BLADE)
            plate(model, oblong(0, 1.08, 0.3, 0.28, 0.06), -0.1, o.GOLD, 0.05)
            decal(model, [(-0.035, 1), (0.035, 1), (0.015, 1.15), (-0.015, 1.15)], -0.15, p.BLACK)


def _beam(model: Model) -> None:
    with model.part("when_barred"):
        for _ in model.front_and_back():
            box(model, (0, -0.12, 1.38), (1.72, 0.1, 0.2), o.OLD_OAK, cell=2)
            for x in (-0.6, 0.6):
                box(model, (x, -0.11, 1.37), (0.11, 0.15, 0.32), o.BRONZE, cell=2)


def stone_door(model: Model) -> None:
    archway(model)
    _padlock(model)
    _beam(model)
    for sign in model.left_and_right():
        with model.part(_leaf_name(sign), (HINGE * sign, 0, 0)):
            _planks(model, (o.OAK, p.blend(o.OAK, o.OLD_OAK)))
            for _ in model.front_and_back():
                for z in (0.45, 1.7):
                    plate(model, oblong(0.55, z, 0.6, 0.1), -0.045, o.WROUGHT, 0.012)
                    spear = [(0.08, z), (0.22, z - 0.1), (0.32, z), (0.22, z + 0.1)]
                    plate(model, spear, -0.045, o.WROUGHT, 0.016)
                    rivets(model, [(0.45, z), (0.7, z)], -0.057, p.STEEL)
                rivets(model, [(0.15, 1.2)], -0.045, o.WROUGHT, 0.06)
                ring(model, (0.15, -0.065, 1.11), 0.075, 0.014, o.BRONZE, 6)


def stone_iron_door(model: Model) -> None:
    archway(model)
    _padlock(model)
    _beam(model)
    for sign in model.left_and_right():
        with model.part(_leaf_name(sign), (HINGE * sign, 0, 0)):
            prism(model, [(0, 0), *PLANK_TOPS, (0.86, 0)], 0.08, o.WROUGHT, cell=0.9)
            for _ in model.front_and_back():
                for z in (0.42, 1.75):
                    plate(model, oblong(0.43, z, 0.62, 0.58), -0.04, p.IRON, 0.025)
                    rivets(model, [(0.43, z)], -0.065, o.BRONZE, 0.08)
                rivets(model, [(x, z) for x in (0.25, 0.5, 0.75) for z in (0.82, 1.36)], -0.04, p.STEEL, 0.03)
                decal(model, oblong(0.025, 1.22, 0.04, 2.44), -0.04, o.BRONZE)
                boss = [(0, 0.85), (0.17, 0.92), (0.24, 1.09), (0.17, 1.26), (0, 1.33)]
                plate(model, boss, -0.04, o.BRONZE, 0.015)
                keyhole = [(0, 0.98), (0.05, 0.98), (0.025, 1.1), (0.055, 1.15), (0.03, 1.2), (0, 1.21)]
                decal(model, keyhole, -0.055, p.BLACK)


def stone_portcullis(model: Model) -> None:
    archway(model)
    _padlock(model)
    with model.part("gate"):
        for index in range(7):
            x = (index - 3) * 0.24
            lathe(
                model, (x, 0, 0), [(0, 0), (0.06, 0.18), (0.04, 0.2), (0.04, 1.3), (0.04, 2.5)], o.WROUGHT, 4
            )
        for z in (0.4, 0.88, 1.36, 1.9):
            box(model, (0, 0, z), (1.76, 0.08, 0.08), p.IRON, cell=1)
            for _ in model.front_and_back():
                rivets(model, [(x * 0.24, z) for x in (-3, -1, 1, 3)], -0.04, o.BRONZE, 0.03)


def _sluice(model: Model, colour: str, emblem: int) -> None:
    """A gate for a puzzle of colours. Its jambs are marked too, since it is out of sight when open."""
    board, bright = p.paint(colour, "40342c", colour), p.plain("glow", colour)
    archway(model)
    for _ in model.front_and_back():
        for x in (-0.925, 0.925):
            plate(model, oblong(x, 1.45, 0.14, 0.7), -0.24, bright, 0.03)
            rune(model, emblem, (x, -0.27, 1.45), 0.11, o.INK)
    with model.part("gate"):
        for x in (-0.72, -0.36, 0, 0.36, 0.72):
            lathe(model, (x, 0, 0), [(0, 0), (0.06, 0.18), (0.04, 0.2), (0.04, 2.5)], o.WROUGHT, 4)
        for z in (0.35, 0.75, 2.05):
            box(model, (0, 0, z), (1.76, 0.1, 0.18), board, cell=1)
        prism(model, circle(0, 1.4, 0.58, 12), 0.12, o.BRONZE)
        for _ in model.front_and_back():
            decal(model, circle(0, 1.4, 0.5, 12), -0.06, bright)
            rune(model, emblem, (0, -0.06, 1.4), 0.55, o.INK, 2)


def stone_sluice_red(model: Model) -> None:
    _sluice(model, "b03830", 0)


def stone_sluice_gold(model: Model) -> None:
    _sluice(model, "c89c30", 1)


def stone_sluice_blue(model: Model) -> None:
    _sluice(model, "3868c0", 2)


def stone_broken_door(model: Model) -> None:
    archway(model)
    for sign in model.left_and_right():
        with model.part(_leaf_name(sign)):
            for x, height, finish in (
                (0.6, 1.15 + 0.35 * sign, o.OAK),
                (0.75, 2.1, o.OLD_OAK),
                (0.9, 2.3, o.OAK),
            ):
                splinters = [(0.14, height), (0.09, height - 0.2), (0.06, height - 0.08), (0, height - 0.35)]
                prism(model, [(x + a, z) for a, z in ((0, 0), (0.14, 0), *splinters)], 0.08, finish)
            for z, droop in ((0.4, 0), (1.7, -14)):
                box(model, (0.82, 0, z), (0.42, 0.11, 0.09), o.WROUGHT, turn=(0, droop, 0))
    for place, heading in (((0.25, -0.5, 0.02), 25), ((-0.3, 0.45, 0.02), -40), ((-0.1, -0.35, 0.05), 110)):
        box(model, place, (0.8, 0.15, 0.04), o.OAK, turn=(0, 2, heading), taper=(0.9, 1))


def stone_grate(model: Model) -> None:
    archway(model)
    box(model, (0, 0, 0.07), (1.7, 0.3, 0.14), o.STONE, 0.02)
    for index in range(8):
        rod(model, ((index - 3.5) * 0.21, 0, 0.1), ((index - 3.5) * 0.21, 0, 2.5), 0.024, o.WROUGHT)
    for z in (0.85, 1.1, 1.95):
        box(model, (0, 0, z), (1.72, 0.06, 0.045), o.WROUGHT, cell=1)
    for x in (-0.63, -0.21, 0.21, 0.63):
        ring(model, (x, 0, 0.975), 0.09, 0.016, o.BRONZE, 6)


def stone_window(model: Model) -> None:
    archway(model)
    for index, (x, z, width) in enumerate(
        ((-0.3, 0.18, 1.1), (0.55, 0.18, 0.6), (-0.55, 0.54, 0.6), (0.3, 0.54, 1.1))
    ):
        box(model, (x, 0, z), (width, 0.3, 0.36), STONES[index % 3], 0.015, cell=2)
    box(model, (0, 0, 0.76), (1.7, 0.44, 0.08), o.SAND, 0.02, cell=1)
    for _ in model.left_and_right():
        rod(model, (0.42, 0, 0.8), (0.42, 0, 1.85), 0.04, o.SAND)
        pipe(model, [(0.42, 0, 1.85), (0.3, 0, 2.15), (0, 0, 2.42)], 0.04, o.SAND, 4)
        pipe(model, [(0.42, 0, 1.85), (0.52, 0, 2.08), (0.68, 0, 2.22)], 0.04, o.SAND, 4)
        for index, colour in enumerate(("2c5898", "b88428", "902c38")):
            z = 1 + 0.34 * index
            pane = [(0.65, z - 0.17), (0.78, z), (0.65, z + 0.17), (0.52, z)]
            for _ in model.front_and_back():
                decal(model, pane, 0, p.plain("glow", colour))
                stroke(model, [*pane, pane[0]], 0, 0.02, o.INK, 2)
    outline = [(0.85, 0.8), *ARCH, *((-x, z) for x, z in ARCH[-2::-1]), (-0.85, 0.8)]
    sheet(model, [(x, 0, z) for x, z in outline], p.GLASS)


def _sway(time: float) -> Pose:
    return {
        name: (0, 0, 0, 0.03 * wave(time, 0.2 * index), 0.05 * wave(time, 0.3 * index), 0)
        for index, name in enumerate(KNOTS)
    }


def stone_choke(model: Model) -> None:
    """Roots run from wall to wall through the knots, and leave a gap at eye height."""
    model.span, model.wear = 0.5, 0
    model.bone("root", (0, 0, 0), None)
    for name, place in KNOTS.items():
        model.bone(name, place)
    roots = (
        ((-1, -0.1), "low", "east", (1.05, 2.1)), ((-1.1, 0.8), "west", "high", (1, 2.7)),
        ((0.7, -0.1), "low", "west", (-0.85, 2.7)), ((1.0, 0.1), "east", "high", (-0.5, 2.7)),
    )  # fmt: skip
    for index, (start, first, second, end) in enumerate(roots):
        y = 0.09 * (-1) ** index
        knots = [(KNOTS[name][0], way * y, KNOTS[name][2], 0.16) for name, way in ((first, 1), (second, -1))]
        path = [(start[0], 0, start[1], 0.32), *knots, (end[0], 0, end[1], 0.28)]
        tube(model, path, [o.MOSS, o.ROOT, o.ROOT, o.ROOT], f"root {first} {second} root", 8, 0.25, 0.2)
    runners = (
        (-1, 0.5, "low"), (-0.15, -0.05, "low"), (1, 0.6, "low"), (1, 1.2, "east"), (0.35, -0.05, "east"),
        (-1, 2, "west"), (-0.65, -0.05, "west"), (0.75, 2.65, "east"), (0.3, 2.65, "high"),
        (-1, 2.35, "high"),
    )  # fmt: skip
    for x, z, name in runners:
        end_x, _, end_z = KNOTS[name]
        path = [
            (x, 0.1, z, 0.12),
            ((x + end_x) / 2 + 0.06, -0.1, (z + end_z) / 2, 0.06),
            (end_x, 0, end_z, 0.07),
        ]
        tube(model, path, [o.ROOT, o.MOSS, o.ROOT], f"root root+{name} {name}", 4, 0.2)
    for side in model.front_and_back():
        for name, (x, _, z) in KNOTS.items():
            with model.on(name):
                for away in (-0.17, 0.03, 0.2):
                    length = 0.3 if name == "high" else 0.7 + away
                    frond(model, (x + away, -0.26 + away * 0.1, z + 0.05), length, 0.17, o.WEED, away * 90)
                lump(model, (x + 0.08 * side, -0.25, z + 0.1), (0.09, 0.08, 0.045), o.FUNGUS, 5)
    model.clips["idle"] = Clip(2.4, _sway, grounded=False)


def _cover(model: Model, height: float) -> None:
    model.wear = 10
    for _ in model.left_and_right():
        box(model, (0.95, 0, height / 2), (0.1, 0.18, height), o.STONE, 0.015, cell=1.4)
    box(model, (0, 0, height - 0.04), (1.8, 0.18, 0.08), o.SAND, cell=1)
    top = height - 0.08
    with model.part("leaf"):
        for index in range(9):
            x = (index - 4) * 0.21
            # One bar is bent: the tell that this grate comes off.
            bend = 0.11 if index == 5 else 0
            pipe(model, [(x, 0, 0.05), (x + bend, 0, top / 2), (x, 0, top - 0.05)], 0.026, p.RUST, 4)
        for z in (0.05, top - 0.05, *((0.9, 1.8) if height > 2 else ())):
            box(model, (0, 0, z), (1.8, 0.08, 0.1), o.WROUGHT, cell=1)
            for _ in model.front_and_back():
                rivets(model, [(x, z) for x in (-0.84, -0.42, 0.42, 0.84)], -0.04, o.BRONZE, 0.03)


def stone_cover_grate(model: Model) -> None:
    _cover(model, 1.1)


def stone_cover_grate_tall(model: Model) -> None:
    _cover(model, 2.6)


def stone_cover_panel(model: Model) -> None:
    """The mortar has fallen out all round it, and a crack runs in from one corner."""
    model.wear = 0
    with model.part("leaf"):
        for _ in model.front_and_back():
            edge = [(-0.975, 0.02), (-0.96, 0.4), (-0.98, 0.75), (-0.965, 1.08), (-0.3, 1.07), (0.3, 1.085)]
            edge += [(0.97, 1.075), (0.98, 0.7), (0.96, 0.35), (0.975, 0.02), (-0.975, 0.02)]
            stroke(model, edge, -0.012, 0.014, p.BLACK)
            stroke(model, [(0.96, 1.06), (0.8, 0.95), (0.76, 0.82), (0.62, 0.74)], -0.012, 0.008, p.BLACK)
