"""An ending's scene, and the question that may come before it."""

import pytest

from crawler.audio.audio import _wanted_track
from crawler.content.checks import check_level
from crawler.grid import centre
from crawler.play.layers import LayerComposer
from crawler.play.layout.marks import Text
from crawler.saves.snapshot import state_hash
from crawler.world.events import Shaken, Sounded
from crawler.world.lamps import lamp_of
from tests.support.tales import op, rule, switch

HALL = "E.X\n.l.\n..."
LAMP = {"t": "light", "fire": True, "on": False}
FIRST = {
    "camera": [0, 2],
    "to": [2, 2],
    "look": [1, 0],
    "seconds": 4,
    "cast": [{"actor": "Medic", "at": [0, 0], "to": [2, 0]}, {"actor": "Husk", "at": [1, 1], "fallen": True}],
    "lights": [{"thing": "l", "on": True}],
    "music": "growth",
    "sound": "purge_fire",
    "shake": 1,
    "text": "It burns.",
}
UNSEEN = {"when": {"flag": "met"}, "camera": [0, 0], "look": [2, 2], "text": "A friend waves."}
LAST = {"camera": [0, 1], "look": [2, 1], "seconds": 2, "speaker": "Medic", "text": "That is that."}


def ending(*scene):
    ends = op("endGame", ending="Ashes", text="The end.", scene=list(scene))
    return {"l": LAMP, "rules": [rule("Story: End", ends, trigger={"event": "square_entered", "at": [2, 0]})]}


def words(t):
    return [
        mark.text for layer in LayerComposer().layers(t.game).values() for mark in layer if type(mark) is Text
    ]


def test_the_game_is_decided_at_once_and_the_beats_then_play_by_themselves(tale):
    t = tale(HALL, **ending(FIRST, UNSEEN, LAST)).do("walk 2,0; expect ending Ashes; expect panel Epilogue")
    decided = state_hash(t.state)
    assert "It burns." in words(t)
    t.do("wait 4.1")
    assert {"Medic", "That is that."} <= set(words(t))
    t.do("wait 2; expect panel Ending")
    assert "The end." in words(t)
    assert state_hash(t.state) == decided


def test_a_beat_has_its_camera_cast_lights_and_sound(tale):
    t = tale(HALL, **ending(FIRST, LAST)).do("walk 2,0; wait 2")
    view, (walker, fallen) = t.game.view(), t.game.film_set.actors
    assert (view.x, view.y) == pytest.approx(centre((1, 2)), abs=0.2)
    assert (walker.x, walker.y) == pytest.approx(centre((1, 0)), abs=0.2)
    assert walker.moving and not fallen.present
    assert [type(each) for each in t.events if isinstance(each, Sounded | Shaken)] == [Sounded, Shaken]
    t.do("choose next")
    assert t.game.film_set.actors == [] and _wanted_track(t.game).name == "growth"
    assert lamp_of(t.game.film_set.state, t.thing("l")).on and not lamp_of(t.state, t.thing("l")).on


def test_a_beat_with_a_condition_plays_only_if_it_holds(tale):
    t = tale(HALL, **ending(FIRST, UNSEEN, LAST)).do("flag met on; walk 2,0; choose next; wait 0.1")
    assert "A friend waves." in words(t)


@pytest.mark.parametrize(("device", "skip"), [("xbox", "press 'Action B'"), ("keyboard", "click skip")])
def test_it_can_be_skipped_and_its_last_shot_stays_until_the_title(tale, device, skip):
    t = tale(HALL, device, **ending(FIRST, LAST)).do(f"walk 2,0; {skip}; expect panel Ending")
    assert (t.game.view().x, t.game.view().y) == centre((0, 1))
    assert t.do("choose title").game.film_set is None


def test_a_scene_is_checked(level):
    astray = {"camera": [7, 1], "look": [0, 0], "lights": [{"thing": "lost", "on": True}]}
    messages = " ".join(problem.message for problem in check_level(level(HALL, **ending(astray))))
    assert "the camera would be in rock at 7,1" in messages and "names `lost`" in messages


def test_the_usual_option_is_for_scripts_and_the_first_has_the_focus(tale):
    options = [{"label": "No"}, {"label": "Yes", "usual": True, "then": [op("setFlag", flag="sure")]}]
    t = tale("LE.X", L=switch("toggle", script={"then": [op("chooseOne", options=options)]}))
    t.do("use L; press 'Action A'; expect not flag sure; use L; walk 2,0; expect flag sure")
