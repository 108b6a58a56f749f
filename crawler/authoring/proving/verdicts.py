"""From a model to a verdict.

`sound` means that the plain party can win from every state that the able one can reach. `softlock` and
`unwinnable` hold even for the able one. Anything between is `unknown`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from crawler.authoring.proving import findings
from crawler.authoring.proving.diagrams import CannotTell
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.reachability import Attractor, States, Step


@dataclass
class Judgement:
    verdict: Literal["sound", "softlock", "unwinnable"]
    winning: Attractor | None = None  # If it is sound.
    fatal: list[Step] = field(default_factory=list)  # The shortest way into a softlock.


def judge(model: Model, reached: States, on_softlock: Callable[[], None] | None = None) -> Judgement:
    """Raises CannotTell. `on_softlock` hears of one before the shortest way in is sought, which is slow."""
    sure = Attractor(model, reached, "plain").grow_at_leisure()
    losing = _being_carried_to_a_loss(model)
    in_play = {area: states & ~losing[area] for area, states in reached.items()}

    def left_out_of(attractor: Attractor) -> States:
        return {area: states & ~attractor.states[area] for area, states in in_play.items()}

    def is_sound() -> bool:
        return sure.holds_the_start and not findings.areas_in(left_out_of(sure))

    if not sure.holds_the_start:
        sure.grow()
    if is_sound():
        return Judgement("sound", sure)
    possible = Attractor(model, reached, "able").including(sure).grow()
    if not possible.holds_the_start:
        return Judgement("unwinnable")
    stuck = left_out_of(possible)
    if not findings.areas_in(stuck):  # Otherwise no hurrying can make it sound.
        sure.grow()
        if is_sound():
            return Judgement("sound", sure)
    if on_softlock and sure.holds_the_start:
        work = model.diagrams.work
        if Attractor(model, reached, "plain", stuck).comes_to_hold_the_start():
            on_softlock()
        model.diagrams.work = work  # The budget is for the proof alone.
    doomed = Attractor(model, reached, "plain", stuck).grow_by_actions()
    if sure.holds_the_start and doomed.holds_the_start:
        return Judgement("softlock", fatal=list(doomed.way_from(model.opening, model.start)))
    sure.grow()
    reasons = dict.fromkeys(_reasons(model, reached, [sure] if doomed.holds_the_start else [doomed, sure]))
    raise CannotTell("; and ".join([*reasons][:2]))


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
