"""What the prover says of a campaign, as the editor holds it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from crawler.grid import Square

Squares = dict[str, set[Square]]  # By floor.
_TITLES = {
    "sound": "Sound",
    "softlock": "Softlock",
    "unwinnable": "Unwinnable",
    "unknown": "Unknown",
    "errors": "No verdict: errors",
    "failed": "No verdict",
}


@dataclass(frozen=True)
class Verdict:
    kind: str  # One of the prover's four, or else `errors` or `failed`.
    explanation: str
    never_reached: Squares = field(default_factory=dict)
    stranded: Squares = field(default_factory=dict)
    no_return: Squares = field(default_factory=dict)
    endings: tuple[str, ...] = ()  # These two are what no play can reach.
    items: tuple[str, ...] = ()
    is_whole: bool = True  # A softlock is known before the way into it is.

    @classmethod
    def from_json(cls, said: dict[str, Any]) -> "Verdict":
        if said["verdict"] == "errors":
            return cls("errors", f"Errors keep the game from reading it. The first: {said['explanation']}")
        return cls(
            said["verdict"],
            said["explanation"],
            _by_floor(said["never_reached"]),
            _by_floor(said["stranded"]),
            _by_floor(filter(None, [said["no_return"]])),
            tuple(said["endings"]),
            tuple(said["items"]),
        )

    @property
    def title(self) -> str:
        return _TITLES[self.kind]

    @property
    def has_a_way(self) -> bool:
        return self.is_whole and self.kind in ("sound", "softlock")

    @property
    def lines(self) -> list[str]:
        squares = [f"{len(each):,} on {floor}" for floor, each in sorted(self.never_reached.items())]
        missed = {"Endings": self.endings, "Items": self.items, "Squares": squares}
        return [
            self.explanation,
            *(f"{what} that nobody can reach: {', '.join(them)}." for what, them in missed.items() if them),
        ]


SOFTLOCK_SO_FAR = Verdict("softlock", "A player can get stuck. Finding the shortest way…", is_whole=False)


def _by_floor(places: Iterable[tuple[str, list[int]]]) -> Squares:
    found: Squares = defaultdict(set)
    for floor, (x, y) in places:
        found[floor].add((x, y))
    return dict(found)
