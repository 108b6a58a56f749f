"""A campaign in play: its state, the floor the party is on, and the rules in force there."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from crawler.content.actors import ActorKind
from crawler.content.assets import Assets
from crawler.content.campaign import Campaign
from crawler.content.decisions import SCRIPT
from crawler.content.effects import Trigger
from crawler.content.passage import IsOpen, Passage
from crawler.content.plan import Plan
from crawler.content.theme import Theme
from crawler.fixtures.thing import Placed
from crawler.folders import home_folder
from crawler.grid import Square
from crawler.records import dataclass
from crawler.rules import Decision, Layer, RuleBook, Traces
from crawler.rules.decision import Rule
from crawler.world import shapes
from crawler.world.attributes import Facts, decide_about
from crawler.world.colliders import Colliders
from crawler.world.events import Event
from crawler.world.machines import Machines
from crawler.world.passives import PassiveIndex
from crawler.world.state import Signal, Unit, WorldState
from crawler.world.theme_map import theme_map

PARTY = "party"  # The id of the party's one body.
_DIAGNOSTICS_KEPT = 50


@dataclass(frozen=True)
class Floor:
    plan: Plan
    passage: Passage
    colliders: Colliders
    furniture: dict[str, shapes.Box]  # By the id of what it is.
    near_secrets: frozenset[Square]  # From these, the crosshair might find something.
    scripts: dict[str, list[tuple[str, Trigger, Rule]]]  # By event and priority, each with its key.
    has_timers: bool  # A script or an effect has one.
    hazards: dict[Square, Placed]  # Traps, and doors that can shut on a monster.
    trap_columns: frozenset[int]
    acting_underfoot: frozenset[Square]  # What is on these may act on a party that stands there.


def is_furniture(kind: ActorKind) -> bool:
    """Shops, chests and the like stand aside, against a wall."""
    return "Rooted" in kind.flags and not kind.hostile and "Hidden" not in kind.flags


class World(Machines):
    """Make one with `start.new_game` or `start.resume`, and advance it with `step.step`."""

    floor: Floor

    def __init__(self, campaign: Campaign, state: WorldState, own_layers: Sequence[Layer] = ()) -> None:
        super().__init__(campaign, state)
        self.own_layers = tuple(own_layers)
        self.traces = Traces()
        self.events: list[Event] = []
        self.signals: list[Signal] = []  # Always empty between steps.
        self.diagnostics: list[str] = []
        self.notes: dict[str, object] = {}  # The last transfer and the like, for GE Dump.
        self._books: dict[str, RuleBook] = {}
        self.load_floor()

    @property
    def plan(self) -> Plan:
        return self.floor.plan

    @cached_property
    def assets(self) -> Assets:
        """For whatever shows or sounds it. Loading a save puts that slot's on top."""
        return self.campaign.assets.under(home_folder())

    def theme_at(self, square: Square) -> Theme:
        """On the party's floor."""
        return theme_map(self.plan, self.campaign.themes).at(square)

    def load_floor(self) -> None:
        campaign, state, name = self.campaign, self.state, self.state.floor
        if name not in self._books:
            self._books[name] = campaign.rules(name, state.difficulty, self.own_layers, self.traces)
        plan, self.rules = campaign.plans[name], self._books[name]
        passage = campaign.passage(name, self.rules, state.difficulty)
        secrets = [at for at, placed in plan.barred.items() if "sight" in self.machine(placed).causes]
        near = frozenset((x + dx, y + dy) for x, y in secrets for dx in range(-3, 4) for dy in range(-3, 4))
        furniture = furniture_of(campaign, plan)
        scripts: dict[str, list[tuple[str, Trigger, Rule]]] = {}
        for rule in self.rules.rules_for(SCRIPT):
            if isinstance(trigger := rule.trigger, Trigger):
                scripts.setdefault(trigger.event, []).append((campaign.script_key(name, rule), trigger, rule))
        self.passives = PassiveIndex(campaign, self.rules)
        has_timers = "timer" in scripts or "timer" in self.passives.effects
        hazards = {at: it for at, it in plan.on.items() if it.waits or "touch" in self.machine(it).causes}
        columns = frozenset(x for (x, _), it in hazards.items() if "touch" in self.machine(it).causes)
        underfoot = frozenset(at for at, it in plan.on.items() if "stand" in self.machine(it).causes)
        colliders = Colliders(passage, furniture)
        self.floor = Floor(
            plan, passage, colliders, furniture, near, scripts, has_timers, hazards, columns, underfoot
        )
        self.party_width = passage.party.width
        self.index_actors()

    def decide(self, name: str, about: Unit | None = None, **known: Any) -> Decision:
        """`about` is the context's `unit`, by default the leader."""
        return (
            self.rules.decide(name, Facts(self, about, known)) if known else decide_about(self, name, about)
        )

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def diagnose(self, message: str) -> None:
        if message not in self.diagnostics:
            self.diagnostics = [*self.diagnostics, message][-_DIAGNOSTICS_KEPT:]

    def swing(self, placed: Placed) -> float:
        """How far open a barrier stands, from 0 to 1."""
        swing = self.state.swings.get(placed.id)
        return float(self.holds(placed, "open")) if swing is None else swing

    def stands_clear(self, placed: Placed) -> bool:
        if placed.id not in self.state.swings:
            return self.holds(placed, "open")
        return self.swing(placed) >= self.decide("Door: Swing", thing=self.facts(placed)).number("passableAt")

    def is_open(self, placed: Placed) -> bool:
        """Whether it admits a body now. One that has been told to shut admits nobody new."""
        return self.holds(placed, "open") and (
            placed.id not in self.state.swings or self.stands_clear(placed)
        )

    def will_open(self, placed: Placed) -> bool:
        """Whether a route may go through it: it is open, or opens by hand with no key."""
        return self.holds(placed, "open") or self.holds(placed, "opens_freely")

    def open_for(self, body_id: str) -> IsOpen:
        if not self.state.doorways:
            return self.is_open
        return lambda placed: body_id in self.state.doorways.get(placed.id, ()) or self.is_open(placed)

    def facts(self, placed: Placed) -> dict[str, Any]:
        """What rules read as `thing`."""
        machine, context = self.machine(placed), self.context_of(placed)
        return placed.fixed_facts | {state: machine.holds(state, context) for state in placed.thing.facts}


def furniture_of(campaign: Campaign, plan: Plan) -> dict[str, shapes.Box]:
    """Shallower than it looks, so that the lines between squares' middles stay clear for the party."""
    spots = {each.id: (each.at, each.facing) for each in plan.things.values() if each.thing.is_furniture}
    for placed, post in plan.posts:
        kind = campaign.kinds[placed.id]
        if is_furniture(kind) and "Recruit" not in kind.flags:
            pose = plan.ground.as_furniture(placed.square, post.side)
            spots[placed.id] = pose.at, pose.facing
    boxes = {}
    for name, ((x, y), facing) in spots.items():
        out_x, out_y = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}[facing]
        halves = (0.55, 0.3) if out_y else (0.3, 0.55)
        middle = (x - out_x * 0.1, y - out_y * 0.1)
        boxes[name] = shapes.Box.around(middle, *halves, shapes.BOTTOM, shapes.TOP)
    return boxes
