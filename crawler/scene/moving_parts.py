"""What things with moving parts have in common: the colours of their lamps, easing, and hinges."""

from collections.abc import Mapping, Sequence

from panda3d.core import NodePath

from crawler.scene.mesh import Triple

Parts = Mapping[str, Sequence[NodePath]]
GREEN, AMBER, RED = (0.25, 1.1, 0.45), (1.15, 0.72, 0.12), (1.15, 0.14, 0.1)


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def turn_about(
    part: NodePath, pivot: Triple, pitch: float = 0.0, roll: float = 0.0, heading: float = 0.0
) -> None:
    part.set_hpr(heading, pitch, roll)
    turned = part.get_quat().xform(pivot)
    part.set_pos(pivot[0] - turned.x, pivot[1] - turned.y, pivot[2] - turned.z)
