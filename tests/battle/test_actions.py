"""A campaign's own action presets, and sets of a varying size."""

import json

import pytest

from crawler.content.checks import check_level
from tests.support.tales import Tale, op

EARN = {"params": {"rate": None}, "steps": [op("adjust", to="self", attribute="essence", amount="@rate")]}
BEG = {"preset": "earn", "params": {"rate": 4}, "phases": "field"}


def test_a_campaign_adds_a_preset_and_a_floor_changes_it_under_the_action(level):
    folder = level("E.", sections={"presets": {"earn": EARN}, "actions": {"Beg": BEG}})
    assert check_level(folder) == []
    Tale(folder).do("apply Beg; expect has Essence 4")
    doubled = {"preset": "arithmetic", "params": {"op": "*", "values": ["@rate", 2]}}
    changed = {"presets": {"earn": {"steps": [{**EARN["steps"][0], "amount": doubled}]}}}
    (folder / "hall.conditions.json").write_text(json.dumps(changed))
    Tale(folder).do("apply Beg; expect has Essence 8")


@pytest.mark.parametrize(
    ("action", "said"),
    [({**BEG, "preset": "eran"}, "did you mean `earn`"), ({**BEG, "params": {}}, "needs the param `rate`")],
)
def test_a_slip_in_using_one_is_named(level, action, said):
    (problem,) = check_level(level("E.", sections={"presets": {"earn": EARN}, "actions": {"Beg": action}}))
    assert said in problem.message


def smelting(count, scraps):
    smelt = {
        "preset": "cash_in_set",
        "params": {"set": "heap", "amount": "$moved"},
        "requires": {"sets": "heap"},
    }
    sections = {
        "sets": {"heap": {"filter": {"name": "Scrap"}, "count": count}},
        "actions": {"Smelt": {**smelt, "phases": "field"}},
    }
    return {"sections": sections, "actors": [{"Name": "Scout", "Pack": {"Scrap": scraps}}]}


@pytest.mark.parametrize(
    ("count", "scraps", "taken"),
    [({"min": 2, "max": 4}, 3, 3), ({"min": 2, "max": 4}, 6, 4), ({"min": 2}, 6, 6), (2, 6, 2)],
)
def test_a_set_takes_in_pieces_up_to_its_most(tale, count, scraps, taken):
    assert tale("E.", **smelting(count, scraps)).do("apply Smelt").party.essence == taken


def test_a_set_is_not_whole_below_its_least(tale, level):
    tale("E.", **smelting({"min": 2, "max": 4}, 1)).do(
        "apply Smelt; expect has Scrap 1; expect not has Essence"
    )
    assert "more than `max`" in check_level(level("E.", **smelting({"min": 5, "max": 4}, 1)))[0].message
