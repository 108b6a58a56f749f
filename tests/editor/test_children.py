"""The pipes to a child, and what happens when either end goes."""

import os
import signal
import subprocess
import sys

import pytest

from crawler.content.loading import load_campaign
from crawler.editor.children.messages import Decoder, encoded, files_from_json, files_to_json
from crawler.editor.children.starts import place_to_stand
from crawler.editor.model.project import Project
from crawler.editor.qt.turntable import Turntable
from crawler.editor.qt.workspace import Workspace
from crawler.folders import models_folder


@pytest.fixture
def workspace_of(qapp):
    made = []

    def make(level, *background):
        made.append(Workspace(Project(level), background))
        return made[-1]

    yield make
    for workspace in made:
        workspace.closing.emit()


@pytest.mark.parametrize("size", [1, 2, 7, 1000])
def test_messages_come_whole_however_the_pipe_cuts_them(size):
    messages = [{"text": "two\nlines é"}, {"data": b"\n{}\n\xff"}, {}, {"data": b""}, {"last": None}]
    stream, decoder = b"".join(map(encoded, messages)), Decoder()
    assert [m for at in range(0, len(stream), size) for m in decoder.feed(stream[at : at + size])] == messages


def test_files_of_any_name_and_bytes_cross_the_pipe(tmp_path):
    files = {tmp_path / "地下\udcff.json": b"\xff\n\0", tmp_path / "gone": None, tmp_path / "empty": b""}
    [message] = Decoder().feed(encoded({"unsaved": files_to_json(files)}))
    assert files_from_json(message["unsaved"]) == files


def test_a_child_that_is_killed_says_so_and_the_next_reads_the_unsaved_files(workspace_of, level, qtbot):
    workspace, heard = workspace_of(level("E.X")), []
    with workspace.edit("Spoil"):
        workspace.project.json("hall.json").set("/nonsense", 1)
    child = workspace.child("checking")
    child.ask({}, heard.append, heard.append)
    os.kill(child.process.processId(), signal.SIGTERM)
    qtbot.waitUntil(lambda: bool(heard), timeout=60_000)
    assert heard.pop() == "Its process stopped unexpectedly. Your work is not affected."
    child.ask({}, lambda _: heard.append("superseded"), heard.append)
    child.ask({}, heard.append, heard.append)
    qtbot.waitUntil(lambda: bool(heard), timeout=60_000)
    assert [problem["code"] for problem in heard.pop()["problems"]] == ["unknown-field"]
    process = child.process.processId()
    workspace.closing.emit()
    child.ask({}, heard.append, heard.append)
    assert child.process is None
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)


def test_a_child_that_cannot_start_says_so(workspace_of, level, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no python"))
    heard = []
    workspace_of(level("E.X")).child("checking").ask({}, heard.append, heard.append)
    qtbot.waitUntil(lambda: bool(heard))
    assert len(heard) == 1 and "could not start" in heard[0]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["proving", "playing"])
def test_a_child_ends_when_its_pipe_closes(name):
    command = [sys.executable, "-m", f"crawler.editor.children.{name}"]
    assert subprocess.run(command, input=b"", timeout=60, check=False).returncode == 0


@pytest.mark.slow
def test_a_model_is_drawn_once_and_again_when_the_campaign_brings_its_own(workspace_of, level, qtbot):
    def colour(picture):
        image = picture.toImage()
        assert image.pixelColor(0, 0).alpha() == 0 and image.pixelColor(64, 64).alpha() == 255
        return image.pixelColor(64, 64)

    folder = level("E.X")
    models = (workspace := workspace_of(folder, "models")).models
    with qtbot.waitSignal(models.arrived, timeout=60_000):
        assert models.picture("block") is None and models.picture("no such model") is None
    first = colour(models.picture("block"))
    assert colour(workspace_of(folder).models.picture("block")) == first  # From the disk, with no child.
    (own := folder / "assets" / "models").mkdir(parents=True)
    (own / "block.glb").write_bytes((models_folder() / "prop_vending.glb").read_bytes())
    (own / "spoilt.glb").write_bytes(b"not a model")
    workspace.project.announce(frozenset([own / "block.glb"]))
    with qtbot.waitSignal(models.arrived, timeout=60_000):
        assert models.picture("spoilt") is None and models.picture("block") is None
    assert colour(models.picture("block")) != first

    qtbot.addWidget(table := Turntable(workspace))
    table.show()
    table.show_model("spoilt")
    qtbot.waitUntil(lambda: "spoilt.glb" in table.note, timeout=60_000)
    table.show_model("husk")
    qtbot.waitUntil(lambda: table.picture is not None, timeout=60_000)
    assert table.clips.currentText() == "idle" and table.clips.findText("death") > 0
    before = table.picture
    qtbot.waitUntil(lambda: table.picture != before, timeout=60_000)


@pytest.mark.slow
def test_a_sound_plays_to_its_end_and_a_missing_one_is_named(workspace_of, level, qtbot, monkeypatch):
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")
    workspace = workspace_of(level("E.X"), "sounds")
    with qtbot.waitSignal(workspace.told, timeout=60_000) as told:
        workspace.sounds.play("nothing at all")
    assert "no sound named `nothing at all`" in told.args[0]
    with qtbot.waitSignal(workspace.sounds.ended, timeout=60_000) as ended:
        workspace.sounds.play("ability_burst")
    assert ended.args == ["ability_burst"]


@pytest.mark.parametrize(
    ("floor", "square", "place"),
    [
        ("hall", (4, 1), ((4, 1), "west")),  # Free: along the longest view.
        ("hall", (5, 1), ((4, 1), "east")),  # A door: beside it, and facing it.
        ("hall", (2, 0), ((2, 1), "north")),  # Rock.
        ("hall", (2, 40), ((2, 1), "east")),
        ("hall", None, ((1, 1), "east")),
        ("gone", (4, 1), ((1, 1), "east")),
    ],
)
def test_a_trial_begins_on_the_chosen_square_or_facing_what_is_on_it(level, floor, square, place):
    campaign = load_campaign(level("#######\n#E...S#\n#######"))
    spot = place_to_stand(campaign, floor, square)
    assert (spot.square, spot.facing) == place
