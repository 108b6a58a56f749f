"""Copies of a world's state, and a key that is the same for states that have the same future.

Every field counts unless it is named here, so a new one is searched without a change to this file.
"""

import copy
import dataclasses
import functools
import operator
import pickle

from crawler.grid import centre, square_at

_CLOCKS = "ticks_left tick next_shot traps_ready grace_until swings"
_DICE_AND_IDS = "dice last_id id"
_VIEW = "heading pitch eye crouched speed"
_RECORDS = "seen markers hints_given journal kills kill_streak"
_FITNESS = "trackers statuses uses level xp"
_A_GUARDS_MIND = (
    "mood awake moving surprised beat band cluster home home_heading patrol stop goal path asked"
    " next_plan last_seen calm_until next_spit pace"
)
_IGNORED = frozenset(f"{_CLOCKS} {_DICE_AND_IDS} {_VIEW} {_RECORDS} {_FITNESS} {_A_GUARDS_MIND} x y".split())
_MIDDLE = 0.1  # Metres either way.


def save(state):
    """A script's steps hold compiled formulas, which cannot be pickled."""
    scripts, state.frames, state.waiting = (state.frames, state.waiting), [], []
    pickled = pickle.dumps(state, pickle.HIGHEST_PROTOCOL)
    state.frames, state.waiting = scripts
    return pickled, any(scripts) and copy.deepcopy(scripts)


def restore(saved):
    pickled, scripts = saved
    state = pickle.loads(pickled)
    state.frames, state.waiting = copy.deepcopy(scripts) if scripts else ([], [])
    return state


def key_of(state):
    """Everything but where the party stands, and then that."""
    actors = tuple(
        actor.present and _spot(actor) for floor in sorted(state.actors) for actor in state.actors[floor]
    )
    return (_frozen(state), actors), _spot(state.party)


def _spot(mover):
    """A square, and a ninth of it, since the two sides of a shut door are on one square."""
    square = square_at(mover.x, mover.y)
    x, y = centre(square)
    return square, *((off > _MIDDLE) - (off < -_MIDDLE) for off in (mover.x - x, mover.y - y))


def _frozen(value):
    return _freezer(type(value))(value)


@functools.cache
def _freezer(kind):
    if kind in (str, int, float, bool, type(None)):
        return lambda value: value
    if issubclass(kind, list | tuple):
        return lambda value: tuple(map(_frozen, value)) if value else ()
    if kind in (set, frozenset):
        return frozenset
    if kind is dict:
        return lambda value: frozenset(zip(value, map(_frozen, value.values()), strict=True)) if value else ()
    if dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind) if field.name not in _IGNORED]
        read = operator.attrgetter(*names)
        return lambda value: _frozen(read(value))
    return lambda model: model.model_dump_json(exclude_unset=True)
