"""Whose saves are whose: campaigns of one name, campaigns that move, and what the first release left."""

import json
import shutil

import pytest

from crawler.play.rankings import enter_run, runs_of
from crawler.saves import slots
from tests.support.tales import Tale, sheet, write_campaign

WITH_A_KEY, BARE = "########\n#kE.D.X#\n########", "#####\n#E..#\n#..X#\n#####"


def campaign(folder, art, **fields):
    write_campaign(folder, {"hall": sheet(art)})
    (folder / "campaign.json").write_text(json.dumps({"floors": ["hall"], **fields}))
    return folder


def lone_sheet(folder, art):
    folder.mkdir(parents=True)
    (folder / "f.json").write_text(json.dumps(sheet(art)))
    return folder / "f.json"


def moved(folder, to):
    to.parent.mkdir(exist_ok=True)
    return folder.rename(to)


def names(level):
    return sorted(each.slot.name for each in Tale(level).game.saves.listed())


def file_as_released(home, name):
    """The first release put every slot under its campaign's name, and marked no folder."""
    for folder in list((home / "saves").iterdir()):
        (folder / "owner.json").unlink()
        for slot in list(folder.iterdir()):
            slot.rename(home / "saves" / name / slot.name)


@pytest.mark.parametrize("make", [campaign, lone_sheet])
def test_two_of_one_name_keep_their_saves_and_rankings_apart(tmp_path, make):
    one, two = make(tmp_path / "one/cellar", WITH_A_KEY), make(tmp_path / "two/cellar", BARE)
    first = Tale(one).do("use k; save quicksave")
    second = Tale(two)
    assert "there is no save" in second.fails("load quicksave")
    second.do("save quicksave; save quicksave; save mine")
    enter_run(second.world, "Out")
    first.do("load quicksave; expect has 'Brass Key'")
    assert (names(one), names(two)) == (["quicksave"], ["mine", "quicksave"])
    assert [len(runs_of(each.game.campaign)[0]) for each in (first, second)] == [0, 1]


def test_a_campaign_with_a_shipped_ones_name_takes_nothing_of_its(tmp_path, home):
    Tale(campaign(tmp_path / "fixture_hall", BARE)).do("save a")
    assert names("fixture_hall") == []
    Tale("fixture_hall").do("save b")
    assert (home / "saves/fixture_hall/b/save.json").exists() and names(tmp_path / "fixture_hall") == ["a"]


@pytest.mark.parametrize("to", ["elsewhere/cellar", "one/vault"])
def test_saves_follow_a_folder_that_is_moved_or_renamed(tmp_path, to):
    Tale(campaign(tmp_path / "other/cellar", BARE)).do("save a")
    Tale(folder := campaign(tmp_path / "one/cellar", WITH_A_KEY)).do("use k; save a")
    Tale(moved(folder, tmp_path / to)).do("load a; expect has 'Brass Key'; save b")
    assert names(campaign(folder, WITH_A_KEY)) == [] and names(tmp_path / to) == ["a", "b"]


def test_saves_follow_a_named_campaign_that_is_moved_and_redrawn(tmp_path):
    Tale(folder := campaign(tmp_path / "one/cellar", WITH_A_KEY, name="The Cellar")).do("save a")
    assert names(campaign(moved(folder, tmp_path / "two/cellar"), BARE, name="The Cellar")) == ["a"]


def test_a_stranger_does_not_inherit_the_saves_of_a_campaign_that_was_deleted(tmp_path):
    Tale(folder := campaign(tmp_path / "one/cellar", WITH_A_KEY)).do("save a")
    shutil.rmtree(folder)
    assert names(campaign(tmp_path / "two/cellar", BARE)) == []


def test_an_id_says_which_campaign_it_is_wherever_it_lies(tmp_path):
    Tale(campaign(tmp_path / "cellar", WITH_A_KEY)).do("save a")
    Tale(campaign(tmp_path / "cellar", WITH_A_KEY, id="deep")).do("save b")
    assert names(campaign(tmp_path / "cellar-2.0", BARE, id="deep")) == ["a", "b"]
    assert names(campaign(tmp_path / "cellar", WITH_A_KEY, id="shallow")) == []


def test_released_saves_in_one_folder_stay_there_and_go_to_whoever_made_each(tmp_path, home):
    one, two = campaign(tmp_path / "one/cellar", WITH_A_KEY), campaign(tmp_path / "two/cellar", BARE)
    Tale(one).do("use k; save a")
    Tale(two).do("save b")
    file_as_released(home, "cellar")
    assert (names(one), names(two)) == (["a"], ["b"])
    Tale(two).do("load b; save a; save b")
    Tale(one).do("load a; expect has 'Brass Key'")
    assert (home / "saves/cellar/b/previous.json").exists() and names(two) == ["a", "b"]


def test_released_saves_follow_a_move_too(tmp_path, home):
    Tale(folder := campaign(tmp_path / "one/cellar", WITH_A_KEY)).do("use k; save a")
    file_as_released(home, "cellar")
    assert names(campaign(tmp_path / "two/cellar", BARE)) == []
    Tale(moved(folder, tmp_path / "three/cellar")).do("load a; expect has 'Brass Key'")


def test_a_newer_save_is_listed_as_newer_and_the_menu_does_not_save_over_it(tale):
    t = tale(BARE).do("save a")
    file = slots.slot_of(t.game.campaign, "a").file
    file.write_text('{"version": 99}')
    t.do("press Pause; choose save")
    assert "newer Crawler" in next(each.detail for each in t.game.panel.widgets() if each.id == "slot:a")
    t.do("choose slot:a; expect said 'save in another slot'")
    assert file.read_text() == '{"version": 99}'
