"""The one reader of pictures, for textures, sprites, portraits and the title alike."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from crawler.faults import Fault, Problem, bad_file

MOST_BYTES = 64 * 2**20
MOST_PIXELS = 8192 * 4096
MOST_SIDE = 16384
MOST_FRAMES = 64
_KINDS = "PNG, JPEG, WebP, TGA, BMP, GIF or TIFF"
_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF", "TGA")  # TGA has no signature, so it comes last.
_LIMITS = f"the limits are {MOST_SIDE:,} a side and {MOST_PIXELS:,} in all (8192 x 4096)"


def read_picture(path: Path, held: bytes | None = None) -> Image.Image:
    """As RGBA, and the right way up. Of an animation, the first frame. Raises Fault.

    `held` is a picture that the file holds among other things, as a model does. It is never turned.
    """
    with _opened(path, held) as source:
        source.load()
        if held is None:
            ImageOps.exif_transpose(source, in_place=True)
        return _in_eight_bits(source).convert("RGBA")


def read_strip(path: Path) -> Image.Image:
    """A sprite: square frames, side by side."""
    image = read_picture(path)
    if image.width > MOST_FRAMES * image.height:
        raise bad_file(
            path, f"the sprite is {image.width // image.height} frames long; the limit is {MOST_FRAMES}"
        )
    return image


def picture_problems(path: Path, *, strip: bool = False) -> tuple[Problem, ...]:
    """What keeps it from being read. A sound one is not read again until it changes."""
    try:
        _try_reading(path, stamp_of(path), strip)
    except Fault as fault:
        return fault.problems
    return ()


@lru_cache(maxsize=1024)
def _try_reading(path: Path, stamp: tuple[int, int], strip: bool) -> None:
    read_strip(path) if strip else read_picture(path)


def stamp_of(path: Path) -> tuple[int, int]:
    """It changes when the file does. Raises Fault."""
    try:
        status = path.stat()
    except OSError as error:
        raise bad_file(path, f"the picture cannot be read: {error.strerror}") from None
    return status.st_size, status.st_mtime_ns


@contextmanager
def _opened(path: Path, held: bytes | None = None) -> Iterator[Image.Image]:
    """One that is too large is refused before any pixel is decoded."""
    try:
        if (size := path.stat().st_size) > MOST_BYTES:
            raise bad_file(path, f"the picture is {size / 2**20:,.1f} MB; the limit is {MOST_BYTES >> 20} MB")
        file = path if held is None else io.BytesIO(held)
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=_FORMATS) as source:
            if source.width * source.height > MOST_PIXELS or max(source.size) > MOST_SIDE:
                raise bad_file(path, f"the picture is {source.width} x {source.height} pixels; {_LIMITS}")
            yield source
    except Fault:
        raise
    except Image.DecompressionBombError:
        raise bad_file(path, f"the picture has too many pixels; {_LIMITS}") from None
    except UnidentifiedImageError:
        raise bad_file(path, f"it is not a picture, or is damaged; save it as {_KINDS}") from None
    except Exception as error:  # Pillow's decoders raise errors of many classes for a damaged file.
        cause = getattr(error, "strerror", None) or error
        raise bad_file(path, f"the picture cannot be read: {cause}") from None


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow narrows deep colour by itself, but would clip deep grey to white."""
    if image.mode == "F":
        return image.point(lambda level: level * 255).convert("L")
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda level: level / 257 + 0.5).convert("L")
    return image
