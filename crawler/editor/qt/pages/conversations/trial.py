"""Clicking through a conversation, as the game would play it."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QPushButton, QTextEdit, QWidget

from crawler.content.conversations import START
from crawler.editor.model.project import Project, Refused
from crawler.editor.model.story.layers import Layers, RuleFile
from crawler.editor.model.story.talking import TrialTalk
from crawler.editor.model.story.trying import new_world
from crawler.editor.qt.forms.parts import Note, across, down, tip
from crawler.editor.qt.widgets import named
from crawler.faults import Fault

_DATA = Qt.ItemDataRole.UserRole


class _Answers(QListWidget):
    """Enter does what a click does."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentItem():
            self.itemClicked.emit(self.currentItem())
        else:
            super().keyPressEvent(event)


class TalkTrial(QWidget):
    reached = Signal(str)  # A node.

    def __init__(self, project: Project) -> None:
        super().__init__()
        self.project = project
        self.talk: TrialTalk | None = None
        self._wanted: tuple[str, RuleFile, str] | None = None
        self._ticked: dict[tuple[str, str], bool] = {}
        self.fault = Note("trial fault", is_fault=True)
        self.log = named("transcript", QTextEdit(readOnly=True, tabChangesFocus=True))
        self.answers = named("answers", _Answers())
        self.answers.setWordWrap(True)
        self.answers.setAlternatingRowColors(True)
        self.answers.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.given = named("given", QListWidget())
        self.given.setFlow(QListWidget.Flow.LeftToRight)
        self.given.setWrapping(True)
        self.given.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.given.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 18)
        self.given_label = QLabel("Flags that are on, and items that the party has")
        again = self._button("Talk again", "From the start, with all that has been done so far.", self._again)
        anew = self._button("New game", "From the start, with nothing done and nothing ticked.", self._anew)
        parts = (self.fault, self.log, self.answers, self.given_label, self.given, across(again, anew))
        self.setLayout(layout := down(*parts))
        layout.setContentsMargins(6, 6, 6, 6)
        layout.setStretch(1, 3)
        layout.setStretch(2, 2)
        self.answers.itemClicked.connect(self._answer)
        self.given.itemChanged.connect(self._tick)

    def start(self, name: str, file: RuleFile, floor: str, node: str = START) -> None:
        """What the author has ticked stays ticked, for as long as it is the same conversation."""
        if (name, file, floor) != self._wanted:
            self._wanted, self._ticked = (name, file, floor), {}
        self.talk, fault = None, ""
        try:
            world = new_world(self.project, floor, file.difficulty or Layers(self.project).usual_difficulty)
            self.talk = TrialTalk(world, name)
        except Fault as errors:
            fault = f"The campaign cannot be played until this is mended: {errors.problems[0].message}"
        except Refused as refusal:
            fault = str(refusal)
        self.fault.tell(fault)
        if self.talk:
            for (kind, each), is_on in self._ticked.items():
                (self.talk.set_flag if kind == "flag" else self.talk.set_item)(each, is_on)
            self.talk.begin(node)
        self._show()

    def _button(self, words: str, hint: str, do: Callable[[], object]) -> QPushButton:
        made = named(words, QPushButton(words))
        made.setToolTip(hint)
        made.clicked.connect(lambda: do())
        return made

    def _again(self) -> None:
        if self.talk:
            self.talk.begin()
            self._show()

    def _anew(self) -> None:
        self._ticked = {}
        if self._wanted:
            self.start(*self._wanted)

    def _answer(self, item: QListWidgetItem) -> None:
        if self.talk and item.data(_DATA) is not None:
            self.talk.answer(item.data(_DATA))
            self._show()

    def _tick(self, item: QListWidgetItem) -> None:
        (kind, name), is_on = item.data(_DATA), item.checkState() == Qt.CheckState.Checked
        if self.talk:
            self._ticked[kind, name] = is_on
            (self.talk.set_flag if kind == "flag" else self.talk.set_item)(name, is_on)
            self._show_answers()

    def _show(self) -> None:
        talk = self.talk
        self.log.clear()
        cursor, bold, italic = QTextCursor(self.log.document()), QTextCharFormat(), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        italic.setFontItalic(True)
        (spaced := QTextBlockFormat()).setTopMargin(6)
        for line in talk.lines if talk else ():
            if not cursor.atStart():
                cursor.insertBlock(spaced)
            cursor.insertText(f"{line.speaker}: " if line.speaker else "", bold)
            cursor.insertText(
                line.text.replace("\n", "\u2028"), QTextCharFormat() if line.speaker else italic
            )
        self.log.moveCursor(QTextCursor.MoveOperation.End)
        self._show_answers()
        with QSignalBlocker(self.given):
            self.given.clear()
            for kind, name, is_on in _givens(talk) if talk else ():
                (item := QListWidgetItem(name, self.given)).setData(_DATA, (kind, name))
                item.setToolTip(tip(f"The {kind} {name}"))
                item.setCheckState(Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked)
        for each in (self.given, self.given_label):
            each.setVisible(bool(self.given.count()))
        if talk and talk.node:
            self.reached.emit(talk.node)

    def _show_answers(self) -> None:
        self.answers.clear()
        for number, text in enumerate(self.talk.answers if self.talk else ()):
            QListWidgetItem(text, self.answers).setData(_DATA, number)
        for text, why in self.talk.withheld if self.talk else ():
            QListWidgetItem(f"{text}  (not offered: {why})", self.answers).setFlags(Qt.ItemFlag.NoItemFlags)
        self.answers.setCurrentRow(0)


def _givens(talk: TrialTalk) -> list[tuple[str, str, bool]]:
    flags = [("flag", name, name in talk.world.state.flags) for name in talk.flags]
    return flags + [("item", name, talk.holds(name)) for name in talk.items]
