"""A model in the making: polygons sorted into named parts, and the bones and clips that move them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import radians

from mathutils import Euler, Matrix, Vector

from art.models.kit.motion import Clip
from art.models.kit.palette import Finish

Point = Sequence[float]
Weights = tuple[tuple[str, float], ...]
ORIGIN = (0.0, 0.0, 0.0)
BODY = "body"


@dataclass(frozen=True)
class Corner:
    """A corner without a normal is flat shaded; one without weights follows the current bone."""

    position: Vector
    finish: Finish
    normal: Vector | None = None
    weights: Weights = ()
    colour: Vector | None = None  # sRGB, once baked.


@dataclass(frozen=True)
class Face:
    corners: tuple[Corner, ...]
    part: str
    worn: bool
    decal: bool

    @property
    def material(self) -> str:
        return self.corners[0].finish.material


def area_vector(points: Sequence[Vector]) -> Vector:
    total = Vector()
    for index in range(2, len(points)):
        total += (points[index - 1] - points[0]).cross(points[index] - points[0])
    return total / 2


class Model:
    def __init__(self, name: str) -> None:
        self.name = name
        self.faces: list[Face] = []
        self.pivots: dict[str, Point] = {BODY: ORIGIN}
        self.bones: dict[str, tuple[Vector, str | None]] = {}
        self.clips: dict[str, Clip] = {}
        # The floor and the wall shade the model, and faces pressed against them are left out.
        self.floor = True
        self.wall: float | None = None
        # Metres over which stains and shading vary; small things want a small grain.
        self.grain = 0.45
        # Triangles to spend on rust runs and chips.
        self.wear = 80
        # A stretch of grown tube longer than this gets a knotted ring in its middle.
        self.span = 9.0
        self.matrix = Matrix.Identity(4)
        self._part = BODY
        self._bone = "root"
        self._side = ""

    @contextmanager
    def at(self, place: Point = ORIGIN, turn: Point = ORIGIN, scale: Point = (1, 1, 1)) -> Iterator[None]:
        """Draw in a moved frame. `turn` is degrees about X, then Y, then Z."""
        outer = self.matrix
        self.matrix = outer @ Matrix.LocRotScale(place, Euler([radians(angle) for angle in turn]), scale)
        yield
        self.matrix = outer

    @contextmanager
    def part(self, name: str, pivot: Point = ORIGIN) -> Iterator[None]:
        outer, self._part = self._part, name
        self.pivots[name] = pivot
        yield
        self._part = outer

    @contextmanager
    def on(self, bone: str) -> Iterator[None]:
        outer, self._bone = self._bone, bone
        yield
        self._bone = outer

    def left_and_right(self) -> Iterator[int]:
        """Draw at +X and again mirrored. A bone named `arm.` is `arm.l` (at +X), then `arm.r`."""
        for sign, self._side in ((1, "l"), (-1, "r")):
            with self.at(scale=(sign, 1, 1)):
                yield sign

    def front_and_back(self) -> Iterator[int]:
        for sign in (1, -1):
            with self.at(scale=(1, sign, 1)):
                yield sign

    def around(self, count: int, start: float = 0, axis: int = 2) -> Iterator[int]:
        for index in range(count):
            with self.at(turn=[start + 360 * index / count if each == axis else 0 for each in range(3)]):
                yield index

    def bone(self, name: str, joint: Point, parent: str | None = "root") -> None:
        self.bones[self._sided(name)] = (self.matrix @ Vector(joint), parent and self._sided(parent))

    def face(self, corners: Sequence[Corner], worn: bool = False, decal: bool = False) -> None:
        """Add a polygon whose corners run anticlockwise as seen from outside."""
        normals = self.matrix.to_3x3().inverted().transposed()
        ordered = list(reversed(corners) if self.matrix.is_negative else corners)
        ordered = [
            corner
            for index, corner in enumerate(ordered)
            if (corner.position - ordered[index - 1].position).length > 1e-5
        ]
        points = [self.matrix @ corner.position for corner in ordered]
        flat = area_vector(points)
        if flat.length < 1e-8 or self._is_pressed_flat(points, flat):
            return
        placed = tuple(
            Corner(
                point,
                corner.finish,
                (flat if corner.normal is None else normals @ corner.normal).normalized(),
                tuple((self._sided(bone), share) for bone, share in corner.weights or ((self._bone, 1.0),)),
            )
            for point, corner in zip(points, ordered, strict=True)
        )
        self.faces.append(Face(placed, self._part, worn, decal))

    def _sided(self, bone: str) -> str:
        return bone + self._side if bone.endswith(".") else bone

    def _is_pressed_flat(self, points: Sequence[Vector], facing: Vector) -> bool:
        if self.bones or self._part != BODY:
            return False
        if self.floor and facing.z < 0 and all(point.z < 1e-3 for point in points):
            return True
        return self.wall is not None and facing.y > 0 and all(point.y > self.wall - 1e-3 for point in points)
