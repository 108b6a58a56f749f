"""Draws a floor's links, and knows which is under the pointer."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from crawler.authoring.map_picture_symbols import SYMBOLS
from crawler.editor.model.floor_view import FloorView, floor_names
from crawler.editor.model.links import End, Link
from crawler.editor.model.squares import Box
from crawler.editor.qt.pages.designer.arrows import Arrow, Style
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.ground import CHOSEN, draw_tag
from crawler.editor.qt.pages.designer.symbols import faded, pen_of
from crawler.editor.qt.pages.designer.view import Frame
from crawler.grid import ROCK, Square

_DOTS = (0.1, 2.4)
STYLES = {
    "works": Style("Wire", "works", "worked by", SYMBOLS["opens"].colour),
    "stairs": Style("Stairs", "leads to", "reached from", "#6b46c1"),
    "landing": Style("Landing", "sends the party to", "landing from", SYMBOLS["teleport"].colour, (5, 2.5)),
    "opens_when": Style(
        "Opening condition", "helps to open", "opens by", SYMBOLS["wants_on"].colour, (2.5, 2.2)
    ),
    "key": Style(
        "Key", "has the key for", "its key is at", SYMBOLS["unlocks"].colour, (6, 2.2, 0.1, 2.2), True
    ),
    "script": Style("Script", "its script acts on", "acted on by the script of", "#c2255c", _DOTS, True),
    "trigger": Style("Flag", "sets a flag for the script of", "its script waits on", "#d9480f", _DOTS, True),
    "conversation": Style(
        "Conversation", "its talk acts on", "acted on by the talk of", "#0c8599", _DOTS, True
    ),
}
_REACH, _WIDEST_TITLE = 5, 100  # Pixels.
_MOST_CURVES, _MOST_STUBS = 100, 40
_WAYS = ((1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1), (1, 0), (-1, 0), (0, 1))


@dataclass(frozen=True)
class Laid:
    """A link as it is drawn. One that leaves the floor ends at a tag."""

    link: Link
    arrow: Arrow
    far: End | None = None
    tag: QRectF | None = None
    words: str = ""


class Wires:
    """Those of the selection stand out, and the rest then fade. Keys and scripts are always paler."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.shows_all = True
        self._laid: list[Laid] = []
        self._font = QFont()
        self._font.setPixelSize(10)

    def at(self, point: QPointF) -> Link | None:
        distances = [(each.arrow.distance(point), number) for number, each in enumerate(self._laid)]
        distance, number = min(distances, default=(_REACH + 1, 0))
        return self._laid[number].link if distance <= _REACH else None

    def stub_at(self, point: QPointF) -> Laid | None:
        """A thing that lies under a tag comes first."""
        stub = next((each for each in self._laid if each.tag and each.tag.contains(point)), None)
        return None if stub and self._desk.floor.on(self._desk.view.frame.square_at(point)) else stub

    def describe(self, link: Link) -> str:
        source, target = map(self._desk.words_for, (link.source, link.target))
        return f"{source[:1].upper()}{source[1:]}: {STYLES[link.sort].onward} {target}"

    def draw(self, painter: QPainter, frame: Frame) -> None:
        desk, seen = self._desk, frame.seen.grown(2)
        own = [link for name in desk.selection.things for link in desk.links_of(name)]
        bright = dict.fromkeys([desk.link] if desk.link else own if len(own) <= _MOST_CURVES else [])
        rest = [
            link for link in desk.links if self.shows_all and link not in bright and self._meets(link, seen)
        ]
        if len(rest) > _MOST_CURVES:
            self._draw_plainly(painter, frame, rest)
            rest = [link for link in rest if link.source.floor != link.target.floor]
        self._laid = self._lay(frame, [*bright, *rest], bright)
        for each in reversed(self._laid):
            is_minor = STYLES[each.link.sort].is_minor
            opacity = 1 if each.link in bright else (0.6 if is_minor else 0.9) * (0.3 if bright else 1)
            self._draw_one(painter, frame, each, opacity, each.link in bright)

    def draw_bright(self, painter: QPainter, frame: Frame, links: Iterable[Link]) -> None:
        """For those under the pointer."""
        wanted = set(links)
        for each in self._laid if wanted else ():
            if each.link in wanted:
                self._draw_one(painter, frame, each, 1, True)

    def _squares(self, link: Link) -> list[Square]:
        return [end.square for end in link[1:3] if end.floor == self._desk.floor.name and end.square]

    def _meets(self, link: Link, seen: Box) -> bool:
        squares = self._squares(link)
        return bool(squares) and (seen.holds(squares[0]) or Box.between(squares[0], squares[-1]).meets(seen))

    def _draw_plainly(self, painter: QPainter, frame: Frame, links: list[Link]) -> None:
        """Too many to tell apart. Straight hairlines still show where they run."""
        lines: dict[str, list[QLineF]] = {}
        for link in links:
            if len(squares := self._squares(link)) == 2:
                lines.setdefault(link.sort, []).append(QLineF(*map(frame.middle, squares)))
        for sort, some in lines.items():
            painter.setPen(pen_of(faded(STYLES[sort].colour, 0.4), 0))
            painter.drawLines(some)

    def _lay(self, frame: Frame, links: list[Link], bright: dict[Link, None]) -> list[Laid]:
        """A square has one stub for each far floor, and for keys and scripts only while it is selected."""
        laid, stubs, here = [], dict[tuple[Square, str], Laid](), self._desk.floor.name
        for link in sorted(links, key=lambda link: (link not in bright, link.source.floor != here)):
            squares, far = self._squares(link), link.target if link.source.floor == here else link.source
            if len(squares) == 2:
                before, after = (
                    frame.size * (0.42 if end.thing else 0.1) for end in (link.source, link.target)
                )
                laid.append(
                    Laid(
                        link, Arrow.between(frame.middle(squares[0]), frame.middle(squares[1]), before, after)
                    )
                )
            elif squares and far.floor != here and len(stubs) < _MOST_STUBS:
                is_wanted = link in bright or not STYLES[link.sort].is_minor
                if is_wanted and (squares[0], far.floor) not in stubs:
                    stubs[squares[0], far.floor] = self._stub(frame, link, squares[0], far, stubs.values())
        return sorted([*laid, *stubs.values()], key=lambda each: (each.link not in bright, each.tag is None))

    def _stub(self, frame: Frame, link: Link, square: Square, far: End, others: Iterable[Laid]) -> Laid:
        """Its tag lies where it hides least: clear of other tags, in view, and over rock."""
        desk, metrics, middle = self._desk, QFontMetrics(self._font), frame.middle(square)
        floors = floor_names(desk.project)
        is_below = far.floor in floors and floors.index(far.floor) > floors.index(desk.floor.name)
        title = FloorView(desk.project, far.floor).title
        if frame.size < 20 or metrics.horizontalAdvance(title) > _WIDEST_TITLE:
            title = far.floor
        title = metrics.elidedText(title, Qt.TextElideMode.ElideRight, _WIDEST_TITLE)
        words = f"{'↓' if is_below else '↑'} {' '.join(title.split())}"
        size, reach = QSizeF(metrics.size(0, words)) + QSizeF(10, 2), frame.size * 0.5 + 14
        canvas = QRectF(20, 20, frame.width - 20, frame.height - 20)

        def tag_toward(way: Square) -> QRectF:
            rect = QRectF(QPointF(), size)
            rect.moveCenter(
                middle + QPointF(way[0] * (reach + size.width() / 2), way[1] * (reach + size.height() / 2))
            )
            return rect

        def hides(way: Square) -> tuple[bool, bool, int]:
            rect = tag_toward(way)
            points = (QPointF(rect.left() + size.width() * n / 4, rect.center().y()) for n in range(5))
            over = [frame.square_at(each) for each in points]
            covers = any(each.tag and each.tag.intersects(rect) for each in others)
            hidden = sum(
                (desk.floor.cell(each) != ROCK) + 3 * (each in desk.marks.contents.by_square) for each in over
            )
            return covers, not canvas.contains(rect), hidden

        way = min(_WAYS, key=hides)
        end = middle + QPointF(*way) * reach
        if far is link.target:
            return Laid(
                link, Arrow.between(middle, end, frame.size * 0.4, 0, False), far, tag_toward(way), words
            )
        return Laid(link, Arrow.between(end, middle, 0, frame.size * 0.3, False), far, tag_toward(way), words)

    def _draw_one(self, painter: QPainter, frame: Frame, laid: Laid, opacity: float, is_bright: bool) -> None:
        link, style = laid.link, STYLES[laid.link.sort]
        width = (1.4 if frame.size < 20 else 1.8) + 0.9 * is_bright + 0.4 * (style.dashes == _DOTS)
        halo = CHOSEN if link == self._desk.link else "" if opacity < 0.7 else "white"
        laid.arrow.draw(painter, style, width, opacity, halo)
        for end in link[1:3]:
            if end.square and not end.thing and end.floor == self._desk.floor.name:
                painter.setPen(pen_of(faded(style.colour, opacity), width))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(frame.middle(end.square), frame.size * 0.3, frame.size * 0.3)
        if laid.tag:
            painter.save()
            painter.setFont(self._font)
            painter.setOpacity(max(opacity, 0.5))
            draw_tag(painter, laid.tag.topLeft(), laid.words, QColor(style.colour))
            painter.restore()
