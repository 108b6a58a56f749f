import json

import pytest
from PIL import Image

from crawler.content.campaign import CampaignFile
from crawler.content.loading import load_campaign
from crawler.places import Place
from tests.support.packs import answer


def at(author, section):
    return author.page("Campaign").pick("campaign sections", section)


def saved(author):
    listing = json.loads((author.press("Ctrl+S").project.folder / "campaign.json").read_text())
    return {key: value for key, value in listing.items() if key not in ("floors", "party", "essence")}


def test_only_what_differs_from_the_defaults_is_written(editing, level):
    author = at(editing(folder := level("#E.X#")), "About").fill("name", "Tomb")
    at(author, "Endings").fill("name", "Daylight", author.find("victory"))
    assert saved(author) == {"name": "Tomb", "victory": {"name": "Daylight"}}
    assert load_campaign(folder).file.victory.text == "The party is out."
    assert saved(author.press("Ctrl+Z")) == {"name": "Tomb"}


def test_the_sample_takes_the_colours_that_are_given(editing, level):
    author = at(editing(level("#E.X#")), "Interface").fill("panel", "#f0e0c0")
    sample = author.find("interface sample")
    author.until(
        lambda: not sample.pixmap().isNull() and sample.pixmap().toImage().pixelColor(30, 200).red() > 220
    )
    assert saved(author) == {"interface": {"colours": {"panel": "#f0e0c0"}}}
    assert saved(author.click("reset panel")) == {}


def test_difficulties_are_added_ordered_described_given_rules_and_deleted(editing, level):
    author = at(editing(folder := level("#E.X#")), "Difficulties")
    for name in ("Normal", "Grim"):
        author.click("new difficulty").type(name).press("Return")
    author.fill("difficulty note", "No mercy").click("Move Up").click("Edit Its Rules")
    assert (author.window.page.title, author.window.page.difficulty.currentText()) == ("Rules", "Grim")
    author.window.workspace.go_to_name("difficulty", "Normal")
    assert author.find("difficulty list").currentItem().text() == "Normal"
    author.pick("difficulty list", "Grim")
    at(author, "Difficulties").click("rename difficulty").type("Dire").press("Return", "Ctrl+S")
    campaign = load_campaign(folder)
    assert [*campaign.file.difficulties.items()] == [("Dire", "grim.json"), ("Normal", "")]
    assert (campaign.default_difficulty, campaign.file.difficulty_notes) == ("Normal", {"Dire": "No mercy"})
    assert ([*campaign.difficulty_layers], campaign.problems) == (["Dire"], [])
    assert saved(author.click("Offered first").click("delete difficulty").click("delete difficulty")) == {}


def test_an_asset_is_brought_in_and_a_problem_with_one_leads_to_it(editing, level, tmp_path):
    Image.new("RGB", (8, 8), "teal").save(picture := tmp_path / "steel.png")
    author = (
        at(editing(folder := level("#E.X#")), "Assets")
        .click("Add a Texture")
        .type(str(picture))
        .press("Return")
    )
    copy = load_campaign(folder).assets.find("textures", "steel")
    assert copy.read_bytes() == picture.read_bytes()
    at(author, "About").page("Files").window.workspace.go_to(copy, Place())
    assert author.find("assets").currentItem().text(3) == "replaces the stock one"


def test_a_translation_is_written_as_the_command_writes_it_and_counts_unsaved_texts(editing, level, tmp_path):
    author = at(editing(folder := level("#E.X#", defaults={"name": "Tomb"})), "Translations")
    author.click("Add a Language").type("de").press("Return")
    texts = answer("words", folder, "-o", tmp_path / "de.po")["texts"]
    written, wanted = (
        each.read_text().partition("\n\n")[2] for each in (folder / "words/de.po", tmp_path / "de.po")
    )
    assert written == wanted
    (catalogue := folder / "words/de.po").write_text(
        catalogue.read_text().replace('"Tomb"\nmsgstr ""', '"Tomb"\nmsgstr "Gruft"')
    )
    at(at(author, "About").fill("description", "Dark"), "Translations")
    assert author.find("de translated").text() == f"1 of {texts + 1} texts"
    author.click("Update Its File")
    assert all(words in catalogue.read_text() for words in ('msgid "Dark"', "Gruft"))


@pytest.mark.slow
def test_no_content_makes_it_or_the_simulate_page_raise_and_looking_changes_nothing(editing, level):
    author = editing(level("#E.X#", defaults={"name": "Tomb"}))
    at(author, "Translations").click("Add a Language").type("de").press("Return")
    page, odd = (
        author.window.page,
        [None, 3, "x", [[]], {"colours": {"panel": 1}, "font": [], "a": {"b": None}}],
    )
    files = [{**dict.fromkeys(CampaignFile.model_fields, each), "floors": ["hall"]} for each in odd]
    for text in ("{", "[]", '{"floors": ["hall", "gone"], "party": ["Nobody"]}', *map(json.dumps, files)):
        with author.project.edit("Mutate"):
            author.project.document("campaign.json").text = text
        for section in page.form.sections:
            at(author, section).qtbot.wait(100 * (section == "Interface"))
        for kind in ("ending", "shot", "difficulty", "texture"):
            assert not page.reveal_name(kind, "nothing")
        author.page("Simulate").click("one encounter")
        assert author.project.text("campaign.json") == text
        if len(text) < 3:
            assert at(author, "About").click("Mend It on the Files Page").find("text").toPlainText() == text
