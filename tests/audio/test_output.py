"""What would reach the loudspeakers: OpenAL mixes into a file, and the file is measured."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

RATE = 44100


@pytest.fixture
def record(tmp_path):
    def run(scene):
        mixed, settings = tmp_path / "mixed.wav", tmp_path / "openal.conf"
        settings.write_text(f"frequency={RATE}\nchannels=stereo\n[wave]\nfile={mixed}\n")
        environment = os.environ | {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings)}
        command = [sys.executable, Path(__file__).with_name("recorder.py"), tmp_path, scene]
        subprocess.run(command, env=environment, check=True, timeout=60)
        return soundfile.read(mixed)[0]

    return run


def strength(wave, hertz):
    """The amplitude of one pitch in each hundredth of a second."""
    blocks = wave[: len(wave) // 441 * 441].reshape(-1, 441)
    return np.abs(blocks @ np.exp(2j * np.pi * hertz * np.arange(441) / RATE)) / 220.5


def test_mp3s_loop_with_no_gap_and_crossfade_with_no_dip(tmp_path, tone, record):
    tone(tmp_path, "calm.mp3", 400)
    tone(tmp_path, "fight.mp3", 1000)
    left = record("crossfade")[:, 0]
    calm, fight = strength(left, 400), strength(left, 1000)
    power = np.hypot(calm, fight)
    sounding = np.flatnonzero(power > 0.05)
    heard = slice(sounding[0] + 4, sounding[-1] - 4)
    assert len(power[heard]) > 250, "each half-second file went round several times"
    assert power[heard] == pytest.approx(np.median(power[heard]), rel=0.08)
    assert fight[heard][0] < 0.01
    assert calm[heard][-1] < 0.01
    assert (np.minimum(calm, fight) > 0.3 * power)[heard].sum() > 50


@pytest.mark.slow
def test_music_rides_out_a_short_stall_and_comes_back_after_a_long_one(tmp_path, tone, record):
    tone(tmp_path, "calm.mp3", 400)
    sounding = strength(record("stalls")[:, 0], 400) > 0.05
    starts, stops = np.flatnonzero(np.diff(sounding, prepend=False, append=False)).reshape(-1, 2).T
    seconds = (stops - starts) / 100
    assert len(seconds) == 2
    assert seconds[0] > 6 + 2 + 6
    assert seconds[1] > 5


def test_a_track_that_does_not_loop_plays_once(tmp_path, tone, record):
    tone(tmp_path, "calm.mp3", 400)
    assert (strength(record("once")[:, 0], 400) > 0.05).sum() == pytest.approx(50, abs=3)


def test_facing_west_north_is_on_the_right_and_distance_is_quiet(tmp_path, tone, record):
    pitches = {"north": 500, "south": 1200, "far": 2500, "near": 5000}
    for name, hertz in pitches.items():
        tone(tmp_path, f"{name}.wav", hertz, seconds=0.2)
    mixed = record("places")
    spectrum, hertz = np.abs(np.fft.rfft(mixed, axis=0)) ** 2, np.fft.rfftfreq(len(mixed), 1 / RATE)
    ears = {
        name: np.sqrt(spectrum[abs(hertz / pitch - 1) < 0.15].sum(axis=0)) for name, pitch in pitches.items()
    }
    assert ears["north"][1] > 2 * ears["north"][0]
    assert ears["south"][0] > 2 * ears["south"][1]
    assert ears["far"] / ears["near"] == pytest.approx(0.25, abs=0.05)
