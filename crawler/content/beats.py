"""The scene that an ending plays before its closing page: a list of beats, each one shot of the dungeon."""

from typing import Annotated

from pydantic import Field, StrictBool, model_validator

from crawler.content.scene_steps import LightChange
from crawler.fixtures.fields import ActorName, Label, Name, Sound, Speech
from crawler.grid import Side
from crawler.rules import When
from crawler.rules.marks import Refers
from crawler.rules.problems import Strict

MOST_BEATS, MOST_IN_A_BEAT = 40, 40
_Squares = Annotated[float, Field(ge=-1, le=513)]
Place = tuple[_Squares, _Squares]  # `[4, 2]` is the middle of that square, and `[4.5, 2]` its east edge.


class CastMember(Strict):
    """An actor in a beat. It stands `at` a place, or walks from there `to` another."""

    actor: ActorName
    at: Place
    to: Place | None = None
    facing: Side | None = None  # By default the way that it walks, or else toward the camera.
    fallen: StrictBool = False

    @model_validator(mode="after")
    def _the_fallen_lie_still(self) -> "CastMember":
        if self.fallen and self.to:
            raise ValueError("one that is `fallen` cannot walk; leave out `to`")
        return self


class Beat(Strict):
    """The camera stands at `camera`, or glides from there `to` another place, and faces `look`."""

    when: When | None = None
    floor: Annotated[Name, Refers("floor")] = ""  # By default the one on which the game ended.
    camera: Place
    to: Place | None = None
    look: Place
    height: float = Field(1.6, ge=0.2, le=7.5)  # Of the camera, in metres.
    pitch: float = Field(0, ge=-80, le=80)
    seconds: float | None = Field(None, ge=1, le=120)  # By default, time to read its text.
    cast: tuple[CastMember, ...] = Field((), max_length=MOST_IN_A_BEAT)
    lights: tuple[LightChange, ...] = Field((), max_length=MOST_IN_A_BEAT)  # They last through later beats.
    music: Sound | None = None  # So does this. Empty is silence.
    sound: Sound = ""
    caption: Label = ""
    shake: float = Field(0, ge=0, le=3)
    speaker: Label = ""
    text: Speech = ""
