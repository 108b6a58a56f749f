"""Files that another program changes while they are open. None is ever overwritten unasked."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from crawler.authoring.campaign_files import can_be_edited
from crawler.editor.model.history import Step
from crawler.editor.model.project import Project
from crawler.faults import Fault

Stamps = dict[Path, tuple[int, int]]


class Outside:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._taken = self._seen = self._stamps()
        # The step that took in each file. If that is undone, saving would lose what the other program wrote.
        self._steps: dict[Path, Step | None] = {}

    def look(self) -> list[Path]:
        """Takes in what has changed, unless it is edited here too. A change must stand for two looks."""
        before, self._seen = self._seen, self._stamps()
        if self._seen != before or self._seen == self._taken:
            return []
        changed = {path for path, _ in self._seen.items() ^ self._taken.items()}
        self._taken, unsaved = self._seen, self._project.unsaved()
        if others := {path for path in changed if not can_be_edited(path)}:
            self._project.announce(frozenset(others))
        return self.take(path for path in changed - others - unsaved.keys() if self._differs(path))

    def take(self, paths: Iterable[Path]) -> list[Path]:
        """As they are on disk. It is a step like any other, so what was here before can be had back."""
        project, taken, paths = self._project, [], sorted(paths)
        with project.edit(f"Take in {', '.join(path.name for path in paths[:3])}"):
            for path in paths:
                with suppress(Fault):  # It is not text. What is held stays, and saving it will ask.
                    project.read_again(path)
                    taken.append(path)
        for step in project.history.done[-1:]:
            self._steps |= {path: step for path in taken if path in step.after}
        return taken

    def doubt(self, paths: Iterable[Path]) -> None:
        """These were edited from an older state than the one on disk."""
        self._steps |= dict.fromkeys(paths)

    def clashes(self) -> list[Path]:
        """The files whose saving would lose another program's work."""
        done = set(map(id, self._project.history.done))
        undone = {path for path, step in self._steps.items() if id(step) not in done}
        return [path for path in self._project.unsaved() if path in undone or self._differs(path)]

    def overwritten(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self._steps.pop(path, None)

    def _differs(self, path: Path) -> bool:
        try:
            return (
                self._project.known[path].changed_outside() if path in self._project.known else path.exists()
            )
        except Fault:
            return True

    def _stamps(self) -> Stamps:
        project, stamps = self._project, {}
        paths = [*project.known]
        for folder, inner, files in () if project.is_lone_sheet else os.walk(project.folder):
            inner[:] = [name for name in inner if not name.startswith(".")]
            paths += [Path(folder, name) for name in files if not name.startswith(".")]
        for path in paths:
            with suppress(OSError):
                if path in project.known or not path.is_symlink():
                    status = path.stat()
                    stamps[path] = status.st_mtime_ns, status.st_size
        return stamps
