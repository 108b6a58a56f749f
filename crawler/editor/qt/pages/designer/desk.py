"""What the designer's tools and docks share: the floor that is shown, and what is selected on it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal

from crawler.content.campaign import Campaign
from crawler.editor.model.floor_view import Contents, square_of
from crawler.editor.model.floors import Floor, FromDrawing, floor_names
from crawler.editor.model.marks import Lookups, Marks
from crawler.editor.model.placeables import Placeable, title_of
from crawler.editor.model.project import Refused
from crawler.editor.model.squares import Box
from crawler.editor.qt import dialogs
from crawler.editor.qt.pages.designer.view import MapView
from crawler.editor.qt.workspace import Workspace
from crawler.faults import Fault
from crawler.grid import FLOOR, Side, Spot, Square


@dataclass(frozen=True)
class Selection:
    """Things, perhaps with the squares of their room; or a region."""

    things: frozenset[str] = frozenset()
    squares: frozenset[Square] = frozenset()
    region: int | None = None

    @classmethod
    def of(cls, *things: str) -> "Selection":
        return cls(frozenset(things))

    @property
    def only(self) -> str | None:
        """The thing, if one is all that is selected."""
        return next(iter(self.things)) if len(self.things) == 1 and not self.squares else None

    def __bool__(self) -> bool:
        return self != NOTHING


NOTHING = Selection()


class Desk(QObject):
    changed = Signal()  # The floor's contents, or the selection.
    floor_shown = Signal()
    flashed = Signal(object)  # A square to draw the eye to.

    def __init__(self, workspace: Workspace, view: MapView) -> None:
        super().__init__()
        self.workspace, self.project, self.view = workspace, workspace.project, view
        self.floor = Floor(self.project, "")
        self.campaign: Campaign | None = None  # For names and pictures. Its floors may be out of date.
        self.marks = Marks(self.floor, Lookups(None))
        self.selection = NOTHING
        self.cell = FLOOR  # What the brush paints.
        self.placeable: Placeable | None = None

    @property
    def bounds(self) -> Box:
        return Box(0, 0, max(1, self.floor.width), max(1, self.floor.height))

    @property
    def spot(self) -> Spot | None:
        """The chosen square, if it is on this floor."""
        return spot if (spot := self.workspace.spot) and spot.floor == self.floor.name else None

    def neighbour(self, steps: int) -> str | None:
        """The floor that is so many deeper."""
        names = floor_names(self.project)
        number = names.index(self.floor.name) + steps if self.floor.name in names else -1
        return names[number] if 0 <= number < len(names) else None

    def title_of(self, name: str) -> str:
        return title_of(self.floor.things.get(name, {}))

    def square_of(self, name: str) -> Square | None:
        return square_of(self.floor.things.get(name, {}))

    def refresh(self) -> None:
        names, before = floor_names(self.project), self.marks
        if self.floor.name not in names and (names or self.floor.name):
            self.show_floor(self.workspace.floor if self.workspace.floor in names else next(iter(names), ""))
            return
        self._read()
        self.selection = self._still_there(self.selection, before.contents)
        self.changed.emit()

    def show_floor(self, name: str) -> None:
        if name != self.floor.name:
            self.floor, self.selection = Floor(self.project, name), NOTHING
            self.workspace.floor = name
            self.project.history.end_run()
            self._read()
            self.floor_shown.emit()
            self.changed.emit()

    def select(self, selection: Selection) -> None:
        if selection != self.selection:
            self.selection = selection
            self.project.history.end_run()
            self.changed.emit()

    def choose_spot(self, square: Square, facing: Side | None = None) -> None:
        old = self.workspace.spot
        self.workspace.spot = Spot(self.floor.name, square, facing or (old.facing if old else None))
        if self.workspace.spot != old:
            self.workspace.spot_chosen.emit()

    def go_to(self, floor: str, square: Square | None, selection: Selection = NOTHING) -> None:
        self.show_floor(floor)
        self.select(selection)
        if square:
            self.view.bring_into_view(square)
            self.choose_spot(square)
            self.flashed.emit(square)

    def attempt(self, label: str, do: Callable[[], object], run: Hashable = None) -> None:
        """One step. `do` may give what to select after it. A drawing that is in the way is asked about."""
        try:
            with self.project.edit(label, run):
                if isinstance(selection := do(), Selection):
                    self.selection = selection
        except FromDrawing as refusal:
            again = partial(self.attempt, label, partial(self.part_from_drawing, refusal.floor, do))
            question = (
                f"The squares come from {refusal.drawing}, and its next import would replace yours.\n\n"
                "Part the floor from its drawing? The drawing stays where it is, and is no longer read."
            )
            answers = {"Part from the Drawing": again, "Cancel": None}
            dialogs.ask(self.view, "This floor comes from a drawing", question, answers)
        except (Refused, Fault) as refusal:
            self.workspace.refused.emit(str(refusal))

    def part_from_drawing(self, floor: str, then: Callable[[], object] = lambda: None) -> object:
        Floor(self.project, floor).part_from_drawing()
        return then()

    def follow_growth(self, by: Square) -> None:
        """The floor has grown to the north or west. What the author sees stays where it was."""
        if by != (0, 0):
            self.view.set_extent(*self.bounds[2:])
            self.view.shift(-QPointF(*by) * self.view.square_size)
            self.selection = NOTHING
            if spot := self.spot:
                self.choose_spot((spot.square[0] + by[0], spot.square[1] + by[1]))

    def _read(self) -> None:
        self.marks = Marks(self.floor, Lookups(self.campaign), self.marks)
        self.view.set_extent(*self.bounds[2:])

    def _still_there(self, selection: Selection, before: Contents) -> Selection:
        """A thing whose id has changed, as by an undone move, is known by its place in the file."""
        now, gone = self.floor.contents, selection.things - self.floor.things.keys()
        places = {before.written[name][:2] for name in gone if name in before.written}
        renamed = {
            name for name in now.things.keys() - before.things.keys() if now.written[name][:2] in places
        }
        region = selection.region if selection.region in now.regions else None
        return replace(selection, things=selection.things - gone | renamed, region=region)
