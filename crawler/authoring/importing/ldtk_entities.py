"""What thing an LDtk entity is, and what its fields say."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from crawler.authoring.importing.cells import WORDS, Drawn, read_thing
from crawler.authoring.importing.ldtk_files import Entity, FieldValue
from crawler.authoring.importing.ldtk_ground import snake_case
from crawler.fixtures.registry import THING_TYPES
from crawler.grid import Square
from crawler.rules.problems import suggest

# What projects made for other games call our things. A word of our own comes first.
_OTHER_WORDS = {
    other: word
    for word, others in {
        "entrance": "player player_start player_spawn start spawn spawn_point",
        "exit": "goal finish end level_exit",
        "stairs": "stair stairs_up stairs_down ladder portal",
        "teleporter": "teleport warp",
        "pit": "hole trapdoor trap_door",
        "block": "push_block pushable_block",
        "door": "gate locked_door",
        "panel": "secret_door secret_wall",
        "light": "spot_light spotlight torch lamp",
        "note": "sign message message_pop_up",
        "item": "chest pickup key",
        "actor": "enemy monster mob",
    }.items()
    for other in others.split()
}
_OTHER_FIELDS = {
    "texts": "text",
    "message": "text",
    "colors": "color",
    "colour": "color",
    "flickering": "flicker",
    "locked_with": "key",
}
_NAMING_FIELDS = ("type", "kind", "content", "contents", "item_type", "enemy_type", "monster_type")
_JOINERS = {"text": "\n", "flags": ",", "works": " ", "patrol": " ", "label": " "}


@dataclass
class Reading:
    thing: Drawn | None = None
    references: list[str] = field(default_factory=list)  # The `iid` of each entity that it points at.
    locked: bool = False
    guessed: bool = False  # The name of its item or actor was not written for this game.
    faults: list[str] = field(default_factory=list)


def word_of(entity: Entity) -> str | None:
    name = snake_case(entity.name)
    words = (name, _OTHER_WORDS.get(name), *map(snake_case, entity.tags))
    return next((word for word in words if word in WORDS), None)


def read_entity(entity: Entity, square_of: Callable[[int, int], Square]) -> Reading:
    """`square_of` gives the square for a point of the entity's layer."""
    word, reading = word_of(entity), Reading(locked=snake_case(entity.name) == "locked_door")
    kind = WORDS[word][0] if word else ""
    needs_a_name = bool(word) and kind in THING_TYPES[kind].model_fields
    pairs: dict[str, str] = {}
    for each in entity.fields:
        name = _field_name(each, kind, needs_a_name)
        if "EntityRef" in each.type:
            reading.references += [str(ref.get("entityIid")) for ref in each.values if isinstance(ref, dict)]
        elif name == "locked" and kind == "door":
            reading.locked = each.value is True
        elif word and not _is_ours(name, kind):
            if each.value and each.values:
                reading.faults.append(f"its field `{each.name:.40}` is left out{_like(name, kind)}")
        elif word and each.values:
            texts = [_as_text(value, square_of) for value in each.values]
            if name in pairs or (len(texts) > 1 and name not in _JOINERS):
                left_out = ", ".join(texts if name in pairs else texts[1:])
                reading.faults.append(f"`{each.name}`: one value is kept, and `{left_out:.80}` left out")
            pairs.setdefault(name, _JOINERS[name].join(texts) if name in _JOINERS else texts[0])
            reading.guessed |= name == kind != snake_case(each.name) and needs_a_name
    if word:
        if needs_a_name and kind not in pairs and snake_case(entity.name) != kind:
            pairs[kind], reading.guessed = entity.name, True
        labels = pairs.pop("label", "").split()
        reading.thing = read_thing(word, labels, pairs.items(), reading.faults)
    return reading


def _field_name(each: FieldValue, kind: str, needs_a_name: bool) -> str:
    """An identifier cannot hold a dot, so `overrides_Speed` stands for `overrides.Speed`."""
    if override := re.fullmatch(r"(?i)overrides_(.+)", each.name):
        return f"overrides.{override[1]}"
    name = snake_case(each.name)
    if name in ("destination", "target") and kind and THING_TYPES[kind].landing_fields:
        return THING_TYPES[kind].landing_fields[0]
    return kind if needs_a_name and name in _NAMING_FIELDS else _OTHER_FIELDS.get(name, name)


def _is_ours(name: str, kind: str) -> bool:
    return name.partition(".")[0] in _fields_of(kind)


def _like(name: str, kind: str) -> str:
    return suggest(name, _fields_of(kind)) if len(name) > 3 else ""


def _fields_of(kind: str) -> list[str]:
    return ["label", *(name for name in THING_TYPES[kind].model_fields if name not in ("t", "x", "y"))]


def _as_text(value: Any, square_of: Callable[[int, int], Square]) -> str:
    if isinstance(value, dict) and all(isinstance(value.get(axis), int) for axis in ("cx", "cy")):
        return ",".join(map(str, square_of(value["cx"], value["cy"])))
    return str(value).lower() if isinstance(value, bool) else str(value).strip()
