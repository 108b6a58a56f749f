"""The editor's window for one project: its pages, its menus and its status bar."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QDockWidget, QMainWindow, QMenu, QTabWidget

from crawler.editor.model.project import Project
from crawler.editor.qt import dialogs, habits
from crawler.editor.qt.key_list import KeyList
from crawler.editor.qt.opening import NewCampaign, ask_for_a_level
from crawler.editor.qt.packing import Packing
from crawler.editor.qt.page import Page
from crawler.editor.qt.page_list import PAGES
from crawler.editor.qt.review_and_play import add_review_and_play
from crawler.editor.qt.saving import Saving
from crawler.editor.qt.widgets import add_action, named
from crawler.editor.qt.workspace import BACKGROUND, Workspace
from crawler.places import Place
from crawler.unpacked import pack_of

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
_USUAL_SIZE = QSize(1500, 900)


class EditorWindow(QMainWindow):
    level_chosen = Signal(object)  # Another to open in its place.

    def __init__(self, project: Project, background: Collection[str] = BACKGROUND) -> None:
        super().__init__()
        self.setObjectName("window")
        self._is_finished = False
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
        self.saving = Saving(self.workspace, self)
        self._add_file_menu()
        self._add_edit_menu()
        self.findings, self.trial = add_review_and_play(self, self.workspace, self.tabs, self.play_menu)
        self.workspace.changed.connect(self.show_state)
        self.workspace.told.connect(lambda line: self.statusBar().showMessage(line, _TOLD_MILLISECONDS))
        self.workspace.refused.connect(partial(dialogs.tell, self, "That cannot be done"))
        self.workspace.saved.connect(self.show_state)
        self.saving.copied.connect(self.level_chosen)
        self.workspace.place_wanted.connect(self._go_to)
        self.workspace.name_wanted.connect(self._go_to_name)
        self.tabs.currentChanged.connect(self._follow_page)
        self._add_last_entries()
        self._follow_page()
        self.show_state()
        if not self._places.recall():
            self.resize(_USUAL_SIZE.boundedTo(room := self.screen().availableSize()))
            if self.size() != _USUAL_SIZE and room.width() > 1000:  # There is no room for a frame as well.
                self.setWindowState(Qt.WindowState.WindowMaximized)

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
        if not self._is_finished:
            event.ignore()
            self.saving.when_all_is_safe(self._quit)

    def finish(self) -> None:
        """Whatever is unsaved is given up."""
        self._is_finished = True
        self._places.remember()
        self.workspace.closing.emit()

    def _quit(self) -> None:
        self.finish()
        QTimer.singleShot(0, self.close)

    def _add_file_menu(self) -> None:
        menu, safely, choose = self.file_menu, self.saving.when_all_is_safe, self.level_chosen.emit
        add_action(
            menu, "&New Campaign...", Key.New, lambda: safely(lambda: dialogs.show(NewCampaign(self, choose)))
        )
        add_action(menu, "&Open...", Key.Open, lambda: safely(lambda: ask_for_a_level(self, choose)))
        habits.note_opened(pack_of(self.project.path) or self.project.path)
        recent = menu.addMenu("Open &Recent")
        for path in habits.recent()[1:]:
            add_action(recent, str(path).replace("&", "&&"), "", partial(safely, partial(choose, path)))
        recent.setEnabled(not recent.isEmpty())
        menu.addSeparator()
        add_action(menu, "&Save", Key.Save, self.saving.save)
        label = "Save &as a Campaign..." if self.project.is_lone_sheet else "Save &a Copy..."
        add_action(menu, label, "Ctrl+Shift+S", self.saving.save_as)
        add_action(menu, "&Pack...", "Ctrl+Shift+P", Packing(self.workspace, self).begin)

    def _add_last_entries(self) -> None:
        """Once every other part has added its own."""
        self.file_menu.addSeparator()
        add_action(self.file_menu, "&Quit", "Ctrl+Q", self.close)
        for number, page in enumerate(self.pages, 1):
            keys = f"Ctrl+{number}" if number < 10 else ""
            add_action(self.view_menu, page.title, keys, partial(self.tabs.setCurrentWidget, page))
        self.view_menu.addSeparator()
        docks, self._places = self.view_menu.addMenu("&Docks"), habits.DockPlaces([self, *self.pages])
        docks.aboutToShow.connect(partial(self._list_docks, docks))
        add_action(self.view_menu, "&Reset Docks", "", self._places.reset)
        add_action(self.help_menu, "&Keys", Key.HelpContents, self._show_keys)

    def _list_docks(self, menu: QMenu) -> None:
        menu.clear()
        for owner in (self.page, self):
            own = owner.findChildren(QDockWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
            menu.addActions([dock.toggleViewAction() for dock in own])

    def _show_keys(self) -> None:
        menus = (self.file_menu, self.edit_menu, self.view_menu, self.play_menu)
        groups = {menu.menuAction().iconText(): menu.actions() for menu in menus}
        dialogs.show(KeyList(self, {**{page.title: page.menu_actions for page in self.pages}, **groups}))

    def _add_edit_menu(self) -> None:
        self._undo = add_action(self.edit_menu, "", Key.Undo, self.project.undo)
        self._redo = add_action(self.edit_menu, "", Key.Redo, self.project.redo)
        self._redo.setShortcuts(
            [*{*self._redo.shortcuts(), QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")}]
        )
        self.edit_menu.addSeparator()
        for name, (label, keys) in _COMMANDS.items():
            add_action(self.edit_menu, label, keys, partial(self._command, name))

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
        if not self._show_first(lambda page: page.reveal_name(kind, name)):
            self.workspace.told.emit(f"No page defines the {kind} `{name}`.")

    def _show_first(self, takes_it: Callable[[Page], bool]) -> bool:
        for page in self.pages:
            page.catch_up()
            if takes_it(page):
                self.tabs.setCurrentWidget(page)
                return True
        return False
