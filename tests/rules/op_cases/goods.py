"""Packs, keys and shops. A Medkit is appraised at 12, and Scrap at 4."""

from crawler.world import inventory, trade
from tests.rules.op_cases.case import cases_of
from tests.support.scenes import CHEST, battle, scene
from tests.support.tales import actor

SHOP = actor("Trader", Pack={"Medkit": 1.5, "Vest": 1})


def listed(stacks):
    return ", ".join(f"{stack.item} {stack.amount:g}" for stack in stacks)


def traded(amount, host=SHOP, selling=False):
    """Moves some of the giver's first item. Gives the party's Essence, its pack and the host's."""

    def look(t):
        other = t.actor("t").unit
        giver = t.hero if selling else other
        trade.carry_out(t.world, trade.quote(t.world, other, giver, giver.pack[0], amount))
        return t.party.essence, listed(t.hero.pack), listed(other.pack)

    cast = [{"Name": "Scout", "Pack": {"Scrap": 1, "Medkit": 1}}]
    return scene("####\n#Et#\n####", "wait 0", look, t=host, essence=99, actors=cast)


def unlocked(amount, look=lambda t: listed(t.hero.pack)):
    """The party has one key, and opens a lock that takes this much."""
    door = {"t": "door", "key": "Brass Key", "amount": amount}
    return scene("#####\n#kEK#\n#####", "use k; use K", look, K=door)


def worn_after_equipping(t):
    trade.equip(t.world, t.hero, t.hero.pack[0])
    return listed(t.hero.worn)


def bought_one(price):
    return 99 - price, "Scrap 1, Medkit 2", "Medkit 0.5, Vest 1"


def sold_scrap(price):
    return 99 + price, "Medkit 1", "Medkit 1.5, Vest 1, Scrap 1"


REFUSED = (99, "Scrap 1, Medkit 1", "Medkit 1.5, Vest 1")
BOUGHT_ALL = (99 - 1.5 * 12, "Scrap 1, Medkit 2.5", "Vest 1")
RECRUITED = scene(
    "####\n#Er#\n####",
    "use r",
    lambda t: [unit.name for unit in t.party.units],
    r=actor("Medic", Flags=["Recruit"]),
)
DRESSED = scene(
    "###\n#E#\n###", "wait 0", worn_after_equipping, actors=[{"Name": "Scout", "Pack": {"Vest": 1}}]
)
SWAPPED = scene(
    "###\n#E#\n###",
    "wait 0",
    worn_after_equipping,
    actors=[{"Name": "Scout", "Worn": ["Cap"], "Pack": {"Helm": 1}}],
    abilities=[{"name": name, "kind": "gear", "slot": "head"} for name in ("Cap", "Helm")],
)
HALF_SHOWN = unlocked(0.5, lambda t: inventory.shown_count(t.world, t.hero.pack[0].amount))
SPENT = battle(lambda f: [stack.item for stack in f.play("Hit", 1).hero.spent])  # Hit has one unit.

CASES = [
    *cases_of(
        "Inventory: Capacity",
        ("partySize", 1, RECRUITED, ["Scout", "Medic"], ["Scout"]),
        (
            "packSlots",
            2,
            traded(1, actor("Chest", Pack={"Vest": 1})),
            (99, "Scrap 1, Medkit 1, Vest 1", ""),
            (99, "Scrap 1, Medkit 1", "Vest 1"),
        ),
        ("holderSlots", 2, traded(1, selling=True), sold_scrap(4 * 0.5), REFUSED),
        ("wornSlots", 0, DRESSED, "Vest 1", ""),
        ("gearSlots", ["head"], SWAPPED, "Cap 1, Helm 1", "Helm 1"),
    ),
    *cases_of(
        "Inventory: Float Amount Preservation",
        ("storeAmountAs", {"type": "integer"}, unlocked(0.5), "Brass Key 0.5", ""),
        ("displayCountAs", {"method": "exact"}, HALF_SHOWN, "1", "0.5"),
        ("purgeWhenAmountLessOrEqual", -1, SPENT, ["Hit"], []),
    ),
    *cases_of(
        "Inventory: Keys And Locks Float Depletion",
        ("useFloatAmount", False, unlocked(0.5), "Brass Key 0.5", ""),
        ("depleteMatchingSlot", None, unlocked(0.5), "Brass Key 0.5", "Brass Key 1"),
        ("purgeZeroUnitSlots", None, unlocked(1), "", "Brass Key 0"),
    ),
    *cases_of(
        "Shop: Trade Bidirectional Transfer",
        ("allowDirection", ["player-to-actor"], traded(1), bought_one(12), REFUSED),
        (
            "useSlotMatchingReserve",
            False,
            traded(1),
            bought_one(12),
            (99 - 12, "Scrap 1, Medkit 1, Medkit 1", "Medkit 0.5, Vest 1"),
        ),
        ("allowEmptySlotFallback", False, traded(1, selling=True), sold_scrap(4 * 0.5), REFUSED),
        ("preserveFloatAmounts", False, traded(2), BOUGHT_ALL, bought_one(12)),
        (
            "purgeZeroUnitSlots",
            {"scope": "party"},
            traded(2),
            BOUGHT_ALL,
            (*BOUGHT_ALL[:2], "Medkit 0, Vest 1"),
        ),
    ),
    *cases_of(
        "Shop: Purge Free Transfer",
        (
            "setEssenceCost",
            2,
            traded(1, CHEST),
            (99, "Scrap 1, Medkit 2", "Medkit 0.5"),
            (99 - 2, "Scrap 1, Medkit 2", "Medkit 0.5"),
        ),
    ),
    *cases_of(
        "Shop: Prices",
        ("buyRate", 2, traded(1), bought_one(12), bought_one(12 * 2)),
        ("sellRate", 2, traded(1, selling=True), sold_scrap(4 * 0.5), sold_scrap(4 * 2)),
    ),
]
