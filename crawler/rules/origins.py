"""Leads from a value that has been read, and perhaps merged, back to the place where it is written."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from pydantic import BaseModel, RootModel

from crawler.places import NOWHERE, Key, Keys, Place, pointer_to
from crawler.records import dataclass

_MOST_SEARCHED = 2000
_PLAIN = frozenset((str, int, float, bool))


class Piece(NamedTuple):
    """What one file says of a value."""

    file: str
    pointer: str
    value: Any

    def inner(self, key: Key) -> "Piece":
        return Piece(self.file, self.pointer + pointer_to((key,)), self.value[key])


class Origin:
    """`place` is always in `file`. For a part that is not written there, it is the nearest parent that is.

    One is made for every rule, step and thing, and few are ever asked, so it only notes the way until then.
    """

    def __init__(
        self,
        file: str = "",
        place: Place = NOWHERE,
        pieces: tuple[Piece, ...] = (),
        cells: Mapping[str, str] | None = None,
    ) -> None:
        """`pieces` are merged in order. `cells` are those of a table's row, by their titles."""
        self.file, self._start = file, _Value(file, place, pieces, cells or {})
        self._way: tuple[Key | _Model, ...] = ()
        self._parsed: _Parsed | None = None

    @classmethod
    def of_json(cls, file: object, value: object) -> "Origin":
        return cls(str(file), Place(pointer=""), (Piece(str(file), "", value),))

    @property
    def place(self) -> Place:
        return self._value().place

    def at(self, *keys: Key) -> "Origin":
        """A part of the value. A key that is not written is passed over."""
        return self._with(self._start, (*self._way, *keys))

    def read_as(self, parsed: object) -> "Origin":
        """Remembers what the value was read as, for `of`."""
        return self._with(self._start, self._way, _Parsed(parsed))

    def of(self, model: BaseModel) -> "Origin":
        """Where one of the models that it was read as is written."""
        return self._with(self._start, (*self._way, _Model(self._parsed, model))) if self._parsed else self

    def on(self, floor: str, square: tuple[int, int] | None = None) -> "Origin":
        place = Place(**{**vars(self._start.place), "floor": floor, "square": square})
        return self._with(self._start._replace(place=place), self._way)

    def over(self, below: "Origin") -> "Origin":
        """This value, merged over another."""
        value = self._value()
        # A piece that is merged in twice, by two ways, counts where it comes last.
        once = {piece[:2]: piece for piece in reversed((*below._value().pieces, *value.pieces))}
        return self._with(value._replace(pieces=tuple(reversed(once.values()))))

    def under(self, above: "Origin") -> "Origin":
        """This value, with another from the same file merged over it. Its own place stays."""
        value = self._value()
        return self._with(value._replace(pieces=(*value.pieces, *above._value().pieces)))

    def find(self, wanted: object) -> "Origin":
        """The shallowest part that is this value, or else the whole."""
        return self._with(
            self._value().search(lambda _, part: any(each.value == wanted for each in part.pieces[-1:]))
        )

    def find_key(self, name: object) -> "Origin":
        """The shallowest part that is under this key, or else the whole."""
        return self._with(self._value().search(lambda key, _: key == name))

    def _with(
        self, start: "_Value", way: "tuple[Key | _Model, ...]" = (), parsed: "_Parsed | None" = None
    ) -> "Origin":
        other = object.__new__(Origin)
        other.file, other._start, other._way, other._parsed = self.file, start, way, parsed
        return other

    def _value(self) -> "_Value":
        value = self._start
        for step in self._way:
            for key in step.owner.keys.get(id(step.model), ()) if isinstance(step, _Model) else (step,):
                value = value.inner(key) or value
        return value


class _Value(NamedTuple):
    file: str
    place: Place
    pieces: tuple[Piece, ...]
    cells: Mapping[str, str]

    def search(self, wanted: Callable[[Key | None, "_Value"], bool]) -> "_Value":
        waiting: deque[tuple[Key | None, _Value]] = deque([(None, self)])
        left = _MOST_SEARCHED
        while waiting:
            key, found = waiting.popleft()
            if wanted(key, found):
                return found
            for inner_key in found._keys()[:left]:
                left -= 1
                if inner := found.inner(inner_key):
                    waiting.append((inner_key, inner))
        return self

    def _keys(self) -> list[Key] | range:
        if lists := self._lists():
            return range(sum(len(piece.value) for piece in lists))
        return list({key: None for piece in self._objects() for key in piece.value})

    def inner(self, key: Key) -> "_Value | None":
        if key in self.cells:
            return _Value(self.file, replace(self.place, cell=self.cells[str(key)]), (), {})
        pieces = [piece.inner(key) for piece in self._objects() if key in piece.value]
        for piece in self._lists():
            if isinstance(key, int):
                pieces += [piece.inner(key)] if 0 <= key < len(piece.value) else []
                key -= len(piece.value)
        if not pieces:
            return None
        own = [piece for piece in pieces if piece.file == self.file]
        place = replace(self.place, pointer=own[-1].pointer) if own else self.place
        return _Value(self.file, place, tuple(pieces), {})

    def _objects(self) -> list[Piece]:
        """The pieces that are merged into this value, if it is an object."""
        merged: list[Piece] = []
        for piece in self.pieces:
            merged = [*merged, piece] if isinstance(piece.value, dict) else []
        return merged

    def _lists(self) -> list[Piece]:
        """The pieces that are joined into this value, if it is a list."""
        joined: list[Piece] = []
        for piece in self.pieces:
            value = piece.value
            if isinstance(value, dict) and value.keys() == {"extend"} and isinstance(value["extend"], list):
                joined.append(piece.inner("extend"))
            else:
                joined = [piece] if isinstance(value, list) else []
        return joined


@dataclass
class _Parsed:
    value: object

    @cached_property
    def keys(self) -> dict[int, Keys]:
        """The way to each model within it, by the model's `id`."""
        return {id(model): keys for keys, model in models_in(self.value)}


class _Model(NamedTuple):
    owner: _Parsed
    model: BaseModel


def models_in(value: object, keys: Keys = ()) -> Iterator[tuple[Keys, BaseModel]]:
    parts: list[tuple[Key, object]] = []
    if isinstance(value, RootModel):
        yield keys, value
        entries = value.root.items() if isinstance(value.root, dict) else ()
        parts = [(key, part) for key, part in entries if isinstance(part, BaseModel)]
    elif isinstance(value, BaseModel):
        yield keys, value
        parts = [(key, getattr(value, name)) for key, name in _fields_of(type(value))]
    elif isinstance(value, dict | list | tuple):
        parts = list(value.items() if isinstance(value, dict) else enumerate(value))
    for key, part in parts:
        if part is not None and type(part) not in _PLAIN:
            yield from models_in(part, (*keys, key))


@cache
def _fields_of(model: type[BaseModel]) -> list[tuple[str, str]]:
    """Each one's key as it is written, and its name."""
    return [(info.alias or name, name) for name, info in model.model_fields.items()]


UNKNOWN = Origin()
