"""GE Cursor: one pointer that the mouse and a stick both move."""

from collections.abc import Sequence
from dataclasses import dataclass

from ge_input.controls import Stick


@dataclass(frozen=True, slots=True)
class CursorTarget:
    """A rectangle in the cursor's coordinates."""

    name: str
    left: float
    top: float
    right: float
    bottom: float


class Cursor:
    """A point in the window: x and y run from 0 to 1, y down."""

    def __init__(self) -> None:
        self.x = 0.5
        self.y = 0.5
        self.stick: Stick | None = "right"  # None leaves the cursor to the mouse.
        self.aspect = 16 / 9  # Width over height, so that a stick moves it as fast across as down.
        self.moved = False  # In the last poll.
        self.targets: Sequence[CursorTarget] = ()  # Front first.

    @property
    def position(self) -> tuple[float, float]:
        return self.x, self.y

    @property
    def hovered(self) -> str | None:
        """The name of the first target that the cursor is over."""
        for target in self.targets:
            if target.left <= self.x <= target.right and target.top <= self.y <= target.bottom:
                return target.name
        return None

    def move_to(self, x: float, y: float) -> None:
        before = self.x, self.y
        self.x, self.y = min(1.0, max(0.0, x)), min(1.0, max(0.0, y))
        self.moved |= before != (self.x, self.y)
