"""In the inspector: what the selected thing or wire is linked to, and the actors and items that it names."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from crawler.editor.model.links import Link, unwire
from crawler.editor.model.placeables import names_in
from crawler.editor.qt.forms.parts import Note, across, button, down, tip
from crawler.editor.qt.pages.designer.desk import Desk
from crawler.editor.qt.pages.designer.icons import stroke
from crawler.editor.qt.pages.designer.wires import STYLES
from crawler.editor.qt.widgets import named
from crawler.places import Place, pointer_to

_MOST_ROWS, _MOST_SHOWN = 200, 4


class LinkList(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._rows: list[tuple[Link | None, Callable[[], object]]] = []
        self._words: list[str] = []
        self.list = named("links", QListWidget())
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setIconSize(QSize(16, 16))
        self.list.itemActivated.connect(lambda item: self._rows[self.list.row(item)][1]())
        self.list.currentRowChanged.connect(self._enable)
        heading = Note("about the links")
        heading.tell("Double-click to go there")
        heading.setWordWrap(False)
        self._cut = button("Unwire", "Take this wire away", self.cut, "remove", "Unwire")
        self._open = button(
            "Open script", "Go to where this link is written", self._go_to_its_file, "go", "Script"
        )
        self.setLayout(down(self.list, across(heading, None, self._open, self._cut)))

    @property
    def link(self) -> Link | None:
        row = self.list.currentRow()
        return self._desk.link or (self._rows[row][0] if 0 <= row < len(self._rows) else None)

    def catch_up(self) -> None:
        desk, name = self._desk, self._desk.thing
        links = desk.links_of(name)[:_MOST_ROWS] if name else [desk.link] if desk.link else []
        rows: dict[str, tuple[Link | None, Callable[[], object]]] = {}
        for link in links:
            style, own = STYLES[link.sort], (desk.floor.name, name)
            for verb, far in ((style.onward, link.target), (style.back, link.source)):
                is_the_way_back = far is link.source and any(
                    each[:3] == ("stairs", link.target, far) for each in links
                )
                if far[:2] != own and not (is_the_way_back and link.sort == "stairs"):
                    rows[f"{verb.capitalize()} {desk.words_for(far)}"] = link, partial(desk.go_to_end, far)
        for kind, other in names_in(desk.floor.things[name]) if name else ():
            rows[f"{kind.title()}: {other}"] = None, partial(desk.workspace.go_to_name, kind, other)
        self._rows = list(rows.values())
        if list(rows) != self._words:
            self._words = list(rows)
            self._fill()
        self.setVisible(bool(rows))
        self._enable()

    def cut(self) -> None:
        if link := self.link:
            self._desk.attempt("Delete a wire", lambda: unwire(self._desk.project, link))

    def _fill(self) -> None:
        self.list.clear()
        for words, (link, _) in zip(self._words, self._rows, strict=True):
            item = QListWidgetItem(words, self.list)
            item.setSizeHint(QSize(0, self.fontMetrics().height() + 3))
            item.setToolTip(tip(words))
            item.setIcon(stroke(STYLES[link.sort] if link else None))
        self.list.setFixedHeight(self.list.sizeHintForRow(0) * min(len(self._words), _MOST_SHOWN) + 6)

    def _enable(self) -> None:
        link = self.link
        self._cut.setVisible(bool(link and link.can_be_cut))
        self._open.setVisible(bool(link and not link.can_be_cut and link.sort != "landing"))

    def _go_to_its_file(self) -> None:
        if link := self.link:
            if link.file.suffix == ".json":
                self._desk.workspace.go_to(link.file, Place(pointer=pointer_to(link.keys)))
            else:
                self._desk.workspace.go_to_name("ability", str(link.keys[0]))
