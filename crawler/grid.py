"""Squares, sides and the measures of the world, in metres."""

import math
from typing import Literal, NamedTuple

Square = tuple[int, int]
Side = Literal["north", "east", "south", "west"]


class Spot(NamedTuple):
    """A square of some floor, and for an arrival perhaps the way to face."""

    floor: str
    square: Square
    facing: Side | None = None


SQUARE = 2.0
ROOM_HEIGHT = 3.0
DOORWAY_HEIGHT = 2.6
CRAWL_HEIGHT = 1.1
FLOOR, CRAWL, ROCK = ".", "~", "#"

STEPS: dict[Side, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE: dict[Side, Side] = {"north": "south", "east": "west", "south": "north", "west": "east"}
# Panda3D's headings: degrees anticlockwise from north, which is +Y.
HEADINGS: dict[Side, float] = {"north": 0.0, "west": 90.0, "south": 180.0, "east": 270.0}


def beside(square: Square, side: Side) -> Square:
    return square[0] + STEPS[side][0], square[1] + STEPS[side][1]


def centre(square: Square, toward: Side = "north", by: float = 0.0) -> tuple[float, float]:
    """The world point in the middle of a square, or `by` metres from there toward a side."""
    if not by:
        return (square[0] + 0.5) * SQUARE, -(square[1] + 0.5) * SQUARE
    east, south = STEPS[toward]
    return (square[0] + 0.5) * SQUARE + east * by, -(square[1] + 0.5) * SQUARE - south * by


def square_at(x: float, y: float) -> Square:
    return math.floor(x / SQUARE), math.floor(-y / SQUARE)


def heading_of(east: float, north: float) -> float:
    return math.degrees(math.atan2(-east, north)) % 360


def direction_of(heading: float) -> tuple[float, float]:
    turn = math.radians(heading)
    return -math.sin(turn), math.cos(turn)


def turn_between(start: float, end: float) -> float:
    """The shorter way round, from -180 to 180 degrees."""
    return (end - start + 180) % 360 - 180
