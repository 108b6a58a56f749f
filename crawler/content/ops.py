"""The shapes of the ops that tune the game. Steps, the ops that change it, are in `steps`."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, create_model

from crawler.content.effects import Modifier
from crawler.fixtures.fields import (
    Name,
    Prose,
    Sound,
)
from crawler.rules import Op, OpSpec
from crawler.rules.bounded import Bounds, kept_plain
from crawler.rules.formulas import CommaList, Formula, Number, formula
from crawler.rules.marks import FREE, Refers, Shown

_PLAIN = kept_plain(
    "it is geometry or staging, or the proof of the way out counts on it. Use rules with a `when` to vary it"
)
Team = Literal["Player Unit", "Opposition Unit"]
MaskMode = Literal["hide-matching", "reveal-matching", "only-matching"]
InputClass = Literal["GE HUD", "gameplay", "panel-background", "mouse", "keyboard", "gamepad"]
Route = Literal[
    "current-mode-action",
    "back",
    "fire",
    "run",
    "crouch",
    "pause",
    "map",
    "journal",
    "hint",
    "party",
    "quicksave",
    "quickload",
    "overlay",
    "rankings",
    "dump",
    "nothing",
]


class OnOff(Op):
    value: StrictBool = True


class Capture(Op):
    target: Annotated[tuple[InputClass, ...], CommaList] = ()
    input_class: Annotated[tuple[InputClass, ...], CommaList] = Field((), alias="inputClass")

    @property
    def classes(self) -> tuple[InputClass, ...]:
        return self.target + self.input_class


class RouteTo(Op):
    decision: Route


class From(Op):
    source: Annotated[str, Refers("source")] = Field("", alias="from")


class ManualTargeting(Op):
    team: Team = "Player Unit"


class CompareMask(Op):
    left: Annotated[str, Refers("source")] = "player.Mask"
    right: Annotated[str, Refers("source")] = "actor.Mask"


class SetMaskMode(Op):
    default: MaskMode = "hide-matching"
    allowed: tuple[MaskMode, ...] = ("hide-matching", "reveal-matching", "only-matching")


class VisibilityFilter(Op):
    scope: Literal["render-only", "render-and-prompt"] = "render-only"


class StoreAmount(Op):
    type: Literal["float", "integer"] = "float"


class DisplayCount(Op):
    method: Literal["ceil", "floor", "round", "exact"] = "ceil"


class Purge(Op):
    scope: Literal["all-actors", "party"] = "all-actors"


class Deplete(Op):
    amount_from: Literal["lock.requiredAmount", "slot.amount"] = Field(
        "lock.requiredAmount", alias="amountFrom"
    )


class TrackRoot(Op):
    root: Annotated[Name, Field(pattern=r"^[\w /-]*$"), Refers("sound folder", role="defines")] = (
        "/assets/sounds/"
    )


class Crossfade(Op):
    seconds: float = Field(3, ge=0, le=60)


class Modify(Op, Modifier):
    pass


class Score(Op):
    # With none, it is named after the `victory`. It may hold `{currency}`.
    label: Annotated[Name, FREE, Shown(is_phrase=True)] = ""
    source: Literal["won", "kills", "secrets", "notes", "essence", "minutes", "levels", "value"] = "value"
    value: Number = formula(1)
    weight: Number = formula(1)


@cache
def _valued(annotation: Any) -> type[Op]:
    return create_model("Setting", __base__=Op, value=(annotation, ...))


@cache
def _between(least: float, most: float) -> type[Op]:
    return _valued(Annotated[float, Field(ge=least, le=most, strict=True), _PLAIN])


@cache
def _computed(least: float, most: float) -> type[Op]:
    return _valued(Annotated[float | Formula, Bounds(least, most, strict=True)])


def amount(doc: str, least: float = 0, most: float = 1000) -> OpSpec:
    """A number that may be a formula. The prover must not count on its value."""
    return OpSpec(_computed(least, most), doc)


def number(doc: str, least: float = 0, most: float = 1000) -> OpSpec:
    return OpSpec(_between(least, most), doc)


def switch(doc: str) -> OpSpec:
    return OpSpec(OnOff, doc)


def text(doc: str) -> OpSpec:
    return OpSpec(_valued(Annotated[Prose, FREE, Shown(is_phrase=True)]), doc)


def naming(mark: Refers, doc: str) -> OpSpec:
    return OpSpec(_valued(Annotated[Prose, mark]), doc)


def sound(doc: str) -> OpSpec:
    return OpSpec(_valued(Sound), doc)


def value(annotation: Any, doc: str) -> OpSpec:
    return OpSpec(_valued(annotation), doc)
