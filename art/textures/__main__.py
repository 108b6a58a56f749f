"""Writes one strip of tiles for each theme, and one of those in common."""

import argparse

from PIL import Image

from art.textures.canvas import Canvas
from art.textures.common import common_tile
from art.textures.themes import PAINTERS
from crawler.folders import common_folder
from crawler.scene.tiles import STRIPS, TILE_PIXELS


def paint(strip: str, name: str) -> Canvas:
    if strip == "common":
        return common_tile(name)
    canvas = Canvas(f"{strip} {name}", "#808080")
    PAINTERS[strip](canvas, name)
    return canvas


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strips", nargs="*", help=f"any of {', '.join(STRIPS)}; all if none is named")
    for strip in parser.parse_args().strips or STRIPS:
        sheet = Image.new("RGBA", (TILE_PIXELS, TILE_PIXELS * len(STRIPS[strip])))
        for row, name in enumerate(STRIPS[strip]):
            sheet.paste(paint(strip, name).picture(TILE_PIXELS), (0, row * TILE_PIXELS))
        # `exact` keeps the colour where the mask is zero, which an encoder takes for transparent.
        sheet.save(common_folder() / "assets" / "textures" / f"{strip}.webp", quality=93, exact=True)


if __name__ == "__main__":
    main()
