"""Nothing can join the vocabulary without the prover's being told what it means."""

from typing import get_args

import pytest

from crawler.authoring.proving import coverage
from crawler.content import steps
from crawler.content.decisions import STEPS, VOCABULARY
from crawler.content.effects import TriggerEvent
from tests.support.tales import op, rule, switch

EXAMPLES = {
    "damage": ({"amount": 1}, "unit"),
    "heal": ({"amount": 1}, "unit"),
    "adjust": ({"attribute": "essence", "amount": 1}, "essence"),
    "status": ({"name": "Stunned"}, "unit"),
    "cleanse": ({}, "unit"),
    "restock": ({}, "unit"),
    "summon": ({"actor": "Husk"}, "unit"),
    "wear": ({}, "unit"),
    "moveItems": ({}, "items"),
    "give": ({"item": "Scrap"}, "item"),
    "take": ({"item": "Scrap"}, "item"),
    "upgrade": ({"name": "Coils"}, "upgrade"),
    "roll": ({"name": "die", "value": "1d6"}, ""),
    "chooseOne": ({"options": [{"label": "A"}, {"label": "B"}]}, ""),
    "setFlag": ({"flag": "on"}, "flag"),
    "say": ({"text": "Hello"}, ""),
    "recruit": ({}, "speaker"),
    "openShop": ({}, "speaker"),
    "spawn": ({"actor": "Husk", "at": [1, 1]}, "actor"),
    "wait": ({"seconds": 1}, ""),
    "work": ({"thing": "gate", "do": "open"}, "thing"),
    "moveParty": ({"to": "1,1"}, "place"),
    "sound": ({"name": "note"}, ""),
    "light": ({"thing": "lamp", "on": False}, ""),
    "shake": ({}, ""),
    "lookAt": ({"at": [1, 1]}, ""),
    "endGame": ({"ending": "Home"}, "ending"),
}


@pytest.mark.parametrize("decision", VOCABULARY.decisions)
def test_every_op_is_modelled_or_excused(decision):
    assert decision in coverage.MODELLED or decision in coverage.NO_BEARING
    assert [
        name for name in VOCABULARY.decisions[decision].ops if not coverage.is_covered(decision, name)
    ] == []


def test_the_tables_name_only_what_exists():
    for decision, ops in coverage.MODELLED.items():
        assert set(ops) <= VOCABULARY.decisions[decision].ops.keys()
    assert coverage.NO_BEARING.keys() <= VOCABULARY.decisions.keys()


@pytest.mark.parametrize("name", STEPS)
def test_every_step_declares_what_it_writes_and_raises(name):
    fields, written = EXAMPLES[name]
    step = steps.parse_step(op(name, **fields))
    assert "".join(access.what for access in step.writes()) == written
    assert set(step.raises) <= set(get_args(TriggerEvent))


def test_a_rule_that_the_tables_do_not_account_for_gives_unknown(proved, monkeypatch):
    monkeypatch.delitem(coverage.NO_BEARING, "Sight: Automap")
    assert (
        "the rule `Sight: Automap` is of a kind that is not modelled"
        in proved("unknown", "#E.D.X#").explanation
    )


def test_an_upgrade_counts_as_often_as_it_is_raised(proved):
    def level(least):
        raised = rule(
            "Story: Up", op("upgrade", name="Arm"), trigger={"event": "thing_used", "thing": "L"}, once=True
        )
        strong = [{"type": "has_upgrade", "params": {"upgradeId": "Arm", "minLevel": least}}]
        when = {"thing.id": "D", "not": strong}
        heavy = rule(
            "Interaction: Heavy", {"refuse": "Heavy"}, decision="Interaction: Prompt", priority=500, when=when
        )
        return {"L": switch("toggle"), "rules": [raised, heavy]}

    proved("sound", "#LE.D.X#", **level(1))
    proved("unwinnable", "#LE.D.X#", **level(2))
