"""A campaign in play: its state, the floor the party is on, and the rules in force there."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from crawler.content import things
from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.content.plan import Placed, Plan
from crawler.content.planner import furniture_spot
from crawler.content.traits import IsOpen, Passage
from crawler.content.wiring import Worked
from crawler.grid import Square
from crawler.rules import Decision, Layer, RuleBook, Traces
from crawler.world import shapes
from crawler.world.attributes import Facts, modifiable
from crawler.world.colliders import Colliders
from crawler.world.events import Event
from crawler.world.state import ActorState, Signal, Unit, WorldState

PARTY = "party"  # The id of the party's one body.
_DIAGNOSTICS_KEPT = 50


@dataclass(frozen=True)
class Floor:
    plan: Plan
    rules: RuleBook
    passage: Passage
    colliders: Colliders
    furniture: tuple[shapes.Box, ...]
    near_panels: frozenset[Square]
    modifiable: dict[str, bool]


def is_furniture(kind: ActorKind) -> bool:
    """Shops, chests and the like stand aside, against a wall."""
    return "Rooted" in kind.flags and not kind.hostile and "Hidden" not in kind.flags


class World:
    """Make one with `start.new_game` or `start.resume`, and advance it with `step.step`."""

    floor: Floor

    def __init__(self, campaign: Campaign, state: WorldState, own_layers: Sequence[Layer] = ()) -> None:
        self.campaign, self.state, self.own_layers = campaign, state, tuple(own_layers)
        self.traces = Traces()
        self.events: list[Event] = []
        self.signals: list[Signal] = []  # Always empty between steps.
        self.diagnostics: list[str] = []
        self.notes: dict[str, object] = {}  # The last transfer and the like, for GE Dump.
        self.used: Counter[str] = Counter()  # How often each ability, action and status has acted.
        self.awake: list[ActorState] = []
        self.actors_by_id: dict[str, ActorState] = {}
        self.reading_modifiers = False
        self._books: dict[str, RuleBook] = {}
        self.load_floor()

    @property
    def plan(self) -> Plan:
        return self.floor.plan

    @property
    def rules(self) -> RuleBook:
        return self.floor.rules

    @property
    def actors(self) -> list[ActorState]:
        return self.state.actors.get(self.state.floor, [])

    @property
    def leader(self) -> Unit:
        units = self.state.party.units
        return next((unit for unit in units if unit.standing), units[0])

    def load_floor(self) -> None:
        state, name = self.state, self.state.floor
        if name not in self._books:
            self._books[name] = self.campaign.rules(name, state.difficulty, self.own_layers, self.traces)
        plan, rules = self.campaign.plans[name], self._books[name]
        passage = self.campaign.passage(name, rules, state.difficulty)
        panels = [cover.square for cover in plan.every(things.Cover) if cover.thing.kind == "panel"]
        near = frozenset((x + dx, y + dy) for x, y in panels for dx in range(-3, 4) for dy in range(-3, 4))
        furniture = tuple(self._furniture(plan))
        colliders = Colliders(passage, furniture)
        self.floor = Floor(plan, rules, passage, colliders, furniture, near, modifiable(self.campaign, rules))
        self.index_actors()

    def index_actors(self) -> None:
        self.actors_by_id = {actor.id: actor for actor in self.actors}
        self.awake = [actor for actor in self.actors if actor.awake and actor.present]

    def decide(self, name: str, about: Unit | None = None, **known: Any) -> Decision:
        """`about` is the context's `unit`, by default the leader."""
        return self.floor.rules.decide(name, Facts(self, about, known))

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def diagnose(self, message: str) -> None:
        if message not in self.diagnostics:
            self.diagnostics = [*self.diagnostics, message][-_DIAGNOSTICS_KEPT:]

    def kind(self, unit: Unit) -> ActorKind:
        return self.campaign.kinds[unit.kind]

    def units_in_play(self) -> list[Unit]:
        """The party, and in a battle everyone else in it, fallen or not."""
        battle = self.state.battle
        if battle is None:
            return self.state.party.units
        foes = (self.actors_by_id[foe].unit for foe in battle.foes)
        return [*self.state.party.units, *foes, *battle.summoned]

    def unit(self, unit_id: str) -> Unit | None:
        if actor := self.actors_by_id.get(unit_id):
            return actor.unit
        return next((unit for unit in self.units_in_play() if unit.id == unit_id), None)

    def status(self, placed: Placed[things.Thing]) -> Worked:
        """A door, trap or cover as the flags and the party's own hands have left it."""
        worked = self.campaign.wiring.state(placed, self.state.flags)
        moved = self.state.moved.get(placed.id)
        if moved is None:
            return worked
        if isinstance(placed.thing, things.Cover):
            return Worked(open=True, sealed=False, by_hand=worked.by_hand)
        return Worked(moved, False, True) if worked.by_hand and not worked.sealed else worked

    def swing(self, placed: Placed[things.Thing]) -> float:
        """How far open a door or cover stands, from 0 to 1."""
        swing = self.state.swings.get(placed.id)
        return float(self.status(placed).open) if swing is None else swing

    def stands_clear(self, placed: Placed[things.Thing]) -> bool:
        if placed.id not in self.state.swings:
            return self.status(placed).open
        return self.swing(placed) >= self.decide("Door: Swing", thing=self.facts(placed)).number("passableAt")

    def is_open(self, placed: Placed[things.Thing]) -> bool:
        """Whether it admits a body now. One that has been told to shut admits nobody new."""
        return self.status(placed).open and self.stands_clear(placed)

    def open_for(self, body_id: str) -> IsOpen:
        if not self.state.doorways:
            return self.is_open
        return lambda placed: body_id in self.state.doorways.get(placed.id, ()) or self.is_open(placed)

    def is_found(self, cover: Placed[things.Thing]) -> bool:
        return cover.sort != "cover_panel" or cover.id in self.state.found or self.status(cover).open

    def facts(self, placed: Placed[things.Thing]) -> dict[str, Any]:
        """What rules read as `thing`."""
        thing = placed.thing
        facts = {"id": placed.local_id, "type": thing.t, "sort": placed.sort, "name": placed.name}
        more = {"flags": thing.flags, "ZIndex": thing.z_index, "Mask": thing.mask, "BGM": thing.bgm}
        if isinstance(thing, things.WORKABLE):
            status = self.status(placed)
            more |= {"open": status.open, "sealed": status.sealed, "byHand": status.by_hand}
            more["found"] = self.is_found(placed)
        return facts | more

    def _furniture(self, plan: Plan) -> list[shapes.Box]:
        """Shallower than it looks, so that the lines between squares' middles stay clear for the party."""
        spots = [(prop.at, prop.facing) for prop in plan.every(things.Prop) if prop.thing.is_solid]
        for actor in plan.every(things.Actor):
            kind = self.campaign.kinds[actor.id]
            if is_furniture(kind) and "Recruit" not in kind.flags:
                spots.append(furniture_spot(plan, actor.square, actor.thing.side))
        boxes = []
        for (x, y), facing in spots:
            out_x, out_y = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}[facing]
            halves = (0.55, 0.3) if out_y else (0.3, 0.55)
            boxes.append(
                shapes.Box.around((x - out_x * 0.1, y - out_y * 0.1), *halves, shapes.BOTTOM, shapes.TOP)
            )
        return boxes
