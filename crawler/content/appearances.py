"""The entries of `defaults.json` that say how shots, blows and props look and sound."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StrictBool

from crawler.fixtures.fields import HexColour, Model, Sound, Sprite, Words
from crawler.rules.problems import Strict

_Channel = Annotated[float, Field(ge=0, le=100)]
_Channels = tuple[_Channel, _Channel, _Channel]


def _from_hex(raw: Any) -> Any:
    if not isinstance(raw, str):
        return raw
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", raw):
        raise ValueError('a colour is written "#ff8800", or as three numbers in brackets')
    return tuple(byte / 255 for byte in bytes.fromhex(raw[1:]))


# Red, green and blue. Above 1 it is brighter than white, as a spark is.
Light = Annotated[_Channels, BeforeValidator(_from_hex, json_schema_input_type=_Channels | HexColour)]
DARK = (0.0, 0.0, 0.0)
SprayName = Literal[
    "sparks", "shards", "blood", "acid", "flash", "dust", "motes", "star",
    "flames", "embers", "frost", "splash", "fumes", "fireball", "smoke",
]  # fmt: skip
Sprays = Annotated[tuple[SprayName, ...], Field(max_length=4)]
Trail = Literal["", "tracer", "jet", "lightning"]
Shape = Literal["", "spikes", "slash", "rings", "crystals", "forks", "wave", "diamond"]


class Landing(Strict):
    sound: Sound = ""
    sprays: Sprays = ()


class Shot(Strict):
    """What flies through the field. How fast, and what it does, are for the rules to say."""

    model: Model = ""
    halo: Light = DARK
    light: Light = DARK  # On what it passes.
    flash: Light = DARK  # At the muzzle.
    sound: Sound = ""
    caption: Words = ""  # For a monster's.
    wall: Landing = Field(default_factory=Landing)
    glass: Landing = Field(default_factory=Landing)
    flesh: Landing = Field(default_factory=Landing)

    def on(self, surface: Literal["wall", "glass", "flesh"]) -> Landing:
        return {"wall": self.wall, "glass": self.glass, "flesh": self.flesh}[surface]


class Blow(Strict):
    """Damage of one tag."""

    swung: StrictBool = False
    sound: Sound | None = None  # With None, the cue `blow`.
    sprite: Sprite = ""  # Beside a weakness to it.
    colour: Light | None = None  # With None, the tag's name picks one.
    trail: Trail = "tracer"
    sprays: Sprays | None = None  # With None, motes of its colour.
    shape: Shape = "diamond"
    growth: float = Field(0.5, ge=0, le=4, description="How much the shape spreads.")


class PropLooks(Strict):
    """What a prop gives off. Distances are in metres."""

    glow: Light = DARK
    radius: float = Field(3.5, gt=0, le=12)
    height: float = Field(1, ge=0, le=3)
    steam: float = Field(0, ge=0, le=3)  # The height at which it leaks. At 0 it does not.
