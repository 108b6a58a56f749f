"""The part of glTF 2.0 that the game reads. Other fields are passed over."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

Index = Annotated[int, Field(ge=0, lt=2**31)]
Three = tuple[float, float, float]
Four = tuple[float, float, float, float]


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, alias_generator=to_camel, allow_inf_nan=False, defer_build=True)


class Buffer(Entry):
    uri: str | None = None


class View(Entry):
    buffer: Index
    byte_offset: Index = 0
    byte_length: Index
    byte_stride: Index = 0


class Stored(Entry):
    buffer_view: Index | None = None
    byte_offset: Index = 0
    component_type: int = 0


class Sparse(Entry):
    count: Index
    indices: Stored
    values: Stored


class Accessor(Stored):
    count: Index
    type: str
    normalized: bool = False
    sparse: Sparse | None = None


class Node(Entry):
    name: str = ""
    children: tuple[Index, ...] = ()
    mesh: Index | None = None
    skin: Index | None = None
    translation: Three = (0, 0, 0)
    rotation: Four = (0, 0, 0, 1)
    scale: Three = (1, 1, 1)
    matrix: Annotated[tuple[float, ...], Field(min_length=16, max_length=16)] | None = None


class Scene(Entry):
    nodes: tuple[Index, ...] = ()


class Primitive(Entry):
    attributes: dict[str, Index]
    indices: Index | None = None
    material: Index | None = None
    mode: int = 4


class Mesh(Entry):
    primitives: tuple[Primitive, ...]


class Skin(Entry):
    joints: tuple[Index, ...]
    inverse_bind_matrices: Index | None = None


class Target(Entry):
    node: Index | None = None
    path: str


class Channel(Entry):
    sampler: Index
    target: Target


class Curve(Entry):
    input: Index
    output: Index
    interpolation: Literal["LINEAR", "STEP", "CUBICSPLINE"] = "LINEAR"


class Animation(Entry):
    name: str = ""
    channels: tuple[Channel, ...] = ()
    samplers: tuple[Curve, ...] = ()


class Extension(Entry):
    """The fields of all the extensions that are read. Each extension has its own."""

    source: Index | None = None
    offset: tuple[float, float] = (0, 0)
    rotation: float = 0
    scale: tuple[float, float] = (1, 1)
    tex_coord: Index | None = None
    emissive_strength: float = 1
    transmission_factor: float = 0


class Extended(Entry):
    extensions: dict[str, object] = Field(default_factory=dict)

    def extension(self, name: str) -> Extension | None:
        return Extension.model_validate(self.extensions[name]) if name in self.extensions else None


class Picture(Entry):
    name: str = ""
    uri: str | None = None
    buffer_view: Index | None = None


class Sampler(Entry):
    mag_filter: int = 0
    wrap_s: int = 0
    wrap_t: int = 0


class Texture(Extended):
    source: Index | None = None
    sampler: Index | None = None


class TextureUse(Extended):
    index: Index
    tex_coord: Index = 0


class Surface(Entry):
    base_color_factor: Four = (1, 1, 1, 1)
    base_color_texture: TextureUse | None = None
    roughness_factor: float = 1
    metallic_roughness_texture: TextureUse | None = None


class Material(Extended):
    name: str = ""
    pbr_metallic_roughness: Surface | None = None
    emissive_factor: Three = (0, 0, 0)
    emissive_texture: TextureUse | None = None
    alpha_mode: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"
    alpha_cutoff: float = 0.5
    double_sided: bool = False


class Document(Entry):
    extensions_used: tuple[str, ...] = ()
    extensions_required: tuple[str, ...] = ()
    scene: Index = 0
    scenes: tuple[Scene, ...] = ()
    nodes: tuple[Node, ...] = ()
    meshes: tuple[Mesh, ...] = ()
    skins: tuple[Skin, ...] = ()
    animations: tuple[Animation, ...] = ()
    materials: tuple[Material, ...] = ()
    textures: tuple[Texture, ...] = ()
    images: tuple[Picture, ...] = ()
    samplers: tuple[Sampler, ...] = ()
    accessors: tuple[Accessor, ...] = ()
    buffer_views: tuple[View, ...] = ()
    buffers: tuple[Buffer, ...] = ()
