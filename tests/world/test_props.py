"""Props that can be searched, read or broken."""

from crawler.audio.cues import cues_for
from crawler.harness.soak_ledger import Ledger, allowed_changes
from crawler.world.solids import solid_around_party
from tests.support.tales import op

NOOK = "#####\n#E.p#\n#####"


def prop(**fields):
    return {"t": "prop", **fields}


def test_a_plain_prop_has_no_prompt(tale):
    tale(NOOK).do("walk 3,1; look p; expect not prompt")


def test_a_search_finds_what_is_inside_once(tale):
    t = tale(NOOK, p=prop(model="locker", item="Scrap", amount=2)).do(
        "walk 3,1; look p; expect prompt Search"
    )
    t.do("use p; expect has Scrap 2; expect flag searched:hall/p; save a; load a; look p; expect not prompt")
    assert [cue.name for cue in cues_for(t.world, t.happened("searched"))] == ["prop_search"]


def test_a_page_is_read_before_the_search_and_kept_in_the_journal(tale):
    t = tale(NOOK, p=prop(model="desk", page="Day 12.", item="Scrap")).do("use p; expect not has Scrap")
    assert t.state.journal == ["hall/p"] and "Day 12." in t.game.messages
    t.do("use p; expect has Scrap; look p; expect prompt Read")


def test_a_broken_prop_no_longer_stands_in_the_way_and_its_wreck_can_be_searched(tale):
    def furthest():
        return t.do("walk 3,1; face east; hold 'Move Forward' 1").party.x

    t = tale(NOOK, p=prop(breaks="hand", item="Scrap"))
    stopped_at = furthest()
    t.do("look p; expect prompt Break; use p; expect not has Scrap")
    assert furthest() > stopped_at + 0.5 and not solid_around_party(t.world)
    t.do("save a; load a")
    assert furthest() > stopped_at + 0.5
    t.do("use p; expect has Scrap")
    assert [cue.name for cue in cues_for(t.world, t.happened("broken"))] == ["prop_break"]


def test_one_that_only_a_shot_breaks_refuses_a_hand_and_runs_its_script(tale):
    script = {"on": "break", "then": [op("give", item="Scrap")]}
    t = tale(NOOK, p=prop(model="barrel", breaks="shot", script=script))
    t.do("use p; expect prompt 'Only a shot'; expect not has Scrap")
    t.do("walk 1,1; shoot p; wait 1; expect has Scrap")


def test_a_prop_with_a_script_can_be_used(tale):
    t = tale(NOOK, p=prop(script={"then": [op("give", item="Scrap")]}))
    t.do("use p; expect prompt Use; use p; expect has Scrap 2")


def test_the_soak_accounts_for_what_is_found_in_a_prop(tale):
    t = tale(NOOK, p=prop(item="Scrap"))
    ledger = Ledger(t.world, allowed_changes(t.world.campaign))
    assert ledger.audit(None, t.do("use p; expect has Scrap").events) == ""
