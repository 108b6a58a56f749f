"""What the pages of one window share: the project, and the ways to change it and to reach each other."""

from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter

from crawler.editor.model.project import Project, Refused
from crawler.editor.qt.child import Child
from crawler.editor.qt.model_pictures import ModelPictures
from crawler.editor.qt.sounds import Sounds
from crawler.faults import Fault
from crawler.grid import Spot
from crawler.places import NOWHERE, Place

BACKGROUND = ("checking", "proving", "models", "sounds", "view")  # The children that start unasked.


class Workspace(QObject):
    changed = Signal(object)  # The set of files, after each edit, undo and redo.
    told = Signal(str)  # A line for the status bar.
    refused = Signal(str)
    place_wanted = Signal(object, object)  # A file and a `Place`.
    name_wanted = Signal(str, str)  # A kind of name, as `Refers.to` has it, and a name.
    spot_chosen = Signal()  # `spot` has changed.
    play_wanted = Signal()  # From `spot`.
    overlays_changed = Signal()
    saved = Signal()
    save_wanted = Signal(object)  # What to call once all is saved.
    closing = Signal()

    def __init__(self, project: Project, background: Collection[str] = ()) -> None:
        super().__init__()
        self.project, self.background = project, background
        self.floor = ""  # The one that the designer shows.
        self.spot: Spot | None = None  # The square last chosen there, for the 3D view and for play.
        # Each draws over the map of a floor. The painter's unit is a square.
        self.overlays: list[Callable[[QPainter, str], None]] = []
        self.overlays_on_top: list[Callable[[QPainter, str], None]] = []  # Of its things too.
        self.models = ModelPictures(project, self.background_child("models"))
        self.sounds = Sounds(self.background_child("sounds"))
        self.sounds.failed.connect(self.told)
        self.changed.connect(self.models.forget_files)
        project.listeners.append(self.changed.emit)

    def child(self, name: str) -> Child:
        """One that runs `crawler.editor.children.NAME` once it is asked, and ends with the window."""
        child = Child(name, self.project, self)
        self.closing.connect(child.close)
        return child

    def background_child(self, name: str) -> Child | None:
        return self.child(name) if name in self.background else None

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
