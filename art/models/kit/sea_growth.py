"""What grows on things that the sea has kept: barnacles, weed and fins."""

from collections.abc import Sequence
from itertools import pairwise

from mathutils import Vector

from art.models.kit import creature_palette as c
from art.models.kit.model import Corner, Model, Point
from art.models.kit.organic_shapes import tube
from art.models.kit.palette import Finish


def barnacles(model: Model, centre: Point, outward: Point, size: float, count: int = 3) -> None:
    """A cluster of up to four open cones, the largest at `centre`."""
    out = Vector(outward).normalized()
    frame = out.to_track_quat("Z", "Y")
    for x, y, share in ((0, 0, 1), (1.4, 0.6, 0.7), (-0.5, -1.4, 0.6), (-1.2, 0.9, 0.55))[:count]:
        foot, radius = Vector(centre) + frame @ Vector((x, y, -0.4)) * size, size * share
        cone = [(*foot, radius * 1.2), (*foot + out * radius * 1.4, radius * 0.6), (*foot + out * radius, 0)]
        tube(model, cone, [c.BARNACLE, c.BARNACLE, c.HOLLOW], sides=4, rough=0)


def weed(
    model: Model, top: Point, end: Point, width: float, finish: Finish = c.WEED, bones: str = ""
) -> None:
    """A wavy frond. `bones` names four, from the top down."""
    stations = ((0, 0, 0.6), (0.35, 0.7, 1), (0.7, -0.6, 0.85), (1, 0.4, 0))
    path = [
        (
            *Vector(top).lerp(Vector(end), along) + Vector((sway * width, 0, 0)),
            width * girth,
            0.4 * width * girth,
        )
        for along, sway, girth in stations
    ]
    tube(model, path, finish, bones, sides=3, rough=0)


def web(model: Model, root: Point, rim: Sequence[Point], inner: Finish, outer: Finish) -> None:
    """A fan from `root`, seen from both sides. Every other point of `rim`, from the first, is in `outer`."""
    hub = Corner(Vector(root), inner)
    edge = [Corner(Vector(point), inner if index % 2 else outer) for index, point in enumerate(rim)]
    for first, second in pairwise(edge):
        model.face([hub, first, second])
        # Blender drops a face that has the very vertices of another.
        model.face([Corner(hub.position + Vector((0, 0.001, 0)), inner), second, first])
