"""`campaign.json` in plain groups, with the campaign's own assets and translations."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from crawler.content.campaign import CampaignFile
from crawler.content.catalogues import WORDS_FOLDER
from crawler.editor.model.field_words import label_of
from crawler.editor.model.floor_view import part
from crawler.editor.model.project import LISTING
from crawler.editor.model.settings import defaults, put
from crawler.editor.qt.page import Page
from crawler.editor.qt.pages.campaign.assets import AssetsPane
from crawler.editor.qt.pages.campaign.difficulties import DifficultiesPane
from crawler.editor.qt.pages.campaign.interface import InterfacePane
from crawler.editor.qt.pages.campaign.translations import TranslationsPane
from crawler.editor.qt.pages.sections import SectionedForm, Unreadable, with_the_rest
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.places import Keys, Place, keys_of

_FIELDS = {
    "About": (
        "name",
        "author",
        "release",
        "description",
        "picture",
        "music",
        "credits",
        "language",
        "id",
        "style",
    ),
    "Party and money": ("party", "candidates", "essence", "currency"),
    "Difficulties": ("difficulties", "difficulty", "difficulty_notes"),
    "Interface": ("interface",),
    "Endings": ("victory", "defeat"),
    "Weapon and shots": ("weapon", "monster_shot", "shots"),
    "Blows": ("damage",),
    "Sounds": ("sounds", "cues"),
    "Items and props": ("remains", "weight", "prop", "debris", "gauge", "item_models", "listed_key", "props"),
    "Assets": (),
    "Translations": (),
}
_ABOUT = {
    "About": "What the title screen and the Campaigns menu show.",
    "Party and money": "Who sets out, and with what.",
    "Difficulties": "The player picks one for a new game. Each may have rules that lie over the campaign's.",
    "Interface": "Give the panel, text and accent colours, and the rest are worked out from them.",
    "Endings": "What is shown at an exit, and when the party falls.",
    "Weapon and shots": "What the party holds in view, and how what it fires looks and sounds.",
    "Blows": "How each kind of damage looks and sounds.",
    "Sounds": "Put one sound in place of another everywhere, or choose the sound for something that happens.",
    "Items and props": "What things look like when they do not say, and what props give off.",
    "Assets": "The campaign's own art and sounds. One with the name of a stock one takes its place.",
    "Translations": "Each is a .po file in the words folder, which Poedit or any text editor can fill in.",
}
_INHERITED = "What is grey comes from the game's defaults.json, until you change it."
_WIDEST_FORM = 640


class CampaignPage(Page):
    title = "Campaign"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.form = SectionedForm(
            workspace, CampaignFile, with_the_rest(CampaignFile, _FIELDS, ("version", "floors"))
        )
        self.form.setMaximumWidth(_WIDEST_FORM)
        self.form.edited.connect(self._take)
        self.difficulties, self.assets = DifficultiesPane(workspace), AssetsPane(workspace)
        self._own_panes: dict[str, DifficultiesPane | InterfacePane | AssetsPane | TranslationsPane] = {
            "Difficulties": self.difficulties,
            "Interface": InterfacePane(workspace),
            "Assets": self.assets,
            "Translations": TranslationsPane(workspace),
        }
        self.list = named("campaign sections", QListWidget())
        self.list.setFixedWidth(self.fontMetrics().horizontalAdvance("Weapon and shots") + 60)
        for title in self.form.sections:
            QListWidgetItem(title, self.list).setSizeHint(QSize(1, self.fontMetrics().height() + 12))
        self.list.setCurrentRow(0)
        self.list.currentRowChanged.connect(self.refresh)
        self._about, self._unreadable = QLabel(wordWrap=True), Unreadable(workspace, LISTING)
        self._panes = QStackedWidget()
        for pane in (self.form, self._unreadable, *self._own_panes.values()):
            self._panes.addWidget(pane)
        row, column = QHBoxLayout(whole := QWidget()), QVBoxLayout()
        self._about.setContentsMargins(6, 0, 6, 0)
        column.addWidget(self._about)
        column.addWidget(self._panes, 1)
        row.addWidget(self.list)
        row.addLayout(column, 1)
        self.setCentralWidget(whole)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.applicationStateChanged.connect(self._look_again)

    def refresh(self) -> None:
        title, listing = self.list.currentItem().text(), self.project.value(LISTING)
        keys = self.form.sections[title]
        self._about.setText(
            f"{_ABOUT.get(title, '')} {_INHERITED * bool(defaults(self.project.style).keys() & keys)}".strip()
        )
        if keys and not isinstance(listing, dict):
            self._unreadable.explain()
            self._panes.setCurrentWidget(self._unreadable)
        elif pane := self._own_panes.get(title):
            self._panes.setCurrentWidget(pane)
            pane.refresh()
        else:
            self.form.show_section(title, listing, defaults(self.project.style))
            self._panes.setCurrentWidget(self.form)

    def reveal(self, file: Path | None, place: Place) -> bool:
        folder = self.project.folder
        if file and file.is_relative_to(folder / "assets") and file not in self.project.files:
            self._turn_to("Assets")
            self.assets.choose(file)
            return True
        if file and file.parent == folder / WORDS_FOLDER and file not in self.project.files:
            return self._turn_to("Translations")
        keys = keys_of(place.pointer or "")
        title = self.form.section_of(keys[0]) if keys and file == folder / LISTING else None
        if title is None or not isinstance(listing := self.project.value(LISTING), dict):
            return False
        if title in self._own_panes and not isinstance(listing.get(keys[0], {}), dict):
            return False
        self._turn_to(title)
        if title not in self._own_panes:
            self.form.point_at(keys)
        elif title == "Difficulties" and len(keys) > 1:
            return self.difficulties.choose(keys[1])
        return True

    def reveal_name(self, kind: str, name: str) -> bool:
        listing = self.project.value(LISTING)
        if kind == "difficulty" and name in part(listing, "difficulties", dict):
            return self._turn_to("Difficulties") and self.difficulties.choose(name)
        if kind == "shot" and name in part(listing, "shots", dict) | defaults(self.project.style)["shots"]:
            return self.reveal(self.project.folder / LISTING, Place("/shots"))
        for key in ("victory", "defeat") if kind == "ending" else ():
            if name == (
                part(part(listing, key, dict), "name", str) or defaults(self.project.style)[key]["name"]
            ):
                return self.reveal(self.project.folder / LISTING, Place(f"/{key}/name"))
        return self.reveal(self.assets.file_of(kind, name), Place())

    def command(self, name: str) -> None:
        if self._panes.currentWidget() is self.difficulties:
            self.difficulties.catalogue.command(name)

    def _look_again(self, state: Qt.ApplicationState) -> None:
        """Another program may have changed a translation or an asset meanwhile."""
        if state == Qt.ApplicationState.ApplicationActive and self.isVisible():
            self.refresh()

    def _turn_to(self, title: str) -> bool:
        self.list.setCurrentItem(self.list.findItems(title, Qt.MatchFlag.MatchExactly)[0])
        return True

    def _take(self, key: str, value: Any, keys: Keys) -> None:
        with self.workspace.edit(f"Change {label_of(CampaignFile, key).lower()}", run=(LISTING, keys)):
            put(self.project, LISTING, (key,), value)
