"""Small seeded campaigns whose puzzles are made of mechanisms, among the other scripts and rules."""

import random

from crawler.grid import STEPS
from tests.authoring.proving.random_campaigns import Draft, write_draft

# Drawn as in `random_campaigns`, with room to push a block about and lines to shoot along.
_LONE_FLOORS = (
    "0000a11\n0000###",
    "000##\n000a1\n000#1",
    "00000a1\n#000###",
    "000a11\n000A11",
    "0000a11b2\n000######",
    "000#1\n000a1\n00##1",
    "0000a1\n00A011",
    "00a11\n00#1#\n#A#b#\n#222#",
    "000a111b2\n0####1###",
    "0000\n0000\n#a#A\n11#1",
)
_SMALL_FLOORS = ("0000a11", "000a1\n000#1", "000\n000", "000a1\n00###")
_SECONDS = (0.2, 0.4, 0.8, 1.5, 4, 6, 9, 30, 30, 60)
_BARRIERS = ("door", "cover", "grate", "window", "broken_door")


def write_random_mechanisms(folder, seed):
    return write_draft(folder, MechanismDraft(random.Random(f"mechanisms {seed}")), seed)


class MechanismDraft(Draft):
    lone_floors, small_floors = _LONE_FLOORS, _SMALL_FLOORS

    def __init__(self, dice):
        self.senders, self.blocks, self.plates, self.timers = [], [], [], 0
        super().__init__(dice)
        self._choose_landings()

    def puzzles(self):
        return {self._worked: 12, self._combination: 5, self._chasm: 3, self._ferry: 3, self._keyed: 2}

    def add_extras(self):
        extras = {
            self._stray_block: 4,
            self._stray_sender: 5,
            self._stray_control: 4,
            self._tripwire: 1,
            self._bystander: 1,
        }
        for _ in range(self.dice.choice((0, 1, 1, 2))):
            self.pick(extras)()
        if self.blocks and self.chance(0.5):
            works = self.blocks if self.chance(0.75) else self.blocks[:1]
            self.put(self.place_before(0), t="switch", kind="button", works=list(works), flag=self.new_flag())

    def _worked(self, place, room):
        does = self.pick({"open": 7, "toggle": 3, "lock": 1})
        self._control(room, does=does, works=[self._gate(place, is_open=does == "lock")])

    def _combination(self, place, room):
        flags = [{"flag": self._control(room, does=self.pick({"open": 2, "toggle": 1}))} for _ in range(2)]
        flags[0] = {"not": flags[0]} if self.chance(0.25) else flags[0]
        self._gate(place, opens_when={self.pick({"all": 5, "any": 1, "odd": 1}): flags})

    def _chasm(self, place, room):
        self._sender(place, "pit")
        self._block(room, in_line_with=place)

    def _ferry(self, place, room):
        self.put(place, t=self.dice.choice(("grate", "window")))
        here, there = self.place_before(room), self._place_in(room + 1)
        pad = self._sender(here, "teleporter", aim=there, armed=self.chance(0.7))
        if self.chance(0.5):
            self._sender(there, "teleporter", aim=here)
        if self.chance(0.5):
            self._control(room, does="toggle", works=[pad])

    def _gate(self, place, is_open=False, **more):
        sort = self.pick({"door": 6, "pit": 2, "teleporter": 2, "cover": 0.5 * (not is_open)})
        if sort in ("pit", "teleporter"):
            return self._sender(place, sort, armed=not is_open, **more)
        return self.put(place, t=sort, **({"open": True} if is_open else {}), **more)

    def _control(self, room, **wiring):
        """A switch of any kind, and usually what it takes to throw it. Returns its flag."""
        kind = self.pick({"lever": 3, "button": 2, "target": 3, "socket": 2, "floor_plate": 6})
        place = self._place_in(room + 1) if kind == "target" and self.chance(0.6) else self.place_before(room)
        if kind == "socket":
            wiring["key"] = self.dice.choice(("Brass Key", "Weight"))
            self._provide(room, wiring["key"])
        elif kind == "floor_plate":
            self.plates.append(place)
            load = self.pick({"block": 4, "weight": 3, "nothing": 1})
            if load == "block":
                self._block(room, in_line_with=place)
            elif load == "weight":
                self._provide(room, "Weight")
        elif self.timers < 2 and self.chance(0.65):
            wiring["seconds"], self.timers = self.dice.choice(_SECONDS), self.timers + 1
        flag = self.new_flag()
        self.put(place, t="switch", kind=kind, flag=flag, **wiring)
        return flag

    def _provide(self, room, item):
        if item not in self.items or self.chance(0.4):
            self.items.append(item)
            self._supply(room, item)

    def _block(self, room, in_line_with=None):
        """Where it can be pushed, if there is such a place: best of all, straight toward `in_line_with`."""
        free = [place for each in self.rooms[: room + 1] for place in each]
        if len(self.blocks) >= 2 or not free:
            return

        def promise(place):
            floor, (x, y) = place
            ways = [(e, s) for e, s in STEPS.values() if self._is_floor(floor, x - e, y - s)]
            ways = [(e, s) for e, s in ways if self._is_floor(floor, x + e, y + s)]
            ahead = [(floor, (x + e * far, y + s * far)) for e, s in ways for far in (1, 2)]
            return in_line_with in ahead, len(ways)

        place = max(free, key=promise)
        if len(self.blocks) == 0 and self.plates and self.chance(0.15):
            place = self.plates[-1]
        self.rooms = [[other for other in each if other != place] for each in self.rooms]
        self.blocks.append(self.put(place, t="block"))
        self.usable.append((place[0], self.floors[place[0]]["things"][-1]))

    def _sender(self, place, sort, aim=None, **more):
        name = self.put(place, t=sort, **more)
        self.senders.append((name, place, self.floors[place[0]]["things"][-1], aim))
        return name

    def _stray_block(self):
        self._block(self.dice.randrange(len(self.rooms)))

    def _stray_sender(self):
        sort, place = self.dice.choice(("pit", "teleporter")), self.place_before(0)
        name = self._sender(place, sort, armed=self.chance(0.5))
        if self.chance(0.6):
            self._control(0, does=self.pick({"toggle": 3, "lock": 1, "open": 1}), works=[name])

    def _stray_control(self):
        room = self.dice.randrange(len(self.rooms))
        self._control(room, does=self.pick({"open": 1, "toggle": 2, "lock": 3}), works=self._workable())

    def _bystander(self):
        self._actor(0, self.dice.choice(("Monk", "Stray", "Ogre", "Chest")))

    def _workable(self):
        senders = [name for name, *_ in self.senders if self.chance(0.4)]
        return [*super()._workable()[: 2 - len(senders)], *senders]

    def _place_in(self, room):
        free = self.rooms[min(room, len(self.rooms) - 1)]
        return free.pop() if free else self.place_before(room)

    def _is_floor(self, floor, x, y):
        rows = self.floors[floor]["rows"]
        return 0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] == "."

    def _choose_landings(self):
        """Often on another thing. A pit lands only on earlier pits, so that no fall goes on for ever."""
        things = {(name, (t["x"], t["y"])): t for name, floor in self.floors.items() for t in floor["things"]}
        sorts = {place: thing["t"] for place, thing in things.items()}
        for number, (_, place, thing, aim) in enumerate(self.senders):
            later_pits = [other for _, other, its, _ in self.senders[number:] if its["t"] == "pit"]
            barred = {place, *(later_pits if thing["t"] == "pit" else ())}
            ends = [e for e in dict.fromkeys([*self.places, *things]) if e not in barred]
            ends = [end for end in ends if sorts.get(end) not in _BARRIERS]
            weights = [
                4 if end in self.plates or sorts.get(end) in ("pit", "teleporter", "block", "entrance")
                else 1 if end in self.places else 0.3
                for end in ends
            ]  # fmt: skip
            floor, (x, y) = aim or self.dice.choices(ends, weights)[0]
            thing["to"] = f"{floor}/{x},{y}"
