"""Where the player sees from: smooth between steps, and turned to the line-up in a battle."""

import math
from dataclasses import dataclass

from crawler.content.grid import direction_of, turn_between
from crawler.play.layout.marks import Rect
from crawler.world.movement import STEEPEST_PITCH
from crawler.world.state import BattleState, Point
from crawler.world.world import World

_BATTLE_TURN_RATE = 8.0
_ABOVE_THE_MIDDLE = 4.0  # Degrees. The battle's panels cover more at the bottom than at the top.


@dataclass(frozen=True)
class View:
    x: float
    y: float
    z: float
    heading: float
    pitch: float

    def project(self, point: Point, field_of_view: float, screen: Rect) -> tuple[float, float, float]:
        """Where a point ahead is on screen, and how many points a metre is there."""
        (east, north), tilt = direction_of(self.heading), math.radians(self.pitch)
        dx, dy, dz = point[0] - self.x, point[1] - self.y, point[2] - self.z
        level = dx * east + dy * north
        depth = max(0.2, level * math.cos(tilt) + dz * math.sin(tilt))
        scale = screen.h / 2 / math.tan(math.radians(field_of_view / 2)) / depth
        up = dz * math.cos(tilt) - level * math.sin(tilt)
        return screen.w / 2 + (dx * north - dy * east) * scale, screen.h / 2 - up * scale, scale


def battle_view(world: World, battle: BattleState) -> View:
    """It looks midway between the nearest feet and the highest head."""
    party, angles = world.state.party, [0.0]
    for unit_id in battle.foes:
        distance = math.dist(battle.places[unit_id], (party.x, party.y))
        height = world.kind(world.actors_by_id[unit_id].unit).height
        angles += [math.degrees(math.atan2(z - party.eye, distance)) for z in (0, height)]
    return View(*party.eye_point, battle.heading, (min(angles) + max(angles)) / 2 - _ABOVE_THE_MIDDLE)


class Eye:
    def __init__(self, world: World) -> None:
        self.world = world
        self.before = world.state.party.eye_point  # Where it was a step ago.
        self._facing = (world.state.party.heading, world.state.party.pitch)

    def turn(self, ahead: tuple[float, float], seconds: float) -> None:
        """`ahead` is the turn and tilt that no step has taken yet."""
        party, (heading, pitch) = self.world.state.party, self._facing
        if battle := self.world.state.battle:
            wanted, share = battle_view(self.world, battle), min(1.0, seconds * _BATTLE_TURN_RATE)
            self._facing = (
                heading + turn_between(heading, wanted.heading) * share,
                pitch + (wanted.pitch - pitch) * share,
            )
        else:
            tilted = max(-STEEPEST_PITCH, min(STEEPEST_PITCH, party.pitch + ahead[1]))
            self._facing = ((party.heading + ahead[0]) % 360, tilted)

    def view(self, blend: float) -> View:
        now = self.world.state.party.eye_point
        x, y, z = (a + (b - a) * blend for a, b in zip(self.before, now, strict=True))
        return View(x, y, z, *self._facing)
