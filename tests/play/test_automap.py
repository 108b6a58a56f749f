"""The map, its markers and Auto-Walk."""

import pytest

from crawler.play.layout.marks import Mark
from crawler.play.screens import map_drawing
from tests.support.reading import auto_walk, choose_square, marks, on_screen
from tests.support.tales import rule, switch

CORRIDOR = "############\n#E...?.....#\n############"


def corridor(tale, what, device="xbox", **more):
    return tale(CORRIDOR.replace("?", what), device, **more).do("wait 0.5")


def test_a_hidden_panel_and_what_is_behind_it_look_like_rock(tale):
    def drawn(art):
        return marks(tale(art).do("wait 0.5; press Map").game, Mark, "panel 0")

    assert drawn("#########\n#E...Pk.#\n#########") == drawn("#########\n#E...####\n#########")


def test_the_map_fills_in_as_the_party_goes(tale):
    t = tale("########\n#E.D.k.#\n########")
    assert "Brass Key" not in on_screen(choose_square(t, 5).game)
    t.do("press Map; walk 4,1; wait 0.5")
    assert "Brass Key" in on_screen(choose_square(t, 5).game)


def test_a_marker_is_typed_kept_in_the_save_and_rubbed_out(tale):
    t = choose_square(corridor(tale, ".", "keyboard"), 3).do("press Mark")
    t.controller.player.keyboard.type("Où? {Map}")
    t.do("wait 0.1; control key:enter; save a; load a")
    assert "Où? {Map}" in on_screen(choose_square(t, 3).game)
    assert not t.do("press Mark; choose remove").state.markers


def test_a_click_on_the_map_walks_there_through_a_crawl_and_a_door(tale):
    t = tale("########\n#E.~.D.#\n########", "keyboard")
    t.do("walk 6,1; walk 4,1; use D; walk 1,1; expect not open D; press Map")
    x, y = t.game.panel.cell((6, 1)).middle
    t.controller.player.point_at(x / t.game.screen.w, y / t.game.screen.h)
    t.do("press Click; expect not panel").until(lambda: t.game.walk is None)
    t.do("expect at 6,1; expect said Arrived")


@pytest.mark.parametrize(
    ("device", "alias"),
    [("xbox", "Move Back"), ("xbox", "Look Left"), ("keyboard", "Fire"), ("xbox", "Action A")],
)
def test_any_input_stops_it(tale, device, alias):
    t = choose_square(corridor(tale, ".", device), 7).do(f"press Action A; wait 0.3; press {alias}")
    t.do("wait 3; expect said 'you took over'; expect not at 7,1")


def test_the_mouse_stops_it(tale):
    t = choose_square(corridor(tale, ".", "keyboard"), 7).do("press Action A; wait 0.3")
    t.controller.player.move_mouse(40, 0)
    t.do("wait 0.1; expect said 'you took over'")


def test_it_stops_for_a_monster_that_comes_into_view(tale):
    t = tale("###########\n#E........#\n#########.#\n#########.#\n#########H#\n###########")
    auto_walk(t.do("walk 5,1; walk 1,1"), 9).do("expect said 'Husk is near'")


@pytest.mark.parametrize("barrier", ["grate", "window"])
def test_it_walks_past_a_monster_that_is_shut_away(tale, barrier):
    t = tale("#########\n#E......#\n####B####\n####H####\n#########", B={"t": barrier})
    auto_walk(t.do("walk 7,1; walk 1,1"), 7).do("expect said Arrived")


def test_it_stops_within_reach_of_the_item_that_it_was_sent_to(tale):
    glance = rule("Interaction: Reach", {"glanceDown": 60})
    t = auto_walk(corridor(tale, "k", rules=[glance]), 5).do("expect said Arrived")
    assert not t.hero.pack
    assert [stack.item for stack in t.do("press Action A; wait 0.1").hero.pack] == ["Brass Key"]


def test_it_stops_short_of_a_trap(tale):
    t = auto_walk(corridor(tale, "T"), 7).do("expect said 'is in the way'")
    assert not t.happened("hurt") and not t.happened("shielded")


def test_it_says_so_when_a_door_shuts_across_its_way(tale):
    gate = {"t": "door", "open": True}
    t = tale("############\n#E...D.....#\n#L##########", D=gate, L=switch("lock", "D", flag="shut"))
    choose_square(t.do("wait 0.5"), 7).do("press Action A; flag shut on; wait 4")
    t.do("expect said 'the way is blocked'")


def test_it_takes_no_way_that_the_party_has_not_seen(tale):
    t = choose_square(corridor(tale, "D"), 7).do("press Action A; expect panel Map")
    assert "no known way leads there" in on_screen(t.game)


def test_a_block_is_mapped_where_it_stands_and_the_legend_lists_only_what_has_been_seen(tale):
    t = tale(
        "#########\n#Eb..#.t#\n#O...####",
        b={"t": "block"},
        O={"t": "pit", "to": "4,2"},
        t={"t": "teleporter", "to": "1,1"},
    )
    t.do("push b east; wait 1")
    assert [map_drawing.name_at(t.world, t.state.floor, (x, 1)) for x in (2, 3)] == ["", "Block"]
    legend = on_screen(t.do("press Map").game)
    assert "Block" in legend and "Pit" in legend and "Teleporter" not in legend
