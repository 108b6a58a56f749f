"""The form in which one node is written: what the actor says, a line for each option, and the chosen one."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLabel, QWidget

from crawler.content.conversations import START, Reply
from crawler.editor.model.story.nodes import Node, NodeEditor
from crawler.editor.qt.forms.form import Form, order_tabs
from crawler.editor.qt.forms.parts import Choices, Line, Lines, Note, across, button, discard, down
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.places import Keys

_KEYS = "Enter: next option.  Ctrl+Enter: write the reply.  Alt+Left: back.  Ctrl+B: lead it back."
Change = Callable[[NodeEditor], object]


class OptionLine(Line):
    entered = Signal()
    stepped = Signal(int)
    erased = Signal()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.end(False)
        self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.stepped.emit(-1 if key == Qt.Key.Key_Up else 1)
        elif key == Qt.Key.Key_Backspace and not self.text() and not event.isAutoRepeat():
            self.erased.emit()
        else:
            super().keyPressEvent(event)


class NodeForm(QWidget):
    """The line after the last option is blank, and typing in it adds one."""

    changed = Signal(str, object, object)  # A label, a `Change`, and the run of edits that it is part of.
    chosen = Signal(str, object)
    moved = Signal(QWidget)  # The caret has been put there.
    asked = Signal(str)  # The page's action of that name.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.node, self.count = "", 0
        self.number: int | None = None
        self.lines: list[OptionLine] = []
        self._shown: Any = None
        self.title, self.heading = _heading("node name"), _heading("option heading")
        self.rename = self._button("rename node", "Rename this node (Shift+F2)", words="Rename")
        self.delete = self._button("delete node", "Delete this node", words="Delete")
        self.text = named("node text", Lines(3, 9))
        self.text.setPlaceholderText("What the actor says")
        self.goto = named("goto", Choices())
        self.form = Form(workspace, Reply, hidden=("text", "goto"))
        self._rows, self.details, keys = down(), QWidget(), Note("keys")
        keys.tell(_KEYS)
        self._arrange = [
            self._button("move option up", "Move it up (Alt+Up)", "up"),
            self._button("move option down", "Move it down (Alt+Down)", "down"),
            self._button("delete option", "Delete this option", "remove"),
        ]
        self.follow = self._button(
            "follow option", "Write the node that it leads to (Ctrl+Enter)", words="Go on"
        )
        leads = across(QLabel("Leads to "), self.goto, self.follow)
        self.details.setLayout(down(across(self.heading, *self._arrange), leads, self.form))
        top = across(self.title, self.rename, self.delete)
        self.setLayout(
            layout := down(top, self.text, QLabel("The party answers"), self._rows, keys, self.details)
        )
        layout.setSpacing(5)
        self.text.textChanged.connect(self._take_text)
        self.goto.activated.connect(self._take_goto)
        self.form.edited.connect(self._take_option)

    def show_node(self, editor: NodeEditor, nodes: dict[str, Node], name: str, number: int | None) -> None:
        node, self.node, self.number = nodes[name], name, number
        self.count = len(node.options)
        self.title.setText(name)
        for each in (self.rename, self.delete):
            each.setVisible(name != START)
        self.text.hold(node.text)
        self._fit_lines()
        for at, line in enumerate(self.lines):
            line.hold(node.options[at].text if at < self.count else "")
            line.setPlaceholderText("" if at < self.count else "Type here to add an option")
            is_in_turn = at == (number or 0)  # Tab leads from it to its own fields.
            line.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_in_turn else Qt.FocusPolicy.ClickFocus)
        self.details.setVisible(number is not None and number < self.count)
        if number is not None and number < self.count:
            self.heading.setText(f"Option {number + 1}")
            self._show_goto(list(nodes), node.options[number].goto)
            raw = editor.raw_option(name, number)
            fields = {key: each for key, each in raw.items() if key not in ("text", "goto")}
            if (shown := (editor.stack[-1].floor, name, number, repr(fields))) != self._shown:
                self._shown, self.form.floor = shown, shown[0]
                self.form.show_value(raw)

    def begin(self) -> None:
        """Puts the caret in what is chosen."""
        if self.number is None:
            self.text.setFocus()
            self.text.moveCursor(self.text.textCursor().MoveOperation.End)
        else:
            (line := self.lines[min(self.number, self.count)]).setFocus()
            line.end(False)
        self.moved.emit(self.focusWidget())

    def focusNextPrevChild(self, next: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(next)

    def _button(self, name: str, hint: str, picture: str = "", words: str = "") -> QWidget:
        made = button(name, hint, partial(self.asked.emit, name), picture, words)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return made

    def _fit_lines(self) -> None:
        while len(self.lines) > self.count + 1:
            if (line := self.lines.pop()).hasFocus():
                self.text.setFocus()
            discard(line)
        while (number := len(self.lines)) <= self.count:
            line = named(f"option {number + 1}", OptionLine())
            line.entered.connect(partial(self._enter, number))
            line.stepped.connect(partial(self._step, number))
            line.erased.connect(partial(self._erase, number))
            line.textEdited.connect(partial(self._take_line, number))
            self._rows.addWidget(line)
            line.show()
            self.lines.append(line)

    def _show_goto(self, names: list[str], goto: str) -> None:
        names = ["", *names, *([goto] if goto and goto not in names else [])]
        with QSignalBlocker(self.goto):
            if names != [self.goto.itemData(at) for at in range(self.goto.count())]:
                self.goto.clear()
                for name in names:
                    self.goto.addItem(name or "(the end of the talk)", name)
            self.goto.setCurrentIndex(names.index(goto))

    def _enter(self, number: int) -> None:
        if number != self.number and number <= self.count:
            self.chosen.emit(self.node, number)

    def _step(self, number: int, by: int) -> None:
        self.chosen.emit(self.node, None if number + by < 0 else min(number + by, self.count))
        self.begin()

    def _erase(self, number: int) -> None:
        if number < self.count:
            self.asked.emit("delete option")
        self._step(number, -1)

    def _send(self, label: str, change: Change, *run: Hashable) -> None:
        self.changed.emit(label, change, (self.node, *run))

    def _take_text(self) -> None:
        self._send("Write a Node", lambda editor: editor.set_text(self.node, self.text.words), "text")

    def _take_line(self, number: int, text: str) -> None:
        if number < self.count:
            self._send(
                "Write an Option", lambda editor: editor.set_option_text(self.node, number, text), number
            )
        elif text:
            self._send("Write an Option", lambda editor: editor.add_option(self.node, text), number)

    def _take_goto(self) -> None:
        if (number := self.number) is not None:
            to = self.goto.currentData()
            self._send("Lead an Option", lambda editor: editor.lead(self.node, number, to), number, "goto")

    def _take_option(self, raw: dict[str, Any], keys: Keys) -> None:
        """The form is not shown each letter of the option's text, so only its own fields are taken."""

        def change(editor: NodeEditor) -> None:
            old = editor.raw_option(self.node, number)
            kept = {key: each for key, each in old.items() if key in raw or key in ("text", "goto")}
            own = {key: each for key, each in raw.items() if key not in ("text", "goto")}
            editor.set_option(self.node, number, kept | own)

        number = self.number or 0
        self._shown = None
        self._send("Change an Option", change, number, keys)


def _heading(name: str) -> QLabel:
    label = named(name, QLabel(textFormat=Qt.TextFormat.PlainText))
    font = label.font()
    font.setBold(True)
    label.setFont(font)
    label.setSizePolicy(label.sizePolicy().Policy.Ignored, label.sizePolicy().Policy.Fixed)
    return label
