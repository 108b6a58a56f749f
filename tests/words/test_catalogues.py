"""A campaign's own catalogues: layers, faults, and text that stays text."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from typer.testing import CliRunner

from crawler.authoring.map_picture_floor import Findings, FloorPicture
from crawler.authoring.map_picture_symbols import SYMBOLS
from crawler.authoring.reloading import Reloader
from crawler.cli import commands
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.phrases import say, speak
from crawler.play.languages import wording_of
from tests.support.languages import PSEUDO, translate, write_pseudo_language
from tests.support.reading import on_screen
from tests.support.tales import Tale

HEADER = 'msgid ""\nmsgstr "Plural-Forms: {}\\n"\n\n'
GOOD = 'msgid "Resume"\nmsgstr "Weiter"\n'
COINS = 'msgid "{count} coin"\nmsgid_plural "{count} coins"\nmsgstr[0] "eins"\nmsgstr[1] "{count} Taler"\n'
PLURAL = {"currency": {"one": "coin", "many": "coins"}}


def speaking(folder, language):
    t = Tale(folder)
    t.game.languages.ask_for(language)
    return t


def with_file(folder, text, name="de.po"):
    (folder / "words").mkdir(exist_ok=True)
    (folder / "words" / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def test_the_player_lies_over_the_campaign_and_that_over_the_common_one(level, home):
    folder = level("E.X")
    translate(folder, "fr", {"Resume": "Du campagne", "Hint": "Du campagne aussi"})
    translate(home, "fr", {"Resume": "Du joueur"})
    assert {"Du joueur", "Du campagne aussi", "Réglages"} <= set(
        on_screen(speaking(folder, "fr").do("press Pause").game).split("\n")
    )


def test_a_campaign_rewords_the_english_and_walkthroughs_go_by_what_is_written(level):
    folder = level("EK.", defaults={"language": "de"}, K={"t": "door", "key": "Brass Key", "name": "Tor"})
    translate(folder, "en", {"Needs {key}": "Bring the {key}", "Tor": "Gate"})
    t = Tale(folder).do("use K; expect prompt 'Tor: Needs Brass Key'")
    assert {"Gate", "Bring the Brass Key"} <= set(on_screen(t.game).split("\n"))


def test_a_name_and_a_phrase_that_read_alike_can_differ(level):
    folder = level("En", n={"t": "note", "name": "Close", "text": "Near."})
    translate(folder, "fr", {("campaign", "Close"): "Proche"})
    assert {"Proche", "Fermer"} <= set(on_screen(speaking(folder, "fr").do("use n").game).split("\n"))


@pytest.mark.parametrize("text", ["100% {0!r} {a.b} {} %s %(x)d", "{{ }} \\n <b>"])
def test_braces_and_percent_signs_stay_text(level, text):
    folder = level("En", n={"t": "note", "name": "Sheet", "text": text})
    translate(folder, "de", {text: f"{text} ja", "Sheet": "{} %d"})
    assert {f"{text} ja", "{} %d"} <= set(on_screen(speaking(folder, "de").do("use n").game).split("\n"))


@pytest.mark.parametrize(
    ("text", "code", "cause", "rest_works"),
    [
        (GOOD + 'msgid "Hint"\nmsgstr "Tipp\n', "bad-file", "line 4", False),
        (GOOD + 'msgid "Hint"\n', "bad-file", "missing msgstr", False),
        (GOOD + 'msgid "Hint"\nmsgstr “Tipp”\n', "bad-file", "straight quotes", False),
        (b"\x00\x01\xfe" * 9, "bad-file", "", False),
        (HEADER.format("nplurals=999999999; plural=0;") + GOOD + COINS, "bad-file", "from 1 to 6", False),
        (HEADER.format("nplurals=two; plural=0;") + GOOD, "bad-file", "not a gettext catalogue", False),
        (GOOD + 'msgid "Needs {key}"\nmsgstr "Braucht {Key}"\n', "bad-translation", "{Key}", True),
        (GOOD + 'msgid "Needs {key}"\nmsgstr "Zu"\n', "bad-translation", "lacks the blank {key}", True),
        (HEADER.format("nplurals=3; plural=n%3;") + GOOD + COINS, "bad-translation", "msgstr[2]", True),
        (HEADER.format("nplurals=2; plural=open(n);") + GOOD + COINS, "bad-plural-rule", "open(n)", True),
        (HEADER.format("nplurals=2; plural=n;") + GOOD + COINS, "bad-plural-rule", "for 2", True),
        (HEADER.format("nplurals=2; plural=1/n;") + GOOD + COINS, "bad-plural-rule", "zero", True),
    ],
)
def test_a_fault_is_named_by_check_and_passed_over_in_play(level, text, code, cause, rest_works):
    folder = with_file(level("EKX\nk..", essence=3, defaults=PLURAL), text)
    [problem] = check_level(folder)
    assert (problem.code, problem.is_error) == (code, True)
    assert problem.file.endswith("de.po") and cause in problem.message
    t = speaking(folder, "de").do("look K")
    assert {"Needs Brass Key", "3 coins"} <= set(on_screen(t.game).split("\n"))
    assert ("Weiter" in on_screen(t.do("press Pause").game)) == rest_works
    assert str(problem) in t.world.diagnostics


def test_a_file_that_is_not_named_for_a_language_is_reported(level):
    [problem] = check_level(with_file(level("E.X"), GOOD, "German.po"))
    assert "is not named for a language" in problem.message


@pytest.mark.parametrize(
    "data",
    [
        GOOD.replace("\n", "\r\n").encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        f"# Old Mac\n{GOOD}".replace("\n", "\r").encode(),
    ],
)
def test_a_file_from_any_editor_is_read(level, data):
    assert "Weiter" in on_screen(speaking(with_file(level("E.X"), data), "de").do("press Pause").game)


def test_a_fuzzy_translation_is_not_shown(level):
    assert "Resume" in on_screen(
        speaking(with_file(level("E.X"), f"#, fuzzy\n{GOOD}"), "de").do("press Pause").game
    )


@pytest.mark.parametrize(
    ("essence", "words"), [(1, "1 монета"), (3, "3 монеты"), (11, "11 монет"), (21, "21 монета")]
)
def test_a_language_has_as_many_plurals_as_it_needs(level, essence, words):
    folder = level("E.X", essence=essence, defaults=PLURAL)
    forms = ("{count} монета", "{count} монеты", "{count} монет")
    translate(folder, "ru", {("{count} coin", "{count} coins"): forms})
    assert words in on_screen(speaking(folder, "ru").game).split("\n")


@pytest.mark.parametrize("is_zipped", [False, True])
def test_the_campaigns_menu_shows_each_by_its_own_catalogue(level, home, is_zipped):
    other = level("E.X", defaults={"name": "The Mound", "description": "Dig."})
    translate(other, "fr", {"The Mound": "Le Tertre", "Dig.": "Creusez."})
    place = home / "campaigns" / "mound"
    shutil.make_archive(place, "zip", other) if is_zipped else shutil.copytree(other, place)
    t = speaking(level("E.X"), "fr").do("title; choose campaigns")
    t.walker.menus.focus("campaign:mound.zip" if is_zipped else "campaign:mound")
    assert {"Le Tertre", "Creusez."} <= set(on_screen(t.game).split("\n"))


def test_the_map_picture_is_drawn_in_the_language(level, tmp_path):
    def drawn(folder, *more):
        path = tmp_path / "map.png"
        assert CliRunner().invoke(commands, ["map", str(folder), "-o", str(path), *more]).exit_code == 0
        return Image.open(path).convert("RGB")

    translated = level("E.X", defaults={"name": "Mound"})
    translate(translated, "de", {"Mound": "Hügel"})
    written = level("E.X", defaults={"name": "Hügel"})
    assert ImageChops.difference(drawn(translated, "--language", "de"), drawn(written)).getbbox() is None
    assert drawn(translated).tobytes() != drawn(written).tobytes()
    assert drawn(written, "--language", "fr").tobytes() != drawn(written).tobytes()


def test_a_bad_language_in_the_campaigns_file_is_named(level):
    folder = level("E.X")
    listing = json.loads((folder / "campaign.json").read_text())
    (folder / "campaign.json").write_text(json.dumps(listing | {"language": "../French"}))
    assert "`language`" in (message := check_level(folder)[0].message) and "pt_BR" in message


def test_the_maps_legend_and_remarks_hold_nothing_untranslated(home):
    campaign = load_campaign("fixture_hall")
    write_pseudo_language(campaign, home)
    speak(wording_of(campaign, PSEUDO)[0])
    floors = (FloorPicture(campaign, plan, Findings(frozenset()), 4) for plan in campaign.plans.values())
    texts = [
        *(remark for floor in floors for remark in floor.remarks()),
        *(say(each.meaning) for each in SYMBOLS.values()),
    ]
    assert len(texts) > 100 and set(re.findall("[A-Za-z]+", " ".join(texts))) <= set(campaign.plans)


def test_watch_takes_in_a_saved_catalogue_and_names_a_broken_one(level):
    t = speaking(with_file(level("E.X"), GOOD), "de")
    reloader = Reloader(t.game)

    def after_saving(text):
        with_file(t.folder, text)
        for _ in range(60):
            reloader.update()
            t.controller.tick()
        return on_screen(t.game)

    assert "Karte" in after_saving('msgid "Map"\nmsgstr "Karte"\n')
    assert "Karte" in after_saving('msgid "Map') and "de.po: line 1" in t.game.alert


def test_the_example_campaign_is_wholly_translated(tmp_path):
    barrow = Path(__file__).parents[2] / "examples" / "barrow"
    copy = shutil.copy(barrow / "words" / "fr.po", tmp_path)
    tally = json.loads(CliRunner().invoke(commands, ["words", str(barrow), "-o", copy, "--json"]).stdout)
    assert tally["translated"] == tally["texts"], (
        "run `crawler words examples/barrow -o examples/barrow/words/fr.po`"
    )


@pytest.mark.slow
def test_a_sign_is_painted_again_when_the_language_changes(level, tmp_path, display):
    folder = level("Ep", p={"t": "prop", "model": "sign", "side": "east", "text": "STOP"})
    translate(folder, "de", {"STOP": "Bitte nicht weitergehen"})
    change = (
        "press Pause\nchoose settings\nchoose tab:Display\nchoose language\npress Action B\npress Action B\n"
    )
    (tmp_path / "s.walk").write_text(
        change.join(f"wait 4\npicture {name}.png\n" for name in ("first", "en", "de"))
    )
    command = [sys.executable, "-m", "crawler", "walk", folder, "s.walk", "--render"]
    environment = os.environ | {"DISPLAY": display, "PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True, timeout=120)
    first, english, german = (
        Image.open(tmp_path / f"{name}.png").convert("L").crop((440, 200, 840, 420))
        for name in ("first", "en", "de")
    )
    same, changed = (sum(ImageChops.difference(first, each).histogram()[60:]) for each in (english, german))
    assert same < 50 and changed > 1000
