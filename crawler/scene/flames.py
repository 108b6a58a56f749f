"""The flames and smoke of lights that are fires."""

import math
from dataclasses import replace
from functools import lru_cache

from panda3d.core import NodePath, Point3

from crawler.scene.particles import Particles, Spray
from crawler.scene.themes import linear
from crawler.world.lamps import lamp_of
from crawler.world.world import World

_TONGUES = Spray("smoke", (2.2, 0.7, 0.08), 3, 0.5, 0.12, 1.0, -3.6, 1.2, -0.6, 0.25, spread=0.3)
_EMBERS = Spray("halo", (3.0, 1.5, 0.4), 1, 0.04, 0.7, 1.4, -2.0, spread=0.3)
_SECONDS, _METRES, _MOST_FIRES = 0.1, 26.0, 9  # Between two puffs; and how far and how many are drawn.


@lru_cache(64)
def sprays_of(colour: str) -> tuple[Spray, Spray]:
    """A fire with a warm light burns as wood does, and any other in the colour of its light."""
    red, green, blue = linear(colour)
    if red >= max(green, blue):
        return _TONGUES, _EMBERS
    brightness = 1.8 / max(green, blue)
    tint = (red * brightness, green * brightness, blue * brightness)
    return replace(_TONGUES, colour=tint), replace(_EMBERS, colour=tint)


class Flames:
    """They have particles of their own, so that a burning room does not use up those of a fight."""

    def __init__(self, world: World, parent: NodePath) -> None:
        self._world, self.particles = world, Particles(parent)
        things = world.plan.things.values()
        self._fires = [placed for placed in things if placed.looks.lamp and placed.looks.lamp.burns]
        self._until_puff = 0.0

    def update(self, eye: Point3, dt: float) -> None:
        self._until_puff -= dt
        if self._fires and self._until_puff <= 0:
            self._until_puff = _SECONDS
            by_distance = sorted(
                (math.dist(each.at, (eye.x, eye.y)), each.at, lamp.colour)
                for each in self._fires
                if (lamp := lamp_of(self._world.state, each)) and lamp.on
            )
            for metres, (x, y), colour in by_distance[:_MOST_FIRES]:
                for spray in sprays_of(colour) if metres < _METRES else ():
                    self.particles.emit(spray, (x, y, 0.4), (0, 0, 0.8))
        self.particles.advance(dt)
