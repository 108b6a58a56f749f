"""`check` names the letters that no font has, and the fonts that are broken."""

import struct

import pytest
from fontTools.ttLib import TTFont

from crawler.content.checks import check_level
from crawler.content.letter_checks import is_surely_in_stock
from crawler.content.stock_font import stock_font
from crawler.play.layout.typeface import chain_for
from crawler.ui.images import lettering
from tests.support.interface import asset, set_fields, write_font
from tests.support.tales import Tale

NOTE = "Go north ↑ then east →. 北の扉は閉じている。 Café, Привет."
CATALOGUE = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\nmsgid "Run"\nmsgstr "走れ"\n'


def named(problem):
    return "".join(word[-1] for word in problem.message.split(" (U+")[:-1])


def test_each_letter_that_no_font_has_is_named_with_its_place(level):
    folder = level("EnX", n={"t": "note", "text": NOTE})
    (problem,) = check_level(folder)
    assert (problem.code, problem.is_error, named(problem)) == (
        "missing-letter",
        False,
        "北の扉は閉じている。",
    )
    assert (problem.file, problem.place.pointer) == (str(folder / "hall.json"), "/things/1/text")
    assert "北 (U+5317)" in problem.message and "/things/1/text" in problem.message


def test_a_font_in_the_campaign_supplies_them_and_one_in_the_players_folder_does_not_count(level, home):
    folder = level("EnX", n={"t": "note", "text": NOTE})
    write_font(home, "whole", NOTE)
    write_font(folder, "some", "北の扉は閉")
    assert [named(problem) for problem in check_level(folder)] == ["じている。"]
    write_font(folder, "rest", "じている。")
    assert check_level(folder) == []


def test_signs_names_and_translations_are_looked_at(level):
    sign, note = {"t": "prop", "model": "sign", "text": "北"}, {"t": "note", "text": "Run"}
    folder = set_fields(level("EnX\ns##", s=sign, n=note), name="扉")
    (folder / "words").mkdir()
    (folder / "words/ja.po").write_text(CATALOGUE, "utf-8")
    found = {named(each): each.file for each in check_level(folder) if each.code == "missing-letter"}
    files = {"扉": "campaign.json", "北": "hall.json", "走れ": "words/ja.po"}
    assert found == {letters: str(folder / file) for letters, file in files.items()}
    assert any(each.message.startswith("line 4: no font has 走") for each in check_level(folder))


def test_what_needs_no_glyph_of_its_own_is_not_named(level):
    text = "De\u0301fense\u202f! a\u2009b\u200d ↑\ufe0f\n\tœil, ça"
    assert check_level(level("EnX", n={"t": "note", "text": text})) == []


def test_a_campaign_full_of_them_gets_fifty_warnings_that_name_them_all(level):
    letters = [chr(0x4E00 + number) for number in range(70)]
    folder = level("E.X", abilities=[{"name": f"Art {n}", "text": each} for n, each in enumerate(letters)])
    said = [each.message for each in check_level(folder) if each.code == "missing-letter"]
    assert len(said) == 50 and all(letter in "".join(said) for letter in letters)


@pytest.mark.parametrize("bold", [False, True])
def test_the_stock_font_has_the_letters_that_are_taken_on_trust(bold):
    trusted = {code for code in range(0x3000) if chr(code).isprintable() and is_surely_in_stock(chr(code))}
    assert len(trusted) > 180 and trusted <= TTFont(stock_font(bold)).getBestCmap().keys()


def oversized(path):
    with path.open("wb") as file:
        file.truncate(41 * 2**20)


def with_a_spoilt_letter(path):
    data, start = bytearray(path.read_bytes()), TTFont(path).reader.tables["glyf"].offset
    data[start : start + 2] = struct.pack(">h", 3000)  # Its count of contours.
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "cannot be read as a TrueType or OpenType font"),
        (lambda path: path.write_text("<html>Not found</html>"), "cannot be read as a TrueType"),
        (lambda path: path.write_bytes(path.read_bytes()[:300]), "font"),
        (lambda path: path.write_bytes(b"wOF2" + path.read_bytes()), "web font"),
        (oversized, "41.0 MB; the limit is 40 MB"),
        (with_a_spoilt_letter, "cannot draw e (U+0065)"),
    ],
)
def test_a_broken_font_is_named_and_the_game_still_starts(level, spoil, cause):
    folder = set_fields(level("E.X"), interface={"font": "runes"})
    spoil(path := write_font(folder, "runes", "e"))
    (problem,) = check_level(folder)
    assert (problem.code, problem.file, cause in problem.message) == ("bad-file", str(path), True)
    Tale(folder)
    assert lettering(chain_for(20, False), "Keep", 20, "ink").stamp.size[0] > 5


def test_one_font_too_many_is_named(level):
    folder = level("E.X")
    for number in range(13):
        write_font(folder, f"font{number:02}", "x")
    (problem,) = check_level(folder)
    assert problem.file == str(asset(folder, "fonts/font12.ttf")) and "the limit is 12" in problem.message
