"""Every text of a campaign that a player may be shown, found by the marks in the schemas."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple, get_args, get_origin

from pydantic import BaseModel

from crawler.content import steps
from crawler.content.campaign import Campaign, CampaignFile
from crawler.content.catalogues import catalogue_files, read_catalogue
from crawler.content.effects import Binding, Passives
from crawler.content.figures import spaced
from crawler.content.files import read_json, validated
from crawler.content.holders import Holder, books_of, holders_of
from crawler.content.styles import defaults_files
from crawler.faults import Fault
from crawler.places import Keys, Place
from crawler.rules import When
from crawler.rules.marks import Refers, Shown, parts_of
from crawler.rules.origins import Origin

# Names that authors invent. The first are shown as they are written, and the rest as `spaced` has them.
_NAMES = frozenset({"difficulty", "ending", "gear slot"})
_TERMS = frozenset(
    {"damage tag", "tag", "modifier tag", "attribute", "stat", "item attribute", "property", "upgrade", "set"}
)
# What a condition compares. A description spells out the conditions of an ability or status.
_COMPARED = frozenset({"buff", "behaviour", "signal", "unit fact", "tracker"})
_NAMED_SECTIONS = ("statuses", "actions", "quests")


class ShownText(NamedTuple):
    text: str
    origin: Origin
    plural: str = ""
    is_phrase: bool = False  # A prompt, a refusal or a default name: the interface may have it already.


def texts_of(campaign: Campaign, holders: Iterable[Holder] = ()) -> Iterator[ShownText]:
    """Those that it takes from the common files too. One that is written twice comes twice.

    A caller that has its `holders` already saves time by giving them.
    """
    return (each for each in _texts(campaign, holders or holders_of(campaign)) if each.text.strip())


def translations_of(campaign: Campaign) -> Iterator[ShownText]:
    """All that its own catalogues say, in every language. The broken ones are passed over."""
    for path in catalogue_files(campaign.path):
        try:
            translations = read_catalogue(path).translations.values()
        except Fault:
            continue
        for each in translations:
            yield from (ShownText(form, Origin(str(path), Place(line=each.line))) for form in each.forms)


def _texts(campaign: Campaign, holders: Iterable[Holder]) -> Iterator[ShownText]:
    yield ShownText(campaign.name, campaign.origin.at("name"))
    if currency := campaign.file.money:
        one, many = currency.counted
        yield ShownText(one, campaign.origin.at("currency"), many, is_phrase=True)
    floors = {"floors": campaign.file.floors}
    defaults = [
        Holder("", Origin(str(path)), validated(CampaignFile, read_json(path) | floors, path))
        for path in defaults_files(campaign.file.style)
    ]
    for holder in (*holders, *defaults):
        yield from _marked_texts(holder)
        terms = _TERMS | _COMPARED if isinstance(holder.value, Binding | Passives | When) else _TERMS
        for use in holder.uses:
            if use.mark.to in _NAMES or (use.mark.to, use.mark.role) == ("item", "defines"):
                yield ShownText(use.name, use.origin)
            elif use.mark.to in terms and (term := spaced(use.name)):
                yield ShownText(term, use.origin, is_phrase=True)
    for plan in campaign.plans.values():
        yield ShownText(plan.title, Origin.of_json(plan.sheet.path, plan.sheet.raw).at("name"))
        for placed in plan.things.values():
            if not placed.thing.name and not placed.thing.post and placed.name not in campaign.abilities:
                yield ShownText(placed.name, campaign.origin_of(placed), is_phrase=True)
    yield from _names_in_rules(campaign)


def _marked_texts(holder: Holder) -> Iterator[ShownText]:
    for keys, model in holder.models:
        for name, key, mark in shown_fields(type(model)):
            for inner, text in _strings(getattr(model, name), (*keys, key)):
                yield ShownText(text, holder.origin.at(*inner), is_phrase=mark.is_phrase)


@cache
def shown_fields(model: type[BaseModel]) -> list[tuple[str, str, Shown]]:
    """Each one's name, its key as it is written, and its mark. Text with blanks in braces is always shown."""
    fields = []
    for name, info in model.model_fields.items():
        values = get_args(info.annotation)[1] if get_origin(info.annotation) is dict else info.annotation
        for part in (*info.metadata, *parts_of(values)):
            if isinstance(part, Refers) and part.in_braces:
                part = Shown(is_phrase=part.to == "blank")
            if isinstance(part, Shown):
                fields.append((name, info.alias or name, part))
                break
    return fields


def _strings(value: object, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, str):
        yield keys, value
    elif isinstance(value, dict | tuple | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _strings(inner, (*keys, key))


def _names_in_rules(campaign: Campaign) -> Iterator[ShownText]:
    """The log names a script that acts on a unit, and a choice with no prompt is headed by its id."""
    seen: set[tuple[str, str]] = set()
    for book in books_of(campaign):
        for section in _NAMED_SECTIONS:
            for name, entry in book.sections.get(section, {}).items():
                if (name, entry.source) not in seen:
                    seen.add((name, entry.source))
                    yield ShownText(name, entry.origin)
        for rule in book.rules.values():
            if rule.trigger and (rule.id, rule.source) not in seen:
                seen.add((rule.id, rule.source))
                own = list(steps.all_steps(rule.then))
                if any(isinstance(step, steps.UnitStep | steps.ChooseOne | steps.Summon) for step in own):
                    yield ShownText(rule.id.rpartition(": ")[2], rule.origin.at("id"))
                if any(isinstance(step, steps.ChooseOne) and not step.prompt for step in own):
                    yield ShownText(rule.id, rule.origin.at("id"))
