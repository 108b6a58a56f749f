"""Small seeded campaigns with wings round a hub, whose puzzles reach from one floor to another."""

import random

from tests.authoring.proving.random_campaigns import Draft, write_draft

_HUB = ["##.####", "......."]  # The stairs are in niches, and the exit is behind the gap at its east end.
_WING = [".....", "#.#.#"]
_HUB_GAP, _WING_GAP = (5, 1), (2, 0)


def write_random_wings(folder, seed):
    return write_draft(folder, _Wings(random.Random(seed)), seed)


class _Wings(Draft):
    def puzzles(self):
        return {self._keyed: 3, self._switched: 5, self._storied: 2}

    def _lay_out(self):
        self.floors["a"] = {"rows": [*_HUB, "#.#.###"], "things": []}
        self.put(("a", (0, 1)), t="entrance")
        self.put(("a", (6, 1)), t="exit")
        self.rooms.append([("a", (4, 1))])
        wings = ["b", "c", "d"][: self.dice.choice((2, 2, 3))]
        for name, niche in zip(wings, [(1, 2), (2, 0), (3, 2)], strict=False):
            self._add_wing(name, niche, wings)
        self.gaps.append((("a", _HUB_GAP), len(self.rooms) - 1))
        self.places = [place for room in self.rooms for place in room]
        self._switched(*self.gaps.pop())

    def _add_wing(self, name, niche, wings):
        self.floors[name] = {"rows": [*_WING], "things": []}
        self.put(("a", niche), t="stairs", id=f"to_{name}", to=f"{name}/up")
        self.put((name, (0, 0)), t="stairs", id="up", to=f"a/to_{name}")
        self.gaps.append(((name, _WING_GAP), len(self.rooms)))
        self.rooms += [[(name, (1, 0)), (name, (1, 1))], [(name, (3, 0)), (name, (3, 1))]]
        if self.chance(0.5):
            onto = self.dice.choice(["a/2,1", *(f"{other}/3,0" for other in wings if other != name)])
            self.put((name, (4, 0)), t="pit", to=onto)
