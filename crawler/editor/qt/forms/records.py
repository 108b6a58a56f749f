"""Records whose fields depend on something else: steps, triggers, tables, overrides and a preset's params."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import BaseModel
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from crawler.editor.model.field_words import choice_words, plain_words
from crawler.editor.model.floor_view import part
from crawler.editor.model.formulas import param_slots
from crawler.editor.model.occasions import FILTERS, with_event
from crawler.editor.model.shapes import ABSENT, ANY, Slot, fresh, is_blank, spec_of
from crawler.editor.qt.forms.field import has_focus
from crawler.editor.qt.forms.names import complaint_about, pick_name
from crawler.editor.qt.forms.parts import button, icon, tip
from crawler.editor.qt.forms.picker import Offer, Picker
from crawler.editor.qt.forms.record import RecordField
from crawler.editor.qt.forms.rows import Row
from crawler.places import Keys
from crawler.rules.problems import REMARKS
from crawler.rules.spelling import spelt


class StepField(RecordField):
    def build(self) -> None:
        super().build()
        self.hidden = ("op",)

    @property
    def model(self) -> type[BaseModel] | None:
        return spec.model if (spec := spec_of(self.shape, self.raw)) else None

    def slots(self) -> Sequence[Slot]:
        """An op's `value` is whatever the op is about, and a step's condition comes last."""
        spec, slots = (
            spec_of(self.shape, self.raw),
            sorted(super().slots(), key=lambda each: each.key == "when"),
        )
        if spec and [each.key for each in slots] == ["op", "value"]:
            return [replace(each, help=spec.doc) for each in slots]
        return sorted(slots, key=lambda each: not each.required)


class TriggerField(RecordField):
    """It shows the filters that its event has."""

    def is_rare(self, slot: Slot) -> bool:
        return slot.key not in ("event", *FILTERS.get(str(self.effective.get("event")), ()))

    def slots(self) -> Sequence[Slot]:
        return [each for each in super().slots() if not self.is_rare(each) or each.key in self.fields]

    def changed_fields(self, key: str, raw: Any) -> dict[str, Any]:
        fields = super().changed_fields(key, raw)
        return with_event(fields, raw) if key == "event" and isinstance(raw, str) else fields


class OverridesField(RecordField):
    """One placed actor's own traits, over those of its kind."""

    def build(self) -> None:
        super().build()
        self.more.setText("Traits")
        self.more.setToolTip(tip("Every trait that it could have of its own"))
        self.context.live.refreshed.connect(self.display)

    @property
    def is_layered(self) -> bool:
        return True

    @property
    def inherited(self) -> dict[str, Any]:
        actor = next((part(each.raw, "actor", str) for each in self.above()), "")
        return {"Name": actor} | self.context.names.traits(actor)

    def is_rare(self, slot: Slot) -> bool:
        return True

    def display(self) -> None:
        if self.context.names.is_unread or not self.is_sending:
            self.context.live.want()
        super().display()


class ParamsField(RecordField):
    def build(self) -> None:
        super().build()
        self.context.live.refreshed.connect(self.display)

    @property
    def is_wide(self) -> bool:
        return bool(self.rows)

    def slots(self) -> Sequence[Slot]:
        owner = next((each for each in self.above() if isinstance(each, RecordField)), None)
        presets, name = self.context.names.presets(), part(owner and owner.effective, "preset", str)
        slots = param_slots(presets[name]) if (name := spelt(name, presets)) in presets else ()
        others = [key for key in self.fields if all(key != each.key for each in slots)]
        return [*slots, *(Slot(key, ANY, help="The preset has no such blank.") for key in others)]


class TableField(RecordField):
    """A row for each name. Its widget is named by the table's key and that name."""

    def build(self) -> None:
        super().build()
        self.adder = button(f"add {self.key}", "Add an entry", self._ask_to_add, "add", "Add")
        self.foot.insertWidget(0, self.adder)
        if self.shape.parts[0].mark:
            self.context.live.refreshed.connect(self.display)

    @property
    def is_wide(self) -> bool:
        return bool(self.rows)

    def slots(self) -> Sequence[Slot]:
        """One that has been emptied stays until the focus leaves it."""
        keys = [key for key in self.effective if key not in REMARKS]
        for number, (slot, _) in enumerate(self._arranged):
            if slot.key not in keys and has_focus(self.rows[slot.key]):
                keys.insert(number, slot.key)
        return [Slot(key, self.shape.parts[1], True) for key in keys]

    def refusals(self) -> dict[str, str]:
        mark = self.shape.parts[0].mark
        return {key: complaint_about(self, mark, key) for key in self.fields if mark and key not in REMARKS}

    def can_reset(self, slot: Slot) -> bool:
        return slot.key in self.fields or self.is_layered

    def new_row(self, slot: Slot) -> Row:
        is_choice, folds = self.shape.parts[0].kind == "choice", slot.shape.kind == "record"
        words = "" if folds else "Click its name to change that."
        slot = replace(slot, label=plain_words(slot.key) if is_choice else slot.key, help=words)
        row = Row(self.context, slot, f"{self.key} {slot.key}", self, is_open=False if folds else None)
        if not folds:
            row.label.setCursor(Qt.CursorShape.PointingHandCursor)
            row.label.clicked.connect(partial(self._ask_to_rename, slot.key))
        return row

    def display(self) -> None:
        super().display()
        for key, row in self.rows.items():
            is_reset = key in self.fields and key in self.inherited
            if row.reset.property("resets") != is_reset:
                row.reset.setProperty("resets", is_reset)
                row.reset.setIcon(icon("reset" if is_reset else "remove"))
                row.reset.setToolTip("Go back to what is inherited" if is_reset else "Remove it")

    def take(self, key: str, raw: Any, keys: Keys = ()) -> None:
        is_emptied_record = (
            raw is ABSENT and self.shape.parts[1].kind == "record" and key not in self.inherited
        )
        super().take(key, {} if is_emptied_record else raw, keys)

    def drop(self, key: str) -> None:
        """A null takes away one that is inherited."""
        self.adder.setFocus()
        if key in self.fields:
            super().drop(key)
        else:
            self.choose(self.fields | {key: None})

    def begin(self) -> None:
        self.adder.setFocus()

    def _ask(self, beside: QWidget, then: Any) -> None:
        shape = self.shape.parts[0]
        if shape.mark:
            pick_name(self, shape.mark, beside, then, taken=self.effective)
        else:
            choices = [each for each in shape.choices if each not in self.effective]
            offers = [Offer(each, *choice_words(each, shape.choices)) for each in choices]
            Picker(beside, offers, then, takes_any=not shape.choices).popup()

    def _ask_to_add(self) -> None:
        self._ask(self.adder, self._add)

    def _add(self, key: str) -> None:
        if key not in self.effective and not is_blank(key):
            self.choose(self.fields | {key: fresh(self.shape.parts[1])})
        if key in self.rows:
            self.rows[key].begin()

    def _ask_to_rename(self, old: str) -> None:
        def rename(new: str) -> None:
            if new not in self.fields:
                self.adder.setFocus()
                self.choose({new if key == old else key: value for key, value in self.fields.items()})

        if old in self.fields:
            self._ask(self.rows[old].label, rename)
