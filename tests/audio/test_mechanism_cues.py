"""What is heard of switches, timers, blocks, pits and teleporters, and their captions."""

import numpy as np
import pytest

from crawler.audio.cues import cues_for
from crawler.audio.ticking import Ticking
from crawler.content.sound_library import Library
from crawler.folders import common_folder
from tests.support.tales import switch

LIBRARY = Library([common_folder()])


def heard(t, script):
    t.game.settings.captions, t.events = True, []
    cues = cues_for(t.do(script).world, t.events)
    assert all(LIBRARY.find(cue.name) for cue in cues)
    return {cue.name: cue for cue in cues}


def captions(t):
    return " ".join(line.text for line in t.game.ui.feed.captions)


def test_a_timer_ticks_faster_near_its_end_and_then_stops(tale):
    t, ticking, times = tale("E.s", s=switch("open", kind="button", seconds=6)), Ticking(), []
    assert "switch_button" in heard(t, "use s") and "A timer ticks" in captions(t)
    for tick in range(8 * 60):
        t.controller.tick()
        times += [tick / 60 for _ in ticking.update(t.world)]
    gaps = np.diff(times)
    assert (gaps[0], gaps[-1]) == pytest.approx((0.5, 0.125), abs=0.02)
    assert 5.3 < times[-1] < 6 and "springs back" in captions(t)


def test_a_block_is_heard_from_where_it_is_and_crashes_once_it_has_slid(tale):
    t = tale("Eb..O..", b={"t": "block"}, O={"t": "pit", "to": "6,0"})
    t.do("push b east; wait 1; push b east; wait 1; walk 2,0; face east; wait 0.2")
    cues = heard(t, "press 'Action A'")
    assert cues["block_push"].place[:2] == (9, -1)
    assert cues["block_push"].delay == 0 < cues["block_sink"].delay
    assert "crashes down" in captions(t)


@pytest.mark.parametrize(
    ("kind", "name", "caption"), [("pit", "fall", "thud"), ("teleporter", "teleport", "crackle")]
)
def test_being_carried_is_heard_however_far_it_leads(tale, kind, name, caption):
    t = tale("EO#" + "." * 30, O={"t": kind, "to": "32,0"})
    cues = heard(t, "walk 1,0")
    assert cues[name].place is None and caption in captions(t)
    assert kind != "pit" or cues["party_hurt"].delay > 0.5
