"""`crawler add`, the Campaigns menu, and the saves of a campaign that comes as one pack after another."""

import io
import json
import os
from itertools import combinations

import pytest
from PIL import Image

from crawler.cli import desktop
from crawler.content.collection.releases import is_older
from crawler.content.packs.unpacking import cache_folder
from crawler.play.dump import as_text
from crawler.play.layout.marks import Picture
from crawler.saves import slots
from crawler.saves.identity import Owner
from tests.support.packs import (
    CELLAR,
    OTHER,
    REDRAWN,
    answer,
    crawler,
    entry,
    files_of,
    packed,
    written,
    zipped,
)
from tests.support.reading import marks, on_screen
from tests.support.tales import Tale

EDITED = CELLAR.replace("#..###", "#...##")


@pytest.fixture
def menu(tmp_path):
    folder = written(tmp_path / "elsewhere", files_of(OTHER, name="Elsewhere"))
    return lambda device="xbox": Tale(folder, device).do("title; choose campaigns")


def own_rows(t):
    return [
        (each.label, each.detail) for each in t.game.panel.widgets()[:-1] if "Comes with" not in each.detail
    ]


def saves_of(level):
    return sorted(each.slot.name for each in Tale(level).game.saves.listed())


@pytest.mark.parametrize(("device", "verb"), [("xbox", "choose"), ("keyboard", "click")])
def test_an_added_pack_is_offered_with_its_picture_author_and_version(tmp_path, menu, device, verb):
    Image.new("RGB", (32, 18), "red").save(picture := io.BytesIO(), "PNG")
    files = files_of(author="Ann", release="1.2", picture="cover") | {
        "assets/pictures/cover.png": picture.getvalue()
    }
    assert answer("add", zipped(tmp_path / "c.crawl", files))["outcome"] == "added"
    assert answer("add", (tmp_path / "c.crawl").rename(tmp_path / "again.crawl"))["outcome"] == "unchanged"
    t = menu(device)
    assert own_rows(t) == [("The Cellar", "By Ann, version 1.2")] and "By Ann, version 1.2" in on_screen(
        t.game
    )
    assert picture.getvalue() in [mark.file.read_bytes() for mark in marks(t.game, Picture) if mark.file]
    t.do(f"{verb} campaign:c.crawl; expect panel Title; {verb} new; use k; expect has 'Brass Key'")


def test_forty_are_listed_with_none_unpacked_and_a_broken_one_says_why(home, menu):
    for number in range(40):
        zipped(home / f"campaigns/{number}.crawl", files_of(name=f"Cellar {number:02}"))
    written(home / "campaigns", {"cut.crawl": b"PK\3\4", "._0.crawl": b"", "notes.txt": b""})
    zipped(home / "campaigns/sly.zip", files_of(), entry("../a"))
    t = menu()
    assert own_rows(t)[39:] == [("Cellar 39", "39.crawl"), ("cut.crawl", "Damaged"), ("sly.zip", "Damaged")]
    t.do("choose campaign:cut.crawl; expect said 'cut.crawl: is cut short'; press Action B")
    assert not cache_folder().exists()
    assert t.do("choose campaign:39.crawl").game.campaign.name == "Cellar 39"


def test_a_name_that_needs_the_campaigns_own_font_gives_way_to_the_files(home, menu):
    zipped(home / "campaigns/meikyu.crawl", files_of(name="地下迷宮", author="Ann"))
    zipped(home / "campaigns/sewers.crawl", files_of(name="Les Égouts", author="Ann"))
    shown = on_screen(menu().game)
    assert "meikyu" in shown and "Les Égouts" in shown and "地" not in shown


@pytest.mark.parametrize("make", [zipped, written])
def test_each_campaign_is_named_from_its_own_catalogue(home, menu, make):
    words = {"words/fr.po": b'msgid "The Cellar"\nmsgstr "La Cave"\n', "words/de.po": b"broken"}
    make(home / "campaigns/c.crawl", files_of() | words)
    t = menu()
    assert "The Cellar" in on_screen(t.game)
    t.game.languages.ask_for("fr")
    assert "La Cave" in on_screen(t.do("press Action B; choose campaigns").game)


def test_ge_dump_names_the_pack(tmp_path):
    t = Tale(zipped(tmp_path / "c.crawl", files_of() | {"conditions.json": b'{"conditions": []}'}))
    shown = as_text(t.game.dump.sections())
    assert "c.crawl/conditions.json" in shown and str(cache_folder()) not in shown


def test_a_newer_pack_replaces_the_older_and_keeps_its_saves_with_no_id_set(tmp_path, home, menu):
    folder = written(tmp_path / "cellar", files_of(release="1.9"))
    first = packed(folder, tmp_path / "cellar-1.9.crawl")
    Tale(answer("add", first)["path"]).do("use k; save a")
    listing = json.loads((folder / "campaign.json").read_bytes()) | {"release": "1.10", "name": "The Vault"}
    written(folder, files_of(REDRAWN, **listing))
    said = crawler("add", packed(folder.rename(tmp_path / "vault"), tmp_path / "vault.crawl")).stdout
    assert "The Vault 1.10 has replaced release 1.9" in said
    t = menu()
    assert own_rows(t) == [("The Vault", "Version 1.10")]
    t.do("choose campaign:cellar-1.9.crawl; choose continue; expect has 'Brass Key'")
    assert (home / "campaigns/replaced/cellar-1.9.crawl").read_bytes() == first.read_bytes()

    assert answer("add", first, status=1)["errors"][0]["code"] == "older-release"
    assert own_rows(menu()) == [("The Vault", "Version 1.10")]
    assert answer("add", first, "--older")["outcome"] == "replaced"
    assert own_rows(menu()) == [("The Cellar", "Version 1.9")]


@pytest.mark.parametrize(
    ("fields", "art"), [({"id": "c"}, REDRAWN), ({"author": "Ann"}, REDRAWN), ({}, EDITED)]
)
def test_of_two_dropped_files_the_newer_is_offered_and_has_the_saves(home, menu, fields, art):
    newer = zipped(home / "campaigns/a.zip", files_of(art, release="2", **fields), top="cellar/")
    os.utime(newer, (1, 1))
    Tale(zipped(home / "campaigns/b.zip", files_of(release="1", **fields))).do("use k; save a")
    t = menu()
    assert len(own_rows(t)) == 1
    t.do("choose campaign:a.zip; choose continue; expect has 'Brass Key'")


@pytest.mark.parametrize(
    "fields", [({}, {}), ({"author": "Ann"}, {"author": "Bo"}), ({"id": "a"}, {"id": "b"})]
)
def test_strangers_packs_of_one_name_stay_apart(tmp_path, menu, fields):
    one = answer("add", zipped(tmp_path / "one/c.crawl", files_of(CELLAR, **fields[0])))["path"]
    Tale(one).do("save a")
    two = answer("add", zipped(tmp_path / "two/c.crawl", files_of(OTHER, **fields[1])))["path"]
    assert len(own_rows(menu())) == 2 and (saves_of(one), saves_of(two)) == (["a"], [])


def test_a_pack_that_does_not_load_replaces_nothing(tmp_path, menu):
    answer("add", zipped(tmp_path / "1.crawl", files_of(id="c", release="1")))
    answer("add", zipped(tmp_path / "2.crawl", files_of(id="c", release="2") | {"hall.json": b"{"}), status=1)
    assert own_rows(menu()) == [("The Cellar", "Version 1")]


def test_the_authors_saves_last_when_pack_gives_an_id_and_the_pack_is_played_first(tmp_path):
    Tale(folder := written(tmp_path / "cellar", files_of())).do("save mine")
    Tale(packed(folder, tmp_path / "c.crawl")).do("save packed")
    assert saves_of(folder) == ["mine", "packed"]


@pytest.mark.parametrize("owner", ["marked", "with an id", "as first released"])
def test_a_pack_takes_nothing_of_a_shipped_campaigns(tmp_path, home, menu, owner):
    shipped = Tale("fixture_hall").do("save a").game.campaign
    mark = home / "saves/fixture_hall/owner.json"
    if owner == "with an id":
        mark.write_text(Owner.of(shipped).model_copy(update={"id": "fixture_hall"}).model_dump_json())
    elif owner == "as first released":
        mark.unlink()
    files = files_of(name=shipped.name, id="fixture_hall", release="99")
    added = answer("add", zipped(tmp_path / "fixture_hall.crawl", files))["path"]
    assert saves_of(added) == []
    Tale(added).do("save a; save b")
    assert [each.summary.level for each in slots.listed(shipped)] == ["fixture_hall"]
    assert menu().do("choose campaign:fixture_hall").game.campaign.path == shipped.path


def test_releases_are_ordered_as_people_number_them():
    order = [
        "",
        "0.9",
        "1.0 alpha",
        "1.0-beta2",
        "1.0-beta10",
        "1.0rc1",
        "v1",
        "1.0a",
        "1.9",
        "1.10",
        "2026-01-05",
    ]
    assert all(is_older(one, other) and not is_older(other, one) for one, other in combinations(order, 2))
    assert not any(is_older(*pair) or is_older(*pair[::-1]) for pair in [("1", "V1.0"), ("Spring", "Autumn")])


def test_opening_from_the_desktop_shows_a_title_and_says_what_happened(tmp_path, home, monkeypatch):
    shown = []
    monkeypatch.setattr(
        desktop, "open_with_level", lambda level, ready: (ready(Tale(level).game.campaign), None)
    )
    monkeypatch.setattr(desktop.app, "first_view", lambda world: None)
    monkeypatch.setattr(desktop.app, "run", lambda ready, display: shown.append(ready))

    def opened(file):
        assert crawler(file).exit_code == 0 and shown[-1].game.panel.name == "Title"
        return shown[-1].game.campaign.file.release, " ".join(shown[-1].notes)

    one, two = (zipped(tmp_path / f"{each}.CRAWL", files_of(id="c", release=each)) for each in "12")
    assert opened(one) == ("1", "The Cellar is now in the Campaigns menu.")
    assert opened(one) == ("1", "")
    assert "has replaced" in opened(two)[1]
    assert opened(one) == ("2", "The file that you opened is older than version 2, which you have and keep.")
    assert "cut.crawl: is cut short" in opened(written(tmp_path, {"cut.crawl": b"PK"}) / "cut.crawl")[1]
