"""`crawler words`."""

import json

import pytest
from pydantic import BaseModel
from typer.testing import CliRunner

from crawler.cli import commands
from crawler.content.loading import load_campaign
from crawler.content.texts import shown_fields, texts_of, translations_of
from tests.content.test_names import every_model
from tests.support.languages import read, translate
from tests.support.tales import actor, op, rule


def words(folder, path, *more):
    return CliRunner().invoke(commands, ["words", str(folder), "-o", str(path), *more])


def listed(path):
    return {each.id: each for each in read(path) if each.id}


def everything():
    """A campaign with a text in every field that is shown. Each names its model and its field."""
    beat = {
        "camera": [0, 0],
        "look": [1, 0],
        **{key: f"Beat.{key}" for key in ("caption", "speaker", "text")},
    }
    options = [{"label": "Option.label"}, {"label": "More.option"}]
    script = [
        op("say", text="Say.text", speaker="Say.speaker"),
        op("chooseOne", prompt="ChooseOne.prompt", options=options),
        op("sound", name="stairs", caption="PlaySound.caption"),
        op("endGame", ending="More.ending", text="EndGame.text", scene=[beat]),
    ]
    return {
        "n": {"t": "note", "name": "Thing.name", "text": "Note.text", "script": [{"then": script}]},
        "p": {"t": "prop", "model": "sign", "text": "Prop.text", "page": "Prop.page"},
        "a": actor("ActorKind.name", Says="More.override"),
        "actors": [{"Name": "ActorKind.name", "Says": "ActorKind.says", "Text": "ActorKind.text"}],
        "abilities": [
            {"name": "Ability.name", "text": "Binding.text", "use": "damage amount=1 tag=holyFire"}
        ],
        "floors": {"deep": {"name": "SheetFile.name", "rows": ["."], "keys": ["More.key"]}},
        "rules": [
            rule("Story: Objective", {"objective": "Setting.value"}),
            rule("Points", op("score", label="Score.label"), decision="Score: Run"),
            rule(
                "Nope", {"refuse": "More.refusal {key}"}, decision="Interaction: Prompt", when={"flag": "x"}
            ),
            rule("Story: More.script", op("heal", amount=1), trigger={"event": "floor_entered"}),
        ],
        "sections": {
            "statuses": {"More.status": {"text": "StatusKind.text"}},
            "actions": {"More.action": {"steps": [op("heal", amount=1)]}},
            "sets": {"pair": {"label": "ItemSet.label"}},
            "quests": {"More.quest": {"text": "Quest.text", "steps": [{"text": "QuestStep.text"}]}},
            "conversations": {"Talk": {"start": {"text": "Node.text", "options": [{"text": "Reply.text"}]}}},
        },
        "defaults": {
            **{key: f"CampaignFile.{key}" for key in ("name", "description", "credits")},
            "difficulties": {"More.difficulty": ""},
            "difficulty_notes": {"More.difficulty": "CampaignFile.difficulty_notes"},
            "currency": {"one": "CountedCurrency.one", "many": "CountedCurrency.many"},
            "victory": {"text": "UsualEnding.text"},
            "shots": {"spit": {"caption": "Shot.caption"}},
        },
    }


def test_every_shown_field_of_every_schema_is_listed(level, tmp_path):
    campaign = everything()
    assert words(level("EnpaX", **campaign), tmp_path / "fr.po").exit_code == 0
    found = set(listed(tmp_path / "fr.po"))
    written = {text for text in json.dumps(campaign).split('"') if text[:1].isupper() and "." in text}
    assert written - found == {"Story: More.script"} and {"More.script", "holy fire"} <= found

    def owner(model, name):
        return [each for each in model.__mro__ if issubclass(each, BaseModel) and name in each.model_fields][
            -1
        ]

    fields = {
        f"{owner(model, name).__name__}.{name}"
        for model in every_model()
        for name, _, _ in shown_fields(model)
    }
    assert fields - written == {"DefaultsFile.currency"}, "give the new field a text in `everything`"


def test_it_says_where_each_is_written_and_leaves_the_common_ones_out(level, tmp_path):
    folder = level("EnDkX", n={"t": "note", "name": "Close", "text": "100% so"}, abilities=[{"name": "Zap"}])
    words(folder, path := tmp_path / "fr.po")
    found = listed(path)
    assert set(found) == {folder.name, "hall", "Close", "100% so", "Zap"}
    assert found["100% so"].locations == [("hall.json#/things/1/text", None)]
    assert found["Zap"].locations == [("abilities.csv#A2", None)]
    assert read(path).num_plurals == 2
    assert found["Close"].context == "campaign" and "python-format" not in path.read_text()
    words(folder, path, "--interface")
    assert {"Brass Key", "Needs {key}", "Resume", "Zap"} <= set(listed(path))


def test_an_update_keeps_translations_and_comments_and_loses_nothing(level):
    folder = level("EnX", n={"t": "note", "name": "Letter", "text": "Old words."})
    words(folder, path := folder / "words" / "fr.po")
    text = path.read_text().replace(
        'msgid "Letter"\nmsgstr ""', '# On paper.\nmsgid "Letter"\nmsgstr "Lettre"'
    )
    text = text.replace('"Old words."\nmsgstr ""', '"Old words."\nmsgstr "Vieux mots."')
    path.write_text(f'{text}\nmsgid "Resume"\nmsgstr "Allez"\n')
    sheet = (folder / "hall.json").read_text()
    (folder / "hall.json").write_text(sheet.replace("Old words.", "New words."))
    assert json.loads(words(folder, path, "--json").stdout) == {"texts": 5, "translated": 2, "unused": 1}
    found, once = listed(path), path.read_bytes()
    assert (found["Letter"].string, found["Letter"].user_comments) == ("Lettre", ["On paper."])
    assert (found["Resume"].string, found["New words."].string) == ("Allez", "")
    assert words(folder, path).exit_code == 0 and path.read_bytes() == once
    (folder / "hall.json").write_text(sheet)
    words(folder, path)
    assert listed(path)["Old words."].string == "Vieux mots."


@pytest.mark.parametrize("text", ['Two\nlines, "quoted" \\ and\ta tab', "Ünï 日本 \u2028 \r\x0c end", "  "])
def test_any_text_comes_back_as_it_was_written(level, text):
    folder = level("EnX", n={"t": "note", "text": f"{text}."})
    words(folder, path := folder / "words" / "de.po")
    path.write_bytes(path.read_bytes().replace(b'."\nmsgstr ""', b'."\nmsgstr "Ja."'))
    assert json.loads(words(folder, path, "--json").stdout) == {"texts": 3, "translated": 1, "unused": 0}


def test_a_broken_catalogue_is_named_and_left_as_it_is(level, tmp_path):
    (path := tmp_path / "fr.po").write_text('msgid "Half\n')
    result = words(level("E.X"), path)
    assert result.exit_code == 1 and "fr.po: line 1" in result.output and path.read_text() == 'msgid "Half\n'
    assert words(level("E.X"), tmp_path / "fr.txt").exit_code == 2


def test_the_texts_and_their_translations_come_with_their_files(level):
    folder = level("EnX", n={"t": "note", "text": "Hello."})
    path = translate(folder, "de", {"Hello.": "Hallo."})
    campaign = load_campaign(folder)
    assert [each.origin.file for each in texts_of(campaign) if each.text == "Hello."] == [
        str(folder / "hall.json")
    ]
    assert [(each.text, each.origin.file) for each in translations_of(campaign)] == [("Hallo.", str(path))]
