"""The field for a number that may be a formula."""

from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt

from crawler.editor.model import formulas
from crawler.editor.model.formulas import KINDS, NAMED, NeedsAUnit, body_of, kind_of
from crawler.editor.model.shapes import ABSENT
from crawler.editor.qt.forms.field import Holder
from crawler.editor.qt.forms.parts import Choices, Note, button, discard, grey, tip
from crawler.editor.qt.forms.picker import Offer, Picker
from crawler.editor.qt.forms.simple import PlainField
from crawler.editor.qt.widgets import named
from crawler.places import Keys
from crawler.rules.formulas import formula
from crawler.rules.marks import Refers


class FormulaField(PlainField):
    """Its line takes a number, dice or a `$name`. A preset has a form in place of the line."""

    def build(self) -> None:
        super().build()
        self.fx = button(
            f"fx {self.key}", "Make it a formula, or a plain number again", self._toggle, words="ƒx"
        )
        self.fx.setCheckable(True)
        self.fx.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.row.addWidget(self.fx)
        self._parts: tuple[Choices, Note] | None = None
        self._params: Holder | None = None
        self._picker = button(f"pick {self.key}", "Choose from a list", self._pick, "open")
        self.row.insertWidget(1, self._picker)
        self.context.live.refreshed.connect(self._preview)

    @property
    def is_wide(self) -> bool:
        return isinstance(self.value, dict)

    def display(self) -> None:
        kind, is_preset = kind_of(self.value), isinstance(self.value, dict)
        self.fx.setChecked(bool(kind))
        self.line.setVisible(not is_preset)
        self._picker.setVisible(kind == NAMED)
        if not is_preset:
            super().display()
        if kind and not self._parts:
            self._parts = self._made_parts()
        if self._parts:
            box = self._parts[0]
            box.setVisible(bool(kind))
            box.setCurrentIndex(box.findData(kind))
            (self.row if is_preset else self.column).insertWidget(int(not is_preset), box, 100 * is_preset)
        self._show_params(kind if is_preset else "")
        self._preview()

    def begin(self) -> None:
        self._params.field.begin() if self._params else super().begin()

    def _made_parts(self) -> tuple[Choices, Note]:
        box, preview = named(f"{self.key} formula", Choices()), Note(f"{self.key} preview")
        for number, (kind, (title, words)) in enumerate(KINDS.items()):
            box.addItem(title, kind)
            box.setItemData(number, tip(words), Qt.ItemDataRole.ToolTipRole)
        box.activated.connect(lambda: self._turn_into(box.currentData()))
        box.setMaximumWidth(260)
        self.row.addStretch()
        self.row.setStretchFactor(self.line, 100)
        self.column.addWidget(preview)
        self.column.insertWidget(1, box)
        return box, preview

    def _show_params(self, preset: str) -> None:
        shape = formulas.params_shape(preset)
        if self._params and (not preset or self._params.shape != shape):
            discard(self._params)
            self._params = None
        if preset and not self._params:
            self._params = Holder(self.context, shape, f"{self.key} params", self)
            self._params.changed.connect(self._take_params)
            self.column.insertWidget(1, self._params)
            self._params.show()
        if self._params:
            self._params.put(body_of(self.value).get("params", ABSENT))
            grey(self._params, self.raw is ABSENT)

    def _preview(self) -> None:
        """A formula within another is left to that one, unless it is broken."""
        fault = formulas.fault_of(self.value, self.values) if self.value or self.value == "" else ""
        self.cause.tell(fault if not fault or not self._has_broken_part() else "")
        if self._parts:
            is_outermost = not any(isinstance(each, FormulaField) for each in self.above())
            self._parts[1].tell(
                self._worked_out() if kind_of(self.value) and is_outermost and not fault else ""
            )

    def _has_broken_part(self) -> bool:
        return any(each.cause.text() and each.isVisibleTo(self) for each in self.findChildren(FormulaField))

    def _worked_out(self) -> str:
        try:
            try:
                return formulas.preview_of(formulas.figures_of(self.value, self.values))
            except NeedsAUnit:
                self.context.live.want()
            if unit := self.context.names.first_unit():
                figures = formulas.figures_of(self.value, self.values, unit[1])
                return f"{formulas.preview_of(figures)} (for {unit[0]} as play begins)"
            return str(formula(self.value))
        except ValueError:  # It has a blank that a preset's param will fill.
            return ""

    def _take_params(self, raw: Any, keys: Keys) -> None:
        self.send(formulas.with_body(self.value, params={} if raw is ABSENT else raw), ("params", *keys))

    def _turn_into(self, kind: str) -> None:
        if kind != kind_of(self.value):
            self.fx.setFocus()
            self.choose(formulas.turned_into(kind, self.value))

    def _toggle(self) -> None:
        if not kind_of(self.value):
            self._turn_into(next(iter(KINDS)))
            return
        number = 1.0
        with suppress(ValueError, NeedsAUnit):
            unit = self.context.names.first_unit()
            figure = formulas.figures_of(self.value, self.values, unit and unit[1])[-1]
            number = number if figure.words else (figure.least + figure.most) / 2
        self.fx.setFocus()
        self.choose(int(number) if number.is_integer() else round(number, 3))

    def _pick(self) -> None:
        names = {*self.values, *self.context.names.offered(Refers("value"), self.context.floor)}
        offers = [Offer(f"${each}", f"${each}", str(self.values.get(each, ""))) for each in sorted(names)]
        Picker(self.line, offers, self._take_picked).popup(self.value)

    def _take_picked(self, name: str) -> None:
        self.line.hold(name)
        self.choose(name)
