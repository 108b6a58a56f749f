"""The living."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.machined_shapes import ACROSS, FACING, box, lathe, oblong, plate, prism, rod
from art.models.kit.markings import cross, decal
from art.models.kit.model import Model
from art.models.kit.motion import Clip, add, keyed
from art.models.kit.organic_shapes import lump, pipe, tube


def _human_clips(model: Model, lying: dict[str, tuple[float, ...]], way: int) -> None:
    drawn = {"spine": (-5, 0, -28), "arm.r": (25, 25, 0), "forearm.r": (-105, 0, 0), "forearm.l": (-70, 0, 0)}
    thrown = add(
        biped.lunge(0.3),
        {"spine": (12, 0, 30), "arm.r": (-85, 0, -20), "forearm.l": (-80, 0, 0), "head": (-8, 0, -25)},
    )
    model.clips = {
        "idle": Clip(3.0, biped.breathing),
        "move": Clip(1.0, lambda time: biped.walking(time, 24, 20)),
        "attack": Clip(0.7, keyed((0.32, drawn), (0.5, thrown), (0.6, thrown))),
        "hit": biped.FLINCH,
        "death": biped.falling(1.8, lying, way),
    }


def _mask(model: Model, z: float) -> None:
    lathe(
        model,
        (0, -0.12, z),
        [(0.06, 0), (0.042, 0.07), (0.028, 0.075), (0, 0.07)],
        [p.RUBBER, p.STEEL, p.BLACK],
        6,
        (105, 0, 0),
    )
    for _ in model.left_and_right():
        lathe(
            model,
            (0.045, -0.125, z - 0.01),
            [(0.034, 0), (0.036, 0.06), (0, 0.065)],
            [p.IRON, p.RED],
            6,
            (110, 0, 50),
        )


def survivor(model: Model) -> None:
    model.span = 0.13
    body = biped.Figure()
    biped.skeleton(model, body)
    trunk = [
        (0, 0, 0.8, 0),
        (0, 0, 0.92, 0.2, 0.14),
        (0, 0, 1.08, 0.175, 0.13),
        (0, 0, 1.28, 0.215, 0.155),
        (0, 0, 1.45, 0.225, 0.135),
        (0, -0.01, 1.53, 0.1),
    ]
    tube(model, trunk, p.YELLOW, "hips hips hips+spine spine spine spine", 8)
    with model.on("hips"), model.at((0, 0, 1.03), scale=(1, 0.75, 1)):
        lathe(model, (0, 0, 0), [(0.2, -0.035), (0.192, 0.035)], p.RUBBER)
        box(model, (0.13, -0.17, -0.06), (0.13, 0.09, 0.13), p.WHITE, 0.012)
        cross(model, (0.13, -0.215, -0.06), 0.08, p.TEAL)
    with model.on("head"):
        hood = [
            (0, -0.01, 1.48, 0.17, 0.15),
            (0, -0.02, 1.56, 0.12, 0.125),
            (0, -0.025, 1.68, 0.135, 0.14),
            (0, -0.02, 1.77, 0.1, 0.11),
            (0, -0.01, 1.8, 0),
        ]
        tube(model, hood, p.YELLOW, sides=8, rough=0.03)
        prism(model, oblong(0, 1.68, 0.21, 0.14, 0.035), 0.08, p.RUBBER, 0.012, -0.13)
        decal(model, oblong(0, 1.68, 0.17, 0.1, 0.028), -0.17, p.GLOW_DEEP)
        decal(model, [(-0.07, 1.66), (-0.05, 1.66), (-0.02, 1.72), (-0.04, 1.72)], -0.17, p.GLOW_CYAN, 2)
        _mask(model, 1.575)
    for _ in model.left_and_right():
        biped.leg(model, body, (0.11, 0.11, 0.085, 0.09, 0.07), [p.YELLOW] * 5)
        biped.boot(model, body)
        biped.arm(model, body, (0.085, 0.08, 0.065, 0.07, 0.042), [p.YELLOW] * 4 + [p.RUBBER])
        biped.hand(model, body, p.RUBBER, 0.06)
        with model.on("shin."):
            box(model, (0.125, -0.11, 0.51), (0.11, 0.05, 0.14), p.RUBBER, taper=(0.9, 0.7))
        with model.on("spine"):
            strap = [
                (0.11, -0.115, 1.05),
                (0.11, -0.15, 1.28),
                (0.13, -0.12, 1.46),
                (0.14, 0, 1.52),
                (0.11, 0.16, 1.44),
            ]
            tube(model, [(*place, 0.036, 0.012) for place in strap], p.RUBBER, sides=4, rough=0)
            lathe(
                model,
                (0.085, 0.21, 1.02),
                [(0, 0), (0.08, 0.03), (0.08, 0.36), (0.08, 0.42), (0.025, 0.48), (0.025, 0.53), (0, 0.53)],
                [p.STEEL, p.STEEL, p.TEAL, p.STEEL, p.BRASS, p.BRASS],
                6,
            )
    with model.on("spine"):
        box(model, (0, -0.155, 1.3), (0.16, 0.05, 0.11), p.IRON, 0.01)
        decal(model, oblong(-0.03, 1.31, 0.06, 0.035), -0.18, p.GLOW_GREEN)
        decal(model, oblong(0.04, 1.31, 0.025, 0.035), -0.18, p.GLOW_AMBER)
    _human_clips(model, {"forearm.": (15, 0, 0), "foot.": (55, 0, 0)}, 1)


def trader(model: Model) -> None:
    model.span = 0.18
    body = biped.Figure(
        neck=(0, -0.07, 1.48), shoulder=(0.23, -0.03, 1.4), elbow=(0.31, 0, 1.13), wrist=(0.28, -0.17, 0.96)
    )
    biped.skeleton(model, body)
    coat = [
        (0, 0.02, 0.48, 0.29, 0.24),
        (0, 0, 0.85, 0.24, 0.19),
        (0, -0.01, 1.06, 0.21, 0.17),
        (0, -0.02, 1.3, 0.23, 0.17),
        (0, -0.04, 1.46, 0.2, 0.13),
    ]
    tube(model, coat, p.OLIVE, "hips hips hips+spine spine spine", 10)
    for _ in model.left_and_right():
        biped.leg(model, body, (0.09, 0.09, 0.072, 0.075, 0.06), [p.NAVY] * 5, 5)
        biped.boot(model, body, p.RUST)
        biped.arm(model, body, (0.085, 0.08, 0.07, 0.07, 0.066), [p.OLIVE] * 5)
        biped.hand(model, body, p.CANVAS, 0.05)
        with model.on("head"):
            lathe(
                model,
                (0.045, -0.17, 1.62),
                [(0.042, 0), (0.038, 0.035), (0.028, 0.035), (0, 0.04)],
                [p.BRASS, p.BRASS, p.GLOW_CYAN],
                6,
                FACING,
            )
        with model.on("hips"):
            box(model, (0.14, -0.18, 0.95), (0.12, 0.08, 0.14), p.RUST, turn=(0, 0, 25))
    with model.on("head"):
        lump(model, (0, -0.08, 1.59), (0.105, 0.115, 0.13), p.RUBBER, 6, 0)
        lathe(
            model,
            (0, -0.07, 1.67),
            [(0, 0), (0.23, -0.01), (0.115, 0.025), (0.11, 0.055), (0.095, 0.12), (0, 0.13)],
            [p.DARK, p.CANVAS, p.RUST, p.CANVAS, p.CANVAS],
            8,
            (-8, 0, 0),
        )
        with model.at((0, -0.05, 0)):
            _mask(model, 1.54)
    with model.on("spine"):
        tube(
            model,
            [(0, -0.03, 1.36, 0.25, 0.2), (0, -0.06, 1.46, 0.19, 0.16), (0, -0.07, 1.52, 0.1)],
            p.RED,
            sides=8,
        )
        with model.at((0, -0.19, 1.2), (0, 28, 0)):
            box(model, (0, 0.01, 0), (0.4, 0.04, 0.06), p.RUST)
            for x, glow in (
                (-0.1, p.GLOW_GREEN),
                (-0.03, p.GLOW_PINK),
                (0.04, p.GLOW_CYAN),
                (0.11, p.GLOW_AMBER),
            ):
                rod(model, (x, -0.015, -0.05), (x, -0.015, 0.05), 0.02, glow, 4)
        box(model, (0, 0.29, 1.28), (0.54, 0.32, 0.72), p.CANVAS, 0.06)
        lathe(model, (0, 0.27, 1.73), [(0, -0.34), (0.1, -0.33), (0.1, 0.33), (0, 0.34)], p.BLUE, 6, ACROSS)
        box(model, (0.33, 0.29, 1.25), (0.12, 0.22, 0.3), p.RED)
        with model.at(turn=(0, 0, 180)):
            plate(model, oblong(0, 1.2, 0.36, 0.34), -0.45, p.OLIVE, 0.04)
        pipe(
            model,
            [(-0.28, 0.25, 1.1), (-0.32, 0.22, 1.88), (-0.4, -0.08, 1.94), (-0.4, -0.1, 1.84)],
            0.012,
            p.STEEL,
            3,
        )
        lathe(
            model,
            (-0.4, -0.1, 1.64),
            [(0, 0), (0.06, 0), (0.05, 0.03), (0.06, 0.14), (0.075, 0.14), (0, 0.21)],
            [p.IRON, p.IRON, p.GLOW_AMBER, p.IRON, p.IRON],
            6,
        )
    _human_clips(model, {"forearm.": (40, 0, 0), "foot.": (55, 0, 0)}, 1)
