"""A model that turns, and plays its clips."""

from functools import partial

from PySide6.QtCore import QElapsedTimer, QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QToolButton, QVBoxLayout, QWidget
from shiboken6 import isValid

from crawler.editor.children.messages import Message
from crawler.editor.qt.child import image_in
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace

_FRAME_MILLISECONDS = 50
_DEGREES_A_SECOND = 30.0
_LONGEST_FRAME = 0.2


class Turntable(QWidget):
    """Dragging turns it by hand. Nothing is drawn while it is hidden or paused."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        named("turntable", self)
        self._models = workspace.models
        self.model, self.turn, self.note = "", 30.0, "No model"
        self.picture: QImage | None = None
        self._grip: QPointF | None = None
        self._clock, self._timer = (
            QElapsedTimer(),
            QTimer(self, singleShot=True, interval=_FRAME_MILLISECONDS),
        )
        self._clock.start()
        self._timer.timeout.connect(self._ask)
        self.clips, self._pause = named("clip", QComboBox()), named("pause", QToolButton())
        self.clips.setToolTip("The clip to play")
        self._pause.setText("Pause")
        self._pause.setCheckable(True)
        self._show_note(self.note)
        bar, column = QHBoxLayout(), QVBoxLayout(self)
        bar.addWidget(self.clips)
        bar.addStretch()
        bar.addWidget(self._pause)
        column.setContentsMargins(4, 4, 4, 4)
        column.addStretch()
        column.addLayout(bar)
        self.setMinimumSize(140, 140)
        self._pause.toggled.connect(self._wake)
        self.clips.activated.connect(lambda: self._pause.setChecked(False))
        workspace.changed.connect(self._wake)

    def show_model(self, name: str) -> None:
        if name != self.model:
            self.model = name
            self._show_note("Drawing…" if name else "No model")
            self._ask()

    def play(self, clip: str) -> None:
        """One of those that the model has."""
        self.clips.setCurrentText(clip)

    def sizeHint(self) -> QSize:
        return QSize(240, 240)

    def showEvent(self, event: QShowEvent) -> None:
        self._wake()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(
                self.rect(), self.picture.pixelColor(0, 0) if self.picture else QColor(43, 46, 51)
            )
            if self.picture:
                side = min(self.width(), self.height())
                square = self.rect()
                square.setSize(QSize(side, side))
                square.moveCenter(self.rect().center())
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(square, self.picture)
            else:
                painter.setPen(QColor(200, 200, 200))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(8, 8, -8, -8), flags, self.note)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self.turn, self._grip = self.turn - (event.position() - self._grip).x(), event.position()
            self._wake()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def _wake(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _ask(self) -> None:
        if not (self.model and self.isVisible()):
            return
        if (file := self._models.file_of(self.model)) is None:
            self._show_note(f"There is no model named {self.model}")
            return
        seconds = 0.0 if self._pause.isChecked() else min(self._clock.restart() / 1000, _LONGEST_FRAME)
        self.turn -= seconds * _DEGREES_A_SECOND * (self._grip is None)
        asked = {"file": str(file), "turn": self.turn, "clip": self.clips.currentText(), "seconds": seconds}
        self._models.frame(self, asked, partial(self._drawn, self.model), partial(self._failed, self.model))

    def _drawn(self, model: str, frame: Message) -> None:
        if not isValid(self) or model != self.model:
            return
        self.picture, clips = image_in(frame), sorted(frame["clips"], key=lambda clip: clip != "idle")
        if clips != [*map(self.clips.itemText, range(self.clips.count()))]:
            self.clips.clear()
            self.clips.addItems(clips)
        self.clips.setVisible(bool(clips))
        self._pause.show()
        self.update()
        if not self._pause.isChecked():
            self._wake()

    def _failed(self, model: str, why: str) -> None:
        if isValid(self) and model == self.model:
            self._show_note(f"It cannot be drawn. {why}")

    def _show_note(self, note: str) -> None:
        self.picture, self.note = None, note
        self.clips.hide()
        self._pause.hide()
        self.update()
