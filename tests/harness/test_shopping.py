"""The step `outfit`, through the device and in `crawler sim`."""

from crawler.content.walkthrough import parse_walkthrough
from crawler.harness.sim import simulate
from tests.support.tales import actor, rule

SLOTS = rule("Slots", {"gearSlots": ["head"]}, decision="Inventory: Capacity", priority=900)
HATS = [
    {"name": name, "kind": "gear", "slot": "head", "appraisal": price}
    for name, price in {"Cap": 10, "Helm": 60, "Crown": 500}.items()
]


def market(tale, host="Trader"):
    stock = actor(host, Pack={"Cap": 2, "Helm": 1, "Crown": 1})
    return tale("######\n#E.TX#\n#....#\n######", T=stock, abilities=HATS, rules=[SLOTS], essence=100)


def test_it_buys_the_best_that_it_can_afford_and_wears_it(tale):
    t = market(tale).do("use T\noutfit")
    assert ([stack.item for stack in t.hero.worn], t.hero.pack, t.state.party.essence) == (["Helm"], [], 40)


def test_it_empties_a_chest(tale):
    t = market(tale, "Chest").do("use T\noutfit")
    assert [stack.item for stack in t.hero.worn] == ["Crown"]
    assert {stack.item: stack.amount for stack in t.hero.pack} == {"Cap": 2, "Helm": 1}


def test_a_simulated_game_shops_alike_and_counts_what_is_left(tale):
    tally = simulate(market(tale).world.campaign, parse_walkthrough("use T\noutfit\nwalk 4,1"), 2, "masher")
    assert (tally.wins, tally.essence_earned, tally.essence_unspent) == (2, 200, 80)
