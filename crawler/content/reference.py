"""Writes the reference of decisions, steps, conditions and triggers from the tables that the game runs on."""

import json
from collections.abc import Iterator
from typing import Literal, get_args, get_origin

from crawler.content.actors import ACTOR_FLAGS
from crawler.content.decisions import STEPS, VOCABULARY
from crawler.content.loading import built_in_layer
from crawler.content.steps import STEP_TYPES
from crawler.rules import Op, RuleBook
from crawler.rules.catalog import CONDITION_TYPES
from crawler.rules.formulas import Formula


def rules_reference() -> str:
    return "\n".join(_lines()) + "\n"


def _code(value: object) -> str:
    return f"`{json.dumps(value, ensure_ascii=False)}`"


def _names(names: object) -> str:
    return ", ".join(f"`{name}`" for name in names) if isinstance(names, tuple | list) else "any"


def _fields(model: type[Op]) -> str:
    described = []
    for name, field in model.model_fields.items():
        options = (
            get_args(field.annotation) if get_origin(field.annotation) is Literal and name != "to" else ()
        )
        limits = [
            getattr(limit, key) for limit in field.metadata for key in ("ge", "le") if hasattr(limit, key)
        ]
        note = " or ".join(map(str, options)) or " to ".join(f"{limit:g}" for limit in limits)
        note += ", or a formula" * (Formula in get_args(field.annotation))
        if field.description and isinstance(field.default, int | float):
            note = f"{field.default:g}: {field.description[0].lower()}{field.description[1:].rstrip('.')}"
        if name not in ("op", "when"):
            described.append(f"`{field.alias or name}`" + (f" ({note})" if note else ""))
    return ", ".join(described)


def _lines() -> Iterator[str]:
    book = RuleBook([built_in_layer()], VOCABULARY)
    yield "# Rules reference\n"
    yield "`crawler rules reference` writes this page. [rules.md](rules.md) explains how rules work.\n"
    yield f"## Context\n\nEvery decision has {_names(VOCABULARY.always)}. These keys have parts:\n"
    yield "| Key | Parts |\n|---|---|"
    yield from (f"| `{key}` | {_names(parts)} |" for key, parts in VOCABULARY.context.items() if parts != ())
    yield "\n## Decisions"
    for name, spec in VOCABULARY.decisions.items():
        gives = "The top rule decides." if spec.gives == "top" else "Matching rules are merged."
        context = f" Context: {_names(spec.context)}." if spec.context else ""
        takes_steps = " It takes [steps](#steps)." if STEPS.keys() <= spec.ops.keys() else ""
        yield f"\n### {name}\n\n{spec.doc} {gives}{context}{takes_steps}"
        if own := {op: given for op, given in spec.ops.items() if op not in STEPS}:
            yield "\n| Op | Fields | Meaning |\n|---|---|---|"
            yield from (f"| `{op}` | {_fields(given.model)} | {given.doc} |" for op, given in own.items())
        if rules := [rule for rule in book.rules.values() if rule.decision == name]:
            yield "\n| Built-in rule | Priority | When | Then |\n|---|---|---|---|"
        for rule in rules:
            given = (op.model_dump(mode="json", exclude_unset=True) for op in rule.then)
            then = "; ".join(
                f"{op.pop('op')} {_code(op.get('value', op) if len(op) == 1 else op) if op else ''}".strip()
                for op in given
            )
            yield f"| {rule.id} | {rule.priority} | {_code(rule.when.root) if rule.when else ''} | {then} |"
    yield "\n## Steps\n\nAny step may have a `when`.\n\n| Op | Fields | Does |\n|---|---|---|"
    yield from (f"| `{name}` | {_fields(model)} | {model.__doc__} |" for name, model in STEP_TYPES.items())
    yield "\n## Condition types\n\n| Type | Params and defaults | True when |\n|---|---|---|"
    for name, kind in CONDITION_TYPES.items():
        yield f"| `{name}` | {_code(kind.defaults) if kind.defaults else ''} | {kind.doc} |"
    yield "\n## Actor flags\n\n| Flag | Meaning |\n|---|---|"
    yield from (f"| `{flag}` | {meaning} |" for flag, meaning in ACTOR_FLAGS.items())
