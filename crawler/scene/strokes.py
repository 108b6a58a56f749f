"""Lines of light that fade: tracers, slashes, rings and lightning. They are drawn over what they strike."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import NodePath

from crawler.graphics.states import make_sheer
from crawler.records import dataclass
from crawler.scene.mesh import Mesh, Triple, join
from crawler.scene.shading import Tint
from crawler.scene.shapes import Paint, surface
from crawler.scene.tiles import layer

Points = NDArray[np.float64]


@dataclass
class _Stroke:
    node: NodePath
    tint: Tint
    life: float
    growth: float
    age: float = 0.0


class Strokes:
    def __init__(self, parent: NodePath) -> None:
        self._root = make_sheer(parent.attach_new_node("strokes"))
        self._root.set_two_sided(True)
        self._root.set_depth_test(False)
        self._live: list[_Stroke] = []

    def __len__(self) -> int:
        return len(self._live)

    def add(self, ribbons: Iterable[Mesh], about: Triple, life: float, growth: float = 0.0) -> None:
        """Over its life it grows by so many times its size, about a point."""
        node = self._root.attach_new_node(
            join([*ribbons]).moved((-about[0], -about[1], -about[2])).node("stroke")
        )
        node.set_pos(*about)
        self._live.append(_Stroke(node, Tint(node), life, growth))

    def advance(self, dt: float) -> None:
        for stroke in self._live:
            spent = min(1.0, stroke.age / stroke.life)
            stroke.age += dt
            stroke.node.set_scale(1 + stroke.growth * spent * (2 - spent))
            stroke.tint.glow((1 - spent**2,) * 3)
            if spent == 1:
                stroke.node.remove_node()
        self._live = [stroke for stroke in self._live if not stroke.node.is_empty()]


def ribbon(path: Points, widths: ArrayLike, colour: Triple, eye: Points) -> Mesh:
    """A soft line that lies flat to the eye."""
    aside = np.cross(np.gradient(path, axis=0), path - eye)
    aside *= np.reshape(widths, (-1, 1)) / 2 / (np.linalg.norm(aside, axis=1, keepdims=True) + 1e-9)
    across_the_halo = np.array([[(0.5, 0.1)], [(0.5, 0.9)]])
    return surface(
        np.stack([path - aside, path + aside]), (0, 0, 1), across_the_halo, Paint(layer("halo"), colour, 1)
    )
