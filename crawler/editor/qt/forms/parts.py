"""The small widgets that fields are built of. They leave undo to the window, and the wheel to the page."""

from collections.abc import Callable
from functools import cache
from html import escape

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPalette,
    QPen,
    QPixmap,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from crawler.editor.qt.widgets import named

Role = QPalette.ColorRole
BUTTON = 20
_DEEPEST = 48
_STROKES: dict[str, list[list[tuple[float, float]]]] = {  # On a grid of 16.
    "add": [[(8, 3), (8, 13)], [(3, 8), (13, 8)]],
    "remove": [[(4, 4), (12, 12)], [(12, 4), (4, 12)]],
    "up": [[(8, 13), (8, 3)], [(4, 7), (8, 3), (12, 7)]],
    "down": [[(8, 3), (8, 13)], [(4, 9), (8, 13), (12, 9)]],
    "reset": [
        [(6, 3), (3, 6), (6, 9)],
        [(3, 6), (10, 6), (12.5, 7.5), (13, 10), (12, 12), (10, 13), (6, 13)],
    ],
    "open": [[(4, 6), (8, 10), (12, 6)]],
    "shut": [[(6, 4), (10, 8), (6, 12)]],
    "go": [[(4, 12), (12, 4)], [(6, 4), (12, 4), (12, 10)]],
    "play": [[(5, 3), (13, 8), (5, 13), (5, 3)]],
    "pencil": [[(3, 13), (4, 9.5), (11, 2.5), (13.5, 5), (6.5, 12), (3, 13)]],
    "here": [[(8, 2), (8, 5)], [(8, 11), (8, 14)], [(2, 8), (5, 8)], [(11, 8), (14, 8)], [(8, 8), (8, 8.1)]],
    "menu": [[(3, 4), (13, 4)], [(3, 8), (13, 8)], [(3, 12), (13, 12)]],
}


def icon(name: str) -> QIcon:
    return _drawn(name, QApplication.palette().color(Role.WindowText).name())


@cache
def _drawn(name: str, colour: str) -> QIcon:
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(4, 4)
        painter.setPen(QPen(QColor(colour), 1.6, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        for stroke in _STROKES[name]:
            painter.drawPolyline([QPointF(*each) for each in stroke])
    return QIcon(picture)


def tip(text: str) -> str:
    """A tool tip that wraps, and in which an author's words stay text."""
    return "".join(f"<p>{escape(line)}</p>" for line in text.splitlines() if line)


def button(name: str, hint: str, do: Callable[[], object], picture: str = "", words: str = "") -> QToolButton:
    made = named(name, QToolButton(autoRaise=True))
    made.setToolTip(tip(hint))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setIconSize(QSize(12, 12))
    made.setText(words.replace("&", "&&"))
    if picture:
        made.setIcon(icon(picture))
    if picture and words:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    if not words:
        made.setFixedSize(BUTTON, BUTTON + 2)
    made.clicked.connect(lambda: do())
    return made


def _filled(layout: QBoxLayout, gap: int, parts: tuple[QWidget | QBoxLayout | None, ...]) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        else:
            layout.addWidget(part) if isinstance(part, QWidget) else layout.addLayout(part)
    return layout


def across(*parts: QWidget | QBoxLayout | None) -> QBoxLayout:
    """None is a space that stretches."""
    return _filled(QHBoxLayout(), 2, parts)


def down(*parts: QWidget | QBoxLayout | None) -> QBoxLayout:
    return _filled(QVBoxLayout(), 3, parts)


def discard(widget: QWidget) -> None:
    """It may be the one whose signal is being answered."""
    widget.hide()
    widget.deleteLater()


def settle() -> None:
    """A change of size climbs one parent for each turn of the event loop, and would be seen doing so."""
    for _ in range(_DEEPEST):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def grey(widget: QWidget, is_grey: bool) -> None:
    """For a value that is inherited, with all that is within it."""
    if bool(widget.property("grey")) != is_grey:
        widget.setProperty("grey", is_grey)
        palette = QPalette()
        for role in (Role.Text, Role.ButtonText, Role.WindowText) if is_grey else ():
            palette.setColor(role, QApplication.palette().color(Role.PlaceholderText))
        widget.setPalette(palette)


def scrolled(widget: QWidget) -> QScrollArea:
    """A form does not scroll by itself, so that a page can stack it with other things."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    inner = QWidget()
    inner.setLayout(layout := down(widget, None))
    layout.setContentsMargins(6, 6, 6, 6)
    area.setWidget(inner)
    return area


class Note(QLabel):
    """A line under a field. It takes no room while it is empty."""

    def __init__(self, name: str, *, is_fault: bool = False) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        named(name, self).hide()
        self.setMinimumWidth(40)
        palette, usual = QPalette(), QApplication.palette()
        red = QColor("#ff8a80" if usual.color(Role.Window).lightness() < 128 else "#b3261e")
        palette.setColor(Role.WindowText, red if is_fault else usual.color(Role.PlaceholderText))
        self.setPalette(palette)

    def tell(self, words: str) -> None:
        if words != self.text():
            self.setText(words)
            self.setVisible(bool(words))


class _LeavesUndo(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


def _leave_undo(widget: QWidget) -> None:
    """Only once it has had the focus, since a filter slows every event."""
    if not widget.property("leaves undo"):
        widget.setProperty("leaves undo", True)
        widget.installEventFilter(_LeavesUndo(widget))


class Line(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumWidth(36)

    def sizeHint(self) -> QSize:
        return QSize(60, super().sizeHint().height())

    def focusInEvent(self, event: QFocusEvent) -> None:
        _leave_undo(self)
        super().focusInEvent(event)

    def hold(self, text: str) -> None:
        if text != self.text():
            at = self.cursorPosition() if self.hasFocus() else 0
            self.setText(text)
            self.setCursorPosition(min(at, len(text)))


class Lines(QPlainTextEdit):
    """It grows with its text, up to `most` lines."""

    def __init__(self, least: int = 2, most: int = 10) -> None:
        super().__init__(undoRedoEnabled=False, tabChangesFocus=True)
        self._least, self._most = least, most
        self.setMinimumWidth(60)
        self._fit()
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    @property
    def words(self) -> str:
        """`toPlainText` would turn each space that does not break into a plain one."""
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def sizeHint(self) -> QSize:
        return QSize(100, self.height())

    def focusInEvent(self, event: QFocusEvent) -> None:
        _leave_undo(self)
        super().focusInEvent(event)

    def hold(self, text: str) -> None:
        if text != self.words:
            at, was_blocked = self.textCursor().position(), self.blockSignals(True)
            self.setPlainText(text)
            cursor = self.textCursor()
            cursor.setPosition(min(at, self.document().characterCount() - 1) if self.hasFocus() else 0)
            self.setTextCursor(cursor)
            self.blockSignals(was_blocked)

    def _fit(self) -> None:
        lines = min(max(self._least, int(self.document().size().height())), self._most)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 14)


class Choices(QComboBox):
    def __init__(self) -> None:
        super().__init__(minimumContentsLength=3, maxVisibleItems=24)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 40)
        super().showPopup()


class Tick(QCheckBox):
    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)
