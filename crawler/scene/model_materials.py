"""Turns a model's materials into the colours, finishes and textures that the shaders know."""

from typing import Any, NamedTuple

import numpy as np
from panda3d.core import SamplerState, Texture
from PIL import Image

from crawler.content.glb.container import Floats
from crawler.content.glb.materials import Material, Picture
from crawler.content.glb.reading import Piece
from crawler.graphics.states import OwnTexture
from crawler.scene.mesh import COLOUR, COLUMNS, FINISH, GLOW, NORMAL, POSITION, TILE, WHITE, Mesh, Triple
from crawler.scene.model_shapes import Shape
from crawler.scene.textures import layered_texture
from crawler.scene.tiles import layer

# For each material that means something by its name: its tile, its brightness and its finish.
# Glass is premultiplied by its cover, and paint makes up for the grime that is laid over it.
_NAMED: dict[str, tuple[str, float, Triple]] = {
    "paint": ("grime", 1.2, (0.03, 0, 0)),
    "flesh": ("hide", 1.25, (0.42, 0, 0)),
    "glow": ("plain", 1.0, (0, 0, 0)),
    "glass": ("plain", 0.2, (0.08, 0.2, 0)),
}
_SLANT = np.array([[0.6, 0.25, 0], [0.5, -0.3, 0], [0, 0.6, 0]])  # It lays a tile on every face with no seam.
_HELD_GRAIN = 5  # A weapon is seen from so near that its grime must be finer.
_WRAPS: dict[str, Any] = {
    "repeat": SamplerState.WM_repeat,
    "clamp": SamplerState.WM_clamp,
    "mirror": SamplerState.WM_mirror,
}
_GAMMA = 1 / 2.2
_FAINTEST = 0.04  # Less is the noise of a JPEG's black.


class _Coat(NamedTuple):
    own: OwnTexture | None
    tile: int
    colour: Floats  # As it is shown, and so not linear.
    glow: float
    finish: Triple


def is_glass(material: Material) -> bool:
    return material.meaning == "glass" or material.alpha_mode == "BLEND"


class Painter:
    """For the pieces of one model, which share its textures."""

    def __init__(self, *, is_held: bool) -> None:
        self._grain = _HELD_GRAIN if is_held else 1
        self._coats: dict[Material, _Coat] = {}
        self._textures: dict[Picture, OwnTexture] = {}

    def painted(self, piece: Piece, shape: Shape) -> Mesh:
        if piece.material not in self._coats:
            self._coats[piece.material] = self._coat(piece.material)
        coat, vertices = self._coats[piece.material], np.zeros((len(shape.points), COLUMNS), np.float32)
        vertices[:, POSITION], vertices[:, NORMAL] = shape.points, shape.normals
        # Vertex colours tint what is lit, and not what a material gives off.
        tint = piece.colours**_GAMMA
        vertices[:, COLOUR] = (tint + (1 - tint) * coat.glow * any(piece.material.emission)) * coat.colour
        vertices[:, GLOW], vertices[:, FINISH] = coat.glow, coat.finish
        if coat.own and coat.own.tiles:
            vertices[:, TILE.start : TILE.stop - 1] = piece.uvs
        else:
            vertices[:, TILE] = piece.points @ _SLANT * self._grain
            vertices[:, TILE.stop - 1] = coat.tile
        mesh = Mesh(vertices, shape.triangles.astype(np.uint32).ravel())
        return mesh.textured(coat.own) if coat.own else mesh

    def _coat(self, material: Material) -> _Coat:
        colour, meaning = np.power(material.colour, _GAMMA), material.meaning
        picture, emits = material.picture or material.emission_picture, any(material.emission)
        if meaning and not (picture or emits or (meaning != "glass" and material.alpha < 1)):
            tile, brightness, finish = _NAMED[meaning]
            return _Coat(None, layer(tile), colour * brightness, meaning == "glow", finish)
        own, glow = OwnTexture(), 0.0
        if picture is None:
            colour, glows = _with_emission(colour, np.power(material.emission, _GAMMA))
            glow = float(glows[0])
        elif emits or material.alpha_mode != "OPAQUE":
            (own, glow), colour = _composed(material, picture), np.array(WHITE)
        else:
            if picture not in self._textures:
                opaque = picture.image.copy()
                opaque.putalpha(255)
                self._textures[picture] = OwnTexture(_texture(opaque, picture))
            own = self._textures[picture]
        glow = 1.0 if material.is_unlit or meaning == "glow" else glow
        gloss = _NAMED[meaning][2][0] if meaning else 0.45 * (1 - material.roughness) ** 2
        if not is_glass(material):
            return _Coat(own, layer("plain"), colour, glow, (gloss, 0, 0))
        cover = material.alpha if material.alpha_mode == "BLEND" else _NAMED["glass"][2][1]
        return _Coat(own, layer("plain"), colour * cover, glow, (min(gloss, 0.08), cover, 0))


def _with_emission(colour: Floats, emission: Floats) -> tuple[Floats, Floats]:
    """The shader has one colour, and how far it glows. In the dark, this pair shows as the emission."""
    peak = emission.max(axis=-1, keepdims=True)
    glow = np.sqrt(np.maximum(peak - _FAINTEST, 0) / (1 - _FAINTEST))
    return colour + (emission / np.maximum(peak, 1e-6) - colour) * glow, glow


def _composed(material: Material, picture: Picture) -> tuple[OwnTexture, float]:
    """One texture for a material's colour, emission and alpha, and how far all of it glows."""
    size = picture.image.size
    base = _pixels(material.picture, size)
    emission = _pixels(material.emission_picture, size)[..., :3] * np.power(material.emission, _GAMMA)
    colour, glow = _with_emission(base[..., :3] * np.power(material.colour, _GAMMA), emission)
    alpha, glow, evenly = base[..., 3], glow[..., 0], 0.0
    if is_glass(material):
        alpha = np.ones_like(alpha) if material.alpha_mode == "OPAQUE" else alpha
        evenly, is_masked = float((glow * alpha).sum() / max(alpha.sum(), 1e-6)), False
    else:
        kept = (alpha * material.alpha >= material.cutoff) | (material.alpha_mode != "MASK")
        if kept.any():  # So that no fringe of what is cut away shows.
            colour[~kept] = colour[kept].mean(axis=0)
        if kept.any() and glow[kept].min() > 0.5:
            evenly, glow = float(glow[kept].mean()), glow * 0
        is_masked = bool(glow.any() or not kept.all())
        alpha = kept * (0.5 + glow / 2) if is_masked else np.ones_like(alpha)  # As world.frag reads it.
    image = Image.fromarray(np.rint(np.dstack([colour, alpha]).clip(0, 1) * 255).astype(np.uint8))
    return OwnTexture(_texture(image, picture), "masked" if is_masked else "solid"), evenly


def _pixels(picture: Picture | None, size: tuple[int, int]) -> Floats:
    if picture is None:
        return np.ones((size[1], size[0], 4))
    image = picture.image if picture.image.size == size else picture.image.convert("RGB").resize(size)
    return np.asarray(np.asarray(image) / 255, float)


def _texture(image: Image.Image, picture: Picture) -> Texture:
    texture = layered_texture("model", [image])
    texture.wrap_u, texture.wrap_v = (_WRAPS[wrap] for wrap in picture.wraps)
    if picture.is_blocky:
        texture.magfilter = SamplerState.FT_nearest
    return texture
