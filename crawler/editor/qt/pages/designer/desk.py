"""What the designer's tools and docks share: the floor that is shown, and what is selected on it."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal

from crawler.content.campaign import Campaign
from crawler.editor.model.arranging import Selection
from crawler.editor.model.floor_view import Contents, FloorView, floor_paths, square_of
from crawler.editor.model.floors import Floor, FromDrawing, floor_names
from crawler.editor.model.history import Step
from crawler.editor.model.links import End, Link, links
from crawler.editor.model.marks import Lookups, Marks, wires_among
from crawler.editor.model.placeables import Placeable, title_of
from crawler.editor.model.project import Refused
from crawler.editor.model.squares import Box, shifted
from crawler.editor.qt import dialogs
from crawler.editor.qt.pages.designer.view import MapView
from crawler.editor.qt.workspace import Workspace
from crawler.faults import Fault
from crawler.grid import FLOOR, Side, Spot, Square

NOTHING = Selection()


def only(thing: str) -> Selection:
    return Selection.of_things([thing] if thing else [])


def only_region(number: int | None) -> Selection:
    return NOTHING if number is None else Selection(regions=frozenset({number}))


class Desk(QObject):
    changed = Signal()  # The floor's contents, or the selection.
    floor_shown = Signal()
    flashed = Signal(object)  # A square to draw the eye to.
    tool_finished = Signal()

    def __init__(self, workspace: Workspace, view: MapView) -> None:
        super().__init__()
        self.workspace, self.project, self.view = workspace, workspace.project, view
        self.floor = Floor(self.project, "")
        self.campaign: Campaign | None = None  # For names and pictures. Its floors may be out of date.
        self.marks = Marks(self.floor, Lookups(None))
        self.links: list[Link] = []  # Those with an end on this floor.
        self.selection = NOTHING
        self.link: Link | None = None  # It is selected, and then nothing else is.
        self.cell = FLOOR  # What the brush paints.
        self.placeable: Placeable | None = None
        self._links_of: dict[str, list[Link]] = {}
        self._sources_of_links: object = None
        self._last_steps: tuple[list[Step], list[Step]] = [], []
        self._depth = 0

    @property
    def thing(self) -> str | None:
        """The one, if it is all that is selected."""
        things, squares, regions = self.selection
        return next(iter(things)) if len(things) == 1 and not (squares or regions) else None

    @property
    def region(self) -> int | None:
        things, squares, regions = self.selection
        return next(iter(regions)) if len(regions) == 1 and not (squares or things) else None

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

    def end_of(self, name: str) -> End:
        return End(self.floor.name, name, self.square_of(name))

    def links_of(self, name: str) -> list[Link]:
        return self._links_of.get(name, [])

    def words_for(self, end: End) -> str:
        floor = FloorView(self.project, end.floor)
        title = title_of(floor.things.get(end.thing, {})) if end.thing else "square"
        square = f" {'at ' * bool(end.thing)}{end.square[0]},{end.square[1]}" if end.square else ""
        return title + square + ("" if end.floor == self.floor.name else f" on {floor.title}")

    def refresh(self) -> None:
        names, before = floor_names(self.project), self.marks
        if step := self._step_gone_over():
            self._follow(step)
        if self.floor.name not in names and (names or self.floor.name):
            self.show_floor(self._successor(names))
            return
        if self.floor.path != FloorView(self.project, self.floor.name).path:
            self.floor = Floor(self.project, self.floor.name)
        self._read()
        self.selection = self._still_there(self.selection, before.contents)
        self.link = (
            next((each for each in self.links if each[:3] == self.link[:3]), None) if self.link else None
        )
        self.changed.emit()

    def show_floor(self, name: str) -> None:
        if name != self.floor.name:
            self.floor, self.selection, self.link = Floor(self.project, name), NOTHING, None
            self.workspace.floor = name
            self.project.history.end_run()
            self._read()
            if (spot := self.workspace.spot) and spot.floor != name:
                self.workspace.spot = None
            self.floor_shown.emit()
            self.changed.emit()
            self.workspace.spot_chosen.emit()

    def select(self, selection: Selection, link: Link | None = None) -> None:
        if (selection, link) != (self.selection, self.link):
            self.selection, self.link = selection, link
            self.project.history.end_run()
            self.changed.emit()

    def choose_spot(self, square: Square, facing: Side | None = None) -> None:
        old = self.workspace.spot
        self.workspace.spot = Spot(self.floor.name, square, facing)
        if self.workspace.spot != old:
            self.workspace.spot_chosen.emit()

    def go_to(self, floor: str, square: Square | None, selection: Selection = NOTHING) -> None:
        self.show_floor(floor)
        self.select(selection)
        if square:
            self.view.bring_into_view(square)
            self.choose_spot(square)
            self.flashed.emit(square)

    def go_to_end(self, end: End) -> None:
        self.go_to(end.floor, end.square, only(end.thing))

    def attempt(
        self, label: str, do: Callable[[], object], run: Hashable = None, quietly: bool = False
    ) -> bool:
        """One step, and whether it was made. `do` may give what to select after it.

        A drawing that is in the way is asked about. A `quiet` refusal goes to the status bar.
        """
        try:
            with self.project.edit(label, run):
                if isinstance(selection := do(), Selection):
                    self.selection, self.link = selection, None
        except FromDrawing as refusal:
            self._offer_to_part(refusal, label, do)
        except (Refused, Fault) as refusal:
            (self.workspace.told if quietly else self.workspace.refused).emit(str(refusal))
        else:
            return True
        return False

    def follow_growth(self, by: Square) -> None:
        """The floor has grown to the north or west. What the author sees stays where it was."""
        if by != (0, 0):
            self.view.set_extent(*self.bounds[2:])
            self.view.shift(-QPointF(*by) * self.view.square_size)
            self.selection = NOTHING
            if spot := self.spot:
                self.choose_spot(shifted(spot.square, by))

    def _offer_to_part(self, refusal: FromDrawing, label: str, do: Callable[[], object]) -> None:
        def part_and_do() -> object:
            Floor(self.project, refusal.floor).part_from_drawing()
            return do()

        question = (
            f"The squares come from {refusal.drawing}, and its next import would replace yours.\n\n"
            "Part the floor from its drawing? The drawing stays where it is, and is no longer read."
        )
        answers = {"Part from the Drawing": partial(self.attempt, label, part_and_do), "Cancel": None}
        dialogs.ask(self.view, "This floor comes from a drawing", question, answers)

    def _read(self) -> None:
        project, floor, names = self.project, self.floor, floor_names(self.project)
        others = [(path, project.text(path)) for path in project.files if path != floor.path]
        wires = self.marks.lookups.wires
        if (sources := (floor.name, floor.things, floor.regions, others)) != self._sources_of_links:
            self._sources_of_links = sources  # Painting leaves them as they are, and finding them is slow.
            self._find_links()
            wires = wires_among(project, self.links, floor.name)
        self.marks = Marks(floor, Lookups(self.campaign, wires), self.marks)
        self._depth = names.index(floor.name) if floor.name in names else 0
        self.view.set_extent(*self.bounds[2:])

    def _find_links(self) -> None:
        name = self.floor.name
        self.links = [link for link in links(self.project) if name in (link.source.floor, link.target.floor)]
        self._links_of = defaultdict(list)
        for link in self.links:
            for thing in {end.thing for end in (link.source, link.target) if end.floor == name}:
                self._links_of[thing].append(link)

    def _step_gone_over(self) -> Step | None:
        """The one that has been undone or redone since this was last asked."""
        history = self.project.history
        (was_done, was_undone), self._last_steps = self._last_steps, (history.done[-1:], history.undone[-1:])
        pairs = (
            *zip(was_done, history.undone[-1:], strict=False),
            *zip(was_undone, history.done[-1:], strict=False),
        )
        return next((step for step, other in pairs if step is other), None)

    def _follow(self, step: Step) -> None:
        """To the floor that it changed. A room that was selected may no longer be there."""
        floors = [name for name, path in floor_paths(self.project).items() if path in step.after]
        if floors and self.floor.name not in floors:
            self.show_floor(floors[0])
        if self.selection.squares:
            self.selection = NOTHING

    def _successor(self, names: list[str]) -> str:
        """Of a floor that has been renamed or removed: the one that is now as deep."""
        return names[min(self._depth, len(names) - 1)] if names else ""

    def _still_there(self, selection: Selection, before: Contents) -> Selection:
        """A thing whose id has changed, as by an undone move, is known by its place in the file."""
        now, gone = self.floor.contents, selection.things - self.floor.things.keys()
        places = {before.written[name][:2] for name in gone if name in before.written}
        new = now.things.keys() - before.things.keys() if places else ()
        renamed = {name for name in new if now.written[name][:2] in places}
        regions = selection.regions.intersection(now.regions)
        return Selection(selection.things - gone | renamed, selection.squares, regions)
