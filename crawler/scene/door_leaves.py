"""How a door's parts move as it opens: leaves slide or swing, a gate rises, and a plain slab sinks."""

from functools import lru_cache

import numpy as np
from panda3d.core import NodePath, Point3

from crawler.scene.mesh import POSITION
from crawler.scene.models import Model
from crawler.scene.moving_parts import Parts, turn_about
from crawler.scene.stand_in_parts import LEAVES, is_hinged, side_of_hinge

_TRAVEL = 0.85
_ACROSS = np.linspace(-0.9013, 0.9071, 37)
_SWING_DEGREES = 88
_GATE_RISE = 0.88  # Of the doorway's height, so that its foot still shows.


def hinged_leaves(model: Model) -> list[str]:
    return [name for name in (*LEAVES, "leaf") if model.parts.get(name) and is_hinged(name, model)]


@lru_cache(64)
def is_seen_through(door: Model) -> bool:
    """Whether it has bars, glass or a hole, so that what lies behind must be drawn while it is shut."""
    mesh = door.with_glass
    if not mesh.runs and "gate" not in door.parts:  # It is in the stock materials, as the stock door is.
        return False
    solid = [chosen for own, chosen in mesh.by_texture().items() if own is None or own.way == "solid"]
    corners = mesh.vertices[mesh.triangles, POSITION].reshape(-1, 3, 3)[..., ::2]
    corners = corners[np.any([*solid, np.zeros(len(corners), bool)], axis=0)]
    for z in np.linspace(0.151, 2.203, 42):
        row = corners[(corners[..., 1].min(axis=1) < z) & (corners[..., 1].max(axis=1) > z)]
        here = row - np.column_stack([_ACROSS, np.full_like(_ACROSS, z)])[:, None, None]
        there = np.roll(here, 1, axis=2)
        turns = here[..., 0] * there[..., 1] - here[..., 1] * there[..., 0]
        if not ((turns > 0).all(axis=2) | (turns < 0).all(axis=2)).any(axis=1).all():
            return True
    return False


class DoorLeaves:
    def __init__(self, model: Model, parts: Parts, height: float, *, walled: bool) -> None:
        """`walled`: there is rock on both flanks for leaves to slide into."""
        self._model, self._parts, self._height, self._walled = model, parts, height, walled
        self._hinged = hinged_leaves(model)
        self._away: dict[NodePath, int] = {}

    def show(self, swing: float, party: Point3) -> None:
        for name in self._hinged:
            for leaf in self._parts[name]:
                self._swing(name, leaf, swing, party)
        for name, way in zip(LEAVES, (-1, 1), strict=True):
            for leaf in () if name in self._hinged else self._parts.get(name, ()):
                leaf.set_x(way * _TRAVEL * swing)
                leaf.set_sx(1 if self._walled else 1 - swing * 0.86)
        for gate in self._parts.get("gate", ()):
            gate.set_z(self._height * _GATE_RISE * swing)
        for slab in self._parts.get("slab", ()):
            slab.set_z(-(self._model.parts["slab"].bounds[1][2] + 0.02) * swing)

    def _swing(self, name: str, leaf: NodePath, swing: float, party: Point3) -> None:
        """Away from where the party stood as it began to open."""
        if not swing:
            self._away.pop(leaf, None)
        elif leaf not in self._away:
            self._away[leaf] = 1 if leaf.get_parent().get_relative_point(leaf.get_top(), party).y < 0 else -1
        way = self._away.get(leaf, 0) * side_of_hinge(name, self._model)
        turn_about(leaf, self._model.pivots[name], heading=_SWING_DEGREES * way * swing)
