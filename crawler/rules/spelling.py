"""Finds the name that was meant by one written in another letter case."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property


class Pool(Collection[str]):
    """Names in tiers. One that differs only in case from a name of an earlier tier is left out."""

    def __init__(self, *tiers: Iterable[str]) -> None:
        self._names: set[str] = set()
        for tier in tiers:
            names = self._names
            names |= {name for name in tier if self.spelt(name) not in names} if names else set(tier)
            vars(self).pop("_by_fold", None)

    @cached_property
    def _by_fold(self) -> dict[str, list[str]]:
        by_fold: dict[str, list[str]] = {}
        for name in self._names:
            by_fold.setdefault(_folded(name), []).append(name)
        return by_fold

    def spelt(self, name: str) -> str:
        """The one name here that differs from this only in case, or else this."""
        if name in self._names:
            return name
        alike = self._by_fold.get(_folded(name), ())
        return alike[0] if len(alike) == 1 else name

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def spelt(name: str, known: Collection[str]) -> str:
    """`Pool.spelt`, for a single name."""
    return name if name in known else Pool(known).spelt(name)


def _folded(name: str) -> str:
    """macOS may save an accent apart from its letter."""
    return unicodedata.normalize("NFC", name).casefold()
