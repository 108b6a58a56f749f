"""Undoes the ways in which Panda3D's drivers misread some pads, before any wiring is applied."""

from collections.abc import Sequence

from ge_input.pad_table import PadRow

Axes = list[float | None]

HAT = ("hat_up", "hat_right", "hat_down", "hat_left")
# What a hat reads as, for each of its values from 0 to 8.
HAT_READINGS = (
    (True, False, False, False),
    (True, True, False, False),
    (False, True, False, False),
    (False, True, True, False),
    (False, False, True, False),
    (False, False, True, True),
    (False, False, False, True),
    (True, False, False, True),
    (False, False, False, False),
)
_UP, _CENTRE = HAT_READINGS[0], HAT_READINGS[8]
_FROM_ZERO = ("left_trigger", "right_trigger", "brake", "accelerator", "throttle")
_ROUNDING = 1e-6


class MacCorrection:
    """On macOS every value is 0 until the first report, and a hat is taken to count from 0, as most do.

    An Xbox pad's hat counts from 1. So it reads as up at rest, and an eighth of a turn too far when pressed.
    """

    def __init__(self, row: PadRow, button_names: Sequence[str], axis_names: Sequence[str]) -> None:
        self._has_reported = not axis_names
        self._at_zero = [0.0 if name in _FROM_ZERO else 1.0 for name in axis_names]
        self._hat = [button_names.index(name) for name in HAT] if set(HAT) <= set(button_names) else []
        self._hat_counts_from_one = None if row.fits_any_pad else row.hat_counts_from_one  # None: not known.

    def correct(self, buttons: list[bool], axes: Axes) -> None:
        if not self._has_reported:
            pairs = zip(axes, self._at_zero, strict=True)
            self._has_reported = any(
                value is not None and abs(abs(value) - zero) > _ROUNDING for value, zero in pairs
            )
        if not self._has_reported:
            axes[:] = [None] * len(axes)
        if self._hat:
            for index, down in zip(self._hat, self._true_hat(buttons), strict=True):
                buttons[index] = down

    def _true_hat(self, buttons: list[bool]) -> tuple[bool, ...]:
        reading = tuple(buttons[index] for index in self._hat)
        if not self._has_reported:
            return _CENTRE
        if self._hat_counts_from_one is None:
            # Nobody holds up from the first report until the first button, so then up is where it rests.
            if reading == _UP and sum(buttons) == 1:
                return _CENTRE
            self._hat_counts_from_one = reading == _UP
        if self._hat_counts_from_one and reading in HAT_READINGS:
            return HAT_READINGS[HAT_READINGS.index(reading) - 1]
        return reading


class WrappedAxes:
    """On Windows the top bit of a 16-bit axis is taken for a sign, so half its travel lies past one end."""

    def __init__(self, row: PadRow, axis_names: Sequence[str]) -> None:
        # Which end that is. Where the row does not say, it is 0 until a reading past an end shows it.
        self._ends = [(1.0 if name.endswith("_y") else -1.0) * row.axes_wrap for name in axis_names]
        self._last = [0.0] * len(axis_names)

    def correct(self, buttons: list[bool], axes: Axes) -> None:
        for index, value in enumerate(axes):
            if value is None:
                continue
            if abs(value) > 1 + _ROUNDING:
                self._ends[index] = 1.0 if value > 0 else -1.0
            end = self._ends[index]
            # The centre reads the same as that end. It is the end only if the stick was on its way there.
            beyond = value * end - 1
            if beyond > _ROUNDING or (beyond > -_ROUNDING and self._last[index] * end < 0.5):
                axes[index] = value = -beyond * end
            self._last[index] = value
