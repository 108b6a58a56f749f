"""A row for each field of a model."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import BaseModel
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from crawler.editor.model.field_words import help_of, is_rare, label_of
from crawler.editor.model.refusals import WHOLE, refusals
from crawler.editor.model.shapes import (
    ABSENT,
    Shape,
    Slot,
    fields_of,
    fresh,
    record_like,
    short_for,
    slots_of,
)
from crawler.editor.qt.forms.field import Field, has_focus
from crawler.editor.qt.forms.parts import Note, across, button, discard, down, icon, settle
from crawler.editor.qt.forms.rows import Row
from crawler.editor.qt.widgets import named
from crawler.places import Keys

_USUAL_WIDTH = 270
_LATENESS = {"opens_when": 1, "script": 2, "effects": 2, "modifiers": 2}
_FOLDING = ("record", "overrides")


class RecordField(Field):
    """A rare field's row is made only once it is wanted."""

    def build(self) -> None:
        self.hidden: Sequence[str] = ()
        self.first: Sequence[str] = ()
        self.shapes: Mapping[str, Shape] = {}  # In place of those that the model gives.
        self.rows: dict[str, Row] = {}
        self._slots: dict[str, Slot] = {}
        self._arranged: list[tuple[Slot, bool]] = []
        self._gap = ("", 0)  # A field that is emptied and typed again keeps its place.
        self._is_unfolded = False
        self.cause = Note("refusal", is_fault=True)
        self.more = button("More", "Fields that are seldom needed", self._fold, "shut", "More")
        self._usual, self._rare, self.foot = down(), down(), across(self.more, None)
        self.setLayout(down(self.cause, self._usual, self.foot, self._rare))
        named(self.key, self)

    @property
    def is_wide(self) -> bool:
        return True

    @property
    def model(self) -> type[BaseModel] | None:
        return self.shape.model

    @property
    def fields(self) -> dict[str, Any]:
        return fields_of(self.model, self.raw)

    @property
    def inherited(self) -> dict[str, Any]:
        """A record that has a shorthand replaces the one below it whole."""
        merges = self.is_layered and isinstance(self.raw, dict) and isinstance(self.below, dict)
        is_replaced = short_for(self.model) and self.raw is not ABSENT and not merges
        return {} if is_replaced else fields_of(self.model, self.below)

    @property
    def effective(self) -> dict[str, Any]:
        return self.inherited | self.fields

    def slots(self) -> Sequence[Slot]:
        """What a thing does is declared by what all things share, and is shown after what it is."""
        slots = slots_of(self.model) if self.model else self.shape.slots
        slots = tuple(replace(s, shape=self.shapes[s.key]) if s.key in self.shapes else s for s in slots)
        return sorted(slots, key=lambda each: _LATENESS.get(each.key, 0))

    def is_rare(self, slot: Slot) -> bool:
        return not slot.required and is_rare(self.model, slot.key, self.effective)

    def refusals(self) -> dict[str, str]:
        if not self.model or (self.raw is ABSENT and not self.below):
            return {}
        has_preset = "preset" in self.effective and hasattr(self.model, "built_from")
        return refusals(self.model, self.effective, self.context.names.presets() if has_preset else None)

    def can_reset(self, slot: Slot) -> bool:
        return slot.key in self.fields and (not slot.required or slot.key in self.inherited)

    def new_row(self, slot: Slot) -> Row:
        key = slot.key
        label, words = slot.label or label_of(self.model, key), slot.help or help_of(self.model, key)
        folds = slot.shape.kind in _FOLDING and not slot.required
        is_open = (
            (key in self.fields or key in self.first or bool(short_for(slot.shape.model))) if folds else None
        )
        return Row(self.context, replace(slot, label=label, help=words), key, self, is_open=is_open)

    def display(self) -> None:
        fields, below, causes = self.fields, self.inherited, self.refusals()
        places = {key: number for number, key in enumerate(self.first)}
        slots = [each for each in self.slots() if each.key not in self.hidden]
        slots.sort(key=lambda each: places.get(each.key, len(places)))
        rare = {each.key for each in slots if each.key not in places and self.is_rare(each)}
        wanted = [each for each in slots if each.key not in rare or self._is_wanted(each.key)]
        self._arrange([(each, each.key in rare) for each in wanted])
        for slot in wanted:
            key = slot.key
            inherited = slot.default if below.get(key) is None else below[key]
            source, cause = self.sources.get(key), causes.get(key, "")
            self.rows[key].put(fields.get(key, ABSENT), inherited, source, cause, self.can_reset(slot))
        self.more.setVisible(bool(rare) and (self._is_unfolded or len(wanted) < len(slots)))
        self.cause.tell(causes.get(WHOLE, ""))

    def take(self, key: str, raw: Any, keys: Keys = ()) -> None:
        slot = self._slots[key]
        if raw is ABSENT and slot.required and key not in self.inherited and fresh(slot.shape) in ("", []):
            raw = [] if slot.shape.kind in ("list", "steps") else ""
        self.send(self.written(self.changed_fields(key, raw)), (key, *keys))

    def drop(self, key: str) -> None:
        self.context.workspace.project.history.end_run()
        self.send(self.written(self.changed_fields(key, ABSENT)), (key,))

    def changed_fields(self, key: str, raw: Any) -> dict[str, Any]:
        fields = dict(self.inherited if self.raw is ABSENT and short_for(self.model) else self.fields)
        if raw is ABSENT:
            self._gap = (key, list(fields).index(key)) if key in fields else self._gap
            fields.pop(key, None)
        elif key not in fields and key == self._gap[0]:
            entries = list(fields.items())
            fields = dict([*entries[: self._gap[1]], (key, raw), *entries[self._gap[1] :]])
        else:
            fields[key] = raw
        return fields

    def written(self, fields: dict[str, Any]) -> Any:
        return record_like(self.model, self.raw, fields) if fields else ABSENT

    def begin(self) -> None:
        for slot, _ in self._arranged[:1]:
            self.rows[slot.key].begin()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit_labels()

    def _is_wanted(self, key: str) -> bool:
        return self._is_unfolded or key in self.fields or (key in self.rows and has_focus(self.rows[key]))

    def _arrange(self, wanted: list[tuple[Slot, bool]]) -> None:
        if wanted == self._arranged:
            return
        self._arranged, slots = wanted, {slot.key: slot for slot, _ in wanted}
        for key, row in list(self.rows.items()):
            for layout in (self._usual, self._rare):
                layout.removeWidget(row)
            if slots.get(key) != self._slots[key]:
                discard(self.rows.pop(key))
        self._slots = slots
        for slot, rare in wanted:
            if slot.key not in self.rows:
                row = self.rows[slot.key] = self.new_row(slot)
                row.changed.connect(partial(self.take, slot.key))
                row.dropped.connect(partial(self.drop, slot.key))
            (self._rare if rare else self._usual).addWidget(self.rows[slot.key])
            self.rows[slot.key].show()
        self._fit_labels()

    def _fit_labels(self) -> None:
        for row in self.rows.values():
            row.fit_to(self.width() if self.testAttribute(Qt.WidgetAttribute.WA_Resized) else _USUAL_WIDTH)

    def _fold(self) -> None:
        self._is_unfolded = not self._is_unfolded
        self.more.setIcon(icon("open" if self._is_unfolded else "shut"))
        self.display()
        settle()
