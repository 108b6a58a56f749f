"""The palette: everything that can be placed, with its picture, to search and to choose from."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListView,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from crawler.editor.model.placeables import Placeable
from crawler.editor.qt.forms.parts import tip
from crawler.editor.qt.model_pictures import ModelPictures
from crawler.editor.qt.pages.designer.ground import COLOURS
from crawler.editor.qt.pages.designer.symbols import faded, sprite
from crawler.editor.qt.widgets import named
from crawler.grid import FLOOR

_TILE, _PICTURE, _BADGE = QSize(68, 73), 42, 18
_ALL = "All"


class Palette(QWidget):
    chosen = Signal(object)  # A `Placeable`.
    finished = Signal()  # The author is ready to go back to the map.

    def __init__(self, models: ModelPictures) -> None:
        super().__init__()
        self.entries: list[Placeable] = []
        self.search = named(
            "search the palette", QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        )
        self.search.installEventFilter(self)
        self.groups = named("palette group", QComboBox(minimumContentsLength=6))
        self.groups.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.list = named("palette", _Tiles())
        self.list.setViewMode(QListView.ViewMode.IconMode)
        self.list.setMovement(QListView.Movement.Static)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setUniformItemSizes(True)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.verticalScrollBar().setSingleStep(16)
        self.list.setItemDelegate(_Tile(self, models))
        self.nothing = named("nothing found", QLabel("Nothing has that name.", wordWrap=True))
        self.nothing.hide()
        layout, top = QVBoxLayout(self), QHBoxLayout()
        layout.setContentsMargins(2, 2, 0, 2)
        layout.setSpacing(3)
        top.addWidget(self.search, 1)
        top.addWidget(self.groups)
        layout.addLayout(top)
        layout.addWidget(self.nothing)
        layout.addWidget(self.list)
        self.search.textChanged.connect(self._narrow)
        self.groups.activated.connect(self._narrow)
        self.list.itemSelectionChanged.connect(self._choose)
        self.list.itemPressed.connect(self._choose)
        self.list.itemClicked.connect(self.finished)
        self.list.itemActivated.connect(self.finished)
        models.arrived.connect(self._repaint)

    def sizeHint(self) -> QSize:
        return QSize(3 * _TILE.width() + 28, 500)

    def show_entries(self, entries: list[Placeable]) -> None:
        if entries == self.entries:
            return
        self.list.clear()
        self.entries, group = entries, self.groups.currentText()
        for entry in entries:
            item = QListWidgetItem(entry.label, self.list)
            item.setToolTip(tip(f"{entry.label}\n{entry.group}"))
        self.groups.clear()
        self.groups.addItems([_ALL, *dict.fromkeys(entry.group for entry in entries)])
        self.groups.setCurrentText(group)
        self.groups.view().setMinimumWidth(self.groups.view().sizeHintForColumn(0) + 20)
        self._narrow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the search box, Enter takes the best match and Down goes to the list."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self._take_best()
            self.list.setFocus() if event.key() == Qt.Key.Key_Down else self.finished.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.search.clear()
            self.finished.emit()
        else:
            return False
        return True

    def _take_best(self) -> None:
        typed = self.search.text().strip().casefold()
        rows = [row for row in range(len(self.entries)) if not self.list.isRowHidden(row)]
        labels = {row: self.entries[row].label.casefold() for row in rows}
        if rows:
            self.list.setCurrentRow(
                min(rows, key=lambda row: (labels[row] != typed, typed not in labels[row]))
            )
            self._choose()

    def _narrow(self) -> None:
        """A search looks in every group."""
        words, group, found = self.search.text().casefold().split(), self.groups.currentText(), False
        for row, entry in enumerate(self.entries):
            text = " ".join((entry.label, entry.group, *entry.fields.values())).casefold()
            is_shown = all(word in text for word in words) if words else group in (_ALL, entry.group)
            self.list.setRowHidden(row, not is_shown)
            found |= is_shown
        self.nothing.setVisible(bool(words) and not found)

    def _choose(self) -> None:
        for item in self.list.selectedItems():
            self.chosen.emit(self.entries[self.list.row(item)])

    def _repaint(self) -> None:
        self.list.viewport().update()


class _Tiles(QListWidget):
    """A tile can be dragged out of it."""

    dragged, dropped = Signal(object), Signal(object)  # With the place on the screen.

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.dragged.emit(event.globalPosition())
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self.selectedItems():
            self.dropped.emit(event.globalPosition())


class _Tile(QStyledItemDelegate):
    """A model's picture with the map's symbol in its corner, or until there is one the symbol alone."""

    def __init__(self, palette: Palette, models: ModelPictures) -> None:
        super().__init__(palette)
        self._palette, self._models = palette, models

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return _TILE

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry, rect, colours = self._palette.entries[index.row()], option.rect, option.palette
        is_chosen, ratio = (
            bool(option.state & QStyle.StateFlag.State_Selected),
            self._palette.devicePixelRatio(),
        )
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setPen(Qt.PenStyle.NoPen)
        if is_chosen or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setBrush(faded(colours.highlight().color(), 1 if is_chosen else 0.2))
            painter.drawRoundedRect(rect, 5, 5)
        plate = QRect(rect.center().x() - _PICTURE // 2 + 1, rect.top() + 3, _PICTURE, _PICTURE)
        painter.setBrush(faded(COLOURS[FLOOR], 1))
        painter.drawRoundedRect(plate, 4, 4)
        is_a_hole = entry.symbol.shape == "hole"  # Its model is a shaft, which says nothing from outside.
        if picture := not is_a_hole and entry.model and self._models.picture(entry.model):
            painter.drawPixmap(plate, picture)
            if entry.symbol.letter:
                painter.drawPixmap(
                    plate.right() - 11, plate.bottom() - 16, sprite(entry.symbol, _BADGE, ratio)
                )
        else:
            painter.drawPixmap(plate.left() + 6, plate.top() + 6, sprite(entry.symbol, _PICTURE - 12, ratio))
        font = painter.font()
        font.setPixelSize(11)
        painter.setFont(font)
        painter.setPen((colours.highlightedText() if is_chosen else colours.text()).color())
        metrics, room = painter.fontMetrics(), rect.width() - 2
        first, rest = entry.label, ""
        while metrics.horizontalAdvance(first) > room and " " in first:
            first, _, word = first.rpartition(" ")
            rest = f"{word} {rest}".strip()
        for number, words in enumerate((first, rest)):
            line = QRect(rect.left(), plate.bottom() + 2 + 13 * number, rect.width(), 14)
            words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, room)
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, words)
        painter.restore()
