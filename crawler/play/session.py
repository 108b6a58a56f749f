"""Which campaign and world are being played, if any."""

import random
from collections.abc import Callable, Sequence

from crawler.content.campaign import Campaign
from crawler.play.epilogue import Epilogue
from crawler.play.eye import Eye
from crawler.play.observer import Observer
from crawler.saves import slots
from crawler.saves.slots import Slot
from crawler.world.start import new_game
from crawler.world.world import World


class Session:
    def __init__(self, campaign: Campaign, on_world_change: Callable[[], None]) -> None:
        self.campaign, self._on_world_change = campaign, on_world_change
        self.world: World | None = None  # None at the title.
        self.eye: Eye | None = None
        self.backdrop: World | None = None  # Shown behind the title.
        self.epilogue: Epilogue | None = None  # Of the ending, if it has a scene.
        self.slot: Slot | None = None  # The one last loaded.
        self.observers: list[Observer] = []
        self.fixed_seed: int | None = None  # For games begun from the title.
        self.quitting = False

    @property
    def rules_world(self) -> World:
        """The world whose rules apply: at the title, the backdrop."""
        if self.world is None and self.backdrop is None:
            self.backdrop = new_game(self.campaign, 0, "", slots.own_layers()[0])
        world = self.world or self.backdrop
        assert world is not None
        return world

    @property
    def mode(self) -> str:
        """As rules and GE Dump know it."""
        return "title" if self.world is None else "Battle Mode" if self.world.state.battle else "field"

    def start(self, seed: int | None = 0, difficulty: str = "", party: Sequence[str] = ()) -> None:
        """With None for the seed, the dice are new."""
        if seed is None:
            seed = random.randrange(2**31) if self.fixed_seed is None else self.fixed_seed
        layers, problems = slots.own_layers()
        world = new_game(self.campaign, seed, difficulty, layers, party=party)
        for problem in problems:
            world.diagnose(str(problem))
        self.enter(world, None)

    def enter(self, world: World, slot: Slot | None) -> None:
        self.campaign, self.world, self.slot = world.campaign, world, slot
        if slot:
            world.assets = world.assets.under(slot.folder)
        self.eye, self.backdrop, self.epilogue = Eye(world), None, None
        for observer in self.observers:
            observer.entered(world)
        self._on_world_change()

    def show_title(self, campaign: Campaign | None = None) -> None:
        self.campaign = campaign or self.campaign
        self.world = self.backdrop = self.slot = self.eye = self.epilogue = None
        self.backdrop = self.rules_world
        self._on_world_change()

    def quit(self) -> None:
        self.quitting = True
