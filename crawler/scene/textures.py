"""Pictures as layered textures, with their smaller copies."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from panda3d.core import CPTA_uchar, SamplerState, Texture
from PIL import Image

from crawler.folders import common_folder
from crawler.rules.problems import bad_file
from crawler.scene.tiles import STRIPS, TILE_PIXELS

_LEVELS = 7


def layered_texture(name: str, strips: Sequence[Image.Image], tall: int) -> Texture:
    """Each strip is RGBA, and a column of layers that are `tall` pixels high."""
    wide = strips[0].width
    layers = [strip.crop((0, y, wide, y + tall)) for strip in strips for y in range(0, strip.height, tall)]
    # Panda wants BGRA from the bottom up. It is called CMYK here so that shrinking ignores the alpha.
    data = b"".join(each.tobytes("raw", "BGRA", 0, -1) for each in layers)
    picture = Image.frombytes("CMYK", (wide, tall * len(layers)), data)
    texture = Texture(name)
    texture.setup_2d_texture_array(wide, tall, len(layers), Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(data)
    for level in range(1, _LEVELS):
        picture = picture.reduce(2)
        texture.set_ram_mipmap_image(level, CPTA_uchar(picture.tobytes()))
    texture.minfilter, texture.magfilter = SamplerState.FT_nearest_mipmap_nearest, SamplerState.FT_nearest
    return texture


@cache
def tile_texture() -> Future[Texture]:
    """Decoded on another core while the first floor is being built."""
    return ThreadPoolExecutor(1).submit(_read_tiles)


def _read_tiles() -> Texture:
    strips = []
    for name, tiles in STRIPS.items():
        path = common_folder() / "assets" / "textures" / f"{name}.webp"
        try:
            with Image.open(path) as strip:
                strips.append(strip.convert("RGBA"))
        except OSError as error:
            raise bad_file(path, "this texture is missing or damaged; install the game again") from error
        if strips[-1].size != (TILE_PIXELS, TILE_PIXELS * len(tiles)):
            raise bad_file(path, f"should be {TILE_PIXELS} x {TILE_PIXELS * len(tiles)} pixels")
    return layered_texture("tiles", strips, TILE_PIXELS)
