"""Where each node of a conversation, and each of its options, lies in the graph."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF

from crawler.editor.model.story.layout import laid_out
from crawler.editor.model.story.nodes import Node, Option

WIDTH, BETWEEN, PAD, MARK = 264.0, 56.0, 6.0, 16.0
_LINES_OF_TEXT, _LINES_OF_AN_OPTION, _WIDEST_TAG = 3, 2, 84.0
Choice = tuple[str, int | None]  # A node, and one of its options or none.


@dataclass(frozen=True)
class Row:
    option: Option
    rect: QRectF
    lines: tuple[str, ...]
    tag: str  # The name of where it leads, if no line is drawn there.
    tag_width: float


@dataclass(frozen=True)
class Box:
    rect: QRectF
    lines: tuple[str, ...]
    rows: tuple[Row, ...]


@lru_cache(maxsize=4096)
def _wrapped(text: str, width: float, most: int, font: str) -> tuple[str, ...]:
    (made := QFont()).fromString(font)
    metrics, lines, words = QFontMetricsF(made), [""], text.split()
    for number, word in enumerate(words):
        if len(lines) == most:
            lines[-1] = " ".join([lines[-1], *words[number:]])
            break
        if lines[-1] and metrics.horizontalAdvance(f"{lines[-1]} {word}") > width:
            lines.append(word)
        else:
            lines[-1] = f"{lines[-1]} {word}".strip()
    return tuple(metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines)


class Boxes:
    def __init__(self, nodes: dict[str, Node], font: QFont) -> None:
        self.nodes, self._font, self._metrics = nodes, font.toString(), QFontMetricsF(font)
        self.line = self._metrics.lineSpacing()
        self.header = self.line + PAD
        self.layout = laid_out(nodes, dict.fromkeys(nodes, 0.0))  # The columns say which options need a tag.
        heights = {name: self._box(name, QPointF()).rect.height() for name in nodes}
        self.layout = layout = laid_out(nodes, heights)
        self.boxes = {
            name: self._box(name, QPointF(layout.columns[name] * (WIDTH + BETWEEN), layout.tops[name]))
            for name in nodes
        }
        self.bounds = QRectF()
        for box in self.boxes.values():
            self.bounds |= box.rect

    def at(self, point: QPointF) -> Choice | None:
        for name, box in self.boxes.items():
            if box.rect.adjusted(0, 0, PAD, 0).contains(point):
                rows = (
                    n for n, row in enumerate(box.rows) if row.rect.top() <= point.y() <= row.rect.bottom()
                )
                return name, next(rows, None)
        return None

    def rect_of(self, choice: Choice) -> QRectF:
        box, number = self.boxes[choice[0]], choice[1]
        return box.rect if number is None or number >= len(box.rows) else box.rows[number].rect

    def adder(self, name: str) -> QRectF:
        """The button in a node's header that adds an option."""
        rect = self.boxes[name].rect
        return QRectF(rect.right() - self.header, rect.top(), self.header, self.header)

    def inlet(self, name: str) -> QPointF:
        return self.boxes[name].rect.topLeft() + QPointF(0, self.header / 2)

    def _box(self, name: str, corner: QPointF) -> Box:
        node, rows = self.nodes[name], []
        lines = _wrapped(node.text, WIDTH - 2 * PAD, _LINES_OF_TEXT, self._font)
        top = corner.y() + self.header + len(lines) * self.line + PAD
        for option in node.options:
            tag = option.goto and not self.layout.is_onward(name, option.goto)
            words = (
                self._metrics.elidedText(option.goto, Qt.TextElideMode.ElideRight, _WIDEST_TAG) if tag else ""
            )
            tag_width = self._metrics.horizontalAdvance(words) + MARK + PAD if tag else 0.0
            marks = MARK * ((option.when is not None) + bool(option.steps) + (not option.goto))
            room = WIDTH - 3 * PAD - marks - tag_width
            held = _wrapped(option.text, room, _LINES_OF_AN_OPTION, self._font)
            rect = QRectF(corner.x(), top, WIDTH, len(held) * self.line + 4)
            rows.append(Row(option, rect, held, words, tag_width))
            top = rect.bottom()
        return Box(QRectF(corner.x(), corner.y(), WIDTH, top - corner.y()), lines, tuple(rows))
