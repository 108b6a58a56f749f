"""Pictures of any size as layered textures, with their smaller copies."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
from panda3d.core import PTA_LVecBase4f, Texture
from PIL import Image

from crawler.content.pictures import read_picture
from crawler.graphics import uploads
from crawler.graphics.formats import TILE_LEVELS, blank_tiles
from crawler.graphics.programs import MOST_LAYERS
from crawler.scene.tiles import TILE_METRES, TILE_PIXELS

_PIXELS_A_METRE = TILE_PIXELS / TILE_METRES
_LEAST_PIXELS, _MOST_PIXELS = 2 ** (TILE_LEVELS - 1), 1024
_HARD_EDGED = 4  # A picture that is enlarged so many times is pixel art, and is not blurred.


class TileFiles(NamedTuple):
    """None stands for a picture that is missing."""

    paths: tuple[Path | None, ...]
    metres: float | None = None  # The width of a surface's one picture. Other layers are squares.


class Tile(NamedTuple):
    texture: Texture
    metres: tuple[float, float]


def read_tiles(files: TileFiles) -> Tile:
    """Raises Fault."""
    pictures = [read_picture(path) if path else _chequers() for path in files.paths]
    metres = (TILE_METRES, TILE_METRES)
    if files.metres:
        metres = files.metres, files.metres * pictures[0].height / pictures[0].width
    size = _pixels_for(metres[0]), _pixels_for(metres[1])
    name = " ".join(path.stem if path else "missing" for path in files.paths)
    texture = layered_texture(name, [_fitted(picture, size) for picture in pictures])
    texture.keep_ram_image = files.metres is None
    uploads.waiting.append(texture)
    return Tile(texture, metres)


def layered_texture(name: str, layers: Sequence[Image.Image]) -> Texture:
    """From RGBA pictures of one size."""
    size = layers[0].size
    texture = blank_tiles(name, size, len(layers))
    levels = [
        memoryview(cast(bytearray, texture.modify_ram_mipmap_image(each))) for each in range(TILE_LEVELS)
    ]
    for number, layer in enumerate(layers):
        # Panda wants BGRA from the bottom up. It is called CMYK here so that shrinking ignores the alpha.
        picture = Image.frombytes("CMYK", size, layer.tobytes("raw", "BGRA", 0, -1))
        for level in levels:
            data, picture = picture.tobytes(), picture.reduce(2)
            level[number * len(data) : (number + 1) * len(data)] = data
    return texture


def mean_colours(texture: Texture) -> PTA_LVecBase4f:
    """Of each layer."""
    smallest = np.frombuffer(cast(bytes, texture.get_ram_mipmap_image(TILE_LEVELS - 1)), np.uint8)
    means = smallest.reshape(texture.get_z_size(), -1, 4).mean(axis=1)[:, [2, 1, 0, 3]] / 255
    values = PTA_LVecBase4f.empty_array(MOST_LAYERS)
    np.frombuffer(cast(bytearray, values), np.float32)[: means.size] = means.ravel()
    return values


def _pixels_for(metres: float) -> int:
    return min(_MOST_PIXELS, max(_LEAST_PIXELS, 1 << max(0, math.ceil(math.log2(metres * _PIXELS_A_METRE)))))


def _fitted(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Alpha is a mask and not a cover, so it is kept from weighing the colour."""
    if picture.size == size:
        return picture
    is_tiny = picture.width * _HARD_EDGED <= size[0]
    way = Image.Resampling.NEAREST if is_tiny else Image.Resampling.BICUBIC
    return Image.merge("RGBA", [band.resize(size, way, reducing_gap=3) for band in picture.split()])


def _chequers() -> Image.Image:
    return Image.fromarray(np.uint8(110 + 40 * (np.indices((4, 4)).sum(axis=0) % 2))).convert("RGBA")
