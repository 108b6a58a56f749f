"""The page of actors, worked by mouse and keys."""

import json
import re

import pytest
from PIL import Image

from crawler.content.loading import load_campaign
from crawler.folders import models_folder
from crawler.places import Place
from tests.editor.test_abilities_page import answer
from tests.support.tales import actor, sheet, write_campaign

ACTORS = [
    {"Name": "Large", "Flags": ["Granter"], "Width": 1.5, "Attributes": {"power": 2}},
    {"Name": "Ogre", "Receiver": ["Husk", "Large"], "comment": "mine", "Pack": {"Scrap": 2}},
]


@pytest.fixture
def site(tmp_path):
    return write_campaign(tmp_path / "site", {"hall": sheet("#E..oX#", o=actor("Ogre"))}, actors=ACTORS)


def saved(author):
    author.press("Ctrl+S")
    return json.loads((author.project.folder / "actor.json").read_text())["actors"]


def summary(author):
    return re.sub("<.*?>", "", author.find("summary").text())


def test_an_actor_shows_what_it_inherits_from_whom_and_what_it_comes_to(editing, site):
    author = editing(site).page("Actors").pick("actor list", "Ogre")
    hostile = author.find("flag Hostile")
    assert hostile.isChecked() and not hostile.isEnabled()
    assert author.find("meaning of Hostile").text() == "Hunts the party and fights it. From Monster."
    for words in ("18 health, 2 power", "Claw: One foe takes 6 to 9", "2 Scrap, 4 Essence", "9 XP"):
        assert words in summary(author)
    author.tab("actor tabs", "Body")
    assert author.find("Width").placeholderText() == "1.5"
    assert "Large" in author.find("Width source").text() and "Husk" in author.find("Speed source").text()
    assert author.find("turntable").model == "husk" and not author.project.is_edited
    author.tab("actor tabs", "Fighting").fill("Attributes hpMax", "40")
    assert "40 health" in summary(author)
    assert saved(author) == [ACTORS[0], {**ACTORS[1], "Attributes": {"hpMax": 40}}]


def test_of_a_stock_actor_only_the_differences_are_written(editing, site):
    author = editing(site).page("Actors").pick("actor list", "Drifter").click("flag Boss")
    author.tab("actor tabs", "Fighting").fill("Attributes hpMax", "30")
    assert saved(author)[2] == {"Name": "Drifter", "Flags": {"extend": ["Boss"]}, "Attributes": {"hpMax": 30}}
    drifter = load_campaign(site).kinds["Drifter"]
    assert drifter.attributes == {"hpMax": 30, "power": 1} and {*drifter.flags} == {
        "Hostile",
        "Flyer",
        "Boss",
    }
    author.click("reset Attributes hpMax").tab("actor tabs", "Role").click("flag Boss")
    assert saved(author) == ACTORS
    author.click("flag Flyer").press("Ctrl+S")
    assert load_campaign(site).kinds["Drifter"].flags == ("Hostile",)
    assert saved(author.click("delete actor")) == ACTORS


@pytest.mark.slow
def test_a_campaign_with_no_actors_gains_a_party_member(editing, site):
    (site / "actor.json").unlink()
    (site / "hall.json").write_text(json.dumps(sheet("#E.X#")))
    author = editing(site).page("Actors").click("new actor").choose("Party member")
    answer(author, "Ada").click("in party").press("Ctrl+S")
    campaign = load_campaign(site)
    assert campaign.file.party == ("Scout", "Ada") and campaign.kinds["Ada"].attributes["hpMax"] == 28
    answer(author.click("duplicate actor"), "ada")
    assert "named Ada already" in author.front.text()
    author.press("Return", "Ctrl+Z", "Ctrl+Z", "Ctrl+S")
    assert not (site / "actor.json").exists()


def test_renaming_reaches_the_floor_and_a_click_goes_to_where_it_is_placed(editing, site):
    author = editing(site).page("Actors").pick("actor list", "Ogre")
    answer(author.press("F2"), "Troll").press("Ctrl+S")
    assert load_campaign(site).kinds["hall/o"].name == "Troll"
    assert "On the floor hall: o" in author.click("delete actor").front.text()
    uses = author.click("Cancel").find("actor uses")
    author.until(lambda: uses.count() and "hall" in uses.item(0).text()).pick(uses, uses.item(0).text())
    assert author.window.page.title == "Designer" and author.window.workspace.spot.square == (4, 0)


@pytest.mark.slow
def test_an_imported_model_and_portrait_are_the_actors_and_its_warnings_are_told(editing, site, tmp_path):
    (tmp_path / "lump.glb").write_bytes((models_folder() / "block.glb").read_bytes())
    Image.new("RGB", (8, 8), "red").save(tmp_path / "face.png")
    author = editing(site).page("Actors").pick("actor list", "Ogre").tab("actor tabs", "Body")
    answer(author.click("import model"), str(tmp_path / "lump.glb"))
    assert "with no `attack` clip" in author.find("model warnings").text()
    answer(author.click("import portrait"), str(tmp_path / "face.png"))
    assert saved(author)[1] == {**ACTORS[1], "Model": "lump", "Portrait": "face"}
    assert author.window.page.picture("Ogre").toImage().pixelColor(1, 1).name() == "#ff0000"


def test_a_problem_leads_to_its_field_or_else_to_the_text(editing, site):
    (site / "actor.json").write_text(
        json.dumps([ACTORS[0], {**ACTORS[1], "Speed": 99}, {"Name": "X", "Hue": 1}])
    )
    author = editing(site)
    author.window.workspace.go_to(site / "actor.json", Place(pointer="/1/Speed"))
    assert "Speed" in author.find("actor problems").text()
    author.press("Ctrl+A").type("3").press("Ctrl+S")
    assert json.loads((site / "actor.json").read_text())[1]["Speed"] == 3
    author.pick("actor list", "X").click("mend as text")
    assert author.window.page.title == "Files"
