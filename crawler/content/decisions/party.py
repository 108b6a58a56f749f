"""The decisions about units, what they carry, and trade."""

from typing import Annotated, Literal

from pydantic import Field

from crawler.content import ops
from crawler.content.decisions.specs import merged
from crawler.content.ops import amount, number, switch, value
from crawler.fixtures.fields import Name
from crawler.rules import OpSpec
from crawler.rules.marks import Refers

_GearSlots = Annotated[tuple[Annotated[Name, Refers("gear slot", role="defines")], ...], Field(max_length=8)]
_SHOP = ("actor", "panel", "ability")
_PURGE = OpSpec(ops.Purge, "Removes the slots that are left empty.")

PARTY = {
    "Unit: Modifiers": merged(
        "Modifiers that a unit has by rule, such as a difficulty's.",
        "actor",
        "team",
        modify=OpSpec(ops.Modify, "A modifier on the unit."),
    ),
    "Unit: Statuses In The Field": merged(
        "How a timed status runs out while the party explores.",
        "actor",
        "team",
        "status",
        fieldTurnSeconds=amount("This long counts as one of its turns. At 0 it waits for a battle."),
    ),
    "Unit: Levels": merged(
        "How units advance.", xpPerLevel=amount("Leaving level N takes N times this much.", 1, 1e6)
    ),
    "Inventory: Capacity": merged(
        "How much the party holds. Keys take no room.",
        partySize=number("Units.", 1, 4),
        packSlots=number("For each unit of the party.", 0, 100),
        wornSlots=number("For each unit of the party: how much gear it wears outside `gearSlots`.", 0, 10),
        gearSlots=value(_GearSlots, "The names of the slots that each hold one piece of gear."),
        holderSlots=amount("For a shop or chest.", 0, 500),
    ),
    "Inventory: Float Amount Preservation": merged(
        "How amounts are kept and shown.",
        "slot",
        storeAmountAs=OpSpec(ops.StoreAmount, "With `integer`, what is spent is rounded up."),
        displayCountAs=OpSpec(ops.DisplayCount, "How a count is shown."),
        purgeWhenAmountLessOrEqual=number("A slot that use leaves with this much is removed.", -1, 1),
    ),
    "Inventory: Keys And Locks Float Depletion": merged(
        "What a lock takes.",
        "interaction",
        "thing",
        useFloatAmount=switch("Otherwise a lock's amount is rounded up."),
        depleteMatchingSlot=OpSpec(ops.Deplete, "Without it the key is kept."),
        purgeZeroUnitSlots=_PURGE,
    ),
    "Shop: Trade Bidirectional Transfer": merged(
        "How goods move between the party and an actor.",
        *_SHOP,
        allowDirection=value(tuple[Literal["actor-to-player", "player-to-actor"], ...], "Which ways."),
        useSlotMatchingReserve=switch("Goods join a slot of their kind first."),
        allowEmptySlotFallback=switch("Otherwise they may take an empty slot."),
        preserveFloatAmounts=switch("Otherwise only whole units move."),
        purgeZeroUnitSlots=_PURGE,
    ),
    "Shop: Purge Free Transfer": merged(
        "Containers that ask no price.",
        *_SHOP,
        setEssenceCost=amount("The price of one unit, whatever its appraisal.", 0, 1e6),
        hostFreeShop=switch("Shows no prices, and offers Take All."),
        purgeZeroUnitSlots=_PURGE,
    ),
    "Shop: Prices": merged(
        "Prices as shares of an item's appraisal.",
        *_SHOP,
        buyRate=amount("What the party pays."),
        sellRate=amount("What the party is paid."),
    ),
}
