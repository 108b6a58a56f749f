"""The place to try a context: what a decision is told, which rules answer and why, and the result."""

import json
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel, QSplitter, QTabWidget, QTreeWidget, QTreeWidgetItem, QWidget

from crawler.content.decisions import SCRIPT, VOCABULARY
from crawler.editor.model.story import trying
from crawler.editor.model.story.reasons import in_words
from crawler.editor.qt.forms.form import RawJson
from crawler.editor.qt.forms.parts import Choices, Note, across, button, down, scrolled, tip
from crawler.editor.qt.pages.rules.context_table import ContextTable
from crawler.editor.qt.pages.rules.short_ids import IS_ID, ShortIds
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.faults import Fault
from crawler.rules import RuleBook
from crawler.world.world import World

_PAUSE_MILLISECONDS = 500  # Reading the campaign again is too slow to do at each letter.
_ID = Qt.ItemDataRole.UserRole


class ContextTrial(QWidget):
    """It does nothing while it is hidden."""

    rule_wanted = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.project = workspace.project
        self.context: dict[str, Any] = {}
        self.book: RuleBook | None = None
        self._where = ("", "")  # A floor and a difficulty.
        self._world: World | None = None
        self._subjects: dict[str, dict[str, Any]] = {}
        self._is_fresh = False  # The context was made for this decision, there.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self.decision, self.subject = named("decision", Choices()), named("about", Choices())
        self.decision.addItems(sorted(VOCABULARY.decisions))
        self.subject_label, self.fault = QLabel(" about "), Note("trial fault", is_fault=True)
        self.faulty = Note("faulty rules", is_fault=True)
        self.table, self.json = ContextTable(), RawJson(workspace, key="context json")
        self.findings = named("findings", QTreeWidget())
        self.findings.setRootIsDecorated(False)
        self.findings.setWordWrap(True)
        self.findings.setHeaderLabels(["Rule", "Priority", "Outcome"])
        self.findings.setItemDelegateForColumn(0, ShortIds(self))
        self.findings.setColumnWidth(0, 130)
        self.findings.setColumnWidth(1, 52)
        self.result = named("result", QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True))
        self.result.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._lay_out()
        self._pause.timeout.connect(self.catch_up)
        self.decision.activated.connect(self._begin)
        self.subject.activated.connect(self._take_subject)
        self.table.edited.connect(self._take, Qt.ConnectionType.QueuedConnection)  # Its rows may be remade.
        self.json.edited.connect(lambda raw: self._take(raw) if isinstance(raw, dict) else None)
        self.findings.itemActivated.connect(lambda item: self.rule_wanted.emit(item.data(0, _ID)))

    def ask(self, decision: str, floor: str, difficulty: str) -> None:
        """With no `decision`, the same as before."""
        is_known = self.decision.findText(decision) >= 0
        if (floor, difficulty) != self._where:
            self._where, self._world, self._is_fresh = (floor, difficulty), None, False
        if is_known and decision != self.decision.currentText():
            self.decision.setCurrentText(decision)
            self._is_fresh = False
        if not self._is_fresh:
            self.catch_up()

    def notice_edit(self) -> None:
        self._world = None
        self._pause.start()

    def catch_up(self) -> None:
        if self.isVisible():
            self._pause.stop()
            campaign = self.project.campaign
            self.book = campaign.rules(*self._where) if campaign else None
            self._show() if self._is_fresh else self._begin()

    def _lay_out(self) -> None:
        again = button(
            "new game's context", "Start again from the context of a new game", self._begin, "reset"
        )
        tabs = named("context", QTabWidget(documentMode=True))
        tabs.addTab(self.table, "Context")
        tabs.addTab(scrolled(self.json), "As JSON")
        tabs.setCornerWidget(again)
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        for each in (tabs, self.findings, scrolled(self.result)):
            splitter.addWidget(each)
        splitter.setSizes([170, 210, 90])
        self.setLayout(
            layout := down(
                across(self.decision, self.subject_label, self.subject), self.fault, self.faulty, splitter
            )
        )
        layout.setStretch(3, 1)
        layout.setContentsMargins(4, 4, 4, 0)

    def _begin(self) -> None:
        self._is_fresh, decision = True, self.decision.currentText()
        self.fault.tell("")
        try:
            self._world = world = self._world or trying.new_world(self.project, *self._where)
        except Fault as fault:
            self.fault.tell(f"No game can begin, so the context is bare: {fault.problems[0].message}")
            self._subjects, self.context = {}, dict(zip(("floor", "difficulty"), self._where, strict=True))
        else:
            self._subjects = trying.subjects(world, decision)
            self.context = trying.real_context(world, decision, next(iter(self._subjects.values()), {}))
        with QSignalBlocker(self.subject):
            self.subject.clear()
            self.subject.addItems(list(self._subjects))
        for each in (self.subject, self.subject_label):
            each.setVisible(bool(self._subjects))
        self._show()

    def _take_subject(self) -> None:
        self._take(trying.about(self.context, self._subjects[self.subject.currentText()]))

    def _take(self, context: dict[str, Any]) -> None:
        self.context = context
        self._show()

    def _show(self) -> None:
        decision = self.decision.currentText()
        self.findings.clear()
        self.json.show_value(self.context)
        if self.book is None:
            self.result.setText("The campaign cannot be read, so there are no rules to ask.")
            return
        errors = [each.message for each in self.book.problems if each.is_error]
        self.faulty.tell(f"What is faulty is left out, as it is in play: {errors[0]}" if errors else "")
        self.table.show_context(self.context, trying.questions(self.book, decision, self.context))
        trial, bold = trying.tried(self.book, decision, self.context), self.font()
        bold.setBold(True)
        for each in trial.findings:
            outcome = f"{each.outcome}: {each.why}" if each.why else each.outcome
            item = QTreeWidgetItem(self.findings, [each.rule.id, f"{each.rule.priority:g}", outcome])
            item.setData(0, _ID, each.rule.id)
            item.setData(0, IS_ID, True)
            for column in range(3):
                item.setToolTip(column, tip(f"{each.rule.id}\n{outcome}\nDouble-click to go to it."))
            if each.outcome == "applies":
                item.setFont(0, bold)
        lines = [f"{_op_words(op)}   ({rule})" for op, rule in trial.result] or [
            "Nothing. No rule gives anything."
        ]
        if decision == SCRIPT:
            lines = ["Each script that applies would run, once its own trigger happens."]
        self.result.setText("Result\n" + "\n".join(lines))


def _op_words(op: dict[str, Any]) -> str:
    if op.keys() == {"op", "value"}:
        return f"{op['op']}: {in_words(op['value'])}"
    fields = (f"{key}={json.dumps(each, ensure_ascii=False)}" for key, each in op.items() if key != "op")
    return " ".join([op["op"], *fields])
