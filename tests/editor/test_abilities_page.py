"""The page of abilities and items, worked by mouse and keys."""

import csv
import json

import pytest
from PIL import Image

from crawler.content.checks import check_level
from crawler.content.loading import load_campaign
from crawler.content.names import pick_list
from crawler.editor.model.starting_points import starting_points
from crawler.harness.recording_file import content_digest
from crawler.places import Place
from crawler.rules.marks import Refers
from crawler.world.start import new_game
from crawler.world.wearing import slots_of
from tests.support.tales import rule, sheet, write_campaign

TABLE = """name,kind,target,use,modifiers,sprite,mine
Zap,,solo,damage amount=3,,shock,keep me
Cap,gear,,,armor add=1,,
Orb,loot,,,,vial,
"""


@pytest.fixture
def site(tmp_path):
    floors = {"hall": sheet("#E.oX#", o={"t": "item", "item": "Orb"})}
    folder = write_campaign(tmp_path / "site", floors, actors=[{"Name": "Scout", "Abilities": ["Zap"]}])
    (folder / "abilities.csv").write_text(TABLE)
    return folder


def saved_rows(author):
    author.press("Ctrl+S")
    with (author.project.folder / "abilities.csv").open(newline="") as file:
        return {row["name"]: {k: v for k, v in row.items() if v} for row in csv.DictReader(file)}


def listed(author):
    rows = author.find("ability list")
    return [rows.item(number).text() for number in range(rows.count())]


def slots_in_play(site):
    world = new_game(load_campaign(site))
    return slots_of(world, world.leader).named


def answer(author, text):
    return author.press("Ctrl+A").type(text).press("Return")


def test_a_new_attack_is_described_as_it_is_typed_and_saved_in_shorthand(editing, site):
    author = editing(site).page("Abilities").click("new ability").choose("Attack")
    answer(author, "Lash").click("amount").press("Ctrl+A").type("1")
    assert author.find("description").text() == "One foe takes 1 kinetic damage."
    author.type("2")
    assert author.find("description").text() == "One foe takes 12 kinetic damage."
    assert saved_rows(author)["Lash"]["use"] == "damage amount=12"
    assert (site / "abilities.csv").read_text().startswith(TABLE)
    author.press("Ctrl+Z")
    assert author.find("amount").text() == "5"
    author.press("Ctrl+Z", "Ctrl+S")
    assert (site / "abilities.csv").read_text() == TABLE


def test_editing_a_stock_row_makes_it_the_campaigns_own_until_that_is_deleted(editing, site):
    author = editing(site).page("Abilities").pick("ability list", "Vest")
    assert "Stock" in author.find("ability origin").text() and not author.project.is_edited
    author.fill("appraisal", "33").press("Ctrl+S")
    vest = load_campaign(site).abilities["Vest"]
    assert (vest.appraisal, vest.kind, vest.modifiers[0].property) == (33, "gear", "armor")
    author.click("delete ability").press("Ctrl+S")
    assert load_campaign(site).abilities["Vest"].appraisal == 20
    author.tab("ability tabs", "Cells").click("cell comment")
    for letter in "a note":
        author.type(letter)
    assert saved_rows(author)["Vest"]["comment"] == "a note"


def test_frames_are_clicked_in_order_and_a_row_with_no_sprite_still_moves(editing, site, tmp_path):
    author = editing(site).page("Abilities").pick("ability list", "Cap")
    page, seen = author.window.page, set()
    author.until(lambda: seen.add(page.picture("Cap").cacheKey()) or len(seen) > 1, 5)
    strip = Image.new("RGB", (24, 8))
    for number, colour in enumerate(("red", "lime", "blue")):
        strip.paste(colour, (8 * number, 0, 8 * number + 8, 8))
    strip.save(tmp_path / "lights.png")
    answer(author.click("import sprite"), str(tmp_path / "lights.png"))
    author.click("frame 2").click("frame 0").click("frame 1").click("Take back")
    played = [each.toImage().pixelColor(1, 1).name() for each in author.find("sprite preview").frames]
    assert played == ["#0000ff", "#ff0000"]
    author.press("Ctrl+S")
    cap = (campaign := load_campaign(site)).abilities["Cap"]
    assert (cap.sprite, cap.frames) == ("lights", (2, 0)) and campaign.assets.find("sprites", "lights")


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        [],
        [rule("Inventory: Capacity", {"packSlots": 5, "gearSlots": ["body"]})],
        [{"id": "Inventory: Capacity", "then": {"extend": [{"op": "packSlots", "value": 5}]}}],
    ],
)
def test_a_new_slot_is_written_in_the_row_and_works_in_play(editing, site, rules):
    (site / "conditions.json").write_text(json.dumps({"conditions": rules}))
    before = slots_in_play(site)
    author = editing(site).page("Abilities").pick("ability list", "Cap")
    for slot in ("feet", "head"):
        answer(author.click("new slot"), slot)
    assert saved_rows(author)["Cap"]["slot"] == "head"
    assert slots_in_play(site) == (*before, "feet", "head")
    assert [each.code for each in check_level(site)] == ["unknown-field"]  # The column `mine`.


def test_an_archived_row_leaves_the_lists_and_still_works(editing, site):
    digest = content_digest(load_campaign(site))
    author = editing(site).page("Abilities")
    for name in ("Orb", "Scrap"):
        author.pick("ability list", name).click("Archive")
    assert {"Orb", "Scrap"}.isdisjoint(listed(author))
    author.press("Ctrl+S")
    campaign = load_campaign(site)
    assert {"Orb", "Scrap"}.isdisjoint(pick_list(campaign, Refers("item")))
    assert campaign.abilities["Orb"].kind == "loot"
    assert content_digest(campaign) == digest  # Recordings still fit.
    assert [each.code for each in check_level(site)] == ["unknown-field"]  # The column `mine`.
    author.find("source filter").setFocus()
    author.press("End")
    assert listed(author) == ["Loot", "Orb", "Scrap"]
    author.pick("ability list", "Scrap").click("Bring back")
    assert "Scrap" in listed(author) and "Scrap" not in saved_rows(author)


def test_validate_tells_the_warnings_and_the_text_and_writes_nothing(editing, site):
    (site / "abilities.csv").write_text(TABLE.replace("shock", "shokc"))
    author = editing(site).page("Abilities").pick("ability list", "Zap").click("Validate")
    told = author.front.text()
    assert "One foe takes 3 kinetic damage." in told and "Warning" in told and "did you mean `shock`" in told
    author.press("Return").pick("ability list", "Cap").click("Validate")
    assert "No errors or warnings" in author.front.text() and not author.project.is_edited


@pytest.mark.slow
def test_a_name_is_followed_when_renamed_and_its_uses_are_told_before_it_is_deleted(editing, site):
    author = editing(site).page("Abilities").pick("ability list", "Zap")
    answer(author.click("rename ability"), "Spark").press("Ctrl+S")
    assert load_campaign(site).kinds["Scout"].abilities == ("Spark",)
    assert "Scout" in author.click("delete ability").front.text()
    author.click("Cancel")
    answer(author.click("duplicate ability"), "Spark Too")
    assert saved_rows(author)["Spark Too"] == {**saved_rows(author)["Spark"], "name": "Spark Too"}
    assert "Spark Too" not in saved_rows(author.click("delete ability"))
    uses = author.pick("ability list", "Spark").find("ability uses")
    author.until(lambda: uses.count() and "Scout" in uses.item(0).text()).pick(uses, uses.item(0).text())
    assert author.window.page.title == "Actors" and author.find("actor name").text() == "Scout"


def test_faulty_rows_are_mended_cell_by_cell(editing, site):
    (site / "abilities.csv").write_text(TABLE.replace("amount=3", "amount 3") + "Orb,key\n,key,,,,,,stray\n")
    author = editing(site)
    author.window.workspace.go_to(site / "abilities.csv", Place(cell="D2"))
    assert "field=value" in author.find("cell use cause").text()
    author.press("Ctrl+A").type("damage amount=4")
    author.pick("ability list", "Orb (row 5)").fill("cell name", "Globe")
    assert author.find("ability name").text() == "Globe"
    author.pick("ability list", "No name (row 6)").click("cell H").press("Ctrl+A", "Backspace")
    author.fill("cell name", "Latch").press("Ctrl+S")
    assert [each for each in check_level(site) if each.is_error] == []
    assert {"Globe", "Latch"} < load_campaign(site).abilities.keys()


def test_every_starting_point_passes_the_checks(tmp_path):
    rows = [{"name": f"New {label}", **cells} for label, cells in starting_points("abilities").items()]
    actors = [{"Name": f"New {label}", **traits} for label, traits in starting_points("actors").items()]
    assert (
        check_level(write_campaign(tmp_path, {"hall": sheet("#E.X#")}, abilities=rows, actors=actors)) == []
    )


def test_a_price_becomes_a_formula_in_its_cell_and_a_number_again(editing, site):
    author = editing(site).page("Abilities").pick("ability list", "Orb").fill("appraisal", "12")
    author.click("fx appraisal").fill("2", "8").press("Ctrl+S")
    assert author.find("appraisal preview").text() == "Party of 1: 12; of 2: 8; of 3: 12; of 4: 12"
    assert str(load_campaign(site).abilities["Orb"].appraisal) == "(8 with 2, otherwise 12, by party size)"
    assert saved_rows(author.click("fx appraisal"))["Orb"]["appraisal"] == "12"
