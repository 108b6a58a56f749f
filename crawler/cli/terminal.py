"""All that a command prints passes through here, so that no name in a campaign can command the terminal."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from typer.core import TyperGroup

from crawler.control_characters import shown
from crawler.unpacked import naming_packs

also_in_json: dict[str, object] = {}  # What happened on the way, for whichever command is running.


class _PlainText(io.TextIOBase):
    """Spells out every control character but the line end and the tab."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write(shown(naming_packs(text), keep="\n\t"))
        return len(text)

    def flush(self) -> None:
        if not self.stream.closed:
            self.stream.flush()

    def fileno(self) -> int:
        return self.stream.fileno()


class PlainTextCommands(TyperGroup):
    def main(self, *args: Any, **options: Any) -> Any:
        # A game that was started from the desktop may have no streams.
        out, err = (stream and cast(TextIO, _PlainText(stream)) for stream in (sys.stdout, sys.stderr))
        with redirect_stdout(out), redirect_stderr(err):
            return super().main(*args, **options)
