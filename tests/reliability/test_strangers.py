"""A campaign comes from a stranger. It reaches nothing outside its folder, and is never run as code."""

import ast
import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import crawler
from crawler.authoring.hinting.process import HintProcess
from crawler.content.checks import check_level
from crawler.content.files import MOST_BYTES
from crawler.content.loading import MOST_ERRORS
from crawler.content.walkthrough import read_walkthrough
from crawler.rules import Fault
from crawler.rules.problems import suggest
from tests.support.tales import op, rule, sheet

HALL = "#####\n#E.X#\n#####"
FILES = ["campaign.json", "hall.json", "conditions.json", "hall.conditions.json", "hard.json"]
FILES += ["actor.json", "npc.json", "abilities.csv"]
JSON_FILES = [name for name in FILES if name.endswith(".json")]


@pytest.fixture
def folder(level):
    folder = level(HALL)
    (folder / "campaign.json").write_text('{"floors": ["hall"], "difficulties": {"Hard": "hard.json"}}')
    (folder / "hard.json").write_text("{}")
    assert check_level(folder) == []
    return folder


def errors(folder):
    return "\n".join(str(problem) for problem in check_level(folder) if problem.is_error)


@pytest.mark.parametrize("name", FILES)
def test_no_file_is_read_through_a_link_that_leads_outside(folder, name):
    (private := folder.parent / "private").write_text('{"hush": 1}')
    (folder / name).unlink(missing_ok=True)
    (folder / name).symlink_to(private)
    assert "not a file inside the campaign's folder" in (found := errors(folder)) and "hush" not in found


@pytest.mark.parametrize("path", ["../private.json", "way-out/private.json", "{outside}/private.json", "a\0"])
@pytest.mark.parametrize("field", ["floors", "difficulties"])
def test_no_path_in_the_listing_leads_outside(folder, field, path):
    (folder.parent / "private.json").write_text('{"hush": 1}')
    (folder / "way-out").symlink_to(folder.parent)
    path = path.format(outside=folder.parent)
    named = {"floors": [path], "difficulties": {"Hard": path}}[field]
    (folder / "campaign.json").write_text(json.dumps({"floors": ["hall"], field: named}))
    assert "not a file inside the campaign's folder" in (found := errors(folder)) and "hush" not in found


@pytest.mark.parametrize(
    "more",
    [
        {"p": {"t": "prop", "model": "../crate"}},
        {"p": {"t": "prop", "BGM": "../../song"}},
        {"actors": [{"Name": "A", "Portrait": "/tmp/face"}]},
        {"abilities": [{"name": "A", "kind": "loot", "sprite": "..\\face"}]},
        {"rules": [rule("Audio: Actor BGM Crossfade", op("resolveTrackPath", root="../"))]},
    ],
)
def test_the_name_of_an_asset_cannot_be_a_path(level, more):
    assert "should be a " in errors(level("#####\n#EpX#\n#####", **more))


@pytest.mark.parametrize("picture", ["../shot.png", "{outside}/shot.png", "way-out/shot.png", ".profile"])
def test_a_campaigns_walkthrough_writes_no_picture_elsewhere(folder, monkeypatch, picture):
    monkeypatch.chdir(folder)
    (folder / "way-out").symlink_to(folder.parent)
    (folder / "a.walk").write_text(f"picture shots/fine.png\npicture {picture.format(outside=folder.parent)}")
    with pytest.raises(Fault, match=r"line 2: .*`\.png`"):
        read_walkthrough(folder / "a.walk")


@pytest.mark.parametrize("name", FILES)
def test_a_file_that_never_ends_or_is_too_large_is_not_opened(folder, name):
    (folder / name).unlink(missing_ok=True)
    os.mkfifo(folder / name)
    assert name in errors(folder)
    (folder / name).unlink()
    with (folder / name).open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    assert f"{name}: is larger than the limit of 16 MB" in errors(folder)


@pytest.mark.parametrize("name", JSON_FILES)
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 1_000_000, "is not valid JSON"),
        ('{"a":' * 41 + "1" + "}" * 41, "nested deeper than the limit"),
        ('{"comment": 1e999}', "a number in it is larger than the limit"),
    ],
    ids=["endless", "deep", "infinite"],
)
def test_nesting_and_numbers_have_limits_in_every_file(folder, name, text, cause):
    (folder / name).write_text(text)
    assert name in (found := errors(folder)) and cause in found


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        (
            "hall.json",
            {**sheet(HALL), "keys": [f"k{n}" for n in range(1001)]},
            "more than the limit of 1,000",
        ),
        ("conditions.json", {"named": {f"n{n}": {} for n in range(1001)}}, "limit of 1000 entries"),
        ("conditions.json", {"statuses": {f"n{n}": {} for n in range(1001)}}, "limit of 1000 entries"),
        ("abilities.csv", "name\n" + "a\n" * 200_001, "limit of 200,000 cells"),
        ("abilities.csv", "name" + ",a" * 40, "limit of 40 columns"),
        ("abilities.csv", "name,use\na," + "[" * 100_000, "cell B2"),
    ],
    ids=range(6),
)
def test_so_have_lists(folder, name, data, cause):
    (folder / name).write_text(data if isinstance(data, str) else json.dumps(data))
    assert cause in errors(folder)


def test_reading_stops_at_the_hundredth_error(level):
    lever = {"t": "switch", "works": [f"door{n}" for n in range(50_000)]}
    problems = check_level(level("#####\n#ELX#\n#####", L=lever))
    assert len(problems) == MOST_ERRORS + 1 and "reading stopped" in problems[-1].message


def test_a_near_miss_is_still_found_among_very_many_names():
    assert "`Door 7345`" in suggest("door 7345x", (f"Door {n}" for n in range(20_000)))


def test_a_walkthrough_has_a_longest_line(tmp_path):
    (tmp_path / "a.walk").write_text("wait 1\nuse " + "a" * 5000)
    with pytest.raises(Fault, match="line 2: it is longer than the limit"):
        read_walkthrough(tmp_path / "a.walk")


def test_the_game_has_no_means_to_run_what_it_reads():
    builtins = {"eval", "exec", "compile", "__import__"}
    modules = {"pickle", "marshal", "shelve", "runpy", "subprocess", "ctypes", "socket", "urllib", "yaml"}
    found = []
    for path in Path(crawler.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [getattr(node, "module", None) or alias.name for alias in node.names]
                found += [(path.name, name) for name in names if name.partition(".")[0] in modules]
            elif isinstance(node, ast.Name) and node.id in builtins:
                found.append((path.name, node.id))
    assert found == [("process.py", "subprocess")]  # The next test holds that one to a fixed command.


def test_nothing_of_a_campaign_is_in_the_command_that_works_out_hints(tale, monkeypatch):
    def refuse(command, **how):
        started.append((command, how.get("shell"), how["cwd"]))
        raise OSError

    started = []
    monkeypatch.setattr(subprocess, "Popen", refuse)
    with closing(HintProcess()) as prover:
        assert prover.ask(tale(HALL).world, None).result().verdict == "failed"
    own_program = [sys.executable, "-X", "utf8", "-m", "crawler", "serve-hints"]
    assert started == [(own_program, None, Path(crawler.__file__).resolve().parents[1])]


def test_an_authors_text_stays_text(tale):
    text = "{name.__class__} {0} %s $(id) __import__('os')"
    prompt = rule("Interaction: Sign", {"offer": text}, decision="Interaction: Prompt", priority=9999)
    t = tale("####\n#EN#\n####", N={"t": "note", "name": text, "text": text}, rules=[prompt])
    t.do(f'use N; expect said "{text}"; press Action B; expect prompt "{text}"')
