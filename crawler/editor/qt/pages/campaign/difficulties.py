"""The difficulties, each with what the player is told of it and its rule file."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout, QPushButton, QWidget

from crawler.editor.model.floor_view import part
from crawler.editor.model.settings import Difficulties
from crawler.editor.qt import dialogs
from crawler.editor.qt.catalogue import Catalogue, Entry
from crawler.editor.qt.forms.parts import Line, Lines, across, down, scrolled
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.places import Place

_EMPTY = "With no difficulties, the player is not asked.\n\nPress New to add the first, such as Normal."


class DifficultiesPane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._all = workspace, Difficulties(workspace.project)
        self._note, self._file = named("difficulty note", Lines(3)), named("rule file", Line())
        self._file.setPlaceholderText("None: the campaign's rules apply as they are")
        self._first, self._rules = QCheckBox("Offered first"), QPushButton("Edit Its Rules")
        self._up, self._down = QPushButton("Move Up"), QPushButton("Move Down")
        form = QFormLayout(detail := QWidget())
        detail.setMaximumWidth(640)
        form.addRow("The player is told", self._note)
        form.addRow("Rule file", across(self._file, self._rules))
        form.addRow("", self._first)
        form.addRow("", across(self._up, self._down, None))
        self.catalogue = Catalogue(
            "difficulty",
            scrolled(detail),
            new=partial(dialogs.ask_text, self, "New difficulty", "Its name:", self._add),
            rename=lambda old: dialogs.ask_text(
                self, "Rename", "Its new name:", partial(self._rename, old), old
            ),
            delete=partial(self._change, "Delete", self._all.remove),
            empty=_EMPTY,
        )
        self.catalogue.search.hide()
        self.setLayout(down(self.catalogue))
        self.catalogue.chosen.connect(self._show_chosen)
        self._note.textChanged.connect(lambda: self._type("note", self._all.set_note, self._note.words))
        self._file.textEdited.connect(partial(self._type, "rule file", self._all.set_file))
        self._first.clicked.connect(lambda: self._change("Offer first", self._all.offer_first))
        self._up.clicked.connect(lambda: self._change("Move up", partial(self._all.move, by=-1)))
        self._down.clicked.connect(lambda: self._change("Move down", partial(self._all.move, by=1)))
        self._rules.clicked.connect(self._edit_rules)

    def refresh(self) -> None:
        first = self._all.first
        self.catalogue.show_entries(
            Entry(name, note="offered first" * (name == first)) for name in self._all.files
        )
        self._show_chosen()

    def choose(self, name: str) -> bool:
        return self.catalogue.choose(name)

    def _show_chosen(self) -> None:
        name, names = self.catalogue.key, [*self._all.files]
        self._note.hold(self._all.note(name))
        self._file.hold(part(self._all.files, name, str))
        self._first.setChecked(name == self._all.first)
        self._first.setEnabled(name != self._all.first)
        self._up.setEnabled([name] != names[:1])
        self._down.setEnabled([name] != names[-1:])

    def _change(self, label: str, do: Callable[[str], None], name: str = "") -> None:
        name = name or self.catalogue.key
        with self._workspace.edit(f"{label}: {name}"):
            do(name)

    def _type(self, what: str, do: Callable[[str, str], None], text: str) -> None:
        name = self.catalogue.key
        with self._workspace.edit(f"Change the {what} of {name}", run=(what, name)):
            do(name, text)

    def _add(self, name: str) -> None:
        self._change("Add", self._all.add, name)
        self.choose(name)

    def _rename(self, old: str, new: str) -> None:
        self._change("Rename", lambda _: self._all.rename(old, new), old)
        self.choose(new)

    def _edit_rules(self) -> None:
        self._change("Add a rule file", self._all.give_rules)
        project, file = self._workspace.project, part(self._all.files, self.catalogue.key, str)
        if project.folder / file in project.files:
            self._workspace.go_to(project.folder / file, Place("/conditions/-"))
