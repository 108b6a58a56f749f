"""What casts shadows: dressing, furniture, the leaves of doors, and blocks."""

import math
from collections.abc import Generator

from panda3d.core import NodePath

from crawler.fixtures.thing import Placed
from crawler.grid import Square, centre
from crawler.scene.art import model_of
from crawler.scene.builder import Chunk, key_of
from crawler.scene.chunk_store import ChunkStore
from crawler.scene.lights import Light
from crawler.scene.mesh import Batch
from crawler.world.world import World

_CLEAR_UNDER_A_LIGHT = 0.9
_SWING_STEPS = 8  # A shadow follows a door in so many steps at most.
# Where a thing's shadow is: its square, and how far open, broken or sunk it is.
Pose = tuple[Square, float]


def can_move_its_shadow(placed: Placed) -> bool:
    moves = placed.looks.motion in ("slide", "sink", "tip", "break") or placed.looks.build == "block"
    return moves and not placed.thing.mask


def pose_of(world: World, placed: Placed) -> Pose:
    if placed.looks.build == "block":
        return world.square_of(placed), world.is_sunk(placed)
    if placed.looks.motion == "break":
        return placed.square, world.holds(placed, "broken")
    return placed.square, math.ceil(world.swing(placed) * _SWING_STEPS) / _SWING_STEPS


class Casters:
    def __init__(self, world: World, store: ChunkStore) -> None:
        self._world, self._store, self._baker = world, store, store.builder.baker
        self._blocks = [block for block in world.plan.blocks if can_move_its_shadow(block)]

    def of_light(self, number: int) -> Generator[float, None, list[NodePath]]:
        """It pauses often, yielding 0, and first builds any chunk that the light reaches."""
        world, light, nodes = self._world, self._baker.lights[number], []
        squares = self._baker.reach(number).squares
        for key in sorted(set(map(key_of, squares))):
            while (chunk := self._store.step(key)) is None:
                yield 0
            yield 0
            others = (square for square in squares.intersection(chunk.casting) if square != light.square)
            nodes += [_still(chunk, square) for square in others]
            if light.square in chunk.casting:
                nodes += _beside(light, chunk.casting[light.square])
            for fixture in chunk.fixtures.values():
                if fixture.placed.square in squares and can_move_its_shadow(fixture.placed):
                    nodes += fixture.casters(world)
        for block in self._blocks:
            square, sunk = pose_of(world, block)
            # Right under a lamp, its shadow would cover the room.
            if square in squares and square != light.square and not sunk:
                nodes.append(NodePath(model_of(world, block).whole.node("block")))
                nodes[-1].set_pos(*centre(square), 0)
        return nodes


def _beside(light: Light, batch: Batch) -> list[NodePath]:
    """What stands on a light's own square, except what is so close under it as to shade the whole room."""
    clear = Batch()
    for mesh, (x, y, z) in zip(batch.meshes, batch.places, strict=True):
        west, south, east, north = mesh.extent
        is_under = west < light.at[0] - x < east and south < light.at[1] - y < north
        if not is_under or z + mesh.vertices[:, 2].max() < light.at[2] - _CLEAR_UNDER_A_LIGHT:
            clear.add(mesh, (x, y), z=z)
    return [NodePath(clear.joined().node("caster"))] if clear.meshes else []


def _still(chunk: Chunk, square: Square) -> NodePath:
    if square not in chunk.caster_nodes:
        chunk.caster_nodes[square] = NodePath(chunk.casting[square].joined().node("caster"))
    return chunk.caster_nodes[square]
