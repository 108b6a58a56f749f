"""Damaged files either load and play, or are refused with a Fault that names them.

CRAWLER_TRIALS sets how many seeds the slow form tries of each kind.
"""

import os
import random

import pytest

from crawler.content.checks import check_level
from tests.reliability.trials import KINDS, Trials

SEEDS = int(os.environ.get("CRAWLER_TRIALS", "25"))


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    return Trials(tmp_path_factory.mktemp("trials"))


def test_the_campaign_is_sound_before_it_is_damaged(trials):
    assert [problem for problem in check_level(trials.original) if problem.is_error] == []


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_mutated_file_gives_only_clean_errors(trials, kind):
    loaded = 0
    for seed in range(SEEDS):
        try:
            loaded += getattr(trials, kind)(random.Random(seed))
        except BaseException as error:
            error.add_note(f"The trial was `{kind}`, with the seed {seed}.")
            raise
    assert loaded, "nothing got past the parser, so nothing was played"
