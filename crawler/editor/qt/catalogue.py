"""A searchable list with New, Duplicate, Rename and Delete, beside a pane that shows the chosen entry."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from html import escape

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QSplitter,
    QStackedWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from crawler.editor.qt.widgets import add_action, named

Index = QModelIndex | QPersistentModelIndex
Picture = Callable[[str], QPixmap | None]
_ENTRY = Qt.ItemDataRole.UserRole
_FAULTY = QColor(220, 70, 60)  # It reads on light and on dark.


@dataclass(frozen=True)
class Entry:
    key: str
    label: str = ""  # By default, the key.
    group: str = ""  # Neighbours of one group stand under its heading.
    note: str = ""  # A faint word or two at the right, such as `stock`.
    tip: str = ""  # It is searched too.
    is_faulty: bool = False


class Catalogue(QSplitter):
    """For the noun `theme`, its widgets are named `theme list`, `theme search`, `new theme`, `delete theme`…

    `new` is a function, or several by their labels for a menu. The other three are given the chosen key, and
    ask their own questions. One that is left out has no button. `picture` is asked whenever a row is painted.
    """

    chosen = Signal(str)  # The key that is now chosen, or "" for none.

    def __init__(
        self,
        noun: str,
        detail: QWidget,
        *,
        new: Callable[[], object] | Mapping[str, Callable[[], object]] | None = None,
        duplicate: Callable[[str], object] | None = None,
        rename: Callable[[str], object] | None = None,
        delete: Callable[[str], object] | None = None,
        picture: Picture | None = None,
        empty: str = "",
    ) -> None:
        super().__init__(childrenCollapsible=False)
        self.key, self.entries = "", list[Entry]()
        self._rows: list[Entry] = []
        self.search = named(f"{noun} search", QLineEdit(placeholderText="Search", clearButtonEnabled=True))
        self.filters = QVBoxLayout()  # Under the search box, for the page's own.
        self.list = named(f"{noun} list", QListWidget())
        self.list.setIconSize(QSize(32, 32))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setItemDelegate(_Row(self, picture))
        self.empty = QLabel(empty or "Nothing is chosen.", alignment=Qt.AlignmentFlag.AlignCenter)
        self.empty.setTextFormat(Qt.TextFormat.PlainText)
        self.empty.setWordWrap(True)
        self.buttons: dict[str, QToolButton] = {}
        row = QHBoxLayout()
        if isinstance(new, Mapping):
            menu = QMenu(self)
            for label, start in new.items():
                add_action(menu, label, "", start)
            new = lambda: menu.popup(self.buttons["new"].mapToGlobal(self.buttons["new"].rect().bottomLeft()))  # noqa: E731
        if new:
            row.addWidget(self._button("new", noun, new))
        for name, do in (("duplicate", duplicate), ("rename", rename), ("delete", delete)):
            if do:
                row.addWidget(self._button(name, noun, partial(self._with_key, do)))
        column = QVBoxLayout(side := QWidget())
        column.setContentsMargins(6, 6, 0, 6)
        column.addWidget(self.search)
        column.addLayout(self.filters)
        column.addWidget(self.list)
        column.addLayout(row)
        self._panes = QStackedWidget()
        self._panes.addWidget(self.empty)
        self._panes.addWidget(detail)
        self.addWidget(side)
        self.addWidget(self._panes)
        self.setStretchFactor(1, 1)
        self.setSizes([280, 1000])
        add_action(self.list, "Rename", "F2", partial(self.command, "rename")).setShortcutContext(
            Qt.ShortcutContext.WidgetShortcut
        )
        self.search.textChanged.connect(lambda: self._fill(self.key))
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.currentItemChanged.connect(lambda item: self._take(item.data(_ENTRY).key if item else ""))
        self._take("")

    def show_entries(self, entries: Iterable[Entry]) -> None:
        """The choice stays if it can. `chosen` is sent only if it changes."""
        if (entries := [*entries]) != self.entries:
            self.entries = entries
            self._fill(self.key, keeps=True)

    def choose(self, key: str) -> bool:
        """Whether there is such an entry. A search that hides it is cleared."""
        if all(entry.key != key for entry in self.entries):
            return False
        if all(entry.key != key for entry in self._rows):
            self.search.clear()
        self._fill(key, keeps=True)
        self.list.scrollToItem(self.list.currentItem())
        return True

    def command(self, name: str) -> None:
        """For `Page.command`. Delete acts only while the list has the keys."""
        if name == "find":
            self.search.setFocus()
            self.search.selectAll()
        elif name in self.buttons and (name != "delete" or self.list.hasFocus()):
            self.buttons[name].click()

    def _button(self, name: str, noun: str, do: Callable[[], object]) -> QToolButton:
        button = self.buttons[name] = named(f"{name} {noun}", QToolButton())
        button.setText(name.title())
        button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        button.setSizePolicy(self.search.sizePolicy())
        button.clicked.connect(lambda: do())
        return button

    def _with_key(self, do: Callable[[str], object]) -> None:
        do(self.key)

    def _fill(self, wanted: str, keeps: bool = False) -> None:
        """With `keeps`, the wanted entry stays though an edit has made it miss the search."""
        words = self.search.text().casefold().split()
        rows = [
            each
            for each in self.entries
            if (keeps and each.key == wanted)
            or all(word in f"{each.key} {each.label} {each.group} {each.tip}".casefold() for word in words)
        ]
        keys, before = [each.key for each in rows], [each.key for each in self._rows]
        if wanted not in keys:
            near = before.index(wanted) if keeps and wanted in before else 0
            wanted = keys[min(near, len(keys) - 1)] if keys else ""
        with QSignalBlocker(self.list):
            if rows != self._rows:
                self._put(rows)
            for item in map(self.list.item, range(self.list.count())):
                if item.data(_ENTRY) and item.data(_ENTRY).key == wanted:
                    self.list.setCurrentItem(item)
        self._take(wanted)

    def _put(self, rows: list[Entry]) -> None:
        scrolled, group, self._rows = self.list.verticalScrollBar().value(), "", rows
        self.list.clear()
        for entry in rows:
            if entry.group != group:
                QListWidgetItem(group := entry.group, self.list).setFlags(Qt.ItemFlag.NoItemFlags)
            item = QListWidgetItem(entry.label or entry.key, self.list)
            item.setData(_ENTRY, entry)
            item.setToolTip(entry.tip and f"<p>{escape(entry.tip)}</p>")
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)

    def _take(self, key: str) -> None:
        for name, button in self.buttons.items():
            button.setEnabled(name == "new" or bool(key))
        self._panes.setCurrentIndex(bool(key))
        if key != self.key:
            self.key = key
            self.chosen.emit(key)


class _Row(QStyledItemDelegate):
    def __init__(self, parent: QWidget, picture: Picture | None) -> None:
        super().__init__(parent)
        self._picture = picture

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if (entry := index.data(_ENTRY)) is None:
            font = option.font
            font.setBold(True)
            option.font = font
            option.state |= QStyle.StateFlag.State_Enabled  # A heading cannot be chosen, but is not greyed.
            return
        if self._picture:
            option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        if entry.is_faulty:
            palette = option.palette
            palette.setColor(QPalette.ColorRole.Text, _FAULTY)
            option.palette = palette

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        has_picture = self._picture and index.data(_ENTRY)
        return QSize(
            1, 2 + (option.decorationSize.height() if has_picture else option.fontMetrics.height() + 4)
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        option, entry = QStyleOptionViewItem(option), index.data(_ENTRY)
        self.initStyleOption(option, index)
        note, metrics, taken = entry.note if entry else "", option.fontMetrics, 16
        if entry and self._picture:
            taken += option.decorationSize.width()
            if picture := self._picture(entry.key):
                icon = QIcon(picture)
                icon.addPixmap(picture, QIcon.Mode.Selected)
                option.icon = icon
        if note:
            room = option.rect.width() - taken - metrics.horizontalAdvance(note)
            option.text = metrics.elidedText(option.text, Qt.TextElideMode.ElideRight, room)
        option.widget.style().drawControl(
            QStyle.ControlElement.CE_ItemViewItem, option, painter, option.widget
        )
        is_chosen = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        painter.setPen((option.palette.highlightedText() if is_chosen else option.palette.text()).color())
        painter.setOpacity(0.6)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(option.rect.adjusted(0, 0, -4, 0), right, note)
        painter.restore()
