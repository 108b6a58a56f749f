"""What a rule's `when` depends on."""

from collections.abc import Iterator
from dataclasses import dataclass

from crawler.rules import RuleBook, When

_FIXED = {"floor", "difficulty", "run.tier", "tier_at_least"}
_HELD = {"has_artifact", "run.artifacts"}


class CannotTell(Exception):
    """The reason for a verdict of `unknown`."""


@dataclass(frozen=True)
class Reads:
    flags: frozenset[str] = frozenset()
    items: frozenset[str] = frozenset()
    others: frozenset[str] = frozenset()  # Context keys and condition types that the prover does not follow.
    difficulty: bool = False

    @property
    def changes_in_play(self) -> bool:
        return bool(self.flags or self.items or self.others)


def reads(when: When | None, book: RuleBook, given: tuple[str, ...] = ()) -> Reads:
    """Errs toward too much: any word in a `when` that reads flags may be a flag. `given` keys are known."""
    whens, named = [when] if when else [], book.definitions("named", When)
    keys: set[str] = set()
    words: set[str] = set()
    met: set[str] = set()
    while whens:
        each = whens.pop()
        mentions = each.mentions()
        keys.update(mentions.keys, mentions.types)
        words.update(_words(each.root))
        whens += [named[name] for name in set(mentions.named) - met if name in named]
        met.update(mentions.named)
    others = {key for key in keys - _FIXED - _HELD - {"flags"} if key.partition(".")[0] not in given}
    others.update(word for word in words if word.startswith("$"))
    return Reads(
        frozenset(words if "flags" in keys else ()),
        frozenset(words if keys & _HELD else ()),
        frozenset(others),
        "difficulty" in keys,
    )


def _words(raw: object) -> Iterator[str]:
    if isinstance(raw, str):
        yield raw
    elif isinstance(raw, dict | list):
        for inner in raw.values() if isinstance(raw, dict) else raw:
            yield from _words(inner)
