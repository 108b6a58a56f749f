"""Proves a campaign on each of its difficulties and for each party, and gives the worst verdict."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import filterfalse, product
from typing import Literal, NamedTuple

from oxidd.util import DDMemoryError

from crawler.authoring.proving import coverage, explanation, findings, walkthrough
from crawler.authoring.proving.diagrams import CACHES, CannotTell, Diagrams, Progress, TooLarge
from crawler.authoring.proving.events import Gift
from crawler.authoring.proving.findings import Place
from crawler.authoring.proving.itinerary import Stop
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.parties import Pick, every_pick, picks_alike
from crawler.authoring.proving.reachability import Reached, States, reachable
from crawler.authoring.proving.relevance import Relevance
from crawler.authoring.proving.situation import Subject
from crawler.authoring.proving.sources import Sources
from crawler.authoring.proving.variables import Variables
from crawler.authoring.proving.verdicts import judge
from crawler.content.campaign import Campaign
from crawler.content.candidates import with_party
from crawler.content.decisions import SCRIPT

Verdict = Literal["sound", "softlock", "unwinnable", "unknown"]
OnSoftlock = Callable[[], None] | None
BUDGET = 2_000_000
MOST_PICKS = 100  # That are proved apart, on one difficulty.
_GRAVITY = ("sound", "unknown", "softlock", "unwinnable")


class _WrittenWhenRead:
    """A field that may be given a function for its text, which is called when the field is first read."""

    def __get__(self, proof: object, owner: type | None = None) -> str:
        if proof is None:
            return ""
        if callable(text := vars(proof)["_script"]):
            text = vars(proof)["_script"] = text()
        return str(text)

    def __set__(self, proof: object, text: str | Callable[[], str]) -> None:
        vars(proof)["_script"] = text


@dataclass(frozen=True)
class Proof:
    verdict: Verdict
    states: int
    explanation: str
    # The winning walkthrough, or the shortest one into the softlock. It can take longer than the proof.
    script: _WrittenWhenRead = _WrittenWhenRead()
    reached: frozenset[Place] | None = None  # Squares that some play gets to. None if that is not known.
    never_reached: frozenset[Place] = frozenset()
    stranded: frozenset[Place] = frozenset()  # Where the party can still go after the softlock.
    no_return: Place | None = None  # The square of the action that makes it.
    endings_never_reached: tuple[str, ...] = ()
    items_never_reached: tuple[Gift, ...] = ()
    work: int = 0  # Of its budget.
    # Works out the way that wins, or that leads into the softlock, for showing on a map.
    stops: Callable[[], list[Stop]] = field(default=list, compare=False, repr=False)

    def seeded(self, seed: int) -> str:
        return self.script.replace("\nseed 0\n", f"\nseed {seed}\n", 1)


class _Case(NamedTuple):
    difficulty: str
    party: Pick

    def in_words(self, proved: Collection["_Case"]) -> str:
        """It names only what differed from one proof to another."""
        difficulties, parties = map(set, zip(*proved, strict=True))
        words = f"On the difficulty `{self.difficulty}`" if len(difficulties) > 1 else ""
        if len(parties) > 1:
            party = ", ".join(f"`{name}`" for name in self.party)
            words = f"{words}, with the party {party}" if words else f"With the party {party}"
        return words and f"{words}: "


def prove(
    campaign: Campaign,
    budget: int = BUDGET,
    progress: Progress | None = None,
    *,
    on_softlock: OnSoftlock = None,
) -> Proof:
    """Decides whether the exit stays in reach whatever the party does, on every difficulty and pick.

    `budget` bounds the work on each of those, and `progress` is told now and then how much has been done.
    `on_softlock` is called as soon as it is sure that there is one.
    """
    proofs: dict[_Case, Proof] = {}
    worst, worst_case, write_script = Proof("sound", 0, ""), _Case("", ()), None
    for case, proof, writer in _each_proof(campaign, budget, progress, on_softlock):
        if not proofs or _GRAVITY.index(proof.verdict) > _GRAVITY.index(worst.verdict):
            worst, worst_case, write_script = proof, case, writer
        proofs[case] = replace(proof, stops=list)
        del proof, writer  # Their diagrams are large.
    where, made = "" if worst.verdict == "sound" else worst_case.in_words(proofs), proofs.values()
    endings = (
        each for each in worst.endings_never_reached if all(each in p.endings_never_reached for p in made)
    )
    items = (each for each in worst.items_never_reached if all(each in p.items_never_reached for p in made))
    return replace(
        worst,
        script=write_script or "",
        states=sum(each.states for each in made),
        work=sum(each.work for each in made),
        explanation=where + worst.explanation,
        endings_never_reached=tuple(endings),
        items_never_reached=tuple(items),
    )


def _each_proof(
    campaign: Campaign, budget: int, progress: Progress | None, on_softlock: OnSoftlock
) -> Iterator[tuple[_Case, Proof, Callable[[], str] | None]]:
    """One proof serves for every difficulty and party that it cannot tell from its own."""
    names = dict.fromkeys((campaign.default_difficulty, *campaign.file.difficulties))
    picks, covered = every_pick(campaign), set[tuple[str, Pick]]()
    has_many_blocks = any(len(plan.blocks) > 3 for plan in campaign.plans.values())
    caches = CACHES[has_many_blocks:]  # The first would be outgrown.

    @cache  # Word of a softlock does not wait for the others.
    def sources(name: str, pick: Pick) -> Sources:
        return Sources(with_party(campaign, pick), name)

    for name in names:
        for count, (_, pick) in enumerate(filterfalse(covered.__contains__, product([name], picks))):
            if count == MOST_PICKS:
                words = f"The prover cannot tell: over {count} parties differ in what bears on the way out."
                yield _Case(name, pick), Proof("unknown", 0, words), None
                return
            relevance = Relevance(sources(name, pick))
            subject, proof, writer = _prove(relevance, budget, progress, caches, on_softlock)
            levels = [each for each in names if each == name or _is_alike(subject, sources(each, pick))]
            covered.update(product(levels, picks_alike(relevance, picks) if picks[1:] else picks))
            yield _Case(name, pick), proof, writer
            del subject, proof, writer


def _prove(
    relevance: Relevance,
    budget: int,
    progress: Progress | None,
    caches: tuple[int, ...],
    on_softlock: OnSoftlock,
) -> tuple[Subject, Proof, Callable[[], str] | None]:
    """On one difficulty. The last is what writes its walkthrough."""
    subject = Subject(Variables(relevance, Diagrams(budget, progress, caches[0])))
    proof, write_script = Proof("unknown", 0, ""), None
    try:
        model = Model(subject)
        reached = reachable(model, model.opening, model.start)
        proof = replace(
            proof, states=sum(model.diagrams.count(each) * n for each, n in Counter(reached.values()).items())
        )
        if doubt := findings.first_doubt(model, reached):
            raise CannotTell(doubt)
        proof = _with_findings(proof, model, reached)
        proof, write_script = _with_verdict(proof, model, reached, on_softlock)
    except (CannotTell, DDMemoryError) as error:
        if isinstance(error, TooLarge) and caches[1:]:
            return _prove(relevance, budget, progress, caches[1:], on_softlock)
        reason = error if isinstance(error, CannotTell) else "its diagrams have used up their memory"
        proof = replace(proof, explanation=f"The prover cannot tell: {reason}.")
    return subject, replace(proof, work=min(subject.diagrams.work, budget)), write_script


def _with_findings(proof: Proof, model: Model, reached: States) -> Proof:
    stood_in = dict.fromkeys(findings.areas_in(reached))
    stepped_on = [
        onto
        for move in model.moves
        if (onto := move.action.onto) and onto not in stood_in
        if findings.happens(move, model.diagrams.true, reached)
    ]
    squares = findings.squares_in([*stood_in, *stepped_on])
    every = {(name, square) for name, plan in model.campaign.plans.items() for square in plan.cells}
    (endings, met), (gifts, got) = findings.endings(model, reached), findings.gifts(model, reached)
    return replace(
        proof,
        reached=squares,
        never_reached=frozenset(every - squares),
        endings_never_reached=tuple(sorted(endings - met)),
        items_never_reached=tuple(sorted(gifts - got, key=lambda gift: (gift.item, gift.source))),
    )


def _with_verdict(
    proof: Proof, model: Model, reached: Reached, on_softlock: OnSoftlock
) -> tuple[Proof, Callable[[], str] | None]:
    judgement = judge(model, reached, on_softlock)
    if judgement.winning:
        words = "The exit can be reached from every state that the party can get into."
        stops = partial(walkthrough.winning_stops, model, judgement.winning)
        proof = replace(proof, verdict="sound", explanation=words, stops=stops)
        return proof, partial(walkthrough.winning, model, judgement.winning)
    if not judgement.fatal:
        return replace(proof, verdict="unwinnable", explanation=explanation.unwinnable(model, reached)), None
    last = judgement.fatal[-1]
    future = reachable(model, last.move.target, last.outcome.state)
    words = explanation.softlock(model, judgement.fatal, future)
    stranded, no_return = (
        findings.squares_in(findings.areas_in(future)),
        explanation.place_of(model, last.move),
    )
    proof = replace(proof, verdict="softlock", explanation=words, stranded=stranded, no_return=no_return)
    proof = replace(proof, stops=partial(walkthrough.stops_into_softlock, model, judgement.fatal))
    return proof, partial(walkthrough.into_softlock, model, judgement.fatal, words)


def _is_alike(proved: Subject, other: Sources) -> bool:
    """Whether another difficulty is the same in all that a proof looked at."""

    def outline(sources: Sources) -> object:
        def rules(floor: str, decision: str) -> object:
            found = sources.books[floor].rules_for(decision)
            return [
                (rule.id, rule.when, coverage.bearing_ops(rule), rule.trigger, rule.once, rule.consume)
                for rule in found
            ]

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
            if proved.relevance.heeds(step)
        ]
        named = [
            {name: entry.parsed for name, entry in book.sections.get("named", {}).items()}
            for book in sources.books.values()
        ]
        modified = sources.modified & {"price", "moraleMax", "act"}
        talks = [(each.floor, each.speaker.id, each.conversation.root) for each in sources.dialogues]
        return [rules(*question) for question in asked], passages, beyond_units, named, modified, talks

    return not proved.read_difficulty and outline(proved.sources) == outline(other)
