"""An ability or item, as a row of `abilities.csv` defines it."""

from typing import Annotated, Literal

from pydantic import Field

from crawler.content.effects import Binding, Passives
from crawler.content.steps import Steps
from crawler.fixtures.fields import (
    Label,
    Model,
    Name,
    ShotName,
)
from crawler.rules.bounded import Bounds
from crawler.rules.formulas import CommaList, Formula, Number
from crawler.rules.marks import Refers

Units = Annotated[float | Formula, Bounds(1e-6, 1e6)]
Price = Annotated[float | Formula, Bounds(0, 1e6)]


class Ability(Binding, Passives):
    name: Label
    kind: Literal["ability", "item", "gear", "key", "loot"] = "ability"
    units: Units | None = None  # An ability's units for one battle. None is endless.
    exhaust: bool = False
    use: Steps = ()
    attributes: dict[Annotated[Name, Refers("item attribute", role="defines")], Number] = Field(
        default_factory=dict
    )
    mask: Annotated[Name, Refers("mask", role="defines")] = ""
    frames: tuple[int, ...] = ()  # Of the sprite's strip, in order. None given is all of them.
    model: Model = ""
    slot: Annotated[Name, Refers("gear slot")] = ""  # Where gear is worn.
    wearers: Annotated[tuple[Name, ...], CommaList, Refers("wearer")] = ()  # None given is anyone.
    # Abilities that are not offered while it is worn.
    replaces: Annotated[tuple[Name, ...], CommaList, Refers("action")] = ()
    held: Model = ""  # What the party holds in view.
    shot: ShotName = ""  # What it fires in the field.
    appraisal: Price = 0
    archived: bool = Field(False, exclude=True)  # An editor no longer offers it. Play takes no notice.

    @property
    def is_weapon(self) -> bool:
        """While worn, it comes first among its wearer's offers."""
        return self.kind == "gear" and bool(self.replaces or self.held)

    @property
    def facts(self) -> dict[str, object]:
        """What rules read as `ability`, outside an order."""
        return {"name": self.name, "kind": self.kind, "tags": self.tags}
