"""An ability or item, as a row of `abilities.csv` defines it."""

from typing import Literal

from pydantic import Field

from crawler.content.effects import Binding, Passives
from crawler.content.steps import Steps
from crawler.fixtures.fields import Amount, AssetName, Name
from crawler.rules.formulas import Number


class Ability(Binding, Passives):
    name: Name
    kind: Literal["ability", "item", "gear", "key", "loot"] = "ability"
    units: Amount | None = None  # An ability's units for one battle. None is endless.
    exhaust: bool = False
    use: Steps = ()
    attributes: dict[Name, Number] = Field(default_factory=dict)
    mask: Name = ""
    frames: tuple[int, ...] = ()  # Of the sprite's strip, in order. None given is all of them.
    model: AssetName = ""
    appraisal: float = Field(0, ge=0, le=1e6)
