"""What the game takes from a material: colour, glow, transparency, and the pictures for these."""

import math
from typing import Literal

import numpy as np
from PIL.Image import Image, Resampling, merge

from crawler.content.glb import limits, schema
from crawler.content.glb.container import Container, Floats, pick
from crawler.content.glb.limits import Unusable, require_within
from crawler.content.glb.names import MATERIALS, plain_name
from crawler.content.pictures import read_picture
from crawler.faults import Fault
from crawler.records import dataclass

Wrap = Literal["repeat", "clamp", "mirror"]
LARGEST_SIDE, _LEAST_SIDE = 1024, 64  # As a picture is drawn.
_NEAREST = 9728
_WRAPS: dict[int, Wrap] = {33071: "clamp", 33648: "mirror"}
_CLEAR_GLASS = 0.8  # How much is seen through a material whose transmission is 1.


@dataclass(frozen=True, eq=False)
class Picture:
    image: Image  # RGBA. Its sides are powers of two.
    is_blocky: bool
    wraps: tuple[Wrap, Wrap]


@dataclass(frozen=True, eq=False)
class Material:
    """Colours are linear."""

    meaning: str  # One of `MATERIALS`, or nothing.
    colour: schema.Three
    alpha: float
    alpha_mode: Literal["OPAQUE", "MASK", "BLEND"]
    cutoff: float
    roughness: float
    emission: schema.Three  # None is over 1.
    is_unlit: bool
    two_sided: bool
    picture: Picture | None
    emission_picture: Picture | None
    uv_set: int
    uv_matrix: Floats  # Three rows, of which the last is added.


class Materials:
    """Reads only those that are asked for, and only the pictures that are drawn."""

    def __init__(self, file: Container) -> None:
        self._file, self._pixels = file, 0
        self._read: dict[int | None, Material] = {}
        self._images: dict[int | None, Image] = {}
        self._pictures: dict[tuple[int | None, schema.Sampler], Picture] = {}

    def get(self, index: int | None) -> Material:
        if index not in self._read:
            require_within(len(self._read) + 1, limits.MOST_MATERIALS, "materials or more")
            written = self._file.document.materials
            self._read[index] = self._material(
                schema.Material() if index is None else pick(written, index, "a material")
            )
        return self._read[index]

    def _material(self, written: schema.Material) -> Material:
        surface = written.pbr_metallic_roughness or schema.Surface()
        red, green, blue, alpha = np.clip(surface.base_color_factor, 0, 1).tolist()
        mode, emission = written.alpha_mode, np.clip(written.emissive_factor, 0, 1)
        if strong := written.extension("KHR_materials_emissive_strength"):
            emission *= max(strong.emissive_strength, 0)
        if (clear := written.extension("KHR_materials_transmission")) and clear.transmission_factor > 0:
            mode, alpha = "BLEND", alpha * (1 - _CLEAR_GLASS * min(clear.transmission_factor, 1))
        base, glow = surface.base_color_texture, written.emissive_texture if emission.any() else None
        name = plain_name(written.name)
        return Material(
            name if name in MATERIALS else "",
            (red, green, blue),
            alpha if mode != "OPAQUE" else 1.0,
            mode,
            written.alpha_cutoff,
            0.7 if surface.metallic_roughness_texture else min(max(surface.roughness_factor, 0), 1),
            tuple((emission / max(emission.max(), 1)).tolist()),
            "KHR_materials_unlit" in written.extensions,
            written.double_sided,
            self._picture(base) if base else None,
            self._picture(glow) if glow else None,
            *_mapping(base or glow),
        )

    def _picture(self, use: schema.TextureUse) -> Picture:
        document = self._file.document
        texture = pick(document.textures, use.index, "a texture")
        source = (texture.extension("EXT_texture_webp") or texture).source
        has_sampler = texture.sampler is not None
        sampler = pick(document.samplers, texture.sampler, "a sampler") if has_sampler else schema.Sampler()
        if (source, sampler) not in self._pictures:
            is_blocky = sampler.mag_filter == _NEAREST
            if source not in self._images:
                self._images[source] = _fitted(self._decoded(source), is_blocky=is_blocky)
            wraps = _WRAPS.get(sampler.wrap_s, "repeat"), _WRAPS.get(sampler.wrap_t, "repeat")
            self._pictures[source, sampler] = Picture(self._images[source], is_blocky, wraps)
        return self._pictures[source, sampler]

    def _decoded(self, source: int | None) -> Image:
        written = pick(self._file.document.images, source, "a picture")
        try:
            image = read_picture(self._file.path, bytes(self._file.view(written.buffer_view)))
        except Fault as fault:
            raise Unusable(f"texture `{written.name[:60] or source}`: {fault.problems[0].message}") from None
        self._pixels += image.width * image.height
        require_within(self._pixels, limits.MOST_PIXELS, "pixels or more in its textures", "Scale them down")
        return image


def _fitted(image: Image, *, is_blocky: bool) -> Image:
    wide, tall = (min(max(1 << (side - 1).bit_length(), _LEAST_SIDE), LARGEST_SIDE) for side in image.size)
    way = Resampling.NEAREST if is_blocky and image.width <= wide else Resampling.BILINEAR
    # Band by band, or the colour under a clear pixel would be lost, though the material may not use alpha.
    return merge("RGBA", [band.resize((wide, tall), way) for band in image.split()])


def _mapping(use: schema.TextureUse | None) -> tuple[int, Floats]:
    moved = use.extension("KHR_texture_transform") if use else None
    if moved is None:
        return use.tex_coord if use else 0, np.eye(3, 2)
    cosine, sine, (wide, tall) = math.cos(moved.rotation), math.sin(moved.rotation), moved.scale
    matrix = np.array([(wide * cosine, -wide * sine), (tall * sine, tall * cosine), moved.offset])
    return use.tex_coord if use and moved.tex_coord is None else moved.tex_coord or 0, matrix.clip(-1e6, 1e6)
