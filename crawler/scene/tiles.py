"""The names of the texture's layers. A tile covers 2 x 2 m; `art/textures` paints them."""

from crawler.content.assets import THEME_NAMES

TILE_PIXELS = 256
# `wall_lit` is the one whose mask glows; in every other the mask is gloss.
THEME_TILES = (
    "wall",
    "wall_worn",
    "wall_fitting",
    "wall_sign",
    "wall_lit",
    "upper",
    "floor",
    "floor_worn",
    "floor_fitting",
    "ceiling",
)
COMMON_TILES = (
    "plain",
    "grime",
    "steel",
    "rib",
    "hazard",
    "duct",
    "bulkhead",
    "flesh",
    "hide",
    "numerals",
    "shaft",
    "labels",
    "halo",
    "smoke",
    "flare",
    "ring",
    "splat",
    "smear",
)
LABELS = ("OPEN", "SHUT", "KEY", "SEALED", "REMOTE")  # The rows of `labels`, from the top, of eight.
STRIPS = {"common": COMMON_TILES} | dict.fromkeys(THEME_NAMES, THEME_TILES)

_LAYERS = {
    key: number for number, key in enumerate((strip, name) for strip in STRIPS for name in STRIPS[strip])
}
LAYER_COUNT = len(_LAYERS)


def layer(name: str, theme: str = "common") -> int:
    return _LAYERS[theme, name]
