from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from crawler.authoring.campaign_files import DrawingDocument
from crawler.authoring.importing import import_map
from crawler.content.ability_rows import is_title, read_ability_rows
from crawler.content.documents import AbilityTable
from crawler.content.sheet import load_sheet
from crawler.content.tables import read_table
from crawler.folders import levels_folder
from tests.support.saved_forms import ENCODINGS, table_forms

TABLE = (
    'My list\r\n\r\nName;Kind;Appraisal;Mine;Use\r\n"Rope"; item ;1,50;keep;\r\nZap;;;;damage  amount=04\r\n'
)
RANDOM = settings(max_examples=150, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))


def opened(text, kind=AbilityTable):
    return kind(Path("abilities.csv"), text.encode() if isinstance(text, str) else text)


@pytest.mark.parametrize(
    ("edit", "arguments", "old", "new"),
    [
        ("set", ("Rope", "kind", "loot"), " item ", " loot "),
        ("set", ("Rope", "name", "Cord"), '"Rope"', '"Cord"'),
        ("set", ("Rope", "appraisal", 1.5), "1,50", "1,50"),
        ("set", ("Rope", "appraisal", 2.25), "1,50", "2,25"),
        ("set", ("Rope", "appraisal", 1.234), "1,50", "1,2340"),
        ("set", ("Rope", "appraisal", None), "1,50", ""),
        ("set", ("Rope", "mine", 'a;"b"'), "keep", '"a;""b"""'),
        ("set", ("Zap", "use", [{"op": "damage", "amount": 4}]), "04", "04"),
        ("set", ("Zap", "use", [{"op": "heal", "amount": "1d4"}]), "damage  amount=04", "heal amount=1d4"),
        (
            "set",
            ("Zap", "use", [{"op": "say", "text": "4"}]),
            "damage  amount=04",
            '"[{""op"": ""say"", ""text"": ""4""}]"',
        ),
        ("add", ("Coin", {"kind": "loot"}), "04\r\n", "04\r\nCoin;loot;;;\r\n"),
        ("remove", ("Zap",), "Zap;;;;damage  amount=04\r\n", ""),
        ("set_cell", (3, 2, "Ours"), "Mine", "Ours"),
    ],
)
def test_an_edit_changes_the_table_only_there(edit, arguments, old, new):
    table = opened(TABLE)
    getattr(table, edit)(*arguments)
    assert table.to_bytes().decode() == TABLE.replace(old, new)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("name,kind\nA,item", "name,kind,units\nA,item,\nB,,2"),
        ("Name\tKind\r\r\nA\titem\r\r\n", "Name\tKind\tUnits\r\r\nA\titem\t\r\r\nB\t\t2\r\r\n"),
        ('"name","kind"\n"A",""\n', '"name","kind","units"\n"A","",""\n"B","","2"\n'),
        ('name,text\nA,"left open', 'name,text,units\nA,"left open",\nB,,2'),
        ("", "name,units\nB,2\n"),
    ],
)
def test_a_new_row_and_column_follow_their_neighbours(before, after):
    table = opened(before)
    table.add("B", {"units": 2})
    assert table.text == after


def test_a_stray_quote_does_not_pair_up_with_one_on_another_row():
    assert opened('name,use\rA,x="\rB,","\r').rows == [["name", "use"], ["A", 'x="'], ["B", ","]]


def test_a_refused_row_leaves_nothing_behind():
    table = opened(TABLE)
    for name, values in (("Zap", {}), (" ", {}), ("New", {"text": "\0"})):
        with pytest.raises(ValueError, match=r"already|empty|U\+0000"):
            table.add(name, values)
    assert table.text == TABLE and table.names == ["Rope", "Zap"]


def test_a_windows_file_keeps_its_encoding_until_it_cannot():
    table = opened("name\nÉpée\n".encode("cp1252"))
    table.add("Tür")
    assert table.to_bytes() == "name\nÉpée\nTür\n".encode("cp1252")
    table.add("地")
    assert table.to_bytes() == "name\nÉpée\nTür\n地\n".encode("utf_8_sig")


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "files", ["common/**/abilities.csv", pytest.param("*/abilities.csv", marks=pytest.mark.slow)]
)
def test_every_shipped_ability_can_be_written_from_its_values(tmp_path, files, separator):
    for source in levels_folder().glob(files):
        abilities, table = read_ability_rows(source).sound, opened(f"name{separator}kind\n")
        for name, ability in abilities.items():
            table.add(name, ability.model_dump(mode="json", exclude_unset=True))
        (tmp_path / "abilities.csv").write_bytes(table.to_bytes())
        written = read_ability_rows(tmp_path / "abilities.csv")
        assert (written.sound, written.problems) == (abilities, [])


def test_a_drawing_is_painted_by_square_and_keeps_its_title_and_its_quoting(tmp_path):
    (path := tmp_path / "floor.csv").write_text(
        'The cellar\n.,,\nentrance,actor Husk patrol="0,1 2,1",exit\n'
    )
    drawing = DrawingDocument.read(path)
    drawing.set_squares({(0, 0): "", (1, 1): 'actor Mite patrol="0,1 2,2"', (2, 2): "."})
    drawing.save()
    assert path.read_text() == 'The cellar\n#,,\nentrance,actor Mite patrol="0,1 2,2",exit\n,,.\n'
    assert drawing.square((2, 1)) == "exit" and drawing.square((9, 9)) == ""
    import_map(path, tmp_path / "floor.json")
    sheet = load_sheet(tmp_path / "floor.json")
    assert sheet.file.rows == ["###", "...", "##."] and sheet.things["actor@1,1"].patrol == ((0, 1), (2, 2))


def filled(rows):
    return {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row) if cell}


BY_HAND = 'name,kind,use\nA,item,say text="x, y"\n "B" , ,"two\nlines"\n\nC,,a="b\nD,,"left open'
TEXTS = [BY_HAND, *table_forms((levels_folder() / "fixture_hall/abilities.csv").read_text("utf-8"))]
CELLS = st.text('ab=",;\t\n é地', max_size=7)


@RANDOM
@given(st.data(), st.sampled_from(TEXTS), st.sampled_from(list(ENCODINGS)))
def test_the_game_reads_back_any_run_of_edits(tmp_path, data, text, encoding):
    (path := tmp_path / "abilities.csv").write_bytes(ENCODINGS[encoding](text))
    table, rows, draw = AbilityTable.read(path), read_table(path, is_title), data.draw
    first = next(number for number, row in enumerate(rows) if "name" in row) + 1
    for _ in range(draw(st.integers(1, 6))):
        y, x = draw(st.integers(first, max(first, len(rows) - 1))), draw(st.integers(2, 5))
        edit = draw(st.sampled_from(["set", "set", "insert", "remove", "move", "widen", "narrow"]))
        if edit == "insert" or y == len(rows):
            table.insert_row(y, values := draw(st.lists(CELLS, max_size=3)))
            rows.insert(y, [value.strip() for value in values])
        elif edit == "set":
            table.set_cell(x, y, value := draw(CELLS))
            rows[y] = [*(rows[y] + [""] * x)[:x], value.strip(), *rows[y][x + 1 :]]
        elif edit == "remove":
            table.remove_row(y)
            del rows[y]
        elif edit == "move":
            table.move_row(y, first)
            rows.insert(first, rows.pop(y))
        elif edit == "widen":
            table.insert_column(x)
            rows = [[*row[:x], "", *row[x:]] for row in rows]
        else:
            table.remove_column(x)
            rows = [[*row[:x], *row[x + 1 :]] for row in rows]
        table.save()
        assert filled(read_table(path, is_title)) == filled(rows)
