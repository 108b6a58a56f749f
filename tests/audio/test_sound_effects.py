from itertools import pairwise

import pytest

from crawler.audio.sound_effects import EARSHOT_METRES, MOST_VOICES, Cue, SoundEffects
from crawler.content.sound_library import Library
from crawler.folders import common_folder

LIBRARY = Library([common_folder()])


@pytest.fixture
def effects(openal):
    effects = SoundEffects(openal)
    yield effects
    effects.close()


def test_no_variant_plays_twice_running(effects):
    takes = []
    for _ in range(40):
        effects.update([Cue("step")], LIBRARY, 1, 0)
        takes.append(effects.playing[-1][1].get_name())
    assert all(first != second for first, second in pairwise(takes))
    assert len(effects.playing) <= MOST_VOICES


def test_the_same_cue_many_times_in_a_frame_is_one_sound(effects):
    effects.update([Cue("heal")] * 4, LIBRARY, 0.5, 0)
    assert [sound.get_volume() for _, sound in effects.playing] == [0.5]


def test_nothing_plays_out_of_earshot_or_at_no_volume(effects):
    effects.update([Cue("door_open", (EARSHOT_METRES, 0, 0))], LIBRARY, 1, 0)
    effects.update([Cue("heal")], LIBRARY, 0, 0)
    assert effects.playing == []


def test_a_delayed_cue_waits(effects):
    effects.update([Cue("victory", delay=0.5)], LIBRARY, 1, 0.3)
    effects.update([], LIBRARY, 1, 0.3)
    assert effects.playing == []
    effects.update([], LIBRARY, 1, 0.3)
    assert len(effects.playing) == 1


def test_a_damaged_override_is_reported_once_and_the_shipped_sound_plays(effects, tmp_path, tone, caplog):
    tone(tmp_path, "heal.wav").write_text("not a sound")
    library = Library([common_folder(), tmp_path])
    for _ in range(2):
        effects.update([Cue("heal"), Cue("absent")], library, 1, 0)
    assert [sound.get_name() for _, sound in effects.playing] == ["heal.ogg"] * 2
    assert (caplog.text.count("heal.wav"), caplog.text.count("'absent'")) == (1, 1)
