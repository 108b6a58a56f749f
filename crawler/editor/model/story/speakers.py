"""Who speaks each conversation, and giving one to an actor."""

from dataclasses import dataclass

from crawler.editor.model.entries import write_things
from crawler.editor.model.floor_view import FloorView
from crawler.editor.model.project import Project, Refused
from crawler.editor.model.story.difference import as_list, as_object

_FILE, _TALK = "actor.json", "Talk"


@dataclass(frozen=True)
class Speaker:
    """An actor of `actor.json`, or with a `floor` one that is placed."""

    name: str
    talk: str
    is_hostile: bool
    floor: str = ""
    thing: str = ""
    inherited: str = ""  # What a placed one's actor speaks.

    @property
    def label(self) -> str:
        return f"{self.name} ({self.floor}/{self.thing})" if self.floor else f"Every {self.name}"


def speakers_of(project: Project) -> list[Speaker]:
    """All who could speak. It loads the campaign."""
    if (campaign := project.campaign) is None:
        return []
    kinds, found = campaign.kinds, []
    for floor, plan in campaign.plans.items():
        for placed, post in plan.posts:
            if kind := kinds.get(placed.id):
                inherited = kinds[post.actor].talk if post.actor in kinds else ""
                found.append(Speaker(kind.name, kind.talk, kind.hostile, floor, placed.local_id, inherited))
    names = () if project.is_lone_sheet else (name for name in campaign.actor_names if name in kinds)
    return found + [Speaker(name, kinds[name].talk, kinds[name].hostile) for name in names]


def give(project: Project, speaker: Speaker, talk: str) -> None:
    """With no `talk`, it has nothing to say."""
    if not speaker.floor:
        _give_to_actor(project, speaker.name, talk)
        return
    floor = FloorView(project, speaker.floor)
    fields = floor.things.get(speaker.thing, {})
    overrides = {**as_object(fields.get("overrides")), _TALK: talk}
    if talk == speaker.inherited:
        del overrides[_TALK]
    fields = {
        key: each
        for key, each in (fields | {"overrides": overrides}).items()
        if overrides or key != "overrides"
    }
    write_things(floor, {speaker.thing: fields})


def _give_to_actor(project: Project, name: str, talk: str) -> None:
    document = project.json(_FILE, {"version": 1, "actors": []})
    whole = document.get()
    keys, actors = ((), whole) if isinstance(whole, list) else (("actors",), as_object(whole).get("actors"))
    if not isinstance(actors, list):
        raise Refused(f"{_FILE} has no list of actors. Mend it on the Files page.")
    number = next((n for n, each in enumerate(as_list(actors)) if as_object(each).get("Name") == name), None)
    if number is None:
        document.insert((*keys, "-"), {"Name": name, _TALK: talk})
    elif talk or _TALK not in actors[number]:
        document.set((*keys, number, _TALK), talk)
    else:
        document.remove((*keys, number, _TALK))
