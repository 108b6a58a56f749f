"""The models that one world is drawn with. A file that cannot be read gives way to the layer below."""

from concurrent.futures import Future
from functools import lru_cache
from pathlib import Path

from crawler.content.assets import Assets
from crawler.faults import Fault
from crawler.fixtures.thing import Placed
from crawler.scene.mesh import NOTHING, Mesh
from crawler.scene.models import Model, plain_box, read_model
from crawler.scene.readings import Readings
from crawler.world.world import World

MODELS = Readings[Path, Model]("models", read_model, lambda path: [path])


class Art:
    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self.faults: list[str] = []  # Not yet reported.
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

    def _first_model(self, name: str) -> Model:
        for path in self.assets.every("models", name):
            try:
                return MODELS.get(path)
            except Fault as fault:
                self.faults += map(str, fault.problems)
        return plain_box()


def art_of(world: World) -> Art:
    return _art_in(world.assets)


@lru_cache(maxsize=3)
def _art_in(assets: Assets) -> Art:
    return Art(assets)


def model_name_of(world: World, placed: Placed) -> str:
    return placed.thing.model_name(placed, world.campaign)


def fitting_of(world: World, placed: Placed, name: str) -> Model:
    """A model that is drawn with a thing."""
    return art_of(world).model(name)


def model_of(world: World, placed: Placed) -> Model:
    return art_of(world).model(model_name_of(world, placed))
