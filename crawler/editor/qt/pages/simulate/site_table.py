"""A row for each floor and encounter, with bars for deaths, health left and rounds."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from crawler.editor.model.simulations import Figures, Run, Site
from crawler.editor.qt.pages.simulate import inks
from crawler.editor.qt.widgets import add_action

Index = QModelIndex | QPersistentModelIndex
_DATA = Qt.ItemDataRole.UserRole
_TITLES = {
    "Where": "A floor, and under it each group of foes. Click one to go there.",
    "Foes": "As they first lined up.",
    "Parties that fell": "In brackets, and as a thin grey bar, is the previous run.",
    "Health left": "The mean share that the survivors had as the battle ended.",
    "Rounds": "To a battle.",
}
_FIRST_BAR = 2


class SiteTable(QTreeWidget):
    chosen = Signal(object)  # A `Site`.
    floor_chosen = Signal(str)
    wanted_alone = Signal(object)  # A `Site`, to be simulated as one encounter.

    def __init__(self) -> None:
        super().__init__()
        self._sites: dict[str, Site] = {}
        self._rows: dict[tuple[str, str], QTreeWidgetItem] = {}
        self.setHeaderLabels([*_TITLES])
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setItemDelegate(_Bars(self))
        for column, tip in enumerate(_TITLES.values()):
            self.headerItem().setToolTip(column, tip)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._offer)

    def show_runs(self, run: Run, previous: Run | None, floors: dict[str, list[Site]]) -> None:
        self._sites = {site.key: site for sites in floors.values() for site in sites}
        wanted = [
            (floor, key) for floor, sites in floors.items() for key in ("", *(each.key for each in sites))
        ]
        if wanted != [*self._rows]:
            self._make_rows(wanted)
        runs = [run, previous] if previous else [run]
        longest = max(
            (each.figures([site]).rounds or 1 for each in runs for site in self._sites.values()), default=1
        )
        for (floor, key), row in self._rows.items():
            sites = [self._sites[key]] if key else floors[floor]
            row.setText(0, sites[0].label if key else floor)
            row.setText(1, sites[0].foes if key else "")
            _fill(row, run.figures(sites), previous.figures(sites) if previous else None, longest)

    def _make_rows(self, wanted: list[tuple[str, str]]) -> None:
        scrolled, bold = self.verticalScrollBar().value(), self.font()
        bold.setBold(True)
        self.clear()
        self._rows = {}
        for floor, key in wanted:
            row = self._rows[floor, key] = (
                QTreeWidgetItem(self._rows[floor, ""]) if key else QTreeWidgetItem(self)
            )
            row.setData(0, _DATA, key)
            for column in () if key else range(len(_TITLES)):
                row.setFont(column, bold)
        self.expandAll()
        self.verticalScrollBar().setValue(scrolled)

    def _choose(self, row: QTreeWidgetItem) -> None:
        if site := self._sites.get(row.data(0, _DATA)):
            self.chosen.emit(site)
        else:
            self.floor_chosen.emit(row.text(0))

    def _offer(self, at: QPoint) -> None:
        if (row := self.itemAt(at)) and (site := self._sites.get(row.data(0, _DATA))):
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            add_action(menu, "Go There", "", lambda: self.chosen.emit(site))
            add_action(menu, "Simulate It Alone", "", lambda: self.wanted_alone.emit(site))
            menu.popup(self.viewport().mapToGlobal(at))


def _fill(row: QTreeWidgetItem, now: Figures, before: Figures | None, longest: float) -> None:
    def cells(figures: Figures) -> list[tuple[str, float]]:
        health, rounds = figures.health, figures.rounds
        return [
            (str(figures.deaths), figures.fallen) if figures.deaths or figures.battles else ("-", 0),
            ("-", 0) if health is None else (f"{health:.0%}", health),
            ("-", 0) if rounds is None else (f"{rounds:.1f}", rounds / longest),
        ]

    earlier = cells(before) if before else [("", 0.0)] * 3
    bars = zip(cells(now), earlier, (inks.FALLEN, inks.HEALTH, inks.ROUNDS), strict=True)
    for column, ((words, share), (old_words, old_share), ink) in enumerate(bars, _FIRST_BAR):
        row.setText(column, f"{words} ({old_words})" if before else words)
        row.setData(column, _DATA, f"{share} {old_share} {ink.name()}")


class _Bars(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, option.fontMetrics.height() + 6)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if index.column() >= _FIRST_BAR and (bar := index.data(_DATA)):
            share, before, ink = bar.split()
            room = QRectF(option.rect).adjusted(
                option.fontMetrics.horizontalAdvance("100% (100%)") + 14, 4, -8, -7
            )
            painter.fillRect(room, inks.faint(option.palette, 0.06))
            painter.fillRect(
                QRectF(room.x(), room.y(), room.width() * float(share), room.height()), QColor(ink)
            )
            thin = QRectF(room.x(), room.bottom() + 1, room.width() * float(before), 3)
            painter.fillRect(thin, inks.of_the_previous_run(option.palette))
