"""Pictures as layered textures, with their smaller copies."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import cast

from panda3d.core import SamplerState, Texture
from PIL import Image

from crawler.folders import common_folder
from crawler.rules.problems import bad_file
from crawler.scene.tiles import LAYER_COUNT, STRIPS, TILE_PIXELS

_LEVELS = 7


def layered_texture(name: str, layers: Iterable[Image.Image], count: int, size: tuple[int, int]) -> Texture:
    """From RGBA pictures, taken one at a time so that only the texture itself fills memory."""
    texture = Texture(name)
    texture.setup_2d_texture_array(*size, count, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.make_ram_image()
    levels = [memoryview(cast(bytearray, texture.modify_ram_mipmap_image(each))) for each in range(_LEVELS)]
    for number, layer in enumerate(layers):
        # Panda wants BGRA from the bottom up. It is called CMYK here so that shrinking ignores the alpha.
        picture = Image.frombytes("CMYK", size, layer.tobytes("raw", "BGRA", 0, -1))
        for level in levels:
            data, picture = picture.tobytes(), picture.reduce(2)
            level[number * len(data) : (number + 1) * len(data)] = data
    texture.minfilter, texture.magfilter = SamplerState.FT_nearest_mipmap_nearest, SamplerState.FT_nearest
    return texture


@cache
def tile_texture() -> Future[Texture]:
    """Decoded on another core while the first floor is being built."""
    size = (TILE_PIXELS, TILE_PIXELS)
    return ThreadPoolExecutor(1).submit(layered_texture, "tiles", _read_tiles(), LAYER_COUNT, size)


def _read_tiles() -> Iterator[Image.Image]:
    for name, tiles in STRIPS.items():
        path = common_folder() / "assets" / "textures" / f"{name}.webp"
        try:
            with Image.open(path) as file:
                strip = file.convert("RGBA")
        except OSError as error:
            raise bad_file(path, "this texture is missing or damaged; install the game again") from error
        if strip.size != (TILE_PIXELS, TILE_PIXELS * len(tiles)):
            raise bad_file(path, f"should be {TILE_PIXELS} x {TILE_PIXELS * len(tiles)} pixels")
        for top in range(0, strip.height, TILE_PIXELS):
            yield strip.crop((0, top, TILE_PIXELS, top + TILE_PIXELS))
