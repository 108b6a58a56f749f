"""Runs steps, and the triggers that they set off, until none are left or the player must choose."""

from collections.abc import Iterable
from dataclasses import replace

from crawler.content import steps
from crawler.content.links import missing_name
from crawler.phrases import numeral, phrase
from crawler.rules import Op
from crawler.world import talking
from crawler.world.attributes import attribute
from crawler.world.events import UnitEvent
from crawler.world.handlers import HANDLERS, NeedsAnswer, Run, cause_of
from crawler.world.staging import SCENE_HANDLERS
from crawler.world.state import Frame, Unit
from crawler.world.triggers import frames_for
from crawler.world.world import World
from crawler.world.worth import worth

MOST_STEPS_AT_ONCE = 2000
_HANDLERS = HANDLERS | SCENE_HANDLERS


def queue(
    world: World,
    ops: Iterable[Op],
    owner: Unit,
    targets: Iterable[Unit],
    source: str = "",
    played: bool = False,
    means: str = "",
) -> None:
    if todo := [op for op in ops if isinstance(op, steps.Step)]:
        ids = [unit.id for unit in targets]
        world.state.frames.append(Frame(todo, owner.id, ids, source, played, means=means))


def run_effects(world: World) -> None:
    state = world.state
    if world.signals:
        react(world)
    for _ in range(MOST_STEPS_AT_ONCE):
        if state.choice or not state.frames:
            return
        frame = state.frames[0]
        owner = world.unit(frame.owner)
        if owner is None or not frame.steps:
            state.frames.pop(0)
            continue
        try:
            _run_step(Run(world, frame, owner), frame.steps[0])
        except NeedsAnswer as needed:
            state.choice = needed.choice
        else:
            del frame.steps[0]
            frame.answers, frame.offered = [], ()
        react(world, frame.depth + 1, frame.source)
    world.diagnose(f"effects were stopped after {MOST_STEPS_AT_ONCE} steps in one tick")
    state.frames, state.choice, state.talk = [], None, None


def answer(world: World, option: int) -> None:
    """The player's answer to `state.choice`."""
    choice, world.state.choice = world.state.choice, None
    if choice is None:
        return
    if (talk := world.state.talk) and talk.offered:
        talking.answer(world, talk, option)
    else:
        if chooser := world.unit(choice.unit):
            cause = cause_of(world, world.state.frames[0])
            world.emit(UnitEvent(chooser.id, chooser.name, "chose", 0, choice.options[option], cause))
        world.state.frames[0].answers.append(option)
    run_effects(world)


def react(world: World, depth: int = 0, source: str = "") -> None:
    """Queues the steps of whatever the waiting signals trigger."""
    signals, world.signals = world.signals, []
    for signal in signals:
        for frame in frames_for(world, signal):
            if not depth and _is_resuming(world, frame.script):
                continue
            deepest = world.decide("Story: Limits").number("triggerDepth")
            if depth >= deepest:
                world.diagnose(f"triggers were stopped {deepest:g} deep: `{source}` set off `{frame.source}`")
            else:
                frame.depth = depth
                world.state.frames.append(frame)


def _is_resuming(world: World, script: str) -> bool:
    """Its wait has just ended, and the rest of it has yet to run."""
    return bool(script) and any(each.floor and each.script == script for each in world.state.frames)


def _run_step(run: Run, step: steps.Step) -> None:
    world = run.world
    if fault := missing_name(world.campaign, step):
        world.diagnose(f"`{run.frame.source}`: {fault}; the step was skipped")
        return
    subjects = _subjects(run, step)
    if isinstance(step, steps.MoveItems | steps.ChooseOne) and len(subjects) > 1:
        # Each subject makes its own choices, so each gets a frame that can wait for them.
        alone = step.model_copy(update={"to": "target"}) if isinstance(step, steps.MoveItems) else step
        world.state.frames[1:1] = [
            replace(run.frame, steps=[alone], targets=[u.id], answers=[]) for u in subjects
        ]
        return
    for subject in subjects:
        if step.when is None or run.scope(subject).holds(step.when):
            _HANDLERS[step.op](run, step, subject)


def _subjects(run: Run, step: steps.Step) -> list[Unit]:
    world, owner, signal, subject = run.world, run.owner, run.frame.signal, step.subject
    match subject:
        case "self":
            return [owner]
        case "target":
            return [unit for unit in map(world.unit, run.frame.targets) if unit]
        case "event" | "instigator":
            unit = world.unit(signal.who if subject == "event" else signal.by) if signal else None
            return [unit] if unit else []
        case "party":
            return list(world.state.party.units)
        case "everyone":
            return [unit for unit in world.units_in_play() if unit.standing]
    pool = world.side_of(owner, allies=subject not in ("foes", "random_foe", "chosen_foe"))
    match subject:
        case "weakest_ally":
            return [min(pool, key=lambda unit: unit.hp / max(attribute(world, unit, "hpMax"), 1e-6))]
        case "random_foe" if pool:
            return [pool[world.state.dice.below(len(pool))]]
        case "chosen_ally" | "chosen_foe" if pool:
            aimed = [step.model_copy(update={"to": "target"})]
            labels = [str(choice_label(unit)) for unit in pool]
            return [pool[run.choose(owner, "", labels, lambda n: worth(world, owner, aimed, [pool[n]]))]]
    return pool


def choice_label(unit: Unit) -> str:
    return phrase("{name} ({health} hp)", name=unit.name, health=numeral(unit.hp))
