"""The moves of shooting at things."""

from collections.abc import Hashable, Iterator

from crawler.authoring.proving import coverage
from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.execution import Execution, named
from crawler.authoring.proving.moves import Action, Move
from crawler.authoring.proving.situation import Situation
from crawler.authoring.proving.stances import Stances, by_area
from crawler.authoring.proving.thing_moves import alike, place_of
from crawler.authoring.proving.variables import HERE
from crawler.fixtures.thing import Placed
from crawler.rules import Decision
from crawler.world import shapes
from crawler.world.attributes import UNPRINTED
from crawler.world.projectiles import FLIGHT_SECONDS

_WOBBLE = 0.15  # Metres by which a walk may end off the middle of its square.


def shot_moves(stances: Stances, target: Placed) -> Iterator[Move]:
    areas, subject = stances.areas, stances.areas.subject
    now, diagrams = Situation(subject, target.floor), subject.diagrams
    if (box := shapes.hitbox(stances.plan, target)) is None:
        return
    ranges = [rule.number("shotSpeed") * FLIGHT_SECONDS for _, rule in now.cases(coverage.SHOT)]
    compiled: dict[Hashable, tuple[Execution, Bdd, Bdd]] = {}
    events = {}
    for area, found in by_area(
        areas, stances.in_line_with(box, target.square, min(ranges), max(ranges))
    ).items():
        if alike(area) not in compiled:
            compiled[alike(area)] = execution, enabled, _ = _shoot(now, area, target)
            events[alike(area)] = execution.finish(enabled)
        _, enabled, fires = compiled[alike(area)]
        lines = [(stance, now.is_clear(stance.through)) for stance in found]
        plain = [
            (stance, where & _is_unshielded(now, stances.zones.middle(stance.zone), box))
            for stance, where in lines
            if stance.is_plain
        ]
        able, sure = (enabled & diagrams.any(where for _, where in each) for each in (lines, plain))
        why = f"{named(target)} may be shot from {place_of(area)}"
        if not fires.valid():
            why = f"the weapon may be too hot to fire at {named(target)}"
        yield Move(
            area, area, events[alike(area)], Action("shoot", target, stances=plain), able, sure & fires, why
        )


def _is_unshielded(now: Situation, start: tuple[float, float], box: shapes.Box) -> Bdd:
    """Where no monster is at its post in the line of fire. One that only roams there is shot at."""
    way, clear = (box.middle[0] - start[0], box.middle[1] - start[1], 0.0), now.true
    relevance = now.subject.relevance
    for figure in relevance.shields:
        if figure.floor == now.floor and figure.id in relevance.figures:
            half = figure.kind.width / 2 + _WOBBLE
            entry = shapes.Box.around(figure.at, half, half, -1, 1).entry((*start, 0.0), way)
            if entry is not None and entry <= 1:
                clear &= ~now.is_(now.variables.fate(figure), HERE)
    return clear


def _shoot(now: Situation, area: Area, target: Placed) -> tuple[Execution, Bdd, Bdd]:
    """Also where it can be shot, and where the weapon is sure to cool enough."""
    execution, sources = Execution(now.subject, target.floor, area.square), now.subject.sources
    leaders = (*sources.party, *(each.kind for each in sources.recruits))
    most = min(kind.attributes.get("heatMax", UNPRINTED["heatMax"]) for kind in leaders)

    def cools(rule: Decision) -> bool:
        heat = rule.number("shotHeat")
        return not heat or (heat <= most and rule.number("coolRate") > 0)

    fires, usable = execution.where(coverage.SHOT, cools), execution.state(target, "usable")
    return execution, usable & execution.take(target, "shot"), fires
