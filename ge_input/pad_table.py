"""Pad families and wirings, read from `pads.json`."""

import json
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from ge_input.controls import PAD_POSITIONS, confirm_and_cancel, did_you_mean

System = Literal["linux", "windows", "macos"]
_SYSTEMS: dict[str, System] = {"win32": "windows", "darwin": "macos"}
THIS_SYSTEM = _SYSTEMS.get(sys.platform, "linux")


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class AxisWire(_Record):
    """A stretch of an axis: the control is at 0 when the axis reads `rest`, and at 1 when it reads `full`."""

    axis: str
    rest: float = Field(default=0.0, ge=-1, le=1)
    full: float = Field(default=1.0, ge=-1, le=1)

    @model_validator(mode="after")
    def _has_travel(self) -> Self:
        if self.rest == self.full:
            raise ValueError("`rest` and `full` must differ")
        return self


def _known_position(position: str) -> str:
    if position not in PAD_POSITIONS:
        raise ValueError(f"unknown pad control `{position[:80]}`{did_you_mean(position, PAD_POSITIONS)}")
    return position


Wire = AxisWire | str  # A string names a button.
Wiring = dict[Annotated[str, AfterValidator(_known_position)], tuple[Wire, ...]]


class _Family(_Record):
    nintendo_order: bool = False
    labels: dict[str, str]


class PadRow(_Record):
    """One kind of pad. An empty `systems`, `products` or `name_has` matches anything.

    `has` and `lacks` name buttons and axes, which tell apart the drivers and modes that share a pad's ids.
    """

    id: str
    name: str
    family: str
    systems: tuple[System, ...] = ()
    vendor: str | None = None
    products: tuple[str, ...] = ()
    name_has: tuple[str, ...] = ()
    has: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    layouts: tuple[str, ...] = ()
    wiring: Wiring = {}
    hat_counts_from_one: bool = False
    axes_wrap: bool = False

    def matches(self, identity: "PadIdentity") -> bool:
        return (
            (not self.systems or identity.system in self.systems)
            and self.vendor in (None, f"{identity.vendor:04x}")
            and (not self.products or f"{identity.product:04x}" in self.products)
            and (not self.name_has or any(word in identity.name.lower() for word in self.name_has))
            and identity.inputs.issuperset(self.has)
            and identity.inputs.isdisjoint(self.lacks)
        )

    @property
    def fits_any_pad(self) -> bool:
        return not (self.vendor or self.has)

    @property
    def profile(self) -> "PadProfile":
        wiring = dict(_TABLE.wiring)
        for layout in self.layouts:
            wiring |= _TABLE.layouts[layout]
        return PadProfile(family=self.family, wiring=wiring | self.wiring)


class _Table(_Record):
    labels: dict[str, str]
    families: dict[str, _Family]
    wiring: Wiring
    layouts: dict[str, Wiring]
    rows: tuple[PadRow, ...]


_TABLE = _Table.model_validate(json.loads(files("ge_input").joinpath("pads.json").read_bytes()))
PAD_ROWS: Mapping[str, PadRow] = {row.id: row for row in _TABLE.rows}
PAD_FAMILIES = tuple(_TABLE.families)


def _known_family(family: str) -> str:
    if family not in PAD_FAMILIES:
        raise ValueError(f"unknown pad family `{family[:80]}`{did_you_mean(family, PAD_FAMILIES)}")
    return family


class PadProfile(_Record):
    """What is printed on a pad, and the buttons and axes on which each of its controls arrives."""

    family: Annotated[str, AfterValidator(_known_family)]
    wiring: Wiring

    @property
    def nintendo_order(self) -> bool:
        return _TABLE.families[self.family].nintendo_order


@dataclass(frozen=True, slots=True)
class PadIdentity:
    system: System
    vendor: int
    product: int
    name: str
    inputs: frozenset[str] = frozenset()  # The names of its buttons and axes.

    @property
    def key(self) -> str:
        """What a saved profile is filed under. Pads that report no ids are told apart by name."""
        model = f"{self.vendor:04x}:{self.product:04x}" if self.vendor else self.name
        return f"{self.system}:{model}"


def row_for(identity: PadIdentity) -> PadRow:
    """The first row that matches. The table's last row matches every pad."""
    return next(row for row in _TABLE.rows if row.matches(identity))


def pad_label(family: str, control: str) -> str:
    entry = _TABLE.families[family]
    position = confirm_and_cancel(entry.nintendo_order).get(control, control).removeprefix("pad:")
    return entry.labels.get(position) or _TABLE.labels[position]
