"""The step composer: a list of steps or ops, each in words, with its JSON behind Advanced."""

from dataclasses import replace

from crawler.editor.model.field_words import plain_words
from crawler.editor.model.refusals import refusals
from crawler.editor.model.shapes import ANY, Shape, entries_of, fresh, offered_ops, shape_of, spec_of
from crawler.editor.model.step_summary import step_words
from crawler.editor.qt.forms.field import Holder
from crawler.editor.qt.forms.lists import Card, Entry, ListField
from crawler.editor.qt.forms.parts import button, settle, tip
from crawler.editor.qt.forms.picker import Offer, Picker


class AdvancedList(ListField):
    """A list whose whole value can also be typed as JSON."""

    def build(self) -> None:
        super().build()
        self.advanced = button(f"advanced {self.key}", "Show it as JSON", self._toggle, words="Advanced")
        self.advanced.setCheckable(True)
        self.foot.addWidget(self.advanced)
        self._json: Holder | None = None

    @property
    def is_wide(self) -> bool:
        return super().is_wide or self.advanced.isChecked()

    def display(self) -> None:
        super().display()
        is_shown = self.advanced.isChecked()
        if is_shown and not self._json:
            self._json = Holder(self.context, ANY, f"{self.key} json", self)
            self._json.changed.connect(self.send)
            self.column.addWidget(self._json)
        if self._json:
            self._json.setVisible(is_shown)
            if is_shown:
                self._json.put(self.raw, self.below)
        self.advanced.setVisible(self.is_wide or not any(self.above()))  # Beside a label there is no room.

    def _toggle(self) -> None:
        [self, *self.above()][-1].display()
        settle()


class StepCard(Card):
    def describe(self) -> str:
        if (spec := spec_of(self.owner.shape, self.raw)) is None:
            return "⚠ Not a step that the game knows"
        self.words.setToolTip(tip(spec.doc.replace("`", "")))
        return "⚠ " * bool(refusals(spec.model, self.raw)) + step_words(spec.model, self.raw)


class StepsField(AdvancedList):
    adding = "Add a step"

    @property
    def entry_shape(self) -> Shape:
        return replace(self.shape, kind="step")

    def new_entry(self, number: int) -> Entry:
        return StepCard(self, number)

    def ask_to_add(self) -> None:
        ops = offered_ops(self.shape)
        offers = [Offer(name, plain_words(name), spec.doc.replace("`", "")) for name, spec in ops.items()]
        Picker(self.adder, offers, self._add_op).popup()

    def _add_op(self, name: str) -> None:
        """One that is inherited begins as it is there."""
        below = entries_of(self.shape, self.below)
        inherited = [each for each in below if isinstance(each, dict) and each.get("op") == name]
        new = fresh(shape_of(offered_ops(self.shape)[name].model)) | {"op": name}
        self.add(dict(inherited[0]) if inherited and inherited[0] not in self.entries else new)
