"""A game is saved, its author edits the campaign, and the save is opened again."""

import json

import pytest

from crawler.world.solids import solid_around, solid_around_party
from tests.support.tales import Tale, actor, sheet

KEY_CHEST = actor("Chest", Pack={"Brass Key": 1})
DOWN, UP = {"t": "stairs", "to": "cellar/u"}, {"t": "stairs", "to": "hall/d"}


def edited(t, art, floor="hall", **legend):
    (t.folder / f"{floor}.json").write_text(json.dumps(sheet(art, **legend)))
    return Tale(t.folder).do("load a")


def listing(t, **fields):
    path = t.folder / "campaign.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), **fields}))


def test_a_party_in_rock_is_not_moved_into_a_cell_that_it_saw_through_glass(tale):
    t = tale("#########\n#E....W.#\n#########").do("walk 5,1; wait 0.5; save a")
    assert (7, 1) in t.state.seen["hall"]
    edited(t, "#########\n#E.###W.#\n#########").do("expect at 2,1; expect said 'now stands at 2,1'")


def test_a_party_that_has_been_walled_in_is_let_out(tale):
    t = tale("########\n#E.....#\n########").do("walk 6,1; save a")
    edited(t, "########\n#E.#...#\n########").do("expect at 2,1")


def test_a_party_behind_a_new_door_stays_where_it_is(tale):
    t = tale("########\n#E.....#\n########").do("walk 6,1; save a")
    edited(t, "########\n#E.D...#\n########").do("expect at 6,1; expect not said changed")


def test_a_party_inside_new_furniture_steps_out_of_it(tale):
    t = tale("######\n#E...#\n######").do("walk 4,1; hold Move Forward 1; save a")
    again = edited(t, "######\n#E..p#\n######").do("expect at 3,1")
    assert not solid_around_party(again.world)


def test_a_party_under_a_new_crawl_ducks(tale):
    t = tale("######\n#E...#\n######").do("walk 3,1; save a")
    assert edited(t, "######\n#E.~.#\n######").do("expect at 3,1; wait 1").party.crouched


def test_a_chest_that_was_moved_is_found_in_its_new_place_with_what_was_in_it(tale):
    t = tale("########\n#E....c#\n########", c=KEY_CHEST).do("save a")
    edited(t, "########\n#E.c####\n########", c=KEY_CHEST).do(
        "use c; buy 'Brass Key'; expect has 'Brass Key'"
    )


def test_remains_that_lie_in_rock_are_brought_out(tale):
    carrier = actor("Mite", Pack={"Brass Key": 1})
    t = tale("##########\n#E......c#\n##########", c=carrier).do("walk 5,1; attack c; walk 1,1; save a")
    assert t.actor("c:remains").square[0] > 3
    edited(t, "##########\n#E.c######\n##########", c=carrier).do("use c:remains; buy 'Brass Key'")


def test_actors_on_other_floors_are_moved_too(tale):
    upstairs, cellar = "##########\n#dE.W...H#\n##########", sheet("####\n#u.#\n####", u=UP)
    t = tale(upstairs, d=DOWN, floors={"cellar": cellar}).do("wait 3; walk 1,1; expect floor cellar; save a")
    assert t.state.actors["hall"][0].square[0] < 7
    again = edited(t, "##########\n#dE.####H#\n##########", d=DOWN).do("walk 2,1; walk 1,1")
    husk = again.actor("H")
    assert husk.square == (8, 1) and not solid_around(again.world, husk, again.world.kind(husk.unit).body, "")


def test_a_floor_that_is_gone_is_reported_wherever_the_party_is(tale):
    t = tale("####\n#dE#\n####", d=DOWN, floors={"cellar": sheet("####\n#u.#\n####", u=UP)})
    t.do("walk 1,1; walk 2,1; walk 1,1; expect floor hall; save a")
    listing(t, floors=["hall"])
    again = edited(t, "####\n#.E#\n####").do("expect said 'The floor `cellar` is no longer'")
    assert list(again.state.seen) == list(again.state.actors) == ["hall"]


def test_a_floor_that_has_lost_its_stairs_does_not_keep_the_party(tale):
    t = tale("####\n#dE#\n####", d=DOWN, floors={"cellar": sheet("####\n#u.#\n####", u=UP)})
    t.do("walk 1,1; expect floor cellar; save a")
    (t.folder / "hall.json").write_text(json.dumps(sheet("####\n#.E#\n####")))
    edited(t, "####\n#..#\n####", "cellar").do("expect floor hall; expect said 'has no way out'")


def test_a_battle_whose_ground_has_become_rock_is_called_off(tale):
    t = tale("#########\n#E.....H#\n#########")
    t.until(lambda: t.state.battle).do("save a")
    again = edited(t, "#########\n#E##...H#\n#########").do("expect said 'called off'")
    assert again.state.battle is None


@pytest.mark.parametrize("letter", "WGBTk")
def test_a_door_in_mid_swing_may_become_anything(tale, letter):
    t = tale("######\n#E.D.#\n######").do("use D; save a")
    assert t.state.swings
    other = {**sheet(letter)["things"][0], "id": "D"}
    del other["x"], other["y"]
    assert not edited(t, "######\n#E.D.#\n######", D=other).do("wait 1").state.swings


def test_a_difficulty_that_is_gone_gives_way_to_the_default(tale):
    t = tale("####\n#E.#\n####")
    t.state.difficulty = "Cruel"
    t.do("save a")
    listing(t, difficulties={"Fair": ""})
    assert Tale(t.folder).do("load a; expect said '`Cruel` is no longer'").state.difficulty == "Fair"


def test_losing_its_only_standing_unit_does_not_end_the_game(tale):
    t = tale("####\n#E.#\n####", party=["Scout", "Cook"], actors=[{"Name": "Cook", "Pack": {"Scrap": 2}}])
    t.hero.trackers["hp"] = 0.0
    t.do("save a")
    listing(t, party=["Scout"])
    (t.folder / "actor.json").unlink()
    assert Tale(t.folder).do("load a; walk 2,1; expect has Scrap 2").state.ending is None
