"""The checks of `work` and `moveParty` steps and of beats, which need the whole campaign."""

import math
from collections.abc import Iterable, Iterator

from crawler.content.beats import Beat
from crawler.content.campaign import Campaign
from crawler.content.holders import Holder, Part
from crawler.content.names import Names
from crawler.content.scene_steps import WORKED, MoveParty, Work
from crawler.fixtures.sending import written_landing
from crawler.fixtures.thing import Placed
from crawler.grid import Spot
from crawler.rules import Problem
from crawler.rules.problems import error_at


def scripted_things(names: Names) -> frozenset[str]:
    """The ids of those that some `work` step names."""
    uses = (use for use in names.uses if use.mark == WORKED)
    return frozenset(placed.id for use in uses for placed in _meant(names.campaign, use.holder, use.name))


def scene_problems(campaign: Campaign, parts: Iterable[Part]) -> Iterator[Problem]:
    """A step that can run on any floor is at fault only if it could do nothing on every one."""
    for holder, keys, part in parts:
        if isinstance(part, Work):
            key, faults = (
                "do",
                [refusal(campaign, each, part) for each in _meant(campaign, holder, part.thing)],
            )
        elif isinstance(part, MoveParty):
            ends = _ends(campaign, holder, part)
            key, faults = "to", [end if isinstance(end, str) else "" for end in ends]
        elif isinstance(part, Beat):
            key, faults = "camera", [_no_shot(campaign, floor, part) for floor in _floors(campaign, holder)]
        else:
            continue
        if faults and all(faults):
            yield error_at(holder.origin.at(*keys, key), "bad-target", f"{holder.label}: {faults[0]}")


def landings(campaign: Campaign, parts: Iterable[Part]) -> Iterator[Spot]:
    """Every square that a script may send the party to."""
    for holder, _, part in parts:
        if isinstance(part, MoveParty):
            yield from (end for end in _ends(campaign, holder, part) if isinstance(end, Spot))


def refusal(campaign: Campaign, placed: Placed, step: Work) -> str:
    """Why a thing cannot do as it is told, if it cannot."""
    taken = list(dict.fromkeys(each.on for each in placed.thing.orders(placed, campaign)))
    if step.do in taken:
        return ""
    if not taken:
        return f"no script can work `{placed.local_id}`"
    return f"`{placed.local_id}` takes {', '.join(f'`{each}`' for each in taken)}, and not `{step.do}`"


def _no_shot(campaign: Campaign, ended_on: str, beat: Beat) -> str:
    """A floor that does not exist is reported with the other names."""
    plan = campaign.plans.get(beat.floor or ended_on)
    for x, y in filter(None, (beat.camera, beat.to)):
        if plan and (math.floor(x + 0.5), math.floor(y + 0.5)) not in plan.cells:
            return f"the camera would be in rock at {x:g},{y:g} on `{plan.name}`"
    return ""


def _ends(campaign: Campaign, holder: Holder, step: MoveParty) -> list[Spot | str]:
    return [written_landing(step.to, floor, campaign) for floor in _floors(campaign, holder)]


def _floors(campaign: Campaign, holder: Holder) -> list[str]:
    return [holder.floor] if holder.floor and not holder.is_definition else campaign.floors


def _meant(campaign: Campaign, holder: Holder, reference: str) -> list[Placed]:
    ids = dict.fromkeys(campaign.plans[floor].qualified(reference) for floor in _floors(campaign, holder))
    return [campaign.things[each] for each in ids if each in campaign.things]
