"""Every change that a panel makes to the world between steps. They are data, so a recording can hold them."""

from dataclasses import replace
from typing import Literal

from crawler.battle import turns
from crawler.battle.simulation import answer
from crawler.grid import Square
from crawler.phrases import marked
from crawler.records import dataclass
from crawler.world import hints, offers, picks, trade
from crawler.world.state import Marker, Order
from crawler.world.world import World

_STALE = marked("Not now")


@dataclass(frozen=True)
class Use:
    """An order in a battle, or an item or action used in the field."""

    order: Order
    kind: Literal["use"] = "use"


@dataclass(frozen=True)
class EndTurn:
    flee: bool = False
    kind: Literal["end_turn"] = "end_turn"


@dataclass(frozen=True)
class Answer:
    option: int
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Trade:
    host: str
    giver: str  # The host, or a unit of the party.
    place: int  # In the giver's pack.
    amount: float = 1.0
    kind: Literal["trade"] = "trade"


@dataclass(frozen=True)
class MoveItem:
    verb: Literal["equip", "unequip", "give", "discard"]
    unit: str
    place: int  # Among what it wears, to unequip; otherwise in its pack.
    taker: str = ""  # Who is given it or puts it on, if that is another unit.
    kind: Literal["handle"] = "handle"


@dataclass(frozen=True)
class SetMarker:
    floor: str
    square: Square
    text: str | None  # None rubs the marker out.
    kind: Literal["mark"] = "mark"


@dataclass(frozen=True)
class TakeHint:
    """The next rung of the author's ladder."""

    kind: Literal["hint"] = "hint"


@dataclass(frozen=True)
class Pick:
    """One of the options that a level offers."""

    unit: str
    name: str
    kind: Literal["pick"] = "pick"


Act = TakeHint | Pick | Use | EndTurn | Answer | Trade | MoveItem | SetMarker


def perform(world: World, act: Act) -> str:
    """Returns why not, if it is refused."""
    with world.rolling():
        return _perform(world, act)


def _perform(world: World, act: Act) -> str:
    state = world.state
    match act:
        case Use(order):
            own = replace(order, picks=list(order.picks))
            return turns.give_order(world, own) if state.battle else offers.perform(world, own)
        case EndTurn(flee):
            (turns.flee if flee else turns.end_turn)(world)
        case Answer(option):
            if state.choice is None or not 0 <= option < len(state.choice.options):
                return _STALE
            answer(world, option)
        case TakeHint():
            hints.climb(world)
        case Pick(unit_id, name):
            unit = next((each for each in state.party.units if each.id == unit_id), None)
            return picks.pick(world, unit, name) if unit else _STALE
        case Trade():
            return _trade(world, act)
        case MoveItem():
            return _move_item(world, act)
        case SetMarker(floor, square, text):
            state.markers = [each for each in state.markers if (each.floor, each.square) != (floor, square)]
            state.markers += [] if text is None else [Marker(floor, square, text)]
    return ""


def _trade(world: World, act: Trade) -> str:
    host, giver = world.unit(act.host), world.unit(act.giver)
    if host is None or giver is None or not 0 <= act.place < len(giver.pack):
        return _STALE
    deal = trade.quote(world, host, giver, giver.pack[act.place], act.amount)
    trade.carry_out(world, deal)
    return deal.refusal


def _move_item(world: World, act: MoveItem) -> str:
    unit, taker = world.unit(act.unit), world.unit(act.taker or act.unit)
    if unit is None or taker is None:
        return _STALE
    stacks = unit.worn if act.verb == "unequip" else unit.pack
    if not 0 <= act.place < len(stacks):
        return _STALE
    if act.verb == "give":
        return trade.hand_over(world, unit, stacks[act.place], taker)
    if act.verb == "equip":
        return trade.equip(world, taker, stacks[act.place], unit)
    do = {"unequip": trade.unequip, "discard": trade.discard}[act.verb]
    return do(world, unit, stacks[act.place])
