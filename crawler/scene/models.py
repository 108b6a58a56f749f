"""A model in the scene's own vertex format, and how one is made from a `.glb`."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import field, replace
from functools import cached_property
from pathlib import Path

from panda3d.core import NodePath

from crawler.content.glb.reading import read_glb
from crawler.graphics.states import OwnTexture
from crawler.records import dataclass
from crawler.scene.mesh import NOTHING, Mesh, Triple, join
from crawler.scene.model_materials import Painter, is_glass
from crawler.scene.model_shapes import backs_needed, placed, split_finer, with_backs
from crawler.scene.rigs import make_rig
from crawler.scene.shapes import Paint, block
from crawler.scene.tiles import layer


@dataclass(frozen=True, eq=False)
class Model:
    body: Mesh
    glass: Mesh = NOTHING  # Of the body. A part has its own glass in it.
    parts: dict[str, Mesh] = field(default_factory=dict)  # About the model's origin.
    pivots: dict[str, Triple] = field(default_factory=dict)
    holders: dict[str, tuple[str, ...]] = field(default_factory=dict)  # The parts that a part is inside.
    rig: NodePath | None = None  # If it has clips. The meshes above are then how it stands when still.
    clips: Collection[str] = ()

    @property
    def meshes(self) -> list[Mesh]:
        return [self.body, *self.parts.values()]

    @cached_property
    def whole(self) -> Mesh:
        return join(self.meshes)

    @cached_property
    def with_glass(self) -> Mesh:
        """All of it, as one mesh."""
        return join([self.whole, as_glass(self.glass)]) if self.glass else self.whole

    def keeping(self, *names: str) -> "Model":
        """Any other part becomes one with the part that it is inside, or with the body."""
        if set(names) >= self.parts.keys():
            return self
        joined = defaultdict(list, body=[self.body])
        for name, mesh in self.parts.items():
            kept = (each for each in (name, *self.holders.get(name, ())) if each in names)
            joined[next(kept, "body")].append(mesh)
        parts = {name: join(meshes) for name, meshes in joined.items()}
        return replace(self, body=parts.pop("body"), parts=parts)


def as_glass(mesh: Mesh) -> Mesh:
    """So that it is seen through even where it is joined to what is solid."""
    runs = mesh.runs or ((None, len(mesh.triangles)),)
    sheer = tuple((OwnTexture(own.tiles if own else None, "sheer"), count) for own, count in runs)
    return Mesh(mesh.vertices, mesh.triangles, sheer)


def plain_box() -> Model:
    return Model(block((-0.25, -0.25, 0), (0.25, 0.25, 0.7), Paint(layer("steel"), (0.7, 0.7, 0.7))))


def read_model(path: Path) -> Model:
    """Raises Fault."""
    file = read_glb(path)
    painter, matrices = Painter(is_held="muzzle" in file.part_names), file.tree.matrices(file.standing)
    chains, solids, glass, for_rig = file.parts_around, defaultdict(list), [], []
    shapes = [placed(piece, piece.transforms(matrices)) for piece in file.pieces]
    for piece, shape, backs in zip(file.pieces, shapes, backs_needed(file.pieces, shapes), strict=True):
        mesh, sources = with_backs(painter.painted(piece, shape), backs)
        is_sheer, chain = is_glass(piece.material), chains[piece.place]
        for_rig.append((piece, as_glass(mesh) if is_sheer else mesh, sources))
        if not piece.material.meaning:
            mesh = split_finer(mesh, len(file.pieces))
        if is_sheer and not chain:
            glass.append(mesh)
        else:
            solids[chain[0] if chain else ""].append(as_glass(mesh) if is_sheer else mesh)
    pivots, holders = dict[str, Triple](), dict[str, tuple[str, ...]]()
    for name, matrix, chain in zip(file.part_names, matrices, chains, strict=True):
        if name and name not in pivots:
            pivots[name], holders[name] = tuple(matrix[3, :3].tolist()), chain[1:]
    parts, rig = (
        {name: join(solids[name]) for name in pivots},
        make_rig(file, for_rig) if file.clips else None,
    )
    return Model(join(solids[""]), join(glass), parts, pivots, holders, rig, tuple(file.clips))
