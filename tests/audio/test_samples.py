import numpy as np
import pytest
import soundfile

from crawler.audio.samples import pieces
from crawler.content.sound_files import UnreadableSoundError
from crawler.folders import common_folder


def decoded(path):
    return np.concatenate(list(pieces(path))) / 32768


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", sorted((common_folder() / "assets/sounds").glob("*.mp3")), ids=lambda p: p.stem
)
def test_a_shipped_loop_decodes_to_the_sample_as_another_decoder_gives_it(path):
    ours, (theirs, _) = decoded(path), soundfile.read(path, dtype="float32", always_2d=True)
    assert ours.shape == theirs.shape
    assert np.abs(ours - theirs).max() < 0.001


def test_an_mp3_that_does_not_declare_its_padding_loses_it_too(tmp_path, tone):
    path = tone(tmp_path, "old.mp3", seconds=2)
    path.write_bytes(path.read_bytes().replace(b"LAME", b"\0\0\0\0", 1))
    assert len(decoded(path)) == pytest.approx(2 * 44100, abs=44)


def test_a_rest_at_either_end_of_the_music_is_kept(tmp_path):
    rest, note = np.zeros(22050), 0.4 * np.sin(np.arange(44100) / 10)
    soundfile.write(tmp_path / "rests.mp3", np.concatenate([rest, note, rest]), 44100)
    assert len(decoded(tmp_path / "rests.mp3")) >= 2 * 44100


@pytest.mark.parametrize("ending", ["wav", "ogg", "mp3"])
def test_each_format_keeps_its_length_under_any_folder_name(tmp_path, tone, ending):
    assert len(decoded(tone(tmp_path / "Zoë 音楽", f"hum.{ending}", rate=22050))) == 11025


@pytest.mark.parametrize("ending", ["wav", "ogg", "mp3", "opus"])
@pytest.mark.parametrize("content", [b"", b"not a sound" * 99], ids=["empty", "text"])
def test_a_damaged_file_is_refused_by_name(tmp_path, ending, content):
    (tmp_path / f"bad.{ending}").write_bytes(content)
    with pytest.raises(UnreadableSoundError, match=f"bad.{ending}"):
        decoded(tmp_path / f"bad.{ending}")
