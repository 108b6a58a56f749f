"""The label and the help of each field, in plain words, and which fields are seldom needed."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel

from crawler.editor.model.field_help import CHOICES, HELP

Model = type[BaseModel] | None
_RARE = {
    "Properties": ("Receiver", "ZIndex", "Mask", "BGM", "BGM Radius"),
    "Thing": ("flags", "skip"),
    "Valued": ("values",),
    "Binding": ("limit", "requires", "tags"),
    "Ability": ("exhaust", "attributes", "mask", "slot", "wearers", "replaces", "held", "shot"),
    "ActorKind": ("Mask Radius", "Mask Alpha", "Mask Falloff", "Growth", "Learns", "Picks", "Phases", "Spit"),
    "Defaults": ("consume", "trace"),
    "RuleFields": ("group", "decision", "priority"),
    "Script": ("seconds",),
    "Modifier": ("tag",),
    "Surface": ("gloss", "glow"),
    "Beat": ("height", "pitch", "seconds", "lights", "music", "sound", "caption", "shake", "floor"),
    "switch": ("shared", "key", "flag"),
    "prop": ("text", "amount"),
    "actor": ("cluster",),
}
# A rare field that is needed after all while another has one of these values.
_NEEDED = {
    ("Script", "seconds"): ("on", ("timer",)),
    ("switch", "key"): ("kind", ("socket",)),
    ("prop", "text"): ("model", ("sign",)),
    **{("Ability", key): ("kind", ("gear",)) for key in ("slot", "wearers", "replaces", "held", "shot")},
}


def plain_words(key: str) -> str:
    """`opens_when` and `opensWhen` are both "Opens when"."""
    words = re.sub(r"(?<=[a-z])[A-Z]", lambda found: f" {found[0].lower()}", key).replace("_", " ")
    return words[:1].upper() + words[1:]


@cache
def lineage(model: Model) -> tuple[str, ...]:
    """The headings under which its fields may be listed. A kind of thing goes by its word."""
    return tuple(vars(each).get("word") or each.__name__ for each in model.__mro__) if model else ()


@cache
def _entry(model: Model, key: str) -> tuple[str, str]:
    listed = next((HELP[each][key] for each in lineage(model) if key in HELP.get(each, ())), "")
    label, _, words = listed.rpartition("|")
    infos = model.model_fields.items() if model else ()
    described = next((info.description for name, info in infos if (info.alias or name) == key), None)
    return label or plain_words(key), described or words


def label_of(model: Model, key: str) -> str:
    return _entry(model, key)[0]


def help_of(model: Model, key: str) -> str:
    """The field's own `description`, or else its line in `field_help.py`. A test sees that it has one."""
    return _entry(model, key)[1]


def choice_words(choice: str, choices: tuple[Any, ...]) -> tuple[str, str]:
    """Its label and its help."""
    table = next((each for each in CHOICES if each.keys() >= set(choices)), {})
    label, _, words = table.get(choice, "").rpartition("|")
    return label or plain_words(choice), words


def is_rare(model: Model, key: str, fields: Mapping[str, Any]) -> bool:
    for heading in lineage(model):
        if key in _RARE.get(heading, ()):
            other, values = _NEEDED.get((heading, key), ("", ()))
            return fields.get(other) not in values
    return False
