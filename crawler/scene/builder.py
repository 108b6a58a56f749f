"""Builds and lights one block of squares, in steps small enough to spread over frames."""

from collections.abc import Callable, Iterator
from dataclasses import field
from functools import partial

import numpy as np
from panda3d.core import NodePath

from crawler.content.campaign import Campaign
from crawler.grid import SQUARE, Square
from crawler.records import dataclass
from crawler.scene.architecture import surfaces_of
from crawler.scene.baking import Baker
from crawler.scene.dressing import Leak, Pieces, dress_square, fit_lamp
from crawler.scene.fixtures import Fixture
from crawler.scene.furnishing import Furnishing, furnish
from crawler.scene.layout import Layout
from crawler.scene.lights import floor_lights
from crawler.scene.mesh import NOTHING, Batch, Floats, Mesh, set_baked_light
from crawler.scene.patches import Patches
from crawler.scene.surfaces.surface import Surface, corners_of
from crawler.scene.water import flood_square

CHUNK = 4  # Squares a side.
Key = tuple[int, int]


@dataclass
class Chunk:
    key: Key
    node: NodePath
    leaks: list[Leak]
    surfaces: list[Surface]
    casting: dict[Square, Batch]  # What casts shadows and never moves.
    patches: list[Patches] = field(default_factory=list)
    halos: list[tuple[int, Mesh]] = field(default_factory=list)  # Each with the number of its square.
    fixtures: dict[int, Fixture] = field(default_factory=dict)  # By the number of the square.
    # All that is lit, in its place: the surfaces' corners, and then so many vertices for each node.
    vertices: Floats = field(default_factory=lambda: NOTHING.vertices)
    to_light: list[tuple[Callable[[Floats], None], int]] = field(default_factory=list)
    caster_nodes: dict[Square, NodePath] = field(default_factory=dict)

    @property
    def corners(self) -> Floats:
        return self.vertices[: 4 * len(self.surfaces)]

    def show_light(self) -> None:
        """Hands what has been baked into `vertices` to the nodes."""
        start = len(self.corners)
        for light, count in self.to_light:
            light(self.vertices[start : start + count])
            start += count


def key_of(square: Square) -> Key:
    return square[0] // CHUNK, square[1] // CHUNK


class Builder:
    def __init__(self, layout: Layout, campaign: Campaign, number: Callable[[Square], int]) -> None:
        self._layout, self._campaign, self._number = layout, campaign, number
        self.baker = Baker(layout, floor_lights(layout, campaign))
        self._lamps: dict[Square, list[int]] = {}  # The numbers of the lights on a square.
        for place, light in enumerate(self.baker.lights):
            self._lamps.setdefault(light.square, []).append(place)

    def build(self, key: Key) -> Iterator[Chunk | None]:
        """Yields None until it yields the chunk."""
        pieces, moving = Pieces(), []
        for square in self._squares_of(key):
            if rest := self._gather(square, pieces):
                moving.append(rest)
            yield None
        chunk = Chunk(key, NodePath(f"chunk {key}"), pieces.leaks, pieces.surfaces, pieces.casting)
        if pieces.surfaces:
            yield from self._assemble(chunk, pieces, moving)
            yield from self.bake(chunk)
            chunk.show_light()
        yield chunk

    def bake(self, chunk: Chunk) -> Iterator[None]:
        baker, squares, lights = self.baker, self._squares_of(chunk.key), []
        x, y = ((each + 0.5) * CHUNK * SQUARE for each in chunk.key)
        for number in baker.near(x, -y, CHUNK * SQUARE * 0.71):
            if not baker.reach(number).squares.isdisjoint(squares):
                lights.append(number)
            yield
        yield from baker.bake(chunk.vertices, lights)

    def _squares_of(self, key: Key) -> list[Square]:
        squares = ((key[0] * CHUNK + x, key[1] * CHUNK + y) for y in range(CHUNK) for x in range(CHUNK))
        return list(filter(self._layout.plan.cells.__contains__, squares))

    def _gather(self, square: Square, pieces: Pieces) -> Furnishing | None:
        layout, placed = self._layout, self._layout.plan.on.get(square)
        pieces.start(square)
        rest = furnish(layout, self._campaign, placed, pieces) if placed else None
        for place in self._lamps.get(square, ()):
            fit_lamp(layout, self.baker.lights[place], pieces)
        if layout.dressed:
            dress_square(layout, square, pieces)
        flood_square(layout, square, pieces)
        pieces.surfaces += surfaces_of(layout, square)
        return rest

    def _assemble(self, chunk: Chunk, pieces: Pieces, moving: list[Furnishing]) -> Iterator[None]:
        lit = [corners_of(chunk.surfaces)]
        for batch in (pieces.solid, pieces.sheer):
            if batch.meshes:
                mesh = batch.joined()
                yield
                chunk.patches.append(
                    patches := Patches(batch, mesh, self._number, chunk.node, sheer=batch is pieces.sheer)
                )
                lit.append(mesh.vertices)
                chunk.to_light.append((patches.light, len(mesh.vertices)))
                yield
        halos = pieces.halos
        for mesh, place, owner in zip(halos.meshes, halos.places, halos.owners, strict=True):
            chunk.halos.append((self._number(owner), mesh.moved(place)))
        for rest in moving:
            fixture, nodes = rest.assemble(self._layout, self.baker, chunk.node)
            fixture.squares = frozenset(map(self._number, rest.squares()))
            chunk.fixtures[self._number(rest.placed.square)] = fixture
            lit.append(rest.in_place().vertices)
            chunk.to_light += [(partial(set_baked_light, node), count) for node, count in nodes]
            yield
        chunk.vertices = np.concatenate(lit)
