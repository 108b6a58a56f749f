"""What an actor does for a clip that its model lacks: the whole of it leans, hops or falls over."""

import math

from panda3d.core import NodePath

from crawler.scene.mesh import Mesh

SECONDS = {"attack": 0.6, "hit": 0.35, "death": 0.7}  # Of those that play once.
_STEPS_A_SECOND, _BREATH_SECONDS = 2.6, 3.2


def strike_pose(node: NodePath, shape: Mesh, clip: str, seconds: float) -> None:
    """The model's front faces -Y, so a pitch above 0 tips it forward."""
    share = min(1.0, seconds / SECONDS.get(clip, 1))
    y = z = pitch = roll = 0.0
    tall = 1.0
    match clip:
        case "idle":
            tall += 0.012 * math.sin(seconds * math.tau / _BREATH_SECONDS)
        case "move":
            step = math.sin(seconds * math.pi * _STEPS_A_SECOND)
            z, pitch, roll = 0.06 * abs(step), 4, 4 * step
        case "attack":  # It draws back, and lands its blow halfway through.
            lunge = math.sin(share * math.pi) ** 4 - 0.35 * math.sin(min(1.0, share * 3) * math.pi)
            y, pitch = -0.35 * lunge, 18 * lunge
        case "hit":
            flinch = math.sin(math.sqrt(share) * math.pi)
            y, pitch, tall = 0.08 * flinch, -12 * flinch, 1 - 0.05 * flinch
        case "death":
            (_, front, foot), (_, back, top), fallen = *shape.bounds, share * share
            if top - foot > back - front:  # Onto its back, with its middle where it stood.
                y, z, pitch = -(top + foot) / 2 * fallen, back * fallen, -90 * fallen
            else:
                tall = 1 - 0.65 * fallen
                z = -foot * tall * fallen
    node.set_pos_hpr_scale(0, y, z, 0, pitch, roll, 1, 1, tall)
