"""Proofs of a campaign whose player picks the party."""

import pytest

from crawler.authoring.hinting.adviser import Adviser
from crawler.authoring.proving import proof as proofs
from crawler.authoring.proving import prove
from crawler.authoring.proving.from_save import cannot_be_won
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.sim import provers_route
from crawler.harness.walker import walk
from crawler.world.start import new_game
from tests.support.callings import NAMES, callings
from tests.support.tales import op

KEY = {"Pack": {"Brass Key": 1}}
GIVES_A_KEY = {"Effects": [{"trigger": {"event": "game_started"}, "then": [op("give", item="Brass Key")]}]}


def test_callings_that_differ_only_in_fights_are_proved_once(level):
    level_of = callings(Bard={"Attributes": {"hpMax": 3}, "Pack": {"Iron Key": 1}})
    one = prove(load_campaign(level("Ek.K.X", **level_of | {"defaults": {}})))
    campaign = load_campaign(level("Ek.K.X", **level_of))
    every = prove(campaign)
    assert (every.verdict, every.states) == ("sound", one.states)
    assert "party Knight Cleric Thief Mage" in every.script
    assert walk(campaign, parse_walkthrough(every.script)).passed


@pytest.mark.parametrize("traits", [KEY, GIVES_A_KEY])
def test_a_campaign_that_only_one_calling_can_finish(level, traits):
    proof = prove(load_campaign(level("E.K.X", **callings(Thief=traits))))
    assert proof.verdict == "unwinnable"
    assert proof.explanation.startswith("With the party `Knight`, `Cleric`, `Mage`, `Ranger`: ")


def test_it_is_sound_if_every_pick_has_a_key(level):
    campaign = load_campaign(level("E.K.X", **callings(Knight=KEY, Ranger=KEY, Bard=KEY)))
    assert prove(campaign).verdict == "sound"


def test_the_script_into_a_softlock_names_its_party(level):
    campaign = load_campaign(level("K.Ek.K.X", **callings(1, Knight=KEY)))
    proof = prove(campaign)
    assert proof.verdict == "softlock" and "`Cleric`" in proof.explanation
    assert "party Cleric\n" in proof.script and walk(campaign, parse_walkthrough(proof.script)).passed


def test_a_blow_that_fells_only_the_frail_is_not_called_sound(level):
    blow = {
        "t": "prop",
        "script": [{"then": [op("damage", amount=9, to="party"), op("give", item="Brass Key")]}],
    }
    frail = {"Attributes": {"hpMax": 5, "shieldMax": 0}}
    proof = prove(load_campaign(level("pE.K.X", p=blow, **callings(1, Bard=frail))))
    assert proof.verdict == "unknown" and "`Bard`" in proof.explanation


def test_too_many_parties_that_differ_are_unknown(level, monkeypatch):
    monkeypatch.setattr(proofs, "MOST_PICKS", 2)
    keys = {name: {"Pack": {"Brass Key": count}} for count, name in enumerate(NAMES, 1)}
    proof = prove(load_campaign(level("E.K.X", **callings(1, **keys))))
    assert proof.verdict == "unknown" and "over 2 parties" in proof.explanation


def test_hints_saves_and_the_bots_route_go_by_the_party_that_was_picked(level):
    campaign = load_campaign(level("E.K.X", **callings(1, Bard=KEY)))
    bard, mage = (new_game(campaign, party=[name]) for name in ("Bard", "Mage"))
    assert [cannot_be_won(bard), cannot_be_won(mage)] == [False, True]
    adviser = Adviser(campaign)
    assert [adviser.advise(world).verdict for world in (bard, mage, bard)] == ["next", "lost", "next"]
    assert walk(campaign, provers_route(campaign, party=["Bard"])).passed
