"""A campaign, loaded: its plans, abilities, actors and layers of rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from crawler.content.abilities import Ability
from crawler.content.actors import ActorKind
from crawler.content.decisions import VOCABULARY
from crawler.content.plan import Placed, Plan
from crawler.content.things import AssetName, Door, Entrance, Name, Prose, Stairs, Thing
from crawler.content.traits import Passage
from crawler.content.wiring import Wiring
from crawler.rules import Layer, Problem, RuleBook, Traces
from crawler.rules.problems import Strict

DEFAULT_PARTY = ("Scout",)
MOST_FLOORS = 64


class CampaignFile(Strict):
    """A campaign: its floors in order, its party and its difficulties."""

    version: Literal[1] = 1
    name: Name = ""
    description: Prose = ""
    floors: tuple[str, ...] = Field(min_length=1, max_length=MOST_FLOORS)
    party: tuple[Name, ...] = Field(DEFAULT_PARTY, min_length=1, max_length=4)
    essence: float = Field(0, ge=0, le=1e6)
    music: AssetName = "title"
    credits: Prose = ""
    difficulties: dict[Name, str] = Field(
        default_factory=dict, max_length=8
    )  # Each names a rule file, or "".
    difficulty: Name = ""  # The one offered first.


@dataclass(eq=False)
class Campaign:
    path: Path  # A campaign's folder, or a lone sheet.
    file: CampaignFile
    plans: dict[str, Plan] = field(default_factory=dict)
    abilities: dict[str, Ability] = field(default_factory=dict)
    kinds: dict[str, ActorKind] = field(default_factory=dict)  # By name, and for a placed actor by its id.
    origins: dict[str, str] = field(default_factory=dict)  # The file behind each ability and actor.
    base_layers: list[Layer] = field(default_factory=list)  # Built-in, common, the campaign's own.
    difficulty_layers: dict[str, Layer] = field(default_factory=dict)
    floor_layers: dict[str, Layer] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    _books: dict[tuple[str, ...], RuleBook] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """What its saves and rankings are filed under."""
        return self.path.name if self.path.is_dir() else self.path.stem

    @property
    def name(self) -> str:
        return self.file.name or self.key

    @property
    def default_difficulty(self) -> str:
        return self.file.difficulty or next(iter(self.file.difficulties), "")

    @cached_property
    def things(self) -> dict[str, Placed[Thing]]:
        return {placed.id: placed for plan in self.plans.values() for placed in plan.things.values()}

    @cached_property
    def wiring(self) -> Wiring:
        return Wiring(self.plans.values())

    @cached_property
    def entrance(self) -> Placed[Entrance]:
        return next(placed for plan in self.plans.values() for placed in plan.every(Entrance))

    @cached_property
    def keys(self) -> frozenset[str]:
        """The items that some lock needs, which cannot be sold or destroyed."""
        return frozenset(door.thing.key for plan in self.plans.values() for door in plan.every(Door)) - {""}

    def far_end(self, stairs: Placed[Stairs]) -> Placed[Thing] | None:
        """Where stairs lead, unless they are only the foot of one-way stairs."""
        end = self.things.get(self.plans[stairs.floor].qualified(stairs.thing.to))
        if end is None or not isinstance(end.thing, Stairs):
            return None
        came_from = self.plans[end.floor].qualified(end.thing.to)
        return None if end.thing.one_way and came_from == stairs.id and not stairs.thing.one_way else end

    def rules(
        self, floor: str, difficulty: str = "", own: Sequence[Layer] = (), traces: Traces | None = None
    ) -> RuleBook:
        """The rules of one floor, as play takes them. `own` are the player's and the save slot's layers."""
        middle = (self.difficulty_layers.get(difficulty), self.floor_layers.get(floor))
        layers = [*self.base_layers, *filter(None, middle), *own]
        if own:
            return RuleBook(layers, VOCABULARY, strict=False).traced_by(traces or Traces())
        key = tuple(layer.source for layer in layers)
        if key not in self._books:
            self._books[key] = RuleBook(layers, VOCABULARY, strict=False)
        return self._books[key].traced_by(traces or Traces())

    def passage(self, floor: str, rules: RuleBook, difficulty: str = "") -> Passage:
        return Passage.of(self.plans[floor], rules, {"floor": floor, "difficulty": difficulty})
