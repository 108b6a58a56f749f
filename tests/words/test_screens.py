"""Every screen, in French and in a pseudo-language that is 40% longer."""

import json
import re
import shutil

import pytest

from crawler.battle import turns
from crawler.content.loading import load_campaign
from crawler.content.name_kinds import PANELS
from crawler.folders import levels_folder
from crawler.play.layers import LayerComposer
from crawler.play.layout import ability_cards
from crawler.play.layout.marks import ButtonCap, Rect, Text
from crawler.play.layout.typeface import ELLIPSIS, fitted
from crawler.world.state import Stack
from tests.play.test_screens import flaws
from tests.support import hardware
from tests.support.armoury import armoury
from tests.support.callings import callings
from tests.support.drivers import windows
from tests.support.languages import PSEUDO, lengthened, write_pseudo_language
from tests.support.plugging import plug
from tests.support.screens import TOUR, tour
from tests.support.tales import Tale, actor, op, rule, sheet

SHAPES = [((1280, 720), 1), ((1024, 768), 1.25)]  # The usual one, and the narrowest.
EACH_LANGUAGE = pytest.mark.parametrize("language", ["fr", PSEUDO])
# What is printed on a key or button, the game's name, devices, languages' own names, and file names.
SAME_EVERYWHERE = re.compile(
    r"\b([A-Z]|[LR][BTS123]|Z[LR]|F\d+|\dx|CRAWLER|English|Qps)\b|°/s|\S*/home\S*|(Virtual|USB|Xbox) [\w ]+"
)


class Inspection:
    """Looks at a game's screen with each of its widgets in focus, and gathers what is wrong."""

    def __init__(self, tale, language, home):
        self.game, self.language, self.found, self.panels = tale.game, language, {}, set()
        if language == PSEUDO:
            write_pseudo_language(self.game.campaign, home)
        self.game.languages.ask_for(language)

    def look(self, name):
        game, panel = self.game, self.game.panel
        self.panels.add(panel and panel.name)
        for pixels, scale in reversed(SHAPES):
            game.settings.ui_scale = scale
            game.resize(pixels)
            ids, focus = ([each.id for each in panel.widgets()], panel.focus) if panel else ([], "")
            for widget in (*(each for each in ids if each != focus), focus):
                if panel:
                    panel.set_focus(widget)
                for flaw in (*flaws(game), *self._lost_hints(), *self._untranslated()):
                    self.found.setdefault(flaw, f"{name}, {widget} at {pixels}")

    def check(self):
        assert not self.found, "\n".join(f"{place}: {flaw}" for flaw, place in self.found.items())

    def _lost_hints(self):
        if (panel := self.game.panel) and not panel.notice:
            shown = {mark.text for mark in LayerComposer().layers(self.game)["footer"] if type(mark) is Text}
            yield from (f"no room for the hint: {words}" for _, words in panel.hints() if words not in shown)

    def _untranslated(self):
        if self.language != PSEUDO:
            return
        for name, layer in LayerComposer().layers(self.game).items():
            is_for_authors = name == "overlay" or (
                name == "panel 0" and self.game.panels[0].name == "GE Dump"
            )
            for mark in () if is_for_authors else layer:
                text = mark.text if type(mark) is Text else mark.label if type(mark) is ButtonCap else ""
                if re.search("[A-Za-z]", SAME_EVERYWHERE.sub("", text)) and not self._is_a_name(text):
                    yield f"untranslated: {text}"

    def _is_a_name(self, text):
        """The Campaigns menu shows other campaigns, and a path may be broken over lines."""
        others = (
            [each.file for each in getattr(self.game.panel, "offers", {}).values()]
            if self._in_campaigns
            else []
        )
        return any(
            text in f"{file.name} {file.description} {''.join(w[0] for w in file.name.split()[-2:])}"
            for file in others
        ) or (self._in_campaigns and "/" in text)

    @property
    def _in_campaigns(self):
        return type(self.game.panel).__name__ == "CampaignsPanel"


def test_the_pseudo_language_is_longer_and_keeps_its_blanks():
    made = lengthened("Save and go to {Action A}!")
    assert len(made.replace("{Action A}", "")) == 23 and re.findall("[A-Za-z]+", made) == ["Action", "A"]


@EACH_LANGUAGE
def test_the_tour_of_the_hall(hall, home, language):
    t = hall()
    inspection = Inspection(t, language, home)
    for name in tour(t.walker):
        inspection.look(name)
    inspection.check()


STORY = {
    "conversations": {
        "Hermit": {
            "start": {
                "text": "Well? Press {Action A}.",
                "options": [{"text": "A favour, if you would be so kind", "goto": "more"}],
            },
            "more": {"text": "Go on."},
        }
    },
    "quests": {"The Errand": {"text": "Fetch it.", "steps": [{"text": "Ask the hermit."}]}},
}
SCENE = [
    {
        "camera": [0, 0],
        "look": [2, 0],
        "speaker": "Hermit",
        "text": "That is that.",
        "caption": "Wind",
        "sound": "stairs",
    }
]
ASKS = op("chooseOne", prompt="Which way?", options=[{"label": "The high road"}, {"label": "The low road"}])
LEGEND = {
    "h": actor("Medic", Name="Hermit", Talk="Hermit", Says="Hello.", Flags=["Rooted"]),
    "c": {"t": "prop", "script": [{"then": [ASKS, op("say", text="So be it.", style="remark")]}]},
    "e": {"t": "prop", "script": [{"then": [op("endGame", ending="Ashes", text="The end.", scene=SCENE)]}]},
}
REST_OF_THE_WAY = [
    ("Talk", "use h"),
    ("Talk", "answer favour"),
    ("Choice", "answer Leave; use c"),
    (None, "answer high; wait 0.2"),
    ("Journal", "press Journal"),
    ("Hint", "press Hint"),
    ("Results", "press Action B; attack r; expect panel Results; wait 1.5"),
    ("Results", "choose continue"),
    ("Pick", "choose continue"),
    ("Party Panel", "choose learn:Tough; choose learn:Hard; press Party Panel"),
    ("Epilogue", "press Action B; use e"),
    ("Ending", "press Action B"),
]


def test_the_two_tours_stop_at_every_panel():
    elsewhere = {"Pad Offer", "Candidates"}  # The next two tests look at these.
    assert {*(stop[1] for stop in TOUR), *(stop[0] for stop in REST_OF_THE_WAY), *elsewhere} >= {*PANELS}


@EACH_LANGUAGE
def test_picking_the_party(tale, home, language):
    t = tale("E.X", "keyboard", **callings())
    inspection = Inspection(t, language, home)
    t.do("title; choose new; choose candidate:Mage; choose begin")
    inspection.look("one short")
    assert inspection.panels == {"Candidates"}
    inspection.check()


@EACH_LANGUAGE
def test_the_panels_that_the_hall_lacks(tale, home, language):
    level = armoury(rule("Battle: Rewards", {"showResults": True}), xp=90)
    level["sections"] = level.get("sections", {}) | STORY
    level["rules"] = [*level["rules"], rule("Tip", op("hint", value="Look about."), decision="Story: Hint")]
    t = tale("h.c.e#####\nE........r", "keyboard", **level, **LEGEND)
    t.game.settings.captions = True
    inspection = Inspection(t, language, home)
    plug(t.game.hub, windows(hardware.NAMELESS_PAD))
    for panel, way in [("Pad Offer", "wait 0.1"), (None, "choose no"), *REST_OF_THE_WAY]:
        t.do(way)
        assert (t.game.panel and t.game.panel.name) == panel, way
        inspection.look(way)
    inspection.check()


@pytest.fixture
def site(tmp_path):
    """The Breakout Site's cast and gear, with a full party, in one room."""
    folder, source = tmp_path / "site", levels_folder() / "breakout_site"
    folder.mkdir()
    for name in ("abilities.csv", "actor.json", "conditions.json"):
        shutil.copy(source / name, folder)
    campaign = load_campaign(source)
    kinds = [campaign.kinds[name] for name in campaign.actor_names]
    party = [kind.name for kind in kinds if kind.picks and "Granter" not in kind.flags][:4]
    foes = sorted(
        (kind for kind in kinds if kind.hostile and kind.abilities), key=lambda kind: -len(kind.name)
    )
    legend = {str(n): {**actor(kind.name), "cluster": "all"} for n, kind in enumerate(foes[:4], 1)}
    (folder / "room.json").write_text(json.dumps(sheet(".....1.\nE....2.\n.....3.\n.....4X", **legend)))
    (folder / "campaign.json").write_text(json.dumps({"floors": ["room"], "party": party}))
    assert len(party) == 4
    return Tale(folder)


@EACH_LANGUAGE
@pytest.mark.slow
def test_a_full_party_in_a_battle(site, home, language):
    inspection = Inspection(site, language, home)
    site.do("hold 'Move Forward' 2").until(lambda: turns.awaits_orders(site.world))
    for unit in site.party.units:
        site.walker.menus.choose(f"unit:{unit.id}")
        inspection.look(unit.name)
    site.walker.menus.choose("end_turn")
    site.until(lambda: turns.awaits_orders(site.world))
    inspection.look("the second round")
    inspection.check()


@pytest.mark.slow
@EACH_LANGUAGE
def test_every_ability_and_item_of_the_shipped_campaign(site, home, language):
    inspection, world = Inspection(site, language, home), site.world
    site.hero.pack[:] = [Stack(name, 1) for name in world.campaign.abilities]
    site.do("press Party Panel")
    inspection.look("the pack")
    card = Rect(0, 0, ability_cards.WIDEST - 8, ability_cards.TALLEST)
    for name in {
        name for kind in world.campaign.kinds.values() for each in kind.picks.values() for name in each
    }:
        for mark in ability_cards.ability_card(world, site.hero, name, card):
            if type(mark) is Text and fitted(mark.text, mark.size, mark.bold, mark.rect.w)[0].endswith(
                ELLIPSIS
            ):
                inspection.found[f"cut short: {mark.text}"] = f"the card of {name}"
    inspection.check()
