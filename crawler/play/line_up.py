"""How a battle's line-up is framed. The scene's lens and the foes' hitboxes both come from here."""

import math

from crawler.grid import direction_of
from crawler.play.layout.marks import Rect
from crawler.world.state import BattleState, Point
from crawler.world.world import World

BATTLE_PITCH = -10.0
BATTLE_EYE = 1.2  # From low down the foes loom, and the near ones stay clear of the interface.
BATTLE_BAND = (0.17, 0.655)  # What the panels leave free, in shares of the window's height from its top.
CLOSEST, WIDEST = 0.36, 1.15  # Like every angle here, as tangents: of half the vertical field.
_HEADROOM, _TOES = 0.32, 0.2  # Metres, for the pointer over a target and the ring under it.
_LEAST_HEIGHT = 1.2  # So that there is a room to see behind a lone mite.


def battle_lens(world: World, battle: BattleState, aspect: float) -> tuple[float, float]:
    """The half field and the upward shift that fill the band. The fallen count, so the view holds still."""
    units, across, heights = {unit.id: unit for unit in battle.summoned}, 0.0, []
    east, north = direction_of(battle.heading)
    for unit_id, (x, y) in battle.places.items():
        kind = world.kind(units.get(unit_id) or world.actors_by_id[unit_id].unit)
        reach = kind.width / 2 + _TOES
        crown = max(kind.height, _LEAST_HEIGHT) + _HEADROOM
        for point in ((x - east * reach, y - north * reach, 0.0), (x, y, crown)):
            aside, up, depth = _from_eye(world, battle, point)
            heights.append(up / depth)
            across = max(across, (abs(aside) + reach) / depth)
    (top, bottom), low, high = BATTLE_BAND, min(heights, default=0), max(heights, default=0)
    half = min(WIDEST, max(CLOSEST, (high - low) / (2 * (bottom - top)), across / aspect))
    return half, (high + low) / 2 - half * (1 - top - bottom)


def on_screen(world: World, battle: BattleState, point: Point, screen: Rect) -> tuple[float, float, float]:
    """Where a point of the line-up is drawn, and how many points a metre is there."""
    half, shift = battle_lens(world, battle, screen.w / screen.h)
    aside, up, depth = _from_eye(world, battle, point)
    scale = screen.h / 2 / half
    return screen.w / 2 + aside / depth * scale, screen.h / 2 - (up / depth - shift) * scale, scale / depth


def _from_eye(world: World, battle: BattleState, point: Point) -> Point:
    """To the right, up and ahead."""
    party, (east, north) = world.state.party, direction_of(battle.heading)
    dx, dy, dz = point[0] - party.x, point[1] - party.y, point[2] - min(party.eye, BATTLE_EYE)
    level, cosine, sine = (
        dx * east + dy * north,
        math.cos(math.radians(BATTLE_PITCH)),
        math.sin(math.radians(BATTLE_PITCH)),
    )
    return dx * north - dy * east, dz * cosine - level * sine, max(0.3, level * cosine + dz * sine)
