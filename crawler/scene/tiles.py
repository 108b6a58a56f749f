"""The textures that models, dressing and effects share. They are the layers of one, to be drawn together."""

TILE_PIXELS = 256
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
