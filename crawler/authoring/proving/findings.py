"""What no play can reach: squares, endings and items."""

from collections.abc import Iterator

from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.events import Gift
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.moves import Move
from crawler.authoring.proving.reachability import States
from crawler.authoring.proving.situation import Situation
from crawler.content import steps
from crawler.fixtures.machine import Give, Win
from crawler.grid import Square

Place = tuple[str, Square]


def areas_in(states: States) -> list[Area]:
    return [area for area, found in states.items() if found.satisfiable()]


def squares_in(areas: list[Area]) -> frozenset[Place]:
    """A barrier's square counts only if the party gets through the barrier."""
    return frozenset((zone.floor, zone.square) for area in areas for zone in area.zones if not zone.part)


def happens(move: Move, where: Bdd, reached: States) -> bool:
    return (move.able & where & reached[move.source]).satisfiable()


def first_doubt(model: Model, reached: States) -> str:
    """A case that is not modelled and that play can come to, if there is one."""
    of_moves = (
        why for move in model.moves for where, why in move.event.doubts if happens(move, where, reached)
    )
    of_floors = (
        why
        for area, states in reached.items()
        for where, why in model.doubts[area.floor]
        if area.zones and (states & where).satisfiable()
    )
    return next(of_floors, "") or next(of_moves, "")


def endings(model: Model, reached: States) -> tuple[set[str], set[str]]:
    """All those that a thing or a step names, and those that play comes to."""
    named = {
        each.ending
        for machine in model.campaign.machines.values()
        for each in machine.effects()
        if isinstance(each, Win)
    }
    met = {
        name
        for move in model.moves
        for name, where in move.event.endings.items()
        if happens(move, where, reached)
    }
    scripted = {step.ending for _, step in _steps(model) if isinstance(step, steps.EndGame)}
    return scripted or named, met  # Where scripts name the endings, the exit's own is only a fallback.


def gifts(model: Model, reached: States) -> tuple[set[Gift], set[Gift]]:
    """Every item that is placed, held or given, and those that some play may get."""
    subject, machines = model.subject, model.campaign.machines.items()
    every = {
        Gift(each.item, f"`{name}`")
        for name, machine in machines
        for each in machine.effects()
        if isinstance(each, Give)
    }
    every |= {Gift(step.item, label) for label, step in _steps(model) if isinstance(step, steps.Give)}
    got: set[Gift] = set()
    for move in model.moves:
        got.update(
            gift for gift, where in move.event.gifts if gift not in got and happens(move, where, reached)
        )
    met = set(areas_in(reached))
    for figure in subject.sources.figures.values():
        if figure.kind.hostile or figure.kind.trades or figure.recruitable:
            its = {Gift(item, f"`{figure.id}`") for item in figure.goods}
            every |= its
            if its and not figure.is_spawned and _may_be_met(model, figure.floor, figure.square, met):
                got |= {gift for gift in its if gift.item not in subject.variables.scales}
    return every, got


def _may_be_met(model: Model, floor: str, square: Square, met: set[Area]) -> bool:
    """In its own area, or through bars or a gap."""
    home = model.areas.at(floor, square)
    if home in met:
        return True
    lines = model.rooms[floor].in_line_with(Situation(model.subject, floor), home, roams=True)
    return any(area in met and where.valid() for area, where in lines.items())


def _steps(model: Model) -> Iterator[tuple[str, steps.Step]]:
    sources = model.subject.sources
    return ((each.label, step) for each in sources.all for step in steps.all_steps(each.steps))
