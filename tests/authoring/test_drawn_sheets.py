import csv
import io
import json
import unicodedata
import zipfile
from xml.sax.saxutils import escape

import pytest

from crawler.authoring.importing import import_map
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.rules import Fault

GRID = [
    ["#", "#", "#", "#", "#", "#"],
    ["#", "entrance facing=east", "lever a", "door a", 'note text="Ü, or; not"', "#"],
    ["", 'item item="Brass Key"', "", "", 'door key="Brass Key"', ""],
    ["", "~", "", "", "exit", ""],
]
ROWS = ["######", "#....#", "#.##.#", "#~##.#"]
THINGS = [
    {"t": "entrance", "x": 1, "y": 1, "facing": "east"},
    {"t": "switch", "x": 2, "y": 1, "kind": "lever", "works": ["door@3,1"]},
    {"t": "door", "x": 3, "y": 1},
    {"t": "note", "x": 4, "y": 1, "text": "Ü, or; not"},
    {"t": "item", "x": 1, "y": 2, "item": "Brass Key"},
    {"t": "door", "x": 4, "y": 2, "key": "Brass Key"},
    {"t": "exit", "x": 4, "y": 3},
]


def saved(grid=GRID, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(grid)
    return text.getvalue()


def each_cell(change):
    return saved([[change(cell) for cell in row] for row in GRID])


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(tabs):
    def tab(grid):
        cells = (
            f'<row r="{y}">'
            + "".join(
                f'<c r="{"ABCDEFGH"[x]}{y}" t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
                for x, cell in enumerate(row)
                if cell
            )
            + "</row>"
            for y, row in enumerate(grid, 1)
        )
        return f"<worksheet><sheetData>{''.join(cells)}</sheetData></worksheet>"

    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    names = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in enumerate(tabs))
    links = "".join(
        f'<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>'
        for n in range(len(tabs))
    )
    book = f'<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(
        {
            "_rels/.rels": f"<Relationships>{book}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{names}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            **{f"xl/worksheets/{n}.xml": tab(grid) for n, grid in enumerate(tabs.values())},
        }
    )


def ods(grid):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(
        f"<table:table-row>{''.join(cell.format(escape(text)) for text in row)}</table:table-row>"
        for row in grid
    )
    table = f'<table:table table:name="Sheet1">{rows}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )


SAVINGS = {
    "plain": saved(),
    "semicolons": "sep=;\n" + saved(delimiter=";"),
    "Excel's Unicode text": saved(delimiter="\t").encode("utf-16"),
    "Windows letters": saved().encode("cp1252"),
    "byte-order mark": saved().encode("utf-8-sig"),
    "old Mac line ends": saved(lineterminator="\r"),
    "doubled returns": saved(lineterminator="\r\r\n"),
    "accents apart": unicodedata.normalize("NFD", saved()),
    "every cell quoted": saved(quoting=csv.QUOTE_ALL),
    "typed in an editor": "\n".join(", ".join(row) for row in GRID),
    "ragged": "\n".join(line.rstrip(",") for line in saved().splitlines()),
    "titles and empty rows": saved(
        [["Exit Strategy"], [], ["Drawn on Monday, in haste", "7"], *GRID, [""] * 9]
    ),
    "capitals": each_cell(lambda cell: cell if "note" in cell else cell.upper()),
    "spaces": each_cell(lambda cell: f" {cell}\u00a0"),
    "curly quotes": each_cell(lambda cell: cell.replace('="', "=“").replace('"', "”")),
    "XLSX": xlsx({"Sheet1": [["A title"], [], *GRID], "Sheet2": []}),
    "ODS": ods(GRID),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_floor_is_the_same_however_it_is_saved_and_whatever_the_file_is_called(imported, saving):
    sheet, report = imported(SAVINGS[saving], "floor.txt")
    assert (sheet["rows"], sheet["things"]) == (ROWS, THINGS)
    assert (report.not_understood, report.warnings, report.placed) == ([], [], [])


@pytest.mark.parametrize(
    ("cell", "fields"),
    [
        ("vent", {"t": "cover", "kind": "grate"}),
        ("Broken Door gap=0,9", {"t": "broken_door", "gap": 0.9}),
        ("laser armed=FALSE", {"t": "trap", "kind": "laser", "armed": False}),
        ('door name="Bob\'s" id=Main', {"t": "door", "name": "Bob's", "id": "Main"}),
        ("item medkit amount = 2", {"t": "item", "item": "Medkit", "amount": 2}),
        ("note text=12", {"t": "note", "text": "12"}),
        ('prop mask=Red flags="a, b"', {"t": "prop", "Mask": "Red", "flags": ["a", "b"]}),
        ("prop bgm_radius=3", {"t": "prop", "BGM Radius": 3}),
        (
            'actor husk patrol="0,0 2,0" overrides.Speed=1.5',
            {"t": "actor", "actor": "Husk", "patrol": [[0, 0], [2, 0]], "overrides": {"Speed": 1.5}},
        ),
    ],
)
def test_a_cell_can_set_any_field(imported, tmp_path, cell, fields):
    sheet, report = imported(saved([["entrance", cell, "exit"]]))
    assert sheet["things"][1] == {"x": 1, "y": 0, **fields}
    assert report.not_understood == []
    assert [problem for problem in check_level(tmp_path / "floor.json") if problem.is_error] == []


def test_a_thing_can_stand_in_a_crawl_and_share_its_square_with_a_light(imported):
    sheet, _ = imported("entrance,vent + light color=#FF0000 ~,exit")
    assert sheet["rows"] == [".~."]
    assert sheet["things"][2] == {"t": "light", "x": 1, "y": 0, "color": "#ff0000"}


def test_a_switch_works_things_by_label_and_by_id(imported):
    sheet, _ = imported('entrance,valve A works="GATE door@5,0",plate a,panel b a,door id=gate,door,exit')
    assert sheet["things"][1]["works"] == ["gate", "door@5,0", "trap@2,0", "cover@3,0"]


def test_slips_are_reported_by_cell_name_and_leave_the_way_open(imported):
    sheet, report = imported("My floor\n\nentrance,dor,door seeled=true,lever does=opn,exit,,fix this")
    assert sheet["rows"] == ["....."]
    assert [line.split(":")[0] for line in report.not_understood] == ["B3", "C3", "D3", "G3"]
    for line, meant in zip(report.not_understood, ("door", "sealed", "open"), strict=False):
        assert f"did you mean `{meant}`" in line


def test_a_field_written_as_a_label_and_a_stray_empty_row_are_pointed_out(imported):
    _, report = imported("entrance,door sealed\n\n.,exit")
    assert "row 2 is empty" in report.warnings[0].message
    assert "B1" in report.warnings[1].message and "`sealed=`" in report.warnings[1].message


def test_a_key_that_no_table_has_becomes_the_sheets_own_until_its_door_goes(imported, tmp_path):
    sheet, _ = imported('entrance,item "Red Key",door key="RED KEY",exit')
    assert sheet["keys"] == ["Red Key"]
    assert check_level(tmp_path / "floor.json") == []
    assert imported("entrance,door,exit")[0]["keys"] == []


def test_a_lone_floor_is_given_an_entrance_and_an_exit_on_this_side_of_the_glass(imported):
    sheet, report = imported(".,.,.,.,window,.")
    assert [(thing["t"], thing["x"]) for thing in sheet["things"]] == [
        ("entrance", 0),
        ("exit", 3),
        ("window", 4),
    ]
    assert report.placed == ["floor 0,0: the entrance", "floor 3,0: the exit"]


def test_one_floor_of_a_campaign_is_given_neither(imported, tmp_path):
    (tmp_path / "campaign.json").write_text(json.dumps({"floors": ["top", "floor"]}))
    assert imported(".,.,.")[0]["things"] == []


BOOK = {
    "Boiler Room": [["entrance", "lever a", "stairs s"]],
    "Notes": [["Remember the milk"]],
    "Deep": [["stairs S", "door a", "dor", "exit"]],
}


def test_a_workbooks_tabs_become_a_campaign_joined_by_labels(tmp_path):
    (tmp_path / "book.xlsx").write_bytes(xlsx(BOOK))
    report = import_map(tmp_path / "book.xlsx", tmp_path / "site")
    campaign = load_campaign(tmp_path / "site")
    assert list(campaign.plans) == ["boiler_room", "deep"]
    assert campaign.things["boiler_room/switch@1,0"].thing.works == ("deep/door@1,0",)
    assert campaign.far_end(campaign.things["deep/stairs@0,0"]).id == "boiler_room/stairs@2,0"
    assert report.not_understood[0].startswith("Deep!C1")
    assert check_level(tmp_path / "site") == []


def test_a_renamed_lone_tab_keeps_its_sheet_and_a_lost_tab_is_pointed_out(tmp_path):
    def save_and_import(tabs):
        (tmp_path / "book.xlsx").write_bytes(xlsx(dict.fromkeys(tabs, GRID)))
        return import_map(tmp_path / "book.xlsx", tmp_path)

    assert save_and_import(["Sheet1"]).sheets == save_and_import(["Top"]).sheets == [tmp_path / "book.json"]
    assert save_and_import(["Top", "Deep"]).sheets == [tmp_path / "book.json", tmp_path / "deep.json"]
    assert "`Deep` is gone" in save_and_import(["Top"]).warnings[0].message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"name,age\nAda,36", "no floor is drawn"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "is not text"),
        (b'{"rects": [', "not valid JSON"),
        (b'{"rows": ["."]}', "is a sheet already"),
        (b".," * 600, "the limit is 512"),
        (xlsx(BOOK)[:300], "not a readable XLSX"),
        (xlsx(BOOK), "give `-o` a folder"),
        ((b"door," * 500 + b"\n") * 41, "limit of 20,000 things"),
        (b"door a,lever a," * 250, "limit of 50,000 links"),
        (b".\n" + b"what," * 2001, "over 2,000 cells are not understood, from A2"),
    ],
    ids=range(11),
)
def test_a_failed_import_names_its_cause_and_leaves_the_old_sheet_whole(imported, tmp_path, content, cause):
    imported(saved())
    before = (tmp_path / "floor.json").read_bytes()
    with pytest.raises(Fault, match=f"floor.csv: .*{cause}"):
        imported(content)
    assert (tmp_path / "floor.json").read_bytes() == before
