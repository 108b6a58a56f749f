"""Brings an old save's JSON up to date. A migration works on raw JSON and uses no game code."""

from collections.abc import Callable
from typing import Any


def _variables_by_thing(raw: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had a list for each thing that could be done to a thing."""
    state = dict(raw["state"])
    things = {thing: {"moved": value} for thing, value in state.pop("moved", {}).items()}
    lists = {name: state.pop(name, []) for name in ("unlocked", "found", "taken")}
    for variable, ids in {**lists, "read": state.get("journal", [])}.items():
        for thing in ids:
            things.setdefault(thing, {})[variable] = True
    return {**raw, "state": {**state, "things": things}}


# MIGRATIONS[n - 1] turns version n into version n + 1. Name each after what changed, and keep a save of
# the version that it leaves behind in tests/saves/fixtures.
MIGRATIONS: list[Callable[[dict[str, Any]], dict[str, Any]]] = [_variables_by_thing]


def current_version() -> int:
    return len(MIGRATIONS) + 1


def migrate(raw: dict[str, Any], version: int) -> dict[str, Any]:
    """Raises ValueError."""
    for migration in MIGRATIONS[version - 1 :]:
        try:
            raw = migration(raw)
        except (AttributeError, KeyError, TypeError) as error:
            raise ValueError(f"`state` is not as version {version} wrote it") from error
    return {**raw, "version": current_version()}
