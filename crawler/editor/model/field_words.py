"""The label and the help of each field, in plain words."""

import re

from pydantic import BaseModel


def plain_words(key: str) -> str:
    """`opens_when` and `opensWhen` are both "Opens when"."""
    words = re.sub(r"(?<=[a-z])[A-Z]", lambda found: f" {found[0].lower()}", key).replace("_", " ")
    return words[:1].upper() + words[1:]


def label_of(model: type[BaseModel] | None, key: str) -> str:
    return plain_words(key)


def help_of(model: type[BaseModel] | None, key: str) -> str:
    return ""


def is_rare(model: type[BaseModel] | None, key: str) -> bool:
    return key in ("Receiver", "ZIndex", "Mask", "BGM", "BGM Radius", "skip", "values")
