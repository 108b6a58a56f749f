"""A small campaign with named slots, weapons, levels and picks."""

from tests.support.tales import op, rule

SLOTS = rule("Inventory: Capacity", {"gearSlots": ["weapon", "body"], "wornSlots": 1, "packSlots": 4})


def blow(amount):
    return {"target": "solo", "use": [op("damage", amount=amount)]}


def bonus(name, amount):
    return {"modifiers": [{"property": name, "value": amount}]}


ABILITIES = [
    {"name": "Jab", **blow(3)},
    {"name": "Kick", "units": 2, **blow(4)},
    {"name": "Lunge", "units": 1, **blow(6)},
    {"name": "Sweep", "units": 1, **blow(5)},
    {"name": "Tough", **bonus("hpMax", 10)},
    {"name": "Strong", **bonus("power", 2)},
    {"name": "Hard", **bonus("armor", 1)},
    {"name": "Sword", "kind": "gear", "slot": "weapon", "replaces": "Jab", "appraisal": 10, **blow(7)},
    {"name": "Axe", "kind": "gear", "slot": "weapon", "replaces": "Jab", "appraisal": 20, **blow(9)},
    {"name": "Mail", "kind": "gear", "slot": "body", "appraisal": 10, **bonus("armor", 2)},
    {"name": "Robe", "kind": "gear", "slot": "body", "wearers": "Mage", "appraisal": 10, **bonus("hpMax", 5)},
    {"name": "Ring", "kind": "gear"},
    {"name": "Charm", "kind": "gear"},
]
PICKS = {"2": ["Lunge", "Tough"], "3": ["Sweep", "Strong", "Hard"]}


def armoury(*rules, xp=30, **knight):
    """What `tale` takes: a Knight and a Mage, and `r` for a Rat that one blow fells."""
    body = {"Model": "survivor", "Attributes": {"hpMax": 20}, "Growth": {"hpMax": 4}}
    rat = {"Name": "Rat", "Model": "mite", "Flags": ["Hostile"], "XP": xp, "Essence": 7, "Pack": {"Axe": 1}}
    return {
        "rules": [SLOTS, *rules],
        "abilities": ABILITIES,
        "party": ["Knight", "Mage"],
        "actors": [
            {"Name": "Knight", **body, "Abilities": ["Jab"], "Learns": {"Kick": 2}, "Picks": PICKS, **knight},
            {"Name": "Mage", **body, "Abilities": ["Jab"]},
            rat,
        ],
        "r": {"t": "actor", "actor": "Rat", "facing": "west"},
    }
