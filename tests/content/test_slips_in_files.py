import json
import re

import pytest

from crawler.authoring.migration import migrate
from crawler.content.checks import check_level
from crawler.content.files import read_text
from crawler.content.loading import load_campaign
from crawler.content.schemas import all_schemas
from crawler.rules.causes import PATTERNS
from tests.support.tales import Tale, actor, sheet


def only(level):
    (problem,) = check_level(level)
    return problem


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new, 1), encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["", "Ü", "#,#\n" * 3000 + "Ü", "“é” ½ €…", "#" * 40, "ÄÖ ß\n" * 900])
def test_text_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    (tmp_path / "f").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "f") == text


@pytest.mark.parametrize(
    ("file", "old", "new", "pointer"),
    [
        ("hall.json", '"t": "exit"', '"t": "door",\n"\\u0074": "exit"', "/things/1/t"),
        ("campaign.json", '"essence"', '"essence": 5,\n"essence"', "/essence"),
        ("actor.json", "[]", '[{"Name": "A{\\",",\n"Name": "B"}]', "/actors/0/Name"),
        ("conditions.json", "[]", '[],\n"conditions": []', "/conditions"),
    ],
)
def test_a_repeated_key_is_a_warning_with_its_place(level, file, old, new, pointer):
    edit((folder := level("#EX#")) / file, old, new)
    problem = only(folder)
    assert (problem.code, problem.is_error, problem.file) == ("repeated-key", False, str(folder / file))
    assert (problem.place.pointer, problem.place.line, problem.place.column) == (pointer, 2, 1)
    assert "on line 1 too" in problem.message


@pytest.mark.parametrize("use", ["heal amount=1 amount=2", '{"op": "heal", "amount": 1, "amount": 2}'])
def test_so_is_a_field_repeated_in_a_cell(level, use):
    problem = only(level("#EX#", abilities=[{"name": "A", "use": use}]))
    assert (problem.code, problem.is_error, problem.place.cell) == ("repeated-key", False, "B2")


def test_a_point_that_may_group_thousands_is_a_warning_where_commas_are_decimal(level, imported):
    folder = level("#EX#")
    for text, cells in {
        "name;kind;appraisal;use\nA;item;1.200;heal amount=2.500\nB;item;0.125;heal amount=1.25": [
            "C2",
            "D2",
        ],
        "name\tkind\tappraisal\nA\titem\t1.200\nB\titem\t0,5": ["C2"],
        "name,kind,appraisal\nA,item,1.200": [],
    }.items():
        (folder / "abilities.csv").write_text(text)
        found = [(each.code, each.is_error, each.place.cell) for each in check_level(folder)]
        assert found == [("ambiguous-number", False, cell) for cell in cells]
        assert load_campaign(folder).abilities["A"].appraisal == 1.2
    (warning,) = imported("entrance;item Essence amount=1.200;exit\n")[1].warnings[:1]
    assert "could be 1200 or 1.2" in warning.message and warning.place.cell == "B1"


@pytest.mark.parametrize(
    ("text", "value"), [("1\xa0200", 1200), ("1.234,5", 1234.5), ("1,234.5", 1234.5), ("1.000.000", 1e6)]
)
def test_thousands_that_can_be_read_only_one_way_are_read(level, text, value):
    folder = level("#EX#", abilities=[{"name": "A", "kind": "loot", "appraisal": text}])
    assert load_campaign(folder).abilities["A"].appraisal == value


def test_a_comment_in_json_is_named(tmp_path):
    (tmp_path / "f.json").write_text('{"rows": ["."], // the hall\n}')
    assert "JSON has no comments" in only(tmp_path / "f.json").message


def test_a_field_of_ones_own_warns_and_survives_an_import_and_a_migration(imported, tmp_path):
    imported("entrance,exit\n")
    edit(path := tmp_path / "floor.json", "{", '{"them": {"by": "Ann"},')
    problem = only(path)
    assert not problem.is_error and "did you mean `theme`" in problem.message
    imported("entrance,.,exit\n")
    migrate(tmp_path)
    assert json.loads(path.read_text())["them"] == {"by": "Ann"}
    edit(path, '"t": "exit"', '"t": "exit", "by": "Ann"')
    assert [each.code for each in check_level(path) if each.is_error] == ["unknown-field"]


def test_an_unknown_column_costs_no_row(level):
    folder = level("#EX#", abilities=[{"name": "A", "kind": "loot", "apraisal": 3}])
    assert not only(folder).is_error and load_campaign(folder).abilities["A"].kind == "loot"


@pytest.mark.parametrize(
    "slip", [{"appraisal": "lots"}, {"kind": "itme"}, {"use": "heel amount=1"}, {"use": "give item=Nothing"}]
)
def test_a_bad_row_is_lost_alone_and_whatever_holds_it_plays_on(level, slip):
    gem, zap = {"name": "Gem", "kind": "item"}, {"name": "Zap", "use": "damage amount=1", "target": "solo"}
    folder = level(
        "#EgKmX#",
        g={"t": "item", "item": "Gem", "amount": 2},
        K={"t": "door", "key": "Gem"},
        m=actor("Mite", Abilities=["Gem", "Zap"], Worn=["Gem"], Pack={"Gem": 1}),
        abilities=[{**gem, **slip}, zap],
    )
    (error,) = [each for each in check_level(folder) if each.is_error]
    tale = Tale(folder).do("use g; save a; load a; expect has Gem 2; use K; walk 5,0; fight; expect won")
    abilities = tale.world.campaign.abilities
    assert abilities["Zap"].use and not abilities["Gem"].use
    assert any(
        error.message in line for line in tale.game.dump.sections()["Validation errors and unknown fields"]
    )


@pytest.mark.parametrize("use", ["heel", "give item=Nothing"])
def test_under_a_bad_row_the_common_one_applies(level, use):
    medkit = load_campaign(level("#EX#")).abilities["Medkit"]
    assert (
        load_campaign(level("#EX#", abilities=[{"name": "Medkit", "use": use}])).abilities["Medkit"] == medkit
    )


def test_a_table_of_names_that_lead_nowhere_is_soon_refused(level):
    folder = level("#EX#", abilities=[{"name": f"A{n}", "use": f"give item=Z{n}"} for n in range(300)])
    errors = [each.message for each in check_level(folder) if each.is_error]
    assert len(errors) < 300 and any("reading stopped" in message for message in errors)


def test_the_player_is_told_of_a_repeated_key_in_their_own_files(tale, home):
    home.mkdir(exist_ok=True)
    (home / "conditions.json").write_text('{"conditions": [], "conditions": []}')
    (home / "words.json").write_text('{"Go on": "Go", "Go on": "Go on"}')
    (home / "settings.json").write_text('{"window_mode": "fullscreen", "window_mode": "window"}')
    game = tale("#EX#").game
    told = game.preferences.load()
    assert len(told) == 2 and "`Go on` is written twice" in told[0] and "`window_mode`" in told[1]
    assert "`conditions` is written twice" in game.dump.text()


def test_a_save_keeps_an_item_while_its_row_is_bad(level):
    folder = level(
        "#EgX#", g={"t": "item", "item": "Gem"}, abilities=[{"name": "Gem", "kind": "loot", "appraisal": 5}]
    )
    Tale(folder).do("use g; save a")
    edit(folder / "abilities.csv", "5", "five")
    Tale(folder).do("load a; save a")
    edit(folder / "abilities.csv", "five", "5")
    Tale(folder).do("load a; expect has Gem")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": "n" * 121}, "`name`: has 121 characters, more than the limit of 120"),
        ({"rows": ["."] * 513}, "`rows`: has 513 entries, more than the limit of 512"),
        ({"rows": []}, "`rows`: cannot be empty"),
        ({"keys": ["k"] * 1001}, "`keys`: has 1,001 entries, more than the limit of 1,000"),
        ({"regions": [{"x": 0, "y": 0, "w": 1, "h": 1, "ceiling": 9}]}, "should be at most 8, not 9"),
        ({"regions": [{"x": 0, "y": 0, "w": 0, "h": 1}]}, "should be at least 1, not 0"),
        ({"regions": [{"x": True, "y": 0, "w": 1, "h": 1}]}, "should be a whole number, not true"),
        ({"theme": "a.png"}, "with no folder or ending, not 'a.png'"),
        ({"regions": [{"x": 1.0, "y": 0, "w": 1, "h": 1}]}, "should be a whole number, not 1.0"),
        ({"name": None}, "should be text in quotes, not null"),
    ],
)
def test_limits_are_refused_in_our_own_words(tmp_path, fields, cause):
    (tmp_path / "f.json").write_text(json.dumps({**sheet("#EX#"), **fields}))
    assert only(tmp_path / "f.json").message.endswith(cause)


def test_every_pattern_in_the_schemas_has_words():
    written = re.findall(r'"pattern": ("(?:[^"\\]|\\.)*")', json.dumps(all_schemas()))
    assert written and set(map(json.loads, written)) <= PATTERNS.keys()


@pytest.mark.parametrize("line_end", ["\r", "\n", "\r\n"])
def test_a_table_of_nothing_but_line_ends_is_refused(level, line_end):
    (folder := level("#EX#")).joinpath("abilities.csv").write_bytes(f"name{line_end * 200_001}".encode())
    assert "more than the limit of 200,000 cells" in only(folder).message
