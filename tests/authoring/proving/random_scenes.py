"""Random campaigns whose scripts wait, work things and move the party, with props and named regions."""

import random

from tests.authoring.proving.random_campaigns import ACTORS, Draft
from tests.support.tales import op, write_campaign

# Far longer than any walk of the search's party, which can therefore outrun them all.
LONG_WAITS = (20, 40, 80)


def write_random_scenes(folder, seed):
    draft = SceneDraft(random.Random(seed))
    abilities, sections = draft.abilities.values(), {"named": draft.named}
    return write_campaign(
        folder, draft.floors, rules=draft.rules, sections=sections, actors=ACTORS, abilities=abilities
    )


class SceneDraft(Draft):
    def __init__(self, dice):
        self.waits = dice.sample(LONG_WAITS, dice.choice((1, 1, 2)))
        super().__init__(dice)
        self.pick({self._mishap: 3, self._ferry: 2})()

    def _switched(self, place, room):
        """A script opens the way, by working the door or its switch."""
        door = self.dice.choice(({}, {"sealed": True}, {"key": "Iron Key"}))
        worked, order = self.put(place, t="door", **door), self.pick({"open": 3, "toggle": 1})
        if not door:
            lever = self.put(self._cut_off_place(), t="switch", does="toggle", works=[worked])
            worked, order = (lever, order.replace("open", "throw")) if self.chance(0.5) else (worked, order)
        self._reward(room, op("work", thing=worked, do=order))

    def _supply(self, room, item, amount=1):
        prop = {"item": item, "amount": amount, "breaks": self.dice.choice(("", "hand")), "solid": False}
        self.put(self.place_before(room), t="prop", **prop)

    def _reward(self, room, step):
        if self.chance(0.3):
            super()._reward(room, step)
        else:
            self._staged(self.place_before(room), step, once=step["op"] == "give" or self.chance(0.5))

    def _mishap(self):
        doors = [f"{floor}/{thing['id']}" for floor, thing in self.usable if thing["t"] == "door"]
        if not doors:
            return self._ferry()
        step = op("work", thing=self.dice.choice(doors), do=self.pick({"shut": 3, "toggle": 1}))
        return self._staged(self.place_before(len(self.rooms)), step, once=self.chance(0.6))

    def _ferry(self):
        barred = [place for place, _ in self.gaps]
        floor, (x, y) = self.dice.choice([place for place in self.places if place not in barred])
        step = op("moveParty", to=f"{floor}/{x},{y}")
        self._staged(self.place_before(len(self.rooms)), step, once=self.chance(0.6))

    def _staged(self, place, step, once):
        """Something at this place sets off the step, perhaps after a wait or a question."""
        then = [op("wait", seconds=self.waits.pop()), step] if self.waits and self.chance(0.7) else [step]
        if self.chance(0.2):
            then = [op("chooseOne", options=[{"label": "Yes", "then": then}, {"label": "No"}])]
        script, prop = {"once": once, "then": then}, {"t": "prop", "solid": False}
        match self.pick({"use": 3, "enter": 2, "break": 1, "search": 1, "region": 2}):
            case "use":
                self.put(place, **prop, script=script)
            case "enter":
                self.put(place, t="light", script={**script, "on": "enter"})
            case "break":
                self.put(place, **prop, breaks="hand", script={**script, "on": "break"})
            case "search":
                self.put(place, **prop, search=True, script={**script, "on": "search"})
            case _:
                floor, (x, y) = place
                name = f"Region {len(self.rules)}"
                region = {"name": name, "x": x, "y": y, "w": self.dice.choice((1, 2)), "h": 1}
                self.floors[floor].setdefault("regions", []).append(region)
                self.script({"event": "square_entered", "region": name}, *then, once=once)
