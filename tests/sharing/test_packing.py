"""`crawler pack`: what it refuses, what goes in, and the same bytes each time."""

import hashlib
import json
import os
import shutil
from zipfile import ZipFile

import pytest

from crawler.authoring import packing
from crawler.folders import levels_folder
from tests.support.packs import CELLAR, OTHER, answer, crawler, files_of, packed, written
from tests.support.tales import sheet, switch

ART = {"assets/notes/é.txt": b"1", "walks/direct.walk": b"use k", "LICENSE": b"2", "README.md": b"3"}


def names_in(pack):
    with ZipFile(pack) as archive:
        return archive.namelist()


def test_the_bytes_depend_on_no_time_order_mode_folder_or_system(tmp_path, monkeypatch):
    files = files_of() | ART
    first = packed(written(tmp_path / "one", files), tmp_path / "one.crawl").read_bytes()
    other = written(
        tmp_path / "Zoë 地下", {name.replace("é", "e\u0301"): files[name] for name in reversed(files)}
    )
    for path in other.rglob("*.*"):
        os.utime(path, (9e8, 9e8))
        path.chmod(0o700)
    written(other, {".DS_Store": b""})
    assert packed(other, other / "two.crawl").read_bytes() == first
    monkeypatch.setattr("zipfile.sys", type("sys", (), {"platform": "win32"}))
    assert (
        packed(other, other / "two.crawl").read_bytes() == first
    )  # Now with its `id`, and a pack beside it.
    assert packed(other / "two.crawl", tmp_path / "again.crawl").read_bytes() == first


def test_it_takes_all_but_litter_and_says_what_it_left_out(tmp_path):
    litter = [".git/HEAD", "assets/.DS_Store", "Thumbs.db", "~$hall.xlsx", ".~lock.hall.ods#", "hall.json~"]
    litter += ["hall.json.bak", "door.blend1", "old.CRAWL", "old.zip", "backups/a.ldtk", "a.tiled-session"]
    folder = written(tmp_path / "cellar", files_of(id="c") | ART | dict.fromkeys(litter, b""))
    written(tmp_path, {"secret.txt": b"mine"})
    links = {"out": "../secret.txt", "loop": ".", "head": ".git/HEAD", "gone": "none", "COPYING": "LICENSE"}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    os.mkfifo(folder / "pipe")
    told = answer("pack", folder, "-o", tmp_path / "c.crawl")
    assert names_in(tmp_path / "c.crawl") == told["files"] == sorted([*files_of(), *ART, "COPYING"])
    left = {each["name"]: each["why"] for each in told["left_out"]}
    assert set(left) == {".git", "backups", "pipe", *links, *litter} - {
        "COPYING",
        ".git/HEAD",
        "backups/a.ldtk",
    }
    assert left["out"] == "a link that leaves the folder"
    assert told["sha256"] == hashlib.sha256((tmp_path / "c.crawl").read_bytes()).hexdigest()
    assert "left out: hall.json.bak (a backup)" in crawler("pack", folder, "-o", tmp_path / "c.crawl").stdout


@pytest.mark.parametrize(
    ("hall", "code"),
    [
        (sheet("#####\n#ELX#\n#####"), "unknown-target"),
        (sheet("#####\n#ESX#\n#####"), "unwinnable"),
        (sheet("######\n#LEDX#\n######", L=switch("lock", "D")), "softlock"),
    ],
)
def test_a_faulty_campaign_is_refused_and_nothing_is_touched(tmp_path, hall, code):
    files = files_of() | {"hall.json": json.dumps(hall).encode()}
    folder = written(tmp_path / "cellar", files)
    written(tmp_path, {"c.crawl": b"earlier"})
    told = answer("pack", folder, "-o", tmp_path / "c.crawl", "--allow-unknown", status=1)
    assert told["errors"][0]["code"] == code and told["file"] is None
    assert (tmp_path / "c.crawl").read_bytes() == b"earlier"
    assert (folder / "campaign.json").read_bytes() == files["campaign.json"]


def test_one_that_cannot_be_proved_is_packed_only_when_asked(tmp_path):
    words = ("pack", written(tmp_path / "cellar", files_of()), "-o", tmp_path / "c.crawl", "--budget", 1)
    assert "--allow-unknown" in answer(*words, status=1)["errors"][0]["message"]
    told = answer(*words, "--allow-unknown")
    assert told["verdict"] == "unknown" and "unknown" in [each["code"] for each in told["warnings"]]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"notes.txt": b"", "Notes.txt": b""}, "differ only in case"),
        ({"assets/aux.png": b""}, "keeps for a device"),
        ({"why?.txt": b""}, "holds `?`"),
        ({os.fsdecode(b"\xe9.txt"): b""}, "is not valid text"),
        (files_of(floor=".wip/hall"), "needs `.wip/hall.json`"),
    ],
)
def test_what_would_fail_on_another_machine_is_refused(tmp_path, files, said):
    folder = written(tmp_path / "cellar", files_of() | files)
    assert said in answer("pack", folder, "-o", tmp_path / "c.crawl", status=1)["errors"][0]["message"]


def test_an_id_is_added_once_and_the_rest_of_the_file_is_left_as_written(tmp_path):
    listing = b'{\r\n\t"floors": ["hall"],\r\n\t"comment": "mine"\r\n}\r\n'
    folder = written(tmp_path / "cellar", files_of() | {"campaign.json": listing})
    made = answer("pack", folder, "-o", tmp_path / "c.crawl")["id"]
    assert (folder / "campaign.json").read_bytes() == listing.replace(
        b'e"', b'e",\r\n\t"id": "%b"' % made.encode()
    )
    written(folder, {"hall.json": files_of(OTHER)["hall.json"]})
    told = answer("pack", folder, "-o", tmp_path / "c.crawl")
    assert (told["id"], told["id_written_to"]) == (made, None)


def test_made_ids_part_strangers_of_one_name_and_join_an_authors_fresh_checkouts(tmp_path):
    def made(place, art, **fields):
        return answer("pack", written(tmp_path / place, files_of(art, **fields)), "-o", tmp_path / "c.crawl")[
            "id"
        ]

    assert made("a", CELLAR) != made("b", OTHER)
    assert made("c", CELLAR, author="Ann") == made("d", OTHER, author="Ann") != made("e", CELLAR, author="Bo")


def test_a_shipped_campaign_is_packed_and_not_changed(tmp_path, monkeypatch):
    folder = written(tmp_path / "levels/cellar", files_of())
    monkeypatch.setattr(packing, "levels_folder", lambda: folder.parent)
    told = answer("pack", folder, "-o", tmp_path / "c.crawl")
    assert told["warnings"][-1]["code"] == "no-id" and told["id"] in told["warnings"][-1]["message"]
    assert (folder / "campaign.json").read_bytes() == files_of()["campaign.json"]


def test_a_lone_sheet_takes_its_rules_drawing_and_tileset_and_nothing_else_beside_it(tmp_path):
    crawler("new", tmp_path / "desk", "--tiled")
    (tmp_path / "desk/campaign.json").unlink()
    written(tmp_path / "desk", {"letter.txt": b"private"})
    pack = packed(tmp_path / "desk/cellar.json", tmp_path / "c.crawl")
    kept = [
        "campaign.json",
        "cellar.conditions.json",
        "cellar.json",
        "cellar.tmx",
        "crawler.png",
        "crawler.tsx",
    ]
    assert names_in(pack) == kept
    assert answer("prove", pack)["verdict"] == "sound"


def test_a_tileset_outside_the_folder_is_named(tmp_path):
    crawler("new", folder := tmp_path / "cellar", "--tiled")
    shutil.move(folder / "crawler.png", tmp_path)
    tileset = (folder / "crawler.tsx").read_text()
    (folder / "crawler.tsx").write_text(tileset.replace('"crawler.png', '"../crawler.png'))
    (left,) = answer("pack", folder, "-o", tmp_path / "c.crawl")["left_out"]
    assert left["name"].endswith("crawler.png") and "outside" in left["why"]


def test_a_changed_drawing_is_imported_first_and_the_pack_can_be_edited_again(tmp_path):
    crawler("new", folder := tmp_path / "cellar")
    (folder / "cellar.csv").write_text("entrance,.,exit\n")
    (folder / "cellar.conditions.json").unlink()
    doing = []
    packing.pack(folder, tmp_path / "c.crawl", progress=doing.append)
    assert [each for each in doing if ":" not in each] == ["checking", "proving", "writing"]
    again = tmp_path / "again"
    assert answer("unpack", tmp_path / "c.crawl", "-o", again)["files"] == 3
    assert json.loads((again / "cellar.json").read_bytes())["rows"] == ["..."]
    (again / "cellar.csv").write_text("entrance,.,.,exit\n")
    assert answer("check", again)["drawings"][0]["outcome"] == "imported"
    assert "is there already" in crawler("unpack", tmp_path / "c.crawl", "-o", again).stderr


def test_the_output_must_be_named_as_a_pack(tmp_path):
    assert crawler("pack", levels_folder() / "fixture_hall", "-o", tmp_path / "hall.json").exit_code == 2
