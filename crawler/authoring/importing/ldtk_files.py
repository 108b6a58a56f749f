"""The parts of an LDtk project, and loading it with the levels that lie in files of their own."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

from crawler.authoring.digests import Uses, digest_of
from crawler.content.files import MOST_BYTES, inside, read_json, validated
from crawler.rules.problems import Fault, bad_file

_MOST_LEVELS = 1000
_MOST_LAYERS = 64
_MOST_LEVEL_BYTES = 4 * MOST_BYTES


class _Part(BaseModel):
    """The keys that are not declared are the editor's own settings, or repeat what is read."""

    model_config = ConfigDict(defer_build=True)


class FieldValue(_Part):
    name: str = Field(alias="__identifier")
    type: str = Field("", alias="__type")
    value: Any = Field(None, alias="__value")  # LDtk has filled in the default.

    @property
    def values(self) -> list[Any]:
        """Those that are set, whether or not it is an array."""
        values = self.value if isinstance(self.value, list) else [self.value]
        return [each for each in values if each not in (None, "")]


class Entity(_Part):
    name: str = Field(alias="__identifier")
    iid: str = ""
    tags: list[str] = Field(default_factory=list, alias="__tags")
    px: tuple[int, int]  # Where its pivot is.
    pivot: tuple[FiniteFloat, FiniteFloat] = Field((0, 0), alias="__pivot")
    width: int = Field(1, ge=0)
    height: int = Field(1, ge=0)
    fields: list[FieldValue] = Field(default_factory=list, alias="fieldInstances")


class _Tile(_Part):
    px: tuple[int, int]


class Layer(_Part):
    name: str = Field(alias="__identifier")
    type: str = Field("", alias="__type")
    uid: int = Field(0, alias="layerDefUid")
    columns: int = Field(0, alias="__cWid", ge=0)
    rows: int = Field(0, alias="__cHei", ge=0)
    grid: int = Field(alias="__gridSize", gt=0)
    left: int = Field(0, alias="__pxTotalOffsetX")
    top: int = Field(0, alias="__pxTotalOffsetY")
    numbers: list[int] | None = Field(None, alias="intGridCsv")
    tiles: list[_Tile] = Field(default_factory=list, alias="gridTiles")
    auto_tiles: list[Any] = Field(default_factory=list, alias="autoLayerTiles")
    entities: list[Entity] = Field(default_factory=list, alias="entityInstances")


class Level(_Part):
    name: str = Field(alias="identifier")
    x: int = Field(0, alias="worldX")
    y: int = Field(0, alias="worldY")
    depth: int = Field(0, alias="worldDepth")  # Greater is higher up.
    width: int = Field(alias="pxWid", gt=0)
    height: int = Field(alias="pxHei", gt=0)
    picture: str | None = Field(None, alias="bgRelPath")
    file: str | None = Field(None, alias="externalRelPath")
    fields: list[FieldValue] = Field(default_factory=list, alias="fieldInstances")
    layers: list[Layer] | None = Field(None, alias="layerInstances", max_length=_MOST_LAYERS)  # Top first.


class World(_Part):
    name: str = Field("", alias="identifier")
    layout: str | None = Field(None, alias="worldLayout")
    levels: list[Level] = Field(default_factory=list, max_length=_MOST_LEVELS)

    @property
    def is_laid_out(self) -> bool:
        """Whether the author placed its levels, so that `worldX` and `worldY` mean something."""
        return self.layout in ("Free", "GridVania")


class _Value(_Part):
    value: int = 0
    identifier: str | None = None
    group: int = Field(0, alias="groupUid")


class _Group(_Part):
    uid: int
    identifier: str | None = None


class LayerDefinition(_Part):
    uid: int
    values: list[_Value] = Field(default_factory=list, alias="intGridValues")
    groups: list[_Group] = Field(default_factory=list, alias="intGridValuesGroups")


class _Definitions(_Part):
    layers: list[LayerDefinition] = Field(default_factory=list)


class Project(World):
    """A project with one world holds the levels itself."""

    defs: _Definitions = _Definitions()
    more_worlds: list[World] | None = Field(None, alias="worlds", max_length=_MOST_LEVELS)

    @property
    def worlds(self) -> list[World]:
        return [world for world in (self, *(self.more_worlds or ())) if world.levels]


def load_project(raw: object, source: Path) -> tuple[Project, Uses]:
    project = validated(Project, raw, source)
    if sum(len(world.levels) for world in project.worlds) > _MOST_LEVELS:
        raise bad_file(source, f"has more than the limit of {_MOST_LEVELS:,} levels")
    files = _files_of(project, source)
    if missing := next((path for path in files if not path.is_file()), None):
        name = missing.relative_to(source.parent).as_posix()
        raise bad_file(source, f"it keeps a level in `{name}`, and there is no such file")
    _refuse_large(files, source)
    uses = {path.resolve(): digest_of(path) for path in files}
    for world in project.worlds:
        for number, level in enumerate(world.levels):
            if level.file and level.layers is None:
                path = _file_of(level.file, source)
                world.levels[number] = level = validated(Level, read_json(path), path)
            for layer in level.layers or ():
                _check_grid(layer, level, source)
    return project, uses


def _files_of(project: Project, source: Path) -> list[Path]:
    levels = (level for world in project.worlds for level in world.levels)
    return [_file_of(level.file, source) for level in levels if level.file and level.layers is None]


def _file_of(name: str, source: Path) -> Path:
    try:
        return inside(source.parent, name.replace("\\", "/"), source)
    except Fault as fault:
        raise bad_file(source, f"it keeps a level in `{name:.200}`, outside the project's folder") from fault


def _refuse_large(files: list[Path], source: Path) -> None:
    if sum(path.stat().st_size for path in files) > _MOST_LEVEL_BYTES:
        raise bad_file(
            source, f"its level files are larger than the limit of {_MOST_LEVEL_BYTES // 2**20} MB"
        )


def _check_grid(layer: Layer, level: Level, source: Path) -> None:
    where = f"the layer `{layer.name}` of `{level.name}`"
    if layer.type == "IntGrid" and layer.numbers is None:
        raise bad_file(source, f"{where} has no `intGridCsv`; save the project with LDtk 0.8 or later")
    if layer.numbers and len(layer.numbers) != layer.columns * layer.rows:
        size = f"{layer.columns} by {layer.rows}"
        raise bad_file(source, f"{where} is {size}, but its `intGridCsv` holds {len(layer.numbers)} values")
