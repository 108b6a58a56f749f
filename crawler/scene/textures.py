"""Pictures as layered textures, with their smaller copies. A tile is read when it is first wanted."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import cast

import numpy as np
from panda3d.core import GraphicsOutput, PTA_LVecBase4f, Texture
from PIL import Image, WebPImagePlugin

from crawler.folders import common_folder
from crawler.graphics import uploads
from crawler.graphics.formats import TILE_LEVELS, blank_tiles
from crawler.graphics.programs import MOST_LAYERS
from crawler.rules.problems import bad_file
from crawler.scene.tiles import COMMON_TILES, TILE_PIXELS

_READER = ThreadPoolExecutor(1, "tiles")
_requested: dict[tuple[str, ...], Future[Texture]] = {}
_read: dict[tuple[str, ...], Texture] = {}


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


def tile_texture(*names: str) -> Texture:
    """With a layer for each name."""
    if names not in _read:
        request = _requested.setdefault(names, Future())
        _read[names] = _read_tiles(names) if request.cancel() else request.result()
    return _read[names]


def forget_lost_tiles(window: GraphicsOutput) -> None:
    """A single tile's pixels are kept only by the driver, so they went with any display before this one."""
    for names, texture in [*_read.items()]:
        if not (texture.has_ram_image() or texture.is_prepared(window.get_gsg().prepared_objects)):
            del _read[names], _requested[names]


def request_tiles(*names: str) -> None:
    """Has that texture read in another thread, which decodes without holding Python's lock."""
    if names not in _requested:
        _requested[names] = _READER.submit(_read_tiles, names)


def common_texture() -> Texture:
    return tile_texture(*COMMON_TILES)


def mean_colours(texture: Texture) -> PTA_LVecBase4f:
    """Of each layer."""
    smallest = np.frombuffer(cast(bytes, texture.get_ram_mipmap_image(TILE_LEVELS - 1)), np.uint8)
    means = smallest.reshape(texture.get_z_size(), -1, 4).mean(axis=1)[:, [2, 1, 0, 3]] / 255
    values = PTA_LVecBase4f.empty_array(MOST_LAYERS)
    np.frombuffer(cast(bytearray, values), np.float32)[: means.size] = means.ravel()
    return values


def _read_tiles(names: tuple[str, ...]) -> Texture:
    texture = layered_texture(" ".join(names), [*map(_read_tile, names)])
    texture.keep_ram_image = len(names) > 1
    uploads.waiting.append(texture)
    return texture


def _read_tile(name: str) -> Image.Image:
    path = common_folder() / "assets" / "textures" / f"{name}.webp"
    try:
        with Image.open(path, formats=[WebPImagePlugin.WebPImageFile.format]) as file:
            tile = file.convert("RGBA")
    except OSError as error:
        raise bad_file(path, "this texture is missing or damaged; install the game again") from error
    if tile.size != (TILE_PIXELS, TILE_PIXELS):
        raise bad_file(path, f"should be {TILE_PIXELS} x {TILE_PIXELS} pixels")
    return tile
