"""A pack or an ordinary zip as LEVEL, and the zips that are refused."""

import json
import random

import pytest

from crawler.content.checks import check_level
from crawler.content.collection.offers import Offer
from crawler.content.loading import find_level, load_campaign
from crawler.content.writing import atomic_write
from tests.support.packs import answer, crawler, entry, files_of, zipped
from tests.support.tales import Tale

WALK = b"use k\nuse K\nwalk 6,1\nexpect won"


def test_every_command_takes_a_pack(tmp_path):
    pack = zipped(tmp_path / "c.crawl", files_of() | {"walks/direct.walk": WALK})
    assert answer("check", pack)["errors"] == []
    assert answer("prove", pack)["verdict"] == "sound"
    assert answer("walk", pack, pack / "walks/direct.walk")["passed"]
    assert answer("sim", pack, "--games", 1)["wins"] == 1
    assert crawler("map", pack, "-o", tmp_path / "map.png").exit_code == 0
    assert answer("words", pack, "-o", tmp_path / "fr.po")["texts"] > 0
    assert "#: campaign.json" in (tmp_path / "fr.po").read_text("utf-8")


def test_a_recording_names_the_pack_and_outlives_the_cache(tmp_path, monkeypatch):
    pack, recording = zipped(tmp_path / "c.crawl", files_of()), tmp_path / "run.json"
    assert answer("soak", pack, "--steps", 60, "--record", recording)["passed"]
    assert json.loads(recording.read_bytes())["level"] == str(pack)
    monkeypatch.setenv("CRAWLER_HOME", str(tmp_path / "another home"))
    assert answer("replay", recording)["verdict"] == "same"


def test_hints_come_from_the_other_process(tmp_path):
    (tmp_path / "ask.walk").write_text("press Hint\nexpect said 'west'\n")
    assert answer("walk", zipped(tmp_path / "c.crawl", files_of()), tmp_path / "ask.walk")["passed"]


def in_code_page(page, floor):
    files = files_of(floor=floor)
    return [entry(f"{floor}\\{name}".encode(page), data) for name, data in files.items()]


ORDINARY = {
    "top folder": [entry("a/", mode=0o40755), *(entry(f"a/b/{n}", d) for n, d in files_of().items())],
    "macOS": [
        *(entry(f"c/{n}".replace("é", "e\u0301").encode(), d) for n, d in files_of(floor="dédale").items()),
        *(entry(name) for name in ("__MACOSX/c/._campaign.json", "c/.DS_Store", "c/Icon\r")),
    ],
    "accents apart in the listing too": [entry(n, d) for n, d in files_of(floor="de\u0301dale").items()],
    "dots": [entry(f"./{name}", data, method=0) for name, data in files_of().items()],
    "old Windows": in_code_page("cp850", "dédale"),
    "Russian Windows": in_code_page("cp866", "подвал"),
    "Japanese Windows": in_code_page("cp932", "地表"),  # The last byte of the name is a backslash.
    "with Git": [*(entry(n, d) for n, d in files_of().items()), entry(".git/a:b", mode=0o120777)],
}


@pytest.mark.parametrize("kind", ORDINARY)
def test_an_ordinary_zip_plays(tmp_path, kind):
    Tale(zipped(tmp_path / "Cellar.ZIP", {}, *ORDINARY[kind])).do(WALK.decode())


def test_errors_name_the_pack_and_the_file_in_it(tmp_path, home):
    pack = zipped(tmp_path / 'Zoë "x".zip', files_of() | {"hall.json": b"{"}, top="cellar/")
    assert answer("check", pack, status=1)["errors"][0]["file"] == f"{pack}/cellar/hall.json"
    assert check_level(pack)[0].as_json()["file"] == f"{pack}/cellar/hall.json"
    for command in ("check", "prove", "sim", "add"):
        said = crawler(command, pack).output
        assert f"{pack}/cellar/hall.json: is not valid JSON" in said and str(home) not in said


def test_nothing_writes_into_a_pack_or_its_copy(tmp_path):
    crawler("new", folder := tmp_path / "cellar")
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    pack = zipped(tmp_path / "c.crawl", files | {"cellar.csv": files["cellar.csv"].replace(b"#", b".", 1)})
    before, drawing = pack.read_bytes(), folder / "cellar.csv"
    (update,) = answer("check", pack)["drawings"]
    assert (update["outcome"], update["drawing"]) == ("unsaved", f"{pack}/cellar.csv")
    for words in (
        ("migrate", pack),
        ("import", drawing, "-o", pack),
        ("import", drawing, "-o", pack / "cellar.json"),
        ("prove", pack, "--script", pack / "won.walk"),
        ("words", pack, "-o", pack / "words/fr.po"),
        ("play", pack, "--watch"),
    ):
        done = crawler(*words)
        assert done.exit_code == 1 and "crawler unpack" in done.stderr, words
    with pytest.raises(OSError, match="cannot be changed"):
        atomic_write(find_level(pack) / "cellar.json", b"")
    assert (
        pack.read_bytes() == before
        and (find_level(pack) / "cellar.json").read_bytes() == files["cellar.json"]
    )


ZEROS = bytes(2**20)
REFUSED = {
    "climbs": (lambda: [entry("../../../../out.txt")], "would leave"),
    "climbs by backslash": (lambda: [entry("a\\..\\..\\out.txt")], "would leave"),
    "climbs from litter": (lambda: [entry("__MACOSX/../../out.txt")], "would leave"),
    "absolute": (lambda: [entry("/out.txt")], "would leave"),
    "drive": (lambda: [entry("C:out.txt")], "would leave"),
    "share": (lambda: [entry("\\\\a\\out.txt")], "would leave"),
    "stream": (lambda: [entry("a.txt:b")], "holds `:`"),
    "null": (lambda: [entry("a\0b")], "does not allow"),
    "link": (lambda: [entry("assets", b"..", mode=0o120777)], "is a link"),
    "case": (lambda: [entry("Hall.json")], "differ only in case"),
    "folders' case": (lambda: [entry("Art/a"), entry("art/b")], "differ only in case"),
    "twice": (lambda: [entry("hall.json")], "is there twice"),
    "twice by accents": (lambda: [entry("é"), entry("e\u0301")], "is there twice"),
    "file and folder": (lambda: [entry("hall.json/a")], "is there twice"),
    "device": (lambda: [entry("assets/NUL.png")], "for a device"),
    "last dot": (lambda: [entry("a./b")], "ends in a dot"),
    "long": (lambda: [entry("a/" * 3000 + "b")], "too long"),
    "password": (lambda: [entry("a", flags=1)], "password"),
    "bzip2": (lambda: [entry("a", method=12)], "unusual way"),
    "many": (lambda: [entry(f"{number}", method=0) for number in range(10_000)], "10,000 files"),
    "a huge list": (lambda: [entry("a" * 60_000, offset=0)] * 80, "10,000 files"),
    "huge": (lambda: [entry("a", size=2**31)], "the limit is 512 MB"),
    "grows": (lambda: [entry(f"{number}", ZEROS) for number in range(33)], "times its size"),
    "overlaps": (lambda: [entry("a", ZEROS, offset=0)], "overlap"),
    "larger than it says": (lambda: [entry("a", ZEROS * 20, size=10)], "damaged"),
    "smaller than it says": (lambda: [entry("a", b"a", size=10)], "damaged"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_zip_is_refused_by_name_and_leaves_nothing(tmp_path, kind):
    entries, cause = REFUSED[kind]
    pack = zipped(tmp_path / "bad.crawl", files_of(), *entries())
    for words in (("check", pack), ("add", pack), ("unpack", pack, "-o", tmp_path / "a/b/c/d")):
        (error,) = answer(*words, status=1)["errors"]
        assert error["file"].startswith(str(pack)) and cause in error["message"]
    assert [path for path in tmp_path.rglob("*") if not path.is_dir()] == [pack]


def test_what_is_no_campaign_is_said_to_be_none(tmp_path):
    def said(path):
        return str(check_level(path)[0])

    assert "holds no `campaign.json`" in said(zipped(tmp_path / "a.zip", {"a.txt": b""}))
    assert "more than one" in said(
        zipped(tmp_path / "b.zip", {"a/campaign.json": b"", "b/campaign.json": b""})
    )
    whole = zipped(path := tmp_path / "c.crawl", files_of()).read_bytes()
    for data, cause in ((whole[:-30], "cut short"), (b"", "cut short"), (b"<html>", "not a pack")):
        path.write_bytes(data)
        assert cause in said(path)
    assert "no such file" in said(tmp_path / "d.crawl")


@pytest.mark.slow
def test_no_garbled_byte_raises_or_changes_the_campaign(tmp_path):
    whole, dice = zipped(tmp_path / "c.crawl", files_of()).read_bytes(), random.Random(0)
    rows = load_campaign(tmp_path / "c.crawl").plans["hall"].sheet.raw
    refused = 0
    for place in range(0, len(whole), 2):
        (path := tmp_path / f"{place}.crawl").write_bytes(
            whole[:place] + dice.randbytes(2) + whole[place + 2 :]
        )
        if Offer(path).problem or any(each.is_error for each in check_level(path)):
            refused += 1
        else:
            assert load_campaign(path).plans["hall"].sheet.raw == rows
    assert refused > len(whole) // 4
