"""The game's own scene, as pictures that a child draws. It asks for one only when the last is out of date."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from crawler.editor.children.messages import Message
from crawler.editor.model.floor_view import FloorView
from crawler.editor.qt.child import image_in
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.grid import CRAWL, FLOOR, HEADINGS, beside, turn_between

Key = Qt.Key
_SIZES = ((640, 400), (1280, 800))
_WALKS: dict[int, int] = {
    Key.Key_W: 0,
    Key.Key_Up: 0,
    Key.Key_A: 90,
    Key.Key_S: 180,
    Key.Key_Down: 180,
    Key.Key_D: 270,
}
_TURNS: dict[int, int] = {Key.Key_Q: 90, Key.Key_Left: 90, Key.Key_E: -90, Key.Key_Right: -90}
_AFTER_AN_EDIT = 150  # Milliseconds.
_DEGREES_A_PIXEL, _STEEPEST = 0.3, 80.0
_LEAST_EYE_PIXELS = 26
_HELP = "Drag to look. W A S D walk, Q and E turn."


class View3D(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        named("view", self)
        self._workspace, self.child = workspace, workspace.background_child("view")
        self.picture: QImage | None = None
        self.note = "Drawing…"
        self.eye: Message = {"floor": "", "square": None}  # Once it is placed, `heading` and `pitch` too.
        self._is_stale, self._size = True, _SIZES[0]
        self._grip: QPointF | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._ask)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setToolTip(_HELP)
        self.setMinimumSize(160, 100)
        workspace.changed.connect(lambda: self._outdate(_AFTER_AN_EDIT))
        workspace.spot_chosen.connect(self._go_to_the_spot)
        workspace.overlays_on_top.append(self._draw_eye)
        self._go_to_the_spot()

    def sizeHint(self) -> QSize:
        return QSize(320, 200)

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start(0)
        self._workspace.overlays_changed.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._workspace.overlays_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The child's pictures have one size, so a large dock or a dense screen needs another child."""
        if self.width() * self.devicePixelRatio() > 1.3 * self._size[0] and self._size != _SIZES[-1]:
            self._size = _SIZES[-1]
            if self.child:
                self.child.stop()
            self._outdate()

    def event(self, event: QEvent) -> bool:
        """Its keys come before the page's."""
        is_plain_key = (
            isinstance(event, QKeyEvent) and not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        )
        if event.type() == QEvent.Type.ShortcutOverride and is_plain_key and event.key() in _WALKS | _TURNS:  # type: ignore[attr-defined]
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _WALKS:
            self._walk(_WALKS[event.key()])
        elif event.key() in _TURNS and "heading" in self.eye:
            self._move(heading=(round(self.eye["heading"] / 90) * 90 + _TURNS[event.key()]) % 360, pitch=0.0)
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if abs(notch := event.angleDelta().y()) >= 120:
            self._walk(0 if notch > 0 else 180)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()
        if self.note:
            self._outdate()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and "heading" in self.eye:
            by, self._grip = (event.position() - self._grip) * _DEGREES_A_PIXEL, event.position()
            pitch = max(-_STEEPEST, min(_STEEPEST, self.eye["pitch"] - by.y()))
            self._move(heading=(self.eye["heading"] - by.x()) % 360, pitch=pitch)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, words = QRectF(self.rect()), self.note or _HELP * self.hasFocus()
        with QPainter(self) as painter:
            painter.fillRect(whole, QColor(20, 21, 24))
            if self.picture:
                box = QRectF(
                    QPointF(),
                    QSizeF(self.picture.size()).scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatio),
                )
                box.moveCenter(whole.center())
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(box, self.picture)
            if words:
                place = Qt.AlignmentFlag.AlignBottom if self.picture else Qt.AlignmentFlag.AlignVCenter
                flags, room = (
                    place | Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap,
                    whole.adjusted(6, 3, -6, -3),
                )
                painter.fillRect(
                    painter.boundingRect(room, flags, words).adjusted(-6, -3, 6, 3), QColor(20, 21, 24, 190)
                )
                painter.setPen(QColor(230, 230, 230))
                painter.drawText(room, flags, words)

    def _go_to_the_spot(self) -> None:
        spot = self._workspace.spot
        self.eye = {"floor": spot.floor if spot else self._workspace.floor, "square": spot and spot.square}
        self._outdate()

    def _walk(self, turn: int) -> None:
        """A square at a time, through anything but rock."""
        if "heading" in self.eye:
            side = min(
                HEADINGS, key=lambda side: abs(turn_between(self.eye["heading"] + turn, HEADINGS[side]))
            )
            onto = beside(self.eye["square"], side)
            if FloorView(self._workspace.project, self.eye["floor"]).cell(onto) in (FLOOR, CRAWL):
                self._move(square=onto)

    def _move(self, **changes: object) -> None:
        self.eye = self.eye | changes
        self._workspace.overlays_changed.emit()
        self._outdate()

    def _outdate(self, milliseconds: int = 0) -> None:
        self._is_stale = True
        self._timer.start(milliseconds)

    def _ask(self) -> None:
        if self.child and self._is_stale and not self.child.is_busy and not self.visibleRegion().isEmpty():
            self._is_stale, eye = False, self.eye
            self.child.ask({**eye, "size": self._size}, lambda said: self._drawn(eye, said), self._failed)

    def _drawn(self, asked_for: Message, said: Message) -> None:
        if "eye" in said:
            self.picture = image_in(said)
            if self.eye is asked_for:
                self.eye = {**said["eye"], "square": tuple(said["eye"]["square"])}
                self._workspace.overlays_changed.emit()
        mend = "This is how it was before the errors." if self.picture else "Mend the errors to see it."
        self._settle(mend if said["has errors"] else "")

    def _failed(self, why: str) -> None:
        self._settle(f"The 3D view cannot be drawn. {why} Click to try again.")

    def _settle(self, note: str) -> None:
        self.note = note
        self.update()
        if not self._timer.isActive():
            self._ask()

    def _draw_eye(self, painter: QPainter, floor: str) -> None:
        if self.eye["floor"] != floor or "heading" not in self.eye or not self.isVisible():
            return
        painter.translate(self.eye["square"][0] + 0.5, self.eye["square"][1] + 0.5)
        size = max(1.0, _LEAST_EYE_PIXELS / max(painter.transform().m11(), 0.01))
        painter.scale(size, size)
        painter.rotate(-self.eye["heading"])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(255, 140, 0, 80))
        painter.drawPie(QRectF(-1.4, -1.4, 2.8, 2.8), 48 * 16, 84 * 16)
        painter.setPen(QPen(QColor(60, 45, 0), 0.05))
        painter.setBrush(QColor(255, 150, 0))
        painter.drawPolygon([QPointF(0, -0.28), QPointF(0.2, 0.2), QPointF(0, 0.08), QPointF(-0.2, 0.2)])
