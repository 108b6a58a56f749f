"""What happened in a step, for the scene, the UI and the audio to present. Settling emits none."""

from typing import Literal, NamedTuple

from crawler.content.beats import Beat
from crawler.fixtures.machine import How
from crawler.fixtures.thing import Placed
from crawler.grid import Spot
from crawler.records import dataclass
from crawler.world.state import Ending, Point

HitBy = Literal["shot", "blast", "trap", "door"]


class Event:
    pass


@dataclass(frozen=True)
class ThingEvent(Event):
    placed: Placed
    what: str  # As its machine announces it, such as `opened`, `thrown` or `taken`.


@dataclass(frozen=True)
class Refused(Event):
    name: str
    reason: str
    calm: bool = False  # The thing is finished with, and nothing has gone wrong.


@dataclass(frozen=True)
class Said(Event):
    text: str
    style: Literal["message", "hint", "page", "remark", "talk"] = "message"
    speaker: str = ""
    greeter: str = ""  # For an actor's `Says`, the key of its kind.


@dataclass(frozen=True)
class FloorEntered(Event):
    floor: str
    by_stairs: bool


@dataclass(frozen=True)
class Carried(Event):
    """The party has been teleported, or has fallen. `FloorEntered` comes first if the floor is another."""

    how: How
    start: Spot


@dataclass(frozen=True)
class Fired(Event):
    sort: Literal["bolt", "spit"]
    at: Point
    owner: str


@dataclass(frozen=True)
class Impact(Event):
    sort: Literal["bolt", "spit"]
    at: Point
    surface: Literal["wall", "glass", "flesh"]
    owner: str = ""


@dataclass(frozen=True)
class Sounded(Event):
    """A script has played a sound. With no place it is heard in both ears."""

    name: str
    at: Point | None
    caption: str


@dataclass(frozen=True)
class Shaken(Event):
    seconds: float
    strength: float


class Turned(Event):
    """A script has turned the party's view."""


@dataclass(frozen=True)
class Alerted(Event):
    actor: str


@dataclass(frozen=True)
class Staggered(Event):
    """A hit outside a battle stops an actor for a while."""

    actor: str
    seconds: float
    by: HitBy


@dataclass(frozen=True)
class TradeOpened(Event):
    actor: str


@dataclass(frozen=True)
class Gained(Event):
    """The party gained an item, or with a negative amount parted with it. Essence is the item `Essence`."""

    item: str
    amount: float
    traded: bool = False
    is_first: bool = False  # Of Essence: the party has never gained any before.


class Cause(NamedTuple):
    """What brought something about."""

    what: str = ""  # An ability, status, piece of gear, thing, rule or kind of actor.
    whose: str = ""  # The name of the unit that used or wears it, if any did.


NO_CAUSE = Cause()


@dataclass(frozen=True)
class UnitEvent(Event):
    unit: str  # Its id, which for an actor is the actor's.
    name: str
    what: Literal[
        "acted",  # `detail` is the ability.
        "foiled",  # `detail` is the ability that it meant to use, and the cause is why it cannot.
        "hurt",  # `detail` is the damage's tag.
        "shielded",
        "healed",
        "adjusted",  # `detail` is the attribute.
        "status",  # `detail` is the status.
        "immune",  # `detail` is the status that did not take.
        "cleansed",
        "depleted",  # `detail` is the item.
        "chose",  # `detail` is the option.
        "defeated",
        "fled",
        "summoned",
        "phase",
        "joined",
        "levelled",
        "learnt",  # `detail` is the ability that was picked.
        "earned",  # XP.
    ]
    amount: float = 0.0
    detail: str = ""
    cause: Cause = NO_CAUSE
    reaction: Literal["", "weak", "resisted"] = ""  # Of the unit's kind to this damage.


@dataclass(frozen=True)
class BattleEvent(Event):
    what: Literal["began", "phase", "phase-lost", "flight-failed", "won", "fled", "lost"]
    team: str = ""


@dataclass(frozen=True)
class Progress:
    """How a unit advanced. Half way from level 2 to level 3 is 2.5."""

    unit: str
    before: float
    after: float
    rises: tuple[tuple[str, float], ...]  # Attributes, and by how much.
    learnt: tuple[str, ...]


@dataclass(frozen=True)
class Results(Event):
    """A battle has been won, and its rewards paid."""

    beaten: tuple[str, ...]  # The key of each one's kind.
    xp: float  # For each unit.
    essence: float
    dropped: tuple[tuple[str, float], ...]  # Items and amounts, left in the remains.
    party: tuple[Progress, ...]


@dataclass(frozen=True)
class Ended(Event):
    ending: Ending
    scene: tuple[Beat, ...] = ()
