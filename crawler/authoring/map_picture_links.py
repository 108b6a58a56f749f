"""What leads to what on a map picture: wires, `opens_when`, keys, teleports and falls."""

from collections.abc import Iterator
from typing import Any

from crawler.content.campaign import Campaign
from crawler.content.plan import Plan
from crawler.fixtures.machine import Give, PayLock, PutIn, Travel
from crawler.fixtures.thing import Placed
from crawler.grid import Square
from crawler.phrases import marked, say

Arrow = tuple[str, Square, Square]  # Its symbol's name, its tail and its head.


def arrows(campaign: Campaign, plan: Plan) -> Iterator[Arrow]:
    things = plan.things.values()
    for switch in things:
        if wire := switch.thing.wire(switch):
            for target in filter(None, map(plan.things.get, map(plan.qualified, wire.works))):
                name = "resets" if target.thing.slides else "locks" if wire.does == "lock" else "opens"
                yield name, switch.square, target.square
    for placed in things:
        for name, switch in _heeded(campaign, placed):
            if switch.floor == plan.name:
                yield name, switch.square, placed.square
        for travel in _sendings(campaign, placed):
            if travel.to.floor == plan.name:
                yield travel.how, placed.square, travel.to.square
    yield from _keys(campaign, plan)


def landings(campaign: Campaign, plan: Plan) -> Iterator[tuple[str, Square, Placed]]:
    """Where the pits and teleporters of other floors put the party down on this one."""
    for placed in campaign.things.values():
        if placed.floor != plan.name:
            for travel in _sendings(campaign, placed):
                if travel.to.floor == plan.name:
                    yield f"{travel.how}_landing", travel.to.square, placed


def far_switches(campaign: Campaign, placed: Placed) -> Iterator[str]:
    """Those on other floors, which no arrow can show."""
    for wire in campaign.wires_to(placed):
        if (switch := campaign.things[wire.switch]).floor != placed.floor:
            yield switch.where
    for name, switch in _heeded(campaign, placed):
        if switch.floor != placed.floor:
            words = marked({"wants_on": "{place} (on)", "wants_off": "{place} (off)"}).get(name)
            yield say(words, place=switch.where) if words else switch.where


def _sendings(campaign: Campaign, placed: Placed) -> Iterator[Travel]:
    effects = campaign.machines[placed.id].effects("stand")
    return (each for each in effects if isinstance(each, Travel) and each.how != "stairs")


def _keys(campaign: Campaign, plan: Plan) -> Iterator[Arrow]:
    """Any weight suits any floor plate, so those are not joined."""
    things = (placed for placed in plan.things.values() if not placed.thing.lies_under_blocks)
    effects = [(placed, effect) for placed in things for effect in campaign.machines[placed.id].effects()]
    locks: dict[str, list[Square]] = {}
    for placed, effect in effects:
        if isinstance(effect, PayLock | PutIn):
            locks.setdefault(effect.item, []).append(placed.square)
    for placed, effect in effects:
        if isinstance(effect, Give):
            yield from (("unlocks", placed.square, lock) for lock in locks.get(effect.item, ()))


def _heeded(campaign: Campaign, placed: Placed) -> Iterator[tuple[str, Placed]]:
    """The switches whose flags its `opens_when` reads, each with its arrow."""
    ways: dict[str, set[str]] = {}
    for flag, way in _flags(placed.thing.opening_condition(placed, campaign), "wants_on"):
        ways.setdefault(flag, set()).add(way)
    for switch in campaign.things.values() if ways else ():
        if (wire := switch.thing.wire(switch)) and (found := ways.get(wire.flag)):
            yield (next(iter(found)) if len(found) == 1 else "opens"), switch


def _flags(condition: Any, way: str) -> Iterator[tuple[str, str]]:
    for key, inner in condition.items():
        if key == "flag":
            yield inner, way
        elif key == "not":
            yield from _flags(inner, {"wants_on": "wants_off", "wants_off": "wants_on"}.get(way, way))
        else:
            for each in inner:
                yield from _flags(each, "opens" if key == "odd" else way)
