"""The scripts that things own. Each becomes a rule of its floor, with a trigger that names the thing."""

from typing import Any

from crawler.content.plan import Plan
from crawler.fixtures.scripts import Script
from crawler.fixtures.thing import Placed
from crawler.rules import Layer, Problem
from crawler.rules.problems import error_at, suggest

SELF = "self"  # In a step's `thing`, the one that owns the script.


def script_layer(plan: Plan) -> tuple[Layer | None, list[Problem]]:
    """A rule's id is its thing's and a word, so that a save follows it through a re-import."""
    rules, origins, problems = [], [], []
    for placed in (placed for placed in plan.things.values() if placed.thing.script):
        triggers = placed.thing.script_triggers(placed)
        for number, script in enumerate(placed.thing.script):
            origin = plan.sheet.origins[placed.local_id].at("script", number)
            if script.on in triggers:
                rules.append(_rule(placed, number, script, triggers[script.on]))
                origins.append(origin)
            else:
                known = ", ".join(f"`{name}`" for name in triggers)
                hint = suggest(script.on, triggers) or f"; it has {known}"
                message = f"`{placed.local_id}`: a script cannot run on `{script.on}` for this thing{hint}"
                problems.append(error_at(origin.at("on"), "unknown-trigger", message))
    return Layer(str(plan.sheet.path), {"conditions": rules}, tuple(origins)) if rules else None, problems


def owner_of(script_key: str) -> str:
    """The id of the thing that owns a script, if one does."""
    return script_key.rpartition(":script")[0]


def _rule(placed: Placed, number: int, script: Script, trigger: dict[str, Any]) -> dict[str, Any]:
    return {
        "id": f"{placed.local_id}:script{number + 1}",
        "group": "Story",
        "trigger": trigger | ({} if script.seconds is None else {"seconds": script.seconds}),
        "once": script.once,
        "then": [_with_owner(step, placed.id) for step in script.then],
        **({} if script.when is None else {"when": script.when}),
    }


def _with_owner(raw: Any, owner: str) -> Any:
    if isinstance(raw, list):
        return [_with_owner(each, owner) for each in raw]
    if not isinstance(raw, dict):
        return raw
    return {
        key: owner if key == "thing" and each == SELF else _with_owner(each, owner)
        for key, each in raw.items()
    }
