"""The campaigns in `shared/inputs/proving`, on each of which the first prover went wrong."""

import shutil
from pathlib import Path

import pytest

from crawler.authoring.proving import prove
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough, read_walkthrough
from crawler.harness.walker import walk

SAMPLES = Path(__file__).resolve().parents[4] / "shared" / "inputs" / "proving"
pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the shared folder is absent")
VERDICTS = {
    "blames-winning-answer": ("softlock", 'using Monk (`f/monk`) and answering "No"'),
    "blind-panel": ("unwinnable", "Suspicious Panel (`hall/cover@3,1`), which cannot be opened"),
    "corner": ("sound", ""),
    "fetch-quest-unknown": ("sound", ""),
    "many-toggles": ("sound", ""),
    "sound-but-masked-key": ("unwinnable", "Switches and keys never reached: Keycard (`f/k`)"),
    "take-does-nothing": ("sound", ""),
    "unwinnable-but-won": ("softlock", "The point of no return is beating Ogre"),
}


def played(name, script):
    return walk(load_campaign(SAMPLES / name), read_walkthrough(SAMPLES / name / script))


def test_every_sample_is_listed():
    assert sorted(each.name for each in SAMPLES.iterdir() if each.is_dir()) == sorted(VERDICTS)


@pytest.mark.parametrize("name", VERDICTS)
def test_it_gets_the_right_verdict_and_a_script_that_plays(name):
    campaign, (verdict, words) = load_campaign(SAMPLES / name), VERDICTS[name]
    proof = prove(campaign)
    assert proof.verdict == verdict and words in proof.explanation
    assert verdict == "unwinnable" or walk(campaign, parse_walkthrough(proof.script)).passed


def test_the_samples_own_wins_still_win():
    assert played("blames-winning-answer", "yes-wins.walk").passed
    assert played("unwinnable-but-won", "wins.walk").passed


def test_nobody_slips_between_two_squares_at_their_corner():
    assert "`expect not route 7,2`" in played("corner", "stuck.walk").failure


def test_a_fetch_quest_is_a_softlock_without_its_tag(tmp_path):
    folder = shutil.copytree(
        SAMPLES / "fetch-quest-unknown", tmp_path / "quest", copy_function=shutil.copyfile
    )
    (folder / "abilities.csv").write_text("name,kind\nRelic,key\n")
    proof = prove(load_campaign(folder))
    assert proof.verdict == "softlock" and "throwing away Relic" in proof.explanation
    assert walk(load_campaign(folder), parse_walkthrough(f"{proof.script}expect not has Relic")).passed


def test_a_take_that_does_nothing_is_warned_of():
    assert "idle-take" in [problem.code for problem in check_level(SAMPLES / "take-does-nothing")]
