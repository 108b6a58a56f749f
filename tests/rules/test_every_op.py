"""Editing a rule changes the game as the manual says.

Each case in `op_cases` plays a scene twice: as the game is, and with one op of one built-in rule changed. It
gives both results, worked out from the rule. The ops that only input and panels read are tested in
tests/play/test_panel_ops.py.
"""

import pytest

from crawler.content.decisions import STEPS, VOCABULARY
from tests.rules.op_cases import actors, battles, exploring, field, goods, story
from tests.support.scenes import BUILT_IN, IN_PANELS, edited

CASES = [*exploring.CASES, *actors.CASES, *field.CASES, *goods.CASES, *battles.CASES, *story.CASES]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.rule} {case.op}")
def test_the_op_does_what_it_says(tale, case):
    usual = case.play(tale, [])
    changed = case.play(tale, [edited(case.rule, case.op, case.change)])
    assert usual == case.usual
    assert changed == case.edited
    assert changed != case.usual  # Or the case would pass with the op ignored.


def test_every_decision_and_op_has_a_case():
    covered = {BUILT_IN[case.rule].get("decision", case.rule) for case in CASES}
    elsewhere = [
        name
        for name in VOCABULARY.decisions
        if name.startswith(("Input:", "Movement: Auto-Walk", "Story: Script"))
    ]
    here = {name: spec for name, spec in VOCABULARY.decisions.items() if name not in elsewhere}
    assert covered == here.keys()
    assert {name for spec in here.values() for name in spec.ops} - STEPS.keys() - IN_PANELS <= {
        case.op for case in CASES
    }
