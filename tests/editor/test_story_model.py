import json
import random
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.content.checks import check_level
from crawler.content.decisions import VOCABULARY
from crawler.content.loading import load_campaign
from crawler.editor.model.project import Project, Refused
from crawler.editor.model.story import trying, writing
from crawler.editor.model.story.difference import ABSENT, difference
from crawler.editor.model.story.layers import RULES, Entry, Layers
from crawler.editor.model.story.nodes import NodeEditor, nodes_of
from crawler.editor.model.story.overriding import Override
from crawler.editor.model.story.recipes import TALKS, recipes
from crawler.rules.layers import NOTHING
from tests.reliability.mutation import mutate_json
from tests.support.tales import op, rule

PROMPT = "Interaction: Prompt"
LEAVES = st.sampled_from([0, 1, True, "a", "b"])
VALUES = st.recursive(
    LEAVES,
    lambda inner: st.lists(LEAVES, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=6,
)
OBJECTS = st.dictionaries(st.sampled_from("xyz"), VALUES)


def text_of(value):
    return json.dumps(value, sort_keys=True)


@settings(max_examples=60, deadline=None)
@given(OBJECTS, OBJECTS, OBJECTS)
def test_the_game_merges_a_difference_into_what_was_wanted(below, first, then):
    written = ABSENT
    for wanted in (first, then):
        written = difference(below, wanted, written)
        merged = NOTHING.under(below, "").under({} if written is ABSENT else written, "")
        assert text_of(merged.value) == text_of(wanted)


@pytest.mark.parametrize(
    ("wanted", "written", "expected"),
    [
        ({"a": [1], "b": {"c": 1}}, ABSENT, ABSENT),
        ({"a": [1, 2], "b": {"c": 1}}, ABSENT, {"a": {"extend": [2]}}),
        ({"a": [2, 1], "b": {"c": 1}}, {"a": {"extend": [2]}}, {"a": [2, 1]}),
        ({"a": [1, 2, 3], "b": {"c": 1}}, {"a": [1, 2]}, {"a": [1, 2, 3]}),
        ({"a": [1], "b": {"d": True}}, ABSENT, {"b": {"d": True, "c": None}}),
        ({"a": [1], "b": {"c": True}}, {"a": [1]}, {"a": [1], "b": {"c": True}}),
    ],
)
def test_only_the_difference_is_written_and_what_was_written_stays(wanted, written, expected):
    assert repr(difference({"a": [1], "b": {"c": 1}}, wanted, written)) == repr(expected)


def override_of(project, name, label):
    layers = Layers(project)
    stack = layers.stack("hall", "")
    return Override(
        layers, layers.named(RULES, name), stack, next(each for each in stack if each.label == label)
    )


def test_a_condition_that_replaces_a_lower_one_is_not_merged_with_it(level):
    project = Project(folder := level("E.X"))
    with project.edit("Change"):
        override_of(project, "Movement: Run Speed", "Floor: hall").take({"when": {"flag": "boots"}})
    assert override_of(project, "Movement: Run Speed", "Floor: hall").shown == {"when": {"flag": "boots"}}
    project.save()
    assert load_campaign(folder).rules("hall").rules["Movement: Run Speed"].when.root == {"flag": "boots"}


def test_a_floor_s_file_that_was_made_for_one_change_goes_with_it(level):
    project = Project(level("E.X"))
    for is_on in (False, True):
        with project.edit("Switch"):
            override_of(project, "Movement: Run Speed", "Floor: hall").switch(is_on)
        assert project.is_edited != is_on


def test_a_copy_of_a_rule_stays_in_its_decision_and_a_new_id_reaches_each_layer(level):
    project = Project(folder := level("E.X"))
    layers = Layers(project)
    with project.edit("Copy"):
        copy = writing.duplicate(project, layers.named(RULES, "Movement: Speeds"), layers.stack("", ""))
        override_of(project, copy.name, "Floor: hall").take({"priority": 900})
        writing.rename(project, copy, "Movement: Wading")
    project.save()
    top = load_campaign(folder).rules("hall").rules_for("Movement: Speeds")[0]
    assert (top.id, top.priority) == ("Movement: Wading", 900)
    with pytest.raises(Refused, match="already"), project.edit("Rename"):
        writing.rename(project, Layers(project).named(RULES, "Movement: Wading"), "Movement: Fit")


ANSWERS = {
    "region": "Nave", "at": [1, 0], "spawn_at": [1, 0], "thing": "L", "work_thing": "D", "work_do": "open",
    "actor": "Husk", "spawn_actor": "Husk", "seconds": 5, "sound_name": "block_push",
    "endGame_ending": "Dawn",
    "item": "Medkit", "give_item": "Medkit", "set": "new set", "param_set": "new set",
    "param_amount": 5,
    "param_attribute": "heat", "status": "Braced", "param_status": "Braced", "difficulty": "Hard",
    "property": "armor", "tag": "quest",
}  # fmt: skip


def test_every_recipe_makes_something_that_checks_and_is_known_again(level):
    folder = level("E.D.X\nL", defaults={"difficulties": {"Hard": ""}})
    project = Project(folder)
    with project.edit("New"):
        project.json("hall.json").set("/regions", [{"name": "Nave", "x": 0, "y": 0, "w": 2, "h": 1}])
        for recipe in (every := [*recipes(Layers(project)), *TALKS]):
            needed = {
                name: ANSWERS.get(name, "alarm") for name, each in recipe.blanks.items() if each.is_needed
            }
            value, layers = recipe.filled(answers := needed | recipe.first_answers), Layers(project)
            recipe.form.model_validate(answers)
            assert not recipe.blanks or recipe.answers_in(value) == answers
            name = writing.free_name(layers, recipe.section, recipe.name)
            writing.create(project, Entry(recipe.section, name, layers.files[2]), value)
    project.save()
    assert {each.section for each in every} == {RULES, "named", *VOCABULARY.sections}
    assert [each.message for each in check_level(folder) if each.is_error or each.code == "bad-id"] == []


@pytest.mark.slow
def test_any_edit_of_a_damaged_rule_file_is_made_or_refused_and_undone_whole(copy_of):
    project, dice = Project(copy_of("fixture_hall")), random.Random(0)
    for _ in range(12):
        with project.edit("Damage"):
            document = project.document("parlour.conditions.json")
            document.text = text = json.dumps(mutate_json(mutate_json(document.get(), dice), dice))
        steps, layers = len(project.history.done), Layers(project)
        for entry in (each for each in layers.entries if each.home.floor == "parlour"):
            stack = layers.up_to(entry.home)
            editor = NodeEditor(project, entry, stack)
            edits = [
                partial(writing.duplicate, project, entry, stack),
                partial(editor.add_option, "start", "?"),
            ]
            for name, node in nodes_of(editor.raw).items() if entry.section == "conversations" else ():
                edits += [partial(editor.branch, name, number) for number in range(len(node.options))][:1]
                edits += [partial(editor.set_text, name, "!"), partial(editor.rename_node, name, f"{name}2")]
            for edit in [*edits, partial(writing.move, project, entry, layers.files[2])]:
                with suppress(Refused), project.edit("Edit"):
                    edit()
        while len(project.history.done) > steps:
            project.undo()
        assert project.text("parlour.conditions.json") == text
        while project.history.done:
            project.undo()


def test_a_trial_says_why_each_rule_does_or_does_not_answer(level):
    speeds = {"decision": "Movement: Speeds"}
    rules = [
        rule("Movement: Limp", {"speed": 1}, **speeds, priority=950, when={"named": "hurt"}),
        rule(
            "Movement: Mud", {"speed": 2}, **speeds, priority=900, consume=True, when={"not": {"flag": "dry"}}
        ),
        rule("Movement: Crouch Speed", enabled=False),
    ]
    world = trying.new_world(
        Project(level("E.X", rules=rules, sections={"named": {"hurt": {"unit.hp": {"lt": 5}}}})), "hall", ""
    )
    context = trying.real_context(world, "Movement: Speeds", {})
    trial = trying.tried(world.rules, "Movement: Speeds", context)
    assert [(each.rule.id, each.outcome) for each in trial.findings] == [
        ("Movement: Mud", "applies"),
        ("Movement: Limp", "no match"),
        ("Movement: Crouch Speed", "switched off"),
        ("Movement: Run Speed", "no match"),
        ("Movement: Speeds", "cut off"),
    ]
    assert trial.findings[0].why == "the flag dry is off"
    assert trial.findings[1].why == f"`hurt` does not hold (unit.hp is {world.leader.hp:g} (it asks about 5))"
    assert trial.result == [(op("speed", value=2), "Movement: Mud")]


def test_a_new_game_s_context_gives_what_the_game_itself_decides():
    world = trying.new_world(Project("fixture_hall"), "parlour", "")
    for decision in VOCABULARY.decisions:
        for subject in [*trying.subjects(world, decision).values()][::7] or [{}]:
            context = trying.real_context(world, decision, subject)
            told = {key: context[key] for key in VOCABULARY.decisions[decision].context}
            assert trying.questions(world.rules, decision, context)
            findings = trying.tried(world.rules, decision, context).findings
            matched = [each.rule for each in findings if each.outcome in ("applies", "outranked")]
            assert matched == list(world.decide(decision, **told).matched)


def test_a_trial_of_a_prompt_knows_whether_the_party_has_the_key(level):
    kit = rule("Story: Kit", op("give", item="Brass Key"), trigger="game_started")
    for rules, expected in (([], "refuse"), ([kit], "offer")):
        world = trying.new_world(Project(level("E.K.X", rules=rules)), "hall", "")
        [door] = [each for label, each in trying.subjects(world, PROMPT).items() if label.endswith("(K)")]
        trial = trying.tried(world.rules, PROMPT, trying.real_context(world, PROMPT, door))
        assert trial.result[0][0]["op"] == expected
