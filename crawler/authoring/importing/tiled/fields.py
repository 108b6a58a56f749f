"""Turns the values of properties into the labels and `field=value` pairs of a drawn cell."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import get_origin

from crawler.authoring.importing.cells import WORDS, Drawn, read_thing
from crawler.authoring.importing.tiled.properties import Reference, Value
from crawler.fixtures.registry import THING_TYPES
from crawler.fixtures.thing import Thing
from crawler.grid import Square

Route = Callable[[int], list[Square]]  # The squares that an object stands for. Raises ValueError.


def read_fields(word: str, values: Mapping[str, Value], route: Route, faults: list[str]) -> Drawn | None:
    """A reference to a thing comes out as `#` and the number of its object, for `link_objects`."""
    model = THING_TYPES[WORDS[word][0]]
    labels: list[str] = []
    pairs: dict[str, str] = {}
    for name, value in _flattened(values):
        try:
            text = _text(model, name, value, route)
        except ValueError as error:
            faults.append(f"`{name:.40}`: {error}")
            continue
        if name.casefold() == "label":
            labels += text.split()
        # The tileset gives each tile its fields empty, so that Tiled shows them ready to be filled in.
        elif text:
            if pairs.get(name, text) != text:
                faults.append(f"`{name:.40}` is given twice: `{pairs[name]:.40}` gives way to `{text:.40}`")
            pairs[name] = text
    return read_thing(word, labels, pairs.items(), faults)


def _flattened(values: Mapping[str, Value]) -> Iterator[tuple[str, Value]]:
    """The members of a class are fields as well, except that those of `overrides` stay in it."""
    for name, value in values.items():
        if not isinstance(value, dict) or name.casefold().startswith("overrides."):
            yield name, value
        elif name.casefold() == "overrides":
            yield from ((f"{name}.{key}", inner) for key, inner in value.items())
        else:
            yield from _flattened(value)


def _text(model: type[Thing], name: str, value: Value, route: Route) -> str:
    if name.casefold().startswith("overrides.") and isinstance(value, list | dict):
        return json.dumps(value, default=_no_reference) if value else ""
    field = next((each for each in model.model_fields if _spelling(each) == _spelling(name)), "")
    is_label = name.casefold() == "label"
    if isinstance(value, list):
        texts = [text for item in value if (text := _text(model, name, item, route))]
        if len(texts) > 1 and field and get_origin(model.model_fields[field].annotation) is not tuple:
            raise ValueError(f"takes one value, not a list of {len(texts)}")
        return (" " if is_label else "; ").join(texts)
    if isinstance(value, dict):
        if value.keys() != {"x", "y"}:
            raise ValueError("a class in a list must be a square, with the members `x` and `y`")
        return f"{value['x']},{value['y']}"
    if not isinstance(value, Reference):
        return str(value).strip()
    refers_to: str = mark.to if (mark := model.marked_fields().get(field)) else ""
    if field in model.landing_fields:
        return "{},{}".format(*route(value.number)[-1])
    if field == "patrol" or refers_to == "square":
        return " ".join(f"{x},{y}" for x, y in route(value.number))
    if field and refers_to != "thing":
        _no_reference(value)
    return str(value.number) if is_label else f"#{value.number}"


def _no_reference(_: object) -> None:
    raise ValueError("cannot point at an object")


def _spelling(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())
