"""What the steps that stage a scene do."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from crawler.content import scene_steps
from crawler.content.scene_checks import refusal
from crawler.fixtures.machine import Set, SetFlag, StartTimer, StopTimer
from crawler.fixtures.sending import written_landing
from crawler.fixtures.thing import Placed
from crawler.grid import centre, heading_of
from crawler.world import fixtures, shapes
from crawler.world.command import ticks
from crawler.world.events import Shaken, Sounded, Turned
from crawler.world.handlers import Run
from crawler.world.lamps import change_lamp
from crawler.world.movement import STEEPEST_PITCH
from crawler.world.state import Point, Unit, Waiting

MOST_WAITING = 200
_MIDDLE_HEIGHT = 1.2
_UNDERFOOT = 0.05  # Metres. What is nearer than this lies in no direction.


def _wait(run: Run, step: scene_steps.Wait, unit: Unit) -> None:
    frame, waiting = run.frame, run.world.state.waiting
    rest = replace(frame, steps=frame.steps[1:], values=dict(frame.values), answers=[], depth=0)
    rest.floor = run.floor
    del frame.steps[1:]
    if len(waiting) < MOST_WAITING:
        waiting.append(Waiting(rest, ticks(step.seconds)))
    else:
        run.world.diagnose(f"`{frame.source}` was stopped, as {MOST_WAITING} others are waiting")


def _work(run: Run, step: scene_steps.Work, unit: Unit) -> None:
    world, placed = run.world, _thing(run, step.thing)
    if placed and step.do not in world.machine(placed).causes:
        _skip(
            run, refusal(world.campaign, placed, step) or f"no script of the campaign's works `{placed.id}`"
        )
    elif placed and (transition := world.transition(placed, step.do)):
        for effect in transition.then:
            assert isinstance(effect, Set | SetFlag | StartTimer | StopTimer)
            fixtures.change(world, placed, effect)


def _move_party(run: Run, step: scene_steps.MoveParty, unit: Unit) -> None:
    if isinstance(end := written_landing(step.to, run.floor, run.world.campaign), str):
        _skip(run, end)
    else:
        run.world.state.sent_to = end._replace(facing=step.facing)


def _sound(run: Run, step: scene_steps.PlaySound, unit: Unit) -> None:
    at = _point(run, step)
    if at or not (step.thing or step.at):
        run.world.emit(Sounded(step.name, at, step.caption or step.name.replace("_", " ").capitalize()))


def _look_at(run: Run, step: scene_steps.LookAt, unit: Unit) -> None:
    party, at = run.world.state.party, _point(run, step)
    if at is None or run.world.state.battle:
        return
    east, north, up = (there - here for here, there in zip(party.eye_point, at, strict=True))
    if (level := math.hypot(east, north)) > _UNDERFOOT:
        party.heading = heading_of(east, north) % 360
    party.pitch = max(-STEEPEST_PITCH, min(STEEPEST_PITCH, math.degrees(math.atan2(up, level))))
    run.world.emit(Turned())


def _light(run: Run, step: scene_steps.ChangeLight, unit: Unit) -> None:
    if placed := _thing(run, step.thing):
        if placed.looks.lamp:
            change_lamp(run.world.state, placed, step.on, step.color, step.strength)
        else:
            _skip(run, f"`{placed.id}` is not a light")


def _thing(run: Run, reference: str) -> Placed | None:
    placed = run.world.campaign.things.get(reference if "/" in reference else f"{run.floor}/{reference}")
    if placed is None:
        _skip(run, f"there is no `{reference}` on `{run.floor}`")
    return placed


def _skip(run: Run, why: str) -> None:
    run.world.diagnose(f"`{run.frame.source}`: {why}; the step was skipped")


def _point(run: Run, step: scene_steps.Placing) -> Point | None:
    """None if it names no place on the party's floor. An actor is where it has walked to."""
    world = run.world
    if step.at:
        return (*centre(step.at), _MIDDLE_HEIGHT) if run.floor == world.state.floor else None
    placed = _thing(run, step.thing) if step.thing else None
    if placed and (actor := world.actors_by_id.get(placed.id)):
        return actor.x, actor.y, world.kind(actor.unit).height * 0.8
    if placed is None or placed.floor != world.state.floor:
        return None
    box = shapes.hitbox(world.plan, placed)
    return *placed.at, (box.low[2] + box.high[2]) / 2 if box else _MIDDLE_HEIGHT


SCENE_HANDLERS: dict[str, Callable[[Run, Any, Unit], None]] = {
    "wait": _wait,
    "work": _work,
    "moveParty": _move_party,
    "sound": _sound,
    "light": _light,
    "shake": lambda run, step, unit: run.world.emit(Shaken(step.seconds, step.strength)),
    "lookAt": _look_at,
}
