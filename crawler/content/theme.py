"""One theme, as it is written in `themes.json`. docs/themes.md explains each field."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from crawler.fixtures.fields import AssetName, HexColour, Model, ReplacedSound, Sound
from crawler.rules.marks import Refers
from crawler.rules.problems import Strict

FARTHEST_FOG = 38.0
Texture = Annotated[AssetName, Refers("texture")]
ThemeName = Annotated[AssetName, Refers("theme")]
Share = Annotated[float, Field(ge=0, le=1)]
Strength = Annotated[float, Field(ge=0, le=4)]
Piece = Literal[
    "coves", "beams", "pillars", "posts", "post_guards", "thresholds",
    "crawl_mouths", "crawl_ribs", "crawl_pipes", "columns", "arches", "crags"
]  # fmt: skip
# These belong to the surface that they vary, and go when it is replaced.
WITH_THEIR_SURFACE = {"wall": ("upper", "wall_variants"), "floor": ("floor_variants",)}


class Surface(Strict):
    """A texture, and how it lies. `gloss` and `glow` are of the parts that are opaque in the picture."""

    texture: Texture = Field(min_length=1)
    metres: float = Field(2, ge=0.25, le=8)  # Its width. Its height follows from the picture's shape.
    gloss: Strength | None = None  # By default the theme's.
    glow: Strength = 0


class Variant(Surface):
    share: Share


NamedSurface = Annotated[
    Surface,
    BeforeValidator(
        lambda raw: {"texture": raw} if isinstance(raw, str) else raw,
        json_schema_input_type=Surface | Texture,
    ),
]


class Group(Strict):
    """Its fields are inherited one by one."""

    def over(self, below: Self) -> Self:
        changes: dict[str, Any] = {}
        for name in self.model_fields_set:
            own, inherited = getattr(self, name), getattr(below, name)
            if isinstance(own, Group):
                own = own.over(inherited)
            changes[name] = inherited | own if isinstance(own, dict) else own
        return below.model_copy(update=changes)


class Lamp(Group):
    model: Model = ""  # With none, it is only a light.
    colour: HexColour = "#ffffff"
    strength: Strength = 1
    flickering: Share = 0


class Lamps(Group):
    ceiling: Lamp = Field(default_factory=Lamp)
    wall: Lamp = Field(default_factory=Lamp)
    crawl: Lamp = Field(default_factory=Lamp)
    on_walls: Share = 1  # Of a corridor's lamps, those that are not overhead.
    wall_spacing: int = Field(5, ge=2, le=50)  # A room has a wall lamp for so many walls.
    flicker: Literal["waver", "stutter"] = "waver"
    party: HexColour = "#ffffff"  # The lamp that the party carries.


class Fog(Group):
    colour: HexColour = "#000000"
    metres: float = Field(FARTHEST_FOG, ge=6, le=FARTHEST_FOG)


class Water(Group):
    colour: HexColour = "#2f6a66"
    depth: float = Field(0, ge=0, le=0.4)  # In metres. It stays below the eye of a party that crawls.


class Trims(Group):
    pieces: tuple[Piece, ...] = ()
    texture: Texture = ""  # By default the wall's.
    beam_texture: Texture = ""  # Of beams and pillars. By default as the rest.
    marking: Texture = ""  # Of guards, thresholds and the mouths of crawls. By default as the rest.
    colour: HexColour = "#ffffff"
    gloss: Strength = 0


class Scatter(Group):
    models: tuple[Model, ...] = Field((), max_length=64)
    share: Share = 0.2


class Dressing(Group):
    walls: Scatter = Field(default_factory=Scatter)
    floors: Scatter = Field(default_factory=Scatter)
    ceilings: Scatter = Field(default_factory=Scatter)
    pipes: Share = 0
    pipe_colours: tuple[HexColour, HexColour] = ("#a6acb3", "#a6acb3")
    cables: Share = 0
    litter: Share = 0
    stains: Share = 0
    stain_colour: HexColour = "#000000"
    creepers: Share = 0
    creeper_texture: Texture = ""  # By default the trims'.
    creeper_colour: HexColour = "#ffffff"
    creeper_brightness: Strength = 1
    creeper_gloss: Strength = 0
    creepers_beat: bool = False


class Signs(Group):
    ink: HexColour = "#ffffff"
    ground: HexColour = "#000000"
    edge: HexColour = "#ffffff"


class Theme(Group):
    """How a place looks and sounds. `wall`, `floor` and `ceiling` make a whole one."""

    extends: Annotated[AssetName, Refers("written theme")] = ""
    wall: NamedSurface | None = None
    floor: NamedSurface | None = None
    ceiling: NamedSurface | None = None
    upper: NamedSurface | None = None  # The wall above 2 m.
    crawl: NamedSurface | None = None
    doorway: NamedSurface | None = None
    wall_variants: tuple[Variant, ...] = Field((), max_length=16)
    floor_variants: tuple[Variant, ...] = Field((), max_length=16)
    gloss: Strength = 0
    overgrown: ThemeName = Field("", description="It lines a choke's square, and its creepers spread round.")
    ambient: HexColour = "#383838"
    lamps: Lamps = Field(default_factory=Lamps)
    fog: Fog = Field(default_factory=Fog)
    water: Water = Field(default_factory=Water)
    trims: Trims = Field(default_factory=Trims)
    dressing: Dressing = Field(default_factory=Dressing)
    signs: Signs = Field(default_factory=Signs)
    models: dict[Model, Model] = Field(default_factory=dict, max_length=500)
    glows: dict[Model, HexColour] = Field(default_factory=dict, max_length=500)
    sounds: dict[ReplacedSound, Sound] = Field(default_factory=dict, max_length=500)

    @property
    def lacks(self) -> list[str]:
        return [name for name in ("wall", "floor", "ceiling") if getattr(self, name) is None]

    def over(self, below: Self) -> Self:
        replaced = (each for name, own in WITH_THEIR_SURFACE.items() if getattr(self, name) for each in own)
        return super().over(
            below.model_copy(update={each: Theme.model_fields[each].default for each in replaced})
        )
