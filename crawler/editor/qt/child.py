"""The editor's end of a child process. `editor/children/serving.py` is the child's."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment
from PySide6.QtGui import QImage

import crawler
from crawler.editor.children.messages import Decoder, Message, encoded, files_to_json
from crawler.editor.model.project import Project
from crawler.folders import home_folder

_KEPT_ERROR_BYTES = 4000


@dataclass(frozen=True)
class _Question:
    done: Callable[[Message], object]
    failed: Callable[[str], object]
    progress: Callable[[Message], object] | None


class Child(QObject):
    """It starts with the first question, and again with the next if it has died. See `Workspace.child`."""

    def __init__(self, name: str, project: Project, parent: QObject) -> None:
        super().__init__(parent)
        self.name, self._project = name, project
        self.process: QProcess | None = None
        self._question: _Question | None = None
        self._number, self._revision_sent, self._is_closed = 0, -1, False
        self._decoder, self._errors = Decoder(), b""

    @property
    def is_busy(self) -> bool:
        return self._question is not None

    def ask(
        self,
        asked: Message,
        done: Callable[[Message], object],
        failed: Callable[[str], object],
        progress: Callable[[Message], object] | None = None,
    ) -> None:
        """Either `done` or `failed` is called once, unless it is cancelled. A later question cancels it."""
        if self._is_closed:
            return
        self._number, self._question = self._number + 1, _Question(done, failed, progress)
        project, process = self._project, self.process or self._start()
        job = {"job": self._number, "level": str(project.path), "revision": project.revision, "asked": asked}
        if self._revision_sent != project.revision:
            job["unsaved"], self._revision_sent = files_to_json(project.unsaved()), project.revision
        if process is self.process:  # Or else it could not start, and `failed` has been told.
            process.write(encoded(job))

    def cancel(self) -> None:
        """Nothing more is heard of the job, which ends when next it calls `check` or `progress`."""
        if self._question and self.process:
            self.process.write(encoded({"job": None}))
        self._question = None

    def stop(self) -> None:
        """Cancels by ending the process, for work that does not look up."""
        process, self.process, self._question = self.process, None, None
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished()
            process.deleteLater()

    def close(self) -> None:
        self._is_closed = True
        self.stop()

    def _start(self) -> QProcess:
        process = self.process = QProcess(self)
        self._decoder, self._errors, self._revision_sent = Decoder(), b"", -1
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("CRAWLER_HOME", str(home_folder().resolve()))
        process.setProcessEnvironment(environment)
        # Python imports from the working folder, so that must never be a stranger's campaign.
        process.setWorkingDirectory(str(Path(crawler.__file__).resolve().parents[1]))
        process.readyReadStandardOutput.connect(self._read)
        process.readyReadStandardError.connect(self._read_errors)
        process.finished.connect(self._ended)
        process.errorOccurred.connect(self._went_wrong)
        process.start(sys.executable, ["-X", "utf8", "-m", f"crawler.editor.children.{self.name}"])
        return process

    def _read(self) -> None:
        piece = bytes(self.process.readAllStandardOutput().data()) if self.process else b""
        try:
            messages = self._decoder.feed(piece)
        except (ValueError, LookupError, TypeError):
            self._fail("Its process said something that the editor cannot read.")
            return
        for message in messages:
            if (question := self._question) is None or message.pop("job") != self._number:
                continue
            if (kind := message.pop("is")) != "progress":
                self._question = None
                question.done(message) if kind == "done" else question.failed(message["why"])
            elif question.progress:
                question.progress(message)

    def _read_errors(self) -> None:
        if self.process:
            self._errors = (self._errors + self.process.readAllStandardError().data())[-_KEPT_ERROR_BYTES:]

    def _went_wrong(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart and self.process:
            self._fail(f"Its process could not start: {self.process.errorString()}.")

    def _ended(self, code: int, status: QProcess.ExitStatus) -> None:
        said = self._errors.decode(errors="replace").strip().splitlines()[-1:]
        why = f" ({said[0]})" if said and status == QProcess.ExitStatus.NormalExit else ""
        self._fail(f"Its process stopped unexpectedly{why}. Your work is not affected.")

    def _fail(self, why: str) -> None:
        question = self._question
        self.stop()
        if question:
            question.failed(why)


def image_in(message: Message) -> QImage:
    """From `screenshots.as_message`."""
    wide, tall = message["size"]
    return QImage(message["data"], wide, tall, wide * 3, QImage.Format.Format_RGB888).copy()
