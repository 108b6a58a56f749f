"""The actors that a player picks the party from, and which picks are allowed."""

from collections.abc import Iterator, Sequence
from copy import copy

from crawler.content.campaign import Campaign
from crawler.content.walkthrough import Walkthrough
from crawler.places import NOWHERE, Place
from crawler.rules import Problem
from crawler.rules.problems import bad_file, error_at, suggest


def candidate_problems(campaign: Campaign) -> Iterator[Problem]:
    """That each is an actor is checked with every other name."""
    file = campaign.file
    for number, name in enumerate(file.candidates):
        if name in file.candidates[:number]:
            message = f"`{name}` is among the `candidates` twice; remove one"
            yield error_at(campaign.origin.at("candidates", number), "bad-party", message)
    if file.candidates and (flaw := flaw_in_pick(campaign, file.party)):
        yield error_at(campaign.origin.at("party"), "bad-party", f"`party` is the suggested pick, but {flaw}")


def flaw_in_pick(campaign: Campaign, party: Sequence[str]) -> str:
    """Why a player could not set out with these, or nothing."""
    candidates, size = campaign.file.candidates, len(campaign.file.party)
    if not candidates:
        return "the campaign has no `candidates` to pick a party from"
    for number, name in enumerate(party):
        if name not in candidates:
            return f"`{name}` is not among the `candidates`{suggest(name, candidates)}"
        if name in party[:number]:
            return f"`{name}` is picked twice"
    return "" if len(party) == size else f"the party should have {size}, and this one has {len(party)}"


def checked_pick(
    campaign: Campaign, party: Sequence[str], file: object, place: Place = NOWHERE
) -> Sequence[str]:
    """Raises Fault, unless it is empty or a player could pick it."""
    if party and (flaw := flaw_in_pick(campaign, party)):
        raise bad_file(file, flaw, place)
    return party


def scripts_pick(campaign: Campaign, script: Walkthrough) -> Sequence[str]:
    """That of its `party` step, if it has one. Raises Fault."""
    line = next((line for line in script.opening if line.verb == "party"), None)
    return checked_pick(campaign, line.args, script.file, Place(line=line.number)) if line else ()


def with_party(campaign: Campaign, party: Sequence[str]) -> Campaign:
    """As if no others could be picked. It shares all else with the campaign."""
    if not (party and campaign.file.candidates):
        return campaign
    other = copy(campaign)
    other.file = campaign.file.model_copy(update={"party": tuple(party), "candidates": tuple(party)})
    return other
