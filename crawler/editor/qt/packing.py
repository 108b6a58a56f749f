"""File, Pack: saves, asks where, packs in a child process, and says what came of it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from crawler.editor.children.messages import Message, problem_from_json
from crawler.editor.model.folders import can_be_saved
from crawler.editor.model.own_assets import size_in_words
from crawler.editor.model.settings import give_an_id
from crawler.editor.qt import dialogs
from crawler.editor.qt.child import Child
from crawler.editor.qt.forms.parts import discard
from crawler.editor.qt.review.dock import ProblemsDock
from crawler.editor.qt.widgets import named
from crawler.editor.qt.workspace import Workspace
from crawler.faults import Problem
from crawler.unpacked import pack_of

_VERDICTS = {
    "softlock": "It was not packed, since a player could get stuck.",
    "unwinnable": "It was not packed, since it cannot be won.",
    "unknown": "The prover cannot tell whether a player could get stuck. "
    "If you have played it through, you may pack it unproved.",
}
_ADDED = {
    "added": "{name} is now in the game's Campaigns menu.",
    "replaced": "{name} has replaced its earlier pack in the game's Campaigns menu. Your saves follow it.",
    "unchanged": "This very pack of {name} is in the game's Campaigns menu already.",
    "older": "The Campaigns menu has a newer release of {name}: {held_release}.",
}


class Packing(QObject):
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._window, self._child = workspace, window, workspace.child("packing")
        project, self._id_is_new = workspace.project, False
        folder = project.folder.parent if can_be_saved(project.path) else Path.home()
        name = f"{(pack_of(project.path) or project.path).stem}.crawl"
        self._last = (project.folder if project.is_lone_sheet else folder) / name

    def begin(self) -> None:
        self._id_is_new |= give_an_id(self._workspace.project)
        self._workspace.save_wanted.emit(
            partial(dialogs.ask_to_save, self._window, "Pack", self._last, "Packs (*.crawl)", self._pack)
        )

    def _pack(self, output: Path) -> None:
        if output.suffix.lower() not in (".crawl", ".zip"):
            dialogs.tell(self._window, "Pack", "The name of a pack must end in .crawl.")
            return
        self._last = output
        dialog = PackDialog(self._window, self._workspace, self._child, output, self._id_is_new)
        dialog.written.connect(self._note_written)
        dialogs.show(dialog)

    def _note_written(self) -> None:
        self._id_is_new = False


class PackDialog(QDialog):
    written = Signal()

    def __init__(
        self, parent: QWidget, workspace: Workspace, child: Child, output: Path, id_is_new: bool
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Pack")
        self.setMinimumWidth(600)
        self._workspace, self._child, self._output, self._id_is_new = workspace, child, output, id_is_new
        self._window, self._problems = parent, list[Problem]()
        self._text = named("outcome", QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText))
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._bar, self._buttons = named("progress", QProgressBar(maximum=0)), QDialogButtonBox()
        self._list = named("findings", QListWidget())
        self._list.setAlternatingRowColors(True)
        self._list.setWordWrap(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.itemActivated.connect(self._go_to_problem)
        column = QVBoxLayout(self)
        for widget in (self._text, self._bar, self._list, self._buttons):
            column.addWidget(widget)
        self.finished.connect(child.cancel)
        self._pack(allow_unknown=False)

    def _ask(self, doing: str, done: Callable[[Message], None], **asked: object) -> None:
        self._show(doing, {"Cancel": self.reject}, is_busy=True)
        self._child.ask(
            {"file": str(self._output), **asked},
            done,
            lambda why: self._show(f"That did not work. {why}", {"Close": self.reject}),
            lambda news: self._text.setText(f"{news['doing'].capitalize()}..."),
        )

    def _pack(self, *, allow_unknown: bool) -> None:
        self._ask(
            "Starting...", self._packed, do="pack", allow_unknown=allow_unknown, id_is_new=self._id_is_new
        )

    def _add(self, *, even_if_older: bool = False) -> None:
        self._ask("Adding...", self._added, do="add", even_if_older=even_if_older)

    def _packed(self, packed: Message) -> None:
        self._problems = [problem_from_json(each) for each in packed.get("errors") or packed["warnings"]]
        if "errors" in packed:
            self._refused(self._problems[0])
            return
        self.written.emit()
        title = f"{packed['name']} {packed['release']}".strip()
        proof = "Nobody can get stuck in it." if packed["verdict"] == "sound" else "It is not proved."
        text = (
            f"Wrote {self._output}\n\n"
            f"{title}: {len(packed['files'])} files, {size_in_words(packed['size'])}. "
            f"{proof} A player opens the file, or runs crawler add with it."
        )
        if self._id_is_new:
            text += "\n\nThe campaign now has an id. Keep it: players' saves follow it into your next pack."
        lines = [f"Warning: {self._words_of(each)}" for each in self._problems]
        lines += [f"Left out: {name} ({why})" for name, why in packed["left_out"]]
        self._show(text, {"Add to my Campaigns menu": self._add, "Close": self.accept}, lines)

    def _refused(self, first: Problem) -> None:
        answers: dict[str, Callable[[], object]] = {"Show the Problem": self._go_to_problem}
        if first.code == "unknown":
            answers["Pack It Unproved"] = partial(self._pack, allow_unknown=True)
        text = _VERDICTS.get(first.code, "It was not packed, since it has errors.")
        self._show(text, {**answers, "Close": self.reject}, map(self._words_of, self._problems))

    def _added(self, added: Message) -> None:
        again = (
            {"Add This Older One": partial(self._add, even_if_older=True)}
            if added["outcome"] == "older"
            else {}
        )
        self._show(_ADDED[added["outcome"]].format(**added), {"Close": self.accept, **again})

    def _words_of(self, problem: Problem) -> str:
        project = self._workspace.project
        if problem.code in _VERDICTS:
            return problem.message.removeprefix(f"{problem.code}: ")
        has_file = problem.file and Path(problem.file) != project.folder
        return f"{project.label_of(Path(problem.file))}: {problem.message}" if has_file else problem.message

    def _go_to_problem(self) -> None:
        if (row := self._list.currentRow()) >= len(self._problems):
            return
        problem = self._problems[max(0, row)]
        self.reject()
        if problem.code in _VERDICTS:
            for dock in self._window.findChildren(ProblemsDock):
                dock.bring_up()
        else:
            self._workspace.go_to(Path(problem.file) if problem.file else None, problem.place)

    def _show(
        self,
        text: str,
        answers: Mapping[str, Callable[[], object]],
        lines: Iterable[str] = (),
        *,
        is_busy: bool = False,
    ) -> None:
        self._text.setText(text)
        self._bar.setVisible(is_busy)
        self._list.clear()
        for line in lines:
            QListWidgetItem(line, self._list)
        self._list.setVisible(self._list.count() > 0)
        for old in self._buttons.buttons():
            self._buttons.removeButton(old)
            old.setParent(self)
            discard(old)
        for number, (label, do) in enumerate(answers.items()):
            button = self._buttons.addButton(label, QDialogButtonBox.ButtonRole.ActionRole)
            button.clicked.connect(lambda _=False, do=do: do())
            button.show()
            if number == 0:
                button.setDefault(True)
                button.setFocus()
        self.adjustSize()
