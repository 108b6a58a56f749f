"""A room in a theme, which a child draws with the game's renderer."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from crawler.editor.children.messages import Message
from crawler.editor.qt.child import image_in
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace

_SIZE = (800, 500)
_AFTER_AN_EDIT = 200  # Milliseconds.
_DEGREES_A_PIXEL, _STEEPEST = 0.3, 70.0
_GROUND = QColor(20, 21, 24)


class Sample(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        named("theme sample", self)
        self.child = workspace.child("theme_sample") if "view" in workspace.background else None
        self.picture: QImage | None = None
        self.theme, self.note = "", ""
        self._heading, self._pitch, self._grip, self._is_stale = 0.0, 0.0, QPointF(), False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._ask)
        self.setMinimumWidth(280)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setToolTip("Drag to look around.")

    def show_theme(self, theme: str, why_none: str) -> None:
        """It is drawn again, since its file or a texture may have changed."""
        is_another = theme != self.theme
        if is_another or not theme:
            self.theme, self.picture, self.note = theme, None, "Drawing…" if theme else why_none
            self.update()
        self._outdate(0 if is_another else _AFTER_AN_EDIT)

    def sizeHint(self) -> QSize:
        return QSize(480, 300)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(self.width() * _SIZE[1] // _SIZE[0])

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start(0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()
        if self.note:
            self._outdate(0)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        by, self._grip = (event.position() - self._grip) * _DEGREES_A_PIXEL, event.position()
        self._heading = (self._heading - by.x()) % 360
        self._pitch = max(-_STEEPEST, min(_STEEPEST, self._pitch - by.y()))
        self._outdate(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(whole, _GROUND)
            if self.picture:
                box = QRectF(0, 0, whole.width(), whole.width() * _SIZE[1] / _SIZE[0])
                box.moveCenter(whole.center())
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.setOpacity(0.35 if self.note else 1)
                painter.drawImage(box, self.picture)
                painter.setOpacity(1)
            painter.setPen(QColor(230, 230, 230))
            painter.drawText(
                whole.adjusted(16, 8, -16, -8),
                Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
                self.note,
            )

    def _outdate(self, milliseconds: int) -> None:
        self._is_stale = True
        self._timer.start(milliseconds)

    def _ask(self) -> None:
        if self.child and self.theme and self._is_stale and self.isVisible() and not self.child.is_busy:
            self._is_stale, theme = False, self.theme
            self.child.ask(
                {"theme": theme, "size": _SIZE, "heading": self._heading, "pitch": self._pitch},
                lambda said: self._settle(theme, said, ""),
                lambda why: self._settle(theme, None, f"It cannot be drawn: {why}"),
            )

    def _settle(self, theme: str, drawn: Message | None, note: str) -> None:
        if theme == self.theme:
            self.picture, self.note = image_in(drawn) if drawn else self.picture, note
            self.update()
        if not self._timer.isActive():
            self._ask()
