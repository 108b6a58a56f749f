import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from crawler.content.loading import load_campaign
from crawler.content.theme import Theme
from crawler.editor.model.project import Project
from crawler.editor.model.renaming import uses_of
from crawler.editor.model.themes import ThemeBook, use_in_words
from crawler.places import Place

BARROW = Path(__file__).resolve().parents[2] / "examples" / "barrow"
CRYPT = {"wall": "steel", "floor": "rib", "ceiling": "duct"}


@pytest.fixture
def themed(level):
    def write(file):
        folder = level("#E.X#")
        (folder / "themes.json").write_text(file if isinstance(file, str) else json.dumps(file))
        return folder

    return write


def saved(author):
    return json.loads((author.press("Ctrl+S").project.folder / "themes.json").read_text())


def test_what_is_shown_as_inherited_is_what_the_game_works_out(tmp_path):
    folder = shutil.copytree(BARROW, tmp_path / "barrow")
    file = json.loads((folder / "themes.json").read_text())
    file["base"] = {"lamps": {"wall": {"strength": 2}}, "upper": "rib"}
    file["themes"] |= {"security": {"wall": "flags"}, "deep": {"extends": "security", "fog": {"metres": 9}}}
    (folder / "themes.json").write_text(json.dumps(file))
    book, whole = ThemeBook(Project(folder)), load_campaign(folder).themes.whole
    for name, theme in whole.items():
        assert Theme.model_validate(book.whole(name)).model_dump(exclude={"extends"}) == theme.model_dump(
            exclude={"extends"}
        )
    sources = book.inherited("deep")[1]
    assert (sources["wall"], sources["floor"], sources["gloss"]) == (
        "security",
        "the stock security",
        "the stock facility",
    )
    assert "upper" not in sources


def test_a_theme_is_made_from_a_picture_on_disk_and_two_at_hand(editing, level, tmp_path):
    Image.new("RGB", (8, 8), "teal").save(picture := tmp_path / "old wall (2).png")
    author = editing(folder := level("#E.X#")).page("Themes").click("new theme").choose("From Three Pictures")
    author.type("crypt").click("wall from a file").type(str(picture)).press("Return").click("Create")
    assert author.find("refusal").text() == "Choose a picture for the floor."
    for surface, texture in (("floor", "rib"), ("ceiling", "duct")):
        author.click(f"{surface} texture").type(texture).press("Return")
    assert saved(author.click("Create"))["themes"] == {"crypt": CRYPT | {"wall": "old wall _2_"}}
    campaign = load_campaign(folder)
    wall = campaign.themes.whole["crypt"].wall.texture
    assert campaign.assets.find("textures", wall).read_bytes() == picture.read_bytes()


def test_only_changes_are_written_and_a_stock_theme_can_be_restored(editing, level):
    author = editing(level("#E.X#")).page("Themes").pick("theme list", "security")
    author.fill("metres", "4", author.find("crawl"))
    duct = {"texture": "duct", "gloss": 0.55, "metres": 4}
    assert saved(author) == {"version": 1, "themes": {"security": {"crawl": duct}}}
    author.click("new theme").choose("Extending Another").type("annex").press("Return")
    assert author.find("crawl source").text() == "from security"
    author.pick("theme list", "Base").fill("metres", "20", author.tab("theme sections", "Light").find("fog"))
    author.page("Files").window.workspace.go_to_name("theme", "security")
    author.click("delete theme")
    assert saved(author) == {
        "version": 1,
        "themes": {"annex": {"extends": "security"}},
        "base": {"fog": {"metres": 20}},
    }


def test_rename_duplicate_and_delete_mind_where_it_is_used(editing, themed):
    author = editing(themed({"themes": {"crypt": CRYPT, "deep": {"extends": "crypt"}}})).page("Themes")
    with author.project.edit("Theme the floor"):
        author.project.json("hall.json").set("/theme", "crypt")
    author.click("rename theme").type("tomb").press("Return").click("duplicate theme").press("Return")
    assert saved(author)["themes"] == {"tomb": CRYPT, "deep": {"extends": "tomb"}, "tomb copy": CRYPT}
    assert load_campaign(author.project.folder).plans["hall"].sheet.file.theme == "tomb"
    author.click("delete theme").pick("theme list", "tomb").until(
        lambda: author.window.page.uses.count() == 2
    )
    assert author.pick("theme uses", "The theme deep, which extends it").window.page.catalogue.key == "deep"
    author.pick("theme list", "tomb").click("delete theme").click("Cancel")
    assert [*saved(author)["themes"]] == ["tomb", "deep"]
    author.window.workspace.go_to(author.project.folder / "themes.json", Place("/themes/deep/fog/metres"))
    assert saved(author.type("9"))["themes"]["deep"] == {"extends": "tomb", "fog": {"metres": 9}}


def test_a_theme_that_is_no_object_is_mended_in_place(editing, themed):
    author = editing(themed({"themes": {"crypt": 3}})).page("Themes").fill("form", json.dumps(CRYPT))
    assert saved(author) == {"themes": {"crypt": CRYPT}}


@pytest.mark.slow
def test_no_content_makes_it_raise_and_looking_changes_nothing(editing, themed):
    author = editing(themed({})).page("Themes")
    page, odd = author.window.page, [None, 3, "x", [[]], {"texture": {}, "wall": 1}]
    files = [
        *({"themes": {"a": dict.fromkeys(Theme.model_fields, each), "b": {"extends": "a"}}} for each in odd),
        *({"base": each, "unthemed": each, "themes": {"a": each, "security": each}} for each in odd),
        {"unthemed": {"corridors": [[], {}]}, "themes": {"a": {"extends": "b"}, "b": {"extends": "a"}}},
    ]
    for text in map(json.dumps, files):
        with author.project.edit("Mutate"):
            author.project.document("themes.json").text = text
        for name in ("a", "b", "security", "/base", "/unthemed"):
            for section in range(page.sections.count()) if page.catalogue.choose(name) else ():
                page.sections.setCurrentIndex(section)
        page.grab()
        assert all(map(use_in_words, uses_of(author.project, "theme", "a")))
        assert author.project.text("themes.json") == text
    for text in ("{", "[]", '{"themes": 3}'):
        with author.project.edit("Mutate"):
            author.project.document("themes.json").text = text
        assert author.page("Themes").click("Mend It on the Files Page").find("text").toPlainText() == text


@pytest.mark.slow
def test_the_room_follows_the_edits_though_a_floor_is_broken(editing, themed):
    folder = themed({"themes": {"crypt": CRYPT}})
    (folder / "hall.json").write_text("{")
    (textures := folder / "assets" / "textures").mkdir(parents=True)
    Image.new("RGB", (8, 8), "lime").save(textures / "moss.png")
    author = editing(folder, background=["view"]).page("Themes")
    sample = author.find("theme sample")

    def is_mossy():
        colour = sample.picture.pixelColor(sample.picture.width() // 2, sample.picture.height() - 20)
        return colour.green() > 2 * colour.red()

    author.until(lambda: sample.picture)
    assert not is_mossy()
    author.fill("texture", "moss", author.find("floor")).until(is_mossy)
    author.fill("metres", "99", author.find("floor")).until(lambda: "metres" in sample.note)
