"""The floors of Fixture Hall that have the mechanisms and the conversations."""

import pytest

from crawler.authoring.proving import prove
from crawler.content.loading import find_level, load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.harness.walker import walk

HALL = find_level("fixture_hall")


@pytest.mark.parametrize("device", ["xbox", "keyboard"])
@pytest.mark.parametrize("floor", ["mechanisms", "parlour"])
def test_its_walkthrough_passes(floor, device):
    outcome = walk(load_campaign(HALL), read_walkthrough(HALL / "walks" / f"{floor}.walk"), device)
    assert outcome.passed, outcome.failure


@pytest.mark.slow
def test_none_of_their_puzzles_can_trap_the_party():
    proof = prove(load_campaign(HALL))
    assert proof.verdict == "sound", proof.explanation
    assert {("mechanisms", (5, 14)), ("parlour", (9, 1)), ("scenes", (18, 2))} <= proof.reached
