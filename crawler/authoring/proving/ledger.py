"""A state of the game, cut down to what is at stake: one bit for each yes-or-no fact, and some amounts."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from crawler.grid import Square

Place = tuple[str, Square]
Sort = Literal["flag", "key", "unlocked", "moved", "taken", "script", "spawned", "gone"]
PARTY = ""


class Facts(NamedTuple):
    bits: int
    amounts: tuple[float, ...]

    def gaining(self, bits: int) -> "Facts":
        return Facts(self.bits | bits, self.amounts)

    def holding(self, slot: int, amount: float) -> "Facts":
        return Facts(self.bits, (*self.amounts[:slot], amount, *self.amounts[slot + 1 :]))


@dataclass(frozen=True, eq=False)
class Figure:
    """An actor that is at stake."""

    id: str
    floor: str
    square: Square
    kind: str  # A key of `Campaign.kinds`.
    reference: str  # What a walkthrough calls it.
    spawned: bool = False


class Ledger:
    def __init__(self) -> None:
        self.bits: dict[tuple[Sort, str], int] = {}
        self.meanings: list[tuple[Sort, str]] = []
        self.slots: dict[tuple[str, str], int] = {}  # By holder and item.

    def enter(self, sort: Sort, name: str) -> int:
        if (sort, name) not in self.bits:
            self.bits[sort, name] = 1 << len(self.meanings)
            self.meanings.append((sort, name))
        return self.bits[sort, name]

    def bit(self, sort: Sort, name: str) -> int:
        """Nothing, for a fact that is not at stake."""
        return self.bits.get((sort, name), 0)

    def slot(self, holder: str, item: str) -> int:
        return self.slots.setdefault((holder, item), len(self.slots))

    def spelled(self, bits: int) -> list[tuple[Sort, str]]:
        return [self.meanings[bit.bit_length() - 1] for bit in each_bit(bits)]


def each_bit(bits: int) -> list[int]:
    found = []
    while bits:
        found.append(lowest := bits & -bits)
        bits ^= lowest
    return found
