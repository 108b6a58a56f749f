"""What one poll hands to the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ge_input.controls import Source

Edge = Literal["pressed", "released", "repeat"]


@dataclass(frozen=True, slots=True)
class AliasEvent:
    alias: str
    edge: Edge
    magnitude: float
    source: Source


@dataclass(frozen=True, slots=True)
class DeviceInfo:
    """`family` is "keyboard" for both keyboard and mouse, and otherwise a family of the pad table."""

    kind: Source
    family: str
    name: str
    nintendo_order: bool = False


@dataclass(frozen=True, slots=True)
class Notice:
    kind: Literal["connected", "unplugged", "failed"]
    device: DeviceInfo
    detail: str = ""

    @property
    def text(self) -> str:
        """The notice in English. A translated game builds its own from `kind` and `device`."""
        if self.kind == "failed":
            return f"{self.device.name} is not answering: {self.detail}"
        return f"{self.device.name} {self.kind}"


@dataclass(frozen=True, slots=True)
class InputFrame:
    """A snapshot: later polls do not change it. `InputFrame()` is a frame in which nothing happened."""

    values: Mapping[str, float] = field(default_factory=dict)
    held_aliases: frozenset[str] = frozenset()
    events: tuple[AliasEvent, ...] = ()
    mouse_delta: tuple[float, float] = (0.0, 0.0)
    focus_lost: bool = False
    notices: tuple[Notice, ...] = ()
    captured: str | None = None
    text: str = ""

    def value(self, alias: str) -> float:
        return self.values.get(alias, 0.0)

    def held(self, alias: str) -> bool:
        return alias in self.held_aliases

    def pressed(self, alias: str, *, or_repeated: bool = False) -> bool:
        for event in self.events:
            if event.alias == alias and (event.edge == "pressed" or (or_repeated and event.edge == "repeat")):
                return True
        return False

    def released(self, alias: str) -> bool:
        return any(event.alias == alias and event.edge == "released" for event in self.events)
