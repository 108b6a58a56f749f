"""Which switches work what, and the state that story flags give a worked thing."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from crawler.content.plan import Placed, Plan
from crawler.content.things import Door, Switch, Thing, Trap


@dataclass(frozen=True)
class Wire:
    switch: Placed[Switch]
    flag: str
    does: str


@dataclass(frozen=True)
class Worked:
    """For a trap, `open` means switched off."""

    open: bool
    sealed: bool
    by_hand: bool  # No switch has the say, so the party may move it unless it is sealed or wants a key.


def switch_flag(switch: Placed[Switch]) -> str:
    return switch.thing.flag or f"switch:{switch.id}"


class Wiring:
    def __init__(self, plans: Iterable[Plan]) -> None:
        self.wires: dict[str, list[Wire]] = {}  # By the id of the worked thing.
        self.worked_by_flag: dict[str, list[str]] = {}
        self.switches_by_flag: dict[str, list[Placed[Switch]]] = {}
        for plan in plans:
            for switch in plan.every(Switch):
                wire = Wire(switch, switch_flag(switch), switch.thing.does)
                self.switches_by_flag.setdefault(wire.flag, []).append(switch)
                for target in dict.fromkeys(map(plan.qualified, switch.thing.works)):
                    self.wires.setdefault(target, []).append(wire)
                    self.worked_by_flag.setdefault(wire.flag, []).append(target)

    def state(self, placed: Placed[Thing], flags: Collection[str]) -> Worked:
        """A pure function of the flags: a lock wins, then an open, and then each toggle flips the start."""
        thing, wires = placed.thing, self.wires.get(placed.id, ())
        thrown = [does for does, flag in {(wire.does, wire.flag) for wire in wires} if flag in flags]
        by_hand = all(wire.does == "lock" for wire in wires)
        if "lock" in thrown:
            return Worked(open=False, sealed=True, by_hand=by_hand)
        starts_open = thing.open if isinstance(thing, Door) else isinstance(thing, Trap) and not thing.armed
        is_open = "open" in thrown or starts_open != (thrown.count("toggle") % 2 == 1)
        return Worked(is_open, isinstance(thing, Door) and thing.sealed, by_hand)
