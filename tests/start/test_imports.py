"""Each command, run in a process of its own, leaves alone the heavy modules that it does not need."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROBE = """
import atexit, gc, json, sys
from crawler.cli import main
atexit.register(lambda: print(json.dumps({"modules": list(sys.modules), "collects": gc.isenabled()})))
main()
"""
IMPORTERS = {"crawler.authoring.importing", "python_calamine", "charset_normalizer"}
PROVER = {"crawler.authoring.proving", "oxidd"}
WINDOW = {"crawler.app", "crawler.scene", "crawler.ui", "crawler.audio", "direct", "gltf"}
GAME = {"crawler.world", "crawler.play", "panda3d", "numpy"}
BOTS = {"crawler.harness.walker", "crawler.harness.soak"}
PROGRESS = {"rich"}
UNNEEDED = {
    "--help": IMPORTERS | PROVER | WINDOW | GAME | PROGRESS | {"crawler.rules", "crawler.content"},
    "check hall.json": IMPORTERS | PROVER | WINDOW | GAME | PROGRESS | {"PIL"},
    "rules eval rules.json --decision Door": IMPORTERS | PROVER | WINDOW | GAME | PROGRESS | {"PIL"},
    "walk hall.json out.walk": IMPORTERS | PROVER | WINDOW | PROGRESS,
    "sim hall.json --games 1 --script out.walk": IMPORTERS | PROVER | WINDOW,
    "prove hall.json": IMPORTERS | WINDOW | BOTS | PROGRESS | {"crawler.play", "PIL"},
    "map hall.json -o map.png": IMPORTERS | WINDOW | BOTS | PROGRESS | {"crawler.play.game"},
}


@pytest.fixture
def run(tmp_path):
    things = [{"t": "entrance", "x": 0, "y": 0}, {"t": "exit", "x": 2, "y": 0}]
    (tmp_path / "hall.json").write_text(json.dumps({"rows": ["..."], "things": things}))
    (tmp_path / "out.walk").write_text("walk 2,0\nexpect won")
    (tmp_path / "rules.json").write_text('{"conditions": []}')
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}

    def run(command):
        done = subprocess.run(
            [sys.executable, "-X", "utf8", "-c", PROBE, *command.split()],
            cwd=tmp_path,
            env=environment | {"PYTHONPATH": str(ROOT), "CRAWLER_HOME": str(tmp_path / "home")},
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout.splitlines()[-1])

    return run


@pytest.mark.parametrize("command", UNNEEDED)
def test_a_command_with_no_window_imports_only_what_it_needs(run, command):
    found = run(command)
    assert UNNEEDED[command].intersection(found["modules"]) == set()
    assert found["collects"] or command == "--help"


def test_the_first_frames_import_no_tool_for_authors(run):
    found = run("bench frame hall.json --frames 2 --size 64x64")
    assert WINDOW - {"gltf"} <= set(found["modules"])
    assert (IMPORTERS | PROVER | BOTS | PROGRESS | {"fontTools", "babel"}).intersection(
        found["modules"]
    ) == set()
    assert "crawler.content.packs" not in found["modules"]
    assert found["collects"]


def test_play_opens_its_window_before_the_game_is_imported(run):
    later = {"crawler.world", "crawler.content.loading", "crawler.rules", "numpy"}
    assert later.intersection(run("play --help")["modules"]) == set()
