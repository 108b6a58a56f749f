import pytest

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.walker import walk


@pytest.fixture
def proved(level):
    """Proves a drawing, checks the verdict, and plays the script that comes with it."""

    def run(verdict, art, **more):
        campaign = load_campaign(level(art, **more))
        proof = prove(campaign)
        assert proof.verdict == verdict, proof.explanation
        assert bool(proof.script) == (verdict in ("sound", "softlock"))
        if proof.script:
            outcome = walk(campaign, parse_walkthrough(proof.script))
            assert outcome.passed, f"{outcome.failure}\n{proof.script}"
        return proof

    return run
