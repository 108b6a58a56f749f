"""Plays at random for a long time, and checks after every step that nothing has gone wrong."""

import os
import random
import shutil
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from crawler.content.campaign import Campaign
from crawler.harness.recording import Input, Recorder, unfinished_input
from crawler.harness.recording_file import write_recording
from crawler.harness.replay import play_back, world_at
from crawler.harness.soak_audit import Audit, InvariantBroken, MemoryGrowth, MemorySampler
from crawler.harness.soak_monkey import Monkey
from crawler.harness.walker import Screen
from crawler.play.game import Game
from crawler.saves import slots
from crawler.saves.snapshot import state_hash
from ge_input import VIRTUAL_DEVICES

STEPS_A_ROUND = 5000
_SLOTS_KEPT = 12
COUNTS = (
    *("ticks", "panels", "acts", "battles", "battles_won", "battles_fled", "battles_lost", "trades"),
    *("pickups", "saves", "loads", "replays", "unplugs", "focus_losses", "clicks", "wins", "defeats"),
    *("pushes", "resets", "pits_filled", "targets_shot", "sockets_filled", "weights_laid", "teleports"),
    *("falls", "timers_run_out", "answers", "hints", "bursts"),
)


@dataclass(frozen=True)
class SoakResult:
    passed: bool
    steps: int  # Frames. The world stands still in most menus, so `counts["ticks"]` is less.
    seconds: float
    counts: dict[str, int]
    panels: dict[str, int]  # The steps for which each was on top.
    floors: list[str]
    memory_growth: MemoryGrowth | None
    state_hash: str
    failure: str


class Soak:
    def __init__(self, campaign: Campaign, seed: int = 0, steps_a_round: int = STEPS_A_ROUND) -> None:
        self.campaign, self.steps_a_round, self.dice = campaign, steps_a_round, random.Random(seed)
        self.audit, self.memory, self.recorder = Audit(), MemorySampler(), Recorder()
        self.unfinished: Input | None = None

    def run(self, steps: int, show: Callable[[Game], Screen] | None = None) -> SoakResult:
        """It plays in a folder of its own, so the player's saves and settings are left alone."""
        failure, began = "", time.perf_counter()
        with _scratch_home():
            game = Game(self.campaign)
            game.observers.extend((self.recorder, self.audit))
            game.saves.observers.append(self.audit)
            self.audit.panels = game.panels
            game.preferences.kept_on_disk, game.session.fixed_seed = True, 0
            monkey = Monkey(game, self.dice, show(game).watch if show else None)
            try:
                while monkey.steps < steps:
                    self._begin_round(game, monkey)
                    halfway = 0 <= monkey.steps - steps / 2 < self.steps_a_round
                    if halfway and not self.audit.counts["battles"]:
                        monkey.new_game(whole_route="direct")  # Chance has kept it out of trouble.
                    monkey.play_until(min(steps, monkey.steps + self.steps_a_round))
                    self._replay_last_segment()
            except InvariantBroken as broken:
                failure = f"step {monkey.steps + 1}: {broken}"
            except Exception as error:
                self.unfinished = unfinished_input(error)
                failure = f"step {monkey.steps + 1}: the game crashed\n{traceback.format_exc().rstrip()}"
        growth, counts = self.memory.growth(), self.audit.counts + monkey.counts
        if growth and growth.too_much and not failure:
            failure = f"memory grew by {growth.blocks:,} blocks and {growth.megabytes or 0} MB"
        return SoakResult(
            not failure,
            monkey.steps,
            time.perf_counter() - began,
            {name: counts[name] for name in COUNTS},
            dict(sorted(monkey.panels.items())),
            sorted(self.audit.floors),
            growth,
            state_hash(game.world.state) if game.world else "",
            failure,
        )

    def record(self, path: Path) -> None:
        """The last minutes, up to the failure if there was one. Raises OSError."""
        write_recording(path, self.recorder, self.unfinished)

    def _begin_round(self, game: Game, monkey: Monkey) -> None:
        """Memory is weighed at a new game, which is always the same size. Mostly the old one then goes on."""
        world, ours = game.world, game.campaign.path.resolve() == self.campaign.path.resolve()
        goes_on = ours and world and not world.state.ending and self.dice.random() < 0.95
        if goes_on:
            game.save("soak")
        _thin_out_slots()
        self.audit.slots_changed(self.campaign)
        game.session.campaign = self.campaign
        game.start()
        del world  # Or the old one would be weighed too.
        self.memory.sample()
        if goes_on:
            game.load("soak")
        else:
            monkey.new_game()
        monkey.switch_device(self.dice.choice([*VIRTUAL_DEVICES, "keyboard", "keyboard"]))

    def _replay_last_segment(self) -> None:
        if world := self.recorder.world:
            segment = self.recorder.segments[-1]
            self.audit.counts["replays"] += 1
            if divergence := play_back(world_at(segment, world), segment.entries):
                raise InvariantBroken(
                    f"a replay {divergence.verdict} at tick {divergence.tick}, {divergence.detail}"
                )


def _thin_out_slots() -> None:
    """The menus make a new slot every few thousand steps, and each is read whenever slots are listed."""
    for each in slots.listed()[_SLOTS_KEPT:]:
        shutil.rmtree(each.slot.folder)


@contextmanager
def _scratch_home() -> Iterator[None]:
    before = os.environ.get("CRAWLER_HOME")
    with tempfile.TemporaryDirectory(prefix="crawler-soak-") as folder:
        os.environ["CRAWLER_HOME"] = folder
        try:
            yield
        finally:
            del os.environ["CRAWLER_HOME"]
            if before is not None:
                os.environ["CRAWLER_HOME"] = before
