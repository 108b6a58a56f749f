"""A pop-up list to search and pick from, with a preview of the entry that is current."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QListWidgetItem, QWidget

from crawler.editor.qt.forms.parts import across, down, tip
from crawler.editor.qt.forms.rows import Words
from crawler.editor.qt.widgets import named

_SIZE = (340, 400)
_MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_MOST_SHOWN = 1000


class Offer(NamedTuple):
    value: str
    title: str
    help: str = ""


class Picker(QFrame):
    """With `takes_any`, what is typed can be picked too, though it is not listed."""

    def __init__(
        self,
        beside: QWidget,
        offers: Sequence[Offer],
        then: Callable[[str], object],
        *,
        takes_any: bool = False,
    ) -> None:
        super().__init__(beside, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setFont(beside.window().font())
        self.setPalette(beside.window().palette())
        self._beside, self._offers, self._then, self._takes_any = beside, offers, then, takes_any
        self._shown: list[Offer] = []
        hint = "Search, or type a new name" if takes_any and offers else "Search" if offers else "Type a name"
        self.search = named("search", QLineEdit(placeholderText=hint))
        self.list = named("offers", QListWidget())
        self.list.setMouseTracking(True)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.about = named("about", Words())
        self.about.setFixedHeight(68)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.foot = across(self.about)
        self.column = down(self.search, self.list, self.foot)
        self.column.setContentsMargins(5, 5, 5, 5)
        self.setLayout(self.column)
        self.search.textChanged.connect(self._narrow)
        self.list.itemEntered.connect(self.list.setCurrentItem)
        self.list.itemClicked.connect(self._pick)
        self.list.currentRowChanged.connect(lambda: self.describe(self.current))

    @property
    def current(self) -> Offer | None:
        return self._shown[row] if 0 <= (row := self.list.currentRow()) < len(self._shown) else None

    def describe(self, offer: Offer | None) -> None:
        self.about.setText(offer.help if offer else "")

    def popup(self, current: str | None = None) -> None:
        self._narrow("")
        self.list.setCurrentRow(next((n for n, each in enumerate(self._shown) if each.value == current), 0))
        self.resize(*_SIZE)
        room, at = self._beside.screen().availableGeometry(), self._beside.mapToGlobal(QPoint(0, 0))
        below = at.y() + self._beside.height()
        top = below if below + self.height() <= room.bottom() else max(room.top(), at.y() - self.height())
        self.move(max(room.left(), min(at.x(), room.right() - self.width())), top)
        self.show()
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVES:
            self.list.keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick()
        else:
            super().keyPressEvent(event)

    def _narrow(self, typed: str) -> None:
        """Matches rank by the whole title, its start, any part of it, the help, and last its words."""
        wanted = typed.strip().casefold()

        def rank(offer: Offer) -> int:
            names = (offer.title.casefold(), offer.value.casefold())
            tests = (
                wanted in names,
                any(each.startswith(wanted) for each in names),
                any(wanted in each for each in names),
                wanted in offer.help.casefold(),
                all(word in f"{names[0]} {offer.help.casefold()}" for word in wanted.split()),
                True,
            )
            return tests.index(True) if wanted else 0

        ranked = sorted((rank(each), number) for number, each in enumerate(self._offers))
        self._shown = [self._offers[number] for place, number in ranked if place < 5][:_MOST_SHOWN]
        if self._takes_any and wanted and not (ranked and ranked[0][0] == 0):
            self._shown.append(Offer(typed.strip(), f"Use “{typed.strip()}”"))
        self.list.clear()
        for offer in self._shown:
            QListWidgetItem(offer.title, self.list).setToolTip(tip(offer.help))
        self.list.setCurrentRow(0)
        if not self._shown:
            self.about.setText("Nothing matches." if wanted else "There are none yet.")

    def _pick(self) -> None:
        if offer := self.current:
            self.close()
            self._then(offer.value)
