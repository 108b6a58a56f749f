import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from typer.testing import CliRunner

from crawler.cli import commands
from crawler.content.checks import check_level
from crawler.content.schemas import all_schemas
from crawler.folders import levels_folder
from tests.support.tales import op, rule, sheet

ROOT = Path(__file__).resolve().parents[2]
HALL = "#######\n#LE.DX#\n#######"


def crawler(*words):
    return CliRunner().invoke(commands, list(map(str, words)), catch_exceptions=False)


def written(path, data):
    path.write_text(data if isinstance(data, str) else json.dumps(data, indent=3), encoding="utf-8")
    return path


def test_check_fails_on_errors_only(level):
    warned, faulty = crawler("check", level("#LLED#"), "--json"), crawler("check", level("#LE#"), "--json")
    assert (warned.exit_code, faulty.exit_code) == (0, 1)
    assert json.loads(warned.stdout)["warnings"][0].keys() == {"code", "message", "file", "place"}
    assert [error["code"] for error in json.loads(faulty.stdout)["errors"]] == ["unknown-target"]


def test_walk_prints_one_json_value_pass_or_fail(level, tmp_path):
    for script, status in (("use L\nwalk 5,1\nexpect won", 0), ("walk 5,1", 1), ("wlak", 1)):
        result = crawler(
            "walk", level(HALL), written(tmp_path / "a.walk", script), "--json", "--device", "keyboard"
        )
        assert (result.exit_code, json.loads(result.stdout)["passed"]) == (status, not status)
        assert json.loads(result.stdout).keys() >= {"ticks", "seconds", "state_hash"}


def test_a_missing_level_is_a_fault_and_a_wrong_flag_is_wrong_usage():
    missing = crawler("walk", "fixture_hal", levels_folder() / "fixture_hall" / "walks" / "direct.walk")
    assert missing.exit_code == 1 and "did you mean `fixture_hall`" in missing.stderr
    assert crawler("walk", "a", "b", "--device", "wheel").exit_code == 2
    assert crawler("rules", "eval", "a", "--decision", "b", "--context", "{").exit_code == 2


def test_sim_takes_the_provers_route_where_a_level_has_none(level):
    result = crawler("sim", level("#LE.DmX#"), "--games", 2, "--bot", "greedy", "--json")
    assert {"games": 2, "wins": 2, "battles": 2}.items() <= json.loads(result.stdout).items()


def test_rules_eval_traces_just_its_layers(tmp_path):
    low = [
        rule("Mod: A", {"speed": 1}, decision="Mod: Ask", when={"mood": "good"}),
        rule("Mod: B", decision="Mod: Ask"),
    ]
    high = [rule("Mod: B", priority=200, when=[{"type": "random"}])]
    files = [written(tmp_path / f"{n}.json", {"conditions": rules}) for n, rules in enumerate((low, high))]
    result = crawler("rules", "eval", *files, "--decision", "Mod: Ask", "--context", '{"mood": "good"}')
    trace = json.loads(result.stdout)
    assert [(m["id"], m["priority"], m["source"]) for m in trace["matched"]] == [
        ("Mod: B", 200, str(files[1])),
        ("Mod: A", 100, str(files[0])),
    ]
    assert (result.exit_code, trace["result"], 0 <= trace["context"]["roll"] < 1) == (
        0,
        [op("speed", value=1)],
        True,
    )
    assert {each["code"] for each in trace["diagnostics"]} == {"unknown-decision", "unknown-context-key"}


def test_rules_eval_fails_on_a_faulty_rule_and_still_prints_the_trace(tmp_path):
    file = written(tmp_path / "a.json", {"conditions": [rule("Movement: Speeds", {"sped": 1})]})
    result = crawler("rules", "eval", file, "--decision", "Movement")
    assert (result.exit_code, json.loads(result.stdout)["matched"]) == (1, [])


def test_migrate_rewrites_obsolete_names_and_nothing_else(level):
    folder = level(HALL)
    old = {
        "groups": {"NPC": {}},
        "conditions": [rule("NPC: Guard Hunt Active", {"leash": 3}, group="NPC", comment="NPC: é")],
    }
    before = written(folder / "conditions.json", old).read_text(encoding="utf-8")
    written(folder / "npc.json", {"actors": [{"Name": "Ghoul"}]})
    assert {problem.code for problem in check_level(folder)} == {"obsolete-id"}
    assert crawler("migrate", folder).exit_code == 0
    assert (folder / "conditions.json").read_text(encoding="utf-8") == before.replace("NPC", "Actor", 3)
    assert json.loads((folder / "actor.json").read_text())["actors"] == [{"Name": "Ghoul"}]
    assert check_level(folder) == [] and not (folder / "npc.json").exists()
    assert crawler("migrate", folder).stdout == "no changes\n"


def test_migrate_changes_nothing_if_the_actor_files_disagree(level):
    folder = level(HALL, actors=[{"Name": "Ghoul", "Speed": 1}], rules=[rule("NPC: Wake")])
    written(folder / "npc.json", [{"Name": "Ghoul"}])
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert crawler("migrate", folder).exit_code == 1
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize("folders", ["common", pytest.param("*", marks=pytest.mark.slow)])
def test_the_schemas_accept_all_shipped_content_and_catch_slips(tmp_path, folders):
    assert crawler("schema", "-o", tmp_path / "out").exit_code == 0
    schemas = {
        name.split(".")[0]: jsonschema.Draft202012Validator(
            json.loads((tmp_path / "out" / name).read_text(encoding="utf-8"))
        )
        for name in all_schemas()
    }
    for path in [*levels_folder().glob(f"{folders}/*.json"), ROOT / "crawler/content/default_rules.json"]:
        data = json.loads(path.read_bytes())
        kind = path.stem if path.stem in schemas else "sheet" if "rows" in data else "conditions"
        schemas[kind].validate(data)
    assert not schemas["sheet"].is_valid(sheet("#D#", D={"t": "door", "seeled": True}))
    assert not schemas["conditions"].is_valid({"conditions": [rule("Movement: Speeds", {"speed": "fast"})]})
    assert not schemas["actor"].is_valid({"actors": [{"Name": "A", "Sped": 1}]})
    patch = {"Flags": {"extend": ["Rooted"]}, "Learns": {"Burst": None}, "Picks": {"2": {"extend": ["Jolt"]}}}
    assert schemas["actor"].is_valid({"actors": [{"Name": "Scout", **patch}]})
    assert not schemas["actor"].is_valid({"actors": [{"Name": "Scout", "Learns": {"Burst": "soon"}}]})


def test_the_reference_in_the_docs_is_current():
    assert crawler("rules", "reference").stdout == (ROOT / "docs" / "rules-reference.md").read_text(
        encoding="utf-8"
    )


@pytest.mark.parametrize(
    "locale", [{"LC_ALL": "C.UTF-8"}, {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}]
)
def test_odd_folders_and_a_locale_that_is_not_utf_8(tmp_path, locale):
    install, home = tmp_path / "Mes jeux é 地牢", tmp_path / "hôme 家 dir"
    for part in ("crawler", "ge_input"):
        shutil.copytree(ROOT / part, install / part)
    for part in ("levels", "models"):
        (install / part).symlink_to(ROOT / part)
    level = written(
        install / "hall.json",
        {**sheet(HALL, L={"t": "switch", "name": "杠杆", "works": ["D"]}), "name": "地牢"},
    )
    script = written(
        install / "a.walk", "use L\nsave a\nload a\npicture shot.png\nexpect open D\nexpect prompt 扳手"
    )
    environment = {**os.environ, **locale, "CRAWLER_HOME": str(home), "DISPLAY": ""}
    command = [sys.executable, "-m", "crawler", "walk", level, script, "--render"]
    result = subprocess.run(command, cwd=install, env=environment, capture_output=True, check=False)
    assert b"line 6" in result.stderr and b"Traceback" not in result.stderr
    assert (home / "saves" / "hall" / "a" / "save.json").exists() and (install / "shot.png").exists()
