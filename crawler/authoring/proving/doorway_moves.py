"""Getting into a door that fills its square, by keeping a foot in it while stepping past its corner."""

from collections.abc import Iterator

from crawler.authoring.proving.areas import Areas
from crawler.authoring.proving.execution import Execution
from crawler.authoring.proving.fixture_effects import named
from crawler.authoring.proving.moves import Action, Move
from crawler.fixtures.thing import Placed
from crawler.grid import STEPS, Spot, Square, beside


def doorway_moves(areas: Areas, floor: str) -> Iterator[Move]:
    """The step shuts the door, which waits for the party. Only the able one manages it."""
    plan = areas.campaign.plans[floor]

    def is_bare(square: Square) -> bool:
        placed = plan.on.get(square)
        leads_off = placed is not None and placed.thing.way in ("between", "out")
        return square in plan.cells and square not in plan.barred and not leads_off

    for door in plan.barred.values():
        if not door.waits or door.framed or door.id in areas.free:
            continue
        (x, y), sides = door.square, [beside(door.square, side) for side in STEPS]
        for side in filter(is_bare, sides):
            for corner in (beside(side, way) for way in STEPS):
                if corner[0] == x or corner[1] == y or not is_bare(corner):
                    continue
                back = [each for each in sides if is_bare(each) and _are_beside(each, corner)]
                for way in ([corner, side], *([side, corner, each] for each in back)):
                    if any(areas.at(floor, square).is_eventful for square in way[:2]):
                        yield from _slip_in(areas, door, way)


def _slip_in(areas: Areas, door: Placed, way: list[Square]) -> Iterator[Move]:
    execution = Execution(areas.subject, door.floor, way[0])
    able = execution.state(door, "open")
    for square in way[1:]:
        spot = Spot(door.floor, square)
        able &= ~execution.block_on(spot)
        execution.step_onto(square)
        execution.settle()
        if _sends(areas, spot):
            able &= ~execution.state_on(spot, "armed", execution.false)
    able &= ~execution.state(door, "open")
    execution.step_onto(door.square)
    source, doorway = areas.at(door.floor, way[0]), areas.at(door.floor, door.square)
    if able != execution.false and not doorway.is_solid:
        why = f"the party may keep a foot in {named(door)} as it shuts"
        action = Action("happen")
        yield Move(source, doorway, execution.finish(able), action, able, execution.false, why)


def _sends(areas: Areas, spot: Spot) -> bool:
    placed = areas.campaign.thing_on(spot)
    return placed is not None and "bars" in areas.campaign.machines[placed.id].states


def _are_beside(one: Square, other: Square) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1
