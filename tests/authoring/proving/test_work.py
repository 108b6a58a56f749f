"""How much of its budget a proof takes. Units of work are the same on every machine."""

from benchmarks.prove_campaigns import write_star
from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign


def test_floors_whose_switches_work_each_others_doors_are_not_finished_one_by_one(tmp_path):
    campaign = load_campaign(write_star(tmp_path / "star", 6, seed=1))
    assert prove(campaign, budget=150_000).verdict == "sound"
