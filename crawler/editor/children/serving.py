"""A child's end of the pipes. `editor/qt/child.py` is the editor's.

A whole child is a function from a `Job` to a message, and `serve(that_function)` under `__main__`.
"""

import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from crawler.content.files import as_if_saved
from crawler.content.remembering import remembering
from crawler.editor.children.messages import Decoder, Files, Message, encoded, files_from_json
from crawler.faults import Fault

_INPUT, _OUTPUT, _ERRORS = 0, 1, 2


class Abandoned(BaseException):
    """The editor has cancelled the job, or asked for another. No `except Exception` may swallow it."""


@dataclass(frozen=True)
class Job:
    number: int
    level: Path
    unsaved: Files
    revision: int  # The project's. While it is the same, so are the files.
    asked: Message
    line: "Line"

    def as_edited(self) -> AbstractContextManager[None]:
        return as_if_saved(self.unsaved)

    def check(self) -> None:
        """Raises Abandoned if the answer is no longer wanted. It costs next to nothing."""
        if self.line.wanted != self.number:
            raise Abandoned

    def rest(self, seconds: float) -> None:
        time.sleep(seconds)
        self.check()

    def progress(self, **news: Any) -> None:
        """Tells the editor, or raises as `check` does."""
        self.check()
        self.send("progress", news)

    def send(self, kind: str, message: Message) -> None:
        self.line.send({**message, "job": self.number, "is": kind})


class Line:
    """It keeps only the newest job. The process ends when the editor's end closes, however that came."""

    def __init__(self) -> None:
        self.wanted: int | None = None
        self._output = os.dup(_OUTPUT)
        os.dup2(_ERRORS, _OUTPUT)  # What a library prints must not get among the messages.
        self._next: Job | None = None
        self._arrival = threading.Condition()
        threading.Thread(target=self._listen, daemon=True).start()

    def take(self, seconds: float | None = None) -> Job | None:
        """Waits so long for one, or else for ever."""
        with self._arrival:
            self._arrival.wait_for(lambda: self._next, seconds)
            job, self._next = self._next, None
        return job

    def send(self, message: Message) -> None:
        try:
            with open(self._output, "wb", closefd=False) as pipe:
                pipe.write(encoded(message))
        except OSError:
            os._exit(0)

    def _listen(self) -> None:
        decoder, unsaved = Decoder(), files_from_json({})
        with open(_INPUT, "rb", buffering=0, closefd=False) as pipe:
            while piece := pipe.read(2**16):
                for message in decoder.feed(piece):
                    if "unsaved" in message:
                        unsaved = files_from_json(message["unsaved"])
                    self._receive(message, unsaved)
        os._exit(0)

    def _receive(self, message: Message, unsaved: Files) -> None:
        with self._arrival:
            self.wanted, self._next = message["job"], None
            if self.wanted is not None:
                level, revision = Path(message["level"]), message["revision"]
                self._next = Job(self.wanted, level, unsaved, revision, message["asked"], self)
                self._arrival.notify()


def serve(do: Callable[[Job], Message], afterwards: Callable[[], object] = lambda: None) -> None:
    """`do` finds the files as they are in the editor. A Fault that it raises is shown to the author."""
    line = Line()
    with remembering({}):
        while job := line.take():
            answer(job, do)
            afterwards()


def give_way(niceness: int) -> None:
    """With few processors, the window and the verdict come first."""
    if sys.platform != "win32":
        os.nice(niceness)


def answer(job: Job, do: Callable[[Job], Message]) -> None:
    with suppress(Abandoned), job.as_edited():
        job.send(*outcome_of(lambda: do(job)))


def outcome_of(work: Callable[[], Message]) -> tuple[str, Message]:
    try:
        return "done", work()
    except Fault as fault:
        return "failed", {"why": str(fault)}
    except Exception as error:
        traceback.print_exc()
        return "failed", {"why": f"Crawler itself went wrong ({type(error).__name__}: {error})."}
