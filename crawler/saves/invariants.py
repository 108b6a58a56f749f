"""What every state that play can reach has in common. Saves are passed around, so a load holds them to it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import is_dataclass

from crawler.world.state import BattleState, WorldState

_ANY = (-1e18, 1e18)
_PLACE, _UPWARD = (-1e4, 1e4), (0, 1e18)
# By the name of the field that holds them. A field that is not here has the range of the one it is in.
_RANGES: dict[str, tuple[float, float]] = {
    **dict.fromkeys(("x", "y", "at", "home", "goal", "fired_from", "spots", "places", "velocity"), _PLACE),
    **dict.fromkeys(("path", "patrol", "square", "seen"), _PLACE),
    **dict.fromkeys(("amount", "essence", "xp", "trackers", "answers", "tick", "rolls", "wait"), _UPWARD),
    "countdowns": _UPWARD,
    "seed": (-float("inf"), float("inf")),
    "level": (1, 99),
    "phase": (1, 1e6),
    "pitch": (-90, 90),
    "eye": (0, 3),
    "pace": (0, 10),
    "lamps": (0, 8),
    "swings": (0, 1),
    "share": (0, 1),
}
_LARGEST_PARTY = 4


def flaw_in(state: WorldState) -> str:
    """The first thing that play could not have brought about, or nothing."""
    return _out_of_range(state, "state", _ANY) or next(_contradictions(state), "")


def _out_of_range(value: object, name: str, bounds: tuple[float, float]) -> str:
    if isinstance(value, (int, float)):
        return "" if bounds[0] <= value <= bounds[1] else f"`{name}` cannot be {value}"
    if isinstance(value, (dict, list, tuple, set)):
        for each in value.values() if isinstance(value, dict) else value:
            if type(each) is not str and (flaw := _out_of_range(each, name, bounds)):
                return flaw
    elif is_dataclass(value):
        for field, each in vars(value).items():
            if type(each) is not str and (flaw := _out_of_range(each, field, _RANGES.get(field, bounds))):
                return flaw
    return ""


def _contradictions(state: WorldState) -> Iterator[str]:
    if not 1 <= len(state.party.units) <= _LARGEST_PARTY:
        yield f"the party has {len(state.party.units)} units"
    actors = [actor.unit for actors in state.actors.values() for actor in actors]
    units = (*state.party.units, *actors, *(state.battle.summoned if state.battle else ()))
    for unit_id, count in Counter(unit.id for unit in units).items():
        if count > 1:
            yield f"{count} units have the id `{unit_id}`"
    talk_asks = bool(state.talk and state.talk.offered)
    if talk_asks and not state.choice:
        yield "a talk waits for an answer, and no choice is open"
    if state.choice and not (state.choice.options and (state.frames or talk_asks)):
        yield "a choice is open, with no options or no effect that waits on it"
    if state.battle and (lack := _lacking(state.battle)):
        yield f"the battle has no `{lack}`"


def _lacking(battle: BattleState) -> str:
    needs = {
        "foes": battle.foes and len(set(battle.foes)) == len(battle.foes),
        "phases": battle.phases,
        "spots": battle.spots,
        "places": battle.places.keys() >= set(battle.foes),
        "to_act": battle.to_act or battle.stage != "auto",
    }
    return next((name for name, met in needs.items() if not met), "")
