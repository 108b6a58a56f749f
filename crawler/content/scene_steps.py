"""The steps with which a script stages a scene. Their ids and squares are of the floor on which it began."""

from typing import Annotated, ClassVar

from pydantic import Field, StrictBool, StrictInt, model_validator

from crawler.content.step import Step
from crawler.fixtures.fields import AssetName, HexColour, Label, Name
from crawler.fixtures.machine import Access, Order
from crawler.grid import Side
from crawler.rules.marks import FREE, Refers
from crawler.rules.problems import Strict

WORKED = Refers("thing", wanted="one that a script can work", must_exist=True)
_AnyThing = Annotated[str, Refers("thing", must_exist=True)]
_Square = Annotated[tuple[StrictInt, StrictInt] | None, Refers("square")]


class Wait(Step):
    """The steps after it run that much exploring later. Meanwhile its script does not begin again."""

    seconds: float = Field(ge=0.1, le=3600)


class Work(Step):
    """Throws or resets a switch, opens or shuts a door, opens a cover, or arms or disarms what can be."""

    thing: Annotated[str, WORKED]
    do: Order

    raises = ("flag_changed",)

    def writes(self) -> tuple[Access, ...]:
        return (Access("thing", self.thing),)


class MoveParty(Step):
    """Sends the party to `X,Y` or `floor/X,Y`, once the scripts that are running end or wait."""

    to: Annotated[Name, FREE]  # The checks look for room there.
    facing: Side | None = None

    landing_fields: ClassVar = ("to",)

    def writes(self) -> tuple[Access, ...]:
        return (Access("place"),)


class Placing(Step):
    thing: _AnyThing = ""
    at: _Square = None

    @model_validator(mode="after")
    def _one_place(self) -> "Placing":
        if self.thing and self.at:
            raise ValueError("give `thing` or `at`, not both")
        return self


class PlaySound(Placing):
    """Plays a sound at a `thing`, `at` a square, or with neither in both ears. `caption` says it in words."""

    name: Annotated[AssetName, Field(min_length=1), Refers("sound")]
    caption: Label = ""


class LookAt(Placing):
    """Turns the party's view to a `thing`, or to the square `at`."""

    @model_validator(mode="after")
    def _some_place(self) -> "LookAt":
        if not (self.thing or self.at):
            raise ValueError("say where to look, with `thing` or `at`")
        return self


class Shake(Step):
    """Shakes the view and the pad, unless the player has turned that off."""

    seconds: float = Field(1, gt=0, le=10)
    strength: float = Field(1, gt=0, le=3)


class LightChange(Strict):
    """What is not given stays as it is."""

    thing: Annotated[str, Refers("thing", lambda thing: bool(thing.looks.lamp), "a light", must_exist=True)]
    on: StrictBool | None = None
    color: HexColour | None = None
    strength: float | None = Field(None, ge=0, le=8)

    @model_validator(mode="after")
    def _changes_something(self) -> "LightChange":
        if (self.on, self.color, self.strength) == (None, None, None):
            raise ValueError("say what changes, with `on`, `color` or `strength`")
        return self


class ChangeLight(LightChange, Step):
    """Changes a light. What is not given stays as it is."""


SCENE_STEP_TYPES: dict[str, type[Step]] = {
    "wait": Wait,
    "work": Work,
    "moveParty": MoveParty,
    "sound": PlaySound,
    "light": ChangeLight,
    "shake": Shake,
    "lookAt": LookAt,
}
