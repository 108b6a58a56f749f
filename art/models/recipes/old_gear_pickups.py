"""The fantasy kit's arms, clothes and keepsakes, as they lie to be picked up."""

from art.models.kit import old_palette as o
from art.models.kit import palette as p
from art.models.kit.machined_shapes import FACING, box, circle, lathe, oblong, prism, ring, rod
from art.models.kit.markings import decal, stroke
from art.models.kit.masonry import crystal, lancet
from art.models.kit.model import Model
from art.models.kit.organic_shapes import lump, pipe, tube


def _small(model: Model) -> None:
    model.grain, model.wear, model.floor = 0.1, 0, False


def _mirrored(half: list[tuple[float, float]]) -> list[tuple[float, float]]:
    return [*half, *((-x, z) for x, z in half[::-1] if x)]


def item_handbell(model: Model) -> None:
    _small(model)
    skirt = [(0, 0.1), (0.1, 0.015), (0.118, 0.015), (0.11, 0.035), (0.08, 0.07), (0.066, 0.14)]
    handle = [(0.045, 0.175), (0.014, 0.19), (0.024, 0.28), (0.016, 0.32), (0, 0.325)]
    coats = [o.INK, o.GOLD, o.GOLD, o.BRONZE, o.GOLD, o.GOLD, o.BRONZE, o.OAK, o.OAK, o.GOLD]
    lathe(model, (0, 0, 0), [*skirt, *handle], coats, 12)
    lump(model, (0.02, 0, 0.022), 0.022, o.WROUGHT, 5, 0)


def item_egg(model: Model) -> None:
    _small(model)
    shell = [(0, 0), (0.06, 0.015), (0.105, 0.06), (0.12, 0.12), (0.11, 0.19), (0.08, 0.26), (0.04, 0.305)]
    shades = ("a04878", "c86090", "e888b0", "f8a8c8", "ffc8d8", "ffe0e4", "fff0ec")
    lathe(model, (0, 0, 0), [*shell, (0, 0.32)], [p.plain("glow", each) for each in shades], 12)
    for index in model.around(7):
        radius, z = shell[2 + index % 3]
        lump(model, (0, -radius + 0.006, z), (0.016, 0.008, 0.02), o.SEA_LIGHT, 4, 0)


def item_book(model: Model) -> None:
    _small(model)
    box(model, (0, 0, 0.15), (0.21, 0.055, 0.28), o.VELLUM)
    box(model, (-0.11, 0, 0.15), (0.02, 0.08, 0.3), o.CRIMSON, 0.006)
    box(model, (0.105, 0, 0.15), (0.04, 0.086, 0.035), o.GOLD)
    for _ in model.front_and_back():
        box(model, (0, -0.034, 0.15), (0.228, 0.012, 0.3), o.CRIMSON)
        border = oblong(0, 0.15, 0.17, 0.25)
        stroke(model, [*border, border[0]], -0.04, 0.01, o.GOLD)
        decal(model, [(0, 0.09), (0.045, 0.15), (0, 0.21), (-0.045, 0.15)], -0.04, o.GOLD)


def item_lantern(model: Model) -> None:
    _small(model)
    case = [(0, 0), (0.08, 0), (0.07, 0.03), (0.062, 0.03), (0.075, 0.18), (0.092, 0.18), (0.02, 0.25)]
    coats = [*[o.BRONZE] * 3, o.FIRE, *[o.BRONZE] * 3]
    lathe(model, (0, 0, 0), [*case, (0, 0.25)], coats, 6)
    for _ in model.around(6):
        rod(model, (0.064, 0, 0.03), (0.078, 0, 0.18), 0.007, o.WROUGHT, 4)
    ring(model, (0, 0, 0.275), 0.03, 0.007, o.BRONZE, 8)


def item_bread(model: Model) -> None:
    _small(model)
    lump(model, (0, 0, 0.07), (0.15, 0.08, 0.07), o.CLAY, 9, 0.03, crown=o.GOLD)
    for x in (-0.06, 0, 0.06):
        z = 0.138 - abs(x) * 0.12
        pipe(model, [(x - 0.02, -0.05, z - 0.02), (x, 0, z), (x + 0.02, 0.05, z - 0.02)], 0.008, o.WAX, 4)


def item_mace(model: Model) -> None:
    _small(model)
    with model.at((-0.1, 0, 0.005), (0, 38, 0)):
        rod(model, (0, 0, 0), (0, 0, 0.3), 0.012, o.OAK, ends=True)
        rod(model, (0, 0, 0.01), (0, 0, 0.09), 0.016, o.LEATHER)
        for _ in model.around(6):
            prism(model, [(0.004, 0.24), (0.055, 0.29), (0.06, 0.33), (0.004, 0.365)], 0.012, o.BLADE)


def item_staff(model: Model) -> None:
    _small(model)
    with model.at((-0.11, 0, 0.004), (0, 38, 0)):
        shaft = [(0, 0, 0, 0.008), (0.006, 0, 0.15, 0.011), (0, 0, 0.3, 0.014)]
        tube(model, shaft, o.OAK, sides=5)
        for _ in model.around(3):
            pipe(model, [(0, 0, 0.29), (0.035, 0, 0.33), (0.02, 0, 0.38)], 0.006, o.GOLD, 4)
        crystal(model, (0, 0, 0.3), 0.1, o.SEA_LIGHT)


def item_crossbow(model: Model) -> None:
    _small(model)
    box(model, (0, 0, 0.15), (0.03, 0.035, 0.3), o.OAK, 0.005)
    for _ in model.left_and_right():
        pipe(model, [(0, 0, 0.265), (0.08, 0, 0.25), (0.15, 0, 0.2)], 0.01, o.BLADE, 4)
        rod(model, (0.15, 0, 0.2), (0, 0, 0.13), 0.004, o.SACKING, 3)
    for z in (0.12, 0.26):
        box(model, (0, 0, z), (0.04, 0.045, 0.025), o.BRONZE)


def item_shield(model: Model) -> None:
    _small(model)
    outline = _mirrored([(0, 0), (0.085, 0.08), (0.12, 0.19), (0.12, 0.29), (0, 0.31)])
    prism(model, outline, 0.03, o.BLADE, 0.006)
    for _ in model.front_and_back():
        decal(model, [(x * 0.84, 0.028 + z * 0.84) for x, z in outline], -0.015, o.WOAD)
        for arm in (oblong(0, 0.17, 0.026, 0.2), oblong(0, 0.2, 0.17, 0.026)):
            decal(model, arm, -0.015, o.GOLD, 2)
        lathe(model, (0, -0.015, 0.2), [(0.03, 0), (0.02, 0.018), (0, 0.024)], o.GOLD, 7, FACING)


def item_robe(model: Model) -> None:
    _small(model)
    half = [(0.1, 0), (0.055, 0.19), (0.11, 0.11), (0.15, 0.15), (0.07, 0.28), (0.03, 0.3), (0, 0.26)]
    prism(model, _mirrored(half), 0.05, o.WOAD, 0.008)
    box(model, (0, 0, 0.16), (0.125, 0.058, 0.014), o.SACKING)
    for _ in model.front_and_back():
        for band in (oblong(0, 0.13, 0.016, 0.24), oblong(0, 0.02, 0.17, 0.014)):
            decal(model, band, -0.025, o.GOLD)


def item_hood(model: Model) -> None:
    _small(model)
    lathe(model, (0, 0, 0), [(0, 0), (0.145, 0), (0.07, 0.09), (0, 0.09)], o.MOSS, 8)
    prism(model, lancet(0, 0.06, 0.19, 0.24), 0.14, o.MOSS, 0.025)
    decal(model, lancet(0, 0.1, 0.11, 0.15), -0.07, o.INK)
    decal(model, circle(0, 0.075, 0.014, 6), -0.09, o.GOLD)


def item_crown(model: Model) -> None:
    _small(model)
    lathe(model, (0, 0, 0), [(0.125, 0.07), (0.12, 0), (0.135, 0), (0.14, 0.07), (0.125, 0.07)], o.GOLD, 12)
    for index in model.around(6):
        prism(model, [(-0.05, 0.06), (0.05, 0.06), (0, 0.18)], 0.012, o.GOLD, y=-0.128)
        lump(model, (0, -0.136, 0.04), 0.016, o.RUBY if index % 2 else o.SEA_LIGHT, 4, 0)


def item_lute(model: Model) -> None:
    _small(model)
    with model.at((-0.07, 0, 0.005), (0, 25, 0)):
        body = _mirrored([(0, 0), (0.055, 0.02), (0.075, 0.07), (0.055, 0.14), (0.014, 0.19)])
        prism(model, body, 0.05, o.OAK, 0.01)
        box(model, (0, 0, 0.24), (0.024, 0.022, 0.13), o.OLD_OAK)
        box(model, (0, 0, 0.32), (0.04, 0.026, 0.04), o.GOLD, 0.005)
        for _ in model.front_and_back():
            decal(model, circle(0, 0.11, 0.022), -0.025, o.INK)
            for x in (-0.007, 0.007):
                stroke(model, [(x, 0.04), (x, 0.3)], -0.025, 0.003, o.WAX, 2)
