"""The floor of Fixture Hall that has the conversations."""

import pytest

from crawler.content.loading import find_level, load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.harness.walker import walk

HALL = find_level("fixture_hall")


@pytest.mark.parametrize("device", ["xbox", "keyboard"])
def test_its_walkthrough_passes(device):
    outcome = walk(load_campaign(HALL), read_walkthrough(HALL / "walks" / "parlour.walk"), device)
    assert outcome.passed, outcome.failure
