"""How buttons, targets, sockets, floor plates, timers, pits and teleporters show their state."""

import math
from collections.abc import Sequence

from panda3d.core import NodePath

from crawler.fixtures.machine import Reset, StartTimer
from crawler.fixtures.thing import Placed
from crawler.scene.mesh import Triple
from crawler.scene.models import Model
from crawler.scene.moving_parts import AMBER, GREEN, RED, Parts, ease, turn_about
from crawler.scene.shading import Tint
from crawler.scene.stand_in_parts import LEAVES, side_of_hinge
from crawler.world.command import STEP_SECONDS
from crawler.world.world import World

_VIOLET, _UNLIT = (0.85, 0.45, 1.35), (0.13, 0.13, 0.16)
_TRAVEL_SECONDS = {"press": 0.1, "grip": 0.28, "tread": 0.14, "drop": 0.34, "beam": 0.5}
_OUT_OF_SIGHT = 0.11  # Seconds. What has not been drawn for longer is simply in its place when next seen.
_RING_HEIGHTS, _RING_RISE, _RING_PACE = (0.1, 0.8, 1.5), 2.1, 0.55
_LAST_SECONDS = 2.0


class Mechanism:
    MOTIONS = frozenset(_TRAVEL_SECONDS)

    def __init__(self, world: World, placed: Placed, model: Model, parts: Parts, tint: Tint) -> None:
        self._world, self._placed, self._parts, self._tint = world, placed, parts, tint
        self._model = model
        # One that puts blocks back does so at each press, whatever its flag says.
        self._springs_out = any(isinstance(each, Reset) for each in world.machine(placed).effects())
        self._share, self._drawn_at = 0.0, -math.inf

    def show(self, pressed: bool, seconds: float, dt: float) -> None:
        """`pressed` holds for a moment after it has been used."""
        world, placed = self._world, self._placed
        match placed.looks.motion:
            case "press":
                on = pressed if self._springs_out else world.holds(placed, "thrown")
                share = self._switched(on, seconds, dt)
                for cap in self._each("cap"):
                    cap.set_y(0.05 * share)
            case "grip":
                share = self._switched(world.holds(placed, "thrown"), seconds, dt)
                self._reveal("item", world.holds(placed, "holds"))
                for name, way in (("jaw_left", 1), ("jaw_right", -1)):
                    for jaw in self._each(name):
                        jaw.set_x(0.075 * way * share)
            case "tread":
                share = self._switched(world.holds(placed, "thrown"), seconds, dt)
                self._reveal("item", world.holds(placed, "holds"))
                for part in (*self._each("plate"), *self._each("item")):
                    part.set_z(-min(0.065, 0.8 * self._model.parts["plate"].bounds[1][2]) * share)
            case "drop":
                self._pit(seconds, dt)
            case "beam":
                self._teleporter(seconds, dt)

    def _each(self, name: str) -> Sequence[NodePath]:
        return self._parts.get(name, ())

    def _reveal(self, name: str, shown: bool) -> None:
        for part in self._each(name):
            part.show() if shown else part.hide()

    def _toward(self, on: bool, seconds: float, dt: float) -> float:
        """How far it has moved, from 0 to 1."""
        unseen, self._drawn_at = seconds - self._drawn_at > _OUT_OF_SIGHT, seconds
        step = 1.0 if unseen else dt / _TRAVEL_SECONDS[self._placed.looks.motion]
        self._share = min(1.0, self._share + step) if on else max(0.0, self._share - step)
        return self._share

    def _switched(self, on: bool, seconds: float, dt: float) -> float:
        self._tint.glow(GREEN if on else AMBER)
        return ease(self._toward(on, seconds, dt))

    def _pit(self, seconds: float, dt: float) -> None:
        world, placed = self._world, self._placed
        armed, filled = world.holds(placed, "armed"), world.holds(placed, "filled")
        share = self._toward(armed or filled, seconds, dt)
        self._reveal("shaft", share > 0)
        for name in (*LEAVES, "leaf"):
            for leaf in self._each(name):
                way = side_of_hinge(name, self._model)
                turn_about(leaf, self._model.pivots[name], roll=87 * way * share * share)
        self._tint.glow(RED if world.holds(placed, "bars") else AMBER if armed else _UNLIT)

    def _teleporter(self, seconds: float, dt: float) -> None:
        world, placed = self._world, self._placed
        refuses = world.holds(placed, "bars")
        share = self._toward(world.holds(placed, "armed"), seconds, dt)
        self._tint.glow(_between(_UNLIT, RED if refuses else _VIOLET, share))
        self._reveal("cross", refuses)
        self._reveal("haze", share > 0 and not refuses)
        for number, modelled_at in enumerate(_RING_HEIGHTS):
            self._reveal(f"ring_{number}", share > 0 and not refuses)
            height = (modelled_at + seconds * _RING_PACE) % _RING_RISE * share + 0.05
            for ring in self._each(f"ring_{number}"):
                ring.set_z(height - modelled_at)


class Gauge:
    """The bar over a timed switch, which empties as its time runs out."""

    def __init__(self, world: World, placed: Placed, bar: NodePath, pivot: Triple) -> None:
        self._world, self._placed, self._bar, self._tint = world, placed, bar, Tint(bar)
        timers = (each for each in world.machine(placed).effects() if isinstance(each, StartTimer))
        self._seconds = next(timers).seconds
        self._start = pivot[0]

    def show(self) -> None:
        left = self._world.state.countdowns.get(self._placed.id, 0) * STEP_SECONDS
        if not left:
            self._bar.hide()
            return
        share = min(1.0, left / self._seconds)
        self._bar.show()
        self._bar.set_sx(share)
        self._bar.set_x(self._start * (1 - share))
        self._tint.glow(RED if left < min(_LAST_SECONDS, self._seconds / 3) else GREEN)


def _between(start: Triple, end: Triple, share: float) -> Triple:
    red, green, blue = (was + (now - was) * share for was, now in zip(start, end, strict=True))
    return red, green, blue
