"""The squares that dressing keeps out of: pits, teleporters, and those that a block may cross."""

from crawler.content.plan import Plan
from crawler.grid import OPPOSITE, STEPS, Square, beside


def squares_kept_clear(plan: Plan) -> set[Square]:
    things = plan.things.values()
    reached = {placed.square for placed in things if placed.looks.build == "block"}
    waiting = list(reached)
    # It errs toward too many: whatever else stands in the way might be picked up or moved.
    for square in waiting:
        for side in STEPS:
            ahead, behind = beside(square, side), beside(square, OPPOSITE[side])
            takes_it = plan.is_floor(ahead) and ahead not in plan.barred
            if takes_it and behind in plan.cells and ahead not in reached:
                reached.add(ahead)
                waiting.append(ahead)
    return reached | {placed.square for placed in things if placed.looks.build in ("pit", "teleporter")}
