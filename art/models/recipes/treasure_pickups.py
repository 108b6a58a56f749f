"""The fantasy kit's pickups."""

from mathutils import Vector

from art.models.kit import old_palette as o
from art.models.kit import palette as p
from art.models.kit.machined_shapes import FACING, box, lathe, oblong, prism, ring, rod
from art.models.kit.markings import decal, stroke
from art.models.kit.masonry import lancet, rune, scroll
from art.models.kit.model import Corner, Model
from art.models.kit.organic_shapes import lump, tube


def _small(model: Model) -> None:
    model.grain, model.wear, model.floor = 0.1, 0, False


def item_potion(model: Model) -> None:
    _small(model)
    flask = [
        (0, 0),
        (0.06, 0),
        (0.1, 0.06),
        (0.098, 0.125),
        (0.032, 0.19),
        (0.03, 0.24),
        (0.045, 0.255),
        (0.026, 0.26),
    ]
    coats = [*[o.RUBY] * 3, p.LINEN, p.LINEN, o.GOLD, o.GOLD, o.OAK, o.OAK]
    lathe(model, (0, 0, 0), [*flask, (0.032, 0.3), (0, 0.3)], coats, 10)


def item_coins(model: Model) -> None:
    _small(model)
    purse = ((0, 0), (0.005, 0.06), (0.06, 0.095), (0.13, 0.075), (0.17, 0.028), (0.22, 0.06), (0.2, 0))
    tube(
        model,
        [(-0.055, 0.03, *each) for each in purse],
        [*[o.LEATHER] * 4, o.CRIMSON, o.LEATHER, o.INK],
        sides=8,
    )
    for x, y, count in ((0.07, -0.02, 5), (0.115, -0.08, 2), (0, -0.085, 3)):
        for index in range(count):
            place = (x + 0.005 * (index % 2), y, index * 0.016)
            lathe(model, place, [(0, 0), (0.038, 0), (0.038, 0.013), (0, 0.013)], o.GOLD, 8)


def item_gem(model: Model) -> None:
    _small(model)
    for index in model.around(8):
        shade = p.plain("glow", ("30c8a0", "188878", "78f0d0", "20a890")[index % 4])
        for low, high in (((0, 0), (0.138, 0.17)), ((0.138, 0.17), (0.08, 0.24)), ((0.08, 0.24), (0, 0.24))):
            corners = [
                (way * out * 0.4142, -out, z)
                for way, (out, z) in ((-1, low), (1, low), (1, high), (-1, high))
            ]
            model.face([Corner(Vector(each), p.blend(shade, p.GLOW, low[1] * 1.6)) for each in corners])


def item_scroll(model: Model) -> None:
    _small(model)
    with model.at((0, 0, 0.098), (0, -32, 0)):
        scroll(model, (-0.125, 0, 0), (0.125, 0, 0), 0.04)
        rod(model, (-0.165, 0, 0), (0.165, 0, 0), 0.014, o.OAK, ends=True)
        rod(model, (-0.018, 0, 0), (0.018, 0, 0), 0.044, o.CRIMSON)
        for _ in model.front_and_back():
            lathe(model, (0, -0.036, 0), [(0.03, 0), (0.026, 0.014), (0, 0.014)], o.GOLD, 7, FACING)
        prism(model, [(0, -0.03), (-0.03, -0.085), (0.02, -0.09)], 0.006, o.CRIMSON, y=-0.03)


def item_stone(model: Model) -> None:
    _small(model)
    outline = [(-0.12, 0), (0.12, 0), (0.15, 0.09), (0.1, 0.21), (-0.02, 0.25), (-0.14, 0.16)]
    prism(model, outline, 0.2, o.STONE, 0.035, cell=0.16)
    for _ in model.front_and_back():
        rune(model, 0, (0, -0.1, 0.115), 0.12, o.INK)


def item_ring(model: Model) -> None:
    _small(model)
    ring(model, (0, 0, 0.11), 0.09, 0.023, o.GOLD, 12)
    lathe(model, (0, 0, 0.2), [(0.025, 0), (0.058, 0.04), (0, 0.04)], o.GOLD, 6)
    lathe(model, (0, 0, 0.24), [(0.048, 0), (0.05, 0.02), (0.028, 0.05), (0, 0.05)], o.RUBY, 6)


def item_sword(model: Model) -> None:
    _small(model)
    with model.at((0.14, 0, 0.285), (0, 225, 0)):
        lump(model, (0, 0, 0), 0.022, o.GOLD, 5, 0)
        rod(model, (0, 0, 0), (0, 0, 0.09), 0.013, o.LEATHER)
        box(model, (0, 0, 0.095), (0.14, 0.026, 0.022), o.GOLD, 0.005)
        prism(
            model,
            [(-0.028, 0.1), (0.028, 0.1), (0.024, 0.35), (0, 0.403), (-0.024, 0.35)],
            0.018,
            o.BLADE,
            0.008,
        )


def item_mail(model: Model) -> None:
    _small(model)
    half = [(0.095, 0), (0.075, 0.11), (0.085, 0.19), (0.125, 0.16), (0.155, 0.21), (0.09, 0.29), (0.04, 0.3)]
    prism(model, [*half, (0, 0.26), *((-x, z) for x, z in half[::-1])], 0.07, p.STEEL, 0.012)
    box(model, (0, 0, 0.1), (0.16, 0.078, 0.026), o.LEATHER)
    for _ in model.front_and_back():
        decal(model, oblong(0, 0.1, 0.03, 0.034), -0.039, o.GOLD)
        for z in (0.025, 0.055, 0.135, 0.165, 0.195, 0.225):
            links = [(0.02 * step - 0.06, z + 0.012 * (step % 2)) for step in range(7)]
            stroke(model, links, -0.033, 0.005, p.DARK)


def item_relic(model: Model) -> None:
    """A gilt reliquary, with a light in its window."""
    _small(model)
    lathe(model, (0, 0, 0), [(0, 0), (0.075, 0), (0.02, 0.03), (0.014, 0.06), (0.04, 0.09)], o.GOLD, 6)
    prism(model, lancet(0, 0.085, 0.13, 0.19), 0.07, o.GOLD, 0.01)
    lump(model, (0, 0, 0.285), 0.018, o.RUBY, 4, 0)
    for _ in model.front_and_back():
        decal(model, lancet(0, 0.11, 0.075, 0.125), -0.035, o.SEA_LIGHT)
        decal(model, oblong(0, 0.16, 0.016, 0.07, 0.005), -0.035, p.BONE, 2)
    for x in (-0.075, 0.075):
        lathe(model, (x, 0, 0.08), [(0, 0), (0.014, 0.01), (0.012, 0.11), (0, 0.17)], o.GOLD, 4)


def item_old_key(model: Model) -> None:
    _small(model)
    ring(model, (0, 0, 0.24), 0.048, 0.014, o.GOLD, 8)
    shank = [(0, 0), (0.013, 0.005), (0.013, 0.15), (0.025, 0.165), (0.013, 0.19)]
    lathe(model, (0, 0, 0), shank, o.GOLD, 6)
    bit = [
        (0, 0.015),
        (0.07, 0.015),
        (0.07, 0.04),
        (0.04, 0.04),
        (0.04, 0.06),
        (0.07, 0.06),
        (0.07, 0.085),
        (0, 0.085),
    ]
    prism(model, bit, 0.014, o.GOLD)
