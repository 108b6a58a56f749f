"""LDtk projects. Levels that touch in one world, at one depth, are one floor."""

import math
from collections import Counter
from pathlib import Path

from crawler.authoring.importing.cells import WORDS, Drawn, layer_of, read_thing
from crawler.authoring.importing.draft import Draft, Mark, refuse_past_the_limit, square_name
from crawler.authoring.importing.ldtk_entities import read_entity
from crawler.authoring.importing.ldtk_files import Entity, Layer, Level, World, load_project
from crawler.authoring.importing.ldtk_ground import Palette, covered, snake_case
from crawler.authoring.importing.ldtk_wiring import Imported, wire
from crawler.authoring.importing.report import Report
from crawler.content.campaign import MOST_FLOORS
from crawler.content.sheet import MOST_THINGS
from crawler.content.tables import MOST_CELLS
from crawler.fixtures.registry import BARRIERS, THING_TYPES
from crawler.grid import FLOOR, ROCK, Square
from crawler.places import Place
from crawler.rules.problems import bad_file, suggest

# A wide one of these is a row of them. Any other thing stands on one square.
_FILLING = {
    word
    for word, kind in THING_TYPES.items()
    if kind.workable or any(each.sort in BARRIERS for each in kind.samples())
}


def read_ldtk(raw: object, source: Path, report: Report) -> list[Draft]:
    project, uses = load_project(raw, source)
    palette = Palette(project, source, report)
    groups = [(world, levels) for world in project.worlds for levels in _floors_of(world)]
    if len(groups) > MOST_FLOORS:
        raise bad_file(source, f"its levels make {len(groups)} floors; the limit is {MOST_FLOORS}")
    names = Counter(levels[0].name.casefold() for _, levels in groups)
    floors = [
        _Floor(
            f"{world.name} " * (names[levels[0].name.casefold()] > 1) + levels[0].name,
            world,
            levels,
            palette,
            report,
        )
        for world, levels in groups
    ]
    if sum(math.prod(palette.size_of(level)) for _, levels in groups for level in levels) > MOST_CELLS:
        raise bad_file(source, f"its levels cover more than the limit of {MOST_CELLS:,} squares")
    entities: dict[str, Imported] = {}
    drafts = [floor.draft for floor in floors if floor.read(entities)]
    if not drafts:
        raise bad_file(source, "none of its squares is floor")
    wire(entities, report)
    for draft in drafts:
        draft.uses = uses
    return drafts


def _floors_of(world: World) -> list[list[Level]]:
    """From the top down. Levels that LDtk lays out in a row have no place in the world, and stay apart."""
    if not world.is_laid_out:
        return [[level] for level in world.levels]
    left, floors = sorted(world.levels, key=lambda level: -level.depth), []
    while left:
        floors.append(floor := [left.pop(0)])
        for level in floor:
            floor += [other for other in left if _touch(level, other)]
            left = [other for other in left if not _touch(level, other)]
    return floors


def _touch(one: Level, other: Level) -> bool:
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return one.depth == other.depth and min(across, down) >= 0 and max(across, down) > 0


class _Floor:
    def __init__(
        self, name: str, world: World, levels: list[Level], palette: Palette, report: Report
    ) -> None:
        self.world, self.levels, self.palette, self.report = world, levels, palette, report
        self.draft = Draft(tab=name, title=name.replace("_", " "), in_sequence=True)
        self.taken: set[tuple[Square, object]] = set()
        self.origin = min(level.x for level in levels), min(level.y for level in levels)
        ends = [map(sum, zip(self._corner(each), palette.size_of(each), strict=True)) for each in levels]
        width, height = map(max, zip(*ends, strict=True))
        refuse_past_the_limit(width, height, palette.source)

    def _corner(self, level: Level) -> Square:
        size = self.palette.square
        return round((level.x - self.origin[0]) / size), round((level.y - self.origin[1]) / size)

    def read(self, entities: dict[str, Imported]) -> bool:
        """False if it has no floor."""
        painted = {square: word for level in self.levels for square, word in self._read_ground(level).items()}
        if all(cell == ROCK for cell in self.draft.cells.values()):
            message = f"the level `{self.draft.tab}` has no floor, and is left out with all that is on it"
            self.report.warn("no-floor", message, self.palette.source, Place(tab=self.draft.tab))
            return False
        for level in self.levels:
            self._read_fields(level)
            for layer in level.layers or ():
                for entity in layer.entities:
                    imported = self._read_entity(entity, layer, level)
                    is_new = entity.iid and entity.iid not in entities
                    entities[entity.iid if is_new else f"#{len(entities)}"] = imported
        for square, word in painted.items():
            where = f"{self.draft.tab} {square_name(square)}"
            if (thing := read_thing(word, [], [], [])) and self._is_free(square, thing):
                self._add(thing, square, where)
            else:
                self.report.leave_out(
                    f"{where}: a painted {word} is under an entity", self.draft.place_of(square)
                )
        if len(entrances := self.draft.every("entrance")) > 1:
            self.draft.marks = [mark for mark in self.draft.marks if mark not in entrances[1:]]
            for mark in entrances[1:]:
                line = f"{mark.place}: left out, as the game begins at {entrances[0].place}"
                self.report.leave_out(line, self.draft.place_of(mark.square))
        return True

    def _read_ground(self, level: Level) -> dict[Square, str]:
        """Gives the things that are painted. Where levels overlap, what is open in either is open."""
        (left, top), cells, painted = self._corner(level), self.draft.cells, {}
        for (x, y), ground in self.palette.ground_of(level).items():
            square = (x + left, y + top)
            if ground in WORDS:
                painted[square] = ground
            if cells.get(square, ROCK) == ROCK:
                cells[square] = FLOOR if ground in WORDS else ground
        if len(self.levels) > 1:
            line = f"the level `{level.name}` lies at {left},{top} of the floor `{self.draft.tab}`"
            self.report.say(line, self.draft.place_of((left, top)))
        return painted

    def _read_fields(self, level: Level) -> None:
        place = Place(tab=self.draft.tab)
        for each in level.fields:
            if snake_case(each.name) in ("name", "title") and each.value and level is self.levels[0]:
                self.draft.title = str(each.value)
            elif each.value:
                self.report.leave_out(f"{level.name}: its field `{each.name}` is left out", place)
        if level.picture:
            self.report.leave_out(f"{level.name}: its background picture is left out", place)

    def _read_entity(self, entity: Entity, layer: Layer, level: Level) -> Imported:
        (left, top), size = self._corner(level), self.palette.square

        def square_of(column: int, row: int) -> Square:
            x, y = layer.left + (column + 0.5) * layer.grid, layer.top + (row + 0.5) * layer.grid
            return left + int(x // size), top + int(y // size)

        squares = self._squares_under(entity, layer, level)
        where = f"{level.name} {square_name(squares[0])} `{entity.name:.40}`"
        x, y = (squares[0][axis] + round(self.origin[axis] / size) for axis in (0, 1))
        in_world = (self.world.name, x, y) if self.world.is_laid_out else None
        reading = read_entity(entity, square_of)
        imported = Imported(
            entity.name, where, self.draft.place_of(squares[0]), reading, self.draft, in_world
        )
        if reading.thing:
            self._place(imported, reading.thing, squares)
        elif not reading.faults:
            reading.faults.append(
                f"this is no thing, and is left out{suggest(snake_case(entity.name), WORDS)}"
            )
        for fault in reading.faults:
            self.report.leave_out(f"{where}: {fault}", imported.place)
        return imported

    def _squares_under(self, entity: Entity, layer: Layer, level: Level) -> list[Square]:
        """Those whose middles it covers, or else the one under its own; the nearest to its pivot first."""
        size, corner, limits = self.palette.square, self._corner(level), self.palette.size_of(level)
        pivot, lengths = (entity.px[0] + layer.left, entity.px[1] + layer.top), (entity.width, entity.height)
        spans = []
        for axis, length in enumerate(lengths):
            start = pivot[axis] - entity.pivot[axis] * length
            spans.append(covered(start, length, size, limits[axis]) or [int((start + length / 2) // size)])
        self.palette.spend(len(spans[0]) * len(spans[1]))
        squares = [(x, y) for y in spans[1] for x in spans[0]]
        squares.sort(key=lambda at: math.dist(((at[0] + 0.5) * size, (at[1] + 0.5) * size), pivot))
        return [(x + corner[0], y + corner[1]) for x, y in squares]

    def _place(self, entity: Imported, thing: Drawn, squares: list[Square]) -> None:
        draft, fills = self.draft, thing.t in _FILLING
        spots = [square for square in squares if draft.is_open(square)]
        if not spots and fills:
            spots = [square for square in squares if square in draft.cells]
            draft.cells.update(dict.fromkeys(spots, FLOOR))
            self._say(entity, "the rock under it is made floor" if spots else "")
        elif not spots:
            spots = [other for square in squares for other in draft.neighbours(square)]
        free = [square for square in spots if self._is_free(square, thing)]
        if not free:
            cause = "another thing is on its square" if spots else "it lies in rock or off the level"
            entity.reading.faults.append(f"left out, as {cause}")
            return
        for square in free if fills else free[:1]:
            entity.marks.append(self._add(thing, square, entity.where))
            entity.marks[-1].guessed = entity.reading.guessed
        for number, mark in enumerate(entity.marks[1:], 2):
            mark.fields |= {"id": f"{mark.fields['id']}_{number}"} if "id" in mark.fields else {}
        is_ours, is_moved = snake_case(entity.name) in WORDS, free[0] != squares[0] or len(squares) > 1
        if len(entity.marks) > 1:
            self._say(entity, f"becomes `{thing.t}` on {len(entity.marks)} squares")
        elif is_moved or not is_ours:
            self._say(entity, f"becomes `{thing.t}` on {square_name(free[0])}")

    def _say(self, entity: Imported, what: str) -> None:
        if what:
            self.report.say(f"{entity.where}: {what}", entity.place)

    def _is_free(self, square: Square, thing: Drawn) -> bool:
        return (square, layer_of(thing.t)) not in self.taken

    def _add(self, thing: Drawn, square: Square, where: str) -> Mark:
        if len(self.draft.marks) >= MOST_THINGS:
            raise bad_file(self.palette.source, f"a floor has more than the limit of {MOST_THINGS:,} things")
        self.taken.add((square, layer_of(thing.t)))
        self.draft.marks.append(mark := Mark(thing.t, square, dict(thing.fields), thing.labels, where))
        return mark
