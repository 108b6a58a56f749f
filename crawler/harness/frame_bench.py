"""Times frames while the party turns on the spot at the entrance."""

import os
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

from crawler.play.game import Game
from crawler.records import dataclass
from crawler.world.command import STEP_SECONDS
from crawler.world.events import Event

DEGREES_A_FRAME = 6


@dataclass(frozen=True)
class FrameTimes:
    median_ms: float
    p99_ms: float
    first_frame_s: float
    python_median_ms: float  # The game's step, the scene, the interface and the sound, without the drawing.
    python_p99_ms: float
    processor_median_ms: float  # Of every thread. Unlike the clock, it leaves out what other programs take.
    first_frame_processor_s: float
    frames: int


def time_frames(
    game: Game, present: Callable[[list[Event], float], None], draw: Callable[[], None], frames: int
) -> FrameTimes:
    """Of a game that has begun. `present` updates the picture, and `draw` returns once it is shown."""
    assert game.world is not None
    party, whole, python, processor, first = game.world.state.party, [], [], [], None
    for _ in range(frames + 1):
        start, own, every = time.perf_counter(), time.thread_time(), time.process_time()
        present(game.frame(STEP_SECONDS), STEP_SECONDS)
        python.append((time.thread_time() - own) * 1000)
        draw()
        whole.append((time.perf_counter() - start) * 1000)
        processor.append((time.process_time() - every) * 1000)
        first = first or (round(process_age(), 3), round(time.process_time(), 3))
        party.heading = (party.heading + DEGREES_A_FRAME) % 360
    assert first is not None
    return FrameTimes(
        *_spread(whole[1:]), first[0], *_spread(python[1:]), _spread(processor[1:])[0], first[1], frames
    )


def process_age() -> float:
    """Seconds since this process started. Off Linux it is the processor time used, which leaves out waits."""
    if sys.platform == "linux":
        started = int(Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()[19])
        return time.clock_gettime(time.CLOCK_BOOTTIME) - started / os.sysconf("SC_CLK_TCK")
    return time.process_time()


def _spread(times: list[float]) -> tuple[float, float]:
    worst = statistics.quantiles(times, n=100, method="inclusive")[-1]
    return round(statistics.median(times), 2), round(worst, 2)
