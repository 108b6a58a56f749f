"""The process that works out hints: it may die, it stops with the game, and no frame waits for it."""

import json
import subprocess
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from crawler.authoring.hinting.process import COMMAND, HintProcess
from crawler.cli import commands
from tests.support.tales import sheet

ART = "#########\n#k..E.KX#\n#########"


def test_a_walkthrough_waits_for_the_answer_and_takes_the_same_ticks(tale, tmp_path):
    (tmp_path / "s.walk").write_text("press Hint\nexpect said 'Pick up the Brass Key'\nexpect panel Hint\n")
    result = CliRunner().invoke(commands, ["walk", str(tale(ART).folder), str(tmp_path / "s.walk"), "--json"])
    assert result.exit_code == 0, result.output
    assert json.loads(result.stdout)["ticks"] == 2


@pytest.mark.slow
def test_it_may_die_at_work_or_at_rest_and_is_stopped_with_the_game(tale):
    t = tale(ART)
    with closing(HintProcess()) as prover:
        t.game.hints.prover = prover.ask
        t.do("press Hint").until(lambda: prover.child, seconds=10_000)
        prover.child.kill()
        t.do("expect said 'could not be worked out'; press Hint; expect said 'Pick up the Brass Key'")
        prover.child.kill()
        prover.child.wait()
        t.do("press Action B; use k; press Hint; expect said 'Open the Door'; press Hint")
        child = prover.child
    assert child.poll() is not None and prover.child is None


@pytest.mark.slow
def test_it_ends_by_itself_when_the_game_is_gone():
    assert subprocess.run([sys.executable, "-m", "crawler", COMMAND], input=b"", timeout=120).returncode == 0


@pytest.mark.slow
def test_it_does_not_answer_for_files_that_the_game_has_not_read(tale):
    t = tale(ART)
    (t.folder / "hall.json").write_text(json.dumps(sheet(ART.replace("k", "."))))
    with closing(HintProcess()) as prover:
        t.game.hints.prover = prover.ask
        t.do("press Hint; expect said 'files have changed'; expect not said 'no longer be won'")
