"""Lists, whose entries can be added, removed and reordered."""

from copy import deepcopy
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QWidget

from crawler.editor.model.field_words import plain_words
from crawler.editor.model.shapes import ABSENT, Shape, entries_of, fresh, is_extension, list_like, slots_in
from crawler.editor.model.step_summary import shortened, summary
from crawler.editor.qt.forms.field import Field, Holder
from crawler.editor.qt.forms.names import pick_name
from crawler.editor.qt.forms.parts import BUTTON, Tick, across, button, discard, down, grey, icon, settle, tip
from crawler.editor.qt.forms.rows import Words
from crawler.editor.qt.widgets import add_action, named
from crawler.places import Keys

_MOVES = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Entry(QFrame):
    """Its widget is named by the list's key and its number, from 1."""

    def __init__(self, owner: "ListField", number: int) -> None:
        super().__init__(owner.body)
        self.owner, self.number, self.name = owner, number, f"{owner.key} {number + 1}"
        self.holder: Holder | None = None
        self.raw: Any = ABSENT
        self.menu = button(f"arrange {self.name}", "Move or duplicate it", self._offer, "menu")
        self.remove = button(f"remove {self.name}", "Remove it", lambda: owner.remove(number), "remove")
        self.build()

    def build(self) -> None:
        self.setLayout(layout := across(self.hold(), self.menu, self.remove))
        layout.setStretch(0, 1)
        for each in (self.menu, self.remove):
            layout.setAlignment(each, Qt.AlignmentFlag.AlignTop)
        self.setMaximumWidth(552)

    def hold(self) -> Holder:
        self.holder = Holder(self.owner.context, self.owner.entry_shape, self.name, self)
        self.holder.changed.connect(lambda raw, keys: self.owner.take(self.number, raw, keys))
        return self.holder

    def put(self, raw: Any) -> None:
        self.raw = raw
        if self.holder:
            self.holder.put(raw)

    def begin(self) -> None:
        if self.holder:
            self.holder.field.begin()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.AltModifier and event.key() in _MOVES:
            self.owner.move_entry(self.number, _MOVES[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def _offer(self) -> None:
        owner, number, menu = self.owner, self.number, QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        add_action(menu, "Move up", "Alt+Up", lambda: owner.move_entry(number, -1)).setEnabled(number > 0)
        is_last = number == len(owner.entries) - 1
        add_action(menu, "Move down", "Alt+Down", lambda: owner.move_entry(number, 1)).setEnabled(not is_last)
        copy = add_action(
            menu, "Duplicate", "", lambda: owner.add(deepcopy(owner.entries[number]), number + 1)
        )
        copy.setEnabled(owner.adder.isEnabled())
        menu.popup(self.menu.mapToGlobal(self.menu.rect().bottomLeft()))


class Card(Entry):
    """An entry with fields of its own, under a line that says it in words. They are made on opening."""

    def build(self) -> None:
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.is_open = len(self.owner.entries) == 1 and not self.owner.entry_shape.slots
        self.opener = button(f"open {self.name}", "Show or hide its fields", self.fold, "shut")
        self.words = named(f"{self.name} words", Words())
        self.words.setMinimumHeight(BUTTON + 2)
        self.words.clicked.connect(self.fold)
        head = across(self.opener, self.words, self.menu, self.remove)
        head.setStretch(1, 1)
        for each in (self.opener, self.menu, self.remove):
            head.setAlignment(each, Qt.AlignmentFlag.AlignTop)
        self.column = down(head)
        self.column.setContentsMargins(3, 1, 1, 2)
        self.setLayout(self.column)
        self._said = ""

    def describe(self) -> str:
        shape = self.owner.entry_shape
        words = shortened(summary(shape, self.raw), 90) or "(empty)"
        is_a_name = any(each.required and each.shape.kind == "name" for each in slots_in(shape))
        return words if is_a_name else words[:1].upper() + words[1:]

    def put(self, raw: Any) -> None:
        self.raw = raw
        if self.is_open and not self.holder:
            self.column.addWidget(self.hold())
        if self.holder:
            if self.is_open:
                self.holder.put(raw)
            self.holder.setVisible(self.is_open)
        if (said := f"{self.is_open}{raw!r}") != self._said:
            self._said = said
            self.words.setText(self.describe())
            self.opener.setIcon(icon("open" if self.is_open else "shut"))

    def fold(self) -> None:
        self.is_open = not self.is_open
        self.put(self.raw)
        settle()

    def begin(self) -> None:
        if not self.is_open:
            self.fold()
        self.opener.setFocus()
        super().begin()


class ListField(Field):
    """An inherited list is shown greyed. Changing it writes all of it, unless it is being extended."""

    adding = "Add"

    def build(self) -> None:
        self.rows: list[Entry] = []
        self.body, self._stack = QWidget(self), down()
        self.body.setLayout(self._stack)
        self.adder = button(f"add {self.key}", "Add an entry", self.ask_to_add, "add", self.adding)
        self._extends: Tick | None = None
        self.foot = across(self.adder, None)
        self.column = down(self.body, self.foot)
        self.setLayout(self.column)
        self.setFocusProxy(self.adder)
        named(self.key, self)

    @property
    def is_wide(self) -> bool:
        return bool(self.rows) or is_extension(self.raw)

    @property
    def entry_shape(self) -> Shape:
        return self.shape.parts[0]

    @property
    def entries(self) -> list[Any]:
        return entries_of(self.shape, self.value)

    def written(self, entries: list[Any]) -> Any:
        return list_like(self.shape, self.value, entries) if entries or self.below else ABSENT

    def new_entry(self, number: int) -> Entry:
        return (Card if self.entry_shape.kind == "record" else Entry)(self, number)

    def display(self) -> None:
        entries = self.entries
        while len(self.rows) > len(entries):
            discard(self.rows.pop())
        for number, entry in enumerate(entries):
            if is_new := number == len(self.rows):
                self.rows.append(self.new_entry(number))
            self.rows[number].put(entry)
            if is_new:
                self._stack.addWidget(self.rows[number])
                self.rows[number].show()
        self.body.setVisible(bool(entries))
        grey(self.body, self.raw is ABSENT)
        self.adder.setEnabled(len(entries) < (self.shape.most or len(entries) + 1))
        self._show_extension()

    def ask_to_add(self) -> None:
        shape = self.entry_shape
        if shape.kind == "name" and shape.mark:
            pick_name(
                self, shape.mark, self.adder, self.add, taken=self.entries if shape.mark.accepts else ()
            )
        else:
            unused = [each for each in shape.choices if each not in self.entries]
            self.add(unused[0] if unused else self._new())

    def add(self, entry: Any, number: int | None = None) -> None:
        entries = self.entries
        number = len(entries) if number is None else number
        entries.insert(number, entry)
        self._rearrange(entries)
        for row in self.rows[number : number + 1]:
            row.begin()

    def remove(self, number: int) -> None:
        self._follow([at for at in range(len(self.rows)) if at != number])
        self._rearrange([each for at, each in enumerate(self.entries) if at != number])

    def move_entry(self, number: int, by: int) -> None:
        entries, order = self.entries, list(range(len(self.rows)))
        if number + by in order:
            order.insert(number + by, order.pop(number))
            self._follow(order)
            self._rearrange([entries[at] for at in order])
            for row in self.rows[number + by : number + by + 1]:
                row.menu.setFocus()

    def take(self, number: int, raw: Any, keys: Keys) -> None:
        """A number that has been emptied stays as it was, until another is typed."""
        entries = self.entries
        if raw is ABSENT:
            raw = "" if isinstance(entries[number], str) else {} if isinstance(entries[number], dict) else raw
        if raw is not ABSENT:
            entries[number] = raw
            self.send(self.written(entries), (number, *keys))

    def _new(self) -> Any:
        """A square begins at the last one."""
        if self.entry_shape.kind == "point" and self.entries:
            return deepcopy(self.entries[-1])
        return fresh(self.entry_shape)

    def _follow(self, order: list[int]) -> None:
        """A card that is open stays so in its new place."""
        were_open = [isinstance(each, Card) and each.is_open for each in self.rows]
        for row, was in zip(self.rows, order, strict=False):
            if isinstance(row, Card):
                row.is_open = were_open[was]

    def _rearrange(self, entries: list[Any]) -> None:
        """Each such change is a step of its own in the history."""
        self.adder.setFocus()
        self.context.workspace.project.history.end_run()
        self.send(self.written(entries))

    def _show_extension(self) -> None:
        is_offered = is_extension(self.raw) or (
            isinstance(self.below, list)
            and bool(self.below)
            and self.shape.kind != "when"
            and self.is_layered
        )
        if is_offered and not self._extends:
            self._extends = named(f"extend {self.key}", Tick("Add to the inherited"))
            self._extends.clicked.connect(self._extend)
            self.column.addWidget(self._extends)
        if self._extends:
            inherited = shortened(summary(self.shape, self.below))
            self._extends.setToolTip(
                tip(f"These come after what is inherited, and not in its place.\n{inherited}")
            )
            self._extends.setVisible(is_offered)
            self._extends.setChecked(is_extension(self.raw))

    def _extend(self, is_on: bool) -> None:
        below = entries_of(self.shape, self.below)
        if is_on:
            self.choose({"extend": [each for each in self.entries if each not in below]})
        else:
            self.choose([*below, *self.entries])


class TicksField(Field):
    """A list of choices whose order means nothing."""

    def build(self) -> None:
        self.setLayout(grid := QGridLayout())
        grid.setContentsMargins(0, 2, 0, 0)
        grid.setSpacing(2)
        grid.setColumnStretch(2, 1)
        self.ticks = {}
        for number, choice in enumerate(self.shape.parts[0].choices):
            tick = self.ticks[choice] = named(f"{self.key} {choice}", Tick(plain_words(choice)))
            tick.clicked.connect(lambda is_on, choice=choice: self._take(choice, is_on))
            grid.addWidget(tick, number // 2, number % 2)
        self.setFocusProxy(next(iter(self.ticks.values())))
        named(self.key, self)

    @property
    def is_wide(self) -> bool:
        return any(len(each) > 6 for each in self.ticks)

    def display(self) -> None:
        entries = entries_of(self.shape, self.value)
        for choice, tick in self.ticks.items():
            tick.setChecked(choice in entries)
        grey(self, self.raw is ABSENT)

    def _take(self, choice: str, is_on: bool) -> None:
        known = [
            each for each in entries_of(self.shape, self.value) if each in [*self.ticks] and each != choice
        ]
        entries = [*known, choice] if is_on else known
        is_usual = sorted(entries) == sorted(map(str, entries_of(self.shape, self.below)))
        self.choose(ABSENT if is_usual else list_like(self.shape, self.value, entries))
