"""What a thing's own script may run on, and which fields of a trigger each event has."""

from contextlib import suppress

from pydantic import ValidationError

from crawler.editor.model.floor_view import Fields
from crawler.fixtures.thing import Placed, Thing

_UNITS = ("who", "by")
FILTERS: dict[str, tuple[str, ...]] = {
    "game_started": (),
    "floor_entered": (),
    "square_entered": ("at", "region"),
    "thing_used": ("thing",),
    "flag_changed": ("flag", "value"),
    "battle_started": (),
    "battle_ended": (),
    "phase_started": ("phase",),
    "turn_started": ("who", "phase"),
    "turn_ended": ("who", "phase"),
    "action_performed": (*_UNITS, "action"),
    "tracker_adjusted": (*_UNITS, "tracker", "direction"),
    "damaged": (*_UNITS, "tag"),
    "unit_defeated": (*_UNITS, "actor"),
    "item_moved": (*_UNITS, "item", "into"),
    "item_depleted": (*_UNITS, "item"),
    "timer": ("seconds", "flag", "value", "at", "region"),
}
FIRST_PERIOD = 10  # Seconds, for a new timer.


def with_event(trigger: Fields, event: str) -> Fields:
    """The old event's filters would never match the new one, and so they go."""
    others = {key for filters in FILTERS.values() for key in filters} - set(FILTERS.get(event, ()))
    kept = {key: value for key, value in trigger.items() if key not in others} | {"event": event}
    return kept | {"seconds": kept.get("seconds", FIRST_PERIOD)} if event == "timer" else kept


def occasions_of(kind: type[Thing], fields: Fields) -> list[str]:
    """A thing that is faulty is taken as a plain one of its kind."""
    thing = kind.samples()[0]
    with suppress(ValidationError):
        thing = kind.model_validate({"t": kind.word, "x": 0, "y": 0} | fields | {"script": ()})
    return list(thing.script_triggers(Placed("", "", thing, "", thing.sort, (0, 0), (0, 0), "north")))
