import json

import pytest
from typer.testing import CliRunner

from crawler.cli import commands
from crawler.content.loading import load_campaign
from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.walker import Walker, begin
from crawler.rules.quoting import CONTROLS
from tests.support.tales import switch

ODD = ["a\nwait 9", "a\u2028b", "\x1b]0;title\x07a", "a\x9b2J\rb", "“a”", "it's #1", "a\xa0b", "[bold]a"]


def crawler(*words):
    result = CliRunner().invoke(commands, list(map(str, words)), catch_exceptions=False, color=True)
    assert not CONTROLS.search((result.stdout + result.stderr).replace("\n", ""))
    return result


@pytest.mark.parametrize("name", ODD)
def test_any_id_can_be_walked_from_the_provers_script(level, tmp_path, name):
    folder, script = level("#LEDX#", L=switch("open", "D", id=name)), tmp_path / "a.walk"
    assert crawler("prove", folder, "--script", script).exit_code == 0
    assert (name,) in [line.args for line in parse_walkthrough(script.read_text("utf-8")).lines]
    codes = [each["code"] for each in json.loads(crawler("check", folder, "--json").stdout)["warnings"]]
    assert codes == ["control-character"] * (name in ODD[:4])


@pytest.mark.parametrize("name", ODD[:4])
def test_a_name_stays_in_its_remark_and_off_the_terminal(level, tmp_path, name):
    folder = level("#dEkKX#", d={"t": "door", "key": "Brass Key", "name": name})
    assert crawler("prove", folder, "--script", tmp_path / "a.walk").stdout.startswith("softlock")
    assert "wait 9" not in (tmp_path / "a.walk").read_text("utf-8").splitlines()
    assert crawler("walk", folder, tmp_path / "a.walk").exit_code == 0


def test_every_commands_output_is_plain_text(level, tmp_path):
    folder = level(
        "#EX#", abilities=[{"name": "\x1b[2J[red]A", "kind": "loot"}, {"name": "B", "units": "\x07"}]
    )
    result = crawler("sim", folder, "--games", 1)
    assert "\\u001b[2J[red]A" in result.stdout and "left out: " in result.stderr
    assert "\\u001b" in crawler("check", tmp_path / "\x1b[2J").stdout


@pytest.mark.parametrize("name", ["shot", "notes.txt", ".png"])
def test_a_picture_must_be_a_png(level, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text("keep")
    (tmp_path / "a.walk").write_text(f"picture {name}")
    result = crawler("walk", level("#EX#"), "a.walk", "--render")
    assert result.exit_code == 1 and "line 1: a picture's name must end in `.png`" in result.stderr
    assert (tmp_path / name).read_text() == "keep"


def test_a_picture_that_cannot_be_written_fails_its_line(level):
    class FullDisk:
        def watch(self, events):
            pass

        def picture(self, path):
            raise OSError(28, "No space left on device")

    script = parse_walkthrough("picture a.png")
    outcome = Walker(begin(load_campaign(level("#EX#")), script), screen=FullDisk()).run(script)
    assert "line 1" in outcome.failure and "cannot be written: No space left" in outcome.failure
