"""The view of a conversation's graph: choosing, dragging, zooming and panning. It changes nothing itself."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from crawler.content.conversations import START
from crawler.editor.model.story.nodes import Node
from crawler.editor.model.when_parts import when_words
from crawler.editor.qt.forms.parts import tip
from crawler.editor.qt.pages.conversations.boxes import Boxes, Choice
from crawler.editor.qt.pages.conversations.painting import GraphPainter, mixed, outlet

_FURTHEST, _READABLE, _NEAREST, _MARGIN = 0.1, 0.75, 2.5, 14.0


class Graph(QWidget):
    chosen = Signal(str, object)  # A node, and the number of an option or None.
    opened = Signal()  # The author wants to write in what is chosen.
    led = Signal(str, int, str)  # An option was dragged to that node, or with "" to empty space.
    node_wanted = Signal()
    option_wanted = Signal(str)
    menu_wanted = Signal(QPoint)

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(240)
        self.boxes, self.zoom, self.offset = Boxes({}, self.font()), 1.0, QPointF()
        self.choice: Choice | None = None
        self._is_placed = False  # By the author. Until then the view fits itself.
        self._pressed: tuple[QPointF, Choice | None] | None = None
        self._pulled_to: QPointF | None = None

    def show_nodes(self, nodes: dict[str, Node], *, is_another: bool) -> None:
        """What is chosen stays where it is on the screen, however the rest moves."""
        old, self.boxes = self.boxes, Boxes(nodes, self.font())
        self._is_placed &= not is_another
        self._pressed = self._pulled_to = None
        if not self._is_placed:
            self.fit(_READABLE)
        elif self.choice and (name := self.choice[0]) in nodes and name in old.boxes:
            self.offset += (old.inlet(name) - self.boxes.inlet(name)) * self.zoom
        self.update()

    def choose(self, choice: Choice | None) -> None:
        """It is brought into view."""
        self.choice = choice if choice and choice[0] in self.boxes.nodes else None
        if self.choice and not self._pressed:
            self._bring(self.boxes.rect_of((self.choice[0], None)))
            self._bring(self.boxes.rect_of(self.choice))
        self.update()

    def on_screen(self, point: QPointF) -> QPointF:
        return point * self.zoom + self.offset

    def fit(self, least: float = _FURTHEST) -> None:
        """All of it, but no smaller than `least`."""
        bounds, room = self.boxes.bounds, self._room
        if not bounds.isEmpty():
            self.zoom = max(least, min(1.0, room.width() / bounds.width(), room.height() / bounds.height()))
            self.offset = QPointF(room.left(), room.center().y() - bounds.center().y() * self.zoom)
            if bounds.height() * self.zoom > 2 * room.height() and START in self.boxes.nodes:
                self.offset.setY(
                    room.center().y() - self.boxes.rect_of((START, None)).center().y() * self.zoom
                )
            elif bounds.height() * self.zoom > room.height():
                self.offset.setY(room.top())
            self._is_placed = least == _FURTHEST
        self.update()

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        about = self._room.center() if about is None else about
        fixed, self.zoom = self._in_graph(about), min(_NEAREST, max(_FURTHEST, self.zoom * factor))
        self._pan(about - self.on_screen(fixed))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            palette = self.palette()
            painter.fillRect(self.rect(), mixed(palette.window().color(), palette.dark().color(), 0.12))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            drawing = GraphPainter(painter, palette, self.boxes, self.choice)
            painter.translate(self.offset)
            painter.scale(self.zoom, self.zoom)
            seen = QRectF(self._in_graph(QPointF()), self._in_graph(QPointF(self.width(), self.height())))
            drawing.graph(seen, self._target)
            if self._pulled_to is not None and self.choice and self.choice[1] is not None:
                row = self.boxes.boxes[self.choice[0]].rows[self.choice[1]]
                drawing.line(outlet(row), self._pulled_to, is_lit=True)
            painter.resetTransform()
            drawing.legend(QPointF(0, self.height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._is_placed:
            self.fit(_READABLE)
            self.choose(self.choice)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn, held = QPointF(event.angleDelta()), event.modifiers()
        if held & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(1.0015 ** turn.y(), event.position())
        else:
            self._pan((QPointF(turn.y(), turn.x()) if held & Qt.KeyboardModifier.ShiftModifier else turn) / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._in_graph(event.position())
        hit = None if event.button() == Qt.MouseButton.MiddleButton else self.boxes.at(point)
        self._pressed = None if event.button() == Qt.MouseButton.RightButton else (event.position(), hit)
        if hit and self._pressed and self.boxes.adder(hit[0]).contains(point):
            self._pressed = None
            self.option_wanted.emit(hit[0])
        elif hit:
            self.chosen.emit(*hit)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            return
        start, hit = self._pressed
        moved = event.position() - start
        if hit is None or hit[1] is None:
            self._pressed = event.position(), hit
            self._pan(moved)
        elif self._pulled_to is not None or moved.manhattanLength() > QApplication.startDragDistance():
            self._pan(self._overhang(QRectF(event.position(), event.position())) / 4)
            self._pulled_to = self._in_graph(event.position())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, pulled_to, self._pressed, self._pulled_to = self._pressed, self._pulled_to, None, None
        if pressed and pressed[1] and pulled_to is not None:
            (node, number), under = pressed[1], self.boxes.at(self._in_graph(event.position()))
            is_a_slip = under and under[0] == node and under[1] is not None  # Its own header makes a loop.
            if not is_a_slip and self.rect().contains(event.position().toPoint()):
                self.led.emit(node, number, under[0] if under else "")
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            hit = self.boxes.at(self._in_graph(event.position()))
            self.chosen.emit(*hit) if hit else self.node_wanted.emit()
            self.opened.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._pressed = self._pulled_to = None
            self.update()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif self.choice and (found := self._beside(self.choice, event.key())):
            self.chosen.emit(*found)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            hit = self.boxes.at(self._in_graph(QPointF(event.pos())))
            QToolTip.showText(event.globalPos(), tip(self._told(hit)) if hit else "", self)
            return True
        return super().event(event)

    @property
    def _room(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - self.boxes.header)

    @property
    def _target(self) -> str:
        if self._pulled_to is not None:
            return under[0] if (under := self.boxes.at(self._pulled_to)) else ""
        return self._goto(self.choice) if self.choice else ""

    def _goto(self, choice: Choice) -> str:
        options, number = self.boxes.nodes[choice[0]].options, choice[1]
        return options[number].goto if number is not None and number < len(options) else ""

    def _beside(self, choice: Choice, key: int) -> Choice | None:
        layout, nodes = self.boxes.layout, self.boxes.nodes
        if key == Qt.Key.Key_Left:
            return layout.parents.get(choice[0])
        if key == Qt.Key.Key_Right:
            return (to, None) if (to := self._goto(choice)) in nodes else None
        if key not in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            return None
        column = (name for name in nodes if layout.columns[name] == layout.columns[choice[0]])
        stops: list[Choice] = [
            (name, number)
            for name in sorted(column, key=layout.tops.__getitem__)
            for number in (None, *range(len(nodes[name].options)))
        ]
        at = stops.index(choice if choice in stops else (choice[0], None)) + (
            1 if key == Qt.Key.Key_Down else -1
        )
        return stops[at] if 0 <= at < len(stops) else None

    def _told(self, choice: Choice) -> str:
        node = self.boxes.nodes[choice[0]]
        if choice[1] is None:
            return node.text
        option = node.options[choice[1]]
        when = "" if option.when is None else f"Only if {when_words(option.when)}."
        steps = f"Steps: {', '.join(option.steps)}" if option.steps else ""
        is_lost = option.goto not in self.boxes.nodes
        goes = f"Leads to {option.goto}{', and there is no such node' if is_lost else ''}."
        return "\n".join([option.text, when, steps, goes if option.goto else "Ends the talk."])

    def _in_graph(self, point: QPointF) -> QPointF:
        return (point - self.offset) / self.zoom

    def _pan(self, by: QPointF) -> None:
        self.offset, self._is_placed = self.offset + by, True
        self.update()

    def _bring(self, rect: QRectF) -> None:
        self.offset += self._overhang(
            QRectF(self.on_screen(rect.topLeft()), self.on_screen(rect.bottomRight()))
        )

    def _overhang(self, rect: QRectF) -> QPointF:
        """The shift that would bring it into view."""
        room = self._room
        x = max(room.left() - rect.left(), min(0.0, room.right() - rect.right()))
        return QPointF(x, max(room.top() - rect.top(), min(0.0, room.bottom() - rect.bottom())))
