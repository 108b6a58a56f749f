"""A child process saves over and over, and is killed. No save that it finished may be lost."""

import itertools
import multiprocessing
import os
import random
import sys
import time

import pytest

from crawler.content.writing import write_together
from crawler.saves import slots
from tests.support.tales import Tale

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the saver is a fork of the test")
PATIENCE = 60


class Saver:
    """Each save holds its own number, as the count of kills."""

    def __init__(self):
        self.world = Tale("fixture_hall").do("use medic; save other; save a").world
        self.slot, self.other = (slots.Slot("fixture_hall", name) for name in ("a", "other"))
        self.untouched = self.other.file.read_bytes()
        self.forks = multiprocessing.get_context("fork")
        self.finished = self.forks.RawValue("q", self.world.state.kills)

    def kill(self, work, after=0.0):
        """`work` runs in the child, and says when it is ready to be killed."""
        heard, tell = self.forks.Pipe(duplex=False)
        with heard, tell:
            child = self.forks.Process(target=work, args=(tell.send,), daemon=True)
            child.start()
            try:
                assert heard.poll(PATIENCE)
                said = heard.recv()
                time.sleep(after)
                assert child.is_alive()
            finally:
                child.kill()
                child.join()
        self.check()
        return said

    def save(self):
        self.world.state.kills = self.finished.value + 1
        slots.save(self.world, self.slot.name)
        self.finished.value += 1

    def check(self):
        number = slots.load(self.world.campaign, self.slot)[0].state.kills
        assert number - self.finished.value in (0, 1), "neither the last save finished nor the one under way"
        assert [each.slot for each in slots.listed() if each.summary] == [self.slot, self.other]
        assert self.other.file.read_bytes() == self.untouched
        self.finished.value = number


def test_a_kill_at_each_line_that_writes_loses_nothing():
    saver, left = Saver(), set()

    def save_up_to(line, tell):
        lines = itertools.count()

        def stop(where):
            tell(where)
            time.sleep(PATIENCE)
            os._exit(1)

        def trace(frame, event, _):
            if frame.f_code is not write_together.__code__:
                return None
            if event == "line" and next(lines) == line:
                stop("inside")
            return trace

        sys.settrace(trace)
        saver.save()
        stop("past the end")

    for line in itertools.count():
        if saver.kill(lambda tell, line=line: save_up_to(line, tell)) == "past the end":
            break
        left.add(tuple(sorted(file.name.split(".")[0] for file in saver.slot.folder.glob("*.part"))))
    assert left == {(), ("previous",), ("previous", "save"), ("save",)}, (
        "a step was missed, or drafts piled up"
    )
    assert {file.name for file in saver.slot.folder.iterdir()} == {"save.json", "previous.json"}


@pytest.mark.parametrize("kills", [10, pytest.param(200, marks=pytest.mark.slow)])
def test_kills_at_random_moments_lose_nothing(kills):
    saver, dice = Saver(), random.Random(kills)

    def save_for_ever(tell):
        saver.save()
        tell("saving")
        while True:
            saver.save()

    for _ in range(kills):
        saver.kill(save_for_ever, after=dice.uniform(0, 0.03))
    assert saver.finished.value >= kills
