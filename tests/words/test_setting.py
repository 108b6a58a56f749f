"""The Language setting, and what a change of language does and does not change."""

import json
import locale

import pytest
from typer.testing import CliRunner

from crawler import app
from crawler.cli import commands
from crawler.content.loading import load_campaign
from crawler.folders import levels_folder
from crawler.play.game import Game
from crawler.play.layout.widgets import Widget
from crawler.saves.snapshot import state_hash
from crawler.world.state import Intent, Order
from tests.support.languages import translate
from tests.support.reading import on_screen
from tests.support.tales import Tale, op

SETTING = "press Pause; choose settings; choose tab:Display"
BACK = "press Action B; press Action B"


def shown(t):
    return on_screen(t.game).replace("\n", " ").replace("\u00a0", " ")


def row(t) -> Widget:
    return next(each for each in t.game.panel.widgets() if each.id == "language")


@pytest.mark.parametrize(("device", "verb"), [("xbox", "choose"), ("keyboard", "click")])
def test_it_takes_effect_at_once_and_lasts(tale, device, verb):
    t = tale("E.X", device)
    t.game.remember()
    assert "Automatic: English" in shown(t.do(SETTING))
    t.do(f"{verb} language; {verb} language")
    assert "Français (traduit par un modèle)" in shown(t) and "Réglages" in shown(t)
    assert "Enregistrer et quitter" in shown(t.do("choose defaults; choose yes; press Action B"))
    again = Game(load_campaign(t.folder))
    again.remember()
    again.show_title()
    assert "Nouvelle partie" in on_screen(again)


def test_it_lists_what_the_campaign_and_the_player_bring_each_in_its_own_name(level, home):
    folder = level("E.X")
    translate(folder, "de", {"Language": "Sprache"})
    translate(home, "pt_BR", {"Language": "Idioma"})
    translate(home, "pt", {"Language": "Língua", "Settings": "Definições"})
    t, rows = Tale(folder).do(SETTING), []
    for _ in range(5):
        rows.append((row(t.do("choose language")).label, row(t).note))
    assert rows == [
        ("Language", "English"),
        ("Sprache", "Deutsch"),
        ("Langue", "Français (traduit par un modèle)"),
        ("Língua", "Português"),
        ("Idioma", "Português (Brasil)"),
    ]
    assert "Definições" in shown(t)


def test_the_journal_the_log_and_the_markers_follow_a_change(level):
    folder = level("EkKn", n={"t": "note", "name": "Letter", "text": "Press {Crouch}."})
    translate(folder, "fr", {"Letter": "Lettre", "Press {Crouch}.": "{Crouch} : appuyez."})
    t = Tale(folder).do(
        "use K; use k; use K; use n; press Action B; press Map; press Mark; choose locked; press Map"
    )
    t.do(f"{SETTING}; choose language; choose language; {BACK}; press Journal; choose log")
    assert "Porte : Requiert « Clé en laiton »" in shown(t) and "Obtenu : Clé en laiton." in shown(t)
    assert "Lettre" in shown(t) and "[B] : appuyez." in shown(t.do("choose note:hall/n"))
    assert shown(t.do("press Map")).count("Verrouillé") == 2  # The marker, and the legend.
    assert [marker.text for marker in t.state.markers] == ["Locked"]
    t.do("expect said 'Gained Brass Key'")


def test_a_choice_that_was_saved_in_one_language_is_shown_in_another(fight):
    f = fight({"name": "Mend", "use": [op("heal", amount=1, to="chosen_ally")]}, party=("Hero", "Medic"))
    t = f.play("Mend").tale.do("save one; load one")
    assert "Medic (28 hp)" in shown(t)
    t.game.languages.ask_for("fr")
    assert "Médecin (28 PV)" in shown(t.do("load one"))


def test_a_saved_reason_with_a_blank_is_shown_in_the_language(fight):
    f = fight({"name": "Hex", "cost": "morale=5", "use": "damage amount=1", "target": "solo"})
    f.world.state.battle.plans = {f.foe().id: [Intent(Order(f.foe().id, "Hex"), "Not enough morale")]}
    f.tale.game.languages.ask_for("fr")
    assert "Réserve insuffisante (moral)" in shown(f.tale.do("save one; load one"))


def test_a_walkthrough_ends_in_the_same_state_in_any_language():
    script = next((levels_folder() / "fixture_hall").rglob("*.walk"))
    outcomes = [
        json.loads(
            CliRunner().invoke(commands, ["walk", "fixture_hall", str(script), "--json", *more]).stdout
        )
        for more in ([], ["--language", "fr"])
    ]
    assert [each["passed"] for each in outcomes] == [True, True]
    assert outcomes[0]["state_hash"] == outcomes[1]["state_hash"]


def test_a_battle_and_its_saves_are_the_same_in_any_language(tale):
    def played(language):
        t = tale("E.H.m")
        t.game.languages.ask_for(language)
        return state_hash(t.do("attack H; save one; load one; attack m").state)

    assert played("en") == played("fr")


def test_a_language_with_no_catalogue_is_wrong_usage(level, tmp_path):
    result = CliRunner().invoke(
        commands, ["map", str(level("E.X")), "-o", str(tmp_path / "m.png"), "--language", "xx"]
    )
    assert result.exit_code == 2 and "there are en, fr" in result.output


@pytest.mark.parametrize(
    ("system", "words"), [("fr_CA", "Nouvelle partie"), ("sv_SE", "New game"), (None, "New game")]
)
def test_a_window_starts_in_the_systems_language_and_a_walkthrough_does_not(
    level, monkeypatch, system, words
):
    monkeypatch.setattr(locale, "getlocale", lambda: (system, "UTF-8"))
    folder = level("E.X")
    assert words in on_screen(app.get_ready(load_campaign(folder), at_title=True).game)
    assert "Resume" in shown(Tale(folder).do("press Pause"))


def test_the_flag_is_not_kept(level, home):
    game = app.get_ready(load_campaign(level("E.X")), at_title=True, language="fr").game
    game.preferences.apply()
    assert "Nouvelle partie" in on_screen(game)
    assert json.loads((home / "settings.json").read_text())["language"] == ""
