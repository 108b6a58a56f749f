"""The parts of Tiled's JSON format that an import reads. Whatever the format makes optional has a default."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BeforeValidator, ConfigDict, Field, model_validator

from crawler.authoring.importing.draft import Foreign

Alignment = Literal[
    "unspecified",
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
]
Pixels = Annotated[float, Field(ge=-1e9, le=1e9)]
Column = Annotated[int, Field(ge=-(2**31), le=2**31)]
Count = Annotated[int, Field(ge=0, le=2**32)]


class Part(Foreign):
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _in_todays_form(cls, raw: Any) -> Any:
        if not isinstance(raw, dict):
            return raw
        raw = {key: value for key, value in raw.items() if value is not None}
        if isinstance(raw.get("properties"), dict):  # Before Tiled 1.2, names led to values and types.
            types = _keyed(raw, "propertytypes")
            raw["properties"] = [
                {"name": name, "value": value, "type": types.get(name)}
                for name, value in raw["properties"].items()
            ]
        return raw


def _keyed(raw: dict[str, Any], key: str) -> dict[str, Any]:
    return value if isinstance(value := raw.get(key), dict) else {}


class Property(Part):
    """Also a member of a class and an item of a list."""

    name: str = ""
    type: str = ""
    propertytype: str = Field("", validation_alias=AliasChoices("propertytype", "propertyType"))
    value: Any = Field("", validation_alias=AliasChoices("value", "default"))


class Classed(Part):
    type: str = ""
    class_: str = Field("", alias="class")  # What Tiled 1.9 alone calls a tile's or an object's `type`.
    properties: tuple[Property, ...] = ()


class Point(Part):
    x: Pixels = 0
    y: Pixels = 0


class Tile(Classed):
    id: Count = 0
    width: Pixels = Field(0, validation_alias=AliasChoices("width", "imagewidth"))
    height: Pixels = Field(0, validation_alias=AliasChoices("height", "imageheight"))


class Tileset(Part):
    firstgid: Count = 1
    source: str = ""
    name: str = ""
    tilewidth: Pixels = 0
    tileheight: Pixels = 0
    tileoffset: Point = Field(default_factory=Point)
    tilerendersize: str = "tile"
    objectalignment: Alignment = "unspecified"
    properties: tuple[Property, ...] = ()
    tiles: tuple[Tile, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _with_tiles_listed(cls, raw: Any) -> Any:
        """Before Tiled 1.2, tiles were keyed by number, with their properties apart."""
        if not isinstance(raw, dict) or isinstance(raw.get("tiles"), list):
            return raw
        tiles, values, types = (_keyed(raw, key) for key in ("tiles", "tileproperties", "tilepropertytypes"))
        listed = [
            {**_keyed(tiles, n), "id": n, "properties": values.get(n), "propertytypes": types.get(n)}
            for n in tiles | values
        ]
        return {**raw, "tiles": listed}


class MapObject(Classed):
    id: Count = 0
    name: str = ""
    template: str = ""
    gid: Count = 0
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    visible: bool = True
    ellipse: bool = False
    polygon: tuple[Point, ...] = ()
    polyline: tuple[Point, ...] = ()
    text: Annotated[
        str, BeforeValidator(lambda raw: raw.get("text", "") if isinstance(raw, dict) else raw)
    ] = ""


class Chunk(Part):
    x: Column = 0
    y: Column = 0
    width: Count = 0
    height: Count = 0
    data: Any = ""


class Layer(Classed):
    type: str = "tilelayer"
    name: str = ""
    visible: bool = True
    x: Pixels = 0
    y: Pixels = 0
    startx: Column = 0
    starty: Column = 0
    offsetx: Pixels = 0
    offsety: Pixels = 0
    width: Count = 0
    height: Count = 0
    encoding: str = ""
    compression: str = ""
    data: Any = ""
    chunks: tuple[Chunk, ...] = ()
    objects: tuple[MapObject, ...] = ()
    layers: tuple["Layer", ...] = ()
    image: str = ""


class Map(Classed):
    orientation: str = "orthogonal"
    infinite: bool = False
    width: Count = 0
    height: Count = 0
    tilewidth: Pixels
    tileheight: Pixels
    tilesets: tuple[Tileset, ...] = ()
    layers: tuple[Layer, ...] = ()


class Template(Part):
    tileset: Tileset | None = None
    object: MapObject


class CustomType(Part):
    """A class or an enum."""

    name: str
    type: str = "class"
    use_as: list[str] = Field(["property", "object", "tile"], alias="useAs")
    members: tuple[Property, ...] = Field((), validation_alias=AliasChoices("members", "properties"))
    values: tuple[str, ...] = ()
    values_as_flags: bool = Field(False, alias="valuesAsFlags")


class Project(Part):
    folders: tuple[str, ...] = (".",)
    types: tuple[CustomType, ...] = Field((), alias="propertyTypes")
    object_types_file: str = Field("", alias="objectTypesFile")  # Before Tiled 1.9, classes were kept there.
