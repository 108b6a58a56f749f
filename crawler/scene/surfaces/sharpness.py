"""How many texels a surface should have, from where it is seen: about one for each pixel that it covers.

A level is the base 2 logarithm of the texels along a tile. A surface has one across and one up, so a wall
seen edge on keeps its detail from top to bottom, and does not crawl along its length.
"""

import numpy as np

from crawler.scene.mesh import Floats, Triple
from crawler.scene.tiles import TILE_METRES

COARSEST, FINEST = 2, 8
_MOST_APART = 3  # Between the two levels of one surface.


def ideal_levels(
    frames: Floats, halves: Floats, eye: Triple, texels_a_radian: float
) -> tuple[Floats, Floats]:
    """Levels that are neither whole nor capped, and each surface's distance.

    A frame is four vectors: the middle, and the unit vectors across, up and out.
    """
    offsets = np.abs(np.einsum("nij,nj->ni", frames[:, 1:], np.array(eye, np.float32) - frames[:, 0]))
    along = np.maximum(offsets[:, :2] - halves / 2, 0)  # Halfway from its middle to its nearest point.
    height = np.maximum(offsets[:, 2:], 0.05)
    distance = np.sqrt((along * along).sum(axis=1, keepdims=True) + height * height)
    metres_a_radian = distance * np.sqrt(1 + (along / height) ** 2)
    levels = np.log2(np.float32(texels_a_radian * TILE_METRES) / metres_a_radian)
    return np.minimum(levels, levels[:, ::-1] + _MOST_APART), distance[:, 0]
