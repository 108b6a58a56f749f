"""Gives each locked door its keys and each portcullis its lever, and opens no way round a lock.

The floor is cut into zones: each gate is one, and so is each stretch of squares between gates. The gates
are opened one at a time from the entrance, and each key or lever goes in a zone that was reached earlier.
"""

from collections import deque
from collections.abc import Callable, Iterable

from crawler.authoring.importing.draft import Hints, Mark, square_name
from crawler.authoring.importing.site import Site
from crawler.grid import Square
from crawler.rules.problems import bad_file

_MOST_GATES = 1000
_KEY_DISTANCE = 12  # How many free squares are passed over first, so that a key has to be looked for.
Zone = Square  # One of its squares.


class Gates:
    def __init__(self, site: Site, hints: Hints, start: Square, way_out: Square | None) -> None:
        self.site, self.hints, self.start = site, hints, start
        self.shut = {
            door.square: door
            for door in site.draft.every("door")
            if door.fields.get("sealed") or door.square in hints.locks or door.square in hints.bolted
        }
        if len(self.shut) > _MOST_GATES:
            raise bad_file(site.source, f"has more than the limit of {_MOST_GATES:,} locks and portcullises")
        self.shut.pop(start, None)
        self.zone: dict[Square, Zone] = {}
        self.next_to: dict[Zone, list[Zone]] = {}
        self._cut_into_zones()
        self.guarded = self._guarded_zones()
        self.last = {self.zone[at] for at in site.plan.ways(way_out or start) if at in self.zone}
        self.needs: dict[Zone, frozenset[Square]] = {}  # For each zone reached, the locks on the way to it.
        self.shortcuts: set[Square] = set()  # Gates that cannot be opened from the side that is met first.
        self.key_count = 0

    @property
    def reached(self) -> set[Square]:
        return set(self.zone)

    def open_all(self) -> None:
        self._reach(self.zone[self.start], frozenset())
        while gate := self._next_gate():
            door = self.shut.pop(gate)
            sides = [zone for zone in self.next_to[gate] if zone in self.needs]
            near = max(sides, key=lambda zone: len(self.needs[zone]))
            self._bring_panel_forward(door, near)
            if gate in self.hints.locks:
                self._place_keys(door, gate)
                self._reach(gate, self.needs[near] | {gate})
            else:
                self._place_lever(door, gate, near, sides)
                self._reach(gate, self.needs[near])
        for door in self.shut.values():
            if door.fields.get("sealed") or door.square in self.hints.locks:
                self._make_plain(door)
        for square in self.hints.keys:
            self.site.leave_out(square, "a note here tells of a key, which no door that is ahead takes")

    def _cut_into_zones(self) -> None:
        squares = self.site.spread(self.start)
        for square in squares:
            if square not in self.zone:
                inside = [square] if square in self.shut else self.site.spread(square, self._is_no_gate)
                self.zone.update(dict.fromkeys(inside, square))
                self.next_to[square] = []
        for gate in filter(squares.__contains__, self.shut):
            for zone in dict.fromkeys(self.zone[at] for at in self.site.plan.ways(gate) if at in squares):
                self.next_to[gate].append(zone)
                if zone not in self.shut:
                    self.next_to[zone].append(gate)

    def _is_no_gate(self, square: Square) -> bool:
        return square not in self.shut

    def _flood(self, starts: Iterable[Zone], passes: Callable[[Zone], bool]) -> dict[Zone, int]:
        steps = dict.fromkeys(filter(passes, starts), 0)
        queue = deque(steps)
        while queue:
            zone = queue.popleft()
            for other in self.next_to[zone]:
                if other not in steps and passes(other):
                    steps[other] = steps[zone] + 1
                    queue.append(other)
        return steps

    def _guarded_zones(self) -> set[Zone]:
        """Where the map does not say which side a lock guards, it is the one farther from the entrance."""
        steps, guarded = self._flood([self.zone[self.start]], lambda _: True), set()
        for lock in filter(self.next_to.__contains__, self.hints.locks):
            if (behind := self.hints.behind.get(lock)) in self.zone:
                guarded.add(self.zone[behind])
                if self.next_to[lock] == [self.zone[behind]]:
                    message = f"the map has a way round the locked door at {square_name(lock)}"
                    self.site.report.warn(
                        "idle-lock", message, self.site.source, self.site.draft.place_of(lock)
                    )
            else:
                guarded.update(zone for zone in self.next_to[lock] if steps[zone] > steps[lock])
        return guarded

    def _reach(self, zone: Zone, needs: frozenset[Square]) -> None:
        for each in (zone, *self.next_to[zone]):
            if each not in self.shut:
                self.needs.setdefault(each, needs)

    def _next_gate(self) -> Square | None:
        """A portcullis comes first, as a key may lie behind it, unless it may lead round a lock."""

        def is_ahead(zone: Zone) -> bool:
            return zone not in self.needs and zone not in self.hints.locks

        met = [at for at in self.shut if any(zone in self.needs for zone in self.next_to.get(at, ()))]
        leads_round = self._flood(self.guarded, is_ahead)
        off_limits = self.guarded | self.last
        keys = (self.zone[at] for at in self.hints.keys if at in self.zone)
        leads_to_key = self._flood(keys, lambda zone: is_ahead(zone) and zone not in off_limits)

        def rank(gate: Square) -> int:
            if gate in self.hints.locks:
                return 1
            if gate not in leads_round or gate in leads_to_key:
                return 0
            ahead = [zone for zone in self.next_to[gate] if zone not in self.needs]
            return (
                2 + any(zone in self.last for zone in ahead) + 2 * any(zone in self.guarded for zone in ahead)
            )

        def locks_passed(gate: Square) -> int:
            return max(len(self.needs.get(zone, ())) for zone in self.next_to[gate])

        # What lies behind a lock is entered from there, before a portcullis can open it from outside.
        return min(met, key=lambda gate: (rank(gate), -locks_passed(gate)), default=None)

    def _bring_panel_forward(self, door: Mark, near: Zone) -> None:
        """The party should find the secret first, and the lock behind it."""
        panel = self.hints.hidden.get(door.square)
        if panel and self.zone.get(panel.square) != near:
            door.square, panel.square = panel.square, door.square

    def _make_plain(self, door: Mark) -> None:
        door.fields.pop("sealed", None)
        self.site.say(door.square, "a plain door, as there is no square before it for a key or lever")

    def _place_lever(self, door: Mark, gate: Square, near: Zone, sides: list[Zone]) -> None:
        """A lever goes only where the party has passed every lock that guards either side of its gate."""
        needs = frozenset[Square]().union(*(self.needs[zone] for zone in sides))
        is_shortcut = any(self.needs[zone] != needs for zone in sides)
        if not is_shortcut and not door.fields.get("sealed"):
            return
        spots = (
            at
            for at in self.site.free_near(gate, self._is_reached)
            if len(self.site.draft.neighbours(at)) < 4
            and (not is_shortcut or needs <= self.needs[self.zone[at]])
        )
        where = f"the {door.fields.get('name', 'door').lower()} at {square_name(door.square)}"
        self.shortcuts.update([gate] if is_shortcut else [])
        if spot := next(spots, None):
            door.fields["sealed"] = True
            what = f"a lever for {where}{', on the far side, as it leads round a lock' * is_shortcut}"
            self.site.put("switch", spot, what, kind="lever", does="open", works=[door.id])
        elif is_shortcut:
            door.t, door.fields = "grate", {}
            self.site.ends.add(door.square)
            self.site.say(door.square, f"a grate for {where}, as any lever would open a way round a lock")
        else:
            self._make_plain(door)

    def _is_reached(self, square: Square) -> bool:
        return self.zone.get(square) in self.needs

    def _place_keys(self, door: Mark, gate: Square) -> None:
        name, amount = f"Key {self.key_count + 1}", 0
        for _ in range(self.hints.locks[gate]):
            noted = next(filter(self._is_reached, self.hints.keys), None)
            spots = list(self.site.free_near(noted or gate, self._is_reached))
            if noted:
                self.hints.keys.remove(noted)
            else:
                spots = sorted(spots[_KEY_DISTANCE:], key=self._is_no_nook) or spots[::-1]
            if spots:
                what = f"`{name}` for the locked door at {square_name(door.square)}"
                self.site.put("item", spots[0], what, item=name)
                amount += 1
        if amount:
            self.key_count += 1
            door.fields.pop("sealed", None)
            door.fields |= {"key": name, **({"amount": amount} if amount > 1 else {})}
        else:
            self._make_plain(door)

    def _is_no_nook(self, square: Square) -> bool:
        return len(self.site.plan.ways(square)) > 1
