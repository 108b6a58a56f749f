"""Turns the prover's next move into what a player is to do."""

from collections import Counter
from dataclasses import replace

from crawler.authoring.hinting.ways import Errand, Leg, Ways
from crawler.authoring.proving.reachability import Step
from crawler.authoring.proving.sources import Figure
from crawler.authoring.proving.zones import Zone
from crawler.fixtures.machine import Give
from crawler.fixtures.thing import Placed
from crawler.grid import Square
from crawler.play.advice import Advice, Deed
from crawler.world import masks


def advice_for(ways: Ways, errand: Errand) -> Advice:
    """A secret in the way, or the way to another floor, comes before the errand itself."""
    aim, legs = _deed(ways, errand), errand.legs
    is_perilous = ways.is_perilous(errand)
    for number, leg in enumerate(legs):
        first = None
        if secret := ways.secret_on(leg.onto):
            verb = "use" if ways.world.holds(secret, "found") else "uncover"
            first = Deed(verb, secret.floor, secret.square, secret.name)
        elif leg.end != leg.onto and (leg is not legs[-1] or errand.step.move.action.verb != "step"):
            first = _stepping(ways, leg)
        if first:
            spot = _middle(ways, leg.start) if is_perilous else None
            return Advice("next", replace(first, way=_squares(legs[:number]), spot=spot), aim)
    stances = (each for each, where in errand.step.move.action.stances if where in errand.step.before)
    spot = next((each.spot for each in stances if each.zone == errand.end), None) or _middle(ways, errand.end)
    return Advice("next", replace(aim, way=_squares(legs), spot=spot if is_perilous and aim.square else None))


def _middle(ways: Ways, zone: Zone) -> tuple[float, float]:
    return ways.areas.zones[zone.floor].middle(zone)


def _squares(legs: list[Leg]) -> tuple[Square, ...]:
    return tuple(dict.fromkeys(leg.onto.square for leg in legs))


def _stepping(ways: Ways, leg: Leg) -> Deed:
    floor, square = leg.onto.floor, leg.onto.square
    placed = ways.model.campaign.plans[floor].on.get(square)
    if placed and placed.thing.way in ("between", "out"):
        return Deed("travel", floor, square, placed.name)
    if placed and ways.world.machine(placed).causes & {"enter", "stand"}:
        return Deed("enter", floor, square, placed.name)
    return Deed("step", floor, square)


def _deed(ways: Ways, errand: Errand) -> Deed:
    step = errand.step
    action, target = step.move.action, step.move.action.target
    verb: str = action.verb
    if verb == "step":
        deed = _stepping(ways, errand.legs[-1])
    elif isinstance(target, Figure):
        body = ways.present.body_of(target)
        verb = "search" if action.remains else "meet" if action.verb == "use" else action.verb
        deed = Deed(verb, target.floor, body.square if body else target.square, target.kind.name)
    elif isinstance(target, Placed):
        verb = "pick up" if action.verb == "use" and _is_picked_up(ways, target) else action.verb
        deed = Deed(verb, target.floor, target.square, target.name)
    else:
        deed = Deed(action.verb, step.move.source.floor, name=action.item)
    return replace(_dressed(ways, deed, step), answers=step.outcome.answers, goods=_goods(ways, step))


def _is_picked_up(ways: Ways, placed: Placed) -> bool:
    machine = ways.world.machine(placed)
    giving = (each for each in machine.transitions if any(isinstance(effect, Give) for effect in each.then))
    return any(map(machine.spends, giving))


def _dressed(ways: Ways, deed: Deed, step: Step) -> Deed:
    """With the change of gear, if any, that lets the party see what it is to use."""
    world, serving = (
        ways.world,
        [gear for gear, where in step.move.action.offers or () if where in step.before],
    )
    abilities = world.campaign.abilities
    worn = [each.item for unit in world.state.party.units for each in unit.worn if abilities[each.item].mask]
    if not serving or None in serving or ("" in serving and not worn):
        return deed
    if worn and any(gear and abilities[gear].mask == masks.party_mask(world) for gear in serving):
        return deed
    return replace(deed, wear=serving[0] or "", take_off=tuple(each for each in worn if each != serving[0]))


def _goods(ways: Ways, step: Step) -> tuple[tuple[str, float], ...]:
    """What the way to a win takes from the shop or chest that this opens."""
    distances, counter, goods = ways.distances, step.move.target, Counter[str]()
    while not counter.zones and not step.outcome.won and (left := distances.of(counter, step.outcome.state)):
        buying = distances.useful(counter, step.outcome.state, left)
        if (found := next((each for each in buying if each.move.target is counter), None)) is None:
            break
        step = found
        goods[step.move.action.item] += step.move.action.amount  # type: ignore[assignment]
    return tuple(goods.items())
