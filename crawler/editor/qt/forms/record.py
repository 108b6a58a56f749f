"""A row for each field of a model, with its label, its reset button and what is wrong with it."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from crawler.editor.model.field_words import help_of, is_rare, label_of
from crawler.editor.model.refusals import WHOLE, refusals
from crawler.editor.model.shapes import ABSENT, Slot, fields_of, fresh, record_like, slots_of
from crawler.editor.qt.forms.field import Field, Holder
from crawler.editor.qt.forms.parts import BUTTON, Note, across, button, down, icon, tip
from crawler.editor.qt.widgets import named
from crawler.places import Keys

_INDENT, _WIDEST_LINE = 8, 520


class Row(QWidget):
    def __init__(self, record: "RecordField", slot: Slot) -> None:
        super().__init__(record)
        self.slot, key, self._help = slot, slot.key, record.help(slot.key)
        self.label = QLabel(record.label(key), wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        named(f"{key} label", self.label)
        self.holder = Holder(record.context, slot.shape, key, self)
        self.holder.changed.connect(lambda raw, keys: record.take(key, raw, keys))
        self.reset = button(
            f"reset {key}", "Take out what is written here", lambda: record.take(key, ABSENT), "reset"
        )
        self.reset.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        policy = self.reset.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.reset.setSizePolicy(policy)
        self.cause, self.source = Note(f"{key} refusal", is_fault=True), Note(f"{key} source")
        self.is_wide = self.holder.field.is_wide
        body = down(self.holder, self.cause, self.source)
        if self.is_wide:
            body.setContentsMargins(_INDENT, 0, 0, 0)
            self.label.setWordWrap(False)
            self.setLayout(down(across(self.label, self.reset, None), body))
        else:
            self.label.setMinimumHeight(BUTTON + 2)
            self.setLayout(layout := across(self.label, body, self.reset))
            layout.setStretch(1, 1)
            for each in (self.label, self.reset):
                layout.setAlignment(each, Qt.AlignmentFlag.AlignTop)
            if slot.shape.kind not in ("prose", "any", "formula"):
                self.setMaximumWidth(_WIDEST_LINE)
        self._shown: tuple[Any, ...] = ()

    def put(self, raw: Any, below: Any, source: str, cause: str) -> None:
        self.holder.put(raw, below)
        if self.holder.is_misfit and not cause:
            cause = "This is not the kind of value that belongs here."
        self.cause.tell(cause)
        is_written = raw is not ABSENT
        if (is_written, source) != self._shown:
            self._shown = is_written, source
            font = self.label.font()
            font.setBold(is_written)
            self.label.setFont(font)
            self.reset.setVisible(is_written and (not self.slot.required or below is not ABSENT))
            self.source.tell(f"from {source}" if source and not is_written else "")
            origin = f"Set in {source}." if source and is_written else ""
            self.setToolTip(tip(f"{self._help}\n{origin}\nIn the file: {self.slot.key}"))


class RecordField(Field):
    """A rare field's row is made only once it is wanted."""

    is_wide = True

    def build(self) -> None:
        self.hidden: Sequence[str] = ()
        self.first: Sequence[str] = ()
        self.sources: Mapping[str, Any] = {}
        self.rows: dict[str, Row] = {}
        self._order: list[str] = []
        self._is_unfolded = False
        self.cause = Note("refusal", is_fault=True)
        self.more = button("More", "Fields that are seldom needed", self._fold, "shut", "More")
        self._usual, self._rare = down(), down()
        self.setLayout(down(self.cause, self._usual, across(self.more, None), self._rare))
        named(self.key, self)

    @property
    def fields(self) -> dict[str, Any]:
        return fields_of(self.shape.model, self.raw)

    @property
    def effective(self) -> dict[str, Any]:
        return fields_of(self.shape.model, self.below) | self.fields

    def slots(self) -> Sequence[Slot]:
        return slots_of(self.shape.model) if self.shape.model else ()

    def label(self, key: str) -> str:
        return label_of(self.shape.model, key)

    def help(self, key: str) -> str:
        return help_of(self.shape.model, key)

    def is_rare(self, slot: Slot) -> bool:
        return not slot.required and slot.key not in self.first and is_rare(self.shape.model, slot.key)

    def refusals(self) -> dict[str, str]:
        return refusals(self.shape.model, self.effective) if self.shape.model and self.value else {}

    def display(self) -> None:
        fields, below, causes = self.fields, fields_of(self.shape.model, self.below), self.refusals()
        if not self._is_sending or not fields.keys() <= set(self._order):
            self._order = (
                list(fields) if fields.keys() - set(self._order) or not self._has_focus() else self._order
            )
        places = {key: number for number, key in enumerate(self.first)}
        slots = [each for each in self.slots() if each.key not in self.hidden]
        slots.sort(key=lambda each: places.get(each.key, len(places)))
        wanted = [each for each in slots if self._is_wanted(each)]
        self._arrange(wanted)
        for slot in wanted:
            key, source = slot.key, self.sources.get(slot.key, "")
            row = self.rows[key]
            if isinstance(row.holder.field, RecordField):
                row.holder.field.sources = source if isinstance(source, Mapping) else {}
            inherited = slot.default if below.get(key) is None else below[key]
            told = "" if isinstance(source, Mapping) else str(source or "")
            row.put(fields.get(key, ABSENT), inherited, told, causes.get(key, ""))
        self.more.setVisible(
            any(map(self.is_rare, slots)) and (self._is_unfolded or len(wanted) < len(slots))
        )
        self.cause.tell(causes.get(WHOLE, ""))

    def take(self, key: str, raw: Any, keys: Keys = ()) -> None:
        fields = dict(self.fields)
        slot = next(each for each in self.slots() if each.key == key)
        if raw is ABSENT and slot.required and key not in fields_of(self.shape.model, self.below):
            is_text = isinstance(fields.get(key), str) and fresh(slot.shape) == ""
            raw = "" if is_text else [] if slot.shape.kind in ("list", "steps") else raw
        if raw is ABSENT:
            fields.pop(key, None)
        else:
            fields[key] = raw
        if key in self._order:  # A field that is emptied and typed again keeps its place.
            fields = {each: fields[each] for each in self._order if each in fields} | fields
        self.send(self.written(fields), (key, *keys))

    def written(self, fields: dict[str, Any]) -> Any:
        return record_like(self.shape.model, self.raw, fields) if fields else ABSENT

    def begin(self) -> None:
        for row in self.rows.values():
            if row.isVisibleTo(self):
                row.holder.setFocus()
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit_labels()

    def _has_focus(self) -> bool:
        return self.isAncestorOf(self.window().focusWidget())

    def _is_wanted(self, slot: Slot) -> bool:
        if self._is_unfolded or slot.key in self.fields or not self.is_rare(slot):
            return True
        return slot.key in self.rows and self.rows[slot.key].isAncestorOf(self.window().focusWidget())

    def _arrange(self, wanted: list[Slot]) -> None:
        for key, row in self.rows.items():
            if not any(each.key == key for each in wanted):
                row.hide()
        counts = {False: 0, True: 0}
        for slot in wanted:
            layout = self._rare if (rare := self.is_rare(slot)) else self._usual
            if slot.key in self.rows and self.rows[slot.key].slot.shape != slot.shape:
                self.rows[slot.key].hide()
                self.rows.pop(slot.key).deleteLater()
            if slot.key not in self.rows:
                self.rows[slot.key] = Row(self, slot)
                self._fit_labels()
            row = self.rows[slot.key]
            if layout.indexOf(row) != counts[rare]:
                for each in (self._usual, self._rare):
                    each.removeWidget(row)
                layout.insertWidget(counts[rare], row)
            counts[rare] += 1
            row.setVisible(True)

    def _fit_labels(self) -> None:
        width = max(62, min(130, self.width() // 3 - 6))
        for row in self.rows.values():
            if not row.is_wide:
                row.label.setFixedWidth(width)

    def _fold(self) -> None:
        self._is_unfolded = not self._is_unfolded
        self.more.setIcon(icon("open" if self._is_unfolded else "shut"))
        self.display()
