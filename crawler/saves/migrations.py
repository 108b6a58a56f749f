"""Brings an old save's JSON up to date. A migration works on raw JSON and uses no game code."""

from collections.abc import Callable
from typing import Any

# MIGRATIONS[n - 1] turns version n into version n + 1. Name each after what changed, and keep a save of
# the version that it leaves behind in tests/saves/fixtures.
MIGRATIONS: list[Callable[[dict[str, Any]], dict[str, Any]]] = []


def current_version() -> int:
    return len(MIGRATIONS) + 1


def migrate(raw: dict[str, Any], version: int) -> dict[str, Any]:
    for migration in MIGRATIONS[version - 1 :]:
        raw = migration(raw)
    return {**raw, "version": current_version()}
