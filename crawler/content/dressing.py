"""Who may wear a piece of gear, and where it goes. Play and the prover both ask here."""

from collections.abc import Iterable, Sequence

from crawler.content.abilities import Ability
from crawler.content.actors import ActorKind
from crawler.records import dataclass
from crawler.rules import Decision


def may_wear(kind: ActorKind, gear: Ability) -> bool:
    return not gear.wearers or not {kind.name, *kind.flags}.isdisjoint(gear.wearers)


@dataclass(frozen=True)
class Slots:
    """Each named slot holds one piece. Gear for none of them shares the unnamed ones."""

    named: tuple[str, ...]
    unnamed: int

    @classmethod
    def of(cls, capacity: Decision) -> "Slots":
        """From `Inventory: Capacity`."""
        return cls(tuple(dict.fromkeys(capacity.names("gearSlots"))), int(capacity.number("wornSlots")))

    def slot_for(self, gear: Ability) -> str:
        """Empty if it has no named one."""
        return gear.slot if gear.slot in self.named else ""

    def has_place_for(self, gear: Ability) -> bool:
        """On a unit that wears nothing."""
        return bool(self.slot_for(gear) or self.unnamed)

    def sharing(self, gear: Ability, worn: Iterable[Ability]) -> list[Ability]:
        """Those pieces that are worn where this one would be."""
        return [each for each in worn if self.slot_for(each) == self.slot_for(gear)]

    def is_full(self, gear: Ability, worn: Iterable[Ability]) -> bool:
        return len(self.sharing(gear, worn)) >= (1 if self.slot_for(gear) else self.unnamed)

    def misfits(self, kind: ActorKind, worn: Sequence[Ability]) -> list[int]:
        """The places in the list of the pieces that cannot stay on. Of two for one slot, the later stays."""
        kept: list[Ability] = []
        shed = []
        for place, gear in reversed(list(enumerate(worn))):
            if not may_wear(kind, gear) or (self.named and self.is_full(gear, kept)):
                shed.append(place)
            else:
                kept.append(gear)
        return sorted(shed)
