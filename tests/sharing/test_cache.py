"""The unpacked copies: shared by games, bounded, and proof against kills and meddling."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from crawler.content.loading import find_level
from crawler.content.packs import unpacking
from tests.support.packs import answer, files_of, zipped

ROOT = Path(__file__).parents[2]
GAME = """
import os, sys
from pathlib import Path
from crawler.content.packs import archive, unpacking
pieces = archive.Archive.pieces
def interrupted(self, name):
    if name == "hall.json":
        print("midway", flush=True), input()
    return pieces(self, name)
archive.Archive.pieces = interrupted
print(unpacking.unpacked(Path(sys.argv[1])), flush=True), input()
"""


class Game(subprocess.Popen):
    """Another process, which stops midway through unpacking, and again while it plays."""

    def __init__(self, pack):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        super().__init__([sys.executable, "-c", GAME, pack], cwd=ROOT, text=True, **pipes)
        assert self.stdout.readline() == "midway\n"

    def finish_unpacking(self):
        print(file=self.stdin, flush=True)
        return Path(self.stdout.readline().strip())

    def __exit__(self, *details):
        self.kill()
        super().__exit__(*details)


@pytest.fixture
def pack(tmp_path):
    return zipped(tmp_path / "c.crawl", files_of())


def held(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_two_games_that_unpack_at_once_share_one_copy(pack):
    with Game(pack) as other:
        assert find_level(pack) == other.finish_unpacking()
    assert held(find_level(pack)) == files_of() and len(list(unpacking.cache_folder().iterdir())) == 1


def test_a_kill_leaves_only_a_draft_which_is_cleared(pack):
    with Game(pack):
        (draft,) = unpacking.cache_folder().iterdir()
    os.utime(draft, (0, 0))
    assert held(find_level(pack)) == files_of() and not draft.exists()


def test_old_copies_go_but_not_one_that_is_being_played(tmp_path, pack, monkeypatch):
    monkeypatch.setattr(unpacking, "MOST_COPIES", 1)
    with Game(pack) as playing:
        folder = playing.finish_unpacking()
        find_level(zipped(tmp_path / "2.crawl", files_of(release="2")))
        assert held(folder) == files_of()
    find_level(zipped(tmp_path / "3.crawl", files_of(release="3")))
    assert not folder.parent.exists()


def test_a_copy_that_was_meddled_with_is_not_used(tmp_path, pack):
    with Game(pack) as playing:
        folder = playing.finish_unpacking()
        (folder / "hall.json").write_bytes(files_of()["hall.json"].replace(b"Brass", b"Glass"))
        assert held(find_level(pack)) == files_of()  # Elsewhere, since the other game has that one.
    (folder / "hall.json").write_bytes(files_of()["hall.json"])
    (folder / "conditions.json").write_text("{}")
    assert find_level(zipped(tmp_path / "same.crawl", files_of())) == folder and held(folder) == files_of()


def test_a_pack_plays_where_the_players_folder_cannot_be_written(pack, home):
    home.write_text("a file, since root may write in any folder")
    assert answer("prove", pack)["verdict"] == "sound"
    assert answer("add", pack, status=1)["outcome"] == "refused"


def test_a_pack_that_is_replaced_is_read_again(pack):
    first = find_level(pack)
    assert held(find_level(zipped(pack, files_of(release="2")))) == files_of(release="2")
    assert held(first) == files_of()
