"""All that the designer's palette offers: each kind of thing, and the campaign's actors, items and props."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from crawler.content.campaign import Campaign
from crawler.content.names import pick_list
from crawler.editor.model.floor_view import Fields, floor_paths, kind_of, part
from crawler.editor.model.marks import Lookups, as_placed, parsed, symbol_of
from crawler.editor.model.project import Project
from crawler.fixtures.fields import PROP_PREFIX
from crawler.fixtures.looks import Symbol
from crawler.fixtures.registry import THING_TYPES
from crawler.fixtures.thing import Thing
from crawler.rules.marks import Refers

_WAYS, _BARRIERS, _SWITCHES, _OTHERS = "Ways in and out", "Doors and barriers", "Switches", "Other things"


@dataclass(frozen=True)
class Placeable:
    group: str
    label: str
    fields: Fields  # Without `x` and `y`.
    symbol: Symbol
    model: str  # The one that pictures it, if any.


def placeables(campaign: Campaign | None) -> list[Placeable]:
    """With no campaign, only the kinds that need no name from one."""
    found = [each for kind in THING_TYPES.values() for each in _of_kind(kind, campaign)]
    order = [_WAYS, _BARRIERS, _SWITCHES, _OTHERS, *(each.group for each in found)]
    return sorted(found, key=lambda each: (order.index(each.group), each.label.casefold()))


def sources_of_placeables(project: Project) -> object:
    """It is quick to get, and differs whenever they may."""
    texts = [project.text(project.folder / name) for name in ("abilities.csv", "actor.json")]
    keys = [
        keys for path in floor_paths(project).values() if (keys := part(project.value(path), "keys", list))
    ]
    models = sorted((project.folder / "assets" / "models").glob("*"))
    return texts, keys, models


def naming_field(kind: type[Thing]) -> tuple[str, Refers] | None:
    """The field that says which actor, item or prop it is. A door's model changes only how it looks."""
    for name, mark in kind.marked_fields().items():
        field = kind.model_fields[name]
        if field.is_required() or (mark.prefix == PROP_PREFIX and not field.default):
            return name, mark
    return None


def names_in(fields: Fields) -> list[tuple[str, str]]:
    """The actors and items that a thing names, each after its kind."""
    marks = kind_of(fields).marked_fields().items()
    named = ((mark.to, part(fields, key, str)) for key, mark in marks if mark.to in ("actor", "item"))
    return [(kind, name) for kind, name in named if name]


def title_of(fields: Fields) -> str:
    """What an author would call a thing."""
    if (thing := parsed(fields)) is None:
        return part(fields, "name", str) or part(fields, "t", str) or "A thing"
    naming = naming_field(type(thing))
    return thing.name or (naming and _label(getattr(thing, naming[0]))) or thing.default_name


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize() if name.islower() else name


def model_of(thing: Thing, campaign: Campaign | None) -> str:
    if campaign and (post := thing.post):
        return campaign.kinds[post.actor].model if post.actor in campaign.kinds else ""
    with suppress(LookupError):
        if campaign and thing.looks.build != "nothing":
            return thing.model_name(as_placed(thing), Lookups(campaign).surroundings)
    return ""


def _of_kind(kind: type[Thing], campaign: Campaign | None) -> Iterator[Placeable]:
    if naming := naming_field(kind):
        key, mark = naming
        names = pick_list(campaign, mark) if campaign else []
        choices = [(name, {key: name}) for name in names]
    elif sub_kinds := kind.model_fields.get("kind"):
        names = [vars(sample)["kind"] for sample in kind.samples()]
        choices = [("", {} if name == sub_kinds.default else {"kind": name}) for name in names]
    else:
        choices = [("", {})]
    for name, more in choices:
        fields = {"t": kind.word, **more}
        if thing := parsed({**fields, "x": 0, "y": 0}):
            symbol = symbol_of(as_placed(thing), Lookups(campaign))
            label = _label(name or symbol.meaning.partition(",")[0])
            group = f"{kind.word.title()}s" if naming else _group_of(thing)
            yield Placeable(group, label, fields, symbol, model_of(thing, campaign))


def _group_of(thing: Thing) -> str:
    if thing.way or thing.landing_fields:
        return _WAYS
    return _BARRIERS if thing.barrier else _SWITCHES if thing.wire(as_placed(thing)) else _OTHERS
