"""A thing with a `Receiver` takes, from its Granters, the traits that things and actors have in common."""

from dataclasses import replace

from crawler.content.actors import Cast, Written
from crawler.content.files import validated
from crawler.content.sheet import Sheet
from crawler.fixtures.fields import Properties
from crawler.fixtures.thing import Thing
from crawler.rules import Fault, RuleBook
from crawler.rules.origins import Origin


def with_granted_traits(sheet: Sheet, cast: Cast, rules: RuleBook) -> Sheet:
    """An actor's post is left alone, since the actor that stands there takes all of its Granters' traits."""
    things, problems = dict(sheet.things), list(sheet.problems)
    for thing_id, thing in sheet.things.items():
        if thing.receiver and not thing.post:
            try:
                things[thing_id] = _received(thing_id, thing, sheet.origins[thing_id], cast, rules)
            except Fault as fault:
                problems += fault.problems
    return replace(sheet, things=things, problems=tuple(problems))


def _received(thing_id: str, thing: Thing, origin: Origin, cast: Cast, rules: RuleBook) -> Thing:
    own = thing.model_dump(mode="json", include=set(Properties.model_fields), exclude_unset=True)
    traits = cast.lent_to(Written({**own, "Name": thing_id, "Flags": [*thing.flags]}, origin), rules)
    shared = {name: traits[name] for name in Properties.field_names() if name in traits}
    granted = validated(Properties, shared, origin, f"`{thing_id}`")
    return thing.model_copy(update={**dict(granted), "flags": tuple(traits["Flags"])})
