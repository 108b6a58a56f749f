"""Finds the axes that rest away from their centres, as pedals and worn or wrongly wired sticks do."""

from collections.abc import Mapping, Sequence

_OFF_CENTRE = 0.25
_STILL = 0.03
_SECONDS_TO_BE_SURE = 2.0


class RestWatch:
    """An axis is trusted from the first time that it is seen at rest. Until then it is watched.

    On a pad that is not `familiar`, a watched axis is muted at once, and for good if it stays still, since
    a pedal passes its centre at each press.
    On a familiar one, it may be held by a thumb, and works meanwhile.
    """

    def __init__(self, stretches: Mapping[int, Sequence[tuple[float, float]]], familiar: bool) -> None:
        """`stretches` has the rest and the span of each wire, by the index of its axis."""
        self.watched = dict(stretches)
        self.stuck: set[int] = set()
        self._familiar = familiar
        self._still: dict[int, tuple[float, float]] = {}  # Where, and for how many seconds.

    @property
    def muted(self) -> set[int]:
        return self.stuck.copy() if self._familiar else self.stuck | self._still.keys()

    def advance(self, axes: Sequence[float | None], dt: float) -> None:
        for index, stretches in list(self.watched.items()):
            if (value := axes[index]) is None:
                continue
            if all((value - rest) / span < _OFF_CENTRE for rest, span in stretches):
                del self.watched[index]
                self._still.pop(index, None)
                self.stuck.discard(index)
                continue
            place, seconds = self._still.get(index, (value, 0.0))
            self._still[index] = (place, seconds + dt) if abs(value - place) < _STILL else (value, 0.0)
            if self._still[index][1] >= _SECONDS_TO_BE_SURE:
                self.stuck.add(index)
                if not self._familiar:
                    del self.watched[index]
