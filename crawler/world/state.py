"""Everything that changes in play. A save is exactly this, so nothing else may remember anything."""

import random
from collections.abc import Iterable
from dataclasses import field
from math import floor
from typing import Annotated, Literal

from pydantic import PlainSerializer

from crawler.content.ops import Team
from crawler.content.steps import AnyStep
from crawler.fixtures.conditions import Value
from crawler.fixtures.fields import HexColour
from crawler.grid import SQUARE, Side, Spot, Square
from crawler.records import dataclass
from crawler.rules.formulas import Slot

PLAYERS: Team = "Player Unit"
OPPOSITION: Team = "Opposition Unit"
STANDING_EYE, CROUCHED_EYE = 1.6, 0.85

Names = Annotated[set[str], PlainSerializer(sorted)]
Squares = Annotated[set[Square], PlainSerializer(sorted)]
Point = tuple[float, float, float]
Mood = Literal["idle", "hunt", "return", "follow", "dead", "gone"]


def tidy(amount: float) -> float:
    """Ten uses of 0.1 leave nothing, not a crumb."""
    is_tidy = amount * 64 % 1 == 0  # Most are, and rounding is slow.
    return (amount if is_tidy else round(amount, 6)) + 0.0


@dataclass
class Dice:
    """The gameplay dice. Nothing cosmetic may roll them."""

    seed: int = 0
    rolls: int = 0

    def peek(self, ahead: int = 0) -> float:
        return random.Random(self.seed * 2**32 + self.rolls + ahead).random()

    def roll(self) -> float:
        value = self.peek()
        self.rolls += 1
        return value

    def below(self, count: int) -> int:
        return int(self.roll() * count)


@dataclass
class Stack:
    item: str
    amount: float
    exhausted: bool = False
    counters: dict[str, float] = field(default_factory=dict)  # Over the item's printed attributes.
    came_from: Slot | None = None  # While it is spent.


@dataclass
class StatusOn:
    value: float
    turns: int | None
    field_ticks: int = 0  # Spent exploring, toward its next turn.


@dataclass
class Unit:
    id: str
    kind: str  # A key of `Campaign.kinds`, which holds its printed values.
    name: str
    team: Team
    level: int = 1
    xp: float = 0.0
    essence: float = 0.0  # The party's own is on the party.
    trackers: dict[str, float] = field(default_factory=dict)
    counters: dict[str, float] = field(default_factory=dict)
    statuses: dict[str, StatusOn] = field(default_factory=dict)
    ready: list[Stack] = field(default_factory=list)
    worn: list[Stack] = field(default_factory=list)
    pack: list[Stack] = field(default_factory=list)
    spent: list[Stack] = field(default_factory=list)
    uses: dict[str, int] = field(default_factory=dict)  # This turn.
    phase: int = 1
    fled: bool = False

    @property
    def hp(self) -> float:
        return self.trackers.get("hp", 0.0)

    @property
    def standing(self) -> bool:
        return self.trackers.get("hp", 0.0) > 0 and not self.fled

    def slot(self, name: Slot) -> list[Stack]:
        stacks: list[Stack] = getattr(self, name)
        return stacks

    def within(self, slots: Iterable[Slot]) -> list[tuple[Slot, Stack]]:
        return [(slot, stack) for slot in slots for stack in self.slot(slot)]

    def stacks(self) -> list[Stack]:
        return [*self.ready, *self.worn, *self.pack, *self.spent]


@dataclass
class Mover:
    x: float
    y: float
    heading: float

    @property
    def square(self) -> Square:
        return floor(self.x / SQUARE), floor(-self.y / SQUARE)  # As `square_at`, written out for speed.


@dataclass
class Party(Mover):
    units: list[Unit]
    pitch: float = 0.0
    eye: float = STANDING_EYE
    crouched: bool = False
    speed: float = 0.0
    essence: float = 0.0
    upgrades: dict[str, int] = field(default_factory=dict)
    next_shot: int = 0

    @property
    def eye_point(self) -> Point:
        return self.x, self.y, self.eye


@dataclass
class ActorState(Mover):
    unit: Unit
    home: tuple[float, float]
    home_heading: float
    beat: int  # Spreads the actors' thinking over the ticks.
    patrol: list[Square] = field(default_factory=list)
    band: str = ""  # The cluster that its author put it in.
    cluster: str = ""  # The one it is in now.
    mood: Mood = "idle"
    awake: bool = False
    moving: bool = False
    surprised: bool = False
    stop: int = 0
    goal: tuple[float, float] | None = None
    path: list[Square] = field(default_factory=list)
    asked: int | None = None  # The tick since which it has waited for a path.
    next_plan: int = 0
    last_seen: int = 0
    calm_until: int = 0
    next_spit: int = 0
    pace: float = 1.0
    staggered_until: int = 0
    steady_until: int = 0  # Nothing staggers it before this.
    hiding_until: int = 0
    mending_until: int = 0
    next_hazard: int = 0  # No trap or door strikes it before this.
    on_disarmed: str = ""  # The trap that was off while it stood there.

    @property
    def id(self) -> str:
        return self.unit.id

    @property
    def present(self) -> bool:
        return self.mood not in ("dead", "gone")


@dataclass
class Projectile:
    id: int
    sort: Literal["bolt", "spit"]
    at: Point
    velocity: Point
    owner: str
    fired_from: tuple[float, float]
    ticks_left: int


@dataclass
class Slide:
    """A block on its way to the square that it is already counted as on."""

    side: Side
    share: float = 0.0


@dataclass
class Signal:
    """Something that triggers may react to."""

    event: str
    who: str = ""  # The unit it happened to.
    by: str = ""
    str1: str = ""
    num1: float = 0.0
    fields: dict[str, str | bool] = field(default_factory=dict)

    @classmethod
    def of_entering(cls, square: Square) -> "Signal":
        return cls("square_entered", str1=f"{square[0]},{square[1]}")

    @property
    def facts(self) -> dict[str, str | float] | None:
        """What conditions read as `signal`. An event with nothing to tell has none."""
        return {"str1": self.str1, "num1": self.num1} if self.str1 or self.num1 or self.who else None


@dataclass
class Frame:
    """Steps still to run. They are data, so a save can hold an effect that waits on a choice."""

    steps: list[AnyStep]
    owner: str
    targets: list[str]
    source: str = ""  # The ability, item, status or rule that they come from.
    played: bool = False  # The owner did this, so its power counts.
    signal: Signal | None = None
    values: dict[str, float] = field(default_factory=dict)
    answers: list[int] = field(default_factory=list)
    depth: int = 0
    offered: tuple[int, ...] = ()  # The options of the `chooseOne` that waits, as they were put.
    script: str = ""  # The key of the story script that they come from, if one.
    floor: str = ""  # Once they have waited, the floor on which they began.
    means: str = ""  # For the log: the decision or attack that they come from, if `source` does not say.


@dataclass
class Waiting:
    """The steps that a `wait` has put off."""

    frame: Frame
    ticks_left: int  # Of exploring.


@dataclass(frozen=True)
class LampChange:
    """What scripts have changed of a light."""

    on: bool | None = None
    colour: HexColour | None = None
    strength: float | None = None


@dataclass
class Choice:
    prompt: str
    options: list[str]
    unit: str
    best: int = 0  # The option that the greedy bot would take.


@dataclass
class Talk:
    """A conversation that is open."""

    conversation: str
    actor: str
    speaker: str  # The actor's name and kind, which it takes with it if it joins the party.
    kind: str
    floor: str
    node: str  # Nothing once the talk is to end.
    greeting: str = ""  # The actor's `Says`, until the first answer.
    offered: list[int] = field(default_factory=list)  # While `choice` is its own. -1 is for leaving.
    opens_shop: bool = False


@dataclass
class Order:
    """One unit's action. A pick is a unit's id; in `cluster` mode it stands for that unit's cluster."""

    unit: str
    offer: str
    mode: str = "self"
    picks: list[str] = field(default_factory=list)


@dataclass
class Intent:
    order: Order
    lost: str = ""  # Why, once that is settled.


@dataclass
class BattleState:
    foes: list[str]  # Actors' ids.
    heading: float  # Where the party turns to see the line-up.
    spots: list[tuple[float, float]]  # Where units are shown, in the order they joined.
    places: dict[str, tuple[float, float]] = field(default_factory=dict)
    summoned: list[Unit] = field(default_factory=list)
    round: int = 1
    phases: list[Team] = field(default_factory=list)  # Those left in this round; the first is under way.
    stage: Literal["begin", "check", "orders", "auto", "ending", "passing", "over"] = "begin"
    skip: Team | None = None
    to_act: list[str] = field(default_factory=list)  # Units that act by themselves in this phase.
    intents: dict[str, Order] = field(default_factory=dict)  # Each foe's first order, if none are binding.
    plans: dict[str, list[Intent]] | None = None  # All of each foe's orders, once they are binding.
    orders_closed: bool = False
    mourned: list[str] = field(default_factory=list)
    wait: int = 0  # Ticks for which the last action is still shown.
    outcome: Literal["", "won", "fled", "lost"] = ""


@dataclass
class Ending:
    name: str
    text: str = ""
    won: bool = True


@dataclass
class Marker:
    floor: str
    square: Square
    text: str = ""


@dataclass
class WorldState:
    floor: str
    party: Party
    dice: Dice
    difficulty: str = ""
    tick: int = 0
    flags: Names = field(default_factory=set)
    things: dict[str, dict[str, Value]] = field(default_factory=dict)  # The variables that have been set.
    swings: dict[str, float] = field(default_factory=dict)  # From 0 to 1, for what is on the move.
    doorways: dict[str, list[str]] = field(default_factory=dict)  # The bodies that a door waits for.
    slides: dict[str, Slide] = field(default_factory=dict)
    countdowns: dict[str, int] = field(default_factory=dict)  # The ticks that each timed switch has left.
    traps_ready: dict[str, int] = field(default_factory=dict)
    actors: dict[str, list[ActorState]] = field(default_factory=dict)  # For each floor visited.
    projectiles: list[Projectile] = field(default_factory=list)
    timers: dict[str, int] = field(default_factory=dict)  # The ticks that each has run for.
    scripts_done: Names = field(default_factory=set)
    frames: list[Frame] = field(default_factory=list)
    waiting: list[Waiting] = field(default_factory=list)
    sent_to: Spot | None = None  # Where a script is about to move the party.
    lamps: dict[str, LampChange] = field(default_factory=dict)
    choice: Choice | None = None
    talk: Talk | None = None
    battle: BattleState | None = None
    grace_until: int = 0
    journal: list[str] = field(default_factory=list)  # Notes' ids, as found.
    seen: dict[str, Squares] = field(default_factory=dict)
    markers: list[Marker] = field(default_factory=list)
    hints_given: dict[str, int] = field(default_factory=dict)  # The rungs shown of each ladder.
    lore: dict[str, Names] = field(default_factory=dict)  # What is learned of each kind of monster.
    has_gained_essence: bool = False
    kills: int = 0
    kill_streak: int = 0
    last_id: int = 0
    ending: Ending | None = None

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id
