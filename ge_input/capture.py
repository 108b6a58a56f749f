"""Catches a control, a chord or a combo as the player plays it, for rebinding."""

from collections.abc import Sequence, Set
from typing import Literal

from ge_input.controls import MOST_MEMBERS, SOURCE_OF, Gesture

CaptureKind = Literal["single", "chord", "combo"]
_PAUSE_THAT_ENDS_A_COMBO = 1.0  # Seconds.


class Capture:
    """A chord ends when one of its controls is let go, and a combo with a pause. Each needs at least two."""

    def __init__(
        self, kind: CaptureKind, pad: bool | None, cancel: Sequence[str], seconds: float, now: float
    ) -> None:
        self.running = True
        self.result: str | None = None
        self._kind, self._pad, self._cancel, self._seconds = kind, pad, cancel, seconds
        self._members: list[str] = []
        self._last_press = now

    @property
    def so_far(self) -> str:
        return str(Gesture(tuple(self._members), self._kind == "combo"))

    def press(self, control: str, down: Set[str], now: float) -> None:
        self._follow_releases(down)
        on_pad = SOURCE_OF[control] == "gamepad"
        if control in self._cancel:
            self.running = False
        if not self.running or self._pad not in (None, on_pad):
            return
        if self._kind == "chord" and control in self._members:  # Let go and pressed again within one poll.
            self._members.remove(control)
        self._pad, self._last_press = on_pad, now
        self._members.append(control)
        if self._kind == "single" or len(self._members) == MOST_MEMBERS:
            self._finish()

    def advance(self, down: Set[str], now: float) -> None:
        self._follow_releases(down)
        waited = now - self._last_press
        if self._kind == "combo" and waited >= _PAUSE_THAT_ENDS_A_COMBO:
            self._finish_or_start_again()
        if waited >= self._seconds:
            self.running = False

    def _follow_releases(self, down: Set[str]) -> None:
        if self._kind == "chord" and not all(member in down for member in self._members):
            self._finish_or_start_again()

    def _finish_or_start_again(self) -> None:
        if len(self._members) > 1:
            self._finish()
        else:
            self._members.clear()

    def _finish(self) -> None:
        if self.running:
            self.running, self.result = False, self.so_far
