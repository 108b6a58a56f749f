"""Neither page raises on any content, and looking changes nothing."""

import json

import pytest

from crawler.content.abilities import Ability
from crawler.content.ability_rows import read_ability_rows
from crawler.content.actors import ActorKind
from crawler.editor.model.ability_checks import description
from crawler.editor.model.ability_edits import set_field
from crawler.editor.model.ability_list import rows_of
from crawler.editor.model.backdrop import first_rules
from crawler.editor.model.project import Project
from tests.support.tales import sheet, write_campaign

ODD = [None, True, -1, "<b>x", "", [], [None, ["x"]], ["Nothing"], {"x": "y"}, {"extend": 3}, {"extend": [1]}]
ODD_CELLS = ["x", "-1", "{", '[{"op": 3}]', "{}", "[[]]", "a=b -> c"]


def look_at_all(author, title, every=1):
    """Each on another tab than the last."""
    page = author.page(title).window.page
    for number, entry in enumerate(
        [each for each in page.catalogue.entries if each.note != "stock"][::every]
    ):
        page.choose(entry.key)
        page.tabs.setCurrentIndex(number % page.tabs.count())
    page.grab()
    assert page.catalogue.entries and not author.project.is_edited


@pytest.mark.slow
def test_with_a_wrong_value_in_every_field(editing, tmp_path):
    keys = [key for key in ActorKind.field_names() if key != "Name"]
    actors = [{"Name": f"All {n}", **dict.fromkeys(keys, odd)} for n, odd in enumerate(ODD)]
    actors += [
        {"Name": f"{key} {n}", "Receiver": "Husk", key: odd} for key in keys for n, odd in enumerate(ODD)
    ]
    actors += [{"Name": "Loop", "Receiver": "Loop"}, {"Name": ""}, {}, {"Name": "Loop"}]
    titles = Ability.field_names()
    rows = [{**dict.fromkeys(titles, odd), "name": f"All {n}"} for n, odd in enumerate(ODD_CELLS)]
    rows += [{title: odd, "name": f"{title} {n}"} for title in titles for n, odd in enumerate(ODD_CELLS)]
    author = editing(write_campaign(tmp_path, {"hall": sheet("#E.X#")}, actors=actors, abilities=rows))
    look_at_all(author, "Abilities")
    look_at_all(author, "Actors")


@pytest.mark.parametrize("text", ["", '{"actors": [3], "name": "'])
def test_with_files_that_cannot_be_read(editing, tmp_path, text):
    folder = write_campaign(tmp_path, {"hall": sheet("#E.X#")})
    for file in ("abilities.csv", "actor.json", *(["campaign.json"] if text else ["hall.json"])):
        (folder / file).write_text(text)
    author = editing(folder)
    for title, kind, file in (("Abilities", "ability", "abilities.csv"), ("Actors", "actor", "actor.json")):
        look_at_all(author, title)
        assert file in author.find(f"{kind} file fault").text()
        assert author.click("Open in Files").window.page.path.name == file


@pytest.mark.slow
def test_with_a_shipped_campaign(editing, copy_of):
    author = editing(copy_of("breakout_site"))
    look_at_all(author, "Abilities", every=4)
    look_at_all(author, "Actors")


@pytest.mark.slow
def test_what_a_form_is_shown_can_be_written_back_and_means_the_same(copy_of):
    project = Project(copy_of("breakout_site"))
    before = read_ability_rows(project.folder / "abilities.csv").sound
    rules = first_rules(project.campaign)
    for name, row in list(rows_of(project).items())[::3]:
        with project.edit("Write it again"):
            for title in row.raw.keys() & {
                "use",
                "effects",
                "modifiers",
                "cost",
                "tags",
                "exhaust",
                "requires",
            }:
                set_field(project, rows_of(project)[name], title, None)
                set_field(project, rows_of(project)[name], title, row.raw[title])
        assert description(rows_of(project)[name], rules) == description(row, rules)
    project.save()
    after = read_ability_rows(project.folder / "abilities.csv").sound
    assert [name for name in before if after[name].model_dump() != before[name].model_dump()] == []


@pytest.mark.parametrize(
    ("title", "value", "cell"),
    [
        (
            "modifiers",
            [{"property": "armor", "value": 2}, {"property": "flee", "operation": "forbid"}],
            "armor add=2; flee forbid=true",
        ),
        (
            "effects",
            [{"trigger": "turn_ended", "then": [{"op": "heal", "amount": "1d4"}]}],
            "turn_ended -> heal amount=1d4",
        ),
        ("frames", [1, 2, 3], "1..3"),
        ("frames", [1, 3, 3], "1 3 3"),
    ],
)
def test_shorthand_is_used_even_after_a_value_that_needed_json(tmp_path, title, value, cell):
    needs_json = [{"trigger": "timer", "when": {"flag": "x"}}] if title != "frames" else "0"
    project = Project(write_campaign(tmp_path, {}, abilities=[{"name": "Orb", title: needs_json}]))
    with project.edit("Change"):
        set_field(project, rows_of(project)["Orb"], title, value)
    assert rows_of(project)["Orb"].cells[title] == cell


def test_json_that_the_author_chose_stays_json(tmp_path):
    project = Project(write_campaign(tmp_path, {}, abilities=[{"name": "Orb", "cost": {"heat": 1}}]))
    with project.edit("Change"):
        set_field(project, rows_of(project)["Orb"], "cost", {"heat": 2})
    assert json.loads(rows_of(project)["Orb"].cells["cost"]) == {"heat": 2}
