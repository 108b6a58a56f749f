"""It says that a game is lost, and which save is not, only when it is sure."""

import json

import pytest

from crawler.authoring.hinting.adviser import Adviser
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.folders import home_folder
from crawler.harness.walker import Walker, begin
from tests.support.hinting import with_prover
from tests.support.tales import Tale, actor, op, rule

TWO_DOORS = "##########\n#.K.kE.KX#\n##########"
LOST, UNSURE = "This game can no longer be won.", "There is no sure hint from here."


def hint(t, **limits):
    with_prover(t.game, **limits)
    return t.do("press Hint; press Action B").game.messages[-1]


def test_a_lost_game_names_the_newest_save_that_can_be_won(tale):
    t = tale(TWO_DOORS).do("save oldest; use k; save keyed; use K; save ruined")
    assert hint(t) == f"{LOST} The newest save that is sure to be winnable is “keyed”, on hall."
    assert hint(t.do("load keyed")).startswith("Open the Door, close by to the east")


def test_with_only_lost_or_damaged_saves_it_names_none(tale):
    t = tale(TWO_DOORS).do("save broken; use k; use K; save ruined")
    next(home_folder().rglob("broken/save.json")).write_text("{")
    assert hint(t) == f"{LOST} None of your saves is known to be winnable."


def test_past_its_budget_it_claims_nothing(tale):
    assert hint(tale(TWO_DOORS).do("use k; use K"), budget=1) == UNSURE


def test_a_way_that_rests_on_the_dice_is_neither_promised_nor_denied(tale):
    luck = [{"type": "random", "params": {"chance": 0.5}}]
    gift = rule("Story: Luck", op("give", item="Brass Key"), trigger="thing_used", when=luck, once=True)
    assert hint(tale("########\n#LE.K.X#\n########", L={"t": "switch"}, rules=[gift])) == UNSURE


def test_an_item_left_in_a_chest_is_not_taken_for_lost(tale):
    gate = rule(
        "Story: Toll", op("endGame", ending="Paid"), trigger={"event": "square_entered", "at": [4, 1]}
    )
    gate["when"] = {"run.artifacts": "Medkit"}
    t = tale("######\n#cEi.#\n######", c=actor("Chest"), i={"t": "item", "item": "Medkit"}, rules=[gate]).do(
        "use i"
    )
    assert hint(t).startswith("Walk to the marked place")
    t.do("use c; sell Medkit; press Action B; expect not has Medkit")
    assert hint(t) == UNSURE


def test_the_players_own_rules_silence_it_only_if_they_bear_on_the_way_out(tale):
    def with_own(own):
        home_folder().mkdir(exist_ok=True)
        (home_folder() / "conditions.json").write_text(json.dumps({"conditions": [own]}))
        return hint(Tale(folder))

    folder = tale("#####\n#E.X#\n#####").folder
    assert with_own(rule("Sight: Automap", {"mapRange": 30})).startswith("Take the Exit")
    assert with_own(rule("Interaction: Reach", {"reach": 0.1})) == UNSURE


def test_in_the_middle_of_a_choice_it_asks_for_that_first(tale):
    asks = rule(
        "Story: Ask", op("chooseOne", options=[{"label": "Yes"}, {"label": "No"}]), trigger="game_started"
    )
    t = tale("#####\n#E.X#\n#####", rules=[asks])
    with_prover(t.game)
    t.do(
        "press Pause; choose hint; expect said 'Finish what is under way'; choose close; expect panel Choice"
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", ["parlour", "scenes", "mechanisms"])
def test_after_every_step_through_a_sound_campaign_it_has_a_hint(name):
    campaign = load_campaign("fixture_hall")
    script = read_walkthrough(campaign.path / "walks" / f"{name}.walk")
    walker, adviser, without = Walker(begin(campaign, script)), Adviser(campaign), []
    for line in script.lines:
        walker.do(line)
        world = walker.game.world
        if line.expects is None and not world.state.ending:
            verdict = adviser.advise(world).verdict
            without += [] if verdict in ("next", "busy") else [(line.number, line.text, verdict)]
    assert not without
