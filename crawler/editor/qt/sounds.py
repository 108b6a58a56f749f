"""Lets the author hear a sound, which a child plays."""

from PySide6.QtCore import QObject, Signal

from crawler.editor.qt.child import Child


class Sounds(QObject):
    ended = Signal(str)  # The name of one that has been played to its end.
    failed = Signal(str)  # Why.

    def __init__(self, child: Child | None) -> None:
        super().__init__()
        self._child = child
        self.playing = ""

    def play(self, name: str) -> None:
        """In place of any that is playing. It is found through the campaign's layers."""
        self.playing = name
        if self._child:
            self._child.ask({"name": name}, lambda _: self._end(), self._fail)

    def stop(self) -> None:
        self.playing = ""
        if self._child:
            self._child.cancel()

    def _end(self) -> None:
        name, self.playing = self.playing, ""
        self.ended.emit(name)

    def _fail(self, why: str) -> None:
        self.playing = ""
        self.failed.emit(f"The sound cannot be played. {why}")
