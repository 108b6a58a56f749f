import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crawler.content.ability_rows import read_ability_rows
from crawler.content.checks import check_level
from crawler.content.documents import AbilityTable, WalkthroughDocument
from crawler.content.walkthrough import parse_walkthrough, split_step
from crawler.rules.quoting import CONTROLS, joined

PAIRS = ['""', "''", "“”", "„“", "””", "«»", "»«", "‘’", "‚‘", '“"', '"”']


def row(tmp_path, text):
    (path := tmp_path / "abilities.csv").write_text(text, encoding="utf-8")
    rows = read_ability_rows(path)
    assert rows.problems == []
    return rows.sound["A"]


@pytest.mark.parametrize("pair", PAIRS)
def test_any_quotes_serve_in_a_cell_a_drawing_and_a_walkthrough(tmp_path, imported, pair):
    words = f"{pair[0]}Over here; now #1{pair[1]}"
    ability = row(tmp_path, f"name\tuse\nA\tsay text={words}; say text=Go\n")
    assert [step.text for step in ability.use] == ["Over here; now #1", "Go"]
    assert split_step(f"answer {words}  # it's a remark") == ["answer", "Over here; now #1"]
    sheet, report = imported(f"entrance\tnote text={words} name=N\texit\n")
    assert (sheet["things"][1]["text"], report.not_understood) == ("Over here; now #1", [])


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("Ogre's Ogre’s don't ’tis", ["Ogre's", "Ogre’s", "don't", "’tis"]),
        ("the boys'", ["the", "boys'"]),
        ("'Ogre's Key' ‘Ogre’s Key’ “Ogre’s Key”", ["Ogre's Key", "Ogre’s Key", "Ogre’s Key"]),
        ("\"a “b c” d\" 'a «b» c' “a “b c” d”", ["a “b c” d", "a «b» c", "a “b c” d"]),
        ("« Clé d’or » 5”", ["Clé d’or", "5”"]),
        ("a'b c' a\\ b", ["ab c", "a b"]),
    ],
)
def test_apostrophes_and_quotes_within_quotes_are_text(written, words):
    assert split_step(written) == words


def test_a_curly_name_is_the_same_flag(tale):
    assert "found it set" in tale("#EX#").fails("flag alarm on; expect not flag “alarm”")


def test_lists_json_and_whole_cells_take_curly_quotes(tmp_path):
    assert row(tmp_path, "name;tags\nA;“fire”, ‘cold, iron’,it’s\n").tags == ("fire", "cold, iron", "it’s")
    ability = row(tmp_path, "name;use\nA;[{“op”: “say”, “text”: “He said “go”, and ‘went’”}]\n")
    assert ability.use[0].text == "He said “go”, and ‘went’"
    ability = row(tmp_path, "name,tags,use,text\nA,“fire, ice”,say text=“One, two”,“Run”\n")
    assert (ability.tags, ability.use[0].text, ability.text) == (("fire", "ice"), "One, two", "“Run”")


@pytest.mark.parametrize(
    "text", ["{“rows”: []}", '{"rows": [„.“]}', '{"name": "Hall”,\n "rows": []}', '{"name”: "Hall"}']
)
def test_a_json_file_with_curly_quotes_says_so(tmp_path, text):
    (tmp_path / "f.json").write_text(text, encoding="utf-8")
    (problem,) = check_level(tmp_path / "f.json")
    assert "is a curly quote" in problem.message and problem.place.line


def test_a_slip_beside_a_quotation_is_not_blamed_on_it(tmp_path):
    (tmp_path / "f.json").write_text('{"name": "The “Hall”", "rows" []}', encoding="utf-8")
    assert "curly" not in check_level(tmp_path / "f.json")[0].message


@given(st.lists(st.text("ab '\"\\#=$“”‘’«»\n\u2028\xa0\x1bu0", max_size=8), min_size=1, max_size=3))
def test_any_name_comes_back_from_a_script(words):
    line = joined(words)
    assert not CONTROLS.search(line) and split_step(line) == words


@given(st.lists(st.text("ab '\"\\#=$“”‘’«»", max_size=8), max_size=3))
def test_what_a_shell_would_write_is_read_as_a_shell_would(words):
    assert split_step(shlex.join(words)) == words


def test_documents_keep_curly_quotes_and_write_text_as_text(tmp_path):
    script = WalkthroughDocument(tmp_path / "a.walk", "buy “Brass Key” 1  # two\n".encode())
    script.set_step(1, ["sell", "Brass Key", "2"])
    script.insert_step(2, ["answer", "“No”"])
    assert script.text.startswith("sell “Brass Key” 2  # two\n")
    assert parse_walkthrough(script.text).lines[1].args == ("“No”",)
    table = AbilityTable(tmp_path / "t.csv", b"name,text,Drawn by\nA,,Ann\n")
    table.set("A", "text", "=1+2")
    table.set("A", "tags", ["a, b", "c"])
    assert '\nA," =1+2",Ann,' in table.text
    table.save()
    ability = read_ability_rows(table.path).sound["A"]
    assert (ability.text, ability.tags) == ("=1+2", ("a, b", "c"))
