"""The one collision world of a floor: Bullet sweeps for bodies, and rays for sight and shots."""

import math
from collections.abc import Mapping
from itertools import product
from math import floor
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from panda3d.bullet import (
    BulletBoxShape,
    BulletConvexHullShape,
    BulletRigidBodyNode,
    BulletShape,
    BulletSphereShape,
    BulletTriangleMesh,
    BulletTriangleMeshShape,
    BulletWorld,
)
from panda3d.core import BitMask32, LPoint3, LVector3, PTA_int, PTA_LVecBase3f, TransformState

from crawler.content.passage import Body, IsOpen, Passage
from crawler.content.plan import Plan
from crawler.fixtures.thing import Placed
from crawler.grid import CRAWL, CRAWL_HEIGHT, FLOOR, SQUARE, Square, centre
from crawler.world import shapes
from crawler.world.shapes import Box
from crawler.world.state import Point

BODY, TALL, FURNITURE, SIGHT, SHOT = (BitMask32.bit(bit) for bit in range(5))
NOTHING = BitMask32.all_off()
# A sweep stops a body SKIN short of a solid, and a slide sets it REST away, so it never starts inside one.
SKIN, REST = 0.002, 0.006
_SWEEP_HEIGHT = 2.0
_SLIDES = 4
_SWEEPS_BETWEEN_CLEANING = 256
_WALLS: WeakKeyDictionary[Plan, list[tuple[BulletTriangleMeshShape, BitMask32]]] = WeakKeyDictionary()


class Hit(NamedTuple):
    fraction: float
    at: Point
    barrier: Placed | None  # None for the walls and the ground.


class Colliders:
    def __init__(self, passage: Passage, furniture: Mapping[str, Box]) -> None:
        self.passage, plan = passage, passage.plan
        self._bullet = BulletWorld()
        self._spheres: dict[float, BulletSphereShape] = {}
        self._sweeps = 0
        self._start, self._end = LPoint3(), LPoint3()  # Setting a point is quicker than making one.
        for mesh, mask in _walls_of(plan):
            self._attach(mesh, mask)
        self._plugs = {square: self._box(shapes.slab(each), NOTHING) for square, each in plan.barred.items()}
        self._screens: dict[str, list[BulletRigidBodyNode]] = {}
        for barrier in plan.barred.values():
            boxes = shapes.leaves(barrier) if barrier.gap else [shapes.slab(barrier)]
            self._screens[barrier.id] = [self._box(box, NOTHING, barrier.id) for box in boxes]
            self.set_screening(barrier, True)
            for corners in shapes.funnels(barrier, passage.margin) if barrier.gap and barrier.framed else ():
                self._hull(corners, BODY)
        # Squares with nothing in them to hit. A move that keeps to these needs no sweep.
        self._clear = {square for square, cell in plan.cells.items() if cell == FLOOR} - plan.barred.keys()
        self._furniture = {name: self._box(box, FURNITURE) for name, box in furniture.items()}
        for box in furniture.values():
            self._clear.difference_update(_squares_under(*box.low[:2], *box.high[:2], 0.01))
        self._bare = frozenset(self._clear)
        self._plain = _plain_ways(plan, furniture)
        self._block_boxes: dict[Square, BulletRigidBodyNode] = {}

    def set_blocks(self, squares: set[Square]) -> None:
        """These squares are solid, to `lets` and to every sweep and ray, and no others are."""
        for square in squares ^ self.passage.blocks:
            if square not in self._block_boxes:
                box = Box.around(centre(square), SQUARE / 2, SQUARE / 2, shapes.BOTTOM, shapes.TOP)
                self._block_boxes[square] = self._box(box, NOTHING)
            is_solid = square in squares
            self._block_boxes[square].set_into_collide_mask(BODY | SIGHT | SHOT if is_solid else NOTHING)
            (self._clear.discard if is_solid or square not in self._bare else self._clear.add)(square)
        self.passage.blocks.symmetric_difference_update(squares ^ self.passage.blocks)

    def set_screening(self, barrier: Placed, in_place: bool) -> None:
        """Keeps the exclusion lists true as doors move and covers come off."""
        mask = BitMask32(NOTHING)
        if in_place and barrier.sort not in self.passage.sight_passes:
            mask |= SIGHT
        if in_place and barrier.sort not in self.passage.shots_pass:
            mask |= SHOT
        for node in self._screens[barrier.id]:
            node.set_into_collide_mask(mask)

    def set_furniture(self, thing_id: str, in_place: bool) -> None:
        if thing_id in self._furniture:
            self._furniture[thing_id].set_into_collide_mask(FURNITURE if in_place else NOTHING)

    def is_clear(self, square: Square) -> bool:
        return square in self._clear

    def ray(self, start: Point, end: Point, mask: BitMask32) -> Hit | None:
        self._start.set(*start)
        self._end.set(*end)
        found = self._bullet.ray_test_closest(self._start, self._end, mask)
        if not found.has_hit():
            return None
        x, y, z = found.hit_pos
        return Hit(found.hit_fraction, (x, y, z), self.passage.plan.things.get(found.node.name))

    def sees(self, start: Point, end: Point, mask: BitMask32 = SIGHT) -> bool:
        self._start.set(*start)
        self._end.set(*end)
        return not self._bullet.ray_test_closest(self._start, self._end, mask).has_hit()

    def slide(
        self,
        body: Body,
        start: tuple[float, float],
        end: tuple[float, float],
        is_open: IsOpen,
        also: BitMask32 = NOTHING,
    ) -> tuple[float, float]:
        """Where a body gets to. It only ever moves along a sweep that met nothing."""
        radius = body.width / 2
        squares = _squares_under(start[0], start[1], end[0], end[1], radius + REST)
        if self._clear.issuperset(squares) or self._are_empty_for(body, squares, is_open):
            return end
        mask = self._mask_for(body, start, end, is_open) | also
        for _ in range(_SLIDES):
            contact = self._sweep(radius + SKIN, start, end, mask)
            if contact is None:
                return end
            x, y, out_x, out_y = contact
            depth = max(radius + REST - ((end[0] - x) * out_x + (end[1] - y) * out_y), SKIN)
            end = (end[0] + out_x * depth, end[1] + out_y * depth)
        return start

    def way_is_clear(
        self,
        body: Body,
        start: tuple[float, float],
        end: tuple[float, float],
        is_open: IsOpen,
        radius: float = 0.05,
    ) -> bool:
        """Whether a line meets nothing that stops this body, leaving its own width aside."""
        return (
            start == end or self._sweep(radius, start, end, self._mask_for(body, start, end, is_open)) is None
        )

    def _are_empty_for(self, body: Body, squares: list[Square], is_open: IsOpen) -> bool:
        for square in set(squares) - self._clear:
            if square not in self._plain or not self.passage.lets(square, body, is_open):
                return False
        return True

    def _mask_for(
        self, body: Body, start: tuple[float, float], end: tuple[float, float], is_open: IsOpen
    ) -> BitMask32:
        """Asks `lets` about each barrier nearby, so that collision cannot disagree with it."""
        for square in self._plugs.keys() & _squares_under(*start, *end, body.width / 2 + 0.5):
            lets = self.passage.lets(square, body, is_open)
            self._plugs[square].set_into_collide_mask(NOTHING if lets else BODY)
        return BODY | TALL if body.height > CRAWL_HEIGHT else BODY

    def _sweep(
        self, radius: float, start: tuple[float, float], end: tuple[float, float], mask: BitMask32
    ) -> tuple[float, float, float, float] | None:
        """The point touched, and the direction out of the solid there."""
        self._sweeps += 1
        if self._sweeps % _SWEEPS_BETWEEN_CLEANING == 0:
            TransformState.garbage_collect()  # With no window, nothing else frees the states made below.
        if radius not in self._spheres:
            self._spheres[radius] = BulletSphereShape(radius)
        self._start.set(start[0], start[1], _SWEEP_HEIGHT)
        self._end.set(end[0], end[1], _SWEEP_HEIGHT)
        origin, target = TransformState.make_pos(self._start), TransformState.make_pos(self._end)
        found = self._bullet.sweep_test_closest(self._spheres[radius], origin, target, mask, 0.0)
        if not found.has_hit():
            return None
        (x, y, _), (out_x, out_y, _) = found.hit_pos, found.hit_normal
        # Bullet's answers are a little noisy; squaring them up makes all four walls slide alike.
        out_x, out_y = (0.0 if abs(part) < 0.02 else part for part in (out_x, out_y))
        length = math.hypot(out_x, out_y) or 1.0
        return round(x, 3), round(y, 3), out_x / length, out_y / length

    def _attach(
        self, shape: BulletShape, mask: BitMask32, at: Point = (0, 0, 0), name: str = ""
    ) -> BulletRigidBodyNode:
        shape.set_margin(0.0)
        node = BulletRigidBodyNode(name)
        node.add_shape(shape)
        node.set_transform(TransformState.make_pos(at))
        node.set_into_collide_mask(mask)
        self._bullet.attach(node)
        return node

    def _box(self, box: Box, mask: BitMask32, name: str = "") -> BulletRigidBodyNode:
        low, high = LVector3(*box.low), LVector3(*box.high)
        x, y, z = (low + high) / 2
        return self._attach(BulletBoxShape((high - low) / 2), mask, (x, y, z), name)

    def _hull(self, corners: list[Point], mask: BitMask32) -> None:
        hull = BulletConvexHullShape()
        for corner in corners:
            hull.add_point(LPoint3(*corner) - LVector3(*corners[0]))
        self._attach(hull, mask, corners[0])


def _plain_ways(plan: Plan, furniture: Mapping[str, Box]) -> set[Square]:
    """Doorways and crawls that hold nothing to hit for a body that they let through.

    Those near another barrier or furniture are left out, since it may reach into them.
    """
    doors = {square for square, barrier in plan.barred.items() if barrier.opens and not barrier.gap}
    ways = doors | ({square for square, cell in plan.cells.items() if cell == CRAWL} - plan.barred.keys())
    for x, y in plan.barred:
        ways -= {(x + east, y + south) for east, south in product((-1, 0, 1), repeat=2) if east or south}
    for box in furniture.values():
        ways.difference_update(_squares_under(*box.low[:2], *box.high[:2], 0.01))
    return ways


def _squares_under(x0: float, y0: float, x1: float, y1: float, margin: float) -> list[Square]:
    if x0 > x1:
        x0, x1 = x1, x0
    if y0 > y1:
        y0, y1 = y1, y0
    west, east = floor((x0 - margin) / SQUARE), floor((x1 + margin) / SQUARE)
    north, south = floor((-y1 - margin) / SQUARE), floor((-y0 + margin) / SQUARE)
    if west == east and north == south:
        return [(west, north)]
    if east - west < 2 and south - north < 2:
        return [(west, north), (east, north), (west, south), (east, south)]
    return [(x, y) for x in range(west, east + 1) for y in range(north, south + 1)]


def _walls_of(plan: Plan) -> list[tuple[BulletTriangleMeshShape, BitMask32]]:
    """They never change, so every visit to a floor shares them."""
    if plan not in _WALLS:
        masks = (BODY | SIGHT | SHOT, TALL, SIGHT | SHOT)
        faces = zip(shapes.static_faces(plan), masks, strict=True)
        _WALLS[plan] = [(_mesh(quads), mask) for quads, mask in faces if len(quads)]
    return _WALLS[plan]


def _mesh(quads: shapes.Quads) -> BulletTriangleMeshShape:
    corners = np.arange(len(quads), dtype=np.int32)[:, None] * 4 + np.array([0, 1, 2, 0, 2, 3], np.int32)
    points, indices = PTA_LVecBase3f(), PTA_int()
    points.set_data(quads.tobytes())
    indices.set_data(corners.tobytes())
    mesh = BulletTriangleMesh()
    mesh.add_array(points, indices, False)
    return BulletTriangleMeshShape(mesh, dynamic=False)
