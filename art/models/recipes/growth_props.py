"""Props for the places that the growth has taken."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.machined_shapes import FACING, box
from art.models.kit.markings import drips
from art.models.kit.model import Model
from art.models.kit.organic_shapes import horn, lump, pool, tube

WALL = 0.4


def prop_corpse(model: Model) -> None:
    model.wall, model.grain = WALL, 0.3
    pool(model, (0.1, 0, 0), (0.7, 0.4))
    drips(model, (-0.08, WALL - 0.01, 1.25), 0.55, 0.9, p.GORE)
    trunk = [
        (0, 0.16, 0.0, 0.17, 0.14),
        (0, 0.2, 0.16, 0.19, 0.14),
        (-0.04, 0.25, 0.34, 0.18, 0.13),
        (-0.1, 0.27, 0.54, 0.22, 0.12),
        (-0.13, 0.24, 0.63, 0.06),
    ]
    tube(model, trunk, [p.NAVY, p.NAVY, p.GORE, p.WHITE, p.WHITE], sides=8)
    with model.at((-0.18, 0.17, 0.7), (28, -28, 0)):
        lump(model, (0, 0, 0), (0.088, 0.1, 0.12), p.SKIN, 8, 0.04)
        lump(model, (0, 0.02, 0.05), (0.096, 0.105, 0.085), p.RUST, 6)
        for x, z in ((-0.035, 0), (0.035, 0), (0, -0.065)):
            lump(model, (x, -0.088 - z * 0.25, z), (0.024, 0.014, 0.02), p.MAW, 4, 0)
    for path in (
        [(0.09, 0.14, 0.1, 0.1), (0.3, 0, 0.12, 0.085), (0.45, -0.08, 0.1, 0.07), (0.74, -0.18, 0.06, 0.05)],
        [
            (-0.09, 0.14, 0.1, 0.1),
            (-0.14, -0.02, 0.26, 0.085),
            (-0.15, -0.13, 0.34, 0.07),
            (-0.06, -0.27, 0.08, 0.05),
        ],
    ):
        tube(model, path, p.NAVY, sides=5)
    box(model, (0.78, -0.2, 0.12), (0.1, 0.11, 0.25), p.RUBBER, turn=(15, 12, -20), taper=(0.7, 0.9))
    box(model, (-0.04, -0.28, 0.045), (0.24, 0.11, 0.09), p.RUBBER, turn=(0, 0, -25), taper=(0.7, 0.8))
    for path in (
        [
            (-0.27, 0.27, 0.52, 0.07),
            (-0.39, 0.24, 0.25, 0.055),
            (-0.46, 0.08, 0.06, 0.045),
            (-0.49, 0.03, 0.04, 0.03),
            (-0.53, -0.05, 0.03, 0.045, 0.02),
            (-0.56, -0.12, 0.04, 0),
        ],
        [
            (0.08, 0.27, 0.58, 0.07),
            (0.22, 0.22, 0.33, 0.055),
            (0.14, 0.06, 0.24, 0.045),
            (0.1, 0.04, 0.24, 0.03),
            (0.04, 0.04, 0.24, 0.04),
            (-0.03, 0.05, 0.24, 0),
        ],
    ):
        tube(model, path, [p.WHITE] * 3 + [p.SKIN] * 3, sides=5)
    for z in (0.34, 0.4, 0.46):
        horn(model, (-0.18, 0.16, z), (-0.06, 0.08, z + 0.01), 0.016, p.BONE, (-0.02, -0.03, 0))
    lump(model, (-0.04, 0.15, 0.38), (0.1, 0.05, 0.12), p.MEAT, 5)


def prop_growth(model: Model) -> None:
    model.wall = WALL
    pool(model, (0, 0, 0), (0.85, 0.4), 0.1)
    with model.at((0, WALL, 0.8), FACING):
        pool(model, (0, 0, 0), (0.88, 1.0), 0.2)
    # Ropes of muscle climb from the floor, lean together over a sac and thin out along the wall.
    lump(model, (0, 0.24, 0.72), (0.3, 0.27, 0.42), p.SAC_AMBER, 9, 0.1)
    for path in (
        [
            (-0.6, -0.1, -0.05, 0.2),
            (-0.38, 0.1, 0.28, 0.2),
            (-0.3, 0.2, 0.72, 0.14),
            (-0.1, 0.24, 1.15, 0.2),
            (0.2, 0.36, 1.5, 0.1),
            (0.3, 0.39, 1.85, 0.05),
            (0.55, 0.4, 2.1, 0),
        ],
        [
            (0.45, -0.12, -0.05, 0.22),
            (0.3, 0.08, 0.25, 0.22),
            (0.34, 0.22, 0.68, 0.13),
            (0.12, 0.26, 1.12, 0.17),
            (-0.28, 0.36, 1.4, 0.11),
            (-0.45, 0.39, 1.72, 0.05),
            (-0.75, 0.4, 1.85, 0),
        ],
        [
            (-0.1, -0.2, -0.05, 0.17),
            (-0.12, -0.02, 0.24, 0.18),
            (0, -0.02, 0.56, 0.06),
            (0.16, 0.06, 0.88, 0.05),
            (0.45, 0.32, 1.05, 0.1),
            (0.7, 0.39, 1.12, 0.05),
            (0.86, 0.4, 1.4, 0),
        ],
    ):
        tube(
            model,
            path,
            [p.GORE, p.MEAT, p.RAW, p.MEAT, p.MEAT, p.MEAT, p.GORE],
            sides=8,
            rough=0.2,
            ribs=0.25,
        )
    for x, y, z, size in ((-0.08, 0.06, 1.16, 0.08), (0.32, -0.11, 0.28, 0.07)):
        biped.boil(model, (x, y, z), size)
    for x, z in ((-0.3, 0.6), (-0.27, 0.82), (0.33, 0.6)):
        horn(model, (x, 0.12, z), (x * 0.4, -0.14, z + 0.06), 0.04, p.BONE, (x * 0.15, -0.04, 0))


def prop_pod(model: Model) -> None:
    model.wall = WALL
    pool(model, (0, 0, 0), (0.75, 0.4), 0.08)
    for x, y, size, lean in ((-0.08, 0.04, 1, -4), (0.46, -0.08, 0.5, 16)):
        with model.at((x, y, 0), (0, lean, 0), (size,) * 3):
            lump(model, (0, 0, 0.55), (0.29, 0.29, 0.48), p.SAC_AMBER, 10, 0.04, crown=p.GLOW_AMBER)
            for _ in model.around(5, 20):
                rind = [
                    (0.26, 0, 0.02, 0.1, 0.2),
                    (0.24, 0, 0.25, 0.07, 0.16),
                    (0.28, 0, 0.58, 0.05, 0.12),
                    (0.18, 0, 0.92, 0.05, 0.1),
                    (0.08, 0, 1.08, 0.04),
                    (0.16, 0, 1.22, 0),
                ]
                tube(model, rind, [p.GORE, p.MEAT, p.MEAT, p.RAW, p.RAW, p.FAT], sides=4)
    tube(
        model,
        [(-0.3, 0, 0.12, 0.1), (-0.55, 0.05, 0.1, 0.06), (-0.66, 0.34, 0.25, 0.05), (-0.6, 0.39, 0.8, 0)],
        p.MEAT,
        sides=4,
    )


def prop_tendrils(model: Model) -> None:
    model.wall = WALL
    pool(model, (0, 0.1, 0), (0.8, 0.3), 0.14)
    for x, lean, height, thick in (
        (-0.3, -0.45, 2.1, 0.11),
        (-0.08, -0.12, 2.6, 0.14),
        (0.14, 0.3, 2.4, 0.12),
        (0.36, 0.42, 1.5, 0.1),
    ):
        path = [(x, 0.1, 0.02, thick * 1.2)]
        for step, wiggle in enumerate((0.02, -0.07, 0.08, -0.08, 0.06, -0.03), 1):
            share = step / 6
            path.append(
                (
                    x + lean * share + wiggle * (1 if x > 0 else -1),
                    0.33 + 0.06 * share,
                    height * share**1.3,
                    thick * (1 - share) ** 0.7,
                )
            )
        tube(model, path, [p.GORE, p.MEAT, p.RAW, p.MEAT, p.RAW, p.MEAT, p.GORE], sides=5, rough=0.2)
        for index, way in ((3, 1), (4, -1)):
            fork = path[index]
            horn(
                model,
                fork[:3],
                (fork[0] + 0.24 * way, 0.39, fork[2] + 0.42),
                fork[3] * 0.7,
                p.MEAT,
                (0.07 * way, 0, -0.06),
            )
        biped.boil(model, (path[3][0], 0.29, path[3][2]), thick * 0.55)
