"""Whether the crosshair offers a thing or an actor: its prompt's rules, and masks."""

from collections.abc import Mapping
from typing import Any

from crawler.authoring.proving import coverage, goods
from crawler.authoring.proving.diagrams import Bdd
from crawler.authoring.proving.situation import UNKNOWN, Situation, Varying
from crawler.authoring.proving.variables import RECRUITED
from crawler.content import ops
from crawler.content.abilities import Ability
from crawler.content.actors import ActorKind
from crawler.content.dressing import Slots, may_wear
from crawler.fixtures.conditions import Value
from crawler.fixtures.machine import CanPay, HasRoom, Known, PromptFact
from crawler.fixtures.thing import Placed
from crawler.rules import Decision
from crawler.world.crosshair import actor_context
from crawler.world.masks import veil_by

# For each way of being dressed in which it can be used: the gear whose mask the party wears ("" for none, or
# None if that does not matter), and where that works.
Offers = list[tuple[str | None, Bdd]]
_FURTHEST_USE = 2.5  # Metres from its middle, at the usual reach.


def thing_offers(situation: Situation, placed: Placed, own: Mapping[str, Any] | None = None) -> Offers:
    own, facts = own or situation.own(placed), situation.facts(placed, own)
    machine, source = situation.campaign.machines[placed.id], f"`{placed.id}`"

    def told(fact: PromptFact) -> Varying:
        def cases() -> list[tuple[Value, Bdd]]:
            applies = situation.holds(fact.when, {"own": own}, source)
            found = _values(situation, fact, facts) if applies != situation.false else []
            return [(None, ~applies), *((value, applies & where) for value, where in found)]

        return Varying(cases)

    thing = facts | {name: told(fact) for name, fact in machine.prompt_facts.items()}
    offered = situation.state(placed, "usable", own) & situation.where(coverage.PROMPT, _offers, thing=thing)
    return (
        _unmasked(situation, {**facts, "Name": placed.name}, offered)
        if placed.thing.mask
        else [(None, offered)]
    )


def actor_offers(situation: Situation, kind: ActorKind, local_id: str) -> Offers:
    if "Hidden" in kind.flags:
        return []
    context = actor_context(kind, local_id, Varying.truth(lambda: party_has_room(situation)))
    return _unmasked(situation, kind.facts, situation.where(coverage.PROMPT, _offers, **context))


def party_has_room(situation: Situation) -> Bdd:
    diagrams, recruits = situation.diagrams, situation.subject.sources.recruits
    first = len(situation.campaign.file.party)
    room = situation.false
    for where, capacity in situation.cases(coverage.CAPACITY):
        places = capacity.number("partySize") - first
        if places <= 0 or len(recruits) <= places:
            room |= where if places > 0 else situation.false
        elif any(each.id not in situation.subject.relevance.figures for each in recruits):
            room |= where & situation.maybe("it is not followed who joins the party")
        else:
            exactly = [situation.true]  # Where that many have joined.
            for recruit in recruits:
                joined = situation.is_(situation.variables.fate(recruit), RECRUITED)
                exactly = [
                    joined.ite(a, b)
                    for a, b in zip([situation.false, *exactly], [*exactly, situation.false], strict=True)
                ]
            room |= where & diagrams.any(each for count, each in enumerate(exactly) if count < places)
    return room


def keeps_its_wits(situation: Situation, kind: ActorKind) -> bool:
    """Whether no mask can stop an actor from fighting."""
    known = {"player": {"Mask": UNKNOWN, "Name": UNKNOWN}, "actor": kind.facts}
    cases = situation.cases(coverage.MASKS, **known) if kind.mask else ()
    return all(each.on("preserveActorLogic") or not each.on("applyVisibilityFilter") for _, each in cases)


def _offers(decision: Decision) -> bool:
    offer, refusal = (decision.on(op) and decision.text(op) for op in ("offer", "refuse"))
    return bool(offer) and not refusal


def _values(situation: Situation, fact: PromptFact, facts: Mapping[str, Any]) -> list[tuple[Value, Bdd]]:
    match fact:
        case Known(value):
            return [(value, situation.true)]
        case CanPay(lock):
            holds = goods.can_pay(situation, lock, facts)
        case HasRoom(item):
            holds = goods.has_room(situation, item)
    return [(True, holds), (False, ~holds)]


def _unmasked(situation: Situation, facts: Mapping[str, Any], offered: Bdd) -> Offers:
    if offered == situation.false or not situation.subject.relevance.masks_matter(situation.floor):
        return [(None, offered)]
    seen = {mask: _shows(situation, facts, mask) for mask in _every_mask(situation)}
    if len(set(seen.values())) == 1:
        return [(None, offered & seen.popitem()[1])]
    bare = situation.diagrams.any(where & seen[mask] for mask, where in _natural_masks(situation))
    gear = [each for each in situation.campaign.abilities.values() if each.mask and each.kind == "gear"]
    worn = [(each.name, _can_wear(situation, each) & seen[each.mask]) for each in gear]
    return [(name, offered & where) for name, where in (("", bare), *worn)]


def _can_wear(situation: Situation, gear: Ability) -> Bdd:
    """The party has it, and has a slot and a unit for it."""
    sources = situation.subject.sources
    where = situation.where(coverage.CAPACITY, lambda capacity: Slots.of(capacity).has_place_for(gear))
    if not any(may_wear(kind, gear) for kind in sources.party):
        fates = (situation.variables.fate(each) for each in sources.recruits if may_wear(each.kind, gear))
        where &= situation.diagrams.any(situation.is_(fate, RECRUITED) for fate in fates)
    return where & situation.holds_at_least(gear.name, 1)


def _every_mask(situation: Situation) -> set[str]:
    gear = (each.mask for each in situation.campaign.abilities.values() if each.mask and each.kind == "gear")
    return {*gear, *(mask for mask, _ in _natural_masks(situation))}


def _natural_masks(situation: Situation) -> list[tuple[str, Bdd]]:
    """The party's when it wears none: that of the first unit to have one."""
    sources = situation.subject.sources
    if own := next((kind.mask for kind in sources.party if kind.mask), ""):
        return [(own, situation.true)]
    masks, nobody = [], situation.true
    for recruit in (each for each in sources.recruits if each.kind.mask):
        joined = situation.is_(situation.variables.fate(recruit), RECRUITED)
        situation.doubt(joined & ~nobody, f"{recruit.label} and another recruit both have a Mask")
        masks.append((recruit.kind.mask, nobody & joined))
        nobody &= ~joined
    return [*masks, ("", nobody)]


def _shows(situation: Situation, facts: Mapping[str, Any], mask: str) -> Bdd:
    known: dict[str, Any] = {"player": {"Mask": mask, "Name": UNKNOWN}, "actor": facts}
    shows = situation.false
    for where, decision in situation.cases(coverage.MASKS, **known):
        compare = decision.setting("compareMask", ops.CompareMask)
        paths = (path.partition(".") for path in (compare.left, compare.right))
        if any(not isinstance(known.get(owner, {}).get(name) or "", str) for owner, _, name in paths):
            shows |= where & situation.maybe(
                f"{goods.behind(decision, 'compareMask')} compares what is not a Mask"
            )
        elif veil_by(decision, known, _FURTHEST_USE).allows_use:
            shows |= where
        elif veil_by(decision, known, 0).allows_use:
            rule = goods.behind(decision, "applyVisibilityFilter")
            shows |= where & situation.maybe(f"{rule} shows {facts['Name']} only from very near")
    return shows
