"""Pictures on disk, read by the game's own reader and kept small."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPixmap

from crawler.content.pictures import read_picture, stamp_of
from crawler.faults import Fault


def small_picture(path: Path | None, side: int) -> Image.Image | None:
    """None if it cannot be read. It is shared, so it must not be changed."""
    with suppress(Fault):
        return _read(path, stamp_of(path), side) if path else None
    return None


def pixmap_of(picture: Image.Image) -> QPixmap:
    pixels = picture.convert("RGBA").tobytes()
    return QPixmap.fromImage(QImage(pixels, *picture.size, QImage.Format.Format_RGBA8888).copy())


def texture_pixmap(path: Path | None, side: int) -> QPixmap | None:
    """A texture's alpha marks its gloss, and is not shown."""
    return pixmap_of(picture.convert("RGB")) if (picture := small_picture(path, side)) else None


@lru_cache(maxsize=512)
def _read(path: Path, stamp: tuple[int, int], side: int) -> Image.Image | None:
    with suppress(Fault):
        bands = read_picture(path).split()  # Shrunk together, the colours under clear parts would be lost.
        for band in bands:
            band.thumbnail((side, side))
        return Image.merge("RGBA", bands)
    return None
