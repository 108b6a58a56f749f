"""The moves of shooting at things."""

from collections.abc import Hashable, Iterator

from crawler.authoring.proving import coverage
from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.distances import apart
from crawler.authoring.proving.events import Event
from crawler.authoring.proving.execution import Execution
from crawler.authoring.proving.fixture_effects import named
from crawler.authoring.proving.moves import Action, Move
from crawler.authoring.proving.situation import Situation
from crawler.authoring.proving.stances import Stance, Stances, by_area
from crawler.authoring.proving.thing_moves import alike, place_of
from crawler.authoring.proving.timing import top_speed
from crawler.authoring.proving.variables import HERE
from crawler.authoring.proving.zones import Zone
from crawler.fixtures.thing import Placed
from crawler.grid import SQUARE, Spot
from crawler.rules import Decision
from crawler.rules.bounded import least_of
from crawler.world import shapes
from crawler.world.attributes import UNPRINTED
from crawler.world.projectiles import FLIGHT_SECONDS

_WOBBLE = 0.15  # Metres by which a walk may end off the middle of its square.


def shot_moves(stances: Stances, target: Placed) -> Iterator[Move]:
    areas, subject = stances.areas, stances.areas.subject
    now, diagrams = Situation(subject, target.floor), subject.diagrams
    if (box := shapes.hitbox(stances.plan, target)) is None:
        return
    speeds = [rule.number("shotSpeed") for _, rule in now.cases(coverage.SHOT)]
    every = list(
        stances.in_line_with(box, target.square, min(speeds) * FLIGHT_SECONDS, max(speeds) * FLIGHT_SECONDS)
    )
    compiled: dict[Hashable, tuple[Event, Bdd, Bdd]] = {}

    def landing(area: Area) -> tuple[Event, Bdd, Bdd]:
        if alike(area) not in compiled:
            compiled[alike(area)] = _shoot(now, area, target)
        return compiled[alike(area)]

    in_line = {}
    for area, found in by_area(areas, iter(every)).items():
        event, enabled, fires = landing(area)
        lines = [(stance, now.is_clear(stance.through)) for stance in found]
        plain = [
            (stance, where & _is_unshielded(now, stances.zones.middle(stance.zone), box))
            for stance, where in lines
            if stance.is_plain
        ]
        in_line[area], sure = (diagrams.any(where for _, where in each) for each in (lines, plain))
        why = f"{named(target)} may be shot from {place_of(area)}"
        if not fires.valid():
            why = f"the weapon may be too hot to fire at {named(target)}"
        action = Action("shoot", target, stances=plain)
        yield Move(area, area, event, action, enabled & in_line[area], enabled & sure & fires, why)
    for area, where in _run_on_to(now, stances, every, box, top_speed(subject) / min(speeds)).items():
        if (where := where & ~in_line.get(area, now.false)) != now.false:
            event, enabled, _ = landing(area)
            why = f"a shot at {named(target)} may land after the party has run on to {place_of(area)}"
            yield Move(area, area, event, Action("happen"), enabled & where, now.false, why)


def _run_on_to(
    now: Situation, stances: Stances, fired_from: list[Stance], box: shapes.Box, share: float
) -> dict[Area, Bdd]:
    """Where the party may be when its shot lands, having run this share of the shot's way."""
    areas, zones = stances.areas, stances.zones
    found: dict[Area, Bdd] = {}
    for stance in fired_from:
        start = zones.box(stance.zone)
        metres = (apart(start, box) + SQUARE) * share
        ways = {stance.zone: now.is_clear(stance.through) & ~now.block_on(_spot_of(stance.zone))}
        waiting = [stance.zone]
        for zone in waiting:
            for other, _ in zones.links(zone):
                area = areas.of[other]
                if area.is_solid or apart(start, zones.box(other)) > metres:
                    continue
                lets = now.state(area.gate, "open") if area.gate and area.gate.opens else now.true
                lets &= ~now.block_on(_spot_of(other))
                if (wider := ways.get(other, now.false) | (ways[zone] & lets)) != ways.get(other, now.false):
                    ways[other], found[area] = wider, found.get(area, now.false) | wider
                    waiting.append(other)
        now.diagrams.spend(1 + len(waiting) // 10)
    return found


def _spot_of(zone: Zone) -> Spot:
    return Spot(zone.floor, zone.square)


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


def _shoot(now: Situation, area: Area, target: Placed) -> tuple[Event, Bdd, Bdd]:
    """Also where it can be shot, and where the weapon is sure to cool enough."""
    execution, sources = Execution(now.subject, target.floor, area.square), now.subject.sources
    leaders = (*sources.party, *(each.kind for each in sources.recruits))
    most = min(least_of(kind.attributes.get("heatMax", UNPRINTED["heatMax"])) for kind in leaders)

    def cools(rule: Decision) -> bool:
        heat = rule.number("shotHeat")
        return not heat or (heat <= most and rule.number("coolRate") > 0)

    fires, usable = execution.where(coverage.SHOT, cools), execution.state(target, "usable")
    enabled = usable & execution.take(target, "shot")
    return execution.finish(enabled), enabled, fires
