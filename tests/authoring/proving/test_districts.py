"""Proofs and hints that take one floor at a time, against a search that plays the real game."""

from collections import Counter

import pytest

from crawler.authoring.hinting import guides
from crawler.authoring.proving import districts
from crawler.content.loading import load_campaign
from crawler.harness.walker import Walker
from crawler.play.game import Game
from tests.authoring.proving.random_wings import write_random_wings
from tests.authoring.proving.test_against_the_world import VERDICTS, compare
from tests.support.hinting import Follower, with_prover


@pytest.fixture(autouse=True)
def _however_small(monkeypatch):
    monkeypatch.setattr(districts, "_MOST_SHARED", 1)
    monkeypatch.setattr(guides, "_MOST_NODES_AT_ONCE", 0)


def is_won_by_hints(folder):
    game = with_prover(Game(load_campaign(folder)))
    game.start(0)
    Follower(Walker(game)).play(most=40)
    return bool(game.world.state.ending and game.world.state.ending.won)


def verdicts_on(seeds, folder):
    counts = Counter()
    for seed in seeds:
        verdict, why = compare(level := write_random_wings(folder / str(seed), seed))
        assert verdict != "disagreed", f"seed {seed}: {why}"
        if verdict in VERDICTS:
            assert is_won_by_hints(level) == (verdict != "unwinnable"), seed
        counts[verdict] += 1
    return counts


def test_a_hub_with_wings_gets_the_verdict_of_the_search_and_is_won_by_hints(tmp_path):
    assert verdicts_on((31, 44, 46), tmp_path).keys() == {*VERDICTS}


@pytest.mark.slow
def test_so_do_dozens(tmp_path):
    counts = verdicts_on(range(20, 50), tmp_path)
    assert all(counts[verdict] >= 4 for verdict in VERDICTS) and counts["unknown"] <= 3, counts
