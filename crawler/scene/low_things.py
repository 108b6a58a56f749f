"""Keeps low things in reach on the screen: a pickup rises, and anything else gets a pointer."""

import math

from panda3d.core import NodePath, Point3

from crawler.graphics.states import make_sheer
from crawler.scene.shapes import Paint, tube
from crawler.scene.tiles import layer
from crawler.world.crosshair import Target, hitbox_of
from crawler.world.state import ActorState
from crawler.world.world import World

FLOATS_AT = 0.5
_IN_VIEW = 0.62  # How far down the lower half of the screen a thing may be.
_UNDERFOOT, _BEFORE_THE_EYE = 0.3, 0.65  # Metres. Between them a pickup sinks, so as to pass under the eye.
_FALLEN_HEIGHT = 0.3


def pickup_height(eye: Point3, at: tuple[float, float], half_field: float, ceiling: float) -> float:
    range_ = math.dist(at, (eye.x, eye.y))
    rise = min(eye.z - _IN_VIEW * half_field * range_ - 0.12, ceiling - 0.5) - FLOATS_AT
    share = (range_ - _UNDERFOOT) / (_BEFORE_THE_EYE - _UNDERFOOT)
    return FLOATS_AT + max(0.0, rise) * min(1.0, max(0.0, share))


class Pointer:
    """It hangs over the thing whose prompt is up, while the thing itself is below the screen."""

    def __init__(self, parent: NodePath) -> None:
        amber = Paint(layer("plain"), (1.1, 0.8, 0.2), 1, (0, 1, 0))
        arrow = tube([(0, 0, -0.06), (0, 0, 0), (0, 0, 0.015)], [0, 0.03, 0], amber, 4)
        self.node = make_sheer(parent.attach_new_node(arrow.node("pointer")))
        self.node.hide()

    def show(
        self, world: World, target: Target | None, camera: NodePath, half_field: float, seconds: float
    ) -> None:
        self.node.hide()
        box = hitbox_of(world, target) if target else None
        if target is None or box is None:
            return
        if isinstance(target, ActorState):
            top = _FALLEN_HEIGHT if target.mood == "dead" else world.kind(target.unit).height
        elif target.looks.build == "pickup":
            return
        else:
            top = 0.1 if target.looks.motion == "tread" else box.high[2]
        (x, y, _), eye = box.middle, camera.get_pos()
        range_ = math.dist((x, y), (eye.x, eye.y))
        screens_foot = math.radians(camera.get_p()) - math.atan(half_field)
        if math.atan2(top - eye.z, range_) < screens_foot + 0.05:
            self.node.show()
            self.node.set_pos_hpr(x, y, eye.z + range_ * math.tan(screens_foot + 0.17), seconds * 90, 0, 0)
            self.node.set_scale(max(0.01, range_))
