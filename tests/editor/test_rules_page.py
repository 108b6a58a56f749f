import json
import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from crawler.content.loading import load_campaign
from crawler.editor.model.story.layers import Entry
from crawler.places import Place
from tests.reliability.mutation import mutate_json
from tests.support.tales import Tale, op, rule

RUN = "Movement: Run Speed"


def saved(author, file="conditions.json"):
    author.press("Ctrl+S")
    return json.loads((author.project.folder / file).read_text())


def open_rule(author, name):
    return author.page("Rules").press("Ctrl+F").type(name).pick("rule tree", name)


def findings(author):
    view = author.find("findings")
    return [(item.text(0), item.text(2)) for item in map(view.topLevelItem, range(view.topLevelItemCount()))]


def test_a_script_is_made_from_a_recipe_changed_in_its_blanks_and_played(editing, level):
    author = editing(folder := level("E.L.D.X")).page("Rules").click("new rule")
    author.pick("recipes", "When a thing is used, say something").fill("entry name", "the lever").click(
        "Create"
    )
    assert "Thing used" in author.find("new entry cause").text()
    author.fill("thing", "L").fill("say_text", "Click").click("Create").fill("say_text", "Clunk.")
    trigger = {"event": "thing_used", "thing": "L"}
    assert saved(author)["conditions"] == [
        rule("Story: The lever", op("say", text="Clunk."), trigger=trigger)
    ]
    Tale(folder).do("use L; expect said Clunk.")


def test_a_built_in_rule_is_changed_in_the_chosen_layer_switched_off_and_reset(editing, level):
    author = open_rule(editing(folder := level("E.X")), RUN)
    assert author.find("priority source").text() == "from Built-in"
    author.fill("priority", "900")
    author.select("write to", "Floor: hall")
    assert author.find("priority source").text() == "from Campaign"
    author.click("switched on")
    assert saved(author)["conditions"] == [{"id": RUN, "priority": 900}]
    assert saved(author, "hall.conditions.json")["conditions"] == [{"id": RUN, "enabled": False}]
    assert not load_campaign(folder).rules("hall").rules[RUN].enabled
    author.click("reset layer").press("Ctrl+S")
    assert load_campaign(folder).rules("hall").rules[RUN].enabled


def test_a_step_added_to_an_inherited_list_is_written_as_an_extension(editing, level):
    author = open_rule(editing(folder := level("E.X")), "Battle: Aftermath")
    before = load_campaign(folder).rules("hall").rules["Battle: Aftermath"].then
    author.search("add then", "heal").fill("amount", "5")
    assert saved(author)["conditions"] == [
        {"id": "Battle: Aftermath", "then": {"extend": [op("heal", amount=5)]}}
    ]
    assert load_campaign(folder).rules("hall").rules["Battle: Aftermath"].then[:-1] == before
    assert not saved(author.click("reset then")).get("conditions")


@pytest.mark.slow
def test_a_new_rule_of_a_decision_takes_that_decision_s_ops_and_outranks_the_rest(editing, level):
    author = open_rule(editing(folder := level("E.X")), RUN).click("new rule").fill("entry name", "Wading")
    author.click("Create").search("add then", "speed").fill("value", "0.5").press("Ctrl+S")
    answer = load_campaign(folder).rules("hall").decide("Movement: Speeds", {"crouched": True})
    assert (answer.matched[0].id, answer.number("speed")) == ("Movement: Wading", 0.5)


@pytest.mark.slow
def test_a_condition_s_uses_are_listed_follow_its_name_and_are_told_before_it_is_deleted(editing, level):
    script = rule("Story: Drip", op("say", text="Drip."), trigger="game_started", when={"named": "wet"})
    author = editing(level("E.X", rules=[script], sections={"named": {"wet": {"floor": "hall"}}}))
    open_rule(author, "wet").press("F2", "Ctrl+A").type("damp").press("Return")
    assert saved(author)["conditions"][0]["when"] == {"named": "damp"}
    author.click("delete rule")
    assert "Story: Drip" in author.front.text()
    tabs = author.click("Cancel").find("entry tabs")
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(tabs.count() - 1).center())
    author.pick("used by", "rule `Story: Drip`, in conditions.json")
    assert author.find("entry heading").text() == "Story: Drip"
    author.click("move rule").choose("Floor: hall")
    assert [each["id"] for each in saved(author, "hall.conditions.json")["conditions"]] == ["Story: Drip"]
    assert saved(author) == {"named": {"damp": {"floor": "hall"}}}


@pytest.mark.slow
def test_the_campaign_s_own_are_all_that_is_left_by_one_tick(editing, level):
    author = editing(level("E.X", rules=[rule(RUN, priority=5)], sections={"named": {"dry": {}}})).page(
        "Rules"
    )
    tree = author.click("only own").find("rule tree")
    items = tree.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
    assert [
        each.text(0) for each in items if each.parent() and not each.childCount() and not each.isHidden()
    ] == [RUN, "dry"]


@pytest.mark.slow
def test_a_context_is_tried_against_the_unsaved_edits(editing, level):
    author = open_rule(editing(level("E.X")), RUN).press("Ctrl+T")
    assert (RUN, "no match: running is false") in findings(author)
    author.pick("context table", "running").press("Space")
    assert "speed: 5.6" in author.until(lambda: findings(author)[0][0] == RUN).find("result").text()
    author.click("switched on").until(lambda: (RUN, "switched off") in findings(author))
    assert "5.6" not in author.find("result").text()


@pytest.mark.slow
def test_a_problem_s_place_chooses_its_rule_floor_and_layer(editing, level):
    folder = level("E.X", floors={"cellar": {"rows": ["."]}}, sections={"sets": {"pair": {}}})
    (file := folder / "cellar.conditions.json").write_text(
        json.dumps({"conditions": [rule(RUN, priority="x")]})
    )
    author = editing(folder)
    author.window.workspace.go_to(file, Place("/conditions/0/priority"))
    shown = [author.find("entry heading").text(), author.find("write to").currentText()]
    assert shown == [RUN, "Floor: cellar"]
    author.page("Files").window.workspace.go_to_name("set", "pair")
    assert author.find("entry heading").text() == "pair"


@pytest.mark.slow
def test_a_rule_file_that_is_not_json_is_named_and_never_written_over(editing, level):
    (file := level("E.X") / "conditions.json").write_text("{")
    author = open_rule(editing(file.parent), RUN).click("switched on").click("OK")
    assert "conditions.json" in author.find("unreadable").text() and not author.project.is_edited
    assert author.click("mend").window.page.title == "Files"


def look_at_everything(author, most):
    rules, talks = (
        next(each for each in author.window.pages if each.title == title)
        for title in ("Rules", "Conversations")
    )
    author.page("Rules")
    own = [row.subject for row in rules.tree.rows if row.is_own and isinstance(row.subject, Entry)]
    for entry in random.Random(0).sample(own, min(most, len(own))):
        assert rules.tree.choose(entry)
        for tab in filter(rules.pane.tabs.isTabVisible, range(3)):
            rules.pane.tabs.setCurrentIndex(tab)
    author.page("Conversations")
    for key in talks.listed:
        talks.catalogue.choose(key)
        for name, node in talks.writer.nodes.items():
            for number in range(len(node.options) + 1):
                talks.writer.choose(name, number)
        talks.writer.graph.grab()


@pytest.mark.slow
def test_looking_at_all_that_a_campaign_has_changes_nothing(editing, copy_of):
    look_at_everything(author := editing(copy_of("breakout_site")), most=40)
    assert not author.project.is_edited and not author.project.history.done


@pytest.mark.slow
def test_neither_page_fails_on_damaged_files(editing, copy_of):
    author, dice = editing(copy_of("fixture_hall")), random.Random(1)
    project = author.page("Rules").press("Ctrl+T").project
    files = ["parlour.conditions.json", "trials.conditions.json", "conditions.json", "campaign.json"]
    for file in files * 3:
        with project.edit("Damage"):
            project.document(file).text = json.dumps(
                mutate_json(mutate_json(project.value(file), dice), dice)
            )
        steps = len(project.history.done)
        look_at_everything(author, most=3)
        author.press("Ctrl+T").window.page.side.setCurrentIndex(0)
        assert len(project.history.done) == steps
        if steps:
            project.undo()
