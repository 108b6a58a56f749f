"""Every actor: its model, its form with what it inherits, what it comes to, and where it is."""

from functools import partial
from html import escape
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QTabWidget, QWidget

from crawler.content.actors import ActorKind
from crawler.editor.model import actor_edits
from crawler.editor.model.actor_list import FILE, ROLES, Actor, ActorList, Raw
from crawler.editor.model.actor_summary import Line, model_warnings, summary_of
from crawler.editor.model.new_names import free_name
from crawler.editor.model.starting_points import starting_points
from crawler.editor.qt import dialogs
from crawler.editor.qt.asset_import import ask_to_import
from crawler.editor.qt.catalogue import Catalogue, Entry
from crawler.editor.qt.forms.form import Form
from crawler.editor.qt.forms.parts import Note, Tick, across, button, scrolled
from crawler.editor.qt.pages.actors.flags import Flags
from crawler.editor.qt.pages.definitions import DefinitionsPage, form_of, heading, stacked
from crawler.editor.qt.previews import Preview, frames_of
from crawler.editor.qt.turntable import Turntable
from crawler.editor.qt.widgets import named
from crawler.places import Keys, Place, keys_of, pointer_to
from crawler.rules.spelling import spelt

_GROUPS = {
    "Role": ("Receiver",),
    "Body": ("Model", "Portrait", "Width", "Height", "Speed"),
    "Fighting": ("Attributes", "Abilities", "Phases", "Spit"),
    "Passives": ("Modifiers", "Effects"),
    "Goods": ("Essence", "XP", "Worn", "Pack"),
    "Levels": ("Level", "Growth", "Learns", "Picks"),
    "Words": ("Talk", "Says", "Text"),
}
_GROUPED = {"Name", "Flags", *(key for keys in _GROUPS.values() for key in keys)}
_GROUPS["More"] = tuple(key for key in ActorKind.field_names() if key not in _GROUPED)


class ActorsPage(DefinitionsPage):
    title, file, kind = "Actors", FILE, "actor"
    kinds_revealed = ("actor", "granter", "unit", "wearer", "thing name")
    actors: ActorList

    def build(self) -> None:
        starts = {
            label: partial(self._ask_to_add, f"New {label.lower()}", traits)
            for label, traits in starting_points("actors").items()
        }
        self.catalogue = Catalogue(
            "actor",
            self._detail(),
            new=starts,
            duplicate=lambda name: self._ask_to_add(name, self.actor.written, self.actor),
            rename=self.ask_to_rename,
            delete=self._delete,
            picture=self.picture,
            empty="No actor matches. Change the search, or press New.",
        )
        self.catalogue.chosen.connect(self._show_chosen)
        self.workspace.models.arrived.connect(self._show_pictures)

    @property
    def actor(self) -> Actor:
        return self.actors.actors[self.catalogue.key]

    @property
    def party(self) -> tuple[str, ...]:
        return tuple(campaign.file.party) if (campaign := self.backdrop.campaign) else ()

    def show_all(self) -> None:
        self.actors, chosen = ActorList(self.project, self.backdrop.rules), self.catalogue.key
        self.tell_of_fault(
            "\n".join(f"{Path(each.file).name}: {each.message}" for each in self.actors.problems[:3])
        )
        entries = [
            Entry(name, "", each.role(self.party), _note_on(each), _tip_of(each), bool(each.problems))
            for name, each in self.actors.actors.items()
        ]
        entries.sort(key=lambda each: ([*ROLES].index(each.group), each.note == "stock", each.key.casefold()))
        self.catalogue.show_entries(entries)
        if self.catalogue.key == chosen:
            self._show_actor()

    def reveal(self, file: Path | None, place: Place) -> bool:
        if not (file and file.name == FILE and place.pointer):
            return False
        self.wake()
        if (found := self.actors.at(file, keys_of(place.pointer))) is None:
            return False
        actor, key = found
        if key and key not in ActorKind.field_names():  # No form has it, so it is mended as text.
            return False
        self.choose(actor.name)
        self.tabs.setCurrentIndex(next((n for n, keys in enumerate(_GROUPS.values()) if key in keys), 0))
        self.focus_on(self.tabs.currentWidget(), key)
        return True

    def reveal_name(self, kind: str, name: str) -> bool:
        if kind not in self.kinds_revealed:
            return False
        self.wake()
        return self.choose(spelt(name, self.actors.actors))

    def no_uses(self) -> str:
        if "Granter" in self.actor.flags:
            return "No actor of this campaign takes from it yet."
        if self.actor.name in self.party:
            return "It is the party of a campaign that names none."
        return "Nowhere yet. Place it from the Designer's palette."

    def picture(self, name: str) -> QPixmap | None:
        """Its portrait, or its model, or else its initial."""
        if name not in self.actors.actors:
            return None
        portrait, model = (_text(self.actors.actors[name], key) for key in ("Portrait", "Model"))
        frames = frames_of(self.workspace, "portrait", portrait) or frames_of(self.workspace, "model", model)
        return frames[0] if frames else self._initial(name)

    def _initial(self, name: str) -> QPixmap:
        (picture := QPixmap(96, 96)).fill(self.palette().mid().color())
        with QPainter(picture) as painter:
            (font := self.font()).setPixelSize(56)
            painter.setFont(font)
            painter.setPen(self.palette().text().color())
            painter.drawText(picture.rect(), Qt.AlignmentFlag.AlignCenter, name[:1])
        return picture

    def _detail(self) -> QWidget:
        self.flags, self._in_party = Flags(), named("in party", Tick("Starts in the party"))
        self.flags.switched.connect(self._take_flag)
        self._in_party.clicked.connect(self._take_party)
        self._warnings = Note("model warnings")
        imports = across(
            button(
                "import model",
                "Copy a .glb into the campaign",
                partial(self._import, "Model"),
                "add",
                "Import a model…",
            ),
            button(
                "import portrait",
                "Copy a picture into the campaign",
                partial(self._import, "Portrait"),
                "add",
                "Import a portrait…",
            ),
            None,
        )
        below = {"Role": (heading("Flags", 1), self.flags), "Body": (imports, self._warnings)}
        self.tabs, self.forms = QTabWidget(), list[Form]()
        named("actor tabs", self.tabs.tabBar())
        for title, keys in _GROUPS.items():
            self.forms.append(form := form_of(self.workspace, ActorKind, keys))
            form.edited.connect(self._take_field)
            self.tabs.addTab(scrolled(stacked(form, *below.get(title, ()))), title)
        self.tabs.currentChanged.connect(lambda: self._show_actor())
        self._portrait = named("portrait preview", Preview(self.workspace))
        top = across(self._portrait, stacked(self.heading, self.origin, gap=0), self._in_party)
        top.setStretch(1, 1)
        top.setSpacing(6)
        self.turntable, self.problems = Turntable(self.workspace), Note("actor problems", is_fault=True)
        self.turntable.setFixedHeight(190)
        self._as_text = button(
            "mend as text", "Show it on the Files page", self._go_to_text, "go", "Mend it as text"
        )
        self.summary = named("summary", QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText))
        self.summary.linkActivated.connect(
            lambda number: self.workspace.go_to_name("ability", self._lines[int(number)].ability)
        )
        self._lines: list[Line] = []
        side = stacked(self.turntable, self.problems, self._as_text, self.summary, gap=6)
        return self.panes(top, self.tabs, scrolled(side), "Placed and used")

    def _show_chosen(self) -> None:
        self.project.history.end_run()
        self._show_actor()

    def _show_actor(self) -> None:
        if self.catalogue.key not in self.actors.actors:
            return
        actor, campaign = self.actor, self.backdrop.campaign
        self.heading.setText(actor.name)
        self.origin.tell(_origin_of(actor))
        self.catalogue.buttons["rename"].setEnabled(not actor.stock)
        self.catalogue.buttons["delete"].setEnabled(actor.number is not None)
        self._in_party.setChecked(actor.name in self.party)
        self._in_party.setVisible(
            actor.name in self.party or {"Granter", "Hostile", "Rooted", "Hidden"}.isdisjoint(actor.flags)
        )
        form = self.forms[self.tabs.currentIndex()]
        if not (self.is_typing and form.isAncestorOf(self.focusWidget())):
            form.show_value(
                {key: value for key, value in actor.own.items() if key not in actor.unknown_keys},
                actor.inherited,
                actor.sources,
            )
        self.flags.show_actor(actor)
        self.turntable.show_model(_text(actor, "Model"))
        self.problems.tell("\n".join(each.message for each in actor.problems))
        self._as_text.setVisible(bool(actor.unknown_keys))
        self._lines = summary_of(campaign, actor.kind) if campaign and actor.kind else []
        self.summary.setText("".join(_paragraph(number, line) for number, line in enumerate(self._lines)))
        if self.tabs.currentWidget().isAncestorOf(self._warnings):
            self._warnings.tell("\n".join(self._model_warnings()))
        self._show_pictures()
        self.show_uses_soon()

    def _show_pictures(self) -> None:
        self._portrait.show_frames((picture,) if (picture := self.picture(self.catalogue.key)) else ())
        self.catalogue.list.viewport().update()

    def _model_warnings(self) -> list[str]:
        campaign, kind = self.backdrop.campaign, self.actor.kind
        return model_warnings(campaign, kind) if campaign and kind else []

    def _take_field(self, raw: dict[str, Any], keys: Keys) -> None:
        if keys:
            key = str(keys[0])
            self.take(
                f"Change {self.actor.name}",
                keys,
                partial(actor_edits.set_trait, self.project, self.actor, key, raw.get(key)),
            )

    def _take_flag(self, flag: str, is_on: bool) -> None:
        with self.workspace.edit(f"Change the flags of {self.actor.name}"):
            actor_edits.set_flag(self.project, self.actor, flag, is_on)
        self._show_actor()

    def _take_party(self) -> None:
        with self.workspace.edit("Change the party"):
            campaign, is_in = self.backdrop.campaign, self._in_party.isChecked()
            candidates = campaign.file.candidates if campaign else ()
            actor_edits.set_in_party(self.project, self.party, self.actor.name, is_in, candidates)
        self._show_actor()

    def _import(self, key: str) -> None:
        def use(name: str) -> None:
            with self.workspace.edit(f"Change the {key.lower()} of {self.actor.name}"):
                actor_edits.set_trait(self.project, self.actor, key, name)

        ask_to_import(self, self.workspace, "models" if key == "Model" else "portraits", use)

    def _go_to_text(self) -> None:
        keys = (*self.actors.keys, self.actor.number or 0, *self.actor.unknown_keys[:1])
        self.workspace.go_to(self.project.folder / FILE, Place(pointer=pointer_to(keys)))

    def _ask_to_add(self, wanted: str, traits: Raw, after: Actor | None = None) -> None:
        def add(name: str) -> None:
            with self.workspace.edit(f"Add {name}"):
                actor_edits.add_actor(self.project, self.actors, name, traits, after)
            self.choose(name)

        dialogs.ask_text(self, "New actor", "Name:", add, free_name(wanted, self.actors.actors))

    def _delete(self, name: str) -> None:
        actor = self.actor

        def delete() -> None:
            with self.workspace.edit(f"Delete {name}"):
                actor_edits.remove_actor(self.project, actor)

        delete() if actor.stock else self.ask_to_delete(name, delete, {})


def _text(actor: Actor, key: str) -> str:
    return value if isinstance(value := actor.traits.get(key), str) else ""


def _note_on(actor: Actor) -> str:
    return "" if not actor.stock else "stock" if actor.number is None else "stock, changed"


def _tip_of(actor: Actor) -> str:
    return " ".join((_text(actor, "Text"), ", ".join(actor.flags))).strip()


def _origin_of(actor: Actor) -> str:
    if not actor.stock:
        return "This campaign's own. What is grey is inherited."
    if actor.number is None:
        return "Stock. Only what you change is written in this campaign."
    return "Stock, with this campaign's changes in bold. Delete takes those away."


def _paragraph(number: int, line: Line) -> str:
    name = f'<a href="{number}">{escape(line.heading)}</a>' if line.ability else escape(line.heading)
    return f'<p style="margin: 0 0 4px 0"><b>{name}</b>: {escape(line.words)}</p>'
