"""A campaign, loaded: its plans, abilities, actors and layers of rules."""

from collections.abc import Sequence
from dataclasses import field, replace
from functools import cached_property, reduce
from pathlib import Path
from typing import Annotated

from pydantic import Field

from crawler.content.abilities import Ability
from crawler.content.actors import ActorKind
from crawler.content.assets import Assets
from crawler.content.catalogues import LANGUAGE_CODE
from crawler.content.decisions import VOCABULARY
from crawler.content.defaults import DefaultsFile, laid_over
from crawler.content.essential_input import with_essential_input
from crawler.content.files import read_json, validated
from crawler.content.interface import InterfaceLook
from crawler.content.passage import Passage
from crawler.content.plan import Plan
from crawler.content.styles import defaults_files
from crawler.content.themes import Themes
from crawler.fixtures.fields import (
    PROP_PREFIX,
    AssetName,
    Key,
    Label,
    Name,
    Words,
)
from crawler.fixtures.looks import Glow
from crawler.fixtures.machine import Burst, CanPay, Machine, PayLock, PutIn, Travel
from crawler.fixtures.placing import Ground
from crawler.fixtures.thing import Placed
from crawler.fixtures.wiring import Wire
from crawler.grid import Spot
from crawler.phrases import ENGLISH
from crawler.records import dataclass
from crawler.rules import Layer, Problem, Rule, RuleBook, Traces
from crawler.rules.marks import FREE, Refers
from crawler.rules.merging import Respell
from crawler.rules.origins import UNKNOWN, Origin

MOST_FLOORS = 64
QUEST_TAG = "quest"


class CampaignFile(DefaultsFile):
    """A campaign: its floors in order, its party and its difficulties."""

    name: Label = ""
    id: Key = ""  # Campaigns with the same one share their saves, wherever they lie.
    author: Key = ""
    release: Key = ""  # The campaign's own version, such as "1.2". `version` is the format's.
    description: Words = ""
    floors: Annotated[tuple[str, ...], FREE] = Field(min_length=1, max_length=MOST_FLOORS)
    style: Annotated[AssetName, Refers("style", must_exist=True)] = ""  # Stock over the common.
    essence: float = Field(0, ge=0, le=1e6)
    picture: Annotated[AssetName, Refers("picture")] = ""  # It fills the title screen.
    interface: InterfaceLook = Field(default_factory=InterfaceLook)
    credits: Words = ""
    language: Annotated[str, Field(pattern=f"^{LANGUAGE_CODE}$"), FREE] = ENGLISH  # In which it is written.
    difficulties: dict[Annotated[Name, Refers("difficulty", role="defines")], Annotated[str, FREE]] = Field(
        default_factory=dict, max_length=8
    )  # Each names a rule file, or "".
    difficulty: Annotated[Name, Refers("difficulty", must_exist=True)] = ""  # The one offered first.
    difficulty_notes: dict[Annotated[Name, Refers("difficulty", must_exist=True)], Words] = Field(
        default_factory=dict, max_length=8
    )  # What the player is told of each.

    def with_defaults(self) -> "CampaignFile":
        paths = defaults_files(self.style)
        # Read with this model, as a second one would have to be compiled before the first frame.
        usual = [validated(CampaignFile, {**read_json(path), "floors": self.floors}, path) for path in paths]
        merged: CampaignFile = reduce(laid_over, [*usual, self])
        if "party" in self.model_fields_set:  # A party of its own is not picked from its style's candidates.
            merged = merged.model_copy(update={"candidates": self.candidates})
        return merged


@dataclass(eq=False)
class Campaign:
    path: Path  # A campaign's folder, or a lone sheet.
    file: CampaignFile  # With the defaults for all that it leaves out.
    written: CampaignFile  # Without them.
    plans: dict[str, Plan] = field(default_factory=dict)
    abilities: dict[str, Ability] = field(default_factory=dict)
    kinds: dict[str, ActorKind] = field(default_factory=dict)  # By name, and for a placed actor by its id.
    themes: Themes = field(default_factory=Themes)
    origin: Origin = UNKNOWN  # Of `campaign.json`.
    pack: Path | None = None  # The file that `path` is an unpacked copy of.
    ability_origins: dict[str, Origin] = field(default_factory=dict)  # A key that a sheet lists has none.
    kind_origins: dict[str, Origin] = field(default_factory=dict)  # Keyed as `kinds` is.
    base_layers: list[Layer] = field(default_factory=list)  # Built-in, common, its style, the campaign's own.
    built_in_book: RuleBook | None = None  # The first of those, which is merged once for all campaigns.
    difficulty_layers: dict[str, Layer] = field(default_factory=dict)
    floor_layers: dict[str, Layer] = field(default_factory=dict)
    script_layers: dict[str, Layer] = field(default_factory=dict)  # What each floor's things own.
    problems: list[Problem] = field(default_factory=list)
    actor_names: tuple[str, ...] = ()  # Those of `actor.json`, the faulty ones included.
    scripted: frozenset[str] = frozenset()  # The things that a `work` step names.
    respell: Respell | None = None  # Mends the letter case of the names in rules.
    _books: dict[tuple[str, ...], RuleBook] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """The name of its folder, sheet or pack."""
        source = self.pack or self.path
        return source.name if source.is_dir() else source.stem

    @property
    def name(self) -> str:
        return self.file.name or self.key

    @property
    def default_difficulty(self) -> str:
        return self.file.difficulty or next(iter(self.file.difficulties), "")

    @cached_property
    def assets(self) -> Assets:
        """Its own, over the common ones. Play looks in `World.assets`, which has the player's too."""
        return Assets.of_campaign(self.path)

    @cached_property
    def things(self) -> dict[str, Placed]:
        return {placed.id: placed for plan in self.plans.values() for placed in plan.things.values()}

    @cached_property
    def wires(self) -> list[Wire]:
        return [wire for placed in self.things.values() if (wire := placed.thing.wire(placed))]

    @cached_property
    def entrance(self) -> Placed:
        return next(placed for plan in self.plans.values() for placed in plan.portals("in"))

    @cached_property
    def machines(self) -> dict[str, Machine]:
        return {placed.id: self._machine_of(placed) for placed in self.things.values()}

    def _machine_of(self, placed: Placed) -> Machine:
        machine = placed.thing.machine(placed, self)
        if not self.is_scripted(placed):
            return machine
        return replace(machine, transitions=(*machine.transitions, *placed.thing.orders(placed, self)))

    @cached_property
    def flag_readers(self) -> dict[str, list[Placed]]:
        """The things whose state follows each flag, with switches before what they work."""
        readers: dict[str, list[Placed]] = {}
        for placed in sorted(self.things.values(), key=lambda each: each.thing.workable):
            for flag in self.machines[placed.id].flags_read:
                readers.setdefault(flag, []).append(placed)
        return readers

    @cached_property
    def shot_at(self) -> dict[str, list[Placed]]:
        """On each floor, the things that a shot sets off."""
        things = {floor: plan.things.values() for floor, plan in self.plans.items()}
        return {
            floor: [each for each in placed if "shot" in self.machines[each.id].causes]
            for floor, placed in things.items()
        }

    @cached_property
    def bursting(self) -> dict[str, list[Placed]]:
        """Of those, the ones that burst."""
        return {
            floor: [each for each in placed if Burst() in self.machines[each.id].effects("shot")]
            for floor, placed in self.shot_at.items()
        }

    @cached_property
    def hostile_groups(self) -> dict[str, list[Placed]]:
        """The hostile actors on the sheets, by `floor/cluster`. One with no cluster goes by its id."""
        groups: dict[str, list[Placed]] = {}
        for floor, plan in self.plans.items():
            for placed, post in plan.posts:
                if placed.id in self.kinds and self.is_hostile(placed):
                    groups.setdefault(f"{floor}/{post.cluster or placed.local_id}", []).append(placed)
        return groups

    @cached_property
    def musical_kinds(self) -> frozenset[str]:
        """The keys of the kinds that carry music."""
        return frozenset(key for key, kind in self.kinds.items() if kind.bgm)

    @cached_property
    def keys(self) -> frozenset[str]:
        """The items that some lock, socket or floor plate needs. A script takes only the quest items."""
        facts = (fact for machine in self.machines.values() for fact in machine.prompt_facts.values())
        effects = (effect for machine in self.machines.values() for effect in machine.effects())
        locks = (*(fact.lock for fact in facts if isinstance(fact, CanPay)), *effects)
        return frozenset(lock.item for lock in locks if isinstance(lock, PayLock | PutIn)) - {""}

    @cached_property
    def quest_items(self) -> frozenset[str]:
        items = (each for each in self.abilities.values() if each.kind != "ability")
        return frozenset(item.name for item in items if QUEST_TAG in item.tags)

    @cached_property
    def kept_items(self) -> frozenset[str]:
        """Those that cannot be sold, stored, used up or thrown away, and that take no room."""
        return self.keys | self.quest_items

    def forget_derived(self) -> None:
        """For the loader, once it has changed what these are worked out from."""
        self._books.clear()
        vars(self).pop("_base_book", None)
        self._forget_all_but_rules()

    def mark_scripted(self, things: frozenset[str]) -> None:
        """For the loader. Their machines gain the transitions that a script can order."""
        self.scripted = things
        self._forget_all_but_rules()

    def _forget_all_but_rules(self) -> None:
        for name, member in vars(Campaign).items():
            if isinstance(member, cached_property) and name != "_base_book":
                vars(self).pop(name, None)

    def script_may_take(self, item: str) -> bool:
        return item not in self.keys or item in self.quest_items

    def origin_of(self, placed: Placed) -> Origin:
        return self.plans[placed.floor].sheet.origins[placed.local_id]

    def far_end(self, placed: Placed) -> Placed | None:
        """The stairs that these lead to."""
        effects = self.machines[placed.id].effects("enter")
        return next((self.thing_on(effect.to) for effect in effects if isinstance(effect, Travel)), None)

    @property
    def floors(self) -> list[str]:
        return list(self.plans)

    def ground_of(self, floor: str) -> Ground:
        return self.plans[floor].ground

    def thing_on(self, spot: Spot) -> Placed | None:
        return self.plans[spot.floor].on.get(spot.square)

    def find(self, reference: str, origin: Placed) -> Placed | None:
        return self.things.get(self.plans[origin.floor].qualified(reference))

    def wires_to(self, placed: Placed) -> Sequence[Wire]:
        return self._wires_by_target.get(placed.id, ())

    def depth_of(self, floor: str) -> int:
        return self.plans[floor].depth

    def model_of_item(self, item: str) -> str:
        ability, models = self.abilities.get(item), self.file.item_models
        return ability.model or models[ability.kind] if ability else models["loot"]

    def model_of_prop(self, prop: str) -> str:
        """Among a campaign's own files, the prefix may be left off."""
        own, prefixed = self.own_models, PROP_PREFIX + prop
        return prop if prop in own and prefixed not in own else prefixed

    @cached_property
    def own_models(self) -> frozenset[str]:
        return frozenset(
            name for layer in self.assets.layers[1:] for name in self.assets.held(layer, "models")
        )

    def glow_of_prop(self, prop: str) -> Glow | None:
        looks = self.file.props.get(prop)
        return Glow(looks.glow, looks.radius, looks.height) if looks and any(looks.glow) else None

    def steam_of_prop(self, prop: str) -> float:
        return self.file.props[prop].steam if prop in self.file.props else 0.0

    @property
    def weight(self) -> str:
        return self.file.weight

    @property
    def victory(self) -> str:
        return self.file.victory.name

    def remains(self, named: str) -> str:
        """The actor that holds a pack, given the one that `Actor: Remains` names."""
        return named if named in self.kinds else self.file.remains

    def is_scripted(self, placed: Placed) -> bool:
        return placed.id in self.scripted

    def is_key(self, item: str) -> bool:
        return item in self.keys

    def is_hostile(self, placed: Placed) -> bool:
        return self.kinds[placed.id].hostile

    @cached_property
    def _wires_by_target(self) -> dict[str, list[Wire]]:
        found: dict[str, list[Wire]] = {}
        for wire in self.wires:
            plan = self.plans[self.things[wire.switch].floor]
            for target in dict.fromkeys(map(plan.qualified, wire.works)):
                found.setdefault(target, []).append(wire)
        return found

    @cached_property
    def _base_book(self) -> RuleBook:
        layers, below = self.base_layers[1:], self.built_in_book
        return RuleBook(layers, VOCABULARY, strict=False, below=below, respell=self.respell)

    def rules(
        self, floor: str, difficulty: str = "", own: Sequence[Layer] = (), traces: Traces | None = None
    ) -> RuleBook:
        """The rules of one floor, as play takes them. `own` are the player's and the save slot's layers."""
        middle = (self.difficulty_layers.get(difficulty), *self.layers_of(floor))
        layers = [*filter(None, middle), *own]
        key = tuple(layer.source for layer in layers)
        if own or key not in self._books:
            book = with_essential_input(
                RuleBook(layers, VOCABULARY, strict=False, below=self._base_book, respell=self.respell)
            )
            if own:
                return book.traced_by(traces or Traces())
            self._books[key] = book
        return self._books[key].traced_by(traces or Traces())

    def script_key(self, floor: str, rule: Rule) -> str:
        """What a `once` script is remembered by. A floor's own may share its id with another floor's."""
        is_own = any(rule.sources.get("id") == layer.source for layer in self.layers_of(floor))
        return f"{floor}/{rule.id}" if is_own else rule.id

    def layers_of(self, floor: str) -> list[Layer]:
        """The rules that belong to one floor: its things' scripts, and then its rule file."""
        return [layers[floor] for layers in (self.script_layers, self.floor_layers) if floor in layers]

    def passage(self, floor: str, rules: RuleBook, difficulty: str = "") -> Passage:
        return Passage.of(self.plans[floor], rules, {"floor": floor, "difficulty": difficulty})
