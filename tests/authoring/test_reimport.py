import json

import pytest

from crawler.authoring.importing import drawings_of, import_map, reimport_stale
from crawler.authoring.new_campaign import new_campaign
from crawler.content.loading import load_campaign
from crawler.rules import Fault


def edit(path, **fields):
    path.write_text(json.dumps({**json.loads(path.read_text("utf-8")), **fields}))


def test_a_reimport_keeps_all_that_the_author_wrote(imported, tmp_path):
    imported("entrance,door,.,.,note,exit")
    own = {
        "name": "Cellar",
        "theme": "lab",
        "keys": ["Spare Key"],
        "added": [{"t": "prop", "x": 2, "y": 0}],
        "refinements": {"door@1,0": {"name": "Hatch"}, "note@4,0": {"x": 3}},
        "comment": "mine",
        "editor": {"zoom": 2},
    }
    edit(tmp_path / "floor.json", **own)
    sheet, report = imported("entrance,.,.,.,note,window,exit")
    assert {field: sheet[field] for field in own} == own
    assert sheet["rows"] == ["......."]
    idle = [problem.message for problem in report.warnings if problem.code == "idle-refinement"]
    assert len(idle) == 1 and "`door@1,0`" in idle[0]


@pytest.mark.parametrize("old", ['{"rows": ["."], "added": [', '{"floors": ["a"]}'])
def test_an_import_does_not_replace_a_file_that_it_cannot_read_as_a_sheet(imported, tmp_path, old):
    (tmp_path / "floor.json").write_text(old)
    with pytest.raises(Fault, match=r"floor\.json"):
        imported("entrance,exit")
    assert (tmp_path / "floor.json").read_text() == old


def test_an_import_does_not_replace_its_own_source(imported):
    with pytest.raises(Fault, match="would replace the map"):
        imported({"rects": [{"x": 0, "y": 0, "w": 3, "h": 3}]}, "floor.json")


def test_only_a_changed_drawing_is_imported_again(tmp_path):
    drawing = new_campaign(tmp_path / "site")
    assert drawings_of(tmp_path / "site") == [drawing]
    assert reimport_stale(tmp_path / "site").sheets == []
    drawing.write_text("entrance,.,exit")
    assert reimport_stale(tmp_path / "site").sheets == [tmp_path / "site" / "cellar.json"]
    assert load_campaign(tmp_path / "site").plans["cellar"].width == 3
    assert reimport_stale(tmp_path / "site").sheets == []


def test_a_broken_drawing_is_reported_and_the_last_good_sheet_stays(tmp_path):
    new_campaign(tmp_path / "site").write_text("")
    with pytest.raises(Fault, match=r"cellar\.csv: is empty"):
        reimport_stale(tmp_path / "site")
    assert load_campaign(tmp_path / "site").plans["cellar"].width == 13


@pytest.mark.parametrize("way_out", ["../private.csv", "link.csv"])
def test_a_sheet_cannot_lead_the_watcher_out_of_its_campaign(tmp_path, way_out):
    site = new_campaign(tmp_path / "site").parent
    (tmp_path / "private.csv").write_text("entrance,exit")
    if way_out == "link.csv":
        try:
            (site / way_out).symlink_to(tmp_path / "private.csv")
        except OSError:
            pytest.skip("this account may not make links")
    edit(site / "cellar.json", source={"file": way_out, "digest": ""})
    assert drawings_of(site) == []
    assert reimport_stale(site).sheets == []


def test_a_drawing_from_elsewhere_leaves_no_path_in_the_sheet(tmp_path):
    (tmp_path / "floor.csv").write_text("entrance,exit")
    import_map(tmp_path / "floor.csv", tmp_path / "site")
    assert "source" not in json.loads((tmp_path / "site" / "floor.json").read_text())
