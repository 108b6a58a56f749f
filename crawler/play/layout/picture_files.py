"""Finds and reads the pictures that the interface shows, passing over those that are broken."""

from functools import lru_cache
from pathlib import Path
from weakref import WeakKeyDictionary

from PIL import Image

from crawler.content.assets import Assets, Kind
from crawler.content.pictures import read_picture, read_strip, stamp_of
from crawler.faults import Fault
from crawler.world.world import World

_SMALL, _LARGE = 512, 2160  # Pixels high, at which a picture is kept.
_found: WeakKeyDictionary[Assets, dict[tuple[Kind, str], Path | None]] = WeakKeyDictionary()


def picture_file(world: World, kind: Kind, name: str) -> Path | None:
    """The topmost of that name that can be read."""
    found = _found.setdefault(world.assets, {})
    if (kind, name) not in found:
        found[kind, name] = None
        for path in world.assets.every(kind, name):
            try:
                decoded(path, strip=kind == "sprites", large=kind == "pictures")
            except Fault as fault:
                world.diagnose(str(fault))
            else:
                found[kind, name] = path
                break
    return found[kind, name]


def decoded(path: Path, *, strip: bool = False, large: bool = False) -> Image.Image:
    """As the file is now, and shrunk if it is huge. It is shared, so it must not be changed. Raises Fault."""
    return (_large if large else _small)(path, stamp_of(path), strip, _LARGE if large else _SMALL)


def _read(path: Path, stamp: tuple[int, int], strip: bool, tall: int) -> Image.Image:
    image = read_strip(path) if strip else read_picture(path)
    return image.reduce(times) if (times := min(image.size) // tall) > 1 else image


_small, _large = lru_cache(maxsize=32)(_read), lru_cache(maxsize=1)(_read)
