"""One upright or level rectangle, no larger than a tile."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crawler.grid import Square
from crawler.records import dataclass
from crawler.scene.mesh import COLUMNS, NORMAL, POSITION, Floats, Mesh, Triple
from crawler.scene.tiles import Coat

SHARES = np.array([(0, 0), (1, 0), (0, 1), (1, 1)], np.float32)  # Of its corners, across and up.
_TRIANGLES = np.array([0, 1, 3, 0, 3, 2], np.uint32)


@dataclass(frozen=True)
class Stain:
    layer: int  # Of the common tiles.
    colour: Triple
    metres: float
    heading: float


class Surface(NamedTuple):
    square: Square  # The one from which it is seen.
    corner: Triple  # The bottom left, from the front.
    across: Triple
    up: Triple
    normal: Triple
    coat: Coat
    stain: Stain | None = None
    furniture: tuple[float, float] | None = None  # Where something stands that darkens the floor about it.
    panel: Square | None = None  # It is drawn only while the panel there is shut, or only while it is open.
    while_open: bool = False

    @property
    def metres(self) -> tuple[float, float]:
        return math.hypot(*self.across), math.hypot(*self.up)

    def start_in(self, tile_metres: tuple[float, float]) -> tuple[float, float]:
        """Where its corner lies in a tile of that size, which is repeated all over the floor."""
        (x, y, z), (east, north, _), (_, onward, rise) = self.corner, self.across, self.up
        wide, tall = self.metres
        return (x * east + y * north) / wide / tile_metres[0] % 1, (
            y * onward + z * rise
        ) / tall / tile_metres[1] % 1


def corners_of(surfaces: Sequence[Surface]) -> Floats:
    """Four vertices for each."""
    frames = np.array([each[1:5] for each in surfaces], np.float32).reshape(-1, 4, 3)
    vertices = np.zeros((len(surfaces), 4, COLUMNS), np.float32)
    vertices[..., POSITION] = frames[:, :1] + SHARES @ frames[:, 1:3]
    vertices[..., NORMAL] = frames[:, 3:]
    return vertices.reshape(-1, COLUMNS)


def quads(corners: Floats) -> Mesh:
    return Mesh(corners, _triangles_of(1 << len(corners).bit_length())[: len(corners) // 4 * 6])


@cache
def _triangles_of(corners: int) -> NDArray[np.uint32]:
    return (np.arange(0, corners, 4, dtype=np.uint32)[:, None] + _TRIANGLES).ravel()
