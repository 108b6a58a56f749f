"""For every decision and op: whether the prover models it, or why it cannot bear on the way out.

One that is in neither table gives `unknown` wherever a rule uses it, and a test walks the vocabulary.
"""

from collections.abc import Iterator

from crawler.content.decisions import SCRIPT, STEPS
from crawler.rules import Op, Rule, RuleBook
from crawler.rules.bounded import least_of

PROMPT, REACH, DISCOVERY = "Interaction: Prompt", "Interaction: Reach", "Interaction: Discovery"
MASKS, CAPACITY = "Actor: Mask Visibility Filter", "Inventory: Capacity"
LOCKS, AMOUNTS = "Inventory: Keys And Locks Float Depletion", "Inventory: Float Amount Preservation"
TRANSFER, FREE_TRANSFER, PRICES = (
    "Shop: Trade Bidirectional Transfer",
    "Shop: Purge Free Transfer",
    "Shop: Prices",
)
SPEEDS, SHOT, SWING = "Movement: Speeds", "Weapon: Field Shot", "Door: Swing"
ABOUT_THINGS = (PROMPT, MASKS)  # These can tell one thing from another that is like it.
TRAP_STRIKE, DOOR_STRIKE = "Trap: Strike Actor", "Door: Strike Actor"
HUNT, FLEE = "Actor: Guard Hunt Active", "Battle: Flee"

# Steps are modelled wherever they stand, by what each declares that it reads and writes.
MODELLED = {
    SPEEDS: ("speed",),
    SHOT: ("shotSpeed", "shotHeat", "coolRate"),
    SWING: ("swingSeconds",),
    "Movement: Fit": ("partyWidth", "partyHeight", "crouchHeight", "gapMargin", "flyersPassGaps"),
    "Shot: Exclusion List": ("shootThrough",),
    REACH: ("reach",),
    DISCOVERY: ("discoverWithin",),
    PROMPT: ("offer", "refuse"),
    MASKS: (
        *("compareMask", "setMaskMode", "applyVisibilityFilter", "preserveActorLogic"),
        *("maskRadius", "maskFalloff", "maskAlpha"),
    ),
    "Actor: Wake": ("wakeRadius",),
    HUNT: ("engageDistance",),
    "Actor: Remains": ("leaveActor",),
    "Unit: Modifiers": ("modify",),
    CAPACITY: ("partySize", "packSlots", "wornSlots", "gearSlots"),
    AMOUNTS: ("storeAmountAs", "purgeWhenAmountLessOrEqual"),
    LOCKS: ("useFloatAmount", "depleteMatchingSlot", "purgeZeroUnitSlots"),
    TRANSFER: ("allowDirection", "useSlotMatchingReserve", "allowEmptySlotFallback", "preserveFloatAmounts"),
    FREE_TRANSFER: ("setEssenceCost",),
    PRICES: ("buyRate",),
    FLEE: ("fleeChance",),
    "Story: Limits": ("triggerDepth",),
    "Input: Routing": ("route",),
    "Input: Modal Capture": ("allow", "consume"),
    SCRIPT: (),
}

_FIGHTS = "fights are assumed won"
_SHOWN = "it changes only what is shown or heard"
_ROAMING = "an actor that can move is taken to be anywhere that it can walk to"
_HAZARD = "if a rule of it has steps, a monster that can get to such a thing may fall there at any time"
_BLAST = "blasts are assumed survived, and go only where a shot that could turn would go"
_OVERLAP = "it picks among overlapping hitboxes, and each can be aimed at alone"
_LOOSE = "the able party can lose or store whatever is not a key or quest item"
# By decision, for all of its ops that are not modelled.
NO_BEARING = {
    "Movement: Auto-Walk Stall Prevention": "the party can always walk by hand",
    "Sight: Exclusion List": _ROAMING,
    "Sight: Automap": _SHOWN,
    REACH: "a glance finds only what the party could have aimed at",
    DISCOVERY: _SHOWN,
    PROMPT: _SHOWN,
    SWING: "every door opens in the end, and one that is told to shut admits nobody new",
    "Trap: Strike": "traps are assumed survived",
    SHOT: "the party can wait between shots",
    "Weapon: Field Hit": _FIGHTS,
    TRAP_STRIKE: _HAZARD,
    DOOR_STRIKE: _HAZARD,
    "Blast: Reach": _BLAST,
    "Blast: Hit": _BLAST,
    "Actor: Stagger": "the able party can slip past any monster, and the plain one can wait",
    "Actor: Retreat": f"{_FIGHTS}, and {_ROAMING}",
    "Actor: Receiver Trait Merge": "it has been applied by the time that the campaign is loaded",
    MASKS: _OVERLAP,
    "Actor: Guard Patrol": _ROAMING,
    HUNT: _ROAMING,
    "Actor: Guard Return Oscillation Prevented": _ROAMING,
    "Actor: Guard Cluster": _ROAMING,
    "Actor: Follower Spacing": _ROAMING,
    "Unit: Statuses In The Field": "statuses are not followed, so whatever reads one may go either way",
    "Unit: Levels": _FIGHTS,
    CAPACITY: _LOOSE,
    AMOUNTS: _SHOWN,
    TRANSFER: "it clears away empty slots, of items that the able party can lose anyway",
    FREE_TRANSFER: _SHOWN,
    PRICES: "what the party could earn is never counted on",
    "Battle: Line-Up": _FIGHTS,
    "Battle: Team Phase Order": _FIGHTS,
    "Battle: Opening": _FIGHTS,
    "Battle: Turn Start": _FIGHTS,
    "Battle: Action Binding": _FIGHTS,
    "Battle: Target Resolution": _FIGHTS,
    "Battle: Policy": "a choice that is not the player's is taken to go either way",
    "Battle: Orders": _FIGHTS,
    "Battle: Intents": _FIGHTS,
    "Battle: Weaknesses": _FIGHTS,
    "Battle: Protection": _FIGHTS,
    "Battle: Damage": _FIGHTS,
    "Battle: Morale": "a monster that has morale is taken to be able to run",
    FLEE: _FIGHTS,
    "Battle: Rewards": "what the party could earn is never counted on",
    "Battle: Refill": _FIGHTS,
    "Bot: Weights": "a choice that is not the player's is taken to go either way",
    "Battle: Aftermath": _FIGHTS,
    "Story: Objective": _SHOWN,
    "Story: Hint": _SHOWN,
    "Score: Run": _SHOWN,
    "Audio: Actor BGM Crossfade": _SHOWN,
    "Audio: Battle Music": _SHOWN,
    "Render: ZIndex": _OVERLAP,
    "Render: Hitbox ZIndex Priority": _OVERLAP,
    "Input: GE HUD Exception": _SHOWN,
}
# The ops that each of those reasons was given for. A new op in a modelled decision needs its own.
_EXCUSED = {
    REACH: ("glanceDown",),
    DISCOVERY: ("discoveryText",),
    PROMPT: ("calm",),
    SHOT: ("shotSeconds",),
    SWING: ("passableAt",),
    MASKS: ("preserveZIndex",),
    HUNT: ("sightRange", "sightAngle", "hearRange", "retargetSeconds", "giveUpSeconds", "leash"),
    CAPACITY: ("holderSlots",),
    AMOUNTS: ("displayCountAs",),
    TRANSFER: ("purgeZeroUnitSlots",),
    FREE_TRANSFER: ("hostFreeShop", "purgeZeroUnitSlots"),
    PRICES: ("sellRate",),
    FLEE: ("graceSeconds",),
}


def is_covered(decision: str, op: str) -> bool:
    if op in STEPS or op in MODELLED.get(decision, ()):
        return True
    return op in _EXCUSED.get(decision, ()) if decision in MODELLED else decision in NO_BEARING


def bearing_ops(rule: Rule) -> list[Op | str]:
    """Of a chance to flee, a proof asks only whether there is one."""
    return [
        op.op if op.op == "fleeChance" and least_of(vars(op)["value"]) > 0 else op
        for op in rule.then
        if op.op not in _EXCUSED.get(rule.decision, ())
    ]


def bearing_parts(book: RuleBook) -> object:
    """Two books that are equal in this have the same proof."""
    rules = [
        (rule.id, rule.decision, rule.priority, rule.when, rule.then, rule.trigger, rule.once, rule.consume)
        for rule in book.rules.values()
        if rule.enabled
        if rule.decision in MODELLED or any(op.op in STEPS for op in rule.then)
    ]
    sections = {
        section: {name: entry.parsed for name, entry in entries.items()}
        for section, entries in book.sections.items()
    }
    return rules, sections


def uncovered_rules(book: RuleBook) -> Iterator[str]:
    """The ids of rules that the game reads and that the tables do not account for."""
    for rule in book.rules.values():
        spec = book.vocabulary.decisions.get(rule.decision)
        read = [op.op for op in rule.then if spec and op.op in spec.ops]
        if rule.enabled and not all(is_covered(rule.decision, op) for op in read):
            yield rule.id
