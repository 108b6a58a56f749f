import pytest
from panda3d.core import AudioSound

from crawler.audio.music import Deck, Track
from crawler.content.sound_library import Library


@pytest.fixture
def library(tmp_path, tone):
    tone(tmp_path, "calm.mp3", 440)
    tone(tmp_path, "fight.mp3", 1000)
    return Library([tmp_path, tmp_path / "player"])


@pytest.fixture
def deck(openal):
    deck = Deck(openal)
    yield deck
    deck.close()


def play(deck, library, track, seconds, volume=1.0):
    """What OpenAL is playing, and how loud, after `seconds` of wanting `track`."""
    for _ in range(round(seconds * 20)):
        deck.update(track, library, volume, 1 / 20)
    assert all(stream.sound.status() == AudioSound.PLAYING for stream in deck.streams)
    return {stream.path.stem: round(stream.sound.get_volume(), 2) for stream in deck.streams}


def test_a_crossfade_takes_three_seconds_at_constant_power(deck, library):
    assert play(deck, library, Track("calm"), 3) == {"calm": 1}
    assert play(deck, library, Track("fight"), 1) == {"calm": 0.87, "fight": 0.5}
    assert play(deck, library, Track("fight"), 0.5) == {"calm": 0.71, "fight": 0.71}
    calm = deck.streams[0].sound
    assert play(deck, library, Track("fight"), 1.55) == {"fight": 1}
    assert calm.status() != AudioSound.PLAYING


def test_a_crossfade_of_nothing_is_a_cut(deck, library):
    play(deck, library, Track("calm"), 3)
    assert play(deck, library, Track("fight", crossfade=0), 0.05, volume=0.5) == {"fight": 0.5}


def test_a_track_wanted_again_while_it_fades_comes_back_without_restarting(deck, library):
    play(deck, library, Track("calm"), 3)
    calm = deck.streams[0]
    play(deck, library, Track("fight"), 1)
    assert play(deck, library, Track("calm"), 1.1) == {"calm": 1}
    assert deck.streams == [calm]


def test_wanting_nothing_fades_to_silence(deck, library):
    play(deck, library, Track("calm"), 3)
    assert play(deck, library, None, 1.5) == {"calm": 0.71}
    assert play(deck, library, None, 1.6) == {}


def test_a_missing_track_is_reported_once_and_is_silence(deck, library, caplog):
    assert play(deck, library, Track("absent"), 1) == {}
    assert caplog.text.count("'absent'") == 1


def test_a_damaged_override_is_reported_and_the_layer_below_plays(deck, library, tmp_path, tone, caplog):
    damaged = tone(tmp_path / "player", "calm.mp3")
    damaged.write_text("not music")
    assert play(deck, library, Track("calm"), 3) == {"calm": 1}
    assert deck.streams[0].path != damaged
    assert str(damaged) in caplog.text


def test_a_file_removed_while_it_plays_is_reported(deck, library, caplog):
    play(deck, library, Track("calm"), 0.05)
    deck.streams[0].path.unlink()
    play(deck, library, Track("calm"), 1)
    assert "calm.mp3" in caplog.text
