import json

import pytest

from crawler.content.loading import find_level, load_campaign
from crawler.content.walkthrough import read_walkthrough
from crawler.harness.walker import Walker, begin
from crawler.play.game import Game
from crawler.play.screens.settings import _TABS
from crawler.play.settings import Settings
from ge_input import VIRTUAL_DEVICES
from tests.support.reading import on_screen

ROOM = "#######\n#E.~.X#\n#######"


def next_start(folder="fixture_hall"):
    game = Game(load_campaign(folder))
    return game, game.remember()


@pytest.mark.parametrize("device", VIRTUAL_DEVICES)
def test_from_the_title_to_a_save_a_setting_a_rebinding_and_a_load_and_they_last(device):
    script = read_walkthrough(find_level("fixture_hall") / "walks" / "menus.walk")
    game = begin(load_campaign("fixture_hall"), script)
    game.remember()
    outcome = Walker(game, device).run(script)
    assert outcome.passed, outcome.failure
    again, told = next_start()
    assert not told and again.settings.invert_look and again.settings.look_speed == 195
    assert ("key:k" if device == "keyboard" else "pad:l3") in again.hub.bindings.to_data()["Journal"]


def test_every_setting_can_be_changed_from_the_menu_and_lasts(tale):
    t = tale(ROOM)
    t.game.remember()
    t.do("press Pause; choose settings")
    for tab, names in _TABS.items():
        t.do(f"choose tab:{tab}")
        for name in names:
            t.walker.menus.focus(name)
            t.do("press Menu Right" if name.endswith("zone") else "press Menu Left")
    kept = next_start(t.folder)[0].settings
    assert {name for name, value in kept if value == getattr(Settings(), name)} == {"version"}


def test_a_slider_is_dragged_with_the_mouse(tale):
    t = tale(ROOM, "keyboard").do("press Pause; choose settings; choose tab:Sound")
    cell = next(rect for widget, rect in t.game.panel.hitboxes() if widget.id == "music_volume")
    mouse, screen = t.controller.player.mouse, t.game.screen
    mouse.point_at((cell.right - 200) / screen.w, cell.middle[1] / screen.h)
    mouse.press()
    t.controller.tick()
    mouse.point_at((cell.right - 295) / screen.w, cell.middle[1] / screen.h)
    t.controller.tick()
    assert t.game.settings.music_volume == 0


def test_crouch_can_be_a_toggle(tale):
    t = tale(ROOM).do("press Pause; choose settings; choose crouch_mode; choose close; choose resume")
    t.do("press Crouch; hold Move Forward 6; expect won")


def test_a_conflict_is_shown_and_defaults_undo_it(tale):
    t = tale(ROOM, "keyboard")
    t.do("press Pause; choose settings; choose tab:Keys; choose bind:Journal; control key:m; wait 0.1")
    assert "conflicts with Map" in on_screen(t.game)
    t.do("choose defaults; choose yes")
    assert not t.game.hub.bindings.conflicts()


@pytest.mark.parametrize("name", ["settings.json", "bindings.json"])
@pytest.mark.parametrize(
    "content", [b"", b'{"version": 1', b"\x00\xff\xfe\x01", b"[]", b'{"version": 9}'], ids=repr
)
def test_a_damaged_file_is_set_aside_and_the_player_is_told(home, name, content):
    home.mkdir()
    (home / name).write_bytes(content)
    game, told = next_start()
    aside = name.replace(".json", ".damaged-1.json")
    assert len(told) == 1 and name in told[0] and aside in told[0]
    assert (home / aside).read_bytes() == content and game.settings == Settings()
    assert next_start()[1] == []


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("settings.json", {"field_of_view": 500}, "field_of_view"),
        ("bindings.json", {"bindings": {"Map": ["key:emm"]}}, "key:emm"),
    ],
)
def test_the_cause_is_named(home, name, data, cause):
    home.mkdir()
    (home / name).write_text(json.dumps(data))
    assert cause in next_start()[1][0]


def test_settings_saved_by_notepad_read_like_clean_ones(home):
    home.mkdir()
    (home / "settings.json").write_text('{\r\n"invert_look": true\r\n}\r\n', encoding="utf-8-sig")
    game, told = next_start()
    assert game.settings.invert_look and not told


def test_a_finished_run_enters_rankings_by_score(tale):
    t = tale(ROOM)
    t.game.remember()
    t.do("wait 120; walk 5,1; expect panel Ending; choose title; choose new; walk 5,1; choose rankings")
    (first, best, *_), (second, worse, *_) = t.game.panel.rows
    assert (first, second) == ("1", "2") and int(best) > int(worse)


def test_leaving_saves_and_continue_goes_on(hall):
    t = hall().do("use lever; press Pause; choose title; expect panel Title; choose continue")
    t.do("expect not panel; expect open lever-door")


def test_a_damaged_slot_is_listed_as_damaged(hall, home):
    t = hall().do("save good; save bad")
    for path in home.glob("saves/*/bad/*.json"):
        path.write_text("{")
    t.do("press Pause; choose load")
    assert "Damaged" in on_screen(t.game)
    t.do("choose slot:good; expect not panel")


def test_a_battle_does_not_bring_back_faded_messages(tale):
    t = tale("########\n#EkD..H#\n########").do("use k")
    assert "Brass Key" in on_screen(t.game, "log")
    t.do("wait 8; use D").until(lambda: t.state.battle)
    assert on_screen(t.game, "log").startswith("Battle!")


@pytest.mark.parametrize("device", ["keyboard", "xbox"])
def test_the_picture_is_set_in_the_menu_and_kept(tale, home, device):
    t = tale("E..", device)
    t.game.remember()
    t.do("press Pause; choose settings; choose tab:Display")
    t.do("choose antialiasing; choose render_scale; choose brightness")
    kept = next_start()[0].settings
    assert (kept.antialiasing, kept.render_scale, kept.brightness) == ("off", 0.5, 1.1)
