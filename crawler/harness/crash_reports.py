"""The folder of crash reports. It needs no game, so it can watch the window being opened."""

import faulthandler
import os
import platform
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from crawler.content.writing import atomic_write
from crawler.folders import home_folder
from crawler.phrases import say

REPORTS_KEPT = 10
NOTE, _FATAL = "unreported.txt", "fatal.txt"


def crashes_folder() -> Path:
    return home_folder() / "crashes"


def unreported_crash() -> str:
    """What to tell the player about the last crash, or nothing. It is given once."""
    note, text = crashes_folder() / NOTE, ""
    _file_fatal_stack()
    with suppress(OSError):
        text = note.read_text("utf-8", "replace")
        note.unlink()
    return text


def write_text(path: Path, text: str) -> None:
    atomic_write(path, text.encode(errors="backslashreplace"))


def new_report_folder() -> Path:
    """Makes room for it, too. It comes to be with its first file."""
    with suppress(OSError):
        for old in sorted(crashes_folder().glob("crash-*"))[: 1 - REPORTS_KEPT]:
            shutil.rmtree(old)
    return crashes_folder() / datetime.now().strftime("crash-%Y%m%d-%H%M%S-%f")[:-3]


def describe_machine() -> str:
    when = datetime.now().astimezone().isoformat(timespec="seconds")
    return f"{when}\nPython {platform.python_version()} on {platform.platform()}\n\n"


@contextmanager
def logging_fatal_signals() -> Iterator[None]:
    """A crash inside a driver runs no more Python, but leaves its stack for the next start to report."""
    _file_fatal_stack()
    with ExitStack() as stack:
        with suppress(OSError):
            if not faulthandler.is_enabled():
                crashes_folder().mkdir(parents=True, exist_ok=True)
                file = stack.enter_context((crashes_folder() / _FATAL).open("ab"))
                stack.callback(file.truncate, 0)  # Windows also logs exceptions that a driver then handles.
                faulthandler.enable(file)
                stack.callback(faulthandler.disable)
        yield


def _file_fatal_stack() -> None:
    fatal = crashes_folder() / _FATAL
    with suppress(OSError):
        if stack := fatal.read_text("utf-8", "replace"):
            folder = new_report_folder()
            write_text(folder / "log.txt", describe_machine() + stack)
            write_text(
                crashes_folder() / NOTE,
                say("Crawler crashed before it could save.\nThe log is in {folder}", folder=folder),
            )
            os.truncate(fatal, 0)
