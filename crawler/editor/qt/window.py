"""The editor's window for one project: its pages, its menus and its status bar."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QTabWidget

from crawler.editor.model.project import Project
from crawler.editor.qt import dialogs
from crawler.editor.qt.page import Page
from crawler.editor.qt.page_list import PAGES
from crawler.editor.qt.widgets import add_action, named
from crawler.editor.qt.workspace import BACKGROUND, Workspace
from crawler.places import Place

Key = QKeySequence.StandardKey
_COMMANDS: dict[str, tuple[str, Key | str]] = {
    "cut": ("Cu&t", Key.Cut),
    "copy": ("&Copy", Key.Copy),
    "paste": ("&Paste", Key.Paste),
    "duplicate": ("D&uplicate", "Ctrl+D"),
    "delete": ("&Delete", Key.Delete),
    "select all": ("Select &All", Key.SelectAll),
    "find": ("&Find", Key.Find),
}
_TOLD_MILLISECONDS = 8000


class EditorWindow(QMainWindow):
    def __init__(self, project: Project, background: Collection[str] = BACKGROUND) -> None:
        super().__init__()
        self.project, self.workspace = project, Workspace(project, background)
        self.tabs = named("pages", QTabWidget(documentMode=True))
        self.setCentralWidget(self.tabs)
        self.file_menu, self.edit_menu, self.view_menu, self.page_menu, self.play_menu, self.help_menu = map(
            self.menuBar().addMenu, ("&File", "&Edit", "&View", "Pa&ge", "&Play", "&Help")
        )
        self.pages = [
            kind(self.workspace) for kind in PAGES if not (kind.needs_a_campaign and project.is_lone_sheet)
        ]
        for page in self.pages:
            self.tabs.addTab(page, page.title.replace("&", "&&"))
        self._add_edit_menu()
        self.workspace.changed.connect(self.show_state)
        self.workspace.told.connect(lambda line: self.statusBar().showMessage(line, _TOLD_MILLISECONDS))
        self.workspace.refused.connect(partial(dialogs.tell, self, "That cannot be done"))
        self.workspace.save_wanted.connect(lambda then: (self._save(), then()))  # type: ignore[func-returns-value]
        self.workspace.place_wanted.connect(self._go_to)
        self.workspace.name_wanted.connect(self._go_to_name)
        self.tabs.currentChanged.connect(self._follow_page)
        self._follow_page()
        self.show_state()

    @property
    def page(self) -> Page:
        return self.pages[self.tabs.currentIndex()]

    def show_state(self) -> None:
        self.setWindowTitle(f"{self.project.name.replace('[*]', '[*][*]')}[*] - Crawler editor")
        self.setWindowModified(self.project.is_edited)
        history = self.project.history
        for action, word, steps in (
            (self._undo, "&Undo", history.done),
            (self._redo, "&Redo", history.undone),
        ):
            action.setEnabled(bool(steps))
            action.setText(f"{word} {steps[-1].label.replace('&', '&&')}" if steps else word)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.workspace.closing.emit()

    def _add_edit_menu(self) -> None:
        self._undo = add_action(self.edit_menu, "", Key.Undo, self.project.undo)
        self._redo = add_action(self.edit_menu, "", Key.Redo, self.project.redo)
        self._redo.setShortcuts(
            [*{*self._redo.shortcuts(), QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")}]
        )
        self.edit_menu.addSeparator()
        for name, (label, keys) in _COMMANDS.items():
            add_action(self.edit_menu, label, keys, partial(self._command, name))
        add_action(self.file_menu, "&Save", Key.Save, self._save)

    def _save(self) -> None:
        self.project.save()
        self.show_state()

    def _command(self, name: str) -> None:
        self.page.command(name)

    def _follow_page(self) -> None:
        self.project.history.end_run()
        for action in self.page_menu.actions():
            self.page_menu.removeAction(action)
        self.page_menu.addActions(self.page.menu_actions)
        self.page_menu.setTitle(self.page.title.replace("&", "&&"))
        self.page_menu.menuAction().setVisible(bool(self.page.menu_actions))

    def _go_to(self, file: Path | None, place: Place) -> None:
        self._show_first(lambda page: page.reveal(file, place))

    def _go_to_name(self, kind: str, name: str) -> None:
        self._show_first(lambda page: page.reveal_name(kind, name))

    def _show_first(self, takes_it: Callable[[Page], bool]) -> None:
        for page in self.pages:
            page.catch_up()
            if takes_it(page):
                self.tabs.setCurrentWidget(page)
                return
