"""`crawler bench frame`, and what a machine with no display is told."""

import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from crawler.cli import commands


def crawler(*arguments, **environment):
    without_display = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, "-m", "crawler", *arguments]
    return subprocess.run(
        command, env=without_display | environment, capture_output=True, text=True, timeout=120
    )


def test_it_prints_one_json_value():
    run = crawler("bench", "frame", "fixture_hall", "--size", "160x90", "--frames", "5", "--json")
    figures = json.loads(run.stdout)
    assert 0 < figures["python_median_ms"] < figures["median_ms"] <= figures["p99_ms"]
    assert figures["first_frame_s"] > 0


@pytest.mark.parametrize("size", ["big", "0x0", "99999x720", "1280"])
def test_a_bad_size_is_wrong_usage(size):
    result = CliRunner().invoke(commands, ["bench", "frame", "fixture_hall", "--size", size])
    assert (result.exit_code, "1280x720" in result.output) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_play_says_so():
    run = crawler("play", "fixture_hall")
    assert (run.returncode, "Traceback" in run.stderr) == (1, False)
    assert "no display" in run.stderr
