"""Tiled maps. The class of a tile or object is a word of a drawn sheet, and its properties are the fields."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from pytiled_parser import Color, Layer, LayerGroup, ObjectLayer, TiledMap, TileLayer, tiled_object

from crawler.authoring.importing.cells import WORDS, Drawn, read_thing
from crawler.authoring.importing.draft import Draft, Mark, refuse_past_the_limit
from crawler.authoring.importing.report import Report
from crawler.authoring.importing.tiled_files import load_tiled
from crawler.fixtures.registry import THING_TYPES
from crawler.grid import CRAWL, FLOOR, ROCK, Square
from crawler.rules.problems import bad_file, suggest

GROUNDS = {"floor": FLOOR, "crawl": CRAWL, "rock": ROCK, "wall": ROCK}
_WITHOUT_FLIPS = 0x0FFFFFFF
Properties = Mapping[str, object]


def read_tiled(source: Path, within: Path | None, report: Report) -> Draft:
    tiled = load_tiled(source, within)
    if tiled.orientation != "orthogonal":
        raise bad_file(source, f"its orientation is {tiled.orientation}; only orthogonal maps have squares")
    if min(tiled.tile_size) <= 0:
        raise bad_file(source, "its tiles have no size")
    if not tiled.infinite:
        refuse_past_the_limit(*tiled.map_size, source)
    reader = _Reader(tiled, source, report)
    reader.read_layers(tiled.layers, (0, 0))
    return reader.finished()


class _Reader:
    def __init__(self, tiled: TiledMap, source: Path, report: Report) -> None:
        self.tiled, self.source, self.report = tiled, source, report
        self.cells: dict[Square, str] = {}
        self.marks: dict[tuple[Square, bool], Mark] = {}  # A later thing on a square covers an earlier one.
        self.objects: dict[str, Mark] = {}
        self.tiles = {
            first + number: ((tile.class_ or "").strip().casefold(), tile.properties or {})
            for first, tileset in tiled.tilesets.items()
            for number, tile in (tileset.tiles or {}).items()
        }

    def read_layers(self, layers: Sequence[Layer], offset: tuple[float, float]) -> None:
        for layer in layers:
            moved = (offset[0] + layer.offset.x, offset[1] + layer.offset.y)
            if not layer.visible:
                self.report.warn("hidden-layer", f"the hidden layer `{layer.name}` is left out", self.source)
            elif isinstance(layer, LayerGroup):
                self.read_layers(layer.layers or (), moved)
            elif isinstance(layer, TileLayer):
                self._read_tiles(layer, moved)
            elif isinstance(layer, ObjectLayer):
                for each in layer.tiled_objects:
                    self._read_object(each, moved)
            else:
                self.report.not_understood.append(f"layer `{layer.name}`: a picture is left out")

    def finished(self) -> Draft:
        for square, _ in self.marks:
            if self.cells.get(square, ROCK) == ROCK:
                self.cells[square] = FLOOR
        if all(cell == ROCK for cell in self.cells.values()):
            raise bad_file(
                self.source,
                "none of its tiles is floor; paint with the tileset from `crawler new NAME --tiled`, "
                "give your own tiles the class `floor`, or name their layer `floor`",
            )
        left, top = (min(0, *(square[axis] for square in self.cells)) for axis in (0, 1))
        cells = {(x - left, y - top): cell for (x, y), cell in self.cells.items()}
        refuse_past_the_limit(max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1, self.source)
        for mark in self.marks.values():
            mark.square = (mark.square[0] - left, mark.square[1] - top)
        for mark in self.marks.values():
            # A property of Tiled's type `object` holds the number of the object that it points at.
            if "works" in mark.fields:
                mark.fields["works"] = [self._id(each) for each in mark.fields["works"]]
        return Draft(cells=cells, marks=list(self.marks.values()))

    def _id(self, reference: str) -> str:
        return self.objects[reference].id if reference in self.objects else reference

    def _read_tiles(self, layer: TileLayer, offset: tuple[float, float]) -> None:
        shift = [round(offset[axis] / self.tiled.tile_size[axis]) for axis in (0, 1)]
        by_layer = layer.name.strip().casefold().removesuffix("s")
        unknown: Counter[int] = Counter()
        for x, y, gid in _painted(layer):
            square = (x + shift[0], y + shift[1])
            word, properties = self.tiles.get(gid, ("", {}))
            if word in WORDS:
                self._add(word, properties, square, f"layer `{layer.name}`, {x},{y}")
            elif ground := GROUNDS.get(word) or GROUNDS.get(by_layer):
                self.cells[square] = ground
            else:
                unknown[gid] += 1
        if unknown:
            numbers = ", ".join(map(str, sorted(unknown)[:8]))
            self.report.not_understood.append(
                f"layer `{layer.name}`: {unknown.total()} tiles of no known class, such as {numbers}"
            )

    def _read_object(self, each: tiled_object.TiledObject, offset: tuple[float, float]) -> None:
        is_tile = isinstance(each, tiled_object.Tile)
        word, properties = self.tiles.get(getattr(each, "gid", 0) & _WITHOUT_FLIPS, ("", {}))
        word = each.class_.strip().casefold() or word
        place = f"object {each.id}"
        # A tile object hangs from its bottom left corner, and any other from its top left.
        x = each.coordinates.x + each.size.width / 2 + offset[0]
        y = each.coordinates.y + each.size.height / (-2 if is_tile else 2) + offset[1]
        if word not in WORDS or not math.isfinite(x + y):
            cause = f"its class `{word:.40}` is no thing{suggest(word, WORDS)}" if word else "it has no class"
            self.report.not_understood.append(f"{place}: {cause}")
            return
        square = (int(x // self.tiled.tile_size.width), int(y // self.tiled.tile_size.height))
        named = {"name": each.name} if each.name else {}
        if mark := self._add(word, {**properties, **named, **each.properties}, square, place):
            self.objects[str(each.id)] = mark

    def _add(self, word: str, properties: Properties, square: Square, place: str) -> Mark | None:
        faults: list[str] = []
        drawn = _read_properties(word, properties, faults)
        self.report.not_understood += [f"{place}: {fault}" for fault in faults]
        if drawn is None:
            return None
        key = (square, THING_TYPES[drawn.t].claims_square)
        if covered := self.marks.get(key):
            self.report.not_understood.append(
                f"{covered.place}: this {covered.t} is under a {word}, and is left out"
            )
        self.marks[key] = Mark(drawn.t, square, drawn.fields, drawn.labels, place)
        return self.marks[key]


def _read_properties(word: str, properties: Properties, faults: list[str]) -> Drawn | None:
    texts = {name: _as_text(value) for name, value in properties.items()}
    labels = [text for name, text in texts.items() if name.casefold() == "label"]
    # The tileset gives each tile its fields empty, so that Tiled shows them ready to be filled in.
    pairs = [(name, text) for name, text in texts.items() if text and name.casefold() != "label"]
    return read_thing(word, " ".join(labels).split(), pairs, faults)


def _as_text(value: object) -> str:
    return (
        f"#{value.red:02x}{value.green:02x}{value.blue:02x}"
        if isinstance(value, Color)
        else str(value).strip()
    )


def _painted(layer: TileLayer) -> Iterator[tuple[int, int, int]]:
    chunks = [
        (int(chunk.coordinates.x), int(chunk.coordinates.y), chunk.data) for chunk in layer.chunks or ()
    ]
    for left, top, rows in chunks or [(0, 0, layer.data or [])]:
        for y, row in enumerate(rows, top):
            yield from ((x, y, gid & _WITHOUT_FLIPS) for x, gid in enumerate(row, left) if gid)
