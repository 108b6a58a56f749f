"""A battle between a Hero and some Dummies, ordered through the battle panel."""

from crawler.battle import turns
from crawler.world.offers import offers
from crawler.world.state import Order
from tests.support.tales import actor

ARENA = """
    #######
    #.1...#
    #E2...#
    #.3...#
    #######
"""
POKE = {"name": "Poke", "target": "solo", "use": "damage amount=2"}


class Fight:
    def __init__(
        self, tale, *abilities, foes=("Dummy",), hero=None, dummy=None, actors=(), party=("Hero",), **more
    ):
        ready = [row["name"] for row in abilities if row.get("kind", "ability") == "ability"]
        worn = [row["name"] for row in abilities if row.get("kind") == "gear"]
        cast = [
            {"Name": "Hero", "Abilities": ready, "Worn": worn, "Attributes": {"hpMax": 50}, **(hero or {})},
            {
                "Name": "Dummy",
                "Flags": ["Hostile"],
                "Abilities": ["Poke"],
                "Attributes": {"hpMax": 40},
                **(dummy or {}),
            },
            *actors,
        ]
        art = "".join("." if c.isdigit() and int(c) > len(foes) else c for c in ARENA)
        legend = {str(n): {**actor(name), "cluster": "all"} for n, name in enumerate(foes, 1)}
        self.tale = tale(art, actors=cast, abilities=[POKE, *abilities], party=party, **legend, **more)
        self.tale.until(lambda: self.tale.state.battle)
        self.await_orders()

    @property
    def world(self):
        return self.tale.world

    @property
    def hero(self):
        return self.tale.hero

    def foe(self, number=1):
        return self.tale.actor(str(number)).unit

    def offer(self, name):
        return next(offer for offer in offers(self.world, self.hero) if offer.name == name)

    def await_orders(self):
        state = self.tale.state
        self.tale.until(lambda: turns.awaits_orders(self.world) or not state.battle or state.choice)
        return self

    def play(self, name, *picks, mode=None, unit=None):
        """Gives one order, and lets the battle run to the next."""
        mode = mode or (self.offer(name).modes[0].mode if unit is None else "solo")
        ids = [(self.foe(pick) if isinstance(pick, int) else pick).id for pick in picks]
        self.tale.walker.menus.give(Order((unit or self.hero).id, name, mode, ids))
        return self.await_orders()

    def pass_turn(self):
        self.tale.do("choose end_turn")
        return self.await_orders()
