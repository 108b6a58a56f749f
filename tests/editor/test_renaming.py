"""Renaming, judged by the game: its index of names, its checks and its walkthroughs."""

import json
import shutil
from itertools import groupby
from pathlib import Path

import pytest

from crawler.authoring.importing import import_map
from crawler.content.loading import load_campaign
from crawler.content.names import Names
from crawler.editor.model.floors import Floor
from crawler.editor.model.mention_files import mentions
from crawler.editor.model.project import Project, Refused
from crawler.editor.model.renaming import RENAMEABLE, is_common, rename, uses_of
from tests.support.callings import callings
from tests.support.sheets import assert_walks_pass, bytes_in, copy_shipped, findings, played, saved
from tests.support.tales import op, rule, sheet, switch, write_campaign

HALL = "#######\n#ELD.X#\n#######"


def names_in(folder):
    """From the game's own index, and not from the editor's."""
    campaign = load_campaign(folder)
    index = Names(campaign)
    for floor, plan in campaign.plans.items():
        yield from (("region", name, floor) for name in plan.regions)
    yield from (("quest", name, "") for name in sorted(index.section("quests")))
    yield from (("action", name, "") for name in sorted(index.section("actions")))
    for kind in sorted(
        RENAMEABLE - {"thing", "floor", "region", "quest", "action", "item", "granter", "unit"}
    ):
        if kind not in ("stat", "thing flag", "written theme"):
            known = set(index.known(kind)) - (index.section("statuses") if kind == "behaviour" else set())
            yield from ((kind, name, "") for name in sorted(known) if "/" not in name)


def rename_everything(folder, every=1):
    """Or, of each kind, one name in so many. Answers with what was refused."""
    project, campaign, refused = Project(folder), load_campaign(folder), []
    by_kind = groupby((each for each in names_in(folder) if not is_common(*each[:2])), lambda each: each[0])
    names = [name for _, of_a_kind in by_kind for name in list(of_a_kind)[::every]]
    things = [("thing", each.local_id, each.floor) for each in campaign.things.values()][:: every**2]
    for kind, name, floor in [*names, *things, *(("floor", name, "") for name in campaign.plans)]:
        new = "re_" + name.replace("@", "_").replace(",", "_")
        try:
            rename(project, kind, name, new, floor)
        except Refused as error:
            refused.append((kind, name, str(error)))
    project.save()
    return refused


@pytest.mark.parametrize(
    ("name", "every", "walks"),
    [
        ("barrow", 1, ["direct"]),
        pytest.param(
            "fixture_hall", 1, ["direct", "mechanisms", "parlour", "scenes", "trials"], marks=pytest.mark.slow
        ),
        pytest.param("breakout_site", 9, ["direct"], marks=pytest.mark.slow),
    ],
)
def test_with_every_name_changed_a_campaign_checks_and_plays_the_same(tmp_path, name, every, walks):
    folder = copy_shipped(name, tmp_path)
    shutil.rmtree(folder / "words", ignore_errors=True)  # A translation goes by the words that it translates.
    before = findings(folder)
    assert rename_everything(folder, every) == []
    left = [each for each in names_in(folder) if not (is_common(*each[:2]) or each[1].startswith("re_"))]
    assert every > 1 or left == []
    assert findings(folder) == before
    assert_walks_pass(folder, *walks)
    for drawing in sorted(set(folder.glob("*.csv")) - {folder / "abilities.csv"}):
        written = json.loads((path := folder / f"re_{drawing.stem}.json").read_text())
        import_map(drawing, path)
        assert json.loads(path.read_text()) == written
        assert written["refinements"] == {}


@pytest.mark.parametrize(
    "name", ["barrow", "fixture_hall", pytest.param("breakout_site", marks=pytest.mark.slow)]
)
def test_every_name_that_the_game_reads_is_found_in_the_files(tmp_path, name):
    folder = copy_shipped(name, tmp_path)
    found = {(each.mark.to, each.value) for each in mentions(Project(folder)) if isinstance(each.value, str)}
    uses = [
        use
        for use in Names(load_campaign(folder)).uses
        if Path(use.holder.origin.file).is_relative_to(folder)
    ]
    kinds = RENAMEABLE - {"thing"}  # A thing's script is handed its own id.
    own = {
        (use.mark.to, use.name)
        for use in uses
        if use.mark.to in kinds and not is_common(use.mark.to, use.name)
    }
    assert own and {each for each in own - found if "/" not in each[1]} == set()


def test_a_things_id_is_followed_in_wires_flags_rules_and_walkthroughs(level):
    rules = [
        rule(
            "Cheer", op("setFlag", flag="cheered"), trigger={"event": "flag_changed", "flag": "switch:hall/L"}
        )
    ]
    folder = level(HALL, rules=rules)
    (folder / "go.walk").write_text("use L  # Pull it.\nexpect open D\nexpect flag switch:hall/L\n")
    rename(project := Project(folder), "thing", "L", "big lever", "hall")
    rename(project, "thing", "hall/D", "gate")
    played(project).do("use 'big lever'; expect open gate; expect flag cheered")
    assert (folder / "go.walk").read_text() == (
        'use "big lever"  # Pull it.\nexpect open gate\nexpect flag "switch:hall/big lever"\n'
    )


def test_a_save_follows_a_renamed_thing(level):
    played(project := Project(level(HALL))).do("use L; save before")
    rename(project, "thing", "L", "lever", "hall")
    tale = played(project)
    assert tale.game.load("before") == []
    tale.do("expect open D; expect flag switch:hall/lever")


def test_shorthand_stays_shorthand_and_other_words_stay(level):
    folder = level(HALL, sections={"statuses": {"Soggy": {"harmful": True}}})
    (folder / "abilities.csv").write_text(
        "name;tags;use;effects;text\n"
        'Splash;wet, cold;"status name=soggy  turns=2; say text=Soggy";damaged -> cleanse name=Soggy;Soggy\n'
    )
    rename(project := Project(folder), "status", "Soggy", "Very Wet")
    rename(project, "tag", "wet", "damp")
    project.save()
    splash = project.known[folder / "abilities.csv"].get("Splash")
    assert splash == {
        "name": "Splash",
        "tags": "damp, cold",
        "use": 'status name="Very Wet"  turns=2; say text=Soggy',
        "effects": 'damaged -> cleanse name="Very Wet"',
        "text": "Soggy",
    }
    assert load_campaign(folder).abilities["Splash"].use[0].name == "Very Wet"


def test_a_name_that_fills_a_blank_is_changed_where_it_is_given(level):
    sections = {
        "presets": {"mark": {"params": {"which": None}, "steps": [op("setFlag", flag="@which")]}},
        "actions": {"Chalk": {"preset": "mark", "params": {"which": "seen"}}},
    }
    rules = [
        rule("Look", op("setFlag", flag="$f"), trigger="game_started", values={"f": "seen", "say": "seen"})
    ]
    rename(project := Project(level(HALL, rules=rules, sections=sections)), "flag", "seen", "known")
    written = saved(project, "conditions.json")
    assert written["actions"]["Chalk"]["params"] == {"which": "known"}
    assert written["conditions"][0]["values"] == {"f": "known", "say": "seen"}


def test_an_actor_is_renamed_in_the_party_and_as_a_speaker(level):
    rules = [rule("Hum", op("say", text="Ada hums.", speaker="Ada", style="remark"), trigger="game_started")]
    folder = level(HALL, rules=rules, actors=[{"Name": "Ada", "Receiver": "Scout"}], party=["Ada"])
    before = findings(folder)
    rename(project := Project(folder), "actor", "Ada", "Bea")
    said = saved(project, "conditions.json")["conditions"][0]["then"][0]
    assert (said["speaker"], said["text"], findings(folder)) == ("Bea", "Ada hums.", before)


def test_a_candidate_is_renamed_in_the_list_and_in_walkthroughs(level):
    folder = level(HALL, **callings(2))
    (folder / "go.walk").write_text("party Bard Mage\nchoose candidate:Bard\n")
    rename(project := Project(folder), "actor", "Bard", "Skald")
    assert saved(project, "campaign.json")["candidates"][-1] == "Skald"
    assert (folder / "go.walk").read_text() == "party Skald Mage\nchoose candidate:Skald\n"


def test_a_renamed_definition_keeps_its_place_and_layout(level):
    folder = level(HALL)
    text = '{"named": {"a": {"flag":   "x"},\n   "b": { "named" : "a" }, "c": "a"}, "odd": "a"}'
    (folder / "conditions.json").write_text(text)
    rename(project := Project(folder), "named condition", "a", "z")
    assert project.text("conditions.json") == text.replace('"a"', '"z"', 3)


def test_a_region_is_renamed_on_its_own_floor_alone(tmp_path):
    floor = {**sheet(HALL), "regions": [{"name": "nave", "x": 1, "y": 1, "w": 2, "h": 1}]}
    rules = {"conditions": [rule("Echo", op("shake"), trigger={"event": "square_entered", "region": "nave"})]}
    folder = write_campaign(tmp_path / "two", {"hall": floor, "crypt": floor})
    for name in ("hall", "crypt"):
        (folder / f"{name}.conditions.json").write_text(json.dumps(rules))
    rename(project := Project(folder), "region", "nave", "aisle", "crypt")
    assert {path.name for path in project.unsaved()} == {"crypt.json", "crypt.conditions.json"}
    assert [use.pointer for use in uses_of(project, "region", "aisle", "crypt")] == [
        "/conditions/0/trigger/region"
    ]


@pytest.mark.parametrize(
    ("kind", "old", "new", "why"),
    [
        ("thing", "L", "d", "already has"),
        ("thing", "L", "a/b", "no `/`"),
        ("thing", "nobody", "x", "no thing"),
        ("thing", "X", "way_out", "with no floor"),
        ("floor", "hall", "Crypt", "taken"),
        ("floor", "hall", "Hall", "taken"),
        ("floor", "hall", "actor", "taken"),
        ("floor", "hall", "../up", "letters"),
        ("actor", "Husk", "Shell", "belongs to the game"),
        ("item", "Pebble", "Brass Key", "already has"),
        ("item", "Pebble", "twig", "taken"),
        ("item", "Pebble", "", "at most"),
        ("item", "Boulder", "Rock", "There is no"),
        ("flag", "switch:hall/L", "pulled", "Rename the thing"),
        ("tag", "quest", "errand", "belongs to the game"),
        ("model", "urn", "pot", "cannot rename"),
    ],
)
def test_what_cannot_be_renamed_is_refused_and_nothing_changes(level, kind, old, new, why):
    items = [{"name": name, "kind": "item"} for name in ("Pebble", "Twig")]
    rules = [rule("Stare", op("lookAt", thing="X"), trigger="game_started")]
    project = Project(level(HALL, floors={"crypt": sheet(".X")}, abilities=items, rules=rules))
    with pytest.raises(Refused, match=why):
        rename(project, kind, old, new, "hall")
    assert not project.is_edited


def test_uses_are_listed_by_file_and_place(level):
    folder = level(
        "Ek.K",
        k={"t": "item", "item": "Pebble"},
        abilities=[{"name": "Pebble", "kind": "item"}],
        actors=[{"Name": "Imp", "Pack": {"pebble": 1}}],
    )
    uses = uses_of(Project(folder), "item", "Pebble")
    assert [(use.file.name, use.pointer, use.label) for use in uses] == [
        ("hall.json", "/things/1/item", "thing `k`, in hall.json"),
        ("actor.json", "/actors/0/Pack/pebble", "actor `Imp`, in actor.json"),
    ]


def drawn(tmp_path, name, text):
    folder = write_campaign(tmp_path / "site", {"hall": {}}, abilities=[{"name": "Pebble", "kind": "key"}])
    (folder / name).write_text(text)
    import_map(folder / name, folder / "hall.json")
    return folder


def test_a_csv_drawing_takes_the_new_names_and_keeps_its_labels(tmp_path):
    text = "entrance,item pebble,lever a id=a,door a + light,door key=Pebble,door opens_when=a,"
    folder = drawn(tmp_path, "hall.csv", text + '"lever works=door@4,0",exit\n')
    project = Project(folder)
    rename(project, "item", "Pebble", "Round Stone")
    rename(project, "thing", "a", "first", "hall")
    rename(project, "thing", "door@3,0", "gate", "hall")
    rename(project, "thing", "door@4,0", "lock", "hall")
    written = saved(project, "hall.json")
    assert project.known[folder / "hall.csv"].rows[0][1:7] == [
        "item Round Stone",
        "lever a id=first",
        "door a id=gate + light",
        'door key="Round Stone" id=lock',
        "door opens_when=a",
        "lever works=lock",
    ]
    import_map(folder / "hall.csv", folder / "hall.json")
    assert json.loads((folder / "hall.json").read_text()) == written
    assert written["refinements"] == {}


def test_another_sort_of_drawing_is_left_and_its_things_are_refined(tmp_path):
    folder = drawn(tmp_path, "hall.txt", "#######\n#@.+.>#\n#######\n")
    before, floor = bytes_in(folder)["hall.txt"], Floor(project := Project(folder), "hall")
    floor.place({"x": 2, "y": 1, "id": "L", **switch("open", "door@3,1")})
    rename(project, "thing", "door@3,1", "gate", "hall")
    project.save()
    import_map(folder / "hall.txt", folder / "hall.json")
    played(Project(folder)).do("use L; expect open gate")
    assert bytes_in(folder)["hall.txt"] == before
