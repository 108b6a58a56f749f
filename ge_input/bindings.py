"""Which controls work which aliases. A `Bindings` never changes: each edit returns a new one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from pydantic import TypeAdapter

from ge_input.checking import checked
from ge_input.controls import Gesture, InputDataError, confirm_and_cancel, did_you_mean

MOST_CONTROLS_PER_ALIAS = 32
_SAVED_SHAPE = TypeAdapter(dict[str, list[str]])


@dataclass(frozen=True, slots=True)
class Conflict:
    """Two aliases that are live at the same time and answer to the same control."""

    control: str
    aliases: tuple[str, str]


class Bindings:
    """Alias name to controls.

    `contexts` maps a context's name to its aliases. Aliases with no context in common may share a
    control; one that is in no context counts as being in all of them.
    """

    def __init__(
        self, mapping: Mapping[str, Sequence[str]], contexts: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self._gestures = {alias: _parse_all(alias, controls) for alias, controls in mapping.items()}
        self._contexts = {name: tuple(aliases) for name, aliases in (contexts or {}).items()}
        for aliases in self._contexts.values():
            for alias in aliases:
                self.gestures(alias)

    @property
    def aliases(self) -> tuple[str, ...]:
        return tuple(self._gestures)

    def gestures(self, alias: str) -> tuple[Gesture, ...]:
        if alias not in self._gestures:
            raise InputDataError(f"unknown alias `{alias[:80]}`{did_you_mean(alias, self._gestures)}")
        return self._gestures[alias]

    def controls(self, alias: str, *, pad: bool | None = None) -> tuple[str, ...]:
        """The alias's controls: all of them, the pad's, or (`pad=False`) the keyboard's and mouse's."""
        return tuple(str(gesture) for gesture in self.gestures(alias) if pad in (None, gesture.on_pad))

    def with_controls(self, alias: str, controls: Sequence[str]) -> "Bindings":
        self.gestures(alias)
        return Bindings({**self.to_data(), alias: controls}, self._contexts)

    def rebind(self, alias: str, control: str) -> "Bindings":
        """Make `control` the alias's only one on its side (pad, or keyboard and mouse)."""
        on_pad = _parse_all(alias, [control])[0].on_pad
        return self.with_controls(alias, [control, *self.controls(alias, pad=not on_pad)])

    def conflicts(self, alias: str | None = None, *, nintendo_order: bool = False) -> tuple[Conflict, ...]:
        """Every clash, or those of one alias. The order says which buttons confirm and cancel are."""
        places = confirm_and_cancel(nintendo_order)
        users: dict[Gesture, dict[str, None]] = {}
        for name, gestures in self._gestures.items():
            for gesture in gestures:
                members = tuple(places.get(member, member) for member in gesture.members)
                users.setdefault(Gesture(members, gesture.is_combo), {})[name] = None
        return tuple(
            Conflict(str(gesture), pair)
            for gesture, names in users.items()
            for pair in combinations(names, 2)
            if (alias is None or alias in pair) and self._live_together(*pair)
        )

    def to_data(self) -> dict[str, list[str]]:
        return {alias: list(self.controls(alias)) for alias in self._gestures}

    @classmethod
    def from_data(cls, data: object, defaults: "Bindings | None" = None) -> "Bindings":
        """Read what `to_data` wrote. `defaults` gives the contexts and any alias that the data lacks."""
        mapping = checked(_SAVED_SHAPE, data, "bindings")
        if defaults is None:
            return cls(mapping)
        for alias in mapping:
            defaults.gestures(alias)
        return cls(defaults.to_data() | mapping, defaults._contexts)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Bindings):
            return NotImplemented
        return (self._gestures, self._contexts) == (other._gestures, other._contexts)

    def __repr__(self) -> str:
        return f"Bindings({self.to_data()!r})"

    def _live_together(self, first: str, second: str) -> bool:
        of_first = {name for name, aliases in self._contexts.items() if first in aliases}
        of_second = {name for name, aliases in self._contexts.items() if second in aliases}
        return not of_first or not of_second or bool(of_first & of_second)


def _parse_all(alias: str, controls: Sequence[str]) -> tuple[Gesture, ...]:
    place = f"bindings[{alias[:80]!r}]"
    if isinstance(controls, str):
        raise InputDataError(f'{place}: give a list of controls, as in ["{controls}"]')
    if len(controls) > MOST_CONTROLS_PER_ALIAS:
        raise InputDataError(f"{place}: an alias has at most {MOST_CONTROLS_PER_ALIAS} controls")
    try:
        return tuple(dict.fromkeys(Gesture.parse(control) for control in controls))
    except InputDataError as error:
        raise InputDataError(f"{place}: {error}") from None
