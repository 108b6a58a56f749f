"""The way into a softlock, or the way to win, as a list of steps that the map follows."""

from dataclasses import dataclass

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QPushButton, QVBoxLayout, QWidget

from crawler.control_characters import shown
from crawler.editor.children.messages import Message
from crawler.editor.model.floor_view import floor_paths
from crawler.editor.model.verdict import Verdict
from crawler.editor.qt.forms.parts import tip
from crawler.editor.qt.review.findings import Findings
from crawler.editor.qt.review.signs import sign
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.grid import Square
from crawler.places import Place


@dataclass(frozen=True)
class Step:
    words: str
    floor: str
    route: tuple[Square, ...]
    target: Square | None = None
    is_fatal: bool = False
    is_stranded: bool = False


def steps_of(stops: list[Message], verdict: Verdict) -> list[Step]:
    """A softlock's end with one more, for where the party is left."""
    is_softlock = verdict.kind == "softlock"
    steps = [
        Step(
            stop["words"],
            stop["floor"],
            tuple((x, y) for x, y in stop["route"]),
            stop["target"] and (stop["target"][0], stop["target"][1]),
            is_fatal=is_softlock and stop is stops[-1],
        )
        for stop in stops
    ]
    if is_softlock:
        last, stranded = steps[-1], verdict.stranded
        floor = last.floor if last.floor in stranded else min(stranded, default=last.floor)
        route = last.route[-1:] if floor == last.floor and last.route[-1] in stranded.get(floor, ()) else ()
        steps.append(Step("Stranded: the party can go only where it is red", floor, route, is_stranded=True))
    return steps


class Way(QWidget):
    """It closes with any edit, since it may no longer be true."""

    moved = Signal()

    def __init__(self, workspace: Workspace, findings: Findings) -> None:
        super().__init__()
        self._workspace, self._findings = workspace, findings
        self.steps: list[Step] = []
        self._list = named("steps", QListWidget())
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setIconSize(QSize(14, 14))
        self._back, self._next, close = (QPushButton(label) for label in ("Back", "Next", "Close"))
        row, buttons = QHBoxLayout(self), QVBoxLayout()
        row.setContentsMargins(0, 0, 0, 0)
        buttons.setSpacing(2)
        row.addWidget(self._list)
        row.addLayout(buttons)
        for button in (self._back, self._next, close):
            buttons.addWidget(button)
        buttons.addStretch()
        self._back.clicked.connect(lambda: self.move_by(-1))
        self._next.clicked.connect(lambda: self.move_by(1))
        close.clicked.connect(self.put_away)
        self._list.currentRowChanged.connect(self._follow)
        findings.verdict_changed.connect(self.put_away)
        self.hide()

    @property
    def number(self) -> int:
        return self._list.currentRow() if self.steps else -1

    def begin(self) -> None:
        self._say("Working out the steps…")
        self.show()
        self._findings.ask_about_the_way(
            "stops", self._take, lambda why: self._say(f"The steps could not be worked out. {why}")
        )

    def move_by(self, steps: int) -> None:
        if self.steps:
            self._list.setCurrentRow(max(0, min(len(self.steps) - 1, self.number + steps)))

    def put_away(self) -> None:
        if not self.isHidden():
            self._say("")
            self.hide()

    def _say(self, words: str) -> None:
        self.steps = []
        self._list.clear()
        self._list.addItem(words)
        self._follow()

    def _take(self, said: Message) -> None:
        if self.isHidden() or self._findings.verdict is None:
            return
        self._list.clear()
        self.steps = steps_of(said["stops"], self._findings.verdict)
        for number, step in enumerate(self.steps, 1):
            words = f"{number}. {'Point of no return: ' * step.is_fatal}{shown(step.words)}"
            self._list.addItem(row := QListWidgetItem(words))
            row.setToolTip(tip(words))
            if step.is_fatal:
                row.setIcon(sign(is_error=True))
        self._list.setCurrentRow(0)
        self._list.setFocus()

    def _follow(self) -> None:
        self._back.setEnabled(self.number > 0)
        self._next.setEnabled(self.number < len(self.steps) - 1)
        if self.number >= 0:
            step, had_focus = self.steps[self.number], self._list.hasFocus()
            verdict = self._findings.verdict
            squares = step.route or sorted(verdict.stranded.get(step.floor, ()) if verdict else ())[:1]
            sheet = floor_paths(self._workspace.project).get(step.floor)
            self._workspace.go_to(sheet, Place(floor=step.floor, square=squares[-1] if squares else None))
            if had_focus:
                self._list.setFocus()
        self.moved.emit()
