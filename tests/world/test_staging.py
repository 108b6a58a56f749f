"""The steps that play a sound and turn the view."""

import pytest

from crawler.audio.cues import cues_for
from crawler.world.events import Sounded
from tests.support.tales import op, switch


def staged(tale, *then):
    t = tale("#D.EL#\n###.##\n###k##", L=switch("toggle", script={"then": list(then)}))
    t.game.settings.captions = True
    return t.do("use L")


@pytest.mark.parametrize(
    ("where", "place", "caption"),
    [
        ({"thing": "D"}, (3, -1), "[A knock, behind]"),
        ({"at": [2, 0]}, (5, -1), "[A knock, behind]"),
        ({}, None, "[A knock]"),
    ],
)
def test_a_sound_is_heard_from_its_place_and_captioned(tale, where, place, caption):
    t = staged(tale, op("sound", name="door_refuse", caption="A knock", **where))
    (cue,) = cues_for(t.world, [each for each in t.events if isinstance(each, Sounded)])
    assert (cue.name, cue.place and cue.place[:2]) == ("door_refuse", place)
    assert t.game.ui.feed.captions[-1].text == caption


def test_the_view_sweeps_round_to_a_thing(tale):
    t = staged(tale, op("wait", seconds=0.5), op("lookAt", thing="D"))
    t.until(lambda: not t.state.waiting)
    assert t.party.heading == pytest.approx(90, abs=3)
    assert abs(t.game.view().heading - t.party.heading) > 90
    assert t.do("wait 0.6").game.view().heading == pytest.approx(t.party.heading)


def test_with_shaking_off_it_cuts_there(tale):
    t = staged(tale, op("wait", seconds=0.5), op("lookAt", at=[1, 0]))
    t.game.settings.shake = False
    t.until(lambda: not t.state.waiting)
    assert t.game.view().heading == pytest.approx(90, abs=3)
