"""One layer of marks as triangles, in pixels with y down. Edges fall on whole pixels, so they are sharp."""

import math
import time
from struct import Struct

from crawler.content.colour_scheme import is_light
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, ButtonCap, Colour, Layer, Mark, Picture, Rect, Shape, Text
from crawler.play.layout.style import Style
from crawler.play.layout.typeface import chain_for, fitted
from crawler.ui import images
from crawler.ui.atlas import Atlas, Stamp
from crawler.ui.images import PAD

CORNER = Struct("=2f4B2f")  # Its place on the screen, its colour, and its place in the atlas.
_WHITE: Colour = (255, 255, 255, 255)
_DIM: Colour = (115, 115, 115, 255)
_MOST_KNOWN = 8000
_PLAIN = 0.5  # Both ways, the middle of the atlas's white pixel.
Pixels = tuple[int, int, int, int]  # Left, top, right, bottom.


class OutOfTime(Exception):
    """What was done is kept, so that the next try gets further."""


class Painting:
    """It holds for one scale and one atlas."""

    def __init__(self, layer: Layer, pieces: list[list[bytes]]) -> None:
        """They go from back to front. Each is what one mark shows by turns."""
        self.layer, self._pieces = layer, pieces
        self.moves = any(len(turns) > 1 for turns in pieces)
        self._still = b"".join([turns[0] for turns in pieces])

    def corners(self, frame: int) -> bytes:
        """Of its triangles, with each strip at that frame."""
        if not self.moves:
            return self._still
        return b"".join([turns[frame % len(turns)] for turns in self._pieces])


class Painter:
    """It remembers the triangles of each mark, which hold for its one scale, atlas and style."""

    def __init__(self, atlas: Atlas, scale: float, style: Style) -> None:
        self._atlas, self._scale, self._style = atlas, scale, style
        self._known: dict[Mark, bytes] = {}

    def paint(self, layer: Layer, until: float = math.inf) -> Painting:
        """Raises AtlasFull, or OutOfTime if new text or pictures take it past that `time.perf_counter`."""
        if len(self._known) > _MOST_KNOWN:
            self._known.clear()
        under: list[bytes] = []
        over: list[list[bytes]] = []
        known, placed = self._known, self._atlas.count
        for mark in layer:
            if type(mark) is Picture:  # It is not remembered, as its file may change.
                if turns := self._picture(mark):
                    over.append(turns)
                elif mark.grey_box:
                    under.append(self._piece(Box(mark.rect.inset(3), theme.NO_SPRITE)))
            else:
                if (piece := known.get(mark)) is None:
                    piece = known[mark] = self._piece(mark)
                under.append(piece) if isinstance(mark, (Box, Shape)) else over.append([piece])
            if self._atlas.count > placed and time.perf_counter() > until:
                raise OutOfTime
        return Painting(layer, [[b"".join(under)], *over])

    def _piece(self, mark: Mark) -> bytes:
        painted = self._style.colour
        match mark:
            case Box(rect, colour, fades_to):
                return _box(self._pixels(rect), painted(colour), painted(fades_to or colour))
            case Shape(corners, colour):
                scale, colour = self._scale, painted(colour)
                fan = [CORNER.pack(x * scale, y * scale, *colour, _PLAIN, _PLAIN) for x, y in corners]
                return b"".join(fan[0] + fan[at] + fan[at + 1] for at in range(1, len(fan) - 1))
            case Text() if mark.text.strip():
                return self._text(mark)
            case ButtonCap(rect, label, on_pad):
                left, top, right, bottom = self._pixels(rect)
                look = self._style.fonts.bold, painted(theme.INK), painted(theme.BLACK)
                return self._card(
                    left, top, images.button_cap(label, on_pad, right - left, bottom - top, *look)
                )
        return b""

    def _pixels(self, rect: Rect) -> Pixels:
        (x, y, wide, tall), scale = rect, self._scale
        left, top = round(x * scale), round(y * scale)
        return left, top, max(round((x + wide) * scale), left + 1), max(round((y + tall) * scale), top + 1)

    def _text(self, mark: Text) -> bytes:
        text, size = fitted(mark.text, mark.size, mark.bold, mark.rect.w)
        pixels = max(4.0, round(size * self._scale * 2) / 2)
        chain, style = chain_for(mark.size, mark.bold), self._style
        left, top, right, bottom = self._pixels(mark.rect)

        def placed(part: images.Part, colour: Colour) -> bytes:
            stamp, (across, down), (wide, tall) = images.lettering(chain, text, pixels, part)
            x = {"left": left - PAD, "centre": (left + right - wide) // 2, "right": right - wide + PAD}
            return self._card(
                x[mark.align] + across, (top + bottom - tall) // 2 + down, stamp, style.colour(colour)
            )

        if mark.shadow and style.has_dark_text and not is_light(style.colour(mark.colour)[:3]):
            return placed("halo", theme.faded(theme.BLACK, mark.colour[3] / 255)) + placed("ink", mark.colour)
        return placed("shadowed" if mark.shadow else "ink", mark.colour)

    def _picture(self, mark: Picture) -> list[bytes]:
        left, top, right, bottom = self._pixels(mark.rect)
        stamps = images.picture(mark.file, right - left, bottom - top, mark.frames is not None)
        order, tint = (stamps and mark.frames) or range(len(stamps)), _DIM if mark.dim else _WHITE
        return [self._card(left, top, stamps[number % len(stamps)], tint) for number in order]

    def _card(self, left: int, top: int, stamp: Stamp, tint: Colour = _WHITE) -> bytes:
        return card((left, top), stamp.size, self._atlas.place(stamp), tint)


def card(at: tuple[int, int], size: tuple[int, int], source: tuple[int, int], tint: Colour = _WHITE) -> bytes:
    """The triangles that copy part of a texture, whose top left corner is `source`, to the screen."""
    (left, top), (wide, tall), (x, y), pack = at, size, source, CORNER.pack
    return _square(
        pack(left, top, *tint, x, y),
        pack(left, top + tall, *tint, x, y + tall),
        pack(left + wide, top, *tint, x + wide, y),
        pack(left + wide, top + tall, *tint, x + wide, y + tall),
    )


def _box(place: Pixels, colour: Colour, at_right: Colour) -> bytes:
    (left, top, right, bottom), pack = place, CORNER.pack
    return _square(
        pack(left, top, *colour, _PLAIN, _PLAIN),
        pack(left, bottom, *colour, _PLAIN, _PLAIN),
        pack(right, top, *at_right, _PLAIN, _PLAIN),
        pack(right, bottom, *at_right, _PLAIN, _PLAIN),
    )


def _square(top_left: bytes, bottom_left: bytes, top_right: bytes, bottom_right: bytes) -> bytes:
    return b"".join((top_left, bottom_left, top_right, top_right, bottom_left, bottom_right))
