"""Proves a campaign on each of its difficulties, and gives the worst verdict."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from oxidd.util import DDMemoryError

from crawler.authoring.proving import coverage, explanation, findings, walkthrough
from crawler.authoring.proving.diagrams import MOST_NODES, CannotTell, Diagrams, Progress
from crawler.authoring.proving.events import Gift
from crawler.authoring.proving.findings import Place
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.reachability import States, reachable
from crawler.authoring.proving.relevance import Relevance
from crawler.authoring.proving.situation import Subject
from crawler.authoring.proving.sources import Sources
from crawler.authoring.proving.variables import Variables
from crawler.authoring.proving.verdicts import judge
from crawler.content.campaign import Campaign
from crawler.content.decisions import SCRIPT

Verdict = Literal["sound", "softlock", "unwinnable", "unknown"]
BUDGET = 1_000_000
_GRAVITY = ("sound", "unknown", "softlock", "unwinnable")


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
    endings_never_reached: tuple[str, ...] = ()
    items_never_reached: tuple[Gift, ...] = ()
    work: int = 0  # Of its budget.

    def seeded(self, seed: int) -> str:
        return self.script.replace("\nseed 0\n", f"\nseed {seed}\n", 1)


def prove(
    campaign: Campaign, budget: int = BUDGET, progress: Progress | None = None, *, script: bool = True
) -> Proof:
    """Decides whether the exit stays in reach whatever the party does, on every difficulty.

    `budget` bounds the work on each difficulty, and `progress` is told now and then how much has been done.
    Without `script`, no walkthrough is written.
    """
    proofs: dict[str, Proof] = {}
    writers: dict[str, Callable[[], str]] = {}
    proved: list[Subject] = []
    for name in dict.fromkeys([campaign.default_difficulty, *campaign.file.difficulties]):
        sources = Sources(campaign, name)
        if not any(_is_alike(subject, sources) for subject in proved):
            proved.append(Subject(Variables(Relevance(sources), Diagrams(budget, progress))))
            proofs[name], writers[name] = _prove(proved[-1])
    name, worst = max(proofs.items(), key=lambda pair: _GRAVITY.index(pair[1].verdict))
    where = f"On the difficulty `{name}`: " if len(proofs) > 1 and worst.verdict != "sound" else ""
    every = proofs.values()
    return replace(
        worst,
        script=writers[name]() if script else "",
        states=sum(each.states for each in every),
        work=sum(each.work for each in every),
        explanation=where + worst.explanation,
        endings_never_reached=tuple(
            e for e in worst.endings_never_reached if all(e in p.endings_never_reached for p in every)
        ),
        items_never_reached=tuple(
            i for i in worst.items_never_reached if all(i in p.items_never_reached for p in every)
        ),
    )


def _prove(subject: Subject) -> tuple[Proof, Callable[[], str]]:
    """Also returns what writes its walkthrough."""
    known = Proof("unknown", 0, "")
    writer: Callable[[], str] = _no_script
    try:
        model = Model(subject)
        reached = reachable(model, model.opening, model.start)
        known = replace(known, states=sum(map(model.diagrams.count, reached.values())))
        if doubt := findings.first_doubt(model, reached):
            raise CannotTell(doubt)
        known = _with_findings(known, model, reached)
        known, writer = _with_verdict(known, model, reached)
    except CannotTell as reason:
        known = replace(known, explanation=f"The prover cannot tell: {reason}.")
    except DDMemoryError:
        limit = f"it passed its limit of {MOST_NODES:,} diagram nodes"
        known = replace(known, explanation=f"The prover cannot tell: {limit}.")
    return replace(known, work=min(subject.diagrams.work, subject.diagrams.budget)), writer


def _no_script() -> str:
    return ""


def _with_findings(proof: Proof, model: Model, reached: States) -> Proof:
    made = [move for move in model.moves if findings.happens(move, model.diagrams.true, reached)]
    stepped_on = [move.action.onto for move in made if move.action.onto]
    squares = findings.squares_in([*findings.areas_in(reached), *stepped_on])
    every = {(name, square) for name, plan in model.campaign.plans.items() for square in plan.cells}
    (endings, met), (gifts, got) = findings.endings(model, reached), findings.gifts(model, reached)
    return replace(
        proof,
        reached=squares,
        never_reached=frozenset(every - squares),
        endings_never_reached=tuple(sorted(endings - met)),
        items_never_reached=tuple(sorted(gifts - got, key=lambda gift: (gift.item, gift.source))),
    )


def _with_verdict(proof: Proof, model: Model, reached: States) -> tuple[Proof, Callable[[], str]]:
    judgement = judge(model, reached)
    if judgement.winning:
        words = "The exit can be reached from every state that the party can get into."
        return replace(proof, verdict="sound", explanation=words), partial(walkthrough.winning, model, judgement.winning)
    if not judgement.fatal:
        return replace(proof, verdict="unwinnable", explanation=explanation.unwinnable(model, reached)), _no_script
    last = judgement.fatal[-1]
    future = reachable(model, last.move.target, last.outcome.state)
    words = explanation.softlock(model, last, future)
    stranded, no_return = findings.squares_in(findings.areas_in(future)), explanation.place_of(model, last.move)
    proof = replace(proof, verdict="softlock", explanation=words, stranded=stranded, no_return=no_return)
    return proof, partial(walkthrough.into_softlock, model, judgement.fatal, words)


def _is_alike(proved: Subject, other: Sources) -> bool:
    """Whether another difficulty is the same in all that a proof looked at."""

    def outline(sources: Sources) -> object:
        def rules(floor: str, decision: str) -> object:
            found = sources.books[floor].rules_for(decision)
            return [(rule.id, rule.when, rule.then, rule.trigger, rule.once, rule.consume) for rule in found]

        always = (SCRIPT, coverage.MASKS, "Movement: Fit", "Shot: Exclusion List")
        asked = sorted({*proved.consulted, *((floor, name) for floor in sources.books for name in always)})
        passages = [
            vars(sources.campaign.passage(floor, book, sources.difficulty))
            for floor, book in sources.books.items()
        ]
        beyond_units = [
            (each.label, each.floor, step)
            for each in sources.all
            for step in each.steps
            if not step.writes() or any(access.what != "unit" for access in step.writes())
        ]
        named = [
            {name: entry.parsed for name, entry in book.sections.get("named", {}).items()}
            for book in sources.books.values()
        ]
        modified = sources.modified & {"price", "moraleMax", "act"}
        return [rules(*question) for question in asked], passages, beyond_units, named, modified

    return not proved.read_difficulty and outline(proved.sources) == outline(other)
