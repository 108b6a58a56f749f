"""Has two children check and prove the campaign, side by side, after each edit."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from crawler.editor.children.messages import Message, problem_from_json
from crawler.editor.model.verdict import SOFTLOCK_SO_FAR, Verdict
from crawler.editor.qt.workspace import Workspace
from crawler.faults import Problem

_PAUSE_MILLISECONDS = 20  # The edit is drawn first.
_VERDICTS_KEPT = 20  # So that an undo needs no proof.
_TRANSLATION = ".po"


class Findings(QObject):
    problems_changed = Signal()
    verdict_changed = Signal()
    progressed = Signal(int)  # The units of work of a long proof.

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._project = workspace.project
        self.checker, self.prover = map(workspace.background_child, ("checking", "proving"))
        self.problems: list[Problem] = []  # The last that were found.
        self.is_checked = False  # Whether those are of the campaign as it now is.
        self.check_failure = ""
        self.verdict: Verdict | None = None  # Of the campaign as it now is, or none.
        self.last_verdict: Verdict | None = None
        self._kept: dict[Hashable, Verdict] = {}
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._timer.timeout.connect(self._ask)
        workspace.changed.connect(self._notice)
        self._timer.start()

    def look_again(self) -> None:
        """Whatever is known, since files that the editor does not hold may have changed."""
        self._kept.clear()
        self._notice(frozenset())

    def ask_about_the_way(
        self, wanted: str, done: Callable[[Message], object], failed: Callable[[str], object]
    ) -> None:
        """For its `stops` or its `script`. Nothing is heard if the campaign changes meanwhile."""
        if self.prover and self.verdict and self.verdict.has_a_way:
            self.prover.ask({"wanted": wanted}, done, failed)

    def _notice(self, files: frozenset[Path]) -> None:
        if not all(file in self._project.known for file in files):
            self._kept.clear()
        for child in filter(None, (self.checker, self.prover)):
            child.cancel()
        self.is_checked, self.verdict = False, None
        self.problems_changed.emit()
        self.verdict_changed.emit()
        self._timer.start()

    def _ask(self) -> None:
        project = self._project
        texts = frozenset((file, project.text(file)) for file in project.files if file.suffix != _TRANSLATION)
        if texts in self._kept:
            self._judge(self._kept[texts])
        elif self.prover:
            self.prover.ask(
                {"wanted": "verdict"},
                partial(self._proved, texts),
                lambda why: self._judge(Verdict("failed", f"The prover failed. {why} F7 tries again.")),
                self._hear,
            )
        if self.checker:
            self.checker.ask(
                {},
                lambda said: self._list([*map(problem_from_json, said["problems"])], ""),
                lambda why: self._list([], f"The check failed. {why} F7 tries again."),
            )

    def _hear(self, news: Message) -> None:
        if "softlock" in news:
            self.verdict = SOFTLOCK_SO_FAR
            self.verdict_changed.emit()
        elif self.verdict is None:
            self.progressed.emit(news["work"])

    def _proved(self, texts: Hashable, said: Message) -> None:
        self._kept = dict([*self._kept.items(), (texts, Verdict.from_json(said))][-_VERDICTS_KEPT:])
        self._judge(self._kept[texts])

    def _judge(self, verdict: Verdict) -> None:
        self.verdict = self.last_verdict = verdict
        self.verdict_changed.emit()

    def _list(self, problems: list[Problem], failure: str) -> None:
        self.problems = sorted(problems, key=lambda problem: not problem.is_error)
        self.is_checked, self.check_failure = True, failure
        self.problems_changed.emit()
