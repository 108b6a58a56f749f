"""From a model to a verdict.

`sound` means that the plain party can win from every state that the able one can reach. `softlock` and
`unwinnable` hold even for the able one. Anything between is `unknown`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from crawler.authoring.proving import findings
from crawler.authoring.proving.attractor import Attractor, Step
from crawler.authoring.proving.diagrams import CannotTell
from crawler.authoring.proving.journeys import Journeys
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.reachability import Reached, States


@dataclass
class Judgement:
    verdict: Literal["sound", "softlock", "unwinnable"]
    winning: Journeys | None = None  # If it is sound.
    fatal: list[Step] = field(default_factory=list)  # The shortest way into a softlock.


def judge(model: Model, reached: Reached, on_softlock: Callable[[], None] | None = None) -> Judgement:
    """Raises CannotTell. `on_softlock` hears of one before the shortest way in is sought, which is slow."""
    sure = Journeys(model, reached, "plain").grow_at_leisure()
    losing = _being_carried_to_a_loss(model)
    in_play = {area: states & ~losing[area] for area, states in reached.items()}

    def is_sound() -> bool:
        return sure.holds_the_start and not any(sure.left_out(in_play))

    if not sure.holds_the_start:
        sure.grow()
    if is_sound():
        return Judgement("sound", sure)
    possible = Journeys(model, reached, "able").grow()
    if not possible.holds_the_start:
        return Judgement("unwinnable")
    stuck = dict.fromkeys(reached, model.diagrams.false) | dict(possible.left_out(in_play))
    if not findings.areas_in(stuck):  # Otherwise no hurrying can make it sound.
        sure.grow()
        if not is_sound():
            sure.completed()
        if is_sound():
            return Judgement("sound", sure)
    elif not sure.holds_the_start:
        sure.completed()
    if sure.holds_the_start and (fatal := _way_into(model, reached, stuck, on_softlock)):
        return Judgement("softlock", fatal=fatal)
    doomed, winning = Attractor(model, reached, "plain", stuck).grow(), sure.completed()
    reasons = dict.fromkeys(
        _reasons(model, reached, [winning] if doomed.holds_the_start else [doomed, winning])
    )
    raise CannotTell("; and ".join([*reasons][:2]))


def _way_into(
    model: Model, reached: Reached, stuck: States, on_softlock: Callable[[], None] | None
) -> list[Step]:
    """The shortest that the plain party is sure of, or in a campaign too large for that, any."""
    diagrams, work = model.diagrams, model.diagrams.work
    if not findings.areas_in(stuck):
        return []
    some = Journeys(model, reached, "plain", stuck)
    while not some.holds_the_start and (some.add_round() or some.hurrying().add_round()):
        pass
    if some.holds_the_start and on_softlock:
        on_softlock()
    diagrams.work = work  # The shortest way has no less of the budget for it.
    try:
        doomed = Attractor(model, reached, "plain", stuck).grow_by_actions()
    except CannotTell:
        if not some.holds_the_start:
            raise
        diagrams.work = work
        return list(some.way_from(model.opening, model.start))
    return list(doomed.way_from(model.opening, model.start))


def _being_carried_to_a_loss(model: Model) -> States:
    """The party has no turn in these states, so they are part of a losing move, and no softlock.

    Where the carrying may end in another way too, the state that it leads to is judged for itself.
    """
    diagrams = model.diagrams
    losing = dict.fromkeys(model.moves_from, diagrams.false)
    unforeseen = diagrams.set_of([*diagrams.chances, *diagrams.answers])
    carrying, before = [move for move in model.moves if move.action.verb == "carried"], None
    while losing != before:
        before = dict(losing)
        for move in carrying:
            loses = move.event.lost | move.event.before(losing[move.target])
            losing[move.source] |= (move.able & loses).exists(unforeseen)
    return losing


def _reasons(model: Model, reached: States, attractors: list[Attractor]) -> Iterator[str]:
    """Those of the moves that would take the able party where the plain one cannot get."""
    found = []
    for attractor in attractors:
        if outrun := list(_outrun(model, reached, attractor)):
            yield from outrun
            return
        for move in model.moves:
            outside = reached[move.source] & ~attractor.states[move.source]
            if outside.satisfiable() and (move.reasons or move.hurries):
                leads_in = outside & attractor.leading_in(move, attractor.states[move.target], "able")
                found += [
                    each.reason
                    for each in move.hurries
                    if (leads_in & move.plain & ~each.in_time).satisfiable()
                ]
                found += move.reasons if leads_in.satisfiable() else []
        if found:
            yield from found
            return
    made = (move for move in model.moves if findings.happens(move, model.diagrams.true, reached))
    yield from (
        reason for move in sorted(made, key=lambda move: not move.is_forced) for reason in move.reasons
    )
    yield from (pause.reason for pause in model.waits)


def _outrun(model: Model, reached: States, attractor: Attractor) -> Iterator[str]:
    """The waits during which the able party could do what the plain one, standing still, does not."""
    for move in model.moves if model.waits.pauses else ():
        outside = reached[move.source] & ~attractor.states[move.source]
        if outside.satisfiable():
            outside &= attractor.leading_in(move, attractor.states[move.target], "able")
            yield from (
                pause.reason for pause in model.waits if (outside & model.waits.is_at(pause)).satisfiable()
            )
