"""How large a model may be. docs/models.md states each of these."""

MOST_BYTES = 64 * 2**20
MOST_DESCRIPTION_BYTES = 4 * 2**20
MOST_TRIANGLES = 50_000
MOST_VERTICES = 3 * MOST_TRIANGLES
MOST_PIECES = 2048  # An object has one for each of its materials.
MOST_MATERIALS = 64
MOST_NODES = 1024
MOST_JOINTS = 256
MOST_SKINS = 16
MOST_PIXELS = 2 * 4096 * 4096  # Of all the pictures that are drawn.
MOST_CLIP_SECONDS = 30
MOST_METRES = 100  # From the origin.
MOST_NUMBERS = 16_000_000  # In all. A small file could otherwise have the same bytes read without end.


class Unusable(Exception):
    """Its text says why, and is shown after the file's name."""


def damaged(cause: str) -> Unusable:
    return Unusable(f"the model is damaged: {cause}; export it again")


def require_within(count: float, limit: int, noun: str, advice: str = "") -> None:
    if count > limit:
        raise Unusable(f"the model has {count:,.0f} {noun}; the limit is {limit:,}{advice and '. '}{advice}")
