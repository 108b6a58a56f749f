"""The guided set-up: asks for each control in turn and learns where it arrives."""

from typing import Literal

from ge_input.controls import PAD_ANALOG, PAD_POSITIONS
from ge_input.pad import Pad
from ge_input.pad_table import AxisWire, PadProfile, Wire, pad_label

_MOVED = 0.35  # Under the half unit that a stick travels when it arrives on a trigger's axis.
_BACK_AT_REST = 0.2
_SECONDS_OF_STILLNESS = 0.25
_SECONDS_FOR_A_SWITCH = 2.0  # A button that is down for this long at the start is always down.
_ESSENTIAL = ("south", "east")


class PadSetup:
    """Made by `InputHub.start_pad_setup` and moved on by each poll.

    The pad may be the only device, and is unusable meanwhile, so waiting skips a control. Skipping
    south or east cancels, since a pad without them could not reach this set-up again.
    """

    def __init__(self, pad: Pad, family: str, seconds_per_step: float) -> None:
        self.pad = pad
        self.state: Literal["settling", "asking", "done", "cancelled"] = "settling"
        self.step = 0
        self.steps = len(PAD_POSITIONS)
        self.seconds_left = seconds_per_step
        self.already_used: str | None = None  # The control that the last, refused, answer belongs to.
        self.profile = PadProfile(family=family, wiring={})
        self._seconds_per_step = seconds_per_step
        self._rest = pad.axes
        self._resting_buttons = pad.buttons
        self._still_for = 0.0
        self._buttons: dict[str, None] = {}
        self._farthest: dict[int, float] = {}

    @property
    def running(self) -> bool:
        return self.state in ("settling", "asking")

    @property
    def control(self) -> str | None:
        """The control to press and let go now, such as "pad:south"."""
        return f"pad:{PAD_POSITIONS[self.step]}" if self.state == "asking" else None

    @property
    def label(self) -> str:
        return pad_label(self.profile.family, self.control) if self.control else ""

    def skip(self) -> None:
        if self.state != "asking":
            return
        if PAD_POSITIONS[self.step] in _ESSENTIAL:
            self.cancel()
        else:
            self._next_step()

    def cancel(self) -> None:
        if self.running:
            self.state = "cancelled"

    def advance(self, dt: float) -> None:
        self.seconds_left -= dt
        if self.state == "settling":
            self._settle(dt)
        elif self._watch():
            if self.seconds_left < -self._seconds_per_step:
                self.cancel()  # Something is stuck, or was held while the rest position was taken.
        elif self._buttons or self._farthest:
            self._take_answer()
        elif self.seconds_left <= 0:
            self.skip()

    def _settle(self, dt: float) -> None:
        """Learn where the axes rest, once the press that started the set-up is over."""
        moved = any(
            abs((now or 0.0) - (before or 0.0)) > 0.1
            for now, before in zip(self.pad.axes, self._rest, strict=True)
        )
        if self.pad.buttons != self._resting_buttons:
            self._resting_buttons, self._still_for = self.pad.buttons, 0.0
        if moved:
            self._rest, self._still_for = self.pad.axes, 0.0
        else:
            self._still_for += dt
        if self._still_for >= (_SECONDS_FOR_A_SWITCH if any(self.pad.buttons) else _SECONDS_OF_STILLNESS):
            self._rest = list(self._rest)
            self.state, self.seconds_left = "asking", self._seconds_per_step
        elif self.seconds_left <= 0:
            self.cancel()

    def _watch(self) -> bool:
        """Note what is away from rest, and say whether anything is."""
        pairs = zip(self._resting_buttons, self.pad.buttons, strict=True)
        self._resting_buttons = [was and down for was, down in pairs]
        states = zip(self.pad.button_names, self.pad.buttons, self._resting_buttons, strict=True)
        pressed = [name for name, down, resting in states if down and not resting]
        self._buttons |= dict.fromkeys(pressed)
        busy = bool(pressed)
        for index, value in enumerate(self.pad.axes):
            rest = self._rest[index]
            if value is None:
                continue
            if rest is None:
                # An axis that Panda3D makes up for a trigger button is first heard of when that is pressed.
                made_up = value == 1 and self.pad.axis_names[index].endswith("_trigger")
                rest = self._rest[index] = 0.0 if made_up else value
            offset = value - rest
            if abs(offset) > abs(self._farthest.get(index, _MOVED)):
                self._farthest[index] = offset
            busy |= index in self._farthest and abs(offset) > _BACK_AT_REST
        return busy

    def _take_answer(self) -> None:
        position = PAD_POSITIONS[self.step]
        wire: Wire
        if self._farthest and (position in PAD_ANALOG or not self._buttons):
            wire = self._axis_wire(max(self._farthest, key=lambda index: abs(self._farthest[index])))
        else:
            wire = next(iter(self._buttons))
        self._buttons, self._farthest = {}, {}
        owner = next((name for name, wires in self.profile.wiring.items() if wire in wires), None)
        if owner is None:
            self.profile.wiring[position] = (wire,)
            self._next_step()
        else:
            self.already_used, self.seconds_left = f"pad:{owner}", self._seconds_per_step

    def _axis_wire(self, index: int) -> AxisWire:
        """Round to the ends that axes have, so that drift or a timid push is not learnt."""
        measured = self._rest[index] or 0.0
        offset = self._farthest[index]
        rest = min((-1.0, 0.0, 0.5, 1.0), key=lambda end: abs(end - measured))
        full = 1.0 if offset > 0 else -1.0 if rest <= 0 or measured + offset < -_BACK_AT_REST else 0.0
        return AxisWire(axis=self.pad.axis_names[index], rest=0.0 if rest == full else rest, full=full)

    def _next_step(self) -> None:
        self.step += 1
        self.already_used, self.seconds_left = None, self._seconds_per_step
        if self.step == self.steps:
            self.state = "done"
