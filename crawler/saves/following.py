"""Carries a saved state through the re-imports that have moved its squares and things since."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from crawler.content.campaign import Campaign
from crawler.content.moves import REMOVED, Move, latest_mark, moves_since
from crawler.content.script_places import ScriptPlaces
from crawler.fixtures.thing import Placed
from crawler.grid import centre, square_at
from crawler.saves.snapshot import state_from_json, state_json
from crawler.world import walking
from crawler.world.state import WorldState


def layouts_of(campaign: Campaign) -> dict[str, str]:
    """For each floor that a re-import has rearranged, the mark of its present layout."""
    marks = {name: latest_mark(plan.sheet.file.moves) for name, plan in campaign.plans.items()}
    return {name: mark for name, mark in marks.items() if mark}


def follow_moves(campaign: Campaign, state: WorldState, layouts: Mapping[str, str]) -> WorldState:
    """`layouts` are those that the state was played on. It is itself left as it is."""
    for floor, plan in campaign.plans.items():
        if moves := moves_since(plan.sheet.file.moves, layouts.get(floor, "")):
            raw = state_json(state)
            for move in moves:
                raw = _follow_ids(raw, floor, move)
                _follow_waiting_steps(raw, floor, move)
            state = state_from_json(raw)
            for move in (move for move in moves if move.columns or move.rows):
                _shift(state, floor, move)
            for block in plan.blocks:
                _shift_block(state, block, moves)
    return state


def _follow_ids(raw: Any, floor: str, move: Move) -> Any:
    """An id stands alone, after a word as in a switch's flag, or before one as in an actor's remains."""
    pattern = re.compile(rf"((?:\w+:)?{re.escape(floor)}/)([^/]+?)((?::\w+)?)")
    old_ids: set[str] = set()

    def note(text: str) -> str:
        if found := pattern.fullmatch(text):
            old_ids.add(found[2])
        return text

    def rename(text: str) -> str:
        found = pattern.fullmatch(text)
        return f"{found[1]}{new_ids[found[2]]}{found[3]}" if found else text

    _renamed(raw, note)
    new_ids, taken = {}, set()
    # The state still holds things that an earlier import removed. They give way to one that is moved there.
    for old in sorted(old_ids, key=lambda each: (each not in move.ids, each)):
        new = move.id(old)
        while new in taken:
            new += REMOVED
        new_ids[old] = new
        taken.add(new)
    return _renamed(raw, rename)


def _follow_waiting_steps(raw: Any, floor: str, move: Move) -> None:
    """Their squares, and the ids that are written without a floor."""
    for frame in (each["frame"] for each in raw.get("waiting", ())):
        places = _places_of(frame["floor"], floor, move)
        frame["steps"] = places.followed(frame["steps"])


def _places_of(began_on: str, floor: str, move: Move) -> ScriptPlaces:
    return ScriptPlaces(
        lambda name: move.id(name) if began_on == floor and "/" not in name else name,
        lambda written, square: move.square(square) if (written or began_on) == floor else square,
    )


def _renamed(value: Any, rename: Callable[[str], str]) -> Any:
    """It looks everywhere, so that a new field of the state needs no code here."""
    if isinstance(value, dict):
        return {rename(key): _renamed(each, rename) for key, each in value.items()}
    if isinstance(value, list):
        return [_renamed(each, rename) for each in value]
    return rename(value) if isinstance(value, str) else value


def _shift_block(state: WorldState, block: Placed, moves: Sequence[Move]) -> None:
    """A block is saved by how far it is from home, and a line may have been put in or taken out between."""
    own: dict[str, Any] = state.things.get(block.id, {})
    if "east" in own and "south" in own:
        x, y = block.square
        for move in reversed(moves):
            x, y = move.square_before((x, y))
        x, y = x + own["east"], y + own["south"]
        for move in moves:
            x, y = move.square((x, y))
        own.update(east=x - block.square[0], south=y - block.square[1])


def _shift(state: WorldState, floor: str, move: Move) -> None:
    def point(x: float, y: float) -> tuple[float, float]:
        square = square_at(x, y)
        old, new = centre(square), centre(move.square(square))
        return x + (new[0] - old[0]), y + (new[1] - old[1])

    if floor in state.seen:
        state.seen[floor] = set(map(move.square, state.seen[floor]))
    for marker in (marker for marker in state.markers if marker.floor == floor):
        marker.square = move.square(marker.square)
    for actor in state.actors.get(floor, ()):
        (actor.x, actor.y), actor.home = point(actor.x, actor.y), point(*actor.home)
        actor.patrol = list(map(move.square, actor.patrol))
        walking.halt(actor)
    if state.sent_to and state.sent_to.floor == floor:
        state.sent_to = state.sent_to._replace(square=move.square(state.sent_to.square))
    if floor == state.floor:
        state.party.x, state.party.y = point(state.party.x, state.party.y)
        for shot in state.projectiles:
            shot.at, shot.fired_from = (*point(*shot.at[:2]), shot.at[2]), point(*shot.fired_from)
        if battle := state.battle:
            battle.spots = [point(*spot) for spot in battle.spots]
            battle.places = {unit: point(*place) for unit, place in battle.places.items()}
