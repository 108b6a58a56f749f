"""Binary decision diagrams, the variables that they are over, and the budget that they are worked within."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from oxidd.bcdd import BCDDFunction, BCDDManager

Bdd = BCDDFunction
Word = tuple[Bdd, ...]  # A whole number, lowest bit first.
Progress = Callable[[int], None]

_MOST_NODES = 2**23  # In all. With their tables, about 300 MB.
# Results cached. An operation cannot be interrupted, and on a diagram that outgrows the cache it takes
# exponential time, so one set may have only so many nodes. The large one is slow to make, so it is second.
CACHES = (2**18, 2**23)
_CACHED_FOR_A_NODE = 32
_NODES_A_UNIT = 100  # Of work.
_LAST_WEIGHED = 512  # Areas that are side by side often have the same set.
_WEIGHED_ONE_IN = 5  # Of small sets, for which weighing takes as long as the work that it measures.
_SMALL = 25  # Units of work.
_MOST_BITS = 10_000
_PROGRESS_EVERY = 500


class CannotTell(Exception):
    """The reason for a verdict of `unknown`."""


class TooLarge(CannotTell):
    """A set of states has outgrown the cache."""


@dataclass(frozen=True, eq=False)
class Variable:
    """A part of the state, from 0 up to a count. Each bit's number is even; the next is for its new value."""

    bits: tuple[int, ...]
    now: Word
    start: int


class Diagrams:
    """Besides the state, an event may depend on `answer` bits, which the player picks, and `chance` bits."""

    def __init__(self, budget: int, progress: Progress | None = None, cache: int = CACHES[0]) -> None:
        self.manager = BCDDManager(_MOST_NODES, cache, 1)
        self._largest = cache // _CACHED_FOR_A_NODE
        self.true, self.false = self.manager.true(), self.manager.false()
        self.variables: list[Variable] = []
        self.answers: list[int] = []
        self.chances: list[int] = []
        self.unwatched: list[int] = []  # Bits that a set of reached states leaves open.
        self.budget, self.work, self._progress = budget, 0, progress
        self._supports: dict[Bdd, frozenset[int]] = {}
        self._nodes_in = lru_cache(_LAST_WEIGHED)(Bdd.node_count)
        self._guesses = 0

    def spend(self, work: int) -> None:
        before, self.work = self.work, self.work + work
        if self.work > self.budget:
            raise CannotTell(f"it passed its budget of {self.budget:,} units of work")
        if self._progress and before // _PROGRESS_EVERY != self.work // _PROGRESS_EVERY:
            self._progress(self.work)

    def weigh(self, states: Bdd, *made_from: int) -> int:
        """The work of one operation on this set. If it was `made_from` small ones, theirs may serve."""
        self._guesses += 1
        if made_from and max(made_from) <= _SMALL and self._guesses % _WEIGHED_ONE_IN:
            return sum(made_from) // len(made_from)
        if (nodes := self._nodes_in(states)) > self._largest:
            raise TooLarge(f"its switches are so entangled that a diagram passed {self._largest:,} nodes")
        return 1 + nodes // _NODES_A_UNIT

    def variable(self, count: int, start: int = 0) -> Variable:
        bits = self._new_bits((count - 1).bit_length())
        self.variables.append(Variable(bits, tuple(map(self.manager.var, bits)), start))
        return self.variables[-1]

    def shared_bit(self, pool: list[int], index: int) -> int:
        """Every event numbers its answers and chances from 0."""
        pool += self._new_bits(max(0, index + 1 - len(pool)))
        return pool[index]

    def truth(self, holds: bool) -> Bdd:
        return self.true if holds else self.false

    def all(self, parts: Iterable[Bdd]) -> Bdd:
        joined = self.true
        for part in parts:
            joined &= part
        return joined

    def any(self, parts: Iterable[Bdd]) -> Bdd:
        joined = self.false
        for part in parts:
            joined |= part
        return joined

    def set_of(self, bits: Iterable[int]) -> Bdd:
        """For quantifying over."""
        return self.cube((bit, True) for bit in bits)

    def cube(self, values: Iterable[tuple[int, bool]]) -> Bdd:
        manager = self.manager
        lowest_first = sorted(values, key=lambda pair: -manager.var_to_level(pair[0]))
        return self.all(manager.var(bit) if value else manager.not_var(bit) for bit, value in lowest_first)

    def support(self, function: Bdd) -> frozenset[int]:
        """The bits that it depends on."""
        if function not in self._supports:
            self._supports[function] = self.joint_support([function])
        return self._supports[function]

    def joint_support(self, functions: Iterable[Bdd]) -> frozenset[int]:
        found, seen, waiting = set(), set(), list(set(functions))
        while waiting:
            if (node := waiting.pop()) not in seen and (below := node.cofactors()):
                seen.add(node)
                found.add(node.node_var())
                waiting += below
        self.spend(len(seen) // 20)
        return frozenset(bit for bit in found if bit is not None)

    def count(self, states: Bdd) -> int:
        state_bits = sum(len(variable.bits) for variable in self.variables) - len(self.unwatched)
        total = self.manager.num_vars()
        return states.sat_count(total) >> (total - state_bits)

    def number(self, value: int, width: int) -> Word:
        return tuple(self.truth(bool(value >> place & 1)) for place in range(width))

    def equals(self, word: Word, value: int) -> Bdd:
        if value >> len(word):
            return self.false
        return self.all(bit if value >> place & 1 else ~bit for place, bit in enumerate(word))

    def at_least(self, word: Word, value: int) -> Bdd:
        if value >> len(word):
            return self.truth(value < 0)
        holds = self.true
        for place, bit in enumerate(word):
            holds = bit & holds if value >> place & 1 else bit | holds
        return holds

    def plus(self, word: Word, value: int) -> Word:
        """It wraps round, so a negative value subtracts."""
        total, carry = [], self.false
        for place, bit in enumerate(word):
            one = bool(value >> place & 1)
            total.append(~(bit ^ carry) if one else bit ^ carry)
            carry = bit | carry if one else bit & carry
        return tuple(total)

    def _new_bits(self, count: int) -> tuple[int, ...]:
        if self.manager.num_vars() // 2 + count > _MOST_BITS:
            raise CannotTell(f"its state takes more than the limit of {_MOST_BITS:,} bits")
        return tuple(self.manager.add_vars(2 * count)[::2]) if count else ()


def either(condition: Bdd, then: Sequence[Bdd], otherwise: Sequence[Bdd]) -> Word:
    return tuple(condition.ite(one, other) for one, other in zip(then, otherwise, strict=True))
