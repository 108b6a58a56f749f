"""The verdict's reasons, in plain words."""

from collections.abc import Iterable, Iterator

from crawler.authoring.proving.ledger import PARTY, Facts, each_bit
from crawler.authoring.proving.rooms import FREE
from crawler.authoring.proving.search import Move, Search, State
from crawler.content import things
from crawler.content.plan import Placed

_MOST_NAMED = 6


def named(placed: Placed[things.Thing]) -> str:
    return f"{placed.name} (`{placed.id}`)"


def listed(names: Iterable[str]) -> str:
    *most, last = unique = list(dict.fromkeys(names))
    if len(unique) > _MOST_NAMED:
        most, last = most[: _MOST_NAMED - 1], f"{len(unique) - _MOST_NAMED + 1} more"
    return f"{', '.join(most)} and {last}" if most else last


def action(search: Search, move: Move) -> str:
    deed, campaign = move.deed, search.board.campaign
    on = campaign.plans[deed.floor].on.get(deed.square)
    who = f"{campaign.kinds[deed.figure.kind].name} (`{deed.figure.id}`)" if deed.figure else ""
    onto = f"stepping onto {deed.square[0]},{deed.square[1]} on `{deed.floor}`"
    stood = search.board.nodes[move.node].barrier
    if on and isinstance(on.thing, things.Stairs):
        onto = f"taking the {named(on)}"
    elif stood and deed.verb == "step":
        onto = f"leaving the doorway of {named(stood)} on its far side, as it shuts"
    words = {
        "begin": "starting the game",
        "use": f"using {named(deed.thing) if deed.thing else who}",
        "attack": f"beating {who}",
        "buy": f"taking {deed.item} from {who}",
        "drop": f"parting with {deed.item}",
    }.get(deed.verb, onto)
    answers = [f'"{answer}"' for answer in move.outcome.answers]
    return f"{words} and answering {listed(answers)}" if answers else words


def softlock(search: Search, moves: list[Move], future: tuple[set[int], int] | None) -> str:
    last = moves[-1]
    before = moves[-2].state.facts.gaining(last.gains) if len(moves) > 1 else search.board.start
    sentences = [f"The point of no return is {action(search, last)}.", *_costs(search, before, last)]
    if future and len(moves) > 1:
        offered = search.fullest(State(before, last.node)).facts.bits
        missed = set(each_bit(offered & search.board.harmless & ~future[1]))
        deeds = [deed for deeds in search.board.gains for deed in deeds if deed.gain in missed]
        left = [named(d.thing) if d.thing else f"{d.item} (`{d.figure and d.figure.id}`)" for d in deeds]
        if left:
            sentences.append(f"Left behind, and now out of reach: {listed(left)}.")
    return " ".join([*sentences, "From there the exit cannot be reached.", *_in_the_way(search, future)])


def _costs(search: Search, before: Facts, move: Move) -> Iterator[str]:
    board, after = search.board, move.outcome.facts
    shut = [
        named(node.barrier)
        for number, node in enumerate(board.nodes)
        if node.barrier
        and board.door_need(number, before.bits | board.harmless) == FREE
        and board.door_need(number, after.bits | board.harmless) != FREE
    ]
    if shut:
        yield f"It shuts {listed(shut)}."
    for (holder, item), slot in board.ledger.slots.items():
        if holder == PARTY and after.amounts[slot] < before.amounts[slot]:
            left = after.amounts[slot]
            yield f"It spends {before.amounts[slot] - left:g} {item}, leaving {left:g}."
    enters, lands = move.deed.enters, move.deed.lands
    if enters != lands and lands is not None and enters is not None and board.nodes[lands].far_end != enters:
        yield "They lead one way only."


def _in_the_way(search: Search, future: tuple[set[int], int] | None) -> Iterator[str]:
    if future is None:
        return
    campaign, nodes = search.board.campaign, search.board.nodes
    places = {(nodes[number].floor, square) for number in future[0] for square in nodes[number].squares}
    reasons = []
    for plan in campaign.plans.values():
        for door in plan.barred.values():
            beside = any((plan.name, square) in places for square in plan.ways(door.square))
            if (
                isinstance(door.thing, things.Door | things.Cover)
                and beside
                and (plan.name, door.square) not in places
            ):
                reasons.append(f"{named(door)}, which {_want(search, door)}")
    if reasons:
        more = f"; and {len(reasons) - _MOST_NAMED} more" * (len(reasons) > _MOST_NAMED)
        yield f"In the way: {'; '.join(reasons[:_MOST_NAMED])}{more}."


def _want(search: Search, door: Placed[things.Thing]) -> str:
    wires, thing = search.board.campaign.wiring.wires.get(door.id, []), door.thing
    if openers := [named(wire.switch) for wire in wires if wire.does != "lock"]:
        locks = [named(wire.switch) for wire in wires if wire.does == "lock"]
        return f"is worked by {listed(openers)}" + (f" and locked by {listed(locks)}" if locks else "")
    if isinstance(thing, things.Door) and thing.sealed:
        return "is sealed"
    if isinstance(thing, things.Door) and thing.key:
        return f"wants {thing.amount:g} {thing.key}"
    return f"is locked by {listed(named(wire.switch) for wire in wires)}" if wires else "cannot be opened"


def unwinnable(search: Search, future: tuple[set[int], int] | None) -> str:
    board = search.board
    exits = [each for each in board.campaign.things.values() if isinstance(each.thing, things.Exit)]
    sentences = [
        f"The way out, {listed(map(named, exits))}, is never reached."
        if exits
        else "There is no exit, and no script that wins the game is reached."
    ]
    if future:
        at, nodes = board.rooms.at, future[0]
        if any(at.get((each.floor, each.square)) in nodes for each in exits):
            sentences = ["The exit is reached, but a script there always loses the game."]
        keys = board.campaign.keys
        missed = [
            named(each)
            for each in board.campaign.things.values()
            if isinstance(each.thing, things.Switch) or getattr(each.thing, "item", "") in keys
            if at.get((each.floor, each.square)) not in nodes
        ]
        floors = [
            f"`{name}`" for name in board.campaign.plans if all(board.nodes[n].floor != name for n in nodes)
        ]
        sentences += _in_the_way(search, future)
        sentences += [f"Switches and keys never reached: {listed(missed)}."] if missed else []
        sentences += [f"Floors never reached: {listed(floors)}."] if floors else []
    return " ".join(sentences)
