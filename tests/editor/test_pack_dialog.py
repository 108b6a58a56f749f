import json

import pytest

from crawler.content.collection.offers import held_packs
from crawler.content.loading import load_campaign
from tests.support.packs import answer
from tests.support.tales import switch

pytestmark = pytest.mark.slow


def packing(author, output):
    author.choose("File", "Pack").type(str(output)).press("Return")
    return settled(author)


def settled(author):
    author.until(
        lambda: author.front.windowTitle() == "Pack" and not author.find("outcome").text().endswith("...")
    )
    return author.find("outcome").text()


def test_it_saves_gives_an_id_as_an_edit_packs_and_adds(editing, level, tmp_path):
    folder, output = level("#E.X#"), tmp_path / "tomb.crawl"
    (folder / "notes.bak").write_text("mine")
    author = editing(folder).page("Campaign").fill("name", "Tomb")
    assert f"Wrote {output}" in packing(author, output)
    assert "notes.bak" in author.find("findings").item(0).text()
    listing = json.loads((folder / "campaign.json").read_text())
    assert (load_campaign(output).name, load_campaign(output).file.id) == ("Tomb", listing["id"])
    assert not author.project.known[folder / "campaign.json"].changed_outside()
    answer("pack", folder, "-o", tmp_path / "same.crawl")
    assert output.read_bytes() == (tmp_path / "same.crawl").read_bytes()

    assert "now in" in settled(author.click("Add to my Campaigns menu"))
    assert [each.path.read_bytes() for each in held_packs()] == [output.read_bytes()]
    author.click("Close").press("Ctrl+Z")
    assert "id" not in author.project.value("campaign.json")


def test_a_refusal_says_why_and_leads_to_the_problem(editing, level, tmp_path):
    author, output = editing(level("#E.S.X#", party=["Nobody"])), tmp_path / "no.crawl"
    assert "has errors" in packing(author, output)
    assert "Nobody" in author.find("findings").item(0).text()
    author.click("Show the Problem")
    assert author.window.page.list.currentItem().text() == "Party and money"

    author.click("reset party")
    assert "cannot be won" in packing(author, output)
    assert "Pack It Unproved" not in [
        each.text() for each in author.front.findChildren(type(author.find("Close")))
    ]
    assert not output.exists()


def test_what_cannot_be_proved_is_packed_only_if_the_author_says_so(editing, level, tmp_path):
    race = level("##########\n#LE....DX#\n##########", L=switch("open", "D", seconds=2.5))
    author, output = editing(race), tmp_path / "maybe.crawl"
    assert "cannot tell" in packing(author, output)
    assert not output.exists()
    assert "not proved" in settled(author.click("Pack It Unproved"))
    assert load_campaign(output).plans
