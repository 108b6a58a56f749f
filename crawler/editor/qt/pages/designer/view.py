"""The canvas: what part of a floor is seen and how large, and the mouse in terms of squares."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from crawler.editor.model.squares import Box
from crawler.grid import Square

SIZES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 64, 80, 96)  # Of a square, in pixels.
RULER = 20
_LARGEST_FIT, _KEPT_IN_VIEW, _NOTCH = 40, 60, 120
_SLIP = 6  # Pixels that a click may move.
Button, Modifier = Qt.MouseButton, Qt.KeyboardModifier


@dataclass(frozen=True)
class Frame:
    """Where the squares lie on the canvas."""

    size: int
    left: int  # Where the square 0,0 begins, in pixels.
    top: int
    width: int
    height: int
    ratio: float = 1

    @property
    def seen(self) -> Box:
        first, last = self.square_at(QPointF(0, 0)), self.square_at(QPointF(self.width, self.height))
        return Box.between(first, last)

    @property
    def in_squares(self) -> QTransform:
        return QTransform(self.size, 0, 0, self.size, self.left, self.top)

    def moved(self, by: Square) -> "Frame":
        """To draw squares as if they were so far from where they are."""
        return replace(self, left=self.left + by[0] * self.size, top=self.top + by[1] * self.size)

    def square_at(self, at: QPointF) -> Square:
        return math.floor((at.x() - self.left) / self.size), math.floor((at.y() - self.top) / self.size)

    def corner(self, square: Square) -> QPointF:
        return QPointF(self.left + square[0] * self.size, self.top + square[1] * self.size)

    def middle(self, square: Square) -> QPointF:
        return QPointF(self.left + (square[0] + 0.5) * self.size, self.top + (square[1] + 0.5) * self.size)

    def rect(self, square: Square, across: int = 1, down: int = 1) -> QRectF:
        size = self.size
        return QRectF(self.left + square[0] * size, self.top + square[1] * size, across * size, down * size)

    def rect_of(self, box: Box) -> QRectF:
        return self.rect((box.x, box.y), box.w, box.h)


@dataclass(frozen=True)
class Pointer:
    at: QPointF
    square: Square
    is_right: bool = False
    shift: bool = False
    control: bool = False

    def is_dragged_from(self, start: "Pointer") -> bool:
        return (self.at - start.at).manhattanLength() > _SLIP or self.square != start.square


Layer = Callable[[QPainter, Frame], None]


class MapView(QAbstractScrollArea):
    """`still` is drawn once and kept until `redraw`. `live` is drawn over it at every repaint."""

    pressed, moved, released, double_clicked = Signal(object), Signal(object), Signal(object), Signal(object)
    left = Signal()
    tip_wanted = Signal(object)  # The place on the screen.
    key_pressed = Signal(object)  # The event, which whoever uses it accepts.

    def __init__(self) -> None:
        super().__init__()
        self.still: Layer = lambda painter, frame: None
        self.live = self.still
        self._kept: tuple[Frame, QPixmap] | None = None
        self.square_size, self._extent = 24, (1, 1)
        self.is_zoomed = False  # By the author, since it was last fitted.
        self.pointer: Pointer | None = None
        self.held = Button.NoButton  # The one whose gesture is under way.
        self._fitted: Box | None = (
            None  # It is fitted again as the canvas is resized, until the author moves.
        )
        self._grip: QPointF | None = None  # While panning.
        self._space_is_down, self._wheel = False, 0
        self._shape = Qt.CursorShape.ArrowCursor
        self._creep = QTimer(self, interval=30)
        self._creep.timeout.connect(self._follow_the_drag)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._bars = self.horizontalScrollBar(), self.verticalScrollBar()
        for bar in self._bars:
            bar.setSingleStep(24)
            bar.actionTriggered.connect(self.stay)

    @property
    def frame(self) -> Frame:
        port, (across, down) = self.viewport(), self._bars
        return Frame(
            self.square_size,
            -across.value(),
            -down.value(),
            port.width(),
            port.height(),
            self.devicePixelRatio(),
        )

    def redraw(self) -> None:
        self._kept = None
        self.viewport().update()

    def show_cursor(self, shape: Qt.CursorShape) -> None:
        self._shape = shape
        panning = Qt.CursorShape.ClosedHandCursor if self._grip else Qt.CursorShape.OpenHandCursor
        self.viewport().setCursor(panning if self._grip or self._space_is_down else shape)

    def set_extent(self, width: int, height: int) -> None:
        self._extent = width, height
        self._set_ranges()

    def stay(self) -> None:
        """From now on the map stays where it is when the canvas is resized."""
        self._fitted = None

    def fit(self, box: Box) -> None:
        port = self.viewport()
        room = min((port.width() - RULER) // (box.w + 1), (port.height() - RULER) // (box.h + 1))
        self._resize_squares(max(1, min(room, _LARGEST_FIT)))
        self.centre_on((box.x + box.w / 2, box.y + box.h / 2))
        self._fitted, self.is_zoomed = box, False

    def centre_on(self, point: tuple[float, float]) -> None:
        port = self.viewport()
        self._put(point, QPointF(port.width() + RULER, port.height() + RULER) / 2)

    def bring_into_view(self, square: Square) -> None:
        inside = QRectF(self.viewport().rect()).adjusted(RULER, RULER, 0, 0)
        if not inside.contains(self.frame.rect(square)):
            self.centre_on((square[0] + 0.5, square[1] + 0.5))

    def zoom(self, steps: int) -> None:
        """The point under the pointer stays there, or else the middle does."""
        size = self.square_size
        for _ in range(abs(steps)):
            further = [each for each in SIZES if (each - size) * steps > 0]
            size = min(further, key=lambda each: abs(each - size), default=size)
        self.zoom_to(size)

    def zoom_to(self, size: int) -> None:
        at, frame = self.pointer.at if self.pointer else QRectF(self.viewport().rect()).center(), self.frame
        self.is_zoomed = True
        self._resize_squares(size)
        self._put(((at.x() - frame.left) / frame.size, (at.y() - frame.top) / frame.size), at)

    def shift(self, by: QPointF) -> None:
        self.stay()
        for bar, pixels in zip(self._bars, (by.x(), by.y()), strict=True):
            bar.setValue(bar.value() - round(pixels))

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self.frame
        if self._kept is None or self._kept[0] != frame:
            pixmap = QPixmap(self.viewport().size() * frame.ratio)
            pixmap.setDevicePixelRatio(frame.ratio)
            with QPainter(pixmap) as painter:
                painter.setFont(self.font())
                self.still(painter, frame)
            self._kept = frame, pixmap
        with QPainter(self.viewport()) as painter:
            painter.drawPixmap(0, 0, self._kept[1])
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.live(painter, frame)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_ranges()
        if self._fitted:
            self.fit(self._fitted)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and not self.held:
            self.pointer = None
            self.left.emit()
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            self.tip_wanted.emit(event.globalPos())
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        if event.button() == Button.MiddleButton or self._space_is_down:
            self._grip = event.position()
            self.show_cursor(self._shape)
        elif not self.held and event.button() in (Button.LeftButton, Button.RightButton):
            self.stay()
            self.held = event.button()
            self.pressed.emit(self._point(event.position(), event.modifiers()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        if self.held == event.button() == Button.LeftButton:
            self.double_clicked.emit(self.pointer)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self.shift(event.position() - self._grip)
            self._grip = event.position()
        if self.held and not event.buttons() & self.held:  # A menu or a dialog took the release.
            self.held = Button.NoButton
        self.moved.emit(self._point(event.position(), event.modifiers()))
        if self.held and not self._creep.isActive():
            self._creep.start()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == self.held:
            pointer, self.held = self._point(event.position(), event.modifiers()), Button.NoButton
            self.released.emit(pointer)
        else:
            self._grip = None
            self.show_cursor(self._shape)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The right button belongs to the tools, which open the menu themselves."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms. Two fingers on a touchpad pan, and zoom with Ctrl."""
        self._point(event.position(), event.modifiers())
        if event.phase() != Qt.ScrollPhase.NoScrollPhase and not event.modifiers() & Modifier.ControlModifier:
            self.shift(QPointF(event.pixelDelta()))
        else:
            self._wheel += event.angleDelta().y()
            steps = int(self._wheel / _NOTCH)
            self._wheel -= steps * _NOTCH
            self.zoom(steps)
        self.moved.emit(self._point(event.position(), event.modifiers()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._hold_space(True)
        else:
            event.ignore()
            self.key_pressed.emit(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._hold_space(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hold_space(False)

    def _hold_space(self, is_down: bool) -> None:
        self._space_is_down = is_down
        self.show_cursor(self._shape)

    def _point(self, at: QPointF, keys: Qt.KeyboardModifier) -> Pointer:
        shift, control = bool(keys & Modifier.ShiftModifier), bool(keys & Modifier.ControlModifier)
        self.pointer = Pointer(at, self.frame.square_at(at), self.held == Button.RightButton, shift, control)
        return self.pointer

    def _follow_the_drag(self) -> None:
        """A drag just past an edge scrolls that way. One further off is on its way to a dock."""
        if not (self.held and self.pointer):
            self._creep.stop()
            return
        at, port = self.pointer.at, self.viewport()
        past = [
            min(0, each) + max(0, each - most)
            for each, most in ((at.x(), port.width()), (at.y(), port.height()))
        ]
        if 0 < max(map(abs, past)) < 40:
            self.shift(-QPointF(*past) / 2)
            self.pointer = replace(self.pointer, square=self.frame.square_at(at))
            self.moved.emit(self.pointer)

    def _resize_squares(self, size: int) -> None:
        self.square_size = size
        self._set_ranges()
        self.viewport().update()

    def _put(self, point: tuple[float, float], at: QPointF) -> None:
        self.stay()
        for bar, squares, pixels in zip(self._bars, point, (at.x(), at.y()), strict=True):
            bar.setValue(round(squares * self.square_size - pixels))

    def _set_ranges(self) -> None:
        port = self.viewport()
        for bar, squares, pixels in zip(self._bars, self._extent, (port.width(), port.height()), strict=True):
            length = squares * self.square_size
            kept = min(_KEPT_IN_VIEW, length)
            bar.setRange(kept - pixels, length - kept)
            bar.setPageStep(pixels)
