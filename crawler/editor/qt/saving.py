"""Keeps one window's work safe: saving, the copy against a crash, and files that change outside."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from crawler.editor.model.folders import can_be_saved, save_copy
from crawler.editor.model.formulas import broken_formulas
from crawler.editor.model.outside import Outside
from crawler.editor.model.project import Refused
from crawler.editor.model.recovery import Recovery
from crawler.editor.qt import dialogs
from crawler.editor.qt.workspace import Workspace
from crawler.faults import Fault

_KEEP_MILLISECONDS, _LOOK_MILLISECONDS = 1500, 500
Then = Callable[[], object]


def _nothing() -> None:
    pass


class Saving(QObject):
    copied = Signal(object)  # The folder. Work goes on there.

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._project, self._window = workspace, workspace.project, window
        self.outside = Outside(self._project)
        self._recovery, self._lock = self._free_recovery()
        self._keeper = QTimer(self, singleShot=True, interval=_KEEP_MILLISECONDS)
        self._looker = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._keeper.timeout.connect(self.keep)
        self._looker.timeout.connect(self._look)
        self._looker.start()
        workspace.changed.connect(lambda: self._keeper.isActive() or self._keeper.start())
        workspace.save_wanted.connect(self.save)
        workspace.closing.connect(self._close)

    def offer_what_was_left(self) -> None:
        if (path := self._recovery.path).exists():
            when = time.strftime("%d %B at %H:%M", time.localtime(path.stat().st_mtime))
            text = f"The editor stopped on {when} with changes to this campaign that were not saved."
            answers = {"Discard Them": self._recovery.discard, "Restore Them": self._restore}
            dialogs.ask(self._window, "Unsaved work", text, answers, default="Restore Them")

    def keep(self) -> None:
        try:
            self._recovery.keep()
        except OSError as error:
            self._workspace.told.emit(f"No copy of unsaved work can be kept ({error.strerror}). Save often.")

    def save(self, then: Then = _nothing) -> None:
        """`then` is called only if all is saved."""
        if not self._project.is_edited:
            self._saved(then)
        elif broken := broken_formulas(self._project):
            file, place = Path(broken[0].file), broken[0].place
            text = f"A formula is broken, so nothing was saved.\n\n{file.name}: {broken[0].message}"
            ways = {"Go to It": partial(self._workspace.go_to, file, place), "Close": None}
            dialogs.ask(self._window, "Not saved", text, ways)
        elif not can_be_saved(self._project.path):
            text = "This campaign came with the game or in a pack, so it cannot be changed where it is."
            dialogs.ask(self._window, "Save", text, {"Save a Copy": self.save_as, "Cancel": None})
        elif clashes := self.outside.clashes():
            names = ", ".join(map(self._project.label_of, clashes))
            text = f"Another program has changed {names}. Which is to stay? Undo can bring yours back."
            answers: dict[str, Then | None] = {
                "Take Theirs": partial(self._take_theirs, clashes),
                "Overwrite with Mine": partial(self._write, then),
                "Cancel": None,
            }
            dialogs.ask(self._window, "Changed outside", text, answers, default="Cancel")
        else:
            self._write(then)

    def save_as(self) -> None:
        project = self._project
        start = (
            project.folder.parent if can_be_saved(project.path) else Path.home()
        ) / f"{project.path.stem} copy"
        dialogs.ask_to_save(self._window, "Name a folder for the copy", start, "", self._copy)

    def when_all_is_safe(self, then: Then) -> None:
        """Before the window closes."""
        if not self._project.is_edited:
            then()
            return
        answers: dict[str, Then | None] = {"Save": partial(self.save, then), "Discard": then, "Cancel": None}
        dialogs.ask(self._window, "Unsaved changes", f"Save the changes to {self._project.name}?", answers)

    def _write(self, then: Then) -> None:
        unsaved = self._project.unsaved()
        try:
            self._project.save()
        except OSError as error:
            text = f"{error.filename or self._project.folder} could not be written: {error.strerror}."
            answers = {"Save a Copy": self.save_as, "Close": None}
            dialogs.ask(self._window, "Not saved", f"{text} Your changes are still here.", answers)
        else:
            self.outside.overwritten(unsaved)
            self._saved(then)

    def _saved(self, then: Then) -> None:
        self.keep()
        self._workspace.saved.emit()
        self._workspace.told.emit("Saved.")
        then()

    def _take_theirs(self, paths: list[Path]) -> None:
        self.outside.overwritten(paths)
        self.outside.take(paths)
        self._workspace.told.emit("Their files are taken in. Nothing has been saved.")

    def _copy(self, folder: Path) -> None:
        try:
            save_copy(self._project, folder)
        except (Refused, OSError) as error:
            dialogs.tell(self._window, "Not saved", str(error))
        else:
            self.copied.emit(folder)

    def _restore(self) -> None:
        try:
            self.outside.doubt(self._recovery.restore())
        except (OSError, ValueError, Fault, Refused):
            kept = self._recovery.path.replace(self._recovery.path.with_suffix(".damaged"))
            dialogs.tell(
                self._window, "Unsaved work", f"It cannot be restored. What there is of it is in {kept}."
            )

    def _look(self) -> None:
        if QApplication.activeModalWidget() is None and (taken := self.outside.look()):
            self._workspace.told.emit(
                f"Another program changed {', '.join(map(self._project.label_of, taken))}."
            )

    def _close(self) -> None:
        self._keeper.stop()
        self._looker.stop()
        with suppress(OSError):
            self._recovery.discard()
        self._lock.unlock()

    def _free_recovery(self) -> tuple[Recovery, QLockFile]:
        """The first whose lock no living editor holds."""
        for number in count():
            recovery = Recovery(self._project, number)
            with suppress(OSError):
                recovery.path.parent.mkdir(parents=True, exist_ok=True)
            lock = QLockFile(str(recovery.path.with_suffix(".lock")))
            lock.setStaleLockTime(0)
            if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
                break
        return recovery, lock
