"""Turns the prover's next move into what a player is to do."""

from collections import defaultdict
from dataclasses import replace

from crawler.authoring.hinting.ways import Errand, Leg, Ways
from crawler.authoring.proving.attractor import Step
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
    aim = replace(aim, hurry=ways.is_hurried(errand.step.before) and aim.verb not in ("timeout", "outrun"))
    is_exact = ways.is_perilous(errand) or ways.is_fussy(errand)
    for number, leg in enumerate(legs):
        first = None
        if secret := ways.secret_on(leg.onto):
            verb = "open" if ways.world.holds(secret, "found") else "uncover"
            first = Deed(verb, secret.floor, secret.square, secret.name)
        elif leg.end != leg.onto and (leg is not legs[-1] or errand.step.move.action.verb != "step"):
            first = _stepping(ways, leg)
        if first:
            spot = _middle(ways, leg.start) if is_exact else None
            return Advice("next", replace(first, way=_squares(legs[:number]), spot=spot), aim)
    stances = (each for each, where in errand.step.move.action.stances if where in errand.step.before)
    spot = next((each.spot for each in stances if each.zone == errand.end), None) or _middle(ways, errand.end)
    deed = replace(aim, way=_squares(legs), spot=spot if is_exact and aim.square else None)
    return Advice("next", deed, _against_the_clock(ways, errand))


def _against_the_clock(ways: Ways, errand: Errand) -> Deed | None:
    """What follows an action that starts a timer, since there will be little time to ask."""
    step = errand.step
    if ways.is_hurried(step.before) or not ways.is_hurried(step.outcome.state) or step.outcome.won:
        return None
    if step.move.target is not step.move.source:
        return None
    later = _deed(ways, ways.next_errand(errand.end, step.outcome.state))
    # The map marks only the first deed, so a later one cannot speak of the marked place.
    return (
        Deed("hurry", later.floor)
        if later.verb in ("outrun", "timeout", "step")
        else replace(later, hurry=True)
    )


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
    elif verb == "timeout":
        square, running = errand.end.square if errand.legs else None, ways.model.subject.variables.running
        timer = next(each for each in action.timers if step.before.value_of(running(each.id)))
        deed = Deed("outrun" if square else verb, errand.end.floor, square, timer.name)
    elif isinstance(target, Figure):
        body = ways.present.body_of(target)
        verb = "search" if action.remains else "meet" if action.verb == "use" else action.verb
        deed = Deed(verb, target.floor, body.square if body else target.square, target.kind.name)
    elif isinstance(target, Placed):
        if verb == "use":
            verb = "pick up" if _is_picked_up(ways, target) else "open" if target.opens else verb
        deed = Deed(verb, target.floor, action.square or target.square, target.name, side=action.side or "")
    else:
        deed = Deed(action.verb, step.move.source.floor, name=action.item)
    return _with_sequels(ways, _dressed(ways, deed, step), step)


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


def _with_sequels(ways: Ways, deed: Deed, step: Step) -> Deed:
    """With what to answer and to take, in the talk, shop or chest that the step opens."""
    distances, answers, goods = ways.distances, [*step.outcome.answers], defaultdict[str, float](float)
    while not step.move.target.zones and not step.outcome.won:
        area, state = step.move.target, step.outcome.state
        if (found := next(distances.useful(area, state, distances.of(area, state) or 1), None)) is None:
            break
        step, action = found, found.move.action
        answers += [*filter(None, [action.answer]), *step.outcome.answers]
        if action.verb == "buy":
            goods[action.item] += action.amount
    return replace(deed, answers=tuple(answers), goods=tuple(goods.items()))
