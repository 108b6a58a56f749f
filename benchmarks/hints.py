"""Frames while a hint is worked out, against frames without, and how long the answers take.

It plays The Breakout Site's main route, and asks on each floor. Frames are drawn, and held to 60 a second.
"""

import os
import statistics
import time
from contextlib import closing

from crawler.app import Window
from crawler.authoring.hinting.process import HintProcess
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.harness.crash import guarded
from crawler.harness.walker import Walker, begin
from crawler.play.game import Game
from crawler.world.command import STEP_SECONDS
from crawler.world.hints import ladder

FRAMES_WITHOUT = 60


class Frames:
    def __init__(self, game: Game) -> None:
        self.game, self.window = game, Window(game, watching=True, size=(640, 360))
        self.times: dict[str, list[tuple[float, float]]] = {}

    def run(self, label: str) -> None:
        """Keeps the processor's milliseconds for the game's own step, and the clock's for the whole frame."""
        start, work = time.perf_counter(), time.thread_time()
        events = self.game.frame(STEP_SECONDS)
        work = time.thread_time() - work
        self.window.draw(events, STEP_SECONDS)
        end = time.perf_counter()
        self.times.setdefault(label, []).append((work * 1000, (end - start) * 1000))
        time.sleep(max(0.0, STEP_SECONDS - (end - start)))

    def ask(self, walker: Walker) -> float:
        """The seconds until the answer."""
        game, player = self.game, walker.controller.player
        walker.menus.settle()
        here = ladder(walker.controller.world)
        walker.controller.world.state.hints_given[here.key] = len(here.given) + len(here.to_come)
        for _ in range(5):
            self.run("")  # The floor is built in these.
        for level in (1.0, *[0.0] * FRAMES_WITHOUT):
            player.set("Journal", level)
            self.run("In the journal")
        walker.menus.dismiss()
        start = time.perf_counter()
        for level in (1.0, 0.0):
            player.set("Hint", level)
            self.run("While it is worked out")
        while game.hints.is_working:
            self.run("While it is worked out")
        seconds = time.perf_counter() - start
        walker.menus.dismiss()
        return seconds


def main() -> None:
    campaign = load_campaign("breakout_site")
    script = read_walkthrough(campaign.path / "walks" / "direct.walk")
    game = begin(campaign, script)
    walker, frames, asked_on = Walker(game), Frames(game), set()
    with closing(HintProcess()) as prover, guarded(game):
        game.hints.prover = prover.ask
        for line in script.lines:
            if (floor := walker.controller.world.state.floor) not in asked_on:
                asked_on.add(floor)
                print(f"{floor:14}{frames.ask(walker):6.2f} s  {game.hints.answer}", flush=True)
            if len(asked_on) == len(campaign.plans):
                break
            walker.do(line)
    print(f"The second process used {os.times().children_user + os.times().children_system:.1f} s in all.")
    print(f"\n{'ms':24}{'frames':>8}{'longest step':>14}{'median frame':>14}{'longest frame':>15}")
    for label, times in frames.times.items():
        steps, wholes = zip(*times, strict=True)
        if label:
            figures = f"{max(steps):14.1f}{statistics.median(wholes):14.1f}{max(wholes):15.1f}"
            print(f"{label:24}{len(times):8}{figures}")


if __name__ == "__main__":
    main()
