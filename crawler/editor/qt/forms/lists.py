"""Lists, whose entries can be added, removed and reordered."""

from copy import deepcopy
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from crawler.editor.model.shapes import ABSENT, Shape, entries_of, fresh, is_extension, list_like
from crawler.editor.qt.forms.field import Field, Holder
from crawler.editor.qt.forms.parts import Tick, across, button, discard, down, grey, tip
from crawler.editor.qt.widgets import add_action, named
from crawler.places import Keys


class Entry(QFrame):
    def __init__(self, owner: "ListField", number: int) -> None:
        super().__init__(owner)
        self.owner, self.number = owner, number
        name = f"{owner.key} {number + 1}"
        self.holder = Holder(owner.context, owner.entry_shape, name, self)
        self.holder.changed.connect(lambda raw, keys: owner.take(number, raw, keys))
        self.menu = button(f"arrange {name}", "Move or copy it", self._offer, "menu")
        self.remove = button(f"remove {name}", "Remove it", lambda: owner.remove(number), "remove")
        self.lay_out()

    def lay_out(self) -> None:
        self.setLayout(layout := across(self.holder, self.menu, self.remove))
        layout.setStretch(0, 1)
        for each in (self.menu, self.remove):
            layout.setAlignment(each, Qt.AlignmentFlag.AlignTop)
        self.setMaximumWidth(520)

    def put(self, raw: Any) -> None:
        self.holder.put(raw)

    def begin(self) -> None:
        self.holder.field.begin()

    def _offer(self) -> None:
        owner, number, menu = self.owner, self.number, QMenu(self.owner)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        add_action(menu, "Move up", "", lambda: owner.move_entry(number, -1)).setEnabled(number > 0)
        is_last = number == len(owner.entries) - 1
        add_action(menu, "Move down", "", lambda: owner.move_entry(number, 1)).setEnabled(not is_last)
        add_action(menu, "Duplicate", "", lambda: owner.add(deepcopy(owner.entries[number]), number + 1))
        menu.popup(self.menu.mapToGlobal(self.menu.rect().bottomLeft()))


class Card(Entry):
    """An entry with fields of its own."""

    def lay_out(self) -> None:
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setLayout(layout := down(across(None, self.menu, self.remove), self.holder))
        layout.setContentsMargins(4, 2, 2, 4)


class ListField(Field):
    """An inherited list is shown greyed. Changing it writes all of it, unless it is being extended."""

    is_wide = True

    def build(self) -> None:
        self.rows: list[Entry] = []
        self.body = QWidget(self)
        self.body.setLayout(down())
        self.adder = button(f"add {self.key}", "Add an entry", self.ask_to_add, "add", "Add")
        self.extends = named(f"extend {self.key}", Tick("Keep the inherited"))
        self.extends.setToolTip(tip("These entries come after the inherited ones, and do not replace them."))
        self.extends.clicked.connect(self._extend)
        self.foot = across(self.adder, self.extends, None)
        self.setLayout(down(self.body, self.foot))
        self.setFocusProxy(self.adder)
        named(self.key, self)

    @property
    def entry_shape(self) -> Shape:
        return self.shape.parts[0]

    @property
    def entries(self) -> list[Any]:
        return entries_of(self.shape, self.value)

    def new_entry(self, number: int) -> Entry:
        return (Card if self.entry_shape.kind in ("record", "step", "when") else Entry)(self, number)

    def display(self) -> None:
        entries, layout = self.entries, self.body.layout()
        assert layout
        while len(self.rows) > len(entries):
            discard(self.rows.pop())
        while len(self.rows) < len(entries):
            self.rows.append(row := self.new_entry(len(self.rows)))
            layout.addWidget(row)
            row.show()
        for row, entry in zip(self.rows, entries, strict=True):
            row.put(entry)
        self.body.setVisible(bool(entries))
        grey(self.body, self.raw is ABSENT)
        self.adder.setEnabled(len(entries) < (self.shape.most or len(entries) + 1))
        self.extends.setVisible(is_extension(self.raw) or (self.context.is_layered and bool(self.below)))
        self.extends.setChecked(is_extension(self.raw))

    def ask_to_add(self) -> None:
        self.add(fresh(self.entry_shape))

    def add(self, entry: Any, number: int | None = None) -> None:
        entries = self.entries
        number = len(entries) if number is None else number
        entries.insert(number, entry)
        self._rearrange(entries)
        if number < len(self.rows):
            self.rows[number].begin()

    def remove(self, number: int) -> None:
        self._rearrange([each for at, each in enumerate(self.entries) if at != number])

    def move_entry(self, number: int, by: int) -> None:
        entries = self.entries
        entries.insert(number + by, entries.pop(number))
        self._rearrange(entries)

    def take(self, number: int, raw: Any, keys: Keys) -> None:
        entries = self.entries
        if raw is ABSENT:
            raw = "" if isinstance(entries[number], str) else {} if isinstance(entries[number], dict) else raw
        if raw is not ABSENT:
            entries[number] = raw
            self.send(list_like(self.shape, self.value, entries), (number, *keys))

    def _rearrange(self, entries: list[Any]) -> None:
        """Each such change is a step of its own in the history."""
        self.adder.setFocus()
        self.context.workspace.project.history.end_run()
        self.send(list_like(self.shape, self.value, entries) if entries or self.below else ABSENT)

    def _extend(self, is_on: bool) -> None:
        below = entries_of(self.shape, self.below)
        if is_on:
            self.send({"extend": [each for each in self.entries if each not in below]})
        else:
            self.choose([*below, *self.entries])
