"""Changes to the actors of `actor.json`. Each is made inside `edit`, and raises Refused."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from crawler.content.documents import JsonDocument
from crawler.editor.model.actor_list import FILE, Actor, ActorList, Raw, names_in
from crawler.editor.model.new_names import refuse_name
from crawler.editor.model.project import LISTING, Project, Refused
from crawler.editor.model.shapes import is_extension


def add_actor(
    project: Project, actors: ActorList, name: str, traits: Raw, after: Actor | None = None
) -> None:
    refuse_name(name, actors.actors, "an actor")
    place = after.number + 1 if after and after.number is not None else "-"
    with _file(project, actors) as file:
        file.insert((*actors.keys, place), {"Name": name, **traits} | {"Name": name})


def set_trait(project: Project, actor: Actor, key: str, value: Any) -> None:
    """None takes out what is written. For a stock actor, the campaign's file holds only what differs."""
    actors, below = actor.among, actor.inherited.get(key)
    if actor.stock and not isinstance(actor.stock.get(key), list) and is_extension(value):
        # It would meet only the stock actor's own list, and never a granter's or a lone name.
        value = [*(below if isinstance(below, list) else names_in(below)), *value["extend"]]
    own = {**actor.own, key: value}
    if value is None:
        del own[key]
    if repr(own) == repr(actor.own):
        return
    with _file(project, actors) as file:
        if actor.number is None:
            file.insert((*actors.keys, "-"), own)
        elif actor.stock and own.keys() == {"Name"}:
            file.remove((*actors.keys, actor.number))
        else:
            file.set((*actors.keys, actor.number), own)


def set_flag(project: Project, actor: Actor, flag: str, is_on: bool) -> None:
    flags = [each for each in names_in(actor.written.get("Flags")) if each != flag] + [flag] * is_on
    stock = names_in(actor.stock.get("Flags"))
    if set(flags) == set(stock):
        set_trait(project, actor, "Flags", None)
    elif stock and set(stock) <= set(flags):
        set_trait(project, actor, "Flags", {"extend": [each for each in flags if each not in stock]})
    else:
        set_trait(project, actor, "Flags", flags)


def remove_actor(project: Project, actor: Actor) -> None:
    """Of a stock actor, it removes what the campaign changes."""
    if actor.number is None:
        raise Refused(f"{actor.name} is stock, so it cannot be deleted.")
    with _file(project, actor.among) as file:
        file.remove((*actor.among.keys, actor.number))


def set_in_party(
    project: Project, party: Sequence[str], name: str, is_in: bool, candidates: Sequence[str] = ()
) -> None:
    """`party` and `candidates` are those that the game has now, which may be its style's."""
    if not (members := [each for each in party if each != name] + [name] * is_in):
        raise Refused("The party needs at least one member. Add another first.")
    if not isinstance(project.value(LISTING), dict):
        raise Refused(f"{LISTING} cannot be read. Mend it on the Files page.")
    with project.edit("Change the party"):
        project.json(LISTING).set("/party", members)
        if candidates:
            project.json(LISTING).set("/candidates", [*dict.fromkeys([*candidates, *members])])


@contextmanager
def _file(project: Project, actors: ActorList) -> Iterator[JsonDocument]:
    if not actors.is_readable:
        raise Refused(f"{FILE} cannot be read. Mend it on the Files page.")
    file = project.json(FILE)
    try:
        if actors.keys and "actors" not in file.get():
            file.set("/actors", [])
        yield file
    except ValueError as error:
        raise Refused(f"That cannot be written in {FILE}: {error}.") from error
