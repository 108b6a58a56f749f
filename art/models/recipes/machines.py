"""The site's security robot."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.machined_shapes import FACING, box, lathe, oblong, prism, rod
from art.models.kit.markings import decal, slots, stencil, stripes, warning
from art.models.kit.model import Model
from art.models.kit.motion import Clip, add, keyed, shift, swell, wave
from art.models.kit.organic_shapes import lump, tube


def sentry(model: Model) -> None:
    body = biped.Figure(
        (0, 0.05, 0.86),
        (0, 0.03, 1.0),
        (0, -0.05, 1.36),
        (0.28, 0, 1.2),
        (0.36, -0.1, 1.14),
        (0.36, -0.4, 1.14),
        (0.2, 0.05, 0.86),
        (0.24, 0.3, 0.52),
        (0.24, 0.02, 0.12),
    )
    biped.skeleton(model, body)
    with model.on("hips"):
        box(model, (0, 0.05, 0.86), (0.3, 0.26, 0.18), p.IRON, 0.04)
        rod(model, (0, 0.03, 0.9), (0, 0.03, 1.06), 0.09, p.RUBBER, 6)
    with model.on("spine"):
        with model.at(turn=(0, 0, 90)):
            prism(
                model,
                [
                    (-0.16, 1.0),
                    (0.22, 1.0),
                    (0.3, 1.14),
                    (0.26, 1.38),
                    (-0.14, 1.38),
                    (-0.27, 1.28),
                    (-0.27, 1.1),
                ],
                0.5,
                p.WHITE,
                0.035,
            )
        stripes(model, oblong(0, 1.135, 0.42, 0.06), -0.27, 0.05)
        stencil(model, "SEC-4", (0, -0.27, 1.225), 0.07, p.NAVY)
        with model.at((0, 0.3, 1.2), (0, 0, 180)):
            box(model, (0, 0, 0), (0.32, 0.12, 0.28), p.IRON)
            slots(model, (0, -0.06, 0), 0.24, 0.2, 3, p.GLOW_EMBER)
        rod(model, (0.18, 0.2, 1.36), (0.2, 0.24, 1.62), 0.008, p.STEEL, 3)
        lathe(
            model,
            (-0.17, 0.16, 1.38),
            [(0.05, 0), (0.05, 0.03), (0.04, 0.1), (0, 0.11)],
            [p.DARK, p.GLOW_AMBER, p.GLOW_AMBER],
            6,
        )
        lump(model, (0.15, -0.08, 1.38), (0.12, 0.17, 0.05), p.MEAT, 6, 0.3)
    with model.on("head"):
        rod(model, (0, -0.05, 1.36), (0, -0.05, 1.44), 0.06, p.RUBBER)
        box(model, (0, -0.08, 1.49), (0.3, 0.3, 0.15), p.NAVY, 0.03, taper=(0.85, 0.9))
        box(model, (0, -0.13, 1.575), (0.3, 0.34, 0.025), p.WHITE, turn=(6, 0, 0))
        lathe(
            model,
            (-0.035, -0.21, 1.485),
            [(0.065, 0), (0.06, 0.05), (0.045, 0.05), (0, 0.07)],
            [p.DARK, p.STEEL, p.GLOW_RED],
            8,
            FACING,
        )
        decal(model, oblong(0.07, 1.485, 0.04, 0.025), -0.226, p.GLOW_RED)
    for _ in model.left_and_right():
        with model.on("arm."):
            box(model, (0.35, -0.02, 1.2), (0.19, 0.38, 0.24), p.NAVY, 0.035)
            with model.at((0.445, -0.02, 1.18), (0, 0, 90)):
                warning(model, (0, 0, 0), 0.15)
        with model.on("forearm."):
            for z in (1.15, 1.25):
                lathe(
                    model,
                    (0.35, -0.2, z),
                    [
                        (0.042, 0),
                        (0.042, 0.1),
                        (0.024, 0.11),
                        (0.024, 0.28),
                        (0.036, 0.28),
                        (0.036, 0.34),
                        (0, 0.33),
                    ],
                    [p.IRON, p.STEEL, p.STEEL, p.DARK, p.DARK, p.GLOW_EMBER],
                    5,
                    FACING,
                )
        # The flash rests inside the barrel and is blown up for a moment as the gun fires.
        model.bone("flash.", (0.35, -0.52, 1.25), "forearm.")
        with model.on("flash."):
            flare = [(0.35, -0.522, 1.25, 0), (0.35, -0.524, 1.25, 0.006), (0.35, -0.533, 1.25, 0)]
            tube(model, flare, [p.GLOW, p.GLOW_AMBER, p.GLOW], sides=8, rough=0, ribs=0.5)
        with model.on("thigh."):
            rod(model, (0.14, 0.05, 0.86), (0.32, 0.05, 0.86), 0.085, p.STEEL, 6, ends=True)
            box(model, (0.24, 0.17, 0.7), (0.11, 0.13, 0.44), p.WHITE, 0.025, (36, 0, 0), (1.2, 1.6))
        with model.on("shin."):
            rod(model, (0.17, 0.3, 0.52), (0.31, 0.3, 0.52), 0.065, p.YELLOW, 6, ends=True)
            box(model, (0.24, 0.16, 0.32), (0.07, 0.07, 0.48), p.IRON, turn=(-35, 0, 0), taper=(1.3, 1.4))
            rod(model, (0.24, 0.17, 0.62), (0.24, -0.03, 0.14), 0.018, p.STEEL, 4)
        with model.on("foot."):
            box(model, (0.24, 0.03, 0.07), (0.17, 0.3, 0.14), p.NAVY, taper=(0.7, 0.45))
            for x in (0.185, 0.295):
                box(model, (x, -0.16, 0.03), (0.07, 0.2, 0.06), p.STEEL, taper=(0.7, 0.6))
    aimed = add(biped.crouch(-10), {"spine": (5, 0, 0), "arm.": (-5, 0, -5)})
    fired = [
        add(aimed, {"spine": (-9, 0, turn), f"forearm.{side}": shift(0, 0.1, 0), f"flash.{side}": swell(26)})
        for side, turn in (("l", 8), ("r", -8))
    ]
    slumped = add(biped.crouch(-42), {"spine": (28, 14, 20), "head": (35, 0, 30), "arm.": (35, 0, 0)})
    wrecked = add(slumped, {"root": (0, 82, 0, -0.5, 0, -0.08), "spine": (0, -10, -20)})
    jolt = {"spine": (-16, 8, 14), "head": (-14, 0, -30), "arm.": (-20, 0, 0)}
    model.clips = {
        "idle": Clip(
            3.0, lambda time: {"head": (0, 0, 38 * wave(time)), "spine": (0, 0, 7 * wave(time, -0.1))}
        ),
        "move": Clip(0.9, lambda time: biped.walking(-time, -18, 2)),
        "attack": Clip(
            0.8,
            keyed(
                (0.3, aimed), (0.42, aimed), (0.5, fired[0]), (0.58, aimed), (0.67, fired[1]), (0.75, aimed)
            ),
        ),
        "hit": Clip(0.4, keyed((0.25, jolt))),
        "death": Clip(1.2, keyed((0.15, jolt), (0.5, slumped), (0.85, wrecked), (1, wrecked))),
    }
