"""Every frame of a walk through the first floor of The Breakout Site, from its title. Needs Linux."""

import argparse
import os
import statistics
import tempfile
import time
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from panda3d.core import load_prc_file_data

from crawler import app
from crawler.cli.opening import open_with_level
from crawler.content.walkthrough import read_walkthrough
from crawler.harness.walker import Walker
from crawler.play.garbage import rare_full_collections
from crawler.world.command import STEP_SECONDS
from crawler.world.events import Event

TITLE_FRAMES, STILL_FRAMES = 120, 1500


@dataclass(frozen=True)
class Frame:
    doing: str
    milliseconds: float
    python: float  # Processor time in the game's step, the scene, the interface and the sound.


class TimedScreen:
    """Draws every step. What the walkthrough's bot spends on thinking is left out, as a player's would be."""

    def __init__(self, window: app.Window) -> None:
        self.window, self.frames, self._began = window, list[Frame](), (0.0, 0.0)
        self._step, window.game.frame = window.game.frame, self.step

    def step(self, seconds: float) -> list[Event]:
        self._began = time.perf_counter(), time.thread_time()
        return self._step(seconds)

    def watch(self, events: list[Event]) -> None:
        game = self.window.game
        self.window.present(events, STEP_SECONDS)
        python = time.thread_time() - self._began[1]
        self.window.show()
        doing = (
            "in battle" if game.session.mode == "Battle Mode" else "in a panel" if game.panel else "walking"
        )
        self.frames.append(Frame(doing, (time.perf_counter() - self._began[0]) * 1000, python * 1000))

    def picture(self, path: Path) -> None:
        pass

    def idle(self, count: int) -> list[Frame]:
        for _ in range(count):
            self.watch(self.step(STEP_SECONDS))
        frames, self.frames = self.frames, []
        return frames


def report(name: str, frames: list[Frame]) -> None:
    times = [frame.milliseconds for frame in frames]
    median, python = statistics.median(times), statistics.median(frame.python for frame in frames)
    most, worst = statistics.quantiles(times, n=100)[-1] / median, max(times) / median
    print(
        f"{name}: {len(times)} frames, median {median:.1f} ms ({python:.2f} of Python), "
        f"99th percentile {most:.2f}x, worst {worst:.2f}x, "
        f"{sum(each > 2 * median for each in times)} over twice the median"
    )


def walk(lines: int | None) -> tuple[TimedScreen, list[Frame]]:
    load_prc_file_data("bench", "gl-finish true\nauto-flip true")
    ready, display = open_with_level(
        "breakout_site", lambda each: app.get_ready(each, at_title=True), watching=True
    )
    game = ready.game
    screen = TimedScreen(app.Window(game, watching=True, opened=display(), prepared=ready.take_first_view()))
    screen.idle(TITLE_FRAMES)
    game.start(0)
    screen.idle(1)  # The floor is set up in this frame, as it is on a change of floor.
    script = read_walkthrough(game.campaign.path / "walks/direct.walk")
    on_the_floor = [*takewhile(lambda line: not line.text.startswith("expect floor"), script.lines)][:-1]
    outcome = Walker(game, "xbox", screen).run(replace(script, lines=on_the_floor[:lines]))
    assert outcome.passed, outcome.failure
    return screen, screen.idle(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, help="of the walkthrough; by default, all but taking the lift")
    with tempfile.TemporaryDirectory() as os.environ["CRAWLER_HOME"], rare_full_collections():
        screen, frames = walk(parser.parse_args().lines)
        report("all", frames)
        for doing in sorted({frame.doing for frame in frames}):
            report(doing, [frame for frame in frames if frame.doing == doing])
        screen.idle(300)
        report("standing still, which shows the machine's own unevenness", screen.idle(STILL_FRAMES))
        screen.window.audio.close()


if __name__ == "__main__":
    main()
