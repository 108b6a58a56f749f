"""Timer triggers, and statuses that run out in the field."""

import pytest

from crawler.authoring.proving import prove
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from tests.support.tales import op, rule, switch

COUNT = op("adjust", to="self", attribute="essence", amount=1)


def timer(seconds, *then, once=False, **more):
    return rule(
        "Story: Clock", *then or [COUNT], trigger={"event": "timer", "seconds": seconds, **more}, once=once
    )


def test_it_rings_each_period_and_a_save_keeps_its_count(tale):
    t = tale("E.", rules=[timer(2)]).do("wait 1.9; expect not has Essence; wait 0.2; expect has Essence 1")
    t.do("wait 1; save s; wait 9; load s; wait 0.7; expect has Essence 1; wait 0.3; expect has Essence 2")


def test_once_rings_once(tale):
    tale("E.", rules=[timer(1, once=True)]).do("wait 5; expect has Essence 1")


def test_one_with_a_flag_or_a_square_runs_only_then_and_begins_again(tale):
    t = tale("E...", rules=[timer(2, flag="alarm")]).do("wait 3; flag alarm on; wait 1.5; flag alarm off")
    t.do("wait 1; flag alarm on; wait 1.5; expect not has Essence; wait 0.6; expect has Essence 1")
    t = tale("E...", rules=[timer(2, at=[3, 0])]).do("wait 3; walk 3,0; expect not has Essence")
    t.do("wait 2; expect has Essence 1")


def test_it_stands_still_in_a_battle(fight):
    f = fight(rules=[timer(5)])
    assert f.tale.do("wait 12").party.essence == 0


def test_a_statuss_timer_runs_from_when_it_is_gained_until_it_runs_out(tale):
    sting = {
        "trigger": {"event": "timer", "seconds": 1},
        "then": [op("damage", amount="$value", pierce=True)],
    }
    bite = rule("Story: Bite", op("status", name="Venom", turns=2, value=2), trigger="square_entered")
    rules = [bite, rule("Unit: Statuses In The Field", {"fieldTurnSeconds": 1.7})]
    t = tale("E.", rules=rules, sections={"statuses": {"Venom": {"effects": [sting]}}}).do(
        "wait 3; walk 1,0; wait 8"
    )
    assert (t.hero.hp, t.hero.statuses) == (28 - 3 * 2, {})


def test_a_lasting_status_outlives_any_wait(tale):
    rules = [
        rule("Story: Brace", op("status", name="Braced"), trigger="game_started"),
        rule("Unit: Statuses In The Field", {"fieldTurnSeconds": 0.1}),
    ]
    assert "Braced" in tale("E.", rules=rules).do("wait 2").hero.statuses


@pytest.mark.parametrize("trigger", ["timer", {"event": "game_started", "seconds": 1}])
def test_a_timer_and_only_a_timer_has_seconds(level, trigger):
    (problem,) = check_level(level("E.", rules=[rule("Story: Clock", COUNT, trigger=trigger)]))
    assert "a `timer` needs `seconds`" in problem.message


SHUT = op("setFlag", flag="gate", value=False)


@pytest.mark.parametrize(
    ("clock", "verdict", "why"),
    [
        (timer(1), "sound", ""),
        (timer(1, SHUT, once=True), "sound", ""),
        (timer(0.1, SHUT, flag="gate"), "unknown", "again and again"),
        (timer(1, op("endGame", ending="Late", won=False), once=True), "unknown", "may end the game"),
        (timer(1, op("endGame", ending="Late", won=False), flag="never"), "sound", ""),
    ],
)
def test_the_prover_is_sure_only_where_time_cannot_decide(level, clock, verdict, why):
    proof = prove(load_campaign(level("LE...DX", L=switch("toggle", "D", flag="gate"), rules=[clock])))
    assert proof.verdict == verdict and why in proof.explanation
