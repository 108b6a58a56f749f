"""A load says so when an edit has left the save with no way to win, and never otherwise."""

import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from crawler.authoring.proving import cannot_be_won, prove
from crawler.cli import commands
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.walker import Walker, begin
from crawler.play.layout.marks import Text
from crawler.saves.slots import CANNOT_BE_WON
from tests.authoring.proving.exhaustive_search import search
from tests.authoring.proving.random_campaigns import write_random_campaign
from tests.support.tales import Tale, actor, rule, sheet, switch

ONE_LOCK, TWO_LOCKS = "#########\n#kE.K..X#\n#########", "#########\n#kE.K.KX#\n#########"


def redraw(t, art, **legend):
    (t.folder / "hall.json").write_text(json.dumps(sheet(art, **legend)))


def report_of(t, slot="a"):
    again = Tale(t.folder)
    again.game.saves.cannot_be_won = cannot_be_won
    return again.game.load(slot)


def test_walk_says_so_and_says_so_again_of_a_later_save(tale, tmp_path):
    t = tale(ONE_LOCK).do("use k; use K; save a")
    redraw(t, TWO_LOCKS)
    (tmp_path / "s.walk").write_text("load a\nexpect said 'cannot be won'\nsave b\nload b\n")
    result = CliRunner().invoke(commands, ["walk", str(t.folder), str(tmp_path / "s.walk"), "--json"])
    assert result.exit_code == 0 and CANNOT_BE_WON in result.stderr
    assert json.loads(result.stdout)["load_reports"] == [CANNOT_BE_WON] * 2


def test_the_player_is_shown_a_page_that_says_so(tale):
    t = tale(ONE_LOCK).do("use k; use K; save quicksave")
    redraw(t, TWO_LOCKS)
    again = Tale(t.folder, "keyboard")
    again.game.saves.cannot_be_won = cannot_be_won
    page = again.do("press Quickload").game.panel
    assert CANNOT_BE_WON in [mark.text for mark in page.draw() if isinstance(mark, Text)]


def test_it_goes_by_the_save_and_not_by_a_new_game(tale):
    t = tale("########\n#kE...X#\n########").do(
        "walk 5,1; save beyond; walk 3,1; save before; use k; save keyed"
    )
    redraw(t, "########\n#.E.K.X#\n########")
    said = [CANNOT_BE_WON in report_of(t, slot) for slot in ("before", "beyond", "keyed")]
    assert said == [True, False, False]


def test_a_switch_that_was_thrown_now_locks_the_way(tale):
    art = "########\n#LE.D.X#\n########"
    t = tale(art).do("save before; use L; save a")
    redraw(t, art, L=switch("lock", "D"))
    assert (report_of(t, "before"), report_of(t)) == ([], [CANNOT_BE_WON])


def test_a_key_that_a_chest_still_holds_is_a_way_to_win(tale):
    art = "########\n#cE.K.X#\n########"
    t = tale(art, c=actor("Chest", Pack={"Brass Key": 1})).do("save a")
    redraw(t, art, c=actor("Chest", Pack={"Medkit": 1}))
    assert report_of(t) == []
    Tale(t.folder).do("load a; use c; buy 'Brass Key'; use K; walk 6,1; expect won")


def test_a_chest_that_was_opened_before_the_key_was_put_in_it_is_none(tale):
    art = "########\n#cE.K.X#\n########"
    t = tale(art, c=actor("Chest", Pack={"Medkit": 1})).do("save a")
    redraw(t, art, c=actor("Chest", Pack={"Brass Key": 1}))
    assert report_of(t) == [CANNOT_BE_WON]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("hall.json", json.dumps(sheet(TWO_LOCKS))),
        ("conditions.json", json.dumps({"conditions": [rule("Movement: Speeds", priority=1)]})),
        ("actor.json", '{"actors": [{"Name": "Cook"}]}'),
        ("abilities.csv", "name,kind\nLantern,item\n"),
    ],
)
def test_the_prover_is_asked_only_after_an_edit(tale, file, text):
    t, asked = tale(ONE_LOCK).do("save a"), []
    for times in (0, 1):
        again = Tale(t.folder)
        again.game.saves.cannot_be_won = asked.append
        again.game.load("a")
        assert len(asked) == times
        (t.folder / file).write_text(text)


def test_past_its_budget_it_claims_nothing(tale):
    world = tale("######\n#E.SX#\n######").world
    assert cannot_be_won(world) and not cannot_be_won(world, budget=1)


@pytest.mark.slow
def test_it_agrees_with_a_search_of_the_real_world_along_the_provers_scripts(tmp_path):
    counts = Counter()
    for seed in range(60):
        campaign = load_campaign(write_random_campaign(tmp_path / str(seed), seed))
        script = parse_walkthrough(prove(campaign).script)
        game = begin(campaign, script)
        walker = Walker(game)
        for line in (None, *script.lines):
            if line:
                walker.do(line)
            if cannot_be_won(game.world):
                counts[search(campaign, start=game.world.state).verdict] += 1
    assert counts["unwinnable"] >= 20 and counts.keys() <= {"unwinnable", "too large"}, counts
