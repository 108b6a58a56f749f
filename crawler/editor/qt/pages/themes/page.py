"""The campaign's themes and the stock ones: a list, a form in groups, and a room that follows the edits."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QListWidget, QSplitter, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from crawler.content.assets import Assets
from crawler.content.theme import Theme
from crawler.content.themes import THEMES_FILE, Unthemed
from crawler.editor.model.renaming import Use, uses_of
from crawler.editor.model.settings import put
from crawler.editor.model.themes import BASE, NEEDED, UNTHEMED, ThemeBook, keys_to, use_in_words
from crawler.editor.qt import dialogs
from crawler.editor.qt.catalogue import Catalogue, Entry
from crawler.editor.qt.forms.parts import Note
from crawler.editor.qt.page import Page
from crawler.editor.qt.pages.sections import SectionedForm, Unreadable, with_the_rest
from crawler.editor.qt.pages.themes.new_theme import ExtendingTheme, ThemeFromPictures
from crawler.editor.qt.pages.themes.sample import Sample
from crawler.editor.qt.pages.themes.swatches import swatch
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.places import Keys, Place, keys_of

_SECTIONS = {
    "Surfaces": ("extends", *NEEDED, "gloss", "upper", "crawl", "doorway"),
    "Variants": ("wall_variants", "floor_variants", "overgrown"),
    "Light": ("ambient", "fog", "water", "lamps"),
    "Trims": ("trims", "signs"),
    "Dressing": ("dressing",),
    "Models, sounds": ("models", "glows", "sounds"),
}
_FOR_ALL = {
    BASE: ("Base", "Every theme starts from this."),
    UNTHEMED: (
        "Floors with no theme",
        "Their corridors take a theme by the floor's depth, and their rooms by chance.",
    ),
}
_PAUSE_MILLISECONDS = 400


class ThemesPage(Page):
    title = "Themes"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.book, self.sample = ThemeBook(self.project), Sample(workspace)
        self._assets = Assets.of_campaign(self.project.path)
        self._swatches: dict[str, QPixmap] = {}
        self._uses: list[Use] = []
        self.form = SectionedForm(workspace, Theme, with_the_rest(Theme, _SECTIONS))
        self._unthemed = SectionedForm(workspace, Unthemed, with_the_rest(Unthemed, {}))
        self.sections = named("theme sections", QTabBar(expanding=False))
        for title in self.form.sections:
            self.sections.addTab(title)
        self._about, self._shown_as = Note("theme note"), Note("sample note")
        self._used, self.uses = QLabel(wordWrap=True), named("theme uses", QListWidget())
        self.uses.hide()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self.catalogue = Catalogue(
            "theme",
            self._detail(),
            new={
                "From Three Pictures...": self._new_from_pictures,
                "Extending Another...": self._new_extending,
            },
            duplicate=partial(self._ask_name, "Duplicate", self.book.duplicate),
            rename=partial(self._ask_name, "Rename", self.book.rename),
            delete=self._delete,
            picture=self._swatch,
            empty="No theme matches the search.",
        )
        self._unreadable, self._panes = Unreadable(workspace, THEMES_FILE), QStackedWidget()
        self._panes.addWidget(self.catalogue)
        self._panes.addWidget(self._unreadable)
        self.setCentralWidget(self._panes)
        self.catalogue.chosen.connect(self._show_chosen)
        self.catalogue.search.textChanged.connect(self._fit_buttons)
        self.sections.currentChanged.connect(self._show_form)
        for form in (self.form, self._unthemed):
            form.edited.connect(self._take)
            form.replaced.connect(self._take_whole)
        self._pause.timeout.connect(self._show_uses)
        for signal in (self.uses.itemClicked, self.uses.itemActivated):
            signal.connect(self._go_to_use)

    def refresh(self) -> None:
        self._panes.setCurrentWidget(self.catalogue if self.book.is_readable else self._unreadable)
        if not self.book.is_readable:
            self._unreadable.explain("must be one object in braces, and so must its `themes`")
            return
        self._assets, self._swatches = Assets.of_campaign(self.project.path), {}
        shared = [
            Entry(key, label, "For all themes", "changed" * bool(self.book.written(key)), tip)
            for key, (label, tip) in _FOR_ALL.items()
        ]
        self.catalogue.show_entries([*map(self._entry, self.book.names), *shared])
        self.catalogue.list.viewport().update()
        self._show_chosen()

    def reveal(self, file: Path | None, place: Place) -> bool:
        if file not in [each / THEMES_FILE for each in (self.project.folder, *self.project.stock_folders)]:
            return False
        keys = keys_of(place.pointer or "")
        name, within = (
            (keys[1], keys[2:])
            if keys[:1] == ("themes",) and keys[1:]
            else ("/" + "".join(keys[:1]), keys[1:])
        )
        title = self.form.section_of(within[0]) if within else None
        if within and not title and name != UNTHEMED:  # Only its text shows an unknown field.
            return False
        if not (self.book.is_readable and self.choose(name)):
            return False
        if title:
            self.sections.setCurrentIndex([*self.form.sections].index(title))
            self.form.point_at(within)
        return True

    def reveal_name(self, kind: str, name: str) -> bool:
        return kind in ("theme", "written theme") and self.book.is_readable and self.choose(name)

    def choose(self, name: str) -> bool:
        is_there = self.catalogue.choose(name)
        self._fit_buttons()
        return is_there

    def command(self, name: str) -> None:
        self.catalogue.command(name)

    def _detail(self) -> QWidget:
        halves = QSplitter(childrenCollapsible=False)
        left, right = QVBoxLayout(forms := QWidget()), QVBoxLayout(side := QWidget())
        left.setContentsMargins(0, 6, 0, 0)
        left.addWidget(self._about)
        left.addWidget(self.sections)
        left.addWidget(self.form, 1)
        left.addWidget(self._unthemed, 1)
        right.setContentsMargins(0, 6, 6, 6)
        right.addWidget(self.sample, 100)
        right.addWidget(self._shown_as)
        right.addWidget(self._used)
        right.addWidget(self.uses, 1)
        right.addStretch()
        halves.addWidget(forms)
        halves.addWidget(side)
        halves.setSizes([520, 540])
        return halves

    def _entry(self, name: str) -> Entry:
        is_stock = name in self.book.stock
        note = "changed" * (is_stock and name in self.book.own)
        return Entry(
            name,
            group="Stock" if is_stock else "This campaign's",
            note=note,
            is_faulty=self.book.is_faulty(name),
        )

    def _swatch(self, name: str) -> QPixmap | None:
        if name not in self._swatches and name not in _FOR_ALL:
            self._swatches[name] = swatch(
                [self._assets.find("textures", each) for each in self.book.textures(name)]
            )
        return self._swatches.get(name)

    def _fit_buttons(self) -> None:
        book, buttons, name = self.book, self.catalogue.buttons, self.catalogue.key
        is_own = name in book.own and name not in book.stock
        buttons["duplicate"].setEnabled(name not in ("", *_FOR_ALL))
        buttons["rename"].setEnabled(is_own)
        buttons["delete"].setEnabled(is_own or book.written(name) is not None)
        buttons["delete"].setText("Delete" if is_own else "Restore")
        buttons["delete"].setToolTip("" if is_own else "Takes out this campaign's changes to it")

    def _show_chosen(self) -> None:
        if not (name := self.catalogue.key):
            return
        book = self.book
        self._fit_buttons()
        stock = "A stock theme. What you change applies to this campaign alone." * (name in book.stock)
        self._about.tell(_FOR_ALL[name][1] if name in _FOR_ALL else stock)
        self._show_form()
        shown = book.shown_for(name)
        lacks = ", ".join(
            key for key, texture in zip(NEEDED, book.textures(name), strict=True) if not texture
        )
        self.sample.show_theme(shown, f"To be seen, it needs: {lacks}.")
        self._shown_as.tell(f"This is the theme {shown}." if shown not in ("", name) else "")
        self._pause.start()

    def _show_form(self) -> None:
        name = self.catalogue.key
        is_a_theme = name != UNTHEMED
        self.sections.setVisible(is_a_theme)
        self.form.setVisible(is_a_theme)
        self._unthemed.setVisible(not is_a_theme)
        form = self.form if is_a_theme else self._unthemed
        title = [*form.sections][self.sections.currentIndex() if is_a_theme else 0]
        form.show_section(title, self.book.written(name), *self.book.inherited(name))

    def _show_uses(self) -> None:
        if not self.isVisible():
            return
        name = self.catalogue.key
        self._uses = [] if name in _FOR_ALL else uses_of(self.project, "theme", name)
        self.uses.clear()
        self.uses.addItems([*map(use_in_words, self._uses)])
        self.uses.setVisible(bool(self._uses))
        unused = "Nothing in this campaign names it. Give it to a floor or a region in the Designer."
        if any(isinstance(each, list) and name in each for each in self.book.whole(UNTHEMED).values()):
            unused = "Nothing in this campaign names it, but a floor with no theme may get it."
        self._used.setText("Used by" if self._uses else unused * (name not in _FOR_ALL))

    def _go_to_use(self) -> None:
        use = self._uses[self.uses.currentRow()]
        self.workspace.go_to(use.file, Place(use.pointer, floor=use.floor or None))

    def _take(self, key: str, value: Any, keys: Keys) -> None:
        name = self.catalogue.key
        with self.workspace.edit(f"Change {name.lstrip('/')}", run=(THEMES_FILE, name, keys)):
            self.book.set_field(name, key, value)

    def _take_whole(self, raw: Any) -> None:
        name = self.catalogue.key
        with self.workspace.edit(f"Change {name.lstrip('/')}", run=(THEMES_FILE, name)):
            put(self.project, THEMES_FILE, keys_to(name), {} if raw is None else raw)

    def _new_from_pictures(self) -> None:
        dialogs.show(ThemeFromPictures(self, self.workspace, self.book, self.choose))

    def _new_extending(self) -> None:
        swatches = {name: picture for name in self.book.names if (picture := self._swatch(name))}
        dialogs.show(ExtendingTheme(self, self.book, self.choose, swatches, self.catalogue.key))

    def _ask_name(self, verb: str, do: Callable[[str, str], None], old: str) -> None:
        def named_so(new: str) -> None:
            with self.workspace.edit(f"{verb} {old}"):
                do(old, new)
            self.choose(new)

        dialogs.ask_text(
            self, f"{verb} theme", "The new name:", named_so, old if verb == "Rename" else f"{old} copy"
        )

    def _delete(self, name: str) -> None:
        is_own = name not in (*self.book.stock, *_FOR_ALL)

        def delete() -> None:
            with self.workspace.edit(f"{'Delete' if is_own else 'Restore'} {name.lstrip('/')}"):
                self.book.remove(name)

        if uses := is_own and uses_of(self.project, "theme", name):
            places = "\n".join(map(use_in_words, uses[:8]))
            text = f"{name} is still used. These would name a theme that is not there:\n\n{places}"
            dialogs.ask(self, "Delete theme", text, {"Delete": delete, "Cancel": None}, default="Cancel")
        else:
            delete()
