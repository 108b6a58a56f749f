"""The editor of a condition: parts made from recipes, joined by all, any and not."""

from collections.abc import Sequence
from typing import Any

from crawler.editor.model.shapes import ABSENT, ANY, Shape, Slot
from crawler.editor.model.when_parts import (
    JOINS,
    clauses_of,
    fault_of,
    group_of,
    is_group,
    negation_of,
    regrouped,
    remarks_of,
    when_words,
)
from crawler.editor.model.when_recipes import Recipe, recipe_for, recipes
from crawler.editor.qt.forms.composer import AdvancedList
from crawler.editor.qt.forms.field import Field, Holder
from crawler.editor.qt.forms.lists import Card, Entry
from crawler.editor.qt.forms.parts import Choices, Note, Tick, discard, down, tip
from crawler.editor.qt.forms.picker import Offer, Picker
from crawler.editor.qt.forms.record import RecordField
from crawler.editor.qt.widgets import named
from crawler.places import Keys
from crawler.rules.layers import NOTHING
from crawler.rules.values import filled

_GROUPS = {
    "any": Offer("any", "Any of several", "A group that holds if one of its conditions does."),
    "all": Offer("all", "All of several", "A group that holds if each of its conditions does."),
}


class PartCard(Card):
    def describe(self) -> str:
        words = when_words([self.raw])
        return words[:1].upper() + words[1:]


class WhenField(AdvancedList):
    """A whole condition, or a group within one."""

    adding = "Add a condition"

    def build(self) -> None:
        super().build()
        self.words, self.cause = Note(f"{self.key} words"), Note(f"{self.key} cause", is_fault=True)
        self.join = named(f"{self.key} join", Choices())
        self.join.addItems(list(JOINS.values()))
        self.join.setMaximumWidth(220)
        self.join.activated.connect(self._rejoin)
        for each in (self.join, self.cause, self.words):
            self.column.insertWidget(0, each)

    @property
    def is_nested(self) -> bool:
        return self.shape.is_nested

    @property
    def is_wide(self) -> bool:
        return super().is_wide or group_of(self.value)[0] != "all"

    @property
    def entry_shape(self) -> Shape:
        return Shape("term", flags_only=self.shape.flags_only)

    @property
    def entries(self) -> list[Any]:
        return group_of(self.value)[1]

    def written(self, entries: list[Any]) -> Any:
        if entries or self.is_nested:
            return regrouped(self.value, group_of(self.value)[0], entries, is_nested=self.is_nested)
        return [] if self.below else ABSENT

    def new_entry(self, number: int) -> Entry:
        return PartCard(self, number)

    def display(self) -> None:
        super().display()
        join, parts = group_of(self.value)
        self.join.setCurrentIndex(list(JOINS).index(join))
        self.join.setVisible(len(parts) > 1 or join != "all" or self.is_nested)
        if self.is_nested:
            self.advanced.hide()
        else:
            self.words.tell(f"If {when_words(self.value)}." if len(parts) > 1 else "")
            raw = filled(self.value, {f"${name}": value for name, value in self.values.items()})
            self.cause.tell(fault_of(raw, self.shape.flags_only) if raw else "")

    def put(self, raw: Any, below: Any = ABSENT) -> None:
        """Between layers, objects merge key by key. What is shown is what they come to."""
        if isinstance(raw, dict) and isinstance(below, dict) and self.is_layered:
            raw = _merged(below, raw)
        super().put(raw, below)

    def send(self, raw: Any, keys: Keys = ()) -> None:
        super().send(self._over_inherited(raw), keys)

    def ask_to_add(self) -> None:
        offered = recipes(self.context.names, self.context.floor, self.shape.flags_only)
        offers = [Offer(each.title, each.title, each.help.replace("`", "")) for each in offered]
        offers[8:8] = _GROUPS.values()

        def add(title: str) -> None:
            self.add(
                {title: []} if title in _GROUPS else next(each.new for each in offered if each.title == title)
            )

        Picker(self.adder, offers, add).popup()

    def _over_inherited(self, raw: Any) -> Any:
        """An object would be merged with the inherited one, and a list takes its place."""
        if isinstance(raw, dict) and isinstance(self.below, dict) and self.is_layered:
            return (
                raw
                if _merged(self.below, raw) == raw
                else group_of(raw)[1]
                if group_of(raw)[0] == "all"
                else [raw]
            )
        return raw

    def _rejoin(self, number: int) -> None:
        self.choose(regrouped(self.value, list(JOINS)[number], self.entries, is_nested=self.is_nested))


def _merged(below: Any, over: Any) -> Any:
    return NOTHING.under(below, "").under(over, "").value


class RecipeField(RecordField):
    """The few fields of one recipe."""

    def slots(self) -> Sequence[Slot]:
        term = next(each for each in self.above() if isinstance(each, TermField))
        return term.recipe.slots(self.raw) if term.recipe else ()


class TermField(Field):
    """One part of a condition."""

    def build(self) -> None:
        self.recipe: Recipe | None = None
        self.holder: Holder | None = None
        self.negated = named("Not", Tick("Not: the opposite of this"))
        self.negated.setToolTip(tip("It holds when this part does not."))
        self.negated.clicked.connect(self._negate)
        self.column = down(self.negated)
        self.setLayout(self.column)

    def display(self) -> None:
        is_negated, inner = negation_of(self.raw)
        self.negated.setChecked(is_negated)
        # While a name is typed, it may pass through one that another recipe would show.
        is_typing = (
            (self.is_sending or self.is_as_before)
            and self.recipe
            and isinstance(inner, dict)
            and self._read(inner) is not None
        )
        if not is_typing:
            is_nested = is_group(inner) or negation_of(inner)[0]
            context = self.context
            self.recipe = (
                None if is_nested else recipe_for(inner, context.names, context.floor, self.shape.flags_only)
            )
            group = Shape("when", is_nested=True, flags_only=self.shape.flags_only)
            self._hold(group if is_nested else _RECIPE if self.recipe else ANY)
        if self.holder:
            self.holder.put(self._read(inner) if self.recipe else inner)

    def begin(self) -> None:
        if self.holder:
            self.holder.field.begin()

    def _read(self, inner: dict[str, Any]) -> Any:
        return self.recipe and self.recipe.read(clauses_of(inner))

    def _hold(self, shape: Shape) -> None:
        if self.holder is None or self.holder.shape != shape:
            if self.holder:
                discard(self.holder)
            self.holder = Holder(self.context, shape, "group" if shape.kind == "when" else "recipe", self)
            self.holder.changed.connect(self._take)
            self.column.insertWidget(0, self.holder)
            self.holder.show()

    def _take(self, raw: Any, keys: Keys) -> None:
        is_negated, inner = negation_of(self.raw)
        if self.recipe:
            raw = self.recipe.write(raw or {}) | remarks_of(inner)
        if raw is not ABSENT:
            self.send(self.raw | {"not": raw} if is_negated else raw, keys)

    def _negate(self, is_on: bool) -> None:
        self.choose({"not": self.raw} if is_on else negation_of(self.raw)[1])


_RECIPE = Shape("recipe")
