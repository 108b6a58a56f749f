"""Reads a name that differs only in letter case from one that exists as that one, as a campaign loads."""

from dataclasses import replace
from typing import Any

from crawler.content.campaign import Campaign
from crawler.content.decisions import CONTEXT_MARKS
from crawler.content.holders import Holder, floor_of
from crawler.content.names import Names
from crawler.content.planner import make_plan
from crawler.content.themes import Themes
from crawler.rules.name_walk import NameWalk
from crawler.rules.origins import Origin
from crawler.rules.problems import warning_at

_MOST_LISTED = 200


def respell_campaign(campaign: Campaign) -> Names:
    """Changes what was parsed. The files, and the origins that lead into them, stay as they are."""
    names = Names(campaign)

    def respelt(value: Any, floor: str = "") -> Any:
        holder = Holder("", campaign.origin, value, floor)
        return NameWalk(CONTEXT_MARKS, lambda mark, name, _: names.spelt(mark, name, holder)).over(value)

    def respelt_rule(value: Any, origin: Origin) -> Any:
        return respelt(value, floor_of(campaign, origin))

    # Rules are respelt as their books are made, and a player's own are added long after this.
    campaign.respell = respelt_rule
    spellings = ((use, names.spelt(use.mark, use.name, use.holder)) for use in names.uses)
    if not (slips := [(use, name) for use, name in spellings if name != use.name]):
        return names
    campaign.problems += dict.fromkeys(
        warning_at(use.origin, "letter-case", f"{use.label}: `{use.name}` is read as `{name}`")
        for use, name in slips[:_MOST_LISTED]
    )
    campaign.written = respelt(campaign.written)
    campaign.file = campaign.written.with_defaults()
    common, *own = campaign.themes.files
    campaign.themes = Themes([common, *((respelt(file), origin) for file, origin in own)])
    for floor, plan in campaign.plans.items():
        things = {thing_id: respelt(thing, floor) for thing_id, thing in plan.sheet.things.items()}
        sheet = replace(plan.sheet, file=respelt(plan.sheet.file, floor), things=things)
        campaign.plans[floor] = make_plan(floor, plan.depth, sheet)[0]
    for name, origin in campaign.ability_origins.items():
        if (ability := respelt(campaign.abilities[name])) is not campaign.abilities[name]:
            campaign.abilities[name], campaign.ability_origins[name] = ability, origin.read_as(ability)
    written = {id(kind): kind for kind in campaign.kinds.values()}  # Most placed actors share theirs.
    kinds = {key: respelt(kind) for key, kind in written.items()}
    for name, kind in campaign.kinds.items():
        campaign.kinds[name] = kinds[id(kind)]
        campaign.kind_origins[name] = campaign.kind_origins[name].read_as(campaign.kinds[name])
    campaign.forget_derived()
    return Names(campaign)
