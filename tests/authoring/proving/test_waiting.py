"""Proofs of scripts that wait."""

from crawler.authoring.proving.from_save import cannot_be_won
from crawler.battle.bots import GreedyBot
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.quick_walker import QuickWalker
from crawler.world.start import new_game
from tests.support.tales import op, switch

HALL = "#LE.D.X#Z#"
OPEN, SHUT = (op("setFlag", flag="gate", value=value) for value in (True, False))
WAIT = op("wait", seconds=5)


def legend(*scripts, once=False):
    own = [{"then": list(then), "once": once} for then in scripts]
    return {"L": switch("toggle", script=own), "Z": switch("open", "D", flag="gate")}


def test_a_wait_that_only_delays_the_way_out_is_sound_and_is_waited_for(proved):
    assert "wait 5.1" in proved("sound", HALL, **legend([WAIT, OPEN])).script


def test_a_simulation_waits_too(proved, level):
    script = parse_walkthrough(proved("sound", HALL, **legend([WAIT, OPEN])).script)
    world = new_game(load_campaign(level(HALL, **legend([WAIT, OPEN]))))
    walker = QuickWalker(world, GreedyBot(), 10)
    for line in script.lines:
        walker.do(line)
    assert world.state.ending.won


def test_one_that_must_be_outrun_is_unknown_and_is_named(proved):
    explanation = proved("unknown", HALL, **legend([OPEN, WAIT, SHUT])).explanation
    assert "the script `L:script1` waits 5 s" in explanation


def test_a_question_after_a_wait_can_ruin_the_game(proved):
    asks = op("chooseOne", options=[{"label": "Yes", "then": [OPEN]}, {"label": "No"}])
    proof = proved("softlock", HALL, **legend([WAIT, asks], once=True))
    assert 'waiting for the script `L:script1` to go on and answering "No"' in proof.explanation
    proved("sound", HALL, **legend([WAIT, asks]))


def test_two_waits_are_sound_only_if_either_may_end_first(proved):
    proved(
        "sound", HALL, **legend([WAIT, OPEN], [op("wait", seconds=2), op("give", item="Scrap")], once=True)
    )
    proved("unknown", HALL, **legend([WAIT, OPEN], [op("wait", seconds=9), SHUT], once=True))


def test_a_wait_leads_nowhere_that_its_steps_do_not(proved):
    proved("unwinnable", HALL, **legend([WAIT, SHUT]))


def test_a_save_in_mid_wait_is_judged_by_the_steps_still_to_come(tale):
    def waiting(*then):
        return tale(HALL, **legend(then, once=True)).do("use L").world

    asks = op("chooseOne", options=[{"label": "Yes", "then": [WAIT, OPEN]}, {"label": "No", "then": [WAIT]}])
    assert not cannot_be_won(waiting(WAIT, OPEN))
    for answer, lost in (("Yes", False), ("No", True)):
        t = tale(HALL, **legend([asks], once=True)).do(f"use L; answer {answer}")
        assert t.state.waiting and cannot_be_won(t.world) == lost
