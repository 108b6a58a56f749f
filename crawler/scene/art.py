"""The models and textures that one world is drawn with. A broken file gives way to the layer below."""

from concurrent.futures import Future
from functools import lru_cache
from pathlib import Path

from panda3d.core import GraphicsOutput, Texture

from crawler.content.assets import Assets
from crawler.faults import Fault
from crawler.fixtures.thing import Placed
from crawler.scene.mesh import NOTHING, Mesh
from crawler.scene.models import Model, plain_box, read_model
from crawler.scene.readings import Readings
from crawler.scene.textures import Tile, TileFiles, read_tiles
from crawler.scene.tiles import COMMON_TILES
from crawler.world.world import World

MODELS = Readings[Path, Model]("models", read_model, lambda path: [path])
_TILES = Readings[TileFiles, Tile]("tiles", read_tiles, lambda files: [*filter(None, files.paths)])


class Art:
    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self.faults: list[str] = []  # Not yet reported.
        self._broken: set[str] = set()
        self._models: dict[str, Model] = {}
        self._requested: dict[str, Future[Model] | None] = {}

    def model(self, name: str) -> Model:
        """An unknown name gives a plain box."""
        if name not in self._models:
            self._models[name] = self._first_model(name)
        return self._models[name]

    def model_or_none(self, name: str) -> Model:
        """Where a campaign may ask for no model, by leaving the name empty."""
        return self.model(name) if name else Model(NOTHING)

    def request_model(self, name: str) -> None:
        """Has it read in another thread. A skinned model takes several frames."""
        if name not in self._models and name not in self._requested:
            path = self.assets.find("models", name)
            self._requested[name] = MODELS.request(path) if path else None

    def is_at_hand(self, name: str) -> bool:
        reading = self._requested.get(name)
        return name in self._models or (reading is not None and reading.done())

    def wreck_of(self, name: str, debris: str) -> Mesh:
        """What a broken prop leaves: its own wreck if it has one, or else flattened debris."""
        if self.assets.find("models", f"{name}_wreck"):
            return self.model(f"{name}_wreck").whole
        return self.model(debris).whole.moved(scale=(0.9, 0.9, 0.4)) if debris else NOTHING

    def tile(self, name: str, metres: float) -> Tile:
        """For a surface, so many metres wide. Once it has been drawn, only the driver holds its pixels."""
        return self._first_tiles((name,), metres)

    def layered(self, *names: str) -> Texture:
        """With a square layer for each name."""
        return self._first_tiles(names, None).texture

    def common_tiles(self) -> Texture:
        return self.layered(*COMMON_TILES)

    def request_tiles(self, *names: str, metres: float | None = None) -> None:
        """Has them read in another thread, which decodes without holding Python's lock."""
        _TILES.request(self._files_of(names, metres))

    def _files_of(self, names: tuple[str, ...], metres: float | None) -> TileFiles:
        found = (self.assets.every("textures", name) for name in names)
        sound = ((path for path in paths if str(path) not in self._broken) for paths in found)
        return TileFiles(tuple(next(paths, None) for paths in sound), metres)

    def _first_tiles(self, names: tuple[str, ...], metres: float | None) -> Tile:
        while True:
            try:
                return _TILES.get(self._files_of(names, metres))
            except Fault as fault:
                self._broken.add(fault.problems[0].file)
                self.faults += map(str, fault.problems)

    def _first_model(self, name: str) -> Model:
        for path in self.assets.every("models", name):
            try:
                return MODELS.get(path)
            except Fault as fault:
                self.faults += map(str, fault.problems)
        return plain_box()


def forget_lost_tiles(window: GraphicsOutput) -> None:
    """Those that only the driver held went with any display before this one."""
    held = window.get_gsg().prepared_objects
    _TILES.forget(lambda tile: not (tile.texture.has_ram_image() or tile.texture.is_prepared(held)))


def art_of(world: World) -> Art:
    return _art_in(world.assets)


@lru_cache(maxsize=3)
def _art_in(assets: Assets) -> Art:
    return Art(assets)


def model_name_of(world: World, placed: Placed) -> str:
    return _themed(world, placed, placed.thing.model_name(placed, world.campaign))


def _themed(world: World, placed: Placed, name: str) -> str:
    return world.theme_at(placed.square).models.get(name, name)


def model_of(world: World, placed: Placed) -> Model:
    return art_of(world).model(model_name_of(world, placed))
