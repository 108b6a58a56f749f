"""Undo and redo. A step holds the whole text of each file that it changed, before and after."""

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path

Texts = dict[Path, str | None]  # None is a file that is not there.


@dataclass(frozen=True)
class Step:
    label: str
    before: Texts
    after: Texts
    run: Hashable = None  # Steps of one run, such as the letters of a word, are undone together.


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._is_open = False

    def add(self, step: Step) -> None:
        self.undone.clear()
        if self._is_open and step.run is not None and self.done[-1].run == step.run:
            last = self.done.pop()
            step = Step(step.label, step.before | last.before, last.after | step.after, step.run)
        self._is_open = step.before != step.after
        if self._is_open:
            self.done.append(step)

    def end_run(self) -> None:
        self._is_open = False

    def undo(self) -> Texts:
        self.end_run()
        self.undone.append(step := self.done.pop())
        return step.before

    def redo(self) -> Texts:
        self.end_run()
        self.done.append(step := self.undone.pop())
        return step.after
