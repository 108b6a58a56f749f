"""A campaign in which the player picks four of six."""

NAMES = ("Knight", "Cleric", "Thief", "Mage", "Ranger", "Bard")


def callings(size=4, defaults=None, **traits):
    """For `write_campaign`. Each of `traits` is a calling's name, and what it has beyond a Scout's."""
    actors = [
        {"Name": name, "Receiver": ["Scout"], "Text": f"A {name} of the road.", **traits.get(name, {})}
        for name in NAMES
    ]
    return {"actors": actors, "party": NAMES[:size], "defaults": {"candidates": NAMES, **(defaults or {})}}
