"""A style is stock that is asked for, between the common layer and the campaign's."""

import json
import re
from pathlib import Path

import pytest

from crawler.authoring.new_campaign import new_campaign
from crawler.authoring.packing import pack
from crawler.authoring.proving import prove
from crawler.authoring.translating import write_translation
from crawler.content.catalogues import catalogue_problems, read_catalogue
from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.styles import stock_folders
from crawler.editor.model import ability_list
from crawler.editor.model.actor_list import ActorList
from crawler.editor.model.folders import begin_campaign, save_copy
from crawler.editor.model.project import Project, Refused
from crawler.editor.model.renaming import rename
from crawler.editor.model.story.layers import Layers
from crawler.play.languages import wording_of
from crawler.rules import Fault
from crawler.world.start import new_game
from crawler.world.wearing import slots_of
from tests.support.languages import read
from tools.words import style_entries

FANTASY = stock_folders("fantasy")[-1]
FLOOR = {"rows": ["..."], "things": [{"t": "entrance", "x": 0, "y": 0}, {"t": "exit", "x": 2, "y": 0}]}


def lone(folder, **more):
    (folder / "floor.json").write_text(json.dumps(FLOOR | more))
    return folder / "floor.json"


def listed(folder, actors=(), **listing):
    lone(folder)
    (folder / "actor.json").write_text(json.dumps({"actors": actors}))
    (folder / "campaign.json").write_text(json.dumps({"floors": ["floor.json"], **listing}))
    return folder


def test_a_campaigns_actor_takes_nothing_from_a_style_that_it_did_not_ask_for(tmp_path):
    own = [{"Name": "Skeleton", "Speed": 1}]
    plain = load_campaign(listed(tmp_path, own))
    assert not plain.kinds["Skeleton"].hostile and "Knight" not in plain.kinds
    styled = load_campaign(listed(tmp_path, own, style="fantasy", currency="Shells"))
    assert styled.kinds["Skeleton"].hostile and styled.kinds["Skeleton"].speed == 1
    assert (styled.file.currency, styled.file.remains) == ("Shells", "Remains")


def test_a_misspelt_style_is_an_error_and_a_sheets_own_field_of_that_name_is_not(tmp_path):
    for own in ("gothic", {"mood": 3}):
        assert [each.is_error for each in check_level(lone(tmp_path, style=own))] == [False]
    with pytest.raises(Fault, match=r"fantsy.*fantasy"):
        load_campaign(listed(tmp_path, style="fantsy"))
    with pytest.raises(Fault, match="`facility` and `fantasy`"):
        new_campaign(tmp_path / "new", style="gothic")
    assert not (tmp_path / "new").exists()


def test_a_lone_sheet_keeps_its_style_in_a_pack_and_in_a_copy(tmp_path):
    sheet = lone(tmp_path, style="fantasy")
    pack(sheet, tmp_path / "floor.crawl")
    save_copy(Project(sheet), tmp_path / "copy")
    for level in (sheet, tmp_path / "floor.crawl", tmp_path / "copy"):
        assert "Knight" in load_campaign(level).file.party


def test_the_starter_is_one_floor_in_either_drawing_and_proves(tmp_path):
    folders = [new_campaign(tmp_path / str(tiled), tiled, "fantasy").parent for tiled in (False, True)]
    drawn, painted = (json.loads((each / "cellar.json").read_text())["things"] for each in folders)
    assert drawn == painted and check_level(folders[0]) == []
    assert prove(load_campaign(folders[0])).verdict == "sound"


def test_all_that_the_styles_defaults_name_exists(tmp_path):
    defaults = json.loads((FANTASY / "defaults.json").read_text("utf-8"))
    assert check_level(listed(tmp_path, style="fantasy", **defaults)) == []


def test_the_editor_takes_the_style_as_stock(tmp_path):
    begin_campaign(tmp_path / "new", "New", "fantasy")
    project = Project(tmp_path / "new")
    assert ability_list.rows_of(project)["Smite"].is_stock
    assert "Skeleton" in ActorList(project, project.campaign.rules("")).below
    assert any(each.name == "Drowning" and each.home.path is None for each in Layers(project).entries)
    with pytest.raises(Refused, match="belongs to the game"):
        rename(project, "actor", "Skeleton", "Bones")


def test_the_style_brings_its_own_words(tmp_path):
    wanted = {(each.context, each.text) for each in style_entries("fantasy")}
    template = [each for each in read(FANTASY / "words/interface.pot") if each.id]
    assert len(template) == len(wanted), "run `PYTHONPATH=. python tools/words.py`"
    assert wanted == read_catalogue(FANTASY / "words/fr.po").translations.keys()
    assert catalogue_problems(FANTASY) == []
    campaign = load_campaign(lone(tmp_path, style="fantasy"))
    assert wording_of(campaign, "fr")[0].translations["", "Knight"].forms == ("Chevalier",)
    write_translation(campaign, tmp_path / "fr.po")
    assert "Knight" not in (tmp_path / "fr.po").read_text("utf-8")


def test_the_manual_lists_all_that_the_style_adds(tmp_path):
    page = (Path(__file__).parents[2] / "docs/stock.md").read_text("utf-8").partition("## Fantasy actors")[2]
    found = re.findall(r"^\| `(.+?)` \|(.*)\|$", page, re.MULTILINE)
    rows = {name: [cell.strip() for cell in rest.split("|")] for name, rest in found}
    plain, styled = (load_campaign(lone(tmp_path, style=style)) for style in ("", "fantasy"))
    for name in styled.kinds.keys() - plain.kinds.keys():
        kind = styled.kinds[name]
        assert rows[name][:2] == [
            f"{kind.attributes.get('hpMax', 0):g}".lstrip("0"),
            ", ".join(kind.abilities),
        ]
    for name in styled.abilities.keys() - plain.abilities.keys():
        assert rows[name][0] == styled.abilities[name].kind


def test_a_fantasy_unit_has_one_slot_for_each_sort_of_gear(tmp_path):
    world = new_game(load_campaign(listed(tmp_path, style="fantasy")), 0)
    assert slots_of(world, world.leader).named == ("weapon", "arm", "body", "head", "charm")
