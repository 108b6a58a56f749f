"""Draws a floor's squares, its regions, the floor below and the rulers. The map has its own colours."""

import re
import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPalette

from crawler.authoring.map_picture_symbols import SYMBOLS
from crawler.editor.model.floor_view import Fields, part
from crawler.editor.model.squares import Box
from crawler.editor.qt.pages.designer.symbols import blank_pixmap, faded, pen_of, polygon
from crawler.editor.qt.pages.designer.view import RULER, Frame
from crawler.grid import CRAWL, FLOOR, ROCK, Square

COLOURS = {FLOOR: SYMBOLS["floor"].colour, CRAWL: SYMBOLS["crawl"].colour, ROCK: "#39404d"}
NAMES = {FLOOR: "floor", CRAWL: "crawl", ROCK: "rock"}
CHOSEN, ALLOWED, BARRED = "#ff9f1a", "#22b455", "#e0102c"
_OUTSIDE, _WALL, _BELOW, _GRID = "#2a2f39", "#14171d", "#7fb2ff", "#858b96"
WIDEST_TAG = 420
_CRAWLS = re.compile(f"{CRAWL}+")


def draw_rock(painter: QPainter, frame: Frame, bounds: Box) -> None:
    painter.fillRect(0, 0, frame.width, frame.height, QColor(_OUTSIDE))
    painter.fillRect(frame.rect_of(bounds), QColor(COLOURS[ROCK]))


def draw_open_squares(painter: QPainter, frame: Frame, rows: Sequence[str]) -> None:
    seen = frame.seen.grown(1)
    if frame.size >= 6:
        walls, thick = _image(rows, seen, {FLOOR: _WALL, CRAWL: _WALL}), max(1, frame.size // 10)
        for east, south in (-1, -1), (1, -1), (-1, 1), (1, 1):
            painter.drawImage(frame.rect_of(seen).translated(east * thick, south * thick), walls)
    painter.drawImage(
        frame.rect_of(seen), _image(rows, seen, {each: COLOURS[each] for each in (FLOOR, CRAWL)})
    )
    if frame.size >= 10:
        _draw_crawls(painter, frame, rows)


def draw_below(painter: QPainter, frame: Frame, rows: Sequence[str]) -> None:
    colours = dict.fromkeys((FLOOR, CRAWL), faded(_BELOW, 0.16))
    painter.drawImage(frame.rect_of(frame.seen), _image(rows, frame.seen, colours))


def draw_grid(painter: QPainter, frame: Frame) -> None:
    if frame.size < 6:
        return
    seen, (faint, strong) = frame.seen, (faded(_GRID, 0.13), faded(_GRID, 0.27))
    for x in range(seen.x, seen.x + seen.w):
        painter.fillRect(frame.left + x * frame.size, 0, 1, frame.height, faint if x % 5 else strong)
    for y in range(seen.y, seen.y + seen.h):
        painter.fillRect(0, frame.top + y * frame.size, frame.width, 1, faint if y % 5 else strong)


def box_of(region: Fields) -> Box:
    return Box(*(region[key] for key in "xywh"))


def colour_of(region: Fields) -> QColor:
    """Each theme has a hue of its own."""
    theme = part(region, "theme", str)
    hue = zlib.crc32(theme.encode(errors="replace")) % 12 * 30
    return QColor.fromHsv(hue, 170, 200) if theme else QColor("#7d8aa3")


def label_of(region: Fields) -> str:
    return part(region, "name", str) or part(region, "theme", str) or "region"


def draw_regions(painter: QPainter, frame: Frame, regions: Iterable[Fields]) -> None:
    """One with a theme is tinted, and one with a name is outlined."""
    seen = frame.seen
    for region in regions:
        if not box_of(region).meets(seen):
            continue
        rect, colour = frame.rect_of(box_of(region).within(seen.grown(1))), colour_of(region)
        if part(region, "theme", str):
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.fillRect(rect, QColor.fromHsv(colour.hue(), 34, 255))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        if part(region, "name", str):
            painter.setPen(pen_of(colour, 1, (4, 3)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(rect)


def draw_squares(
    painter: QPainter,
    frame: Frame,
    squares: Collection[Square],
    colour: QColor,
    elsewhere: QColor | None = None,
) -> None:
    _draw_pixels(painter, frame, [(colour, squares)], elsewhere)


def draw_coloured(painter: QPainter, frame: Frame, colours: Mapping[Square, str]) -> None:
    by_colour: dict[str, list[Square]] = {}
    for square, colour in colours.items():
        by_colour.setdefault(colour, []).append(square)
    _draw_pixels(painter, frame, [(QColor(colour), squares) for colour, squares in by_colour.items()])


def draw_box(painter: QPainter, rect: QRectF, colour: QColor | str, fill: float = 0) -> None:
    painter.setPen(pen_of(colour, 2))
    painter.setBrush(faded(colour, fill))
    painter.drawRoundedRect(rect, 2, 2)


def outline_of(squares: Collection[Square]) -> list[QLineF]:
    """The edges round them, in squares."""
    edges = []
    for x, y in squares:
        if (x, y - 1) not in squares:
            edges.append(QLineF(x, y, x + 1, y))
        if (x, y + 1) not in squares:
            edges.append(QLineF(x, y + 1, x + 1, y + 1))
        if (x - 1, y) not in squares:
            edges.append(QLineF(x, y, x, y + 1))
        if (x + 1, y) not in squares:
            edges.append(QLineF(x + 1, y, x + 1, y + 1))
    return edges


def draw_outline(painter: QPainter, frame: Frame, edges: list[QLineF], colour: str) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setTransform(frame.in_squares, True)
    painter.setPen(pen_of(colour, 2 / frame.size))
    painter.drawLines(edges)
    painter.restore()


def draw_tag(painter: QPainter, at: QPointF, text: str, colour: QColor | str = _WALL) -> QRectF:
    """White words on a colour, with their top left corner at `at`."""
    text = painter.fontMetrics().elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, WIDEST_TAG)
    rect = QRectF(at, painter.fontMetrics().size(0, text).toSizeF()).adjusted(0, 0, 10, 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(rect, 4, 4)
    painter.setPen(QColor("white"))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, text)
    return rect


def draw_rulers(painter: QPainter, frame: Frame, palette: QPalette, marked: Square | None) -> None:
    seen, centred = frame.seen, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    every = next(step for step in (1, 2, 5, 10, 50) if step * frame.size >= 22)
    font = painter.font()
    font.setPixelSize(10)
    painter.setFont(font)
    painter.fillRect(0, 0, frame.width, RULER, palette.window())
    painter.fillRect(0, 0, RULER, frame.height, palette.window())
    for axis, first, count in (0, seen.x, seen.w), (1, seen.y, seen.h):
        numbers = [each for each in range(max(first, 0), first + count) if each % every == 0]
        for number in [*numbers, *([marked[axis]] if marked else [])]:
            middle = frame.middle((number, number))
            rect = QRectF(0, middle.y() - 7, RULER, 14) if axis else QRectF(middle.x() - 11, 0, 22, RULER)
            painter.setPen(faded(palette.windowText().color(), 0.65))
            if marked and number == marked[axis]:
                painter.fillRect(rect, palette.highlight())
                painter.setPen(palette.highlightedText().color())
            painter.drawText(rect, centred, str(number))
    painter.fillRect(0, 0, RULER, RULER, palette.window())


def _draw_pixels(
    painter: QPainter,
    frame: Frame,
    groups: Sequence[tuple[QColor, Iterable[Square]]],
    elsewhere: QColor | None = None,
) -> None:
    """Any number of squares, as one picture."""
    left, top, width, height = seen = frame.seen
    pixels = bytearray(width * height)
    for number, (_, squares) in enumerate(groups[:255], 1):
        for x, y in squares:
            if 0 <= x - left < width and 0 <= y - top < height:
                pixels[(y - top) * width + x - left] = number
    image = QImage(pixels, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable(
        [elsewhere.rgba() if elsewhere else 0, *(colour.rgba() for colour, _ in groups[:255])]
    )
    painter.drawImage(frame.rect_of(seen), image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


def _image(rows: Sequence[str], box: Box, colours: Mapping[str, QColor | str]) -> QImage:
    """A pixel to a square. Each character is its own index in the table of colours."""
    before, first, end = ROCK * max(0, -box.x), max(0, box.x), max(0, box.x + box.w)
    cut = (rows[y][first:end] if 0 <= y < len(rows) else "" for y in range(box.y, box.y + box.h))
    pixels = "".join((before + row).ljust(box.w)[: box.w] for row in cut).encode("ascii", "replace")
    image = QImage(pixels, box.w, box.h, box.w, QImage.Format.Format_Indexed8)
    image.setColorTable(
        [QColor(colours[each]).rgba() if each in colours else 0 for each in map(chr, range(128))]
    )
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _draw_crawls(painter: QPainter, frame: Frame, rows: Sequence[str]) -> None:
    """A wave in each, so that colour is not all that tells them from floor."""
    seen, wave = frame.seen, blank_pixmap(frame.size, frame.size, frame.ratio)
    with QPainter(wave) as drawing:
        drawing.setRenderHint(QPainter.RenderHint.Antialiasing)
        drawing.scale(frame.size, frame.size)
        drawing.setPen(pen_of("#6f9480", 0.06))
        drawing.drawPolyline(polygon((0.25, 0.56), (0.41, 0.43), (0.59, 0.57), (0.75, 0.44)))
    for y in range(max(0, seen.y), min(len(rows), seen.y + seen.h)):
        for run in _CRAWLS.finditer(rows[y], seen.x, seen.x + seen.w):
            painter.drawTiledPixmap(frame.rect((run.start(), y), len(run[0])), wave)
