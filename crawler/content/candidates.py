"""The actors that a player picks the party from, and which picks are allowed."""

from collections.abc import Iterator, Sequence
from copy import copy

from crawler.content.campaign import Campaign
from crawler.rules import Problem
from crawler.rules.problems import error_at, suggest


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


def with_party(campaign: Campaign, party: Sequence[str]) -> Campaign:
    """As if these were its `party`. It shares all else with the campaign."""
    if tuple(party) == campaign.file.party:
        return campaign
    other = copy(campaign)
    other.file = campaign.file.model_copy(update={"party": tuple(party)})
    return other
