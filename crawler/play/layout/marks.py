"""What the interface is drawn with. Measures are in points: at UI scale 1 a wide window is 720 high."""

from pathlib import Path
from typing import Literal, NamedTuple

Colour = tuple[int, int, int, int]
Align = Literal["left", "centre", "right"]
LEAST_WIDE, USUAL_TALL = 960, 720


class Rect(NamedTuple):
    x: float
    y: float  # Down from the top.
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def centred(self, w: float, h: float) -> "Rect":
        """No larger than this one."""
        return self.inset(max(0, self.w - w) / 2, max(0, self.h - h) / 2)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Like the other cuts, it gives the piece and then the rest."""
        x, y, wide, tall = self
        return Rect(x, y, wide, h), Rect(x, y + h + gap, wide, tall - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, wide, tall = self
        return Rect(x, y + tall - h, wide, h), Rect(x, y, wide, tall - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, wide, tall = self
        return Rect(x, y, w, tall), Rect(x + w + gap, y, wide - w - gap, tall)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, wide, tall = self
        return Rect(x + wide - w, y, w, tall), Rect(x, y, wide - w - gap, tall)


class Box(NamedTuple):
    rect: Rect
    colour: Colour
    fades_to: Colour | None = None  # At its right edge.


class Shape(NamedTuple):
    """A fan of triangles from its first corner."""

    corners: tuple[tuple[float, float], ...]
    colour: Colour


class Text(NamedTuple):
    """One line, midway down its rectangle. One that is too long shrinks a little, and is then cut short."""

    rect: Rect
    text: str
    size: float
    colour: Colour
    align: Align = "left"
    bold: bool = False
    shadow: bool = False


class Picture(NamedTuple):
    """One that is missing or unreadable is left out."""

    rect: Rect
    file: Path | None
    frames: tuple[int, ...] | None = None  # Of a strip of squares. Empty is all of them; None, no strip.
    dim: bool = False
    grey_box: bool = False  # Shown in its place. It is for abilities alone.


class ButtonCap(NamedTuple):
    """A key or button, as it looks on the device."""

    rect: Rect
    label: str
    on_pad: bool


Mark = Box | Shape | Text | Picture | ButtonCap
Layer = tuple[Mark, ...]  # Boxes and shapes are drawn first, and the rest over them.


def screen_rect(pixels: tuple[int, int], scale: float) -> Rect:
    wide, tall = max(1, pixels[0]), max(1, pixels[1])
    height = max(USUAL_TALL / scale, LEAST_WIDE * tall / wide)
    return Rect(0, 0, height * wide / tall, height)
