"""Goes through a map's layers, and gathers the ground and the things that are drawn on them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from crawler.authoring.importing.cells import WORDS
from crawler.authoring.importing.report import Report
from crawler.authoring.importing.tiled.files import Files
from crawler.authoring.importing.tiled.properties import CustomTypes
from crawler.authoring.importing.tiled.schema import Layer, MapObject, Property
from crawler.authoring.importing.tiled.shapes import Shape, shape_of, square_at
from crawler.authoring.importing.tiled.tile_data import TileData
from crawler.authoring.importing.tiled.tilesets import Tilesets
from crawler.content.sheet import MOST_SQUARES_A_SIDE, MOST_THINGS
from crawler.grid import CRAWL, FLOOR, ROCK, Square
from crawler.rules.problems import bad_file

GROUNDS = {"floor": FLOOR, "crawl": CRAWL, "rock": ROCK, "wall": ROCK}
_ALWAYS_ITS_OWN = {"id", "x", "y"}
_MOST_DIFFERENT_TILES = 65_536
# A painted tile's word, how many squares from its own it is drawn, and its properties.
Meaning = tuple[str, Square, list[Property]]


@dataclass(eq=False)
class Piece:
    """An object, or a thing that is painted on a tile layer."""

    word: str
    shape: Shape
    place: str
    properties: list[Property] = field(default_factory=list)  # The later of two with one name holds.
    object: MapObject | None = None


class Layers:
    def __init__(self, files: Files, types: CustomTypes, report: Report) -> None:
        self._files, self._types, self._report = files, types, report
        tiled = files.map
        self._grid = (tiled.tilewidth, tiled.tileheight)
        self._tilesets = Tilesets(files.tileset(entry, files.source) for entry in tiled.tilesets)
        self._data = TileData(tiled, files.source, report)
        self.cells: dict[Square, str] = {}
        self.pieces: list[Piece] = []
        self.has_unknown_tiles = False
        self._things = 0
        # By tile number, for layers that are ground by their name and for the others.
        self._meanings: dict[bool, dict[int, Meaning]] = {True: {}, False: {}}
        self._leave_out("the map", [*types.defaults(tiled.class_, "map"), *tiled.properties])
        for tileset in self._tilesets.all:
            self._leave_out(f"tileset `{tileset.name}`", tileset.properties)
        self._read(tiled.layers, 0j)

    def _read(self, layers: Sequence[Layer], offset: complex) -> None:
        for layer in layers:
            moved, place = offset + complex(layer.offsetx, layer.offsety), f"layer `{layer.name}`"
            if not layer.visible:
                self._report.warn("hidden-layer", f"the hidden {place} is left out", self._files.source)
                continue
            self._leave_out(place, [*self._types.defaults(layer.class_, "layer"), *layer.properties])
            if layer.type == "group":
                self._read(layer.layers, moved)
            elif layer.type == "tilelayer":
                self._read_tiles(layer, moved, place)
            elif layer.type == "objectgroup":
                for each in layer.objects:
                    self._read_object(each, moved)
            elif layer.type != "imagelayer":
                self._report.leave_out(f"{place}: its type `{layer.type:.40}` is unknown")
            elif layer.image:
                self._report.leave_out(f"{place}: a picture is left out")

    def _leave_out(self, place: str, properties: Iterable[Property]) -> None:
        latest = {each.name: each.value for each in properties}
        if names := [f"`{name:.40}`" for name, value in latest.items() if value != ""]:
            self._report.leave_out(f"{place}: its properties are left out: {', '.join(names[:20])}")

    def _read_tiles(self, layer: Layer, offset: complex, place: str) -> None:
        exact = (layer.x + offset.real / self._grid[0], layer.y + offset.imag / self._grid[1])
        shift = (round(exact[0]), round(exact[1]))
        if shift != exact:
            self._report.say(f"{place}: its offset is rounded to {shift[0]},{shift[1]} squares")
        by_layer = GROUNDS.get(_word(layer.class_)) or GROUNDS.get(_word(layer.name).removesuffix("s"))
        meanings = self._meanings[bool(by_layer)]
        unknown: Counter[int] = Counter()
        for x, y, gid in self._data.painted(layer):
            if gid not in meanings:
                if len(meanings) >= _MOST_DIFFERENT_TILES:
                    cause = f"it paints more than the limit of {_MOST_DIFFERENT_TILES:,} different tiles"
                    raise bad_file(self._files.source, cause)
                meanings[gid] = self._meaning(gid, bool(by_layer), f"{place}, tile {gid}")
            word, nudge, properties = meanings[gid]
            square = (x + shift[0] + nudge[0], y + shift[1] + nudge[1])
            if word in WORDS:
                self._add(Piece(word, Shape(complex(*square), 1, 1j), f"{place}, {x},{y}", properties))
            elif ground := GROUNDS.get(word) or by_layer:
                self.cells[square] = ground
                if len(self.cells) > MOST_SQUARES_A_SIDE**2:
                    most = MOST_SQUARES_A_SIDE
                    raise bad_file(
                        self._files.source, f"it is larger than the limit of {most} by {most} squares"
                    )
            else:
                unknown[gid] += 1
        if unknown:
            self.has_unknown_tiles = True
            numbers = ", ".join(map(str, sorted(unknown)[:8]))
            self._report.leave_out(f"{place}: {unknown.total()} tiles of no known class, such as {numbers}")

    def _meaning(self, gid: int, is_ground: bool, place: str) -> Meaning:
        picture = self._tilesets.picture(gid)
        word, tileset = _word(picture.class_name), picture.tileset
        if not (is_ground or word in WORDS or word in GROUNDS):
            return word, (0, 0), []
        properties = [*self._types.defaults(picture.class_name, "tile", "object"), *picture.tile.properties]
        size = picture.size if all(picture.size) and tileset.tilerendersize != "grid" else self._grid
        width, height = size[0] / self._grid[0], size[1] / self._grid[1]
        # A picture stands on the bottom left corner of its square, and then takes its tileset's offset.
        left = tileset.tileoffset.x / max(picture.size[0], 1) * width
        top = tileset.tileoffset.y / max(picture.size[1], 1) * height + 1 - height
        stays = left <= 0.5 <= left + width and top <= 0.5 <= top + height
        nudge = (0, 0) if stays else square_at(complex(left + width / 2, top + height / 2))
        if nudge != (0, 0):
            self._report.say(f"{place}: its tileset's offset moves it by {nudge[0]},{nudge[1]} squares")
        if word not in WORDS:
            self._leave_out(place, properties)
        elif Shape(0, width, height * 1j).is_large:
            self._report.say(f"{place}: this {word} is larger than a square, and is cut to one")
        return word, nudge, properties

    def _read_object(self, each: MapObject, offset: complex) -> None:
        picture = self._tilesets.picture(each.gid) if each.gid else None
        inherited: tuple[Property, ...] = ()
        if each.template:
            template = self._files.template(each.template)
            if not picture and template.object.gid:
                # A template numbers its tile in a tileset of its own, which the map need not list.
                own = Tilesets([template.tileset]) if template.tileset else self._tilesets
                picture = own.picture(template.object.gid)
            inherited, each = template.object.properties, _instance_of(template.object, each)
        name = (each.class_ or each.type).strip() or (picture.class_name if picture else "")
        properties = [
            *self._types.defaults(name, "object", "tile"),
            *(picture.tile.properties if picture else ()),
            *([Property(name="name", type="string", value=each.name)] if each.name else []),
            *([Property(name="text", type="string", value=each.text)] if each.text else []),
            *inherited,
            *each.properties,
        ]
        shape = shape_of(each, picture, offset, self._grid)
        # Objects have had numbers since Tiled 0.11.
        place = f"object {each.id}" if each.id else "the object at {},{}".format(*shape.square)
        self._add(Piece(_word(name), shape, place, properties, each))

    def _add(self, piece: Piece) -> None:
        self.pieces.append(piece)
        self._types.count(len(piece.properties) + len(piece.shape.points))
        self._things += piece.word in WORDS
        if self._things > 2 * MOST_THINGS:  # Some may yet be covered by others.
            raise bad_file(self._files.source, f"it has more than the limit of {MOST_THINGS:,} things")


def _word(class_name: str) -> str:
    return class_name.strip().casefold()


def _instance_of(template: MapObject, each: MapObject) -> MapObject:
    """What the instance writes holds over the template, except an empty name or class."""
    own = {name: getattr(each, name) for name in each.model_fields_set | _ALWAYS_ITS_OWN}
    own |= {
        "name": each.name or template.name,
        "class_": each.class_ or each.type or template.class_ or template.type,
        "properties": each.properties,
    }
    return template.model_copy(update=own)
