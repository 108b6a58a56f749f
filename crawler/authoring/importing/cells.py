"""The language of a drawn cell: `lever a does=toggle`, `vent ~`, `door + light color=#ff0000`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, get_args, get_origin

from pydantic import ValidationError

from crawler.authoring.importing.combinations import read_combination
from crawler.authoring.importing.landings import landing_name, read_landing
from crawler.content.cell_values import read_script
from crawler.content.noting import noting
from crawler.content.steps import parse_step
from crawler.content.tables import cell_json, cell_number
from crawler.fixtures.registry import THING_TYPES
from crawler.fixtures.scripts import Script
from crawler.fixtures.thing import Thing
from crawler.grid import CRAWL, FLOOR, ROCK
from crawler.rules.problems import explain, suggest
from crawler.rules.quoting import Word, scan, split_list

# Each word's type, and the kind that it implies.
WORDS: dict[str, tuple[str, str]] = {
    **{name: (name, "") for name in THING_TYPES},
    **{word: (name, kind) for name, model in THING_TYPES.items() for word, kind in model.more_words.items()},
}
LONGEST_CELL = 5000
# `floor_plate` may be written `floor plate`, `floor-plate` or `floorplate`.
_COMPOUNDS = {
    word: re.compile("^" + word.replace("_", r"[\s-]*") + r"\b", re.IGNORECASE)
    for word in WORDS
    if "_" in word
}
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


@dataclass(frozen=True)
class Drawn:
    t: str
    labels: tuple[str, ...]
    fields: dict[str, Any]


@dataclass(frozen=True)
class Cell:
    ground: str | None  # None if not even its first word is known.
    things: tuple[Drawn, ...] = ()
    faults: tuple[str, ...] = ()


def layer_of(kind: str) -> tuple[bool, bool]:
    """A square has room for one of each: a thing, a block on top of it, and a light."""
    return THING_TYPES[kind].claims_square, THING_TYPES[kind].slides


def is_understood(text: str) -> bool:
    return text in (ROCK, FLOOR, CRAWL) or _first_word(text) in WORDS


def unknown_word(text: str) -> str:
    return f"unknown word `{_first_word(text):.40}`{suggest(_first_word(text), WORDS)}"


def _with_underscores(text: str) -> str:
    for word, spelling in _COMPOUNDS.items():
        text = spelling.sub(word, text)
    return text


def _first_word(text: str) -> str:
    return "".join(_with_underscores(text[:50]).casefold().split()[:1])


@lru_cache(maxsize=4096)
def read_cell(text: str) -> Cell:
    """Goes on past a faulty pair, so that one slip does not take a door out of its wall."""
    if text in ("", ROCK, FLOOR, CRAWL):
        return Cell(text or ROCK)
    if not is_understood(text):
        return Cell(None)
    if len(text) > LONGEST_CELL:
        return Cell(FLOOR, faults=(f"is longer than the limit of {LONGEST_CELL} letters",))
    text = _with_underscores(text)
    phrases: list[list[tuple[str, str]]] = [[]]
    ground, faults = FLOOR, list[str]()
    for name, value, is_bare in _pairs_in(text, faults):
        if not is_bare or value not in ("+", CRAWL):
            phrases[-1].append((name, value))
        elif value == CRAWL:
            ground = CRAWL
        else:
            phrases.append([])
    things = [thing for phrase in phrases if phrase and (thing := _read_phrase(phrase, faults))]
    if len({layer_of(thing.t) for thing in things}) < len(things):
        faults.append("a square holds one thing and one light; only the first thing is kept")
        things = things[:1]
    return Cell(ground, tuple(things), tuple(faults))


def _pairs_in(text: str, faults: list[str]) -> Iterator[tuple[str, str, bool]]:
    """Each field and value up to the first slip, and whether it is one word with no field and no quotes."""
    words: list[Word] = []
    with suppress(ValueError):  # What is left unread is reported below.
        for word in scan(text, "=", shell=False):
            words.append(word)
    read = 0
    while words:
        pair = words[: 3 if any(word.is_mark for word in words[1:2]) else 1]
        first, last = pair[0], pair[-1]
        if first.is_mark or last.is_mark or text[last.end : last.end + 1].strip():
            break
        yield first.text if len(pair) > 1 else "", last.text, text[first.start : last.end] == last.text
        read, words = last.end, words[len(pair) :]
    if rest := text[read:].strip():
        faults.append(f'cannot read `{rest:.40}`; write `field=value` or `field="two words"`')


def _read_phrase(phrase: list[tuple[str, str]], faults: list[str]) -> Drawn | None:
    word = phrase[0][1].casefold()
    if len(phrase) > 1 and not phrase[1][0] and (joined := f"{word}_{phrase[1][1].casefold()}") in WORDS:
        word, phrase = joined, phrase[1:]  # After a `+`.
    if word not in WORDS:
        faults.append(unknown_word(word))
        return None
    labels = [value for name, value in phrase[1:] if not name]
    return read_thing(word, labels, [pair for pair in phrase[1:] if pair[0]], faults)


def read_thing(
    word: str, labels: list[str], pairs: Iterable[tuple[str, str]], faults: list[str]
) -> Drawn | None:
    kind, implied = WORDS[word]
    model, pairs = THING_TYPES[kind], list(pairs)
    needs_a_name = kind in model.model_fields  # An item's `item` and an actor's `actor`.
    if needs_a_name and labels and all(name.casefold() != kind for name, _ in pairs):
        pairs, labels = [(kind, " ".join(labels)), *pairs], []
    fields: dict[str, Any] = {"kind": implied} if implied else {}
    written: set[str] = set()
    for name, text in pairs:
        try:
            with noting() as notes:
                name, value = _read_pair(model, name, text)
            faults += (f"`{name}`: {each.message}" for each in notes)
            model.model_validate(
                {"t": kind, "x": 0, "y": 0, **({kind: ""} if needs_a_name else {}), name: value}
            )
            if name in written and name != "overrides":
                faults.append(f"`{name}` is written twice; only the last counts")
            written.add(name)
            if name == "overrides" and isinstance(value, dict):
                value = {**fields.get(name, {}), **value}
            fields[name] = value
        except ValidationError as error:
            faults.append(explain(error)[0].message)
        except ValueError as error:
            faults.append(f"`{name:.40}`: {error}")
    if needs_a_name and not fields.get(kind):
        faults.append(f'say which {kind}, as in `{kind} {kind}="Its Name"`')
        return None
    names = (name for label in labels for name in label.casefold().split(",") if name)
    return Drawn(kind, tuple(dict.fromkeys(names)), fields)


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())


def _read_pair(model: type[Thing], written: str, text: str) -> tuple[str, object]:
    known = {info.alias or name: info.annotation for name, info in model.model_fields.items()}
    names = {_plain(name): name for name in known if name not in ("t", "x", "y")}
    head, _, inner = written.partition(".")
    name = names.get(_plain(head))
    if name is None or (inner and name != "overrides"):
        raise ValueError(f"no such field{suggest(written, names.values())}")
    annotation = known[name]
    options = (annotation, *get_args(annotation))
    if name == "overrides":
        return name, {inner: _guess(text)} if inner else cell_json(text)
    if name == "script":
        return name, _script(text)
    if name == "opens_when":
        return name, read_combination(text)
    if name in model.landing_fields:
        if not (landing := read_landing(text)):
            raise ValueError(f"should be a square, as in `4,7` or `cellar/4,7`, not `{text:.40}`")
        return name, landing_name(*landing)
    if name == "patrol":
        return name, _squares(text)
    if (mark := model.marked_fields().get(name)) and mark.to == "thing" and get_origin(annotation) is tuple:
        return name, re.findall(r"[^\s,;@]+(?:@\d+,\d+)?", text)
    if name == "flags":
        return name, split_list(text, ",;")
    if annotation is bool:
        if text.casefold() not in _TRUTHS:
            raise ValueError(f"should be true or false, not `{text:.40}`")
        return name, _TRUTHS[text.casefold()]
    if float in options or int in options:
        return name, _number(text)
    if name in ("front", "model", "color") or any(get_origin(option) is Literal for option in options):
        return name, text.casefold()
    return name, text


def _script(text: str) -> list[Any]:
    """Its steps are tried here, so that a slip is reported by its cell."""
    scripts = read_script(text)
    for script in scripts:
        for step in Script.model_validate(script).then:
            parse_step(step)
    return scripts


def _number(text: str) -> float:
    number = cell_number(text)
    return int(number) if number.is_integer() else number


def _guess(text: str) -> object:
    if text.startswith(("{", "[")):
        return cell_json(text)
    if re.fullmatch(r"[-+]?\d+([.,]\d+)?", text):
        return _number(text)
    return {"true": True, "false": False}.get(text.casefold(), text)


def _squares(text: str) -> list[list[int]]:
    square = r"(\d{1,4})\s*,\s*(\d{1,4})"
    if re.sub(square, "", text).strip(" ;"):
        raise ValueError(f'should be squares, as in `"3,4 9,4"`, not `{text:.40}`')
    return [[int(x), int(y)] for x, y in re.findall(square, text)]
