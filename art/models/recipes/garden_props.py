"""What grows in a court that is open to the sky."""

from random import Random

from art.models.kit import old_palette as o
from art.models.kit import palette as p
from art.models.kit.machined_shapes import box
from art.models.kit.model import Model
from art.models.kit.organic_shapes import lump, tube

LEAF, YOUNG_LEAF = p.paint("3c6838", "1c3420", "6c9850"), p.paint("70a050", "3c6030", "a0c070")


def prop_yew(model: Model) -> None:
    """Once clipped in tiers, and long since grown out."""
    model.wear, model.span = 0, 0.5
    tube(model, [(0, 0, 0, 0.17), (0.02, 0, 0.25, 0.09), (0, 0, 0.9, 0.08)], o.OLD_OAK, sides=6)
    tiers = ((0, 1.0, 0.56, 0.5), (0.06, 1.6, 0.48, 0.5), (-0.04, 2.1, 0.36, 0.45), (0, 2.55, 0.2, 0.4))
    for x, z, wide, tall in tiers:
        lump(model, (x, 0, z), (wide, min(wide, 0.33), tall), LEAF, 8, 0.16, crown=YOUNG_LEAF)
    for x, z in ((-0.42, 0.85), (0.45, 1.15), (-0.3, 1.65)):
        lump(model, (x, -0.06, z), (0.28, 0.25, 0.24), LEAF, 6, 0.2, crown=YOUNG_LEAF)


def prop_flower_bed(model: Model) -> None:
    model.wear, dice = 0, Random(model.name)
    box(model, (0, 0, 0.12), (1.76, 0.76, 0.24), o.STONE, 0.03, cell=1)
    for x in (-0.56, -0.2, 0.2, 0.56):
        tall = dice.uniform(0.24, 0.42)
        lump(model, (x, 0, 0.2 + tall * 0.7), (0.27, 0.28, tall), LEAF, 6, 0.2, crown=YOUNG_LEAF)
        for step, colour in enumerate((o.WAX, o.CRIMSON, o.WAX)):
            place = (x + 0.12 * (step - 1), dice.choice((-0.18, -0.12, 0.15)), 0.2 + tall * 1.5)
            lump(model, place, 0.055, colour, 4, 0)
