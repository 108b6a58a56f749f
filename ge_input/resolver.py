"""Turns changes of controls into alias values and edges. Work is done only when something changes."""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from ge_input.bindings import Bindings
from ge_input.controls import MOST_MEMBERS, SOURCE_OF, Gesture, Source
from ge_input.frame import AliasEvent
from ge_input.tuning import Tuning


@dataclass(slots=True)
class _Binding:
    alias: str
    gesture: Gesture
    level: float = 0.0


@dataclass(slots=True)
class _Hold:
    source: Source
    next_repeat: float


class Resolver:
    def __init__(self, bindings: Bindings, tuning: Tuning) -> None:
        self.tuning = tuning
        self.now = 0.0
        self.levels: dict[str, float] = {}
        self.values: dict[str, float] = {}
        self.holds: dict[str, _Hold] = {}
        self.events: list[AliasEvent] = []
        self.down: set[str] = set()
        self.last_origin: Hashable = None
        # While this is set, presses go to it and no alias moves.
        self.interceptor: Callable[[str], None] | None = None
        self._by_origin: dict[str, dict[Hashable, float]] = {}
        self._hidden: set[str] = set()
        self._presses: deque[tuple[tuple[str, ...], float]] = deque(maxlen=MOST_MEMBERS)
        self._of_alias: dict[str, list[_Binding]] = {}
        self.bind(bindings)

    def bind(self, bindings: Bindings) -> None:
        self.release_aliases()
        self._of_alias = {
            alias: [_Binding(alias, gesture) for gesture in bindings.gestures(alias)]
            for alias in bindings.aliases
        }
        self._singles: dict[str, list[_Binding]] = {}
        self._compounds: dict[str, list[_Binding]] = {}
        for group in self._of_alias.values():
            for binding in group:
                members = binding.gesture.members
                index = self._singles if len(members) == 1 else self._compounds
                for member in set(members):
                    index.setdefault(member, []).append(binding)

    def release_aliases(self) -> None:
        """End every hold. Controls that are still down do nothing until they have been let go."""
        self._hidden.update(self.down)
        self._presses.clear()
        for group in self._of_alias.values():
            for binding in group:
                self._set(binding, 0.0)

    def change(self, origin: Hashable, names: tuple[str, ...], magnitude: float) -> None:
        """One physical control moved. It may have two names, such as `pad:south` and `pad:confirm`."""
        pressed = False
        for name in names:
            pressed |= self._note_level(origin, name, magnitude)
        if magnitude:
            self.last_origin = origin
        if self.interceptor is not None:
            if pressed:
                self._hidden.update(names)
                self.interceptor(names[0])
            return
        if pressed:
            self._presses.append((names, self.now))
            self._start_compounds(names)
        for name in names:
            level = self.levels.get(name, 0.0)
            for binding in self._compounds.get(name, ()):
                if binding.level:
                    self._follow_compound(binding)
            for binding in self._singles.get(name, ()):
                self._set(binding, 0.0 if name in self._hidden else level)

    def add_repeats(self) -> None:
        for alias, hold in self.holds.items():
            if self.now >= hold.next_repeat:
                # A long frame gives one repeat, not a burst that would race through a menu.
                interval = 1 / self.tuning.repeat_rate
                hold.next_repeat += interval * (1 + (self.now - hold.next_repeat) // interval)
                self.events.append(AliasEvent(alias, "repeat", self.values[alias], hold.source))

    def _note_level(self, origin: Hashable, name: str, magnitude: float) -> bool:
        """Record the control's level, the strongest over all devices, and say if this pressed it."""
        origins = self._by_origin.setdefault(name, {})
        if magnitude:
            origins[origin] = magnitude
        else:
            origins.pop(origin, None)
        if not origins:
            self.levels.pop(name, None)
            self.down.discard(name)
            self._hidden.discard(name)
            return False
        level = self.levels[name] = max(origins.values())
        if level < self.tuning.release_threshold:
            self.down.discard(name)
        elif level >= self.tuning.press_threshold and name not in self.down:
            self.down.add(name)
            return True
        return False

    def _start_compounds(self, names: tuple[str, ...]) -> None:
        ending_here = [
            binding
            for name in names
            for binding in self._compounds.get(name, ())
            if binding.gesture.members[-1] == name
        ]
        combos = [each for each in ending_here if each.gesture.is_combo and self._was_played(each.gesture)]
        chords = [
            each
            for each in ending_here
            if not each.gesture.is_combo and self.down.issuperset(each.gesture.members)
        ]
        if combos:
            self._presses.clear()
        if chords:
            self._hidden.update(names)
            longest = max(len(chord.gesture.members) for chord in chords)
            chords = [chord for chord in chords if len(chord.gesture.members) == longest]
        for binding in chords + combos:
            self._set(binding, self.levels[binding.gesture.members[-1]])

    def _was_played(self, combo: Gesture) -> bool:
        if len(self._presses) < len(combo.members):
            return False
        later = self.now
        for member, (names, when) in zip(reversed(combo.members), reversed(self._presses), strict=False):
            if member not in names or later - when > self.tuning.combo_window:
                return False
            later = when
        return True

    def _follow_compound(self, binding: _Binding) -> None:
        members = binding.gesture.members
        alive = self.down.issuperset(members[-1:] if binding.gesture.is_combo else members)
        self._set(binding, self.levels[members[-1]] if alive else 0.0)

    def _set(self, binding: _Binding, level: float) -> None:
        if binding.level == level:
            return
        binding.level = level
        alias = binding.alias
        for other in self._of_alias[alias]:
            if other.level > level:
                level = other.level
        if level:
            self.values[alias] = level
        else:
            del self.values[alias]
        if alias in self.holds:
            if level < self.tuning.release_threshold:
                self.events.append(AliasEvent(alias, "released", level, self.holds.pop(alias).source))
        elif level >= self.tuning.press_threshold:
            source = SOURCE_OF[binding.gesture.members[-1]]
            self.holds[alias] = _Hold(source, self.now + self.tuning.repeat_delay)
            self.events.append(AliasEvent(alias, "pressed", level, source))
