"""A step, or any other record, in one line."""

from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from crawler.content.figures import Figures
from crawler.content.step_words import StepWords
from crawler.content.steps import Step
from crawler.editor.model.field_words import choice_words, label_of, plain_words
from crawler.editor.model.shapes import ABSENT, ANY, Shape, Slot, entries_of, fits, slots_in
from crawler.editor.model.when_parts import when_words
from crawler.rules.formulas import formula
from crawler.rules.problems import REMARKS

_LONGEST = 140


def shortened(words: str, most: int = _LONGEST) -> str:
    words = " ".join(words.split())
    return words if len(words) <= most else f"{words[: most - 1]}…"


def step_words(model: type[BaseModel], raw: dict[str, Any]) -> str:
    """In the game's own words where it has them. It keeps quiet about the story's steps."""
    fields = {key: value for key, value in raw.items() if key not in ("op", "when")}
    words = ""
    with suppress(ValueError):
        step = model.model_validate({"op": raw["op"], **fields})
        if isinstance(step, Step) and "" not in fields.values():
            teller = StepWords(Figures(), "the user", "the target", "foes", False, {}, {})
            words = "; ".join(teller.clauses([step]))
    if not words:
        words = ": ".join(
            filter(None, [plain_words(raw["op"]), summary(Shape("record", model=model), fields)])
        )
    condition = f", if {when_words(raw['when'])}" if raw.get("when") else ""
    return shortened(words[:1].upper() + words[1:] + condition)


def summary(shape: Shape, raw: Any) -> str:
    if raw is ABSENT or raw is None:
        return ""
    shape = shape if fits(shape, raw) else ANY
    if shape.kind == "when":
        return when_words(raw)
    if shape.kind == "formula":
        with suppress(ValueError):
            return str(formula(raw))
    if shape.kind == "steps":
        return ", ".join(
            plain_words(str(e.get("op"))).lower() for e in entries_of(shape, raw) if isinstance(e, dict)
        )
    if isinstance(raw, str) and shape.kind in ("choice", "occasion", "trigger"):
        return choice_words(raw, shape.choices or (raw, "timer"))[0].lower()
    if isinstance(raw, list):
        entry = shape.parts[0] if shape.kind == "list" else ANY
        return ("; " if entry.model else ", ").join(summary(entry, each) for each in raw)
    if isinstance(raw, dict):
        return _fields(shape, raw)
    return (
        ("yes" if raw else "no")
        if isinstance(raw, bool)
        else f"{raw:g}"
        if isinstance(raw, float)
        else str(raw)
    )


def _fields(shape: Shape, raw: dict[str, Any]) -> str:
    """The first field that it must have needs no label. Its steps come last."""
    slots = {each.key: each for each in slots_in(shape) if each.key != "op"}
    bare = next((key for key, each in slots.items() if _is_its_name(each)), None)
    usual = {bare: slots[bare].default} if bare else {}
    parts, steps = [], ""
    for key, value in (usual | raw).items():
        slot = slots.get(key) or Slot(key, shape.parts[1] if shape.kind == "table" else ANY, label=key)
        words = "" if key in REMARKS else summary(slot.shape, value)
        label = (slot.label or label_of(shape.model, key)).lower() if key in slots else key
        if slot.shape.kind == "steps":
            steps = words
        elif words:
            parts.append(words if key == bare else label if value is True else f"{label} {words}")
    return ": ".join(filter(None, [", ".join(parts), steps]))


def _is_its_name(slot: Slot) -> bool:
    return slot.shape.kind == "occasion" or (slot.required and slot.shape.kind != "steps")
