"""What the pages of abilities and of actors have in common."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QScrollArea,
    QSplitter,
    QWidget,
)

from crawler.editor.model.backdrop import Backdrop
from crawler.editor.model.renaming import Use, rename, uses_of
from crawler.editor.model.use_places import place_of
from crawler.editor.qt import dialogs
from crawler.editor.qt.catalogue import Catalogue
from crawler.editor.qt.forms.form import Form
from crawler.editor.qt.forms.parts import Note, across, down, tip
from crawler.editor.qt.page import Page
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.rules.problems import Strict

_PAUSE_MILLISECONDS = 150
_MOST_TOLD = 8


class DefinitionsPage(Page):
    """A catalogue of what one file defines. Its widgets are made only when it is first wanted."""

    file: ClassVar[str]
    kind: ClassVar[str]  # Of name, as `Refers.to` has it.
    catalogue: Catalogue

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.backdrop = Backdrop(self.project, self.file)
        self.is_typing = False  # The change that is being announced came from a field of this page.
        self._is_behind = True
        self._found: list[Use] = []

    def build(self) -> None:
        """Makes `catalogue`."""
        raise NotImplementedError

    def show_all(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        self._is_behind = True
        if self.isVisible():
            self.wake()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.wake()

    def wake(self) -> None:
        if self.centralWidget() is None:
            self._lay_out()
        if self._is_behind:
            self._is_behind = False
            self.show_all()

    def command(self, name: str) -> None:
        self.catalogue.command(name)

    def choose(self, key: str) -> bool:
        return self.catalogue.choose(key)

    def focus_on(self, within: QWidget, key: str) -> None:
        """The field of that key, if it is shown."""
        if key and (field := within.findChild(QWidget, key)):
            field.setFocus()
            if isinstance(within, QScrollArea):
                QTimer.singleShot(0, field, lambda: within.ensureWidgetVisible(field))

    def panes(self, top: QBoxLayout, tabs: QWidget, side: QWidget, uses_title: str) -> QWidget:
        """The forms, and beside them what they come to, over the list of uses."""
        (forms := QWidget()).setLayout(column := down(top, tabs))
        column.setStretch(1, 1)
        column.setSpacing(6)
        right = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        right.addWidget(side)
        right.addWidget(uses := stacked(heading(uses_title, 1), self.uses))
        right.setStretchFactor(0, 1)
        right.setSizes([440, 120])
        whole = QSplitter(childrenCollapsible=False)
        whole.addWidget(forms)
        whole.addWidget(right)
        whole.setStretchFactor(0, 1)
        whole.setSizes([690, 380])
        for each in (forms, uses):
            each.setContentsMargins(6, 6, 6, 6)
        return whole

    def tell_of_fault(self, fault: str) -> None:
        """One of the file itself, which no form can mend."""
        self._fault.tell(fault)
        self._mend.setVisible(bool(fault) and self.project.has(self.file))

    def take(self, label: str, run: object, change: Callable[[], object]) -> None:
        """An edit from a field, which is left as the author has it unless the edit is refused."""
        self.is_typing, is_made = True, False
        try:
            with self.workspace.edit(label, (self.file, self.catalogue.key, run)):
                change()
                is_made = True
        finally:
            self.is_typing = False
        if not is_made:
            self.refresh()

    def show_uses_soon(self) -> None:
        """Finding them goes through every file, which would slow the arrow keys."""
        if not self.is_typing:
            self._pause.start()

    def ask_to_rename(self, old: str) -> None:
        def change(new: str) -> None:
            with self.workspace.edit(f"Rename {old}"):
                rename(self.project, self.kind, old, new)
            self.choose(new)

        dialogs.ask_text(self, "Rename", "New name. Whatever uses it will follow:", change, old)

    def ask_to_delete(
        self, name: str, delete: Callable[[], object], instead: dict[str, Callable[[], object]]
    ) -> None:
        """What nothing uses goes at once, since Undo brings it back."""
        if not (uses := self._uses_of(name)):
            delete()
            return
        lines = [f"  {_words(each)}" for each in uses[:_MOST_TOLD]]
        lines += [f"  and {len(uses) - _MOST_TOLD} more"] * (len(uses) > _MOST_TOLD)
        text = "\n".join(
            (f"{name} is used by:", *lines, "", "If it is deleted, each of these must be mended.")
        )
        dialogs.ask(self, "Delete", text, {"Delete": delete, **instead, "Cancel": None}, "Cancel")

    def no_uses(self) -> str:
        return "Nothing in this campaign's files."

    def _lay_out(self) -> None:
        self.heading, self.origin = named(f"{self.kind} name", heading("")), Note(f"{self.kind} origin")
        self.uses = named(f"{self.kind} uses", QListWidget())
        self.uses.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.uses.itemClicked.connect(self._go_to_use)
        self.uses.itemActivated.connect(self._go_to_use)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._show_uses)
        self._fault, self._mend = Note(f"{self.kind} file fault", is_fault=True), QPushButton("Open in Files")
        self._mend.clicked.connect(lambda: self.workspace.go_to(self.project.folder / self.file))
        banner = across(self._fault, self._mend)
        banner.setStretch(0, 1)
        banner.setContentsMargins(6, 0, 6, 0)
        self.build()
        (centre := QWidget()).setLayout(column := down(banner, self.catalogue))
        column.setStretch(1, 1)
        self.setCentralWidget(centre)
        centre.show()

    def _uses_of(self, name: str) -> list[Use]:
        """The first in each thing, row or rule."""
        uses: dict[str, Use] = {}
        for use in uses_of(self.project, self.kind, name):
            uses.setdefault(use.label, use)
        return [*uses.values()]

    def _show_uses(self) -> None:
        self.uses.clear()
        self._found = self._uses_of(self.catalogue.key) if self.catalogue.key else []
        for each in self._found:
            item = QListWidgetItem(_words(each), self.uses)
            item.setToolTip(tip(f"{_words(each)}\nClick to go there."))
        if not self.uses.count():
            QListWidgetItem(self.no_uses(), self.uses).setFlags(Qt.ItemFlag.ItemIsEnabled)

    def _go_to_use(self, item: QListWidgetItem) -> None:
        if self._found:
            use = self._found[self.uses.row(item)]
            self.workspace.go_to(use.file, place_of(self.project, use))


def heading(words: str, scale: float = 1.4) -> QLabel:
    label = QLabel(words, textFormat=Qt.TextFormat.PlainText)
    font = label.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * scale)
    label.setFont(font)
    label.setMinimumWidth(40)
    return label


def stacked(*parts: QWidget | QBoxLayout, gap: int = 4) -> QWidget:
    (widget := QWidget()).setLayout(layout := down(*parts))
    layout.setSpacing(gap)
    return widget


def form_of(workspace: Workspace, model: type[Strict], keys: Sequence[str]) -> Form:
    """With those fields alone."""
    return Form(workspace, model, hidden=[key for key in model.field_names() if key not in keys], first=keys)


def _words(use: Use) -> str:
    if use.thing:
        return f"On the floor {use.floor}: {use.thing}"
    words = use.label.replace("`", "")
    return words[:1].upper() + words[1:]
