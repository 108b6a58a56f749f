"""The prover against a search of the real game, on random campaigns that stage scenes."""

from collections import Counter

import pytest

from tests.authoring.proving.random_scenes import write_random_scenes
from tests.authoring.proving.test_against_the_world import VERDICTS, compare


def results_of(seeds, folder):
    results = {seed: compare(write_random_scenes(folder / str(seed), seed)) for seed in seeds}
    assert {seed: why for seed, (result, why) in results.items() if result == "disagreed"} == {}
    return Counter(result for result, _ in results.values())


def test_they_agree_on_a_few(tmp_path):
    assert results_of((1, 3), tmp_path).keys() & VERDICTS


@pytest.mark.slow
def test_they_agree_on_many(tmp_path):
    counts = results_of(range(100), tmp_path)
    assert all(counts[verdict] >= 8 for verdict in VERDICTS), counts
    assert counts["unknown"] + counts["too large"] <= 25, counts
