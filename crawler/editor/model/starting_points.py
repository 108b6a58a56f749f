"""What a new ability or actor can begin as. They name stock art, so they are kept in `levels/common`."""

from typing import Any, Literal

from crawler.content.files import read_json
from crawler.folders import common_folder


def starting_points(of: Literal["abilities", "actors"]) -> dict[str, dict[str, Any]]:
    """By their labels: a row's cells, or an actor's properties."""
    points: dict[str, dict[str, Any]] = read_json(common_folder() / "editor" / "starting_points.json")[of]
    return points
