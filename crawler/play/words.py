"""The interface's text. `words.json` lists every phrase; a copy in the player's folder translates it."""

import math
import re
from functools import cache
from importlib import resources

from pydantic import RootModel

from crawler.content.files import read_json, validated
from crawler.folders import home_folder, is_there
from ge_input import InputHub

_BLANK = re.compile(r"\{([\w ]+)\}")
_translated: dict[str, str] = {}


class Table(RootModel[dict[str, str]]):
    pass


@cache
def english() -> dict[str, str]:
    return Table.model_validate_json(resources.files(__package__).joinpath("words.json").read_bytes()).root


def load_translation() -> None:
    """Raises Fault, and the text is then English."""
    _translated.clear()
    if is_there(path := home_folder() / "words.json"):
        _translated.update(validated(Table, read_json(path), path).root)


def say(phrase: str, /, **blanks: object) -> str:
    """A phrase that is not in the table, such as an author's, stays as it is."""
    if _translated and not blanks and phrase not in _translated:
        phrase, blanks = _unfilled(phrase)
    text = _translated.get(phrase) or english().get(phrase, phrase)
    return _BLANK.sub(lambda found: str(blanks.get(found[1], found[0])), text) if blanks else text


def _unfilled(text: str) -> tuple[str, dict[str, object]]:
    """The world fills in its own prompts and refusals: "Needs Brass Key" is "Needs {key}"."""
    for start, blank in _open_ended():
        if text.startswith(start):
            return f"{start}{{{blank}}}", {blank: text.removeprefix(start)}
    return text, {}


@cache
def _open_ended() -> list[tuple[str, str]]:
    found = filter(None, (re.fullmatch(r"([^{]+)\{(\w+)\}", phrase) for phrase in english()))
    return sorted(((each[1], each[2]) for each in found), reverse=True)


def with_buttons(text: str, hub: InputHub) -> str:
    """`{Crouch}` becomes the player's own button."""

    def button(found: re.Match[str]) -> str:
        return f"[{hub.label(found[1]) or found[1]}]" if found[1] in hub.bindings.aliases else found[0]

    return _BLANK.sub(button, text)


def rounded_up(amount: float) -> str:
    """Rounded up, so that a unit that stands never shows 0."""
    return str(math.ceil(amount - 1e-9))


def time_played(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
