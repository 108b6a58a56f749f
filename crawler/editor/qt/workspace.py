"""What the pages of one window share: the project, and the ways to change it and to reach each other."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter

from crawler.editor.model.project import Project, Refused
from crawler.faults import Fault
from crawler.grid import Spot
from crawler.places import NOWHERE, Place


class Workspace(QObject):
    changed = Signal(object)  # The set of files, after each edit, undo and redo.
    told = Signal(str)  # A line for the status bar.
    refused = Signal(str)
    place_wanted = Signal(object, object)  # A file and a `Place`.
    name_wanted = Signal(str, str)  # A kind of name, as `Refers.to` has it, and a name.
    spot_chosen = Signal()  # `spot` has changed.
    overlays_changed = Signal()
    saved = Signal()
    save_wanted = Signal(object)  # What to call once all is saved.
    closing = Signal()

    def __init__(self, project: Project) -> None:
        super().__init__()
        self.project = project
        self.floor = ""  # The one that the designer shows.
        self.spot: Spot | None = None  # The square last chosen there, for the 3D view and for play.
        # Each draws over the map of a floor. The painter's unit is a square.
        self.overlays: list[Callable[[QPainter, str], None]] = []
        project.listeners.append(self.changed.emit)

    @contextmanager
    def edit(self, label: str, run: Hashable = None) -> Iterator[None]:
        """As `Project.edit`. An edit that cannot be made changes nothing, and the author is told why."""
        try:
            with self.project.edit(label, run):
                yield
        except (Refused, Fault) as refusal:
            self.refused.emit(str(refusal))

    def go_to(self, file: Path | None, place: Place = NOWHERE) -> None:
        self.place_wanted.emit(file, place)

    def go_to_name(self, kind: str, name: str) -> None:
        """To where it is defined."""
        self.name_wanted.emit(kind, name)
