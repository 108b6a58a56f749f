import json

from tests.support.reading import on_screen


def translated(tale, home, text):
    home.mkdir(exist_ok=True)
    (home / "words.json").write_text(text, encoding="utf-8")
    t = tale("#####\n#EK.#\n#####")
    return t, t.game.remember()


def shown(t):
    return on_screen(t.game)


def test_a_table_in_the_players_folder_translates_menus_and_prompts(tale, home):
    table = {"Resume": "Продолжить", "Needs {key}": "Χρειάζεται: {key}"}
    t, told = translated(tale, home, json.dumps(table, ensure_ascii=False))
    assert told == [] and "Χρειάζεται: Brass Key" in shown(t.do("use K"))
    assert "Продолжить" in shown(t.do("press Pause")) and "Settings" in shown(t)


def test_a_broken_table_is_named_and_the_game_stays_english(tale, home):
    t, told = translated(tale, home, '{"Resume": "Weiter",\n"Load" 3}')
    assert "words.json" in told[0] and "line 2" in told[0]
    assert "Resume" in shown(t.do("press Pause"))
