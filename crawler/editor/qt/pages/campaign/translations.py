"""The campaign's translations, with how complete each is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QProgressBar, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from crawler.editor.model import translations
from crawler.editor.model.project import Refused
from crawler.editor.qt import dialogs
from crawler.editor.qt.forms.parts import Note, across, down, tip
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace

_EMPTY = "There are no translations yet. Add a language, and its file lists every text that a player can see."


class TranslationsPane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._project = workspace, workspace.project
        self._paths: list[Path] = []
        self.tree, self._note = (
            named("translations", QTreeWidget()),
            Note("translations note"),
        )
        self.tree.setRootIsDecorated(False)
        self.tree.setHeaderLabels(["Language", "File", "Translated", ""])
        for column, width in enumerate((170, 140, 220)):
            self.tree.setColumnWidth(column, width)
        add, self._update, self._open = map(
            QPushButton, ("Add a Language...", "Update Its File", "Open Its File")
        )
        self._update.setToolTip(
            tip("Lists the campaign's texts as they are now. Translations and comments stay.")
        )
        self._open.setToolTip("In the program that your computer has for .po files")
        self.setLayout(
            column_of_all := down(across(add, self._update, self._open, None), self._note, self.tree)
        )
        column_of_all.setContentsMargins(6, 0, 0, 0)
        column_of_all.setSpacing(6)
        add.clicked.connect(
            lambda: dialogs.ask_text(self, "Add a language", "Its code, such as fr, de or pt_BR:", self._add)
        )
        self._update.clicked.connect(lambda: self._write(lambda: self._chosen))
        self._open.clicked.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(self._chosen)))

    @property
    def _chosen(self) -> Path:
        return self._paths[max(0, self.tree.currentIndex().row())]

    def refresh(self) -> None:
        chosen, note = self._chosen if self._paths else None, ""
        try:
            found = translations.translations_of(self._project)
        except Refused as refusal:
            found, note = [], str(refusal)
        self._paths = [each.path for each in found]
        self._note.tell(note or _EMPTY * (not found))
        self.tree.clear()
        for each in found:
            row = QTreeWidgetItem(
                self.tree, [each.language, self._project.label_of(each.path), "", each.remark]
            )
            row.setToolTip(3, tip(each.remark))
            if each.tally:
                bar = QProgressBar(maximum=max(1, each.tally.texts), value=each.tally.translated)
                bar.setFormat(f"{each.tally.translated} of {each.tally.texts} texts")
                self.tree.setItemWidget(row, 2, named(f"{each.path.stem} translated", bar))
        self._choose(chosen)
        for button in (self._update, self._open):
            button.setEnabled(bool(found))

    def _choose(self, path: Path | None) -> None:
        if row := self.tree.topLevelItem(self._paths.index(path) if path in self._paths else 0):
            self.tree.setCurrentItem(row)

    def _add(self, language: str) -> None:
        self._write(partial(translations.path_for, self._project, language))

    def _write(self, which: Callable[[], Path]) -> None:
        try:
            tally = translations.write(self._project, path := which())
        except Refused as refusal:
            self._workspace.refused.emit(str(refusal))
        else:
            self._choose(path)
            label = self._project.label_of(path)
            self._workspace.told.emit(
                f"Wrote {label}: {tally.translated} of {tally.texts} texts are translated."
            )
