"""The results screen, picks, and gear in the party panel and shops, through a device."""

import pytest

from crawler.harness.menus import _presses_to
from crawler.play import level_news
from crawler.play.layers import LayerComposer
from crawler.play.layout import theme
from crawler.play.layout.marks import Text
from crawler.saves.snapshot import state_hash
from crawler.world import picks
from crawler.world.comparing import Change, compare
from crawler.world.events import UnitEvent
from tests.play.test_screens import SHAPES, flaws
from tests.support.armoury import armoury
from tests.support.tales import actor, op, rule

RESULTS = rule("Battle: Rewards", {"showResults": True})
SHOP = actor("Trader", Pack={"Axe": 1, "Robe": 1})
BY_EITHER = pytest.mark.parametrize(("device", "verb"), [("xbox", "choose"), ("keyboard", "click")])


def shown(t):
    """Each text on the screen, with its colour."""
    layers = LayerComposer().layers(t.game).values()
    return {mark.text: mark.colour for layer in layers for mark in layer if isinstance(mark, Text)}


def known(t):
    return [stack.item for stack in t.hero.ready]


def worn(unit):
    return [stack.item for stack in unit.worn]


@BY_EITHER
def test_a_win_shows_its_results_then_what_is_learnt_then_the_picks(tale, device, verb):
    t = tale("E.r", device, **armoury(RESULTS, xp=90)).do("attack r; expect panel Results; wait 1.5")
    wanted = {"Rat", "Axe", "+90 XP each", "+7 Essence", "Level 3!", "Health +8", "Learns Kick"}
    assert wanted <= shown(t).keys()
    t.do(f"{verb} continue")
    assert {"Knight learns", "Kick"} <= shown(t).keys()
    t.do(f"{verb} continue; expect panel Pick; {verb} learn:Tough; {verb} learn:Hard; expect not panel")
    assert known(t) == ["Jab", "Kick", "Tough", "Hard"]
    t.do("expect said 'The party earns 90 XP for Rat'")


def test_pressing_on_picks_nothing_and_the_pick_waits_in_the_party_panel_and_in_a_save(tale):
    t = tale("E.r", **armoury(RESULTS)).do("attack r; expect panel Results; save one")
    t.do("press Action A; " * 4 + "expect not panel")
    assert known(t) == ["Jab", "Kick"] and "Pick waiting" in shown(t)
    t.do("load one; press Party Panel; choose pick; choose learn:Tough; press Action B")
    assert known(t) == ["Jab", "Kick", "Tough"] and "Pick waiting" not in shown(t)


def test_the_reminder_of_a_pick_goes_once_the_pick_is_made(tale):
    def reminds():
        return any("is waiting" in hint for hint in t.game.ui.feed.hints)

    t = tale("E.r", **armoury(RESULTS)).do("attack r; expect panel Results")
    level_news.tell(
        t.world, UnitEvent(t.hero.id, "Knight", "levelled", amount=2), t.game.ui.feed, in_full=True
    )
    t.do("press Action A; " * 4 + "expect not panel; wait 0.1")
    assert reminds()
    t.do("press Party Panel; choose pick; choose learn:Tough; press Action B; wait 0.1")
    assert not reminds()


@pytest.mark.parametrize("rules", [[RESULTS], []])
@pytest.mark.parametrize(
    ("script", "learnt"),
    [
        ("walk 4,0", ["Lunge", "Sweep"]),
        ("build 3; attack r", ["Tough", "Hard"]),
        ("attack r; learn Strong", ["Lunge", "Strong"]),
    ],
)
def test_a_walkthrough_passes_the_results_and_picks_by_its_build(tale, rules, script, learnt):
    t = tale("E.r..", **armoury(*rules, xp=90)).do(f"{script}; expect not panel")
    assert known(t) == ["Jab", "Kick", *learnt]


def test_a_walkthrough_makes_the_picks_that_a_save_is_owed(tale):
    t = tale("E..", **armoury(Level=2)).do("save one; load one; build 2; walk 2,0")
    assert known(t) == ["Jab", "Kick", "Tough"]
    assert "`Tough` picked in its place" in t.fails("learn Lunge")
    assert "did you mean `Sweep`" in t.fails("learn Sweap")


def test_a_question_that_follows_a_win_is_still_the_scripts_to_answer(tale):
    options = [{"label": name, "then": [op("setFlag", flag=name)]} for name in ("spare", "loot")]
    asks = rule("Story: Ask", op("chooseOne", options=options), trigger="battle_ended")
    tale("E.r", **armoury(RESULTS, asks)).do("attack r; answer loot; expect flag loot; expect not panel")


def test_with_no_results_screen_a_new_ability_is_still_announced(tale):
    t = tale("E.r", **armoury())
    assert "no panel open" in t.fails("attack r; expect panel Results")
    t.until(lambda: t.game.ui.feed.hints[0].startswith("Knight"))  # The first Essence has a hint too.
    assert any(text.startswith("Knight learns Kick. ") for text in shown(t)) and picks.owed(t.world)


def test_a_comparison_gives_todays_figures_and_changes_nothing(tale):
    t = tale("E.", **armoury(Attributes={"hpMax": 20, "power": 2}, Worn=["Mail"]))
    before, mage = state_hash(t.state), t.party.units[1]
    sword = compare(t.world, t.hero, "Sword")
    assert (sword.changes, sword.gained, sword.lost) == ((Change("damage", 5, 9),), (), ("Jab",))
    assert compare(t.world, t.hero, "Robe").refusal == "Not for this unit"
    assert compare(t.world, mage, "Robe").changes == (Change("hpMax", 20, 25),)
    assert state_hash(t.state) == before


@BY_EITHER
def test_a_slot_offers_what_fits_it_from_every_pack(tale, device, verb):
    t = tale("E.", device, **armoury(Worn=["Axe"], Pack={"Sword": 1, "Robe": 1})).do("press Party Panel")
    t.walker.menus.focus("pack:Sword")
    assert shown(t)["−2"] == theme.RED and {"9 → 7", "On Knight, in place of Axe"} <= shown(t).keys()
    t.do(f"{verb} worn:Axe; {verb} wear:Sword; {verb} 'unit:{t.party.units[1].id}'; {verb} slot:body")
    assert shown(t)["Health +5"] == theme.GREEN
    t.do(f"{verb} wear:Robe")
    assert [worn(unit) for unit in t.party.units] == [["Sword"], ["Robe"]]


@BY_EITHER
def test_a_shop_compares_for_each_unit_and_puts_on_what_is_bought(tale, device, verb):
    t = tale("Et", device, t=SHOP, essence=99, **armoury(Worn=["Sword"])).do("use t")
    t.walker.menus.focus("buy:Axe")
    assert [shown(t)[text] for text in ("Damage +2", "Damage +6")] == [theme.GREEN] * 2
    assert shown(t)["Loses Jab"] == theme.RED and "Replaces Sword" in shown(t)
    t.do(f"{verb} buy:Axe; {verb} wear; {verb} 'equip:{t.party.units[1].id}'; expect panel Shop")
    assert [worn(unit) for unit in t.party.units] == [["Sword"], ["Axe"]]


def test_equip_finds_a_unit_who_may_wear_it_and_unequip_allows_for_a_swap(tale):
    t = tale("E.", **armoury(Worn=["Sword"], Pack={"Robe": 1, "Axe": 1}))
    t.do("equip Robe; equip Axe; unequip Sword")
    assert [worn(unit) for unit in t.party.units] == [["Axe"], ["Robe"]]


def test_nothing_on_these_screens_is_clipped_or_out_of_the_pads_reach(tale):
    more = {**armoury(RESULTS, xp=90, Worn=["Sword"], Pack={"Axe": 1}), "party": ["Knight", "Mage"] * 2}
    t, found = tale("tE.r", t=SHOP, essence=99, **more), []
    stops = (
        "attack r; expect panel Results; wait 1.5",
        "choose continue",
        "choose continue; choose learn:Tough",
        "choose later",
        "press Party Panel; choose worn:Sword",
        "press Action B; choose pack:Axe; press Action B",
        "use t; choose buy:Axe",
    )
    for stop in stops:
        t.do(stop)
        for pixels, scale in (*SHAPES[1::4], SHAPES[0]):
            t.game.settings.ui_scale = scale
            t.game.resize(pixels)
            found += [f"{stop} at {pixels} x{scale}: {flaw}" for flaw in flaws(t.game)]
        for widget in t.game.panel.widgets() if t.game.panel else ():
            _presses_to(t.game.panel, widget.id)
    assert not found, "\n".join(found)
