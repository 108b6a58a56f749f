"""A theme in the form that the scene builds with: coats, paints and linear light."""

from functools import cached_property

from crawler.content import theme as written
from crawler.records import dataclass
from crawler.scene.art import Art
from crawler.scene.mesh import Triple
from crawler.scene.shapes import Paint
from crawler.scene.tiles import COMMON_TILES, TILE_METRES, Coat, layer

_LEAST_LIGHT = 1e-5  # Baking and the shaders divide by the light.
Variants = tuple[tuple[float, Coat], ...]  # Each is taken by a roll below its number.


def shown(colour: str, brightness: float = 1.0) -> Triple:
    """As it multiplies a texture."""
    red, green, blue = (value / 255 * brightness for value in bytes.fromhex(colour[1:]))
    return red, green, blue


def linear(colour: str, strength: float = 1.0) -> Triple:
    """As light."""
    red, green, blue = (value**2.2 * strength for value in shown(colour))
    return red, green, blue


@dataclass(frozen=True)
class TrimPaints:
    plain: Paint
    beam: Paint
    marking: Paint
    pipes: tuple[Paint, Paint]


class Theme:
    def __init__(self, name: str, source: written.Theme, art: Art) -> None:
        assert source.wall and source.floor and source.ceiling
        self.name, self._source, self._art = name, source, art
        self.lamps, self.dressing, self.signs = source.lamps, source.dressing, source.signs
        self.glows = {name: linear(colour) for name, colour in source.glows.items()}
        self.models, self.overgrown, self.pieces = source.models, source.overgrown, set(source.trims.pieces)
        self.wall, self.floor, self.ceiling = map(self._coat, (source.wall, source.floor, source.ceiling))
        self.upper = self._coat(source.upper or source.wall)
        self.crawl, self.doorway = (
            self._coat(each) if each else None for each in (source.crawl, source.doorway)
        )
        self.wall_variants = self._variants(source.wall_variants)
        self.floor_variants = self._variants(source.floor_variants)
        red, green, blue = (max(each, _LEAST_LIGHT) for each in linear(source.ambient))
        self.ambient, self.party_lamp = (red, green, blue), linear(source.lamps.party)
        self.fog, self.fog_metres = shown(source.fog.colour), source.fog.metres
        self.water_colour, self.water_depth = shown(source.water.colour), source.water.depth
        self.stain = shown(source.dressing.stain_colour)

    @cached_property
    def trims(self) -> TrimPaints:
        trims, (first, second) = self._source.trims, self.dressing.pipe_colours
        colour, finish = shown(trims.colour), (trims.gloss, 0, 0)
        plain = self._paint(trims.texture, colour, finish)
        return TrimPaints(
            plain,
            self._paint(trims.beam_texture, colour, finish) if trims.beam_texture else plain,
            self._paint(trims.marking) if trims.marking else plain,
            (self._paint("grime", shown(first), finish), self._paint("grime", shown(second), finish)),
        )

    @cached_property
    def creeper(self) -> Paint:
        dressing = self.dressing
        return self._paint(
            dressing.creeper_texture or self._source.trims.texture,
            shown(dressing.creeper_colour, dressing.creeper_brightness),
            (dressing.creeper_gloss, 0, 0),
        )

    @cached_property
    def behind_panels(self) -> Paint:
        return self._paint(self.crawl.tile if self.crawl else "")

    def _paint(self, texture: str, colour: Triple = (1, 1, 1), finish: Triple = (0, 0, 0)) -> Paint:
        """With no texture named, it has the wall's."""
        name, metres = (texture, TILE_METRES) if texture else (self.wall.tile, self.wall.metres)
        if name in COMMON_TILES:
            return Paint(layer(name), colour, finish=finish)
        wide, tall = self._art.tile(name, metres).metres
        repeats = TILE_METRES / wide, TILE_METRES / tall
        return Paint(0, colour, finish=finish, texture=self._art.layered(name), repeats=repeats)

    def _coat(self, surface: written.Surface) -> Coat:
        gloss = self._source.gloss if surface.gloss is None else surface.gloss
        return Coat(surface.texture, gloss, surface.glow, surface.metres)

    def _variants(self, variants: tuple[written.Variant, ...]) -> Variants:
        limits = (sum(each.share for each in variants[: count + 1]) for count in range(len(variants)))
        return tuple(zip(limits, map(self._coat, variants), strict=True))
