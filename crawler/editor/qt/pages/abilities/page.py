"""Every ability and item: its form, its sprite, what the game says of it, and what uses it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPixmap, QShowEvent
from PySide6.QtWidgets import QLabel, QPushButton, QTabWidget, QWidget

from crawler.content.abilities import Ability
from crawler.content.tables import plain_cell
from crawler.editor.model import ability_edits, gear_slots
from crawler.editor.model.ability_checks import description, dry_run
from crawler.editor.model.ability_list import FILE, Row, fault_of, rows_of, stock_rows
from crawler.editor.model.new_names import free_name
from crawler.editor.model.starting_points import starting_points
from crawler.editor.qt import dialogs
from crawler.editor.qt.asset_import import ask_to_import
from crawler.editor.qt.catalogue import Catalogue, Entry
from crawler.editor.qt.forms.form import Form
from crawler.editor.qt.forms.parts import Choices, Note, across, button, scrolled, tip
from crawler.editor.qt.pages.abilities.cells import Cells
from crawler.editor.qt.pages.abilities.frame_picker import FramePicker
from crawler.editor.qt.pages.abilities.slot_picker import SlotPicker
from crawler.editor.qt.pages.definitions import DefinitionsPage, form_of, heading, stacked
from crawler.editor.qt.previews import FRAMES_A_SECOND, Preview, asset_frames, empty_frames
from crawler.editor.qt.widgets import named
from crawler.places import Keys, Place
from crawler.rules.spelling import spelt

_KINDS = {"ability": "Abilities", "item": "Items", "gear": "Gear", "key": "Keys", "loot": "Loot"}
_SHELVES: dict[str, Callable[[Row], bool]] = {
    "Own and stock": lambda row: not row.is_archived,
    "Own": lambda row: not row.is_archived and not row.is_stock,
    "Stock": lambda row: row.is_stock,
    "Archived": lambda row: row.is_archived,
}
_OF_GEAR = ("wearers", "replaces", "held", "shot")
_ELSEWHERE = ("name", "kind", "sprite", "frames", "slot", "archived", *_OF_GEAR)
_FIRST = (
    "use", "target", "side", "modifiers", "effects", "cost", "units", "limit", "exhaust", "phases",
    "requires", "appraisal", "text",
)  # fmt: skip


class AbilitiesPage(DefinitionsPage):
    title, file, kind = "Abilities", FILE, "ability"
    kinds_revealed = ("ability", "item", "action", "buff")

    def build(self) -> None:
        self.rows: dict[str, Row] = {}
        self._empty = empty_frames()
        self._beat, self._timer = 0, QTimer(self, interval=1000 // FRAMES_A_SECOND)
        self._timer.timeout.connect(self._animate)
        starts = {
            label: partial(self._ask_to_add, label, cells)
            for label, cells in starting_points("abilities").items()
        }
        self.catalogue = Catalogue(
            "ability",
            self._detail(),
            new=starts,
            duplicate=lambda key: self._ask_to_add(self.rows[key].name, self.rows[key].cells, self.rows[key]),
            rename=self.ask_to_rename,
            delete=self._delete,
            picture=self.picture,
            empty="No ability or item matches. Change the search or the filters, or press New.",
        )
        self._kinds, self._shelves = named("kind filter", Choices()), named("source filter", Choices())
        self._kinds.addItems(["All kinds", *_KINDS.values()])
        self._shelves.addItems([*_SHELVES])
        self.catalogue.filters.addLayout(across(self._kinds, self._shelves))
        for each in (self._kinds, self._shelves):
            each.currentIndexChanged.connect(lambda: self._list())
        self.catalogue.chosen.connect(self._show_chosen)

    @property
    def row(self) -> Row:
        return self.rows[self.catalogue.key]

    def show_all(self) -> None:
        self.rows, chosen = rows_of(self.project), self.catalogue.key
        self.tell_of_fault(fault_of(self.project))
        self._list(chosen)
        if self.catalogue.key == chosen:
            self._show_row()

    def choose(self, key: str) -> bool:
        """Whatever the filters were."""
        if key in self.rows and not self.catalogue.choose(key):
            self._kinds.setCurrentIndex(0)
            self._shelves.setCurrentText("Archived" if self.rows[key].is_archived else next(iter(_SHELVES)))
        return self.catalogue.choose(key)

    def reveal(self, file: Path | None, place: Place) -> bool:
        for row in rows_of(self.project).values() if file and file.name == FILE else ():
            if row.path == file and (column := row.column_of(place.cell)) is not None:
                self.wake()
                self.choose(row.key)
                if row.needs_its_cells:
                    self.tabs.setCurrentIndex(1)
                    self.cells.focus_on(column)
                else:
                    self.tabs.setCurrentIndex(0)
                    self.focus_on(self.tabs.currentWidget(), "".join(row.header[column : column + 1]))
                return True
        return False

    def reveal_name(self, kind: str, name: str) -> bool:
        if (
            kind not in self.kinds_revealed
            or (name := spelt(name, rows := rows_of(self.project))) not in rows
        ):
            return False
        self.wake()
        return self.choose(name)

    def picture(self, key: str) -> QPixmap | None:
        """The frame that is due."""
        if (row := self.rows.get(key)) is None:
            return None
        frames = asset_frames(self.workspace, "sprites", _sprite_of(row), _order_of(row)) or self._empty
        return frames[self._beat % len(frames)]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._timer.start()

    def _detail(self) -> QWidget:
        workspace = self.workspace
        self.form = Form(workspace, Ability, hidden=_ELSEWHERE, first=_FIRST)
        self._kind_form, self._gear_form, self._sprite_form = (
            form_of(workspace, Ability, each) for each in (("kind",), _OF_GEAR, ("sprite",))
        )
        self._forms = self._kind_form, self._gear_form, self.form, self._sprite_form
        self.slots, self.frames, self.cells = SlotPicker(), FramePicker(), Cells()
        for form in self._forms:
            form.edited.connect(self._take_field)
        self.slots.picked.connect(self._take_slot)
        self.frames.picked.connect(self._take_frames)
        self.cells.edited.connect(self._take_cell)
        self._gear = stacked(self.slots, self._gear_form)
        self.tabs = QTabWidget()
        named("ability tabs", self.tabs.tabBar())
        self.tabs.addTab(scrolled(stacked(self._kind_form, self._gear, self.form)), "Form")
        self.tabs.addTab(scrolled(self.cells), "Cells")
        self.tabs.currentChanged.connect(lambda: self._show_row())
        self.preview = named("sprite preview", Preview(workspace))
        validate, self._archive = QPushButton("Validate"), QPushButton()
        validate.setToolTip(tip("Check it against the whole campaign. Nothing is changed or saved."))
        validate.clicked.connect(self._validate)
        self._archive.setToolTip(tip("An archived row is left out of lists. Whatever uses it still works."))
        self._archive.clicked.connect(lambda: self._set_archived(self.row, not self.row.is_archived))
        top = across(self.preview, stacked(self.heading, self.origin, gap=0), validate, self._archive)
        top.setStretch(1, 1)
        top.setSpacing(6)
        self.description = named("description", QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText))
        self.description.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.problems = Note("ability problems", is_fault=True)
        bring = button(
            "import sprite",
            "Copy a picture into the campaign: one square frame, or several side by side",
            self._import,
            words="Import…",
        )
        self._look = stacked(
            across(heading("Sprite and frames", 1), None, bring), self._sprite_form, self.frames
        )
        side = stacked(
            heading("What the player reads", 1), self.description, self.problems, self._look, gap=8
        )
        return self.panes(top, self.tabs, scrolled(side), "Used by")

    def _list(self, keeping: str = "") -> None:
        """An edit does not make the chosen row leave the list, unless it archives it or brings it back."""
        kind, shelf = self._kinds.currentText(), self._shelves.currentText()
        groups = [*_KINDS.values(), "Of no known kind"]

        def is_listed(row: Row, group: str) -> bool:
            if row.key == keeping and row.is_archived == (shelf == "Archived"):
                return True
            return _SHELVES[shelf](row) and kind in ("All kinds", group)

        entries = [
            Entry(row.key, "", group, "stock" * row.is_stock, _tip_of(row), row.is_faulty)
            for row in self.rows.values()
            if is_listed(row, group := _KINDS.get(row.kind, groups[-1]))
        ]
        entries.sort(key=lambda each: (groups.index(each.group), each.key.casefold()))
        self.catalogue.show_entries(entries)

    def _show_chosen(self, key: str) -> None:
        self.project.history.end_run()
        self.form.show_value({})  # So that what was folded in the last row is not folded in this one.
        if key and not self.is_typing and self.row.needs_its_cells:
            self.tabs.setCurrentIndex(1)
        self._show_row()

    def _show_row(self) -> None:
        if self.catalogue.key not in self.rows:
            return
        row, rules = self.row, self.backdrop.rules
        self.heading.setText(row.key)
        self.origin.tell(_origin_of(row, self.project.style))
        self._archive.setText("Bring back" if row.is_archived else "Archive")
        self.catalogue.buttons["rename"].setEnabled(
            row.has_own_name and row.key not in stock_rows(self.project.style)
        )
        self.catalogue.buttons["delete"].setEnabled(not row.is_stock)
        for each in (self._archive, self._look):
            each.setEnabled(row.has_own_name)
        self.tabs.setTabEnabled(0, row.has_own_name)
        self.description.setText(
            description(row, rules)
            or ("It has no effect." if row.ability else "Nothing, until it is mended.")
        )
        self.problems.tell("\n".join(each.message for each in row.problems))
        self.frames.show_frames(asset_frames(self.workspace, "sprites", _sprite_of(row)), _order_of(row))
        self._gear.setVisible(row.kind == "gear" or not row.cells.keys().isdisjoint(("slot", *_OF_GEAR)))
        is_form = self.tabs.currentIndex() == 0
        if not is_form:
            self.cells.show_row(row)
        for form in self._forms if is_form else (self._sprite_form,):
            if not (self.is_typing and form.isAncestorOf(self.focusWidget())):
                form.show_value(row.raw)
        working = gear_slots.working_slots(rules)
        self.slots.show_slot(
            spelt(row.cells.get("slot", ""), working), gear_slots.slots_offered(self.project, rules), working
        )
        self.preview.show_sprite(_sprite_of(row), _order_of(row))
        self.show_uses_soon()

    def _animate(self) -> None:
        if not self.isVisible():
            self._timer.stop()
        self._beat += 1
        self.catalogue.list.viewport().update()

    def _take_field(self, raw: dict[str, Any], keys: Keys) -> None:
        if keys:
            title = str(keys[0])
            self.take(
                f"Change {self.row.name}",
                keys,
                partial(ability_edits.set_field, self.project, self.row, title, raw.get(title)),
            )

    def _take_cell(self, title: str, column: int | None, text: str) -> None:
        row = self.row
        if column is None or row.is_stock:
            change = partial(ability_edits.set_field, self.project, row, title, text)
        else:
            change = partial(ability_edits.set_cell, self.project, row, column, text)
        self.take(f"Change {row.key}", title or column, change)
        if not row.has_own_name:
            self.choose(
                next(
                    (
                        each.key
                        for each in self.rows.values()
                        if (each.path, each.number) == (row.path, row.number)
                    ),
                    "",
                )
            )

    def _take_slot(self, slot: str) -> None:
        with self.workspace.edit(f"Change the slot of {self.row.name}"):
            gear_slots.set_slot(self.project, self.row, slot)
        self._show_row()

    def _take_frames(self, order: list[int]) -> None:
        with self.workspace.edit(f"Change the frames of {self.row.name}"):
            ability_edits.set_field(self.project, self.row, "frames", order)

    def _import(self) -> None:
        def use(sprite: str) -> None:
            with self.workspace.edit(f"Change the sprite of {self.row.name}"):
                ability_edits.set_field(self.project, self.row, "sprite", sprite)
                ability_edits.set_field(self.project, rows_of(self.project)[self.row.key], "frames", None)

        ask_to_import(self, self.workspace, "sprites", use)

    def _validate(self) -> None:
        row = self.row
        problems, loads = dry_run(self.project, row)
        found = [f"{'Error' if each.is_error else 'Warning'}: {each.message}" for each in problems]
        lacking = (
            [] if loads else ["Errors elsewhere keep the campaign from loading, so not every check was made."]
        )
        words = description(row, self.backdrop.rules)
        parts = (
            words and f"The player reads: {words}",
            "\n".join(found) or "No errors or warnings.",
            *lacking,
        )
        dialogs.tell(self, f"Validate {row.key}", "\n\n".join(filter(None, parts)))

    def _set_archived(self, row: Row, is_archived: bool) -> None:
        with self.workspace.edit(f"{'Archive' if is_archived else 'Bring back'} {row.name}"):
            ability_edits.archive(self.project, row, is_archived)
            if is_archived:
                self.workspace.told.emit(
                    f"{row.name} is archived. To see it, choose Archived above the list."
                )
        if not is_archived:
            self.choose(row.key)

    def _ask_to_add(self, wanted: str, cells: dict[str, str], after: Row | None = None) -> None:
        def add(name: str) -> None:
            with self.workspace.edit(f"Add {name}"):
                ability_edits.add_row(self.project, name, cells, after)
            self.choose(plain_cell(name))

        dialogs.ask_text(self, "New ability or item", "Name:", add, free_name(wanted, self.rows))

    def _delete(self, key: str) -> None:
        row = self.rows[key]

        def delete() -> None:
            with self.workspace.edit(f"Delete {key}"):
                ability_edits.remove_row(self.project, row)

        if row.replaces_stock(self.project.style) or not row.has_own_name:
            delete()
        else:
            self.ask_to_delete(key, delete, {"Archive instead": partial(self._set_archived, row, True)})


def _sprite_of(row: Row) -> str:
    return str(row.raw.get("sprite", ""))


def _order_of(row: Row) -> list[int]:
    return frames if isinstance(frames := row.raw.get("frames"), list) else []


def _tip_of(row: Row) -> str:
    return " ".join(row.cells[title] for title in ("text", "tags", "comment") if title in row.cells)


def _origin_of(row: Row, style: str) -> str:
    if row.is_stock:
        return "Stock. Changing it makes a copy that is this campaign's own."
    if row.replaces_stock(style):
        return "This campaign's own, in place of the stock one. Delete brings that back."
    return "This campaign's own." if row.has_own_name else "Give it a name of its own, or delete it."
