from collections import Counter

import pytest

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.walker import Walker, begin
from tests.authoring.proving.brute_force import BruteForce
from tests.authoring.proving.random_levels import write_random_level


def compare(folder, seed):
    folder, scripts = write_random_level(folder / str(seed), seed)
    campaign = load_campaign(folder)
    proof, truth = prove(campaign), BruteForce(campaign, scripts)
    assert proof.verdict == truth.verdict, f"seed {seed}: {proof.explanation}"
    leaving = {(t.floor, t.square) for t in campaign.things.values() if t.thing.t in ("exit", "stairs")}
    assert proof.reached - leaving == truth.squares - leaving, f"seed {seed}"
    if proof.script:
        script = parse_walkthrough(proof.script)
        game = begin(campaign, script)
        outcome = Walker(game).run(script)
        assert outcome.passed, f"seed {seed}: {outcome.failure}\n{proof.script}"
        if proof.verdict == "softlock":
            assert truth.is_lost(game.world), f"seed {seed}: the script ends where it can still win"
    return proof.verdict


def test_the_prover_agrees_with_brute_force_and_its_scripts_play(tmp_path):
    verdicts = Counter(compare(tmp_path, seed) for seed in range(40))
    assert verdicts.keys() == {"sound", "softlock", "unwinnable"}


@pytest.mark.slow
def test_so_it_does_on_hundreds_more(tmp_path):
    verdicts = Counter(compare(tmp_path, seed) for seed in range(40, 600))
    assert min(verdicts[verdict] for verdict in ("sound", "softlock", "unwinnable")) > 50
