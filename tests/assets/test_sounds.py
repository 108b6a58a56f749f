"""The shipped sounds, as a decoder gives them."""

import numpy as np
import pytest
import soundfile

from crawler.folders import common_folder

SOUNDS = common_folder() / "assets" / "sounds"
MUSIC = [
    "title",
    "security",
    "plant",
    "quarantine",
    "laboratories",
    "growth",
    "battle",
    "boss",
    "trader",
    "ending",
]
PLACES = ["title", "cloister", "catacomb", "cistern", "cavern", "battle", "boss", "ending"]
SHORT_MUSIC = [f"abbey_{place}" for place in PLACES]
MONSTERS = ["mite", "husk", "brute", "spitter", "drifter", "sentry", "warden", "stalker", "tender", "heart"]
MONSTERS += ["gault", "pell", "orrin", "subject_two"]
MONSTERS += ["tomb_rat", "skeleton", "drowned_monk", "tide_crab", "wisp", "gargoyle", "cave_eel"]
MONSTERS += ["bell_golem", "drowned_abbot", "leviathan"]
TONES = ["room_tone", "stone_room_tone", "water_tone", "cave_tone"]
EFFECTS = sorted(path.stem for path in SOUNDS.glob("*.ogg"))


def decibels(wave):
    return 10 * np.log10(np.mean(wave**2))


def loudest(name):
    """Decibels over an effect's loudest fifth of a second."""
    wave, rate = soundfile.read(SOUNDS / f"{name}.ogg")
    return max(decibels(wave[start : start + rate // 5]) for start in range(0, len(wave), rate // 20))


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_mono_audible_unclipped_prompt_and_ends_in_silence(name):
    wave, rate = soundfile.read(SOUNDS / f"{name}.ogg")
    assert wave.ndim == 1
    assert np.abs(wave).max() < 0.9
    assert -33 < loudest(name) < -9
    assert abs(wave.mean()) < 0.002
    assert np.argmax(np.abs(wave) > 0.003) < 0.1 * rate
    assert np.abs(wave[-50:]).max() < 0.003


@pytest.mark.parametrize("name", [*MUSIC, *SHORT_MUSIC, *TONES])
def test_a_loop_is_unclipped_at_its_level_and_has_no_seam(name):
    wave, rate = soundfile.read(SOUNDS / f"{name}.mp3", dtype="float32", always_2d=True)
    assert np.abs(wave).max() < 0.9
    if name not in TONES:
        shortest, longest = (45, 80) if name in MUSIC else (25, 40)
        assert shortest <= len(wave) / rate <= longest
        assert -23 < decibels(wave) < -17
    else:
        assert -33 < decibels(wave) < -29
    assert decibels(wave.mean(axis=1)) > decibels(wave) - 3, "it should survive a mono speaker"

    middle = rate // 10
    join = np.concatenate([wave[-middle:], wave[:middle]])
    bends = np.abs(np.diff(join, 2, axis=0)).max(axis=1)
    at_seam = np.s_[middle - 3 : middle + 1]
    assert bends[at_seam].max() <= np.delete(bends, at_seam).max(), "the seam clicks"
    assert min(decibels(wave[-200:]), decibels(wave[:200])) > decibels(join) - 15, "the seam has a gap"


def test_every_monster_has_every_cry():
    cries = {f"{monster}_{cry}" for monster in MONSTERS for cry in ("alert", "attack", "hurt", "death")}
    assert cries <= set(EFFECTS)


def test_what_is_heard_often_is_quieter_than_what_matters():
    assert loudest("menu_move") < loudest("menu_accept")
    assert loudest("step_1") + 6 < loudest("husk_alert") < loudest("shot_1")
