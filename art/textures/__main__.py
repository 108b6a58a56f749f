"""Writes the tiles of each theme, and those in common."""

import argparse

from art.textures.canvas import Canvas
from art.textures.common import common_tile
from art.textures.themes import PAINTERS
from crawler.folders import common_folder
from crawler.scene.tiles import COMMON_TILES, TILE_PIXELS

# Each is written as `THEME_NAME`, such as `plant_floor`. The mask is gloss, but in `wall_lit` glow.
THEME_TILES = (
    "wall", "wall_worn", "wall_fitting", "wall_sign", "wall_lit", "upper",
    "floor", "floor_worn", "floor_fitting", "ceiling",
)  # fmt: skip


def painted(theme: str) -> dict[str, Canvas]:
    if theme == "common":
        return {name: common_tile(name) for name in COMMON_TILES}
    canvases = {name: Canvas(f"{theme} {name}", "#808080") for name in THEME_TILES}
    for name, canvas in canvases.items():
        PAINTERS[theme](canvas, name)
    return {f"{theme}_{name}": canvas for name, canvas in canvases.items()}


def main() -> None:
    parser, themes = argparse.ArgumentParser(description=__doc__), ["common", *PAINTERS]
    parser.add_argument("themes", nargs="*", help=f"any of {', '.join(themes)}; all if none is named")
    for theme in parser.parse_args().themes or themes:
        for name, canvas in painted(theme).items():
            # `exact` keeps the colour where the mask is zero, which an encoder takes for transparent.
            path = common_folder() / "assets" / "textures" / f"{name}.webp"
            canvas.picture(TILE_PIXELS).save(path, quality=93, exact=True)


if __name__ == "__main__":
    main()
