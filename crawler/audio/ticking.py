"""The ticking of timed switches."""

from crawler.audio.cues import sound_for
from crawler.audio.sound_effects import Cue
from crawler.world.command import STEP_SECONDS
from crawler.world.world import World

# With fewer than so many seconds left, the seconds between two ticks.
_PACES = ((1.5, 0.125), (3.0, 0.25), (10.0, 0.5))
_SLOWEST = 1.0


class Ticking:
    """Of the timer that runs out first. It has no place, since the party runs away from the switch."""

    def __init__(self) -> None:
        self._beat: tuple[float, int] | None = None

    def update(self, world: World) -> list[Cue]:
        before, self._beat = self._beat, None
        if world.state.countdowns:
            left = min(world.state.countdowns.values()) * STEP_SECONDS
            pace = next((pace for limit, pace in _PACES if left < limit), _SLOWEST)
            self._beat = pace, int(left / pace)
        return [Cue(sound_for(world, "timer"))] if before and self._beat and self._beat != before else []
