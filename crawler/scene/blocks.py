"""Blocks. They move, so they belong to no chunk: each is lit and culled by the square that it is on."""

import math

from panda3d.core import NodePath

from crawler.fixtures.thing import Placed
from crawler.grid import Square, centre
from crawler.scene import particles
from crawler.scene.art import model_of
from crawler.scene.chunks import Chunks
from crawler.scene.mesh import BAKED, POSITION, Floats
from crawler.scene.moving_parts import ease
from crawler.scene.particles import Particles
from crawler.scene.shading import Tint
from crawler.world.masks import thing_veil
from crawler.world.world import World

_SINK_SECONDS, _RISE_SECONDS = 0.42, 0.5
_PROUD = 0.03  # Of the floor, once it has sunk, so that it covers the pit's hinges.
_FILL_LIGHT = (
    0.45  # A lamp straight overhead hardly touches its sides, so some of the light about it is added.
)


class Blocks:
    def __init__(self, world: World, chunks: Chunks, sprays: Particles, parent: NodePath) -> None:
        root = parent.attach_new_node("blocks")
        self.each = [_Block(world, placed, chunks, sprays, root) for placed in world.plan.blocks]

    def update(self, dt: float) -> None:
        for block in self.each:
            block.update(dt)


class _Block:
    def __init__(
        self, world: World, placed: Placed, chunks: Chunks, sprays: Particles, parent: NodePath
    ) -> None:
        self._world, self.placed, self._chunks, self._sprays = world, placed, chunks, sprays
        self._mesh = model_of(world, placed).with_glass
        self._depth = float(self._mesh.vertices[:, POSITION.stop - 1].max(initial=0)) - _PROUD
        self.node = parent.attach_new_node(placed.id)
        self._tint = Tint(self.node)
        self._square = world.square_of(placed)
        self._sunk = float(world.is_sunk(placed) and not world.trail_of(placed))  # From 0 to 1.
        self._changes = chunks.baker.changes
        self._lit_for: object = None
        self._baked: dict[tuple[Square, bool], Floats] = {}

    def update(self, dt: float) -> None:
        world, placed = self._world, self.placed
        square, trail = world.square_of(placed), world.trail_of(placed)
        if square != self._square and trail is None and square == placed.square:
            self._sunk = 1.0  # It has been put back, and comes up out of the floor.
        self._square = square
        self._sink(world.is_sunk(placed) and trail is None, dt)
        share = ease(min(1.0, world.state.slides[placed.id].share)) if trail else 1.0
        x, y = (
            was + (now - was) * share
            for was, now in zip(centre(trail or square), centre(square), strict=True)
        )
        veil = thing_veil(world, placed).alpha if placed.thing.mask else 1.0
        if not veil or (self._chunks.culling and not self._chunks.sees_near(x, y, 0.96)):
            self.node.hide()
            return
        self.node.show()
        self.node.set_pos(x, y, -self._depth * self._sunk**2)
        self._tint.veil(veil)
        self._light(trail or square, square, share)

    def _sink(self, down: bool, dt: float) -> None:
        was = self._sunk
        self._sunk = min(1.0, was + dt / _SINK_SECONDS) if down else max(0.0, was - dt / _RISE_SECONDS)
        if self._sunk != was and self._sunk in (0, 1):
            x, y = centre(self._square)
            for angle in (math.tau * number / 8 for number in range(8)):
                east, north = math.cos(angle), math.sin(angle)
                self._sprays.emit(particles.DUST, (x + east, y + north, 0.15), (east * 0.6, north * 0.6, 0.3))

    def _light(self, start: Square, end: Square, share: float) -> None:
        """Between the light baked for where it was and that for where it is going."""
        baker = self._chunks.baker
        if baker.changes != self._changes:
            self._changes, self._baked, self._lit_for = baker.changes, {}, None
        state = (start, end, share, self._sunk)
        if state == self._lit_for:
            return
        self._lit_for = state
        before, after = ((end, False), (end, True)) if self._sunk else ((start, False), (end, False))
        blend = self._sunk**2 if self._sunk else share
        self._baked = {
            key: self._baked[key] if key in self._baked else self._bake(*key) for key in (before, after)
        }
        lit = self._mesh.copy()
        lit.vertices[:, BAKED] = self._baked[before] * (1 - blend) + self._baked[after] * blend
        self.node.node().remove_all_children()
        self.node.attach_new_node(lit.node("block"))
        fill = _FILL_LIGHT * (1 - self._sunk)
        red, green, blue = (
            fill * (was + (now - was) * share)
            for was, now in zip(baker.probe(*centre(start), 1.3), baker.probe(*centre(end), 1.3), strict=True)
        )
        self._tint.light((red, green, blue))

    def _bake(self, square: Square, sunk: bool) -> Floats:
        vertices = self._mesh.moved((*centre(square), -self._depth * sunk)).vertices
        baker = self._chunks.baker
        for _ in baker.bake(vertices, baker.lights_on(square)):
            pass
        return vertices[:, BAKED]
