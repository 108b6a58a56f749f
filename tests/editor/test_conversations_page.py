import itertools
import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest

from crawler.editor.model.story.nodes import nodes_of
from crawler.editor.qt.pages.conversations.boxes import Boxes
from crawler.folders import levels_folder
from crawler.places import Place
from tests.support.tales import Tale, actor, op
from tests.support.talks import CELL, KEY, flag, hermit, node, reply, unless

HERMIT = {
    "start": node(
        "Well?", {"text": "A favour", "when": unless("given"), "goto": "more"}, {"text": "Nothing"}
    ),
    "more": node("Go on.", reply("The key", KEY, flag("given")), {"text": "Never mind", "goto": "start"}),
}


def saved(author, file="conditions.json"):
    author.press("Ctrl+S")
    return json.loads((author.project.folder / file).read_text())


def talk(author):
    return saved(author)["conversations"]["Hermit"]


def rows(view):
    return [view.item(row).text() for row in range(view.count())]


def tick(author, name, words):
    view = author.find(name)
    view.setCurrentItem(view.findItems(words, Qt.MatchFlag.MatchStartsWith)[0])
    QTest.keyClick(view, Qt.Key.Key_Space)
    return author


@pytest.fixture
def at_the_hermit(editing, level):
    return editing(level(CELL, **hermit(**HERMIT))).page("Conversations")


def test_a_conversation_is_written_by_keyboard_alone_given_to_an_actor_and_played(editing, level):
    folder = level(CELL, h=actor("Hermit"), actors=[{"Name": "Hermit", "Flags": ["Rooted"]}])
    author = editing(folder).page("Conversations").press("Ctrl+Alt+N").type("Hermit").press("Return")
    author.type("Well?").press("Tab").type("Who are you?").press("Ctrl+Return")
    author.type("Nobody.").press("Tab").type("I see").press("Ctrl+B", "Alt+Left")
    author.type("Goodbye").press("Return").type("x").press("Backspace", "Backspace", "Alt+Up")
    author.click("Who speaks it").pick("speakers", "Hermit (hall/h)").click("OK")
    assert talk(author) == {
        "start": node("Well?", {"text": "Goodbye"}, {"text": "Who are you?", "goto": "who_are_you"}),
        "who_are_you": node("Nobody.", {"text": "I see", "goto": "start"}),
    }
    Tale(folder).do("use h; answer Who; expect said Nobody.; answer see; answer Goodbye; expect not panel")


def test_an_option_is_dragged_to_a_node_or_to_empty_space(at_the_hermit):
    author = at_the_hermit.drag_option("start", 2, "more")
    assert talk(author)["start"]["options"][1] == {"text": "Nothing", "goto": "more"}
    author.drag_option("more", 1).type("Take it.")
    assert talk(author)["more"]["options"][0]["goto"] == "the_key"
    assert talk(author)["the_key"] == {"text": "Take it."}
    assert talk(author.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")) == HERMIT


@pytest.mark.slow
def test_gotos_follow_a_renamed_or_deleted_node_into_a_floor_s_changes(editing, level):
    folder = level(CELL, **hermit(**HERMIT))
    added = {"start": {"options": {"extend": [{"text": "Again", "goto": "more"}]}}, "more": {"text": "Yes?"}}
    (folder / "hall.conditions.json").write_text(json.dumps({"conversations": {"Hermit": added}}))
    author = editing(folder).page("Conversations").click_node("more").click("rename node")
    author.press("Ctrl+A").type("favour").press("Return")
    assert list(talk(author)) == ["start", "favour"]
    Tale(folder).do("use h; answer Again; expect said Yes?; answer Never; answer favour; answer key")
    author.click_node("favour").press("Del")
    assert talk(author) == {
        "start": node("Well?", {"text": "A favour", "when": unless("given")}, {"text": "Nothing"})
    }
    assert saved(author, "hall.conditions.json")["conversations"]["Hermit"] == {
        "start": {"options": {"extend": [{"text": "Again"}]}}
    }


def test_an_option_is_given_a_condition_and_a_step_and_keeps_its_new_words(at_the_hermit):
    author = at_the_hermit.click("option 2").press("End").type(" more").press("Tab", "Down", "Tab", "Space")
    author.type("flag is").press("Return").type("bold").search("add then", "set flag").type("rude")
    assert talk(author)["start"]["options"][1] == reply(
        "Nothing more", op("setFlag", flag="rude"), goto="start", when={"flag": "bold"}
    )


@pytest.mark.slow
def test_a_renamed_conversation_keeps_its_speaker(at_the_hermit):
    author = at_the_hermit.click("rename conversation").press("Ctrl+A").type("Old Man").press("Return")
    assert list(saved(author)["conversations"]) == ["Old Man"]
    assert author.find("spoken by").text() == "Hermit (hall/h), Every Hermit"
    Tale(author.project.folder).do("use h; expect said Well?")


@pytest.mark.slow
def test_the_start_cannot_be_deleted(at_the_hermit):
    at_the_hermit.click_node("start").press("Del").click("OK")
    assert not at_the_hermit.project.is_edited


def test_a_trial_plays_the_unsaved_edits_with_the_flags_that_are_ticked(at_the_hermit):
    author = at_the_hermit.fill("node text", "What now?").press("Ctrl+T")
    author.pick("answers", "A favour").pick("answers", "The key")
    told = author.find("transcript").toPlainText()
    assert "Hermit: What now?" in told and "gains 1 Brass Key" in told and "The talk ends" in told
    author.click("Talk again")
    assert rows(author.find("answers")) == ["Nothing", "A favour  (not offered: the flag given is on)"]
    assert rows(tick(author, "given", "given").find("answers")) == ["A favour", "Nothing"]


@pytest.mark.slow
def test_a_problem_s_place_chooses_its_option_and_a_name_its_conversation(at_the_hermit):
    author, workspace = at_the_hermit.page("Files"), at_the_hermit.window.workspace
    workspace.go_to(
        author.project.folder / "conditions.json", Place("/conversations/Hermit/more/options/1/goto")
    )
    assert [author.find(each).text() for each in ("node name", "option heading")] == ["more", "Option 2"]
    author.page("Files")
    workspace.go_to_name("conversation", "Hermit")
    assert author.window.page.title == "Conversations"
    assert not author.project.is_edited


@pytest.mark.slow
def test_a_deleted_conversation_is_taken_from_its_speaker(at_the_hermit):
    author = at_the_hermit.click("delete conversation").click("Delete")
    assert "conversations" not in saved(author)
    assert "Talk" not in saved(author, "actor.json")["actors"][0]


@pytest.mark.slow
def test_a_lone_sheet_keeps_its_conversations_beside_it(editing, level):
    sheet = level("E.X") / "hall.json"
    author = editing(sheet).page("Conversations").click("new conversation").type("Voice").press("Return")
    assert saved(author.type("Hello."), "hall.conditions.json")["conversations"] == {
        "Voice": {"start": {"text": "Hello."}}
    }


def test_no_two_nodes_overlap_and_no_line_crosses_one_in_the_shipped_conversations(qapp):
    files = (json.loads(path.read_text()) for path in levels_folder().glob("*/*conditions.json"))
    conversations = [each for file in files for each in file.get("conversations", {}).values()]
    conversations.append(
        {**HERMIT, "lost": node("?", {"text": "a", "goto": "more"}, {"text": "b", "goto": "lost"})}
    )
    assert len(conversations) > 8
    for conversation in conversations:
        boxes = Boxes(nodes_of(conversation), QFont()).boxes
        rects = [box.rect for box in boxes.values()]
        assert not any(one.intersects(other) for one, other in itertools.combinations(rects, 2))
        for row in (row for box in boxes.values() for row in box.rows if row.option.goto and not row.tag):
            start, end = row.rect.right(), boxes[row.option.goto].rect.left()
            assert start < end and not any(each.left() < end and each.right() > start for each in rects)
