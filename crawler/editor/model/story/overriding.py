"""One entry as one layer sees it: what it inherits, what it writes, and where each field comes from."""

from typing import Any

from crawler.content.decisions import VOCABULARY
from crawler.editor.model.field_words import label_of
from crawler.editor.model.shapes import is_extension, short_for, slots_of
from crawler.editor.model.story import writing
from crawler.editor.model.story.difference import ABSENT, as_object, merged
from crawler.editor.model.story.layers import NAMED, RULES, Entry, Layers, RuleFile
from crawler.rules.layers import RuleFields

_WHOLE = ("when", "formula")  # A form edits each as one thing, though the game merges its keys.


class Override:
    """Its changes are made inside `Project.edit`. After one, make another."""

    def __init__(self, layers: Layers, entry: Entry, stack: list[RuleFile], file: RuleFile) -> None:
        """`file` is the one of the `stack` to write to."""
        self.layers, self.entry, self.stack, self.file = layers, entry, stack, layers.now(file)
        self.lower = stack[: stack.index(file)]
        self.below, self.written = layers.value(entry, self.lower), self.file.written(entry)
        self.value = merged(self.below, self.written)
        self.model = RuleFields if entry.section == RULES else VOCABULARY.sections.get(entry.section)

    @property
    def shown(self) -> Any:
        """What this layer writes, with each list and condition whole, as an author would edit it."""
        if self.below is ABSENT or self.entry.section == NAMED:
            return self.value
        if not isinstance(self.written, dict):
            return self.written
        value = as_object(self.value)
        return {
            key: value.get(key) if self._is_whole(key, each) else each for key, each in self.written.items()
        }

    @property
    def sources(self) -> dict[str, str]:
        """The layer that last speaks of each field, up to this one."""
        return {
            key: file.label
            for file in (*self.lower, self.file)
            for key in as_object(file.written(self.entry))
        }

    @property
    def history(self) -> list[tuple[RuleFile, str]]:
        """Each layer that speaks of it, on any floor, and what that layer does to it."""
        found = []
        for file in self.layers.speaking_of(self.entry):
            fields = as_object(file.written(self.entry)) if self.model else {}
            verbs: dict[str, list[str]] = {"changes": [], "adds to": [], "takes out": []}
            for key, each in fields.items():
                verb = "takes out" if each is None else "adds to" if is_extension(each) else "changes"
                verbs[verb].append(f"“{label_of(self.model, key)}”")
            done = " and ".join(f"{verb} {', '.join(keys)}" for verb, keys in verbs.items() if keys)
            found.append((file, "defines it" if file == self.entry.home else done or "changes it"))
        return found

    def take(self, shown: Any) -> None:
        """`shown` as the author has changed it."""
        wanted = shown
        if self.below is not ABSENT and self.entry.section != NAMED and isinstance(shown, dict):
            whole = {key: each for key, each in shown.items() if self._is_whole(key, each)}
            wanted = as_object(
                merged(self.below, {key: each for key, each in shown.items() if key not in whole})
            )
            wanted = wanted | whole
        self.set(wanted)

    def set(self, wanted: Any) -> None:
        writing.write(self.layers.project, self.entry, [*self.lower, self.file], wanted)

    def put(self, written: Any) -> None:
        writing.put(self.layers.project, self.entry, self.file, written)

    def switch(self, is_on: bool) -> None:
        wanted, below = {**as_object(self.value), "enabled": is_on}, as_object(self.below)
        if is_on and "enabled" not in below:
            del wanted["enabled"]
        self.set(wanted)

    def _is_whole(self, key: str, part: Any) -> bool:
        slots = slots_of(self.model) if self.model else ()
        is_one_thing = any(
            each.key == key and (each.shape.kind in _WHOLE or short_for(each.shape.model)) for each in slots
        )
        return part is not None and (is_one_thing or isinstance(part, list) or is_extension(part))
