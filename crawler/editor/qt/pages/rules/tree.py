"""The searchable tree of everything in the rule files."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from crawler.editor.model.story.layers import RULES, Entry
from crawler.editor.model.story.outline import DECISIONS, SCRIPTS, Heading, Row, Trail
from crawler.editor.qt.forms.parts import Tick, down, tip
from crawler.editor.qt.pages.rules.short_ids import IS_ID, ShortIds
from crawler.editor.qt.widgets import named

_NUMBER = Qt.ItemDataRole.UserRole


class RuleTree(QWidget):
    """What the campaign adds or changes is in bold, and a heading counts those that stand under it."""

    chosen = Signal()

    def __init__(self, words_in: Callable[[Row], str]) -> None:
        super().__init__()
        self._words_in = words_in
        self.rows: list[Row] = []
        self.row: Row | None = None
        self._items: list[QTreeWidgetItem] = []
        self._open: set[Trail] = {(SCRIPTS,)}
        self.search = named("rule search", QLineEdit(clearButtonEnabled=True))
        self.search.setPlaceholderText("Search names, flags and text")
        self.own = named("only own", Tick("Only what this campaign adds or changes"))
        self.view = view = named("rule tree", QTreeWidget(columnCount=2))
        view.setHeaderHidden(True)
        view.setIndentation(12)
        view.setItemDelegateForColumn(0, ShortIds(view))
        view.setUniformRowHeights(True)
        view.header().setStretchLastSection(False)
        view.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        view.setColumnWidth(1, self.fontMetrics().horizontalAdvance("on a thing") + 8)
        self.setLayout(down(self.search, self.own, view))
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._go_to_first)
        self.own.toggled.connect(self._narrow)
        view.currentItemChanged.connect(self._take)
        view.itemExpanded.connect(self._note_fold)
        view.itemCollapsed.connect(self._note_fold)

    def show_rows(self, rows: list[Row]) -> None:
        """The choice stays, or else goes to its heading."""
        if rows == self.rows:
            return
        old, self.rows, scrolled = self.row, rows, self.view.verticalScrollBar().value()
        with QSignalBlocker(self.view):
            self._fill()
            self.row = old and self._like(old)
            if self.row:
                self.view.setCurrentItem(self._items[rows.index(self.row)])
        self._narrow()
        self.view.doItemsLayout()
        self.view.verticalScrollBar().setValue(scrolled)

    def choose(self, subject: object) -> bool:
        number = next((n for n, row in enumerate(self.rows) if row.subject == subject), None)
        if number is None:
            return False
        if self._items[number].isHidden():
            self.search.clear()
            self.own.setChecked(self.own.isChecked() and self.rows[number].is_own)
        trail = self.rows[number].trail
        self._open |= {trail[:depth] for depth in range(1, len(trail) + 1)}
        self.view.setCurrentItem(self._items[number])
        self.view.scrollToItem(self._items[number])
        return True

    def _like(self, old: Row) -> Row | None:
        same = (row for row in self.rows if row.subject == old.subject and row.label == old.label)
        above = (row for row in reversed(self.rows) if isinstance(row.subject, Heading) and _under(old, row))
        return next(same, None) or next(above, None)

    def _fill(self) -> None:
        self.view.clear()
        self._items = []
        parents: dict[Trail, QTreeWidgetItem] = {(): self.view.invisibleRootItem()}
        bold, faint = self.font(), self.palette().placeholderText()
        bold.setBold(True)
        own = Counter(row.trail[:n] for row in self.rows if row.is_own for n in range(1, len(row.trail) + 1))
        for number, row in enumerate(self.rows):
            item = QTreeWidgetItem(parents[row.trail], [row.label, row.note])
            item.setData(0, _NUMBER, number)
            is_rule = isinstance(row.subject, Entry) and row.subject.section == RULES
            item.setData(0, IS_ID, is_rule or row.trail[:1] == (DECISIONS,))
            item.setForeground(1, faint)
            item.setToolTip(0, tip(row.label))
            if isinstance(row.subject, Heading):
                parents[trail := (*row.trail, row.label)] = item
                item.setText(1, f"{own[trail]} own" if own[trail] else "")
            if row.is_own and row.trail[0] != SCRIPTS:  # Every script is the campaign's.
                item.setFont(0, bold)
            if row.is_off:
                item.setForeground(0, faint)
            self._items.append(item)

    @property
    def _is_searching(self) -> bool:
        return bool(self.search.text().strip())

    def _narrow(self) -> None:
        words, only_own, needed = self.search.text().casefold().split(), self.own.isChecked(), set[Trail]()
        with QSignalBlocker(self.view):
            for row, item in zip(reversed(self.rows), reversed(self._items), strict=True):
                text, trail = self._words_in(row) if words else "", (*row.trail, row.label)
                is_heading = isinstance(row.subject, Heading)
                is_found = all(word in text for word in words) and (
                    row.is_own or not only_own or not row.trail
                )
                if is_shown := is_found or (is_heading and trail in needed):
                    needed.add(row.trail)
                item.setHidden(not is_shown)
                if is_heading:
                    item.setExpanded(bool(words) or trail in self._open or (only_own and bool(row.trail)))

    def _go_to_first(self) -> None:
        for row, item in zip(self.rows, self._items, strict=True):
            if not item.isHidden() and not isinstance(row.subject, Heading):
                self.view.setCurrentItem(item)
                self.view.setFocus()
                return

    def _note_fold(self, item: QTreeWidgetItem) -> None:
        row = self.rows[item.data(0, _NUMBER)]
        if not self._is_searching:
            (self._open.add if item.isExpanded() else self._open.discard)((*row.trail, row.label))

    def _take(self, item: QTreeWidgetItem | None) -> None:
        self.row = self.rows[item.data(0, _NUMBER)] if item else None
        self.chosen.emit()


def _under(row: Row, heading: Row) -> bool:
    return row.trail[: len(heading.trail) + 1] == (*heading.trail, heading.label)
