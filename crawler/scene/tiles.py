"""The names of the tiles. Each covers 2 x 2 m, and `art/textures` paints them."""

TILE_PIXELS = 256
# A theme's own is `THEME_NAME`, such as `plant_floor`. `wall_lit` is the one whose mask glows;
# in every other the mask is gloss.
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


def layer(name: str) -> int:
    """Of the texture that holds the common tiles."""
    return COMMON_TILES.index(name)
