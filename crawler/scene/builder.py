"""Builds and lights one block of squares, in steps small enough to spread over frames."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np
from panda3d.core import NodePath

from crawler.content.campaign import Campaign
from crawler.grid import Square
from crawler.scene.architecture import build_square
from crawler.scene.baking import Baker
from crawler.scene.dressing import Leak, Pieces, dress_square, fit_lamp
from crawler.scene.fixtures import Fixture
from crawler.scene.furnishing import Furnishing, furnish
from crawler.scene.layout import Layout
from crawler.scene.lights import floor_lights
from crawler.scene.patches import Patches
from crawler.scene.shading import make_sheer

CHUNK = 4  # Squares a side.
Key = tuple[int, int]


@dataclass
class Chunk:
    node: NodePath
    leaks: list[Leak]
    patches: list[Patches] = field(default_factory=list)
    fixtures: dict[int, Fixture] = field(default_factory=dict)  # By the number of the square.


def key_of(square: Square) -> Key:
    return square[0] // CHUNK, square[1] // CHUNK


class Builder:
    def __init__(
        self, layout: Layout, campaign: Campaign, number: Callable[[Square], int], detail: int
    ) -> None:
        self._layout, self._campaign, self._number, self._detail = layout, campaign, number, detail
        self.baker = Baker(layout, floor_lights(layout, campaign))
        self._lamps: dict[Square, list[int]] = {}  # The places among the baker's lights of those on a square.
        for place, light in enumerate(self.baker.lights):
            self._lamps.setdefault(light.square, []).append(place)

    def build(self, key: Key) -> Iterator[Chunk | None]:
        """Yields None until it yields the chunk."""
        plan, pieces, moving, furniture = self._layout.plan, Pieces(), [], []
        squares = [(key[0] * CHUNK + x, key[1] * CHUNK + y) for y in range(CHUNK) for x in range(CHUNK)]
        for square in filter(plan.cells.__contains__, squares):
            if rest := self._gather(square, pieces):
                moving.append(rest)
            placed = plan.on.get(square)
            if placed and placed.looks.casts_shade:
                furniture.append(placed.at)
            yield None
        chunk = Chunk(NodePath(f"chunk {key}"), pieces.leaks)
        if pieces.solid.meshes:
            yield from self._light(chunk, pieces, moving, furniture)
        yield chunk

    def _gather(self, square: Square, pieces: Pieces) -> Furnishing | None:
        """What stands before the walls goes in first, so that they are not shaded where it hides them."""
        layout, placed = self._layout, self._layout.plan.on.get(square)
        pieces.start(square)
        rest = furnish(layout, self._campaign, placed, self._detail, pieces) if placed else None
        for place in self._lamps.get(square, ()):
            fit_lamp(layout, self.baker.lights[place], pieces)
        if layout.dressed:
            dress_square(layout, square, pieces)
        build_square(layout, square, self._detail, pieces.solid)
        return rest

    def _light(
        self, chunk: Chunk, pieces: Pieces, moving: list[Furnishing], furniture: list[tuple[float, float]]
    ) -> Iterator[None]:
        solid, sheer = pieces.solid.joined(), pieces.sheer.joined()
        yield
        groups = [solid.vertices, sheer.vertices, *(rest.in_place().vertices for rest in moving)]
        lit = np.concatenate(groups)
        yield
        yield from self.baker.bake(lit, furniture)
        solid.vertices[:], sheer.vertices[:], *rests = np.split(lit, np.cumsum([*map(len, groups[:-1])]))
        for batch, mesh in (
            (pieces.solid, solid),
            (pieces.sheer, sheer),
            (pieces.halos, pieces.halos.joined()),
        ):
            if mesh:
                chunk.patches.append(Patches(batch, mesh, self._number, chunk.node))
                if mesh is not solid:
                    make_sheer(chunk.patches[-1].node)
                yield
        for rest, vertices in zip(moving, rests, strict=True):
            fixture = rest.assemble(vertices, self._layout, self.baker, chunk.node)
            fixture.squares = frozenset(map(self._number, rest.squares()))
            chunk.fixtures[self._number(rest.placed.square)] = fixture
            yield
