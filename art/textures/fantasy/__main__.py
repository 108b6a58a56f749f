"""Writes the tiles of the fantasy themes, each as `THEME_NAME`."""

import argparse

from art.textures.canvas import SIZE
from art.textures.fantasy import catacomb, cavern, cistern, cloister, scriptorium
from crawler.folders import common_folder
from crawler.scene.tiles import TILE_PIXELS

THEMES = {
    "cloister": cloister.TILES,
    "catacomb": catacomb.TILES,
    "cistern": cistern.TILES,
    "cavern": cavern.TILES,
    "scriptorium": scriptorium.TILES,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("themes", nargs="*", help=f"any of {', '.join(THEMES)}; all if none is named")
    for theme in parser.parse_args().themes or THEMES:
        for paint in THEMES[theme]:
            canvas = paint()
            canvas.emboss()
            canvas.mask = (canvas.mask * 4).round() / 4  # The mask is stored without loss, so it is coarse.
            picture = canvas.picture(SIZE if theme == "cavern" else TILE_PIXELS)  # Its tiles are 4 m wide.
            path = common_folder() / "assets" / "textures" / f"{theme}_{paint.__name__}.webp"
            picture.save(path, quality=84, exact=True)


if __name__ == "__main__":
    main()
