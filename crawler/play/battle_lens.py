"""How a battle's line-up is framed. The scene's lens and the foes' hitboxes both come from here."""

import math

from crawler.grid import direction_of
from crawler.play.layout.marks import Rect
from crawler.play.line_up import LineUp
from crawler.world.state import Point

BATTLE_PITCH = -10.0
CLOSEST = 0.36  # Like every angle here, as a tangent: of half the vertical field.
ROW_WIDTH = 0.6  # Of the window's. The weapon is held to one side of it.
_ABOVE, _BELOW = 122.0, 248.0  # The points that the panels take.
_HEADROOM, _TOES = 0.32, 0.2  # Metres, for the pointer over a target and the ring under it.
_LEAST_HEIGHT = 1.2  # So that there is a room to see behind a lone mite.


def battle_band(screen: Rect) -> tuple[float, float]:
    """What the panels leave free, in shares of the window's height from its top."""
    return _ABOVE / screen.h, 1 - _BELOW / screen.h


def battle_lens(line_up: LineUp, screen: Rect) -> tuple[float, float]:
    """The half field and the upward shift that fill the band. The fallen count, so the view holds still."""
    heights, scale = [], line_up.scale
    east, north = direction_of(line_up.heading)
    for foe in line_up.foes.values():
        (x, y), reach = foe.at, foe.width / 2 + _TOES * scale
        crown = max(foe.height, _LEAST_HEIGHT * scale) + _HEADROOM * scale
        for point in ((x - east * reach, y - north * reach, 0.0), (x, y, crown)):
            _, up, depth = _from_eye(line_up, point)
            heights.append(up / depth)
    (top, bottom), low, high = battle_band(screen), min(heights), max(heights)
    half = max(
        CLOSEST, (high - low) / (2 * (bottom - top)), row_edge(line_up) * screen.h / screen.w / ROW_WIDTH
    )
    return half, (high + low) / 2 - half * (1 - top - bottom)


def row_edge(line_up: LineUp) -> float:
    """How far to either side the foes reach."""
    tops = ((foe, _from_eye(line_up, (*foe.at, foe.height))) for foe in line_up.foes.values())
    return max(
        (abs(aside) + foe.width / 2 + _TOES * line_up.scale) / depth for foe, (aside, _, depth) in tops
    )


def on_screen(line_up: LineUp, point: Point, screen: Rect) -> tuple[float, float, float]:
    """Where a point of the line-up is drawn, and how many points a metre is there."""
    half, shift = battle_lens(line_up, screen)
    aside, up, depth = _from_eye(line_up, point)
    scale = screen.h / 2 / half
    return screen.w / 2 + aside / depth * scale, screen.h / 2 - (up / depth - shift) * scale, scale / depth


def _from_eye(line_up: LineUp, point: Point) -> Point:
    """To the right, up and ahead."""
    (east, north), tilt = direction_of(line_up.heading), math.radians(BATTLE_PITCH)
    dx, dy, dz = (there - here for there, here in zip(point, line_up.eye, strict=True))
    level, cosine, sine = dx * east + dy * north, math.cos(tilt), math.sin(tilt)
    return dx * north - dy * east, dz * cosine - level * sine, max(0.05, level * cosine + dz * sine)
