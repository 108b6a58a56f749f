import pytest

from crawler.content.ability_rows import read_ability_rows
from crawler.content.targets import TargetMode, parse_targets

CLEAN = (
    'name,kind,target,use,appraisal,frames\nÉlixir,item,"solo:0.5,1..2",heal amount=2.5; cleanse,12.5,0..3\n'
)
EXCEL = "Name;Kind;Target;Use;Appraisal;Frames\r\n"
EXCEL += 'Élixir;Item;solo:0.5,1..2;"heal amount=2,5; cleanse";12,5;0..3\r\n'


def read(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "abilities.csv"
    path.write_bytes(text.encode(encoding))
    rows = read_ability_rows(path)
    return rows.sound, rows.problems


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (EXCEL, "cp1252"),
        (EXCEL.replace(";", "\t").replace("\t cleanse", "; cleanse"), "utf-16"),
        (f"My abilities,,,\n,,,,,\n\n{CLEAN},,,,,\n\n", "utf-8"),
        (CLEAN.replace("name,kind", " NAME , Kind "), "utf-8"),
    ],
    ids=["mark", "semicolons", "tabs", "title", "header"],
)
def test_a_file_as_a_spreadsheet_saves_it_reads_like_a_clean_one(tmp_path, text, encoding):
    clean, problems = read(tmp_path, CLEAN)
    assert (clean["Élixir"].appraisal, clean["Élixir"].use[0].amount.constant, problems) == (12.5, 2.5, [])
    assert read(tmp_path, text, encoding) == (clean, [])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("12.5", "lots", "cell E2: should be a number"),
        ("12.5", '"1,250"', "cell E2: `1,250` could be 1250 or 1.250"),
        ("heal", "heel", "cell D2, `use[0]`: unknown op `heel`; did you mean `heal`?"),
        ("amount=2.5", "2.5", "cell D2: `2.5` should read `field=value`"),
        ("item", "itme", "did you mean `item`?"),
        ("solo:", "sole:", "cell C2, `target`: unknown target mode `sole`"),
        ("appraisal", "apraisal", "cell E1: unknown column `apraisal`; did you mean `appraisal`?"),
        ("0..3", "0..3,9", "cell G2: `9` is under no header"),
        ("0..3", "03-Jan", "cell F2: should be frame numbers"),
    ],
)
def test_a_bad_cell_is_named_with_its_cause(tmp_path, old, new, message):
    (problem,) = read(tmp_path, CLEAN.replace(old, new))[1]
    assert message in problem.message


def test_both_forms_of_target_expression():
    assert parse_targets("target:solo,cluster") == parse_targets("solo:1,1;cluster:1,1")
    assert parse_targets("target=solo:1,1..3;cluster:1,1") == (
        TargetMode("solo", 1, 1, 3),
        TargetMode("cluster", 1, 1, 1),
    )
