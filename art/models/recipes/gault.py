"""The dock foreman, with a boiler grown into his back and a sledge for an arm."""

from art.models.kit import biped
from art.models.kit import palette as p
from art.models.kit.machined_shapes import ACROSS, FACING, box, lathe, oblong, rod
from art.models.kit.markings import decal, dial, drips, stencil, stripes
from art.models.kit.model import Model
from art.models.kit.motion import Clip, add, beat, keyed, shift, wave
from art.models.kit.organic_shapes import horn, lump, pipe, tube
from art.models.kit.skull import skull

_HI_VIS = p.paint("f07818", "a04410", "f8b070")
_TAPE = p.plain("glow", "9ca090")
_BODY = biped.Figure(
    (0, 0.05, 0.9), (0, 0.05, 1.1), (0, -0.2, 1.72), (0.46, -0.03, 1.64), (0.58, 0.04, 1.24),
    (0.52, -0.16, 0.88), (0.19, 0.05, 0.88), (0.25, -0.04, 0.52), (0.27, 0.06, 0.16),
)  # fmt: skip


def _boiler(model: Model) -> None:
    drum = [(0, -0.56), (0.2, -0.52), (0.3, -0.42), (0.32, -0.41), (0.32, -0.34), (0.3, -0.33), (0.3, 0)]
    coats = [p.IRON, p.IRON, p.BRASS, p.BRASS, p.BRASS, p.TEAL]
    for _ in model.left_and_right():
        lathe(model, (0, 0.36, 1.9), drum, coats, 10, ACROSS)
        lump(model, (0.26, 0.14, 1.76), (0.22, 0.2, 0.15), p.MEAT, 6, 0.25, crown=p.RAW)
        tube(model, [(0.3, 0.08, 1.8, 0.07), (0.26, 0.07, 2.0, 0.04), (0.32, 0.2, 2.17, 0)], p.MEAT, sides=4)
        tube(model, [(0.2, 0.25, 1.25, 0.13), (0.22, 0.5, 1.55, 0.1), (0.25, 0.67, 1.9, 0)], p.MEAT, sides=5)
    stack = [(0.1, 0), (0.1, 0.14), (0.08, 0.22), (0.135, 0.32), (0.135, 0.36), (0.1, 0.36), (0, 0.3)]
    lathe(
        model,
        (0.3, 0.36, 2.06),
        stack,
        [p.BRASS, p.DARK, p.IRON, p.GLOW_EMBER, p.DARK, p.GLOW_AMBER],
        8,
        (0, 8, 0),
    )
    lathe(
        model,
        (-0.16, 0.36, 2.18),
        [(0.02, 0), (0.02, 0.06), (0.045, 0.07), (0.045, 0.19), (0, 0.22)],
        p.BRASS,
        6,
    )
    dial(model, (-0.4, 0.1, 2.12), 0.11, 120)
    with model.at((0, 0.66, 1.9), (0, 0, 180)):
        stencil(model, "DOCK", (0, 0, 0), 0.1, p.WHITE)


def _chest(model: Model) -> None:
    """A firebox where his belly was, fed over each shoulder."""
    lump(model, (0, -0.27, 1.27), (0.24, 0.14, 0.3), p.MEAT, 8, 0.2)
    door = [(0.18, 0), (0.18, 0.08), (0.14, 0.09), (0.13, 0.06), (0.07, 0.065), (0, 0.07)]
    lathe(model, (0, -0.35, 1.24), door, [p.IRON, p.IRON, p.DARK, p.GLOW_EMBER, p.GLOW_AMBER], 8, FACING)
    for x in (-0.07, 0, 0.07):
        box(model, (x, -0.435, 1.24), (0.025, 0.02, 0.26), p.DARK)
    for _ in model.left_and_right():
        feed = [(0.36, 0.15, 1.9), (0.34, -0.14, 1.88), (0.27, -0.35, 1.64), (0.13, -0.39, 1.36)]
        pipe(model, feed, 0.035, p.COPPER)
        for x, y, length in ((0.2, -0.26, 0.26), (0.33, -0.12, 0.17), (0.34, 0.12, 0.24), (0.14, 0.3, 0.2)):
            tube(
                model,
                [(x, y, 1.08, 0.09, 0.04), (x * 1.1, y * 1.08, 1.04 - length, 0)],
                _HI_VIS,
                sides=4,
                rough=0,
            )


def _sledge(model: Model) -> None:
    with model.on("forearm."), model.at(_BODY.wrist, (-22, 0, 0)):
        ram = [(0.06, -0.3), (0.06, -0.12), (0.12, -0.11), (0.12, 0), (0.15, 0.01), (0.15, 0.08), (0.1, 0.1)]
        lathe(model, (0, 0, 0), ram, [p.STEEL, p.DARK, p.IRON, p.DARK, p.BRASS, p.DARK])
        for x in (-0.13, 0.13):
            rod(model, (x, 0, 0.25), (x, 0, -0.3), 0.02, p.STEEL, 4)
        with model.at((0, 0, -0.44), (0, 0, -52)):
            box(model, (0, 0, 0), (0.4, 0.3, 0.32), p.IRON, 0.03)
            for _ in model.front_and_back():
                stripes(model, oblong(0, 0, 0.32, 0.22), -0.15, 0.07)
            for x in (-0.24, 0.24):
                box(model, (x, 0, 0), (0.14, 0.36, 0.38), p.STEEL, 0.045)
            drips(model, (0.24, -0.18, 0.06), 0.08, 0.16, p.GORE)


def _head(model: Model) -> None:
    skull(model, p.SKIN, p.GLOW_AMBER)
    with model.on("head"):
        for _ in model.left_and_right():
            horn(model, (0.005, -0.128, 0.095), (0.085, -0.11, 0.02), 0.024, p.WHITE, (0.02, -0.005, 0.025))
        with model.at((0, -0.02, 0.19), (4, -5, 0), (1.08, 1.2, 1)):
            hat = [(0, 0), (0.135, -0.005), (0.104, 0.016), (0.098, 0.06), (0.062, 0.105), (0, 0.115)]
            lathe(model, (0, 0, 0), hat, p.YELLOW, 10)
            box(model, (0, 0, 0.085), (0.035, 0.17, 0.07), p.YELLOW, taper=(0.8, 0.6))
            decal(model, oblong(0, 0.04, 0.06, 0.034), -0.1, p.DARK)


def _body(model: Model) -> None:
    biped.skeleton(model, _BODY)
    model.bone("boiler", (0, 0.3, 1.7), "spine")
    bands = (
        (0.74, 0, 0, p.NAVY),
        (0.88, 0.33, 0.25, p.NAVY),
        (1.02, 0.35, 0.29, p.NAVY),
        (1.03, 0.37, 0.32, _HI_VIS),
        (1.2, 0.41, 0.36, _HI_VIS),
        (1.62, 0.48, 0.33, _HI_VIS),
        (1.78, 0.36, 0.24, _HI_VIS),
        (1.84, 0, 0, p.MEAT),
    )
    trunk = [(0, 0.02, z, width, depth) for z, width, depth, _ in bands]
    tube(model, trunk, [coat for *_, coat in bands], "hips hips hips+spine" + " spine" * 5, 10, rough=0)
    with model.on("spine"):
        for z, width, depth in ((1.2, 0.418, 0.368), (1.44, 0.458, 0.351)):
            tape = [(0, 0.02, z, width, depth), (0, 0.02, z + 0.07, width + 0.012, depth - 0.005)]
            tube(model, tape, _TAPE, sides=10, rough=0)
        _chest(model)
    with model.on("boiler"):
        _boiler(model)
    for side in model.left_and_right():
        biped.leg(model, _BODY, (0.19, 0.19, 0.15, 0.15, 0.11), [p.NAVY] * 5, 7)
        biped.boot(model, _BODY, p.WOOD, 1.7)
        with model.on("foot."):
            box(model, (0.3, -0.19, 0.08), (0.21, 0.14, 0.16), p.STEEL, 0.04, (0, 0, 8))
        if side < 0:
            biped.arm(
                model, _BODY, (0.24, 0.19, 0.14, 0.17, 0.12), [p.MEAT, p.RAW, p.GORE, p.MEAT, p.GORE], 8, 0.16
            )
            _sledge(model)
            continue
        biped.arm(model, _BODY, (0.19, 0.16, 0.12, 0.14, 0.09), [p.WHITE, p.WHITE, p.SKIN, p.SKIN, p.SKIN], 7)
        with model.on("forearm."), model.at(_BODY.wrist, (-25, 0, 0)):
            lathe(model, (0, 0, 0), [(0.1, -0.05), (0.14, 0.07), (0.08, 0.07)], p.YELLOW, 6)
            lump(model, (0, 0, -0.14), (0.12, 0.13, 0.15), p.YELLOW, 6)
            hook = [
                (0, 0, -0.2, 0.025),
                (0, 0, -0.42, 0.03),
                (-0.07, -0.07, -0.5, 0.026),
                (-0.14, -0.14, -0.42, 0.02),
                (-0.14, -0.14, -0.32, 0),
            ]
            tube(model, hook, p.STEEL, sides=4, rough=0)
    with model.at((0, -0.24, 1.66), scale=(1.65, 1.4, 1.45)):
        _head(model)


def gault(model: Model) -> None:
    model.span = 0.24
    with model.at((0.06, 0, 0), scale=(0.95, 0.95, 0.95)):  # Centred with the sledge.
        _body(model)
    raised = {"spine": (-14, 0, -26), "arm.r": (-125, 12, 0), "forearm.r": (-85, 0, 0), "jaw": (28, 0, 0)}
    struck = add(
        biped.lunge(0.35),
        {
            "spine": (34, 0, 24),
            "arm.r": (-72, 0, -8),
            "arm.l": (25, 0, 0),
            "head": (-28, 0, -18),
            "jaw": (28, 0, 0),
        },
    )
    lying = {"root": (-6, 0, 0), "head": (-40, 0, 0), "thigh.": (-14, 0, 0), "forearm.": (30, 0, 0)}
    model.clips = {
        "idle": Clip(
            2.6,
            lambda time: add(
                biped.breathing(time, 1.3),
                {"jaw": (6 * wave(time), 0, 0), "boiler": shift(0, 0, 0.02 * beat(time, 0, 3))},
            ),
        ),
        "move": Clip(1.3, lambda time: biped.walking(time, 20, 14, 6)),
        "attack": Clip(1.1, keyed((0.26, raised), (0.38, raised), (0.5, struck), (0.7, struck))),
        "hit": biped.FLINCH,
        "death": biped.falling(2.2, lying, 1),
    }
