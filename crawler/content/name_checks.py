"""The one pass that checks every marked name."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import takewhile

from crawler.content.holders import Use
from crawler.content.name_kinds import NAME_KINDS, NameKind
from crawler.content.names import Names
from crawler.rules import Problem
from crawler.rules.problems import error_at, suggest, warning_at

_MOST_HINTS = 200  # Finding a near name is slow.
_MOST_COMPARISONS = 200_000
_DIGIT = re.compile(r"\d")


def fatal_name_problems(names: Names) -> Iterator[Problem]:
    """Those that keep a campaign from being played."""
    uses = (use for use in names.uses if use.mark.must_exist and not use.holder.in_rule_file)
    return (problem for problem in _Check(names).problems(uses) if problem.is_error)


def name_problems(names: Names, but_for_file: str) -> Iterator[Problem]:
    return _Check(names).problems(use for use in names.uses if use.holder.origin.file != but_for_file)


class _Check:
    def __init__(self, names: Names) -> None:
        self.names, self.campaign = names, names.campaign
        self._read: dict[str, set[str]] = {}
        self._hints_left, self._comparisons_left = _MOST_HINTS, _MOST_COMPARISONS

    def problems(self, uses: Iterable[Use]) -> Iterator[Problem]:
        for use in uses:
            kind = NAME_KINDS[use.mark.to]
            if use.mark.to == "square":
                yield from self._square(use)
            elif use.mark.role != "reads":
                yield from self._unread(use, kind)
            elif kind.checked:
                yield from self._unknown(use, kind)

    def _unknown(self, use: Use, kind: NameKind) -> Iterator[Problem]:
        mark, name, holder = use.mark, use.name, use.holder
        pool = self.names.pool(mark, holder.floor, holder)
        if name in pool:
            if mark.accepts and holder.floor:
                found = self.campaign.things[self.campaign.plans[holder.floor].qualified(name)].thing
                if not mark.accepts(found) or found is holder.value:
                    cause = f"`{_field(use)}` names `{name}`, which is not {mark.wanted}"
                    yield _problem(use, "bad-target", cause, is_error=True)
            return
        is_error = mark.must_exist and (mark.to != "thing" or _is_tied_to_its_floor(use))
        if is_error or not re.fullmatch(kind.made_in_play, name):
            constants = (each.name for each in holder.uses if each.mark.to == "constant")
            hint = self._hint(name, {*pool, *constants} - {name} if mark.to == "value" else pool)
            cause = kind.lack.format(noun=kind.noun, name=name, field=_field(use)) + hint
            yield _problem(use, kind.code, cause, is_error=is_error)

    def _unread(self, use: Use, kind: NameKind) -> Iterator[Problem]:
        if kind.readers is None:
            return
        if use.mark.to not in self._read:
            read = set(kind.readers(self.names))
            # A name that is read and does not exist is the slip itself, and is reported where it is read.
            self._read[use.mark.to] = read.intersection(self.names.known(use.mark.to))
        if use.name in (read := self._read[use.mark.to]):
            return
        hint = self._hint(use.name, read) if kind.unread == "always" else self._slip_for(use.name, read)
        if hint or kind.unread == "always":
            code = "unread-name" if kind.code == "unknown-name" else kind.code
            yield _problem(use, code, f"nothing reads the {kind.noun} `{use.name}`{hint}")

    def _square(self, use: Use) -> Iterator[Problem]:
        """A rectangle needs one open square. With no floor given, any floor's will do."""
        numbers, floor = [int(each) for each in use.name.split(",")], use.holder.floor
        (west, east), (north, south) = ((min(part), max(part)) for part in (numbers[0::2], numbers[1::2]))
        plans = [self.campaign.plans[floor]] if floor else list(self.campaign.plans.values())
        inside = False
        for plan in plans:
            xs = range(max(west, 0), min(east + 1, plan.width))
            ys = range(max(north, 0), min(south + 1, plan.height))
            inside = inside or bool(xs and ys)
            if any((x, y) in plan.cells for y in ys for x in xs):
                return
        what = f"square {use.name}" if len(numbers) == 2 else f"all of {west},{north} to {east},{south}"
        where = ("in rock" if inside else "outside the rows") + ("" if floor else " on every floor")
        is_error = use.mark.must_exist and _is_tied_to_its_floor(use)
        origin = use.holder.origin.at(*use.keys)
        origin = origin.on(floor, (west, north)) if floor else origin
        message = f"{use.label}: {what} is {where}"
        yield error_at(origin, "bad-file", message) if is_error else warning_at(origin, "bad-square", message)

    def _hint(self, name: str, known: Collection[str]) -> str:
        self._hints_left -= 1
        if self._hints_left < 0:
            return ""
        # The first word of a name is too short to be found as a near miss: `hp` for `hpMax`.
        longer = [each for each in known if each.startswith((f"{name}Max", f"{name} "))]
        return suggest(min(longer, default=name), known)

    def _slip_for(self, name: str, read: Collection[str]) -> str:
        """Only a very near name is offered. `gate1` and `gate2` are two names."""
        self._comparisons_left -= len(read)
        alike = (
            (each for each in read if abs(len(each) - len(name)) < 2) if self._comparisons_left > 0 else ()
        )
        near = [
            each
            for each in alike
            if _one_slip_apart(name.casefold(), each.casefold())
            and _DIGIT.sub("", each) != _DIGIT.sub("", name)
        ]
        return f"; did you mean `{min(near)}`?" if near else ""


def _is_tied_to_its_floor(use: Use) -> bool:
    """Only in a sheet, or in a floor's own rule, is a missing thing or square an error."""
    return bool(use.holder.floor) and not use.holder.is_definition


def _one_slip_apart(one: str, other: str) -> bool:
    """One letter left out, added or changed, or two swapped. In a very short name that is no slip."""
    start = _shared_start(one, other)
    end = _shared_start(one[start:][::-1], other[start:][::-1])
    left, right = one[start : len(one) - end], other[start : len(other) - end]
    last_word = re.split(r"[\W_]", one)[-1] if not end else one
    return len(last_word) > 2 and (max(len(left), len(right)) < 2 or (len(left) == 2 and left == right[::-1]))


def _shared_start(one: str, other: str) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _field(use: Use) -> str:
    return next((key for key in reversed(use.keys) if isinstance(key, str)), "")


def _problem(use: Use, code: str, cause: str, *, is_error: bool = False) -> Problem:
    return (error_at if is_error else warning_at)(use.origin, code, f"{use.label}: {cause}")
