"""Keeps a level's sheets in step with the drawings that they were imported from."""

import errno
import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from crawler.authoring.drawings import Origin, level_home, origins_in
from crawler.authoring.importing.importer import convert_map, import_map
from crawler.authoring.importing.report import Report
from crawler.content.documents import JsonDocument
from crawler.content.files import as_if_saved
from crawler.content.loading import find_level
from crawler.folders import is_installed
from crawler.rules.problems import Fault, Problem


@dataclass(frozen=True)
class Update:
    """What became of a drawing that is no longer as it was imported."""

    drawing: Path
    outcome: Literal["imported", "unsaved", "failed", "missing"]
    report: Report = field(default_factory=Report)
    errors: tuple[Problem, ...] = ()  # Why it was not imported, or not saved.
    unsaved: dict[Path, bytes] = field(default_factory=dict)  # For `as_if_saved`.

    def as_json(self) -> dict[str, object]:
        head = {"drawing": str(self.drawing), "outcome": self.outcome}
        return {**head, **self.report.as_json(), "errors": [error.as_json() for error in self.errors]}


def drawings_of(level_path: str | Path) -> list[Path]:
    """A file that is broken or leads out of the campaign's folder adds none."""
    with suppress(Fault):
        return list(dict.fromkeys(origin.drawing for origin in origins_in(find_level(level_path)).values()))
    return []


def files_to_watch(level_path: str | Path) -> list[Path]:
    """The drawings and the files that they use, some as patterns for `digests.matching`."""
    with suppress(Fault):
        origins = origins_in(find_level(level_path)).values()
        return list(dict.fromkeys(path for origin in origins for path in (origin.drawing, *origin.uses)))
    return []


def reimport_stale(level_path: str | Path) -> Report:
    """Imports again each sheet whose drawing has changed. Raises Fault, leaving that sheet as it was."""
    level, report = find_level(level_path), Report()
    done = set()
    for origin, output in _imports(level):
        job = (origin.drawing, output)
        if job not in done and origin.drawing.is_file() and origin.is_stale:
            report.extend(import_map(origin.drawing, output, level_home(level)))
            done.add(job)
    return report


def update_sheets(level_path: str | Path) -> list[Update]:
    """Like `reimport_stale`, but goes on past a drawing that fails or a folder that is read-only."""
    try:
        level = find_level(level_path)
        imports = _imports(level)
    except Fault:
        return []  # Whoever loads the level reports this.
    updates: dict[tuple[Path, Path], Update] = {}
    for origin, output in imports:
        if (origin.drawing, output) not in updates:
            with as_if_saved(unsaved_by(list(updates.values()))):
                if update := _update(origin, output, level_home(level)):
                    updates[origin.drawing, output] = update
    return list(updates.values())


def unsaved_by(updates: list[Update]) -> dict[Path, bytes]:
    return {path: data for update in updates for path, data in update.unsaved.items()}


def _update(origin: Origin, output: Path, home: Path) -> Update | None:
    drawing = origin.drawing
    if not os.path.isfile(drawing):  # noqa: PTH113 (Path.is_file raises in a folder that cannot be entered)
        return Update(drawing, "missing")
    try:
        if not origin.is_stale:
            return None
        report, documents = convert_map(drawing, output, home)
    except Fault as fault:
        return Update(drawing, "failed", errors=fault.problems)
    try:
        _save(documents)
    except OSError as error:
        cause = Problem("bad-file", f"cannot be written: {error.strerror}", str(output))
        return Update(
            drawing, "unsaved", report, (cause,), {each.path: each.to_bytes() for each in documents}
        )
    return Update(drawing, "imported", report)


def _save(documents: list[JsonDocument]) -> None:
    """Nobody asked for this import, so it leaves alone what is marked read-only and what was installed."""
    for path in (document.path for document in documents):
        if is_installed(path):
            raise OSError(errno.EROFS, "it is part of the installed game")
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, "it is read-only")
    for document in documents:
        document.save()


def _imports(level: Path) -> list[tuple[Origin, Path]]:
    """Each sheet's drawing, and where its import goes."""
    # A workbook goes to the folder, since its tabs link to each other and may have grown in number.
    return [
        (origin, level if origin.tab and level.is_dir() else sheet)
        for sheet, origin in origins_in(level).items()
    ]
