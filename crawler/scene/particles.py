"""Sparks, spray and steam: one mesh of sprites, moved with numpy."""

import numpy as np
from panda3d.core import NodePath

from crawler.graphics.states import make_sheer
from crawler.records import dataclass
from crawler.scene.mesh import COLOUR, FINISH, NORMAL, POSITION, ChangingMesh, Floats, Mesh, Triple, join
from crawler.scene.shapes import sprite

MOST_PARTICLES = 360
_AT, _VELOCITY = slice(0, 3), slice(3, 6)
_AGE, _LIFE, _FALL, _DRAG, _GROWTH = range(6, 11)


@dataclass(frozen=True)
class Spray:
    tile: str
    colour: Triple
    count: int
    radius: float
    scatter: float  # Metres a second.
    life: float
    fall: float = 0.0
    drag: float = 1.0
    growth: float = 0.0  # How much bigger it ends, in radii.
    cover: float = 0.0  # At 0 it only adds light.
    spread: float = 0.0  # Metres, over which it starts.


SPARKS = Spray("halo", (3.0, 2.0, 0.8), 16, 0.05, 2.0, 0.55, 7)
SHARDS = Spray("flare", (1.0, 1.6, 2.0), 10, 0.06, 1.4, 0.45, 7)
BLOOD = Spray("splat", (0.42, 0.02, 0.02), 12, 0.07, 1.2, 0.6, 7, growth=0.6, cover=1)
ACID = Spray("splat", (0.45, 0.75, 0.08), 12, 0.07, 1.3, 0.6, 7, cover=0.7)
BURST = Spray("flare", (1.2, 1.5, 1.8), 1, 0.22, 0, 0.14, growth=1.2)
DUST = Spray("smoke", (0.13, 0.12, 0.11), 4, 0.18, 0.35, 1.0, -0.2, 2, 1.6, 0.35)
STEAM = Spray("smoke", (0.3, 0.32, 0.34), 1, 0.07, 0.07, 1.5, -0.3, 1.6, 4.0, 0.3)
SHIMMER = Spray("flare", (1.2, 0.6, 2.0), 5, 0.035, 0.3, 0.8, -1.4, 2)
MOTES = Spray("flare", (0.4, 1.6, 0.7), 14, 0.07, 0.6, 0.9, -1.6, 2)


class Particles:
    def __init__(self, parent: NodePath) -> None:
        self._mesh = ChangingMesh("particles", parent)
        make_sheer(self._mesh.node)
        self._dice = np.random.default_rng(0)
        self._blank = join([sprite("halo", 1, (1, 1, 1))] * MOST_PARTICLES)
        self._motion: Floats = np.zeros((0, _GROWTH + 1), np.float32)
        self._sprites = self._blank.vertices.reshape(MOST_PARTICLES, 4, -1)[:0]

    def __len__(self) -> int:
        return len(self._motion)

    def emit(self, spray: Spray, at: Triple, velocity: Triple = (0, 0, 0), scale: float = 1.0) -> None:
        motion = np.zeros((spray.count, _GROWTH + 1), np.float32)
        motion[:] = (*at, *velocity, 0, spray.life, spray.fall * scale, spray.drag, spray.growth)
        motion[:, _VELOCITY] += self._dice.normal(0, spray.scatter * scale, (spray.count, 3))
        motion[:, _AT] += self._dice.normal(0, spray.spread * scale, (spray.count, 3))
        motion[:, _LIFE] *= self._dice.uniform(0.6, 1.1, spray.count)
        look = sprite(spray.tile, spray.radius * scale, spray.colour, spray.radius * scale * 0.5).vertices
        look[:, FINISH.start + 1] = spray.cover
        self._motion = np.concatenate([self._motion, motion])[-MOST_PARTICLES:]
        self._sprites = np.concatenate([self._sprites, [look] * spray.count])[-MOST_PARTICLES:]

    def advance(self, dt: float) -> None:
        if not len(self):
            return
        alive = self._motion[:, _AGE] < self._motion[:, _LIFE]
        motion, self._sprites = self._motion[alive], self._sprites[alive]
        self._motion = motion
        if not len(self):
            self._mesh.node.hide()
            return
        motion[:, _AGE] += dt
        motion[:, _VELOCITY] *= np.exp(-dt * motion[:, _DRAG, None])
        motion[:, _VELOCITY.stop - 1] -= motion[:, _FALL] * dt
        motion[:, _AT] += motion[:, _VELOCITY] * dt
        motion[:, 2] = np.maximum(motion[:, 2], 0.02)
        spent = np.minimum(motion[:, _AGE] / motion[:, _LIFE], 1)[:, None, None]
        sprites = self._sprites.copy()
        sprites[..., POSITION] = motion[:, None, _AT]
        sprites[..., NORMAL] *= 1 + spent * motion[:, _GROWTH, None, None]
        sprites[..., COLOUR] *= 1 - spent * spent
        sprites[..., FINISH.start + 1] *= 1 - spent[..., 0] ** 2
        mesh = Mesh(sprites.reshape(len(self) * 4, -1), self._blank.triangles[: len(self) * 6])
        self._mesh.show(mesh)
