"""Tiles: the pictures that cover surfaces, and those that models, dressing and effects share."""

from crawler.records import dataclass

TILE_METRES, TILE_PIXELS = 2.0, 256
# The layers of one texture, so that all that has them is drawn together.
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


@dataclass(frozen=True)
class Coat:
    """What a surface is covered with."""

    tile: str
    gloss: float = 0.0  # These two are of the parts that the tile's mask marks.
    glow: float = 0.0
    metres: float = TILE_METRES  # The width of its picture.


def layer(name: str) -> int:
    """Of the texture that holds the common tiles."""
    return COMMON_TILES.index(name)
