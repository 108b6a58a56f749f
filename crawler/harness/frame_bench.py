"""Times frames while the party turns on the spot at the entrance."""

import os
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from crawler.play.game import Game
from crawler.world.command import STEP_SECONDS
from crawler.world.events import Event

DEGREES_A_FRAME = 6


@dataclass(frozen=True)
class FrameTimes:
    median_ms: float
    p99_ms: float
    first_frame_s: float
    python_median_ms: float  # The game's step and the scene's update, without the drawing.
    python_p99_ms: float
    frames: int


def time_frames(
    game: Game, present: Callable[[list[Event], float], None], draw: Callable[[], None], frames: int
) -> FrameTimes:
    """`present` brings the picture up to date, and `draw` returns when it has been finished and shown."""
    game.start()
    assert game.world is not None
    party, whole, python, first_frame = game.world.state.party, [], [], 0.0
    for _ in range(frames + 1):
        start = time.perf_counter()
        present(game.frame(STEP_SECONDS), STEP_SECONDS)
        python.append((time.perf_counter() - start) * 1000)
        draw()
        whole.append((time.perf_counter() - start) * 1000)
        first_frame = first_frame or process_age()
        party.heading = (party.heading + DEGREES_A_FRAME) % 360
    return FrameTimes(*_spread(whole[1:]), round(first_frame, 3), *_spread(python[1:]), frames)


def process_age() -> float:
    """Seconds since this process started. Off Linux it is the processor time used, which leaves out waits."""
    if sys.platform == "linux":
        started = int(Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()[19])
        return time.clock_gettime(time.CLOCK_BOOTTIME) - started / os.sysconf("SC_CLK_TCK")
    return time.process_time()


def _spread(times: list[float]) -> tuple[float, float]:
    worst = statistics.quantiles(times, n=100, method="inclusive")[-1]
    return round(statistics.median(times), 2), round(worst, 2)
