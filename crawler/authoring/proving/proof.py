"""Runs the searches, and gives the verdict."""

import shlex
import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal

from crawler.authoring.proving import telling
from crawler.authoring.proving.board import Board
from crawler.authoring.proving.hunt import any_softlock, shortest_softlock
from crawler.authoring.proving.ledger import Place
from crawler.authoring.proving.reading import CannotTell, reads
from crawler.authoring.proving.script import Writer, with_gains
from crawler.authoring.proving.search import Move, Search
from crawler.authoring.proving.stakes import FIXED_DECISIONS, PROMPT, Stakes
from crawler.authoring.proving.straying import rule_out_strays
from crawler.content.campaign import Campaign
from crawler.content.decisions import SCRIPT

Verdict = Literal["sound", "softlock", "unwinnable", "unknown"]
BUDGET = 100_000
_MOST_ROAMED = 5_000
_GRAVITY = ("sound", "unknown", "softlock", "unwinnable")
_BEARING = (*FIXED_DECISIONS, PROMPT, SCRIPT, "Movement: Fit", "Shot: Exclusion List", "Actor: Remains")


@dataclass(frozen=True)
class Proof:
    verdict: Verdict
    states: int
    explanation: str
    script: str = ""  # The winning walkthrough, or the shortest one into the softlock.
    reached: frozenset[Place] | None = None  # Squares that some play gets to. None if that is not known.
    never_reached: frozenset[Place] = frozenset()
    stranded: frozenset[Place] = frozenset()  # Where the party can still go after the softlock.
    no_return: Place | None = None  # The square of the action that makes it.

    def seeded(self, seed: int) -> str:
        return self.script.replace("\nseed 0\n", f"\nseed {seed}\n", 1)


def prove(campaign: Campaign, budget: int = BUDGET, progress: Callable[[int], None] | None = None) -> Proof:
    """Decides whether the exit stays in reach whatever the party does, on every difficulty."""
    proofs = {name: _prove(campaign, name, budget, progress) for name in _difficulties(campaign)}
    name, worst = max(proofs.items(), key=lambda pair: _GRAVITY.index(pair[1].verdict))
    where = f"On the difficulty `{name}`: " if len(proofs) > 1 and worst.verdict != "sound" else ""
    return replace(
        worst, states=sum(each.states for each in proofs.values()), explanation=where + worst.explanation
    )


def _difficulties(campaign: Campaign) -> list[str]:
    """The default, and each other whose rules differ in a way that the prover could notice."""

    def outline(difficulty: str) -> object:
        found = []
        for book in (campaign.rules(floor, difficulty) for floor in campaign.plans):
            for rule in book.rules.values():
                if rule.decision in _BEARING or rule.decision.startswith(("Shop", "Inventory")):
                    written = repr(
                        (rule.id, rule.enabled, rule.priority, rule.once, rule.consume, rule.trigger)
                    )
                    written += repr(
                        (rule.when, [op.model_dump() for op in rule.then], reads(rule.when, book))
                    )
                    found.append(
                        written + difficulty * ("difficulty" in written.replace("difficulty=False", ""))
                    )
            found.append(repr(book.sections.get("named")))
        return tuple(found)

    names = list(dict.fromkeys([campaign.default_difficulty, *campaign.file.difficulties]))
    if len(names) == 1 or any("difficulty" in repr(kind.effects) for kind in campaign.kinds.values()):
        return names
    distinct: dict[object, str] = {}
    for name in names:
        distinct.setdefault(outline(name), name)
    return list(distinct.values())


def _prove(campaign: Campaign, difficulty: str, budget: int, progress: Callable[[int], None] | None) -> Proof:
    search = None
    try:
        search = Search(Board(Stakes(campaign, difficulty)), budget, progress)
        return _decide(search)
    except CannotTell as reason:
        return Proof(
            "unknown", min(budget, search.states) if search else 0, f"The prover cannot tell: {reason}."
        )


def _decide(search: Search) -> Proof:
    board, openings = search.board, search.openings()
    starts = [move.state for move in openings if move.outcome.won is None]
    winning = [
        move
        for move in openings
        if move.outcome.won or (move.outcome.won is None and search.can_win(move.state, True))
    ]
    if not winning:
        future = search.roam(starts, search.budget)
        rule_out_strays(search, winnable=False)
        proof = Proof("unwinnable", search.states, telling.unwinnable(search, future))
        return _mapped(search, proof, future[0] if future else None)
    if not any_softlock(search, board.can_pay):
        everywhere = search.everywhere(starts, search.budget)
        rule_out_strays(search, winnable=True)
        opening = winning[0]
        moves = [
            opening,
            *([] if opening.outcome.won else search.winning_moves(opening.state, board.can_pay)),
        ]
        explanation = "The exit can be reached from every state that the party can get into."
        kinds = board.campaign.kinds
        fights = any(kinds[each].hostile for each in board.campaign.things.keys() & kinds.keys())
        lines = Writer(search, well_equipped=fights).follow(with_gains(search, moves, all_of_them=fights))
        script = _script(search, "A winning walkthrough.", [*lines, "fight", "expect won"])
        proof = Proof("sound", search.states, explanation, script)
        return _mapped(search, proof, everywhere)
    fatal = shortest_softlock(search, board.can_pay)
    _rule_out_doubts(search, fatal)
    future, everywhere = search.roam([fatal[-1].state], _MOST_ROAMED), search.everywhere(starts, _MOST_ROAMED)
    explanation = telling.softlock(search, fatal, future)
    writer = Writer(search, well_equipped=False)
    lines = [*writer.follow(fatal), "expect not won"]
    proof = Proof(
        "softlock",
        search.states,
        explanation,
        _script(search, f"The shortest way into a softlock. {explanation}", lines),
        stranded=_places(search, future[0] if future else search.region(search.fullest(fatal[-1].state))),
        no_return=fatal[-1].deed.place
        if fatal[-1].deed.verb != "step" or board.nodes[fatal[-1].deed.enters or 0].eventful
        else writer.place,
    )
    return _mapped(search, proof, everywhere)


def _rule_out_doubts(search: Search, fatal: list[Move]) -> None:
    """A softlock that rests on something that is not followed exactly is not called one."""
    board = search.board
    for move in fatal:
        if move.deed.verb == "drop":
            raise CannotTell(
                f"the way out needs {move.deed.item}, which can be sold, used up or thrown away;"
                " an item is safe once some door names it as its `key`"
            )
    sold = [deed for deeds in board.risks for deed in deeds if deed.price and deed.figure]
    if not board.can_pay and (any(m.deed.price for m in fatal) or search.can_win(fatal[-1].state, True)):
        raise CannotTell(
            f"the way out may need {telling.listed(deed.item for deed in sold)} from a shop,"
            " and the party may lack the Essence or spend it on something else"
        )


def _places(search: Search, numbers: Iterable[int]) -> frozenset[Place]:
    nodes = search.board.nodes
    return frozenset((nodes[number].floor, square) for number in numbers for square in nodes[number].squares)


def _mapped(search: Search, proof: Proof, numbers: set[int] | None) -> Proof:
    if numbers is None:
        return proof
    reached, plans = _places(search, numbers), search.board.campaign.plans
    squares = {(name, square) for name, plan in plans.items() for square in plan.cells}
    return replace(proof, reached=reached, never_reached=frozenset(squares - reached))


def _script(search: Search, remark: str, lines: list[str]) -> str:
    difficulty = search.board.stakes.difficulty
    opening = [f"# {line}" for line in textwrap.wrap(remark, 100)] + ["seed 0"]
    if difficulty != search.board.campaign.default_difficulty:
        opening.append(shlex.join(["difficulty", difficulty]))
    return "\n".join([*opening, *lines, ""])
