"""Moves that can happen anywhere on a floor: waiting, parting with items, and what fights may set off."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from crawler.authoring.proving import goods
from crawler.authoring.proving.areas import Areas
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.execution import Execution, Frame
from crawler.authoring.proving.fixture_effects import Signal, named
from crawler.authoring.proving.moves import Action, Move
from crawler.authoring.proving.pauses import Pause
from crawler.authoring.proving.situation import UNKNOWN, Situation, Subject
from crawler.authoring.proving.sources import Listener, Routine
from crawler.authoring.proving.thing_moves import alike
from crawler.authoring.proving.waits import Waits
from crawler.content.abilities import Ability
from crawler.fixtures.thing import Placed

_HAPPEN = Action("happen")


@dataclass(frozen=True)
class Recipe:
    """`run` does it, and returns where it can be done. With a reason, it is only the able party's."""

    run: Callable[[Execution], Bdd]
    action: Action = _HAPPEN
    reason: str = ""
    is_forced: bool = False


def anytime_moves(areas: Areas, floor: str) -> Iterator[Move]:
    subject = areas.subject
    for recipe in _recipes(subject, floor):
        compiled = {}
        for area in areas.on(floor):
            if alike(area) not in compiled:
                execution = Execution(subject, floor, area.square)
                enabled = recipe.run(execution)
                compiled[alike(area)] = enabled, execution.finish(enabled)
            enabled, event = compiled[alike(area)]
            if enabled != subject.diagrams.false and (not event.is_silent or event.gifts or event.doubts):
                plain = subject.diagrams.false if recipe.reason else enabled
                yield Move(area, area, event, recipe.action, enabled, plain, recipe.reason, recipe.is_forced)


def _recipes(subject: Subject, floor: str) -> Iterator[Recipe]:
    relevance, campaign = subject.relevance, subject.campaign
    for listener in relevance.listeners[floor]:
        if listener.trigger.event == "timer":
            yield _timer(listener)
        elif listener.unfollowed:
            yield _unfollowed(listener)
    for pause in Waits(Situation(subject, floor)):
        yield _going_on(pause, alone=True)
        if len(subject.variables.pauses) > 1:
            yield _going_on(pause, alone=False)
    for routine in relevance.routines:
        if routine.floor == floor:
            yield _routine(subject, routine)
    for placed in campaign.bursting[floor]:
        if placed.id in relevance.things and relevance.is_heard(floor, placed.id):
            yield _caught_in_a_blast(placed)
    heard = {each.trigger.item for each in relevance.listeners[floor] if each.trigger.event == "item_moved"}
    for item in relevance.items:
        if item not in campaign.kept_items:
            yield from _parting_with(subject, floor, item)
        if item in heard:
            yield from _handling(subject, campaign.abilities[item])


def _caught_in_a_blast(placed: Placed) -> Recipe:
    def run(execution: Execution) -> Bdd:
        return execution.state(placed, "usable") & execution.take(placed, "shot")

    return Recipe(run, reason=f"{named(placed)} may be set off by a blast or a stray shot", is_forced=True)


def _unfollowed(listener: Listener) -> Recipe:
    def run(execution: Execution) -> Bdd:
        return execution.trigger(listener, Signal(listener.trigger.event, execution.true, None), 0)

    return Recipe(run, reason=f"{listener.label} {listener.unfollowed}", is_forced=True)


def _timer(listener: Listener) -> Recipe:
    """It may ring at any moment. One that rings once can spoil a plan only once; any other, for ever."""
    trigger, label = listener.trigger, listener.label

    def run(execution: Execution) -> Bdd:
        regions = execution.campaign.plans[execution.floor].regions
        here = execution.square is None or trigger.covers(execution.square, regions)
        running = execution.diagrams.truth(here)
        if trigger.flag:
            running &= execution.is_(execution.variables.flag(trigger.flag), trigger.value is not False)
        rings = execution.trigger(listener, Signal("timer", running), 0)
        execution.settle()
        execution.doubt(rings & execution.lost, f"{label} runs on a timer, and may end the game too soon")
        if not (listener.rule and listener.rule.once):
            written = execution.written.items()
            changes = (old ^ new for each, word in written for old, new in zip(each.now, word, strict=True))
            reason = f"{label} runs on a timer again and again, and changes what the way out rests on"
            execution.doubt(rings & execution.diagrams.any(changes), reason)
        return rings

    return Recipe(run, reason=f"{label} runs on a timer", is_forced=True)


def _going_on(pause: Pause, *, alone: bool) -> Recipe:
    """Of several scripts that wait, any may be the first to go on."""

    def run(execution: Execution) -> Bdd:
        waits = Waits(execution)
        only = waits.all_idle(but=pause.script)
        enabled = waits.is_at(pause) & (only if alone else ~only)
        waits.end(pause)
        frame = Frame(pause.rest, execution.true, pause.label, signal=UNKNOWN, is_script=True)
        execution.frames.append(replace(frame, script=pause.script, floor=pause.floor))
        return enabled

    return Recipe(run, Action("wait", pause=pause), is_forced=not alone)


def _routine(subject: Subject, routine: Routine) -> Recipe:
    item = routine.item

    def run(execution: Execution) -> Bdd:
        enabled = execution.true
        if item:
            enabled = execution.holds_at_least(item.name, 1) & execution.holds(
                item.requires, {}, routine.label
            )
        execution.frames.append(Frame(routine.steps, execution.true, routine.label, routine.by_choice))
        if item and item.kind == "item" and item.name not in subject.campaign.kept_items:
            goods.take(execution, item.name, 1, execution.true)
            execution.note_moved(item.name, "gone", 1, ~execution.holds_at_least(item.name))
        return enabled

    simple = item and item.kind == "item" and "field" in item.phases and not item.target and not item.cost
    if item and simple and item.limit is None and "act" not in subject.sources.modified:
        return Recipe(run, Action("apply", item=item.name))
    reason = f"{routine.label} has steps that can bear on the way out, and when they run is not followed"
    return Recipe(run, reason=reason, is_forced=not routine.by_choice)


def _parting_with(subject: Subject, floor: str, item: str) -> Iterator[Recipe]:
    variables = subject.variables
    held, least = variables.held(item), variables.scales[item].amount(1)
    reason = f"{item} can be sold, used up or thrown away; tag it `quest` to prevent that"

    def discard(execution: Execution) -> Bdd:
        has = execution.holds_at_least(item)
        execution.put(held, 0, execution.true)
        execution.note_moved(item, "gone", 1, execution.true)
        return has

    def lose_some(execution: Execution) -> Bdd:
        has = execution.holds_at_least(item, 2 * least)
        goods.subtract(execution, held, item, least, execution.true)
        execution.note_moved(item, "gone", 1, execution.maybe(reason))
        return has

    def store(execution: Execution) -> Bdd:
        has = execution.holds_at_least(item)
        goods.subtract(execution, held, item, least, execution.true)
        goods.add(execution, variables.stored(item), item, least, execution.true)
        execution.note_moved(item, "gone", 1, execution.true)
        return has

    def fetch(execution: Execution) -> Bdd:
        has = ~execution.is_(variables.stored(item), 0)
        goods.subtract(execution, variables.stored(item), item, least, execution.true)
        goods.add(execution, held, item, least, execution.true)
        execution.note_moved(item, "pack", 1, execution.true)
        return has

    yield Recipe(discard, Action("discard", item=item))
    yield Recipe(lose_some, reason=reason)
    if _can_be_stored(subject, floor, item):
        yield from (Recipe(run, reason=reason) for run in (store, fetch))


def _can_be_stored(subject: Subject, floor: str, item: str) -> bool:
    here = [figure.kind for figure in subject.sources.figures.values() if figure.floor == floor]
    if any(kind.hostile and kind.pack for kind in here):
        return True  # In its remains.
    situation = Situation(subject, floor)
    return any(goods.accepts(situation, kind, item) for kind in here if kind.trades)


def _handling(subject: Subject, item: Ability) -> Iterator[Recipe]:
    """Handing it to another unit, or putting it on and off, moves it though the party keeps it."""
    sources = subject.sources

    def moving(into: str) -> Recipe:
        def run(execution: Execution) -> Bdd:
            execution.note_moved(item.name, into, 1, execution.true)
            return execution.holds_at_least(item.name)

        return Recipe(
            run, reason=f"a script waits for {item.name} to move, and the party can move it about at will"
        )

    if item.kind == "gear" or len(sources.party) + len(sources.recruits) > 1:
        yield moving("pack")
    if item.kind == "gear":
        yield moving("worn")
