"""Places what a map needs before it can be won: a way in, a way out, and a key or lever for each gate."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from crawler.authoring.importing.draft import Draft, Hints, Mark
from crawler.authoring.importing.report import Report
from crawler.content.planner import make_plan
from crawler.content.sheet import parse_sheet
from crawler.fixtures.registry import THING_TYPES
from crawler.grid import STEPS, Square, beside
from crawler.rules.problems import bad_file

_MOST_GATES = 1000
_NEARBY = 200  # How many squares are looked at for a place near another.
_KEY_DISTANCE = 12  # How many of those are passed over first, so that a key has to be looked for.


@dataclass(frozen=True)
class Kept:
    """What the author has put on a sheet, which an import places nothing on top of."""

    things: dict[Square, str]
    taken: frozenset[Square]

    @classmethod
    def of(cls, old: dict[str, Any]) -> "Kept":
        added = old["added"] if isinstance(old.get("added"), list) else []
        refinements = old["refinements"] if isinstance(old.get("refinements"), dict) else {}
        things = {
            (each["x"], each["y"]): str(each.get("t"))
            for each in added
            if isinstance(each, dict)
            and isinstance(each.get("x"), int)
            and isinstance(each.get("y"), int)
            and each.get("t") != "light"
        }
        # What the author has skipped or moved off a square must be placed there again, to keep its id.
        cleared = {
            key.partition("@")[2]
            for key, change in refinements.items()
            if isinstance(change, dict) and change.keys() & {"skip", "x", "y"}
        }
        return cls(things, frozenset((x, y) for x, y in things if f"{x},{y}" not in cleared))


def furnish(floors: dict[Draft, Kept], alone: bool, source: Path, report: Report) -> None:
    """`alone`: these floors are the whole level, so the entrance and the exit must be among them."""
    kinds = {mark.t for draft in floors for mark in draft.marks}
    kinds.update(kind for kept in floors.values() for kind in kept.things.values())
    names = {draft.floor for draft in floors}
    targets = [mark.fields.get("to", "") for draft in floors for mark in draft.every("stairs")]
    alone = alone and all("/" not in to or to.partition("/")[0] in names for to in targets)
    for number, (draft, kept) in enumerate(floors.items(), 1):
        wants_entrance = "entrance" not in kinds and (draft.hints is not None or (alone and number == 1))
        wants_exit = "exit" not in kinds and (draft.hints is not None or (alone and number == len(floors)))
        if wants_entrance or wants_exit or draft.hints:
            _Furnisher(draft, kept, source, report).run(wants_entrance, wants_exit)


class _Furnisher:
    def __init__(self, draft: Draft, kept: Kept, source: Path, report: Report) -> None:
        self.draft, self.kept, self.source, self.report = draft, kept, source, report
        self.hints = draft.hints or Hints()
        raw = {"rows": draft.rows(), "things": [mark.entry for mark in draft.marks]}
        self.plan = make_plan(draft.floor, 1, parse_sheet(raw, source))[0]
        self.taken = {*self.plan.on, *kept.taken}
        # Nobody walks on past these: barriers that never open, and then the exit.
        self.ends = {at for at, placed in self.plan.barred.items() if not (placed.opens or placed.gap)}

    def run(self, wants_entrance: bool, wants_exit: bool) -> None:
        start = self._place_entrance() if wants_entrance else self._square_of("entrance", "stairs")
        if start not in self.plan.cells:
            return
        way_out = self._place_exit(start) if wants_exit else self._square_of("exit")
        if self.draft.hints is None:
            return
        self.ends.update([way_out] if way_out else [])
        for cover in self.draft.every("cover"):
            self._say(cover.square, "a panel for the secret door")
        reached = self._open_gates(start)
        for note in self.hints.notes:
            if spot := next(self._free_near(note.square, lambda _: True), None):
                self._put("note", spot, "a note", text=note.fields["text"][:4000])
        if lost := self.plan.cells.keys() - reached - self.ends:
            message = f"{len(lost)} squares, {_at(min(lost))} among them, cannot be reached from the entrance"
            self.report.warn("unreachable", message, self.source, self.draft.place_of(min(lost)))
        self._place_traps(start, way_out)

    def _square_of(self, *kinds: str) -> Square | None:
        things = {
            **{mark.square: mark.t for mark in self.draft.marks if THING_TYPES[mark.t].claims_square},
            **self.kept.things,
        }
        return next((square for kind in kinds for square, t in things.items() if t == kind), None)

    def _say(self, square: Square, what: str) -> None:
        self.report.placed.append(f"{self.draft.floor} {_at(square)}: {what}")

    def _put(self, t: str, square: Square, what: str, **fields: object) -> None:
        self.draft.marks.append(Mark(t, square, fields))
        self.taken.add(square)
        self._say(square, what)

    def _spread(
        self, start: Square, passes: Callable[[Square], bool] = lambda _: True
    ) -> dict[Square, Square]:
        return dict(self._outward(start, passes))

    def _outward(self, start: Square, passes: Callable[[Square], bool]) -> Iterator[tuple[Square, Square]]:
        """Each square that can be walked to, nearest first, with the one before it."""
        seen, queue = {start}, deque([(start, start)])
        while queue:
            square, _ = step = queue.popleft()
            yield step
            for other in self.plan.ways(square):
                if other not in seen and other not in self.ends and passes(other):
                    seen.add(other)
                    queue.append((other, square))

    def _is_free(self, square: Square) -> bool:
        return self.plan.is_floor(square) and square not in self.taken

    def _free_near(self, start: Square, passes: Callable[[Square], bool]) -> Iterator[Square]:
        return (
            square for square, _ in islice(self._outward(start, passes), _NEARBY) if self._is_free(square)
        )

    def _place_entrance(self) -> Square | None:
        parts: list[dict[Square, Square]] = []
        seen: set[Square] = set()
        for square in sorted(self.plan.cells.keys() - self.ends, key=lambda square: square[::-1]):
            if square not in seen:
                parts.append(self._spread(square))
                seen.update(parts[-1])
        largest = max(parts, key=len, default={})
        spot = next(
            filter(self._is_free, (at for at in (*self.hints.entrances, *largest) if at in largest)), None
        )
        if spot:
            ways = self.plan.ways(spot)
            facing = next((side for side in STEPS if beside(spot, side) in ways), "north")
            self._put("entrance", spot, "the entrance", facing=facing)
            self._left_as_floor(self.hints.entrances, spot, "way in")
        elif self.draft.hints:
            raise bad_file(self.source, "the map has no free square for the entrance")
        return spot

    def _place_exit(self, start: Square) -> Square | None:
        """The farthest square is on the way to no other, so nothing lies behind an exit there."""
        reached = self._spread(start)
        wanted = [at for at in self.hints.exits[:20] if at in reached and self._is_free(at)]
        clear = (at for at in wanted if len(self._spread(start, at.__ne__)) == len(reached) - 1)
        spot = next(clear, None) or next(filter(self._is_free, reversed(reached)), None)
        if spot:
            self._put("exit", spot, "the exit")
            self._left_as_floor(self.hints.exits, spot, "way out")
        elif self.draft.hints:
            raise bad_file(self.source, "the map has no free square for the exit")
        return spot

    def _left_as_floor(self, squares: list[Square], chosen: Square, what: str) -> None:
        for square in squares:
            if square != chosen and chosen not in self.draft.neighbours(square):
                self._say(square, f"plain floor for another {what}")

    def _open_gates(self, start: Square) -> set[Square]:
        """Each key or lever goes where the party can be before its gate has opened."""
        gates = {
            door.square: door
            for door in self.draft.every("door")
            if door.fields.get("sealed") or door.square in self.hints.locks
        }
        if len(gates) > _MOST_GATES:
            raise bad_file(self.source, f"has more than the limit of {_MOST_GATES:,} locks and portcullises")
        reached: set[Square] = set()
        met: dict[Square, Mark] = {}
        while True:
            for square in self._spread(start, lambda other: other not in reached and other not in gates):
                reached.add(square)
                met.update({other: gates[other] for other in self.plan.ways(square) if other in gates})
            if not met:
                break
            # Portcullises come first, so that the keys can lie where the map's notes have them.
            start = next((at for at in met if at not in self.hints.locks), next(iter(met)))
            del gates[start]
            if start in self.hints.locks:
                self._place_keys(met.pop(start), reached)
            else:
                self._place_lever(met.pop(start), reached)
        for door in gates.values():
            self._make_plain(door)
        return reached

    def _make_plain(self, door: Mark) -> None:
        door.fields.pop("sealed", None)
        self._say(door.square, "a plain door, as there is no square before it for a key or lever")

    def _place_lever(self, door: Mark, reached: set[Square]) -> None:
        spots = self._free_near(door.square, reached.__contains__)
        if spot := next((at for at in spots if len(self.draft.neighbours(at)) < 4), None):
            what = f"a lever for the portcullis at {_at(door.square)}"
            self._put("switch", spot, what, kind="lever", does="open", works=[door.id])
        else:
            self._make_plain(door)

    def _place_keys(self, door: Mark, reached: set[Square]) -> None:
        name, amount = f"Key {sum('key' in mark.fields for mark in self.draft.marks) + 1}", 0
        for _ in range(self.hints.locks[door.square]):
            noted = next((at for at in self.hints.keys if at in reached), None)
            spots = list(self._free_near(noted or door.square, reached.__contains__))
            if noted:
                self.hints.keys.remove(noted)
            else:
                spots = sorted(spots[_KEY_DISTANCE:], key=self._is_no_nook) or spots[::-1]
            if spots:
                self._put("item", spots[0], f"`{name}` for the locked door at {_at(door.square)}", item=name)
                amount += 1
        if amount:
            door.fields |= {"key": name, **({"amount": amount} if amount > 1 else {})}
        else:
            self._make_plain(door)

    def _is_no_nook(self, square: Square) -> bool:
        return len(self.plan.ways(square)) > 1

    def _place_traps(self, start: Square, way_out: Square | None) -> None:
        """A generator scatters more traps than a party survives, so none goes on the way to the exit."""
        self.ends.clear()
        before, needed = self._spread(start), {start}
        errands = [
            mark.square for mark in self.draft.marks if mark.t in ("item", "switch") or "key" in mark.fields
        ]
        for square in (*errands, way_out or start):
            while square in before and square not in needed:
                needed.add(square)
                square = before[square]
        for trap in self.hints.traps:
            spot = next(filter(self._is_free, (trap.square, *self.plan.ways(trap.square))), None)
            if spot and needed.isdisjoint((spot, trap.square)):
                self._put("trap", spot, "a pressure plate for a trap", **trap.fields)
            else:
                self._say(trap.square, "no plate for the trap here, where it could not be avoided")


def _at(square: Square) -> str:
    return f"{square[0]},{square[1]}"
