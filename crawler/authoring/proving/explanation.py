"""The verdict's reasons, in plain words."""

from collections.abc import Iterable, Iterator, Sequence

from crawler.authoring.proving import findings
from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.attractor import Step
from crawler.authoring.proving.block_moves import BlockTracker
from crawler.authoring.proving.events import State
from crawler.authoring.proving.fixture_effects import named
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.moves import Move
from crawler.authoring.proving.reachability import States
from crawler.authoring.proving.situation import Situation
from crawler.authoring.proving.sources import Figure
from crawler.fixtures.machine import Give, PayLock
from crawler.fixtures.thing import Placed

_MOST_NAMED = 6


def listed(names: Iterable[str]) -> str:
    *most, last = unique = list(dict.fromkeys(names))
    if len(unique) > _MOST_NAMED:
        most, last = most[: _MOST_NAMED - 1], f"{len(unique) - _MOST_NAMED + 1} more"
    return f"{', '.join(most)} and {last}" if most else last


def place_of(model: Model, move: Move) -> findings.Place:
    """The square of what a move acts on."""
    action = move.action
    if action.target:
        return action.target.floor, action.square or action.target.square
    area = action.onto or move.target
    return (area.floor, area.square) if area.square else (area.floor, model.campaign.entrance.square)


def softlock(model: Model, steps: Sequence[Step], future: States) -> str:
    blocks, last = BlockTracker(model.campaign), steps[-1]
    pushed = [blocks.follow(step.move.action) for step in steps][-1]
    sentences = [f"The point of no return is {action_words(model, last, pushed)}.", *_costs(model, last)]
    if left := list(_left_behind(model, last, future)):
        sentences.append(f"Left behind, and now out of reach: {listed(left)}.")
    return " ".join([*sentences, "From there the exit cannot be reached.", *_in_the_way(model, future)])


def unwinnable(model: Model, reached: States) -> str:
    campaign, squares = model.campaign, findings.squares_in(findings.areas_in(reached))
    exits = [placed for plan in campaign.plans.values() for placed in plan.portals("out")]
    first = "There is no exit, and no script that wins the game is reached."
    if exits:
        stepped_on = {
            move.action.onto for move in model.moves if findings.happens(move, model.diagrams.true, reached)
        }
        first = f"The way out, {listed(map(named, exits))}, is never reached."
        if any(model.areas.at(each.floor, each.square) in stepped_on for each in exits):
            first = "The exit is reached, but a script there always loses the game."
    used = {
        move.action.target for move in model.moves if findings.happens(move, model.diagrams.true, reached)
    }
    missed = [
        named(placed)
        for placed in model.subject.relevance.things.values()
        if placed.thing.wire(placed)
        or any(
            isinstance(e, Give) and e.item in campaign.keys for e in campaign.machines[placed.id].effects()
        )
        if placed not in used and not (placed.thing.lies_under_blocks and placed.spot[:2] in squares)
    ]
    floors = [f"`{name}`" for name in campaign.plans if all(floor != name for floor, _ in squares)]
    sentences = [first, *_in_the_way(model, reached)]
    sentences += [f"Switches and keys never reached: {listed(missed)}."] if missed else []
    sentences += [f"Floors never reached: {listed(floors)}."] if floors else []
    return " ".join(sentences)


def _label(target: Placed | Figure | None) -> str:
    return target.label if isinstance(target, Figure) else named(target) if target else ""


def action_words(model: Model, step: Step, pushed: Placed | None) -> str:
    move, action, who = step.move, step.move.action, _label(pushed or step.move.action.target)
    floor, (x, y) = place_of(model, move)
    onto = f"stepping onto {x},{y} on `{floor}`"
    if action.onto and action.onto is not move.target:
        onto = f"taking the {named(model.campaign.plans[floor].on[x, y])}"
    elif any(
        each.action.verb == "carried" and each.action.target and each.able in step.outcome.state
        for each in model.moves_from[move.target]
    ):
        onto = f"stepping onto {named(model.campaign.plans[floor].on[x, y])}" if action.onto else onto
    elif move.source.gate and move.event.is_silent:
        onto = f"leaving the doorway of {named(move.source.gate)} on its far side, as it shuts"
    words = {
        "begin": "starting the game",
        "use": f"using {who}" if move.target is move.source or not move.target.zones else f"taking the {who}",
        "push": f"pushing {who} {action.side} from {x},{y}",
        "shoot": f"shooting {who}",
        "carried": f"being carried off by {who if action.target else 'a script'}",
        "timeout": f"letting the timer of {' or '.join(map(named, action.timers))} run out",
        "answer": f'answering "{action.answer}" to {who}',
        "sight": f"finding {who}",
        "attack": f"beating {who}",
        "buy": f"taking {action.item} from {who}",
        "leave": "closing a shop or chest that cannot be opened again",
        "discard": f"throwing away {action.item}, which a `quest` tag would prevent",
        "wait": f"waiting for {action.pause and action.pause.label} to go on",
        "apply": f"using up {action.item}",
    }.get(action.verb, onto)
    answers = [f'"{answer}"' for answer in step.outcome.answers]
    return f"{words} and {'then ' * bool(action.answer)}answering {listed(answers)}" if answers else words


def _costs(model: Model, step: Step) -> Iterator[str]:
    before, after, variables = step.before, step.outcome.state, model.subject.variables
    shut = []
    for area in model.areas.all:
        if area.gate and area.gate.opens:
            situation = Situation(model.subject, area.floor)
            passable = situation.state(area.gate, "open") | situation.state(area.gate, "opens_freely")
            shut += [named(area.gate)] if passable in before and passable not in after else []
    if shut:
        yield f"It shuts {listed(shut)}."
    for item, scale in variables.scales.items():
        held = variables.made("held", item)
        if (
            held
            and (spent := before.value_of(held) - after.value_of(held)) > 0
            and step.move.action.verb != "discard"
        ):
            yield f"It spends {scale.amount(spent):g} {item}, leaving {scale.amount(after.value_of(held)):g}."
    move = step.move
    foot = move.target.square and model.campaign.plans[move.target.floor].on.get(move.target.square)
    if foot and foot.thing.way == "between" and move.target is not move.source:
        back, (floor, square) = model.campaign.far_end(foot), place_of(model, move)
        if (floor, square) != (foot.floor, foot.square) and (
            back is None or (back.floor, back.square) != (floor, square)
        ):
            yield "They lead one way only."


def _left_behind(model: Model, last: Step, future: States) -> Iterator[str]:
    """Keys and opening switches that were there for the taking before the last move."""
    still = {
        (move.action.target, move.action.item)
        for move in model.moves
        if findings.happens(move, model.diagrams.true, future)
    }
    for area in _region_before(model, last):
        for move in _on_offer(model, area, last.before):
            target, item = move.action.target, move.action.item
            if (target, item) in still or target is last.move.action.target:
                continue
            if isinstance(target, Figure):
                yield from [f"{item} (`{target.id}`)"] if item else []
            elif (
                target
                and move.event.changes
                and (move.event.gifts or ((wire := target.thing.wire(target)) and wire.does != "lock"))
            ):
                yield named(target)


def _region_before(model: Model, last: Step) -> list[Area]:
    region = model.region(last.move.source, last.before)
    return [area for area in model.areas.all if area in region]


def _on_offer(model: Model, area: Area, state: State) -> Iterator[Move]:
    for move in model.moves_from[area]:
        if move.plain in state:
            yield move
            if not move.target.zones and move.target is not area:  # A shop's counter.
                yield from (each for each in model.moves_from[move.target] if each.plain in state)


def _in_the_way(model: Model, states: States) -> Iterator[str]:
    got_to = set(findings.areas_in(states))
    gates = (
        move.action.onto for area in model.areas.all if area in got_to for move in model.moves_from[area]
    )
    shut = {area.gate for area in gates if area and area.gate and area not in got_to}
    reasons = [
        f"{named(each)}, which {_want(model, each)}"
        for each in model.campaign.things.values()
        if each in shut
    ]
    if reasons:
        more = f"; and {len(reasons) - _MOST_NAMED} more" * (len(reasons) > _MOST_NAMED)
        yield f"In the way: {'; '.join(reasons[:_MOST_NAMED])}{more}."


def _want(model: Model, barrier: Placed) -> str:
    campaign = model.campaign
    machine, wires = campaign.machines[barrier.id], campaign.wires_to(barrier)
    openers, locks = (
        [named(campaign.things[w.switch]) for w in wires if (w.does == "lock") == which]
        for which in (False, True)
    )
    if getattr(barrier.thing, "opens_when", None):
        return "follows its `opens_when`"
    if openers:
        return f"is worked by {listed(openers)}" + (f" and locked by {listed(locks)}" if locks else "")
    if machine.holds("sealed", {"own": machine.start}):
        return "is sealed"
    if lock := next((each for each in machine.effects() if isinstance(each, PayLock)), None):
        return f"wants {lock.amount:g} {lock.item}"
    return f"is locked by {listed(locks)}" if locks else "cannot be opened"
