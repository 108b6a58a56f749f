"""Which squares of an LDtk level are rock, floor or crawl. The names of its IntGrid values decide."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from crawler.authoring.importing.cells import WORDS
from crawler.authoring.importing.ldtk_files import Layer, Level, Project
from crawler.authoring.importing.report import Report
from crawler.content.tables import MOST_CELLS
from crawler.fixtures.registry import THING_TYPES
from crawler.grid import CRAWL, FLOOR, ROCK, Square
from crawler.rules.problems import bad_file

_GROUNDS = {
    **dict.fromkeys(("wall", "rock", "solid", "stone", "dirt", "brick", "collision", "obstacle"), ROCK),
    **dict.fromkeys(("floor", "ground", "path", "room", "corridor", "walkable"), FLOOR),
    **dict.fromkeys(("crawl", "crawlspace"), CRAWL),
}
_NAMES = {ROCK: "rock", FLOOR: "floor", CRAWL: "a crawl"}
_MOST_PAINTED = 4 * MOST_CELLS
Paint = tuple[str, int]  # A layer's name and a value of it. A tile has the value 0.


def snake_case(name: str) -> str:
    return re.sub(r"[\W_]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name)).strip("_").lower()


def _meaning(name: str | None) -> str | None:
    """A ground, or the word of a thing. In `stone_floor` the last word counts."""
    whole = snake_case(name or "")
    kind = THING_TYPES[WORDS[whole][0]] if whole in WORDS else None
    # Ground that is called `block` is a wall far more often than a field of things to push.
    if kind and kind.word not in kind.model_fields and not kind.slides:
        return whole
    words = (word.rstrip("0123456789").removesuffix("s") for word in reversed(whole.split("_")))
    return next((_GROUNDS[word] for word in words if word in _GROUNDS), None)


class Palette:
    """What each value that is painted anywhere in a project means."""

    def __init__(self, project: Project, source: Path, report: Report) -> None:
        self.source, self.painted = source, 0
        self._values = {
            (layer.uid, each.value or n): each
            for layer in project.defs.layers
            for n, each in enumerate(layer.values, 1)
        }
        self._groups = {
            (layer.uid, each.uid): each.identifier for layer in project.defs.layers for each in layer.groups
        }
        self.meanings: dict[Paint, str | None] = {}
        self._titles: dict[Paint, str] = {}
        layers = [layer for world in project.worlds for level in world.levels for layer in level.layers or ()]
        pictures: Counter[str] = Counter()
        for layer in layers:
            for number in sorted(set(layer.numbers or ()) - {0}):
                self._learn(layer, number)
        has_grid = bool(self.meanings)
        for layer in layers:
            if layer.tiles and not has_grid and (ground := _meaning(layer.name)) in _NAMES:
                self.meanings[layer.name, 0] = ground
                self._titles[layer.name, 0] = f"layer `{layer.name}`: each tile"
            elif layer.tiles or layer.auto_tiles:
                pictures[layer.name] += len(layer.tiles) + len(layer.auto_tiles)
        grids = [layer for layer in layers if layer.type == "IntGrid"]
        if not self.meanings and not grids:
            raise bad_file(source, "has no IntGrid layer; add one, and paint the walls or the floor on it")
        self.empty = ROCK if FLOOR in self.meanings.values() else FLOOR
        self._report(report)
        for name, count in pictures.items():
            report.leave_out(f"layer `{name}`: {count} tiles are pictures, and are left out")
        self.square = min(
            layer.grid for layer in [*filter(self._gives_ground, layers)] or grids
        )  # In pixels.

    def _learn(self, layer: Layer, number: int) -> None:
        value = self._values.get((layer.uid, number))
        name = value.identifier if value else None
        group = self._groups.get((layer.uid, value.group)) if value else None
        self.meanings[layer.name, number] = (
            _meaning(name) or _meaning(group) or _meaning("" if name else layer.name)
        )
        self._titles[layer.name, number] = (
            f"layer `{layer.name}`: the value {f'`{name}`' if name else number}"
        )

    def _report(self, report: Report) -> None:
        """With no name that says so, whatever is painted is taken for wall."""
        all_unknown = not any(meaning in _NAMES for meaning in self.meanings.values())
        for paint, meaning in self.meanings.items():
            if meaning:
                report.say(f"{self._titles[paint]} is {_NAMES.get(meaning, f'a {meaning}')}")
            elif all_unknown:
                self.meanings[paint] = ROCK
                report.say(f"{self._titles[paint]} is taken for rock; name it `floor` if it is not")
            else:
                report.leave_out(
                    f"{self._titles[paint]} is no `wall`, `floor` or `crawl`, and is left as floor"
                )
        report.say(f"a square with nothing painted on it is {_NAMES[self.empty]}")

    def _gives_ground(self, layer: Layer) -> bool:
        return any(self.meanings.get((layer.name, number)) for number in {0, *(layer.numbers or ())})

    def spend(self, squares: int) -> None:
        self.painted += squares
        if self.painted > _MOST_PAINTED:
            raise bad_file(self.source, f"its layers cover more than the limit of {_MOST_PAINTED:,} squares")

    def size_of(self, level: Level) -> tuple[int, int]:
        return -(-level.width // self.square), -(-level.height // self.square)

    def ground_of(self, level: Level) -> dict[Square, str]:
        """Each square's ground, or the word of the thing on it. A higher layer covers a lower one."""
        width, height = self.size_of(level)
        ground: dict[Square, str] = {}
        unknown = []
        for layer in reversed(level.layers or ()):
            for column, row, number in _cells_of(layer):
                if (layer.name, number) not in self.meanings:
                    continue
                columns = covered(layer.left + column * layer.grid, layer.grid, self.square, width)
                rows = covered(layer.top + row * layer.grid, layer.grid, self.square, height)
                self.spend(len(columns) * len(rows))
                squares = [(x, y) for y in rows for x in columns]
                if meaning := self.meanings[layer.name, number]:
                    ground.update(dict.fromkeys(squares, meaning))
                else:
                    unknown += squares
        everywhere = {(x, y): self.empty for y in range(height) for x in range(width)}
        return everywhere | dict.fromkeys(unknown, FLOOR) | ground


def covered(start: float, length: float, square: int, limit: int) -> range:
    """Along one axis, the squares whose middles lie in a stretch of pixels."""
    first, end = (math.ceil(edge / square - 0.5) for edge in (start, start + length))
    return range(min(max(first, 0), limit), max(min(end, limit), 0))


def _cells_of(layer: Layer) -> Iterator[tuple[int, int, int]]:
    for index, number in enumerate(layer.numbers or ()):
        if number:
            yield index % layer.columns, index // layer.columns, number
    for tile in layer.tiles:
        yield tile.px[0] // layer.grid, tile.px[1] // layer.grid, 0
