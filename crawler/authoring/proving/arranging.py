"""Puts things in a row so that those that are tied together stand close."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)
Ties = Mapping[frozenset[Node], int]  # How strong each is.

_FURTHEST = 60  # Places that one is moved at a time.
_MOST_PASSES = 6


def tightened(row: Sequence[Node], ties: Ties[Node]) -> list[Node]:
    """Moves each in turn to where its ties are shortest, until none gains by moving.

    The parts of ties that lie outside the row are left out.
    """
    number = {node: place for place, node in enumerate(row)}
    within: dict[frozenset[int], int] = {}
    for tie, strength in ties.items():
        if len(part := frozenset(number[node] for node in tie if node in number)) > 1:
            within[part] = max(within.get(part, 0), strength)
    numbered = [([*tie], strength) for tie, strength in within.items()]
    ties_of: list[list[int]] = [[] for _ in row]
    for index, (members, _) in enumerate(numbered):
        for node in members:
            ties_of[node].append(index)
    order, place = list(range(len(row))), list(range(len(row)))

    def ends(members: list[int]) -> tuple[int, int]:
        return min(members, key=place.__getitem__), max(members, key=place.__getitem__)

    for _ in range(_MOST_PASSES):
        # How much more strength crosses the gap after each than the gap before it.
        opens, spans = [0] * len(row), [ends(members) for members, _ in numbered]
        for (first, last), (_, strength) in zip(spans, numbered, strict=True):
            opens[first] += strength
            opens[last] -= strength
        has_moved = False
        for node in [each for each in order if ties_of[each]]:
            here = place[node]
            low, high = max(0, here - _FURTHEST), min(len(row), here + _FURTHEST + 1)
            others = [each for each in order[low:high] if each != node]
            crossing = [0, *(opens[each] for each in others)]  # As differences, with its own ties left out.
            slope = [0] * len(crossing)
            for index in ties_of[node]:
                members, strength = numbered[index]
                for end, sign in zip(spans[index], (-1, 1), strict=True):
                    if end != node and low <= place[end] < high:
                        crossing[place[end] - low + (place[end] < here)] += sign * strength
                rest = [place[each] - low + (place[each] < here) for each in members if each != node]
                first, last = max(min(rest), 0), max(max(rest), 0)
                # It shortens as the node nears the first of the rest, and lengthens past the last.
                slope[0] -= strength
                for turn in (first, last + 1):
                    if turn < len(slope):
                        slope[turn] += strength
            costs = list(accumulate(map(sum, zip(crossing, accumulate(slope), strict=True))))
            best = min(range(len(costs)), key=costs.__getitem__)
            if costs[best] < costs[here - low]:
                has_moved = True
                order[low:high] = [*others[:best], node, *others[best:]]
                for at in range(low, high):
                    place[order[at]] = at
                for index in ties_of[node]:
                    members, strength = numbered[index]
                    for sign, (first, last) in ((-1, spans[index]), (1, now := ends(members))):
                        opens[first] += sign * strength
                        opens[last] -= sign * strength
                    spans[index] = now
        if not has_moved:
            break
    return [row[each] for each in order]
