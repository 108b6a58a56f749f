"""A `words.json` made from the release's list of phrases still translates."""

import json
from pathlib import Path

from crawler.folders import common_folder
from crawler.phrases import say, say_count
from crawler.play import hint_words
from crawler.play.advice import Advice, Deed
from tests.support.languages import read
from tests.support.reading import on_screen
from tests.support.tales import actor

RELEASED = json.loads((Path(__file__).parent / "words.json").read_bytes())
# The release listed these, and never showed them through the table.
NEVER_SHOWN = {
    "Actor",
    "Battle Mode",
    "CRAWLER",
    "Death",
    "GE HUD",
    "Look",
    "Move",
    "NFC",
    "Rect",
    "Shop",
    "The ",
}
DIRECTIONS = {"North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west"}
FILLED_IN = {
    "1 round left",
    "Not enough Essence",
    "Essence is money. Beaten foes leave it, and shops take it for goods.",
}


def with_table(t, home):
    home.mkdir(exist_ok=True)
    (home / "words.json").write_text(json.dumps({key: f"<{key}>" for key in RELEASED}))
    assert t.game.remember() == []
    return t


def test_every_phrase_of_the_release_is_still_asked_for_and_translated(tale, home):
    with_table(tale("E.X"), home)
    said = set()
    for each in read(common_folder() / "words" / "interface.pot"):
        if each.pluralizable:
            said |= {say_count(*each.id, number, count="{count}") for number in (1, 2)}
        elif each.id and not each.context:
            said.add(say(each.id))
    assert {key for key in RELEASED if f"<{key}>" not in said} == NEVER_SHOWN | DIRECTIONS | FILLED_IN


def test_so_are_those_that_have_since_gained_a_blank_or_lost_a_capital(tale, home):
    t = with_table(tale("tEK.X", t=actor("Trader", Pack={"Vest": 1})), home)
    assert "<Needs Brass Key>" in on_screen(t.do("use K").game)
    shop = on_screen(t.do("use t").game)
    assert "<Not enough Essence>" in shop and "<Essence is money." in shop
    assert say_count("{count} round left", "{count} rounds left", 1) == "<1 round left>"
    advice = Advice("next", Deed("use", "hall", (4, 0), "Lever"))
    assert hint_words.advice(advice, t.world) == "<Use the Lever, <close by to the <east>>.>"


def test_a_language_that_is_chosen_takes_its_place(tale, home):
    t = with_table(tale("E.X"), home).do("press Pause; choose settings; choose tab:Display; choose language")
    assert "<Settings>" in on_screen(t.game)
    assert "Réglages" in on_screen(t.do("choose language").game)
