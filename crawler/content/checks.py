"""`crawler check`: everything that can be said about a level without playing it."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from crawler.content import steps
from crawler.content.campaign import Campaign
from crawler.content.catalogues import catalogue_problems
from crawler.content.decisions import VOCABULARY
from crawler.content.effects import Effect
from crawler.content.gear_checks import gear_problems
from crawler.content.holders import Holder, Part, books_of
from crawler.content.interface_checks import interface_problems
from crawler.content.letter_checks import font_problems
from crawler.content.loading import BUILT_IN, read_campaign
from crawler.content.model_checks import own_model_problems
from crawler.content.name_checks import name_problems
from crawler.content.names import Names
from crawler.content.reach import Reach
from crawler.content.scene_checks import landings, scene_problems
from crawler.content.sound_checks import sound_problems
from crawler.content.talk_checks import talk_problems
from crawler.fixtures.machine import Reset
from crawler.fixtures.workable import FlagWhen
from crawler.places import Keys, Place
from crawler.rules import Fault, Problem, When
from crawler.rules.lint import lint_when
from crawler.rules.problems import warning_at

# A `by` that reads as if the event happened to the holder. `damaged by=self`, say, plainly means anyone.
_WIDENING = {
    "damaged": ("foe", "any"),
    "unit_defeated": ("foe", "any"),
    "tracker_adjusted": ("foe", "ally", "any"),
}


def check_level(level: str | Path) -> list[Problem]:
    try:
        campaign, errors = read_campaign(level)
    except Fault as fault:
        return list(fault.problems)
    return (
        list(dict.fromkeys([*errors, *_found_in_reading(campaign)])) if errors else check_campaign(campaign)
    )


def check_campaign(campaign: Campaign) -> list[Problem]:
    """For one that has loaded."""
    names = Names(campaign)
    parts = _parts_of(names)
    problems = [
        *_found_in_reading(campaign),
        *name_problems(names, but_for_file=BUILT_IN),
        *_unknown_keys(names, parts),
        *_idle_takes(campaign, parts),
        *_idle_switches(names),
        *_wide_triggers(parts),
        *talk_problems(names),
        *gear_problems(names),
        *scene_problems(campaign, parts),
        *art_problems(names),
        *_reach(campaign, parts).problems(),
    ]
    return sorted(dict.fromkeys(problems), key=lambda problem: not problem.is_error)


def art_problems(names: Names) -> list[Problem]:
    """In a campaign's themes, pictures, models, fonts, sounds and translations. Play passes over them."""
    campaign = names.campaign
    return [
        *campaign.themes.problems(),
        *interface_problems(campaign),
        *own_model_problems(campaign),
        *font_problems(names),
        *sound_problems(names),
        *catalogue_problems(campaign.path),
    ]


def hopeful_reach(campaign: Campaign) -> Reach:
    """Where the party could get if every step of every script and conversation were run."""
    return _reach(campaign, _parts_of(Names(campaign)))


def _parts_of(names: Names) -> list[Part]:
    return [(holder, *part) for holder in names.holders for part in holder.models]


def _reach(campaign: Campaign, parts: list[Part]) -> Reach:
    passages = {
        floor: campaign.passage(floor, campaign.rules(floor, campaign.default_difficulty))
        for floor in campaign.plans
    }
    flags_set = {part.flag for _, _, part in parts if isinstance(part, steps.SetFlag)}
    return Reach(campaign, passages, flags_set, _items_given(campaign, parts), landings(campaign, parts))


def _found_in_reading(campaign: Campaign) -> list[Problem]:
    return [*campaign.problems, *(problem for book in books_of(campaign) for problem in book.problems)]


def _unknown_keys(names: Names, parts: list[Part]) -> Iterator[Problem]:
    """The rule book has looked at each rule's own `when`, and at the named conditions."""
    named = names.known("named condition")
    for holder, keys, part in parts:
        linted = holder.in_rule_file and keys in ((), ("when",))
        if (
            isinstance(part, When)
            and not isinstance(part, FlagWhen)
            and not linted
            and holder.origin.file != BUILT_IN
            and not _inherited(holder, keys, part)
        ):
            yield from lint_when(part, VOCABULARY, None, named, holder.label, holder.origin.at(*keys))


def _inherited(holder: Holder, keys: Keys, part: BaseModel) -> bool:
    return holder.base is not None and (keys, part) in holder.base.models


def _items_given(campaign: Campaign, parts: list[Part]) -> set[str]:
    given = {part.item for _, _, part in parts if isinstance(part, steps.Give)}
    spawned = [campaign.kinds.get(part.actor) for _, _, part in parts if isinstance(part, steps.Spawn)]
    return given.union(*(kind.pack for kind in spawned if kind))


def _idle_takes(campaign: Campaign, parts: list[Part]) -> Iterator[Problem]:
    for holder, keys, part in parts:
        if (
            isinstance(part, steps.Take)
            and not campaign.script_may_take(part.item)
            and not _inherited(holder, keys, part)
        ):
            message = f"{holder.label}: `take` does nothing, as a lock needs `{part.item}`; tag it `quest`"
            yield warning_at(holder.origin.at(*keys, "item"), "idle-take", message)


def _wide_triggers(parts: list[Part]) -> Iterator[Problem]:
    """Each once, however many actors inherit it."""
    found: dict[tuple[str, Place], Problem] = {}
    for holder, keys, part in parts:
        if isinstance(part, Effect) and part.trigger.who is None:
            event, by = part.trigger.event, part.trigger.by
            if by in _WIDENING.get(event, ()) and not _inherited(holder, keys, part):
                origin = holder.origin.at(*keys, "trigger", "by")
                place = f"cell {origin.place.cell}" if origin.place.cell else origin.place.pointer
                message = (
                    f"{holder.label}, {place}: `{event}` with `by={by}` and no `who` fires whoever it "
                    "happens to; add `who=self` for the holder alone, or `who=any` if that is meant"
                )
                found.setdefault((origin.file, origin.place), warning_at(origin, "wide-trigger", message))
    yield from found.values()


def _idle_switches(names: Names) -> Iterator[Problem]:
    campaign = names.campaign
    watched = {use.name for use in names.uses if use.mark.to == "thing" and not use.mark.accepts}
    for wire in campaign.wires:
        switch = campaign.things[wire.switch]
        followed = any(each.thing.wire(each) is None for each in campaign.flag_readers.get(wire.flag, ()))
        resets = any(isinstance(effect, Reset) for effect in campaign.machines[switch.id].effects())
        busy = followed or resets or wire.flag in names.marked("flag", "reads")
        if not busy and watched.isdisjoint({switch.id, switch.local_id}):
            message = f"`{switch.local_id}` works nothing, and no rule reads its flag"
            yield warning_at(campaign.origin_of(switch), "idle-switch", message)
