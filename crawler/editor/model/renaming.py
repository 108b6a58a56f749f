"""Renames anything that a campaign defines, and every use of its name."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from crawler.content.actions import built_in_presets
from crawler.content.actors import ACTOR_FLAGS
from crawler.content.attribute_names import PROPERTIES, RUNNING, STATS, UNIT_FACTS
from crawler.content.campaign import QUEST_TAG, CampaignFile
from crawler.content.defaults import DEFAULTS_FILE
from crawler.content.loading import built_in_layer
from crawler.content.styles import stock_folders
from crawler.control_characters import CONTROLS
from crawler.editor.model.declared import Around
from crawler.editor.model.floor_list import rename_floor
from crawler.editor.model.floor_view import FloorView
from crawler.editor.model.following import PLACES, THINGS_FLAG, Following
from crawler.editor.model.mention_files import mentions, rewrite
from crawler.editor.model.mentions import SECTIONS, Mention, Visit, Walk, noting
from crawler.editor.model.new_ids import change_things, refuse_as_an_id
from crawler.editor.model.project import Project, Refused
from crawler.places import Keys, pointer_to
from crawler.rules.spelling import Pool


class _Family(NamedTuple):
    """The marks that a name of one kind can stand under."""

    own: tuple[str, ...]
    shared: tuple[str, ...] = ()  # These take names of other kinds too.
    built_in: tuple[str, ...] = ()
    pattern: str = r".{1,120}"
    rule: str = "at most 120 characters"


_NO_DOT = r"[^.]{1,100}", "at most 100 characters, and no `.`"  # These are keys in a `when`.
_ABILITY = _Family(
    ("ability", "item"), ("action", "buff", "modifier tag", "signal", "thing name", "screen text")
)
_ACTOR = _Family(("actor", "granter", "unit"), ("wearer", "thing name", "signal", "screen text"))
_BEHAVIOUR = _Family(("behaviour", "thing flag"), ("buff", "wearer"), tuple(ACTOR_FLAGS))
_THEME = _Family(
    ("theme", "written theme"),
    pattern=r"[\w -]{1,64}",
    rule="at most 64 letters, digits, `_`, `-` and spaces",
)
_ATTRIBUTE = _Family(
    ("attribute", "stat"),
    ("unit fact", "property"),
    (*RUNNING, *STATS, *PROPERTIES, *UNIT_FACTS, *(f"{name}Cost" for name in RUNNING)),
    *_NO_DOT,
)
_FAMILIES: dict[str, _Family] = {
    **{kind: _Family((kind,)) for kind in SECTIONS.values()},
    **{kind: _Family((kind,)) for kind in ("difficulty", "ending", "cluster", "mask", "shot", "gear slot")},
    **{kind: family for family in (_ABILITY, _ACTOR, _BEHAVIOUR, _THEME, _ATTRIBUTE) for kind in family.own},
    "action": _Family((), ("action", "modifier tag", "signal")),
    "status": _Family(("status",), ("behaviour", "buff", "wearer", "modifier tag")),
    "quest": _Family(("quest",), ("screen text",)),
    "preset": _Family(("preset",), built_in=tuple(built_in_presets())),
    "flag": _Family(("flag",), ("signal",)),
    "tag": _Family(("tag",), ("modifier tag",), (QUEST_TAG,)),
    "damage tag": _Family(("damage tag",), ("modifier tag", "signal"), ("kinetic",)),
    "item attribute": _Family(("item attribute",), built_in=("appraisal", "durability")),
    "upgrade": _Family(("upgrade",), ("value",), (), *_NO_DOT),
    "region": _Family(("region",), (), (), *_NO_DOT),
}
# A field of these kinds may hold a name that is defined as another.
_ALSO = {"action": ("ability",), "behaviour": ("status",), "thing flag": ("status",)}
RENAMEABLE = frozenset({"thing", "floor", *_FAMILIES})


class Use(NamedTuple):
    file: Path
    keys: Keys  # In `abilities.csv`, they begin with a name and a title. In a walkthrough, a line's number.
    floor: str
    label: str  # Such as: rule `Alarm`, in cellar.conditions.json
    thing: str = ""  # The one that it is written in.

    @property
    def pointer(self) -> str:
        return pointer_to(self.keys)


def rename(project: Project, kind: str, old: str, new: str, floor: str = "") -> None:
    """`kind` is one of `RENAMEABLE`. A thing or a region needs its `floor`. Raises Refused.

    It changes the definition too, and is one step, or joins the `edit` that it is called in.
    """
    if new == old:
        return
    with project.edit(f"Rename {old}"):
        if kind == "floor":
            rename_floor(project, old, new)
        elif kind == "thing":
            view, name = _thing(project, old, floor)
            refuse_as_an_id(view, new, name)
            change_things(view, {name: view.things[name] | {"id": new}})
        else:
            named = _Name(project, kind, old, floor)
            named.refuse_unless_free(new)
            rewrite(project, named.becoming(new), None, in_drawings=True)


def uses_of(project: Project, kind: str, name: str, floor: str = "") -> list[Use]:
    """Where the campaign's own files name it, besides where it is listed. `kind` is any mark's `to`."""
    if kind in ("thing", "floor"):
        found = list(filter(_names(project, kind, name, floor), mentions(project, PLACES)))
    else:
        found = [each for each in _Name(project, kind, name, floor).found if not _lists(each)]
    return list(dict.fromkeys(_use(project, each) for each in found))


def is_common(kind: str, name: str, style: str = "") -> bool:
    """Whether the game or the stock has or uses the name, so that no campaign can change it."""
    family = _family(kind)
    marks = (*(family.own or family.shared[:1]), *_ALSO.get(kind, ()))
    known = [*family.built_in, *(each.value for each in _common(style) if each.mark.to in marks)]
    return name.casefold() in map(str.casefold, known)


def _family(kind: str) -> _Family:
    return _FAMILIES.get(kind, _Family((kind,)))


def _lists(mention: Mention) -> bool:
    """Whether this is the row, entry or heading that brings it into being."""
    is_listed = mention.mark.to in (
        "ability",
        "item",
        "actor",
        "written theme",
        "difficulty",
        "region",
        "shot",
    )
    return mention.mark.role == "defines" and (is_listed or mention.mark.to in SECTIONS.values())


def _thing(project: Project, name: str, floor: str) -> tuple[FloorView, str]:
    around = Around(project)
    if not (thing := around.resolve(name, floor)):
        raise Refused(f"There is no thing `{name}`{f' on `{floor}`' if floor else ''}.")
    return around.views[thing[0]], thing[1]


def _names(project: Project, kind: str, name: str, floor: str) -> Callable[[Mention], bool]:
    """A mention names it if it would follow it."""
    thing = Around(project).resolve(name, floor)
    if kind == "floor":
        following = Following(project, floors={name: f"{name}*"})
    else:
        following = Following(project, {thing: (thing[0], "*")} if thing else {})

    def names(mention: Mention) -> bool:
        try:
            return bool(following(mention) != mention.value)
        except Refused:
            return True

    return names


def _use(project: Project, mention: Mention) -> Use:
    (sort, name), keys = mention.owner, mention.keys
    if sort == "thing":
        view = FloorView(project, mention.floor)
        refining = [
            key
            for key in view.contents.written.get(name, (0, 0, ()))[2]
            if keys[2] in view.raw["refinements"][key]
        ]
        keys = ("refinements", refining[-1], *keys[2:]) if refining else keys
    where = f"line {name}" if sort == "line" else f"{sort} `{name}`" if sort else f"`{keys[0]}`"
    label = f"{where}, in {project.label_of(mention.file)}"
    return Use(mention.file, keys, mention.floor, label, name if sort == "thing" else "")


@cache
def _common(style: str) -> list[Mention]:
    found: list[Mention] = []
    for folder in stock_folders(style):
        stock = Project(folder)
        found += mentions(stock, walkthroughs=False)
        walk = Walk(noting(found), folder)
        walk.model(CampaignFile, stock.value(DEFAULTS_FILE))
    walk.rule_file(built_in_layer().data)
    return found


class _Name:
    """One name of one kind, and the mentions that mean it."""

    def __init__(self, project: Project, kind: str, name: str, floor: str) -> None:
        self.floor, self.all = floor if kind == "region" else "", mentions(project)
        kind = next((each for each in _ALSO.get(kind, ()) if name in self._defined(each, self.all)), kind)
        self.project, self.kind, self.name, self.family = project, kind, name, _family(kind)
        self.kinds = frozenset({*self.family.own, *self.family.shared})
        self.defined = Pool(self._defined(kind, self.all))
        self.found = [each for each in self.all if self._in(each, "*") != each.value]

    def becoming(self, new: str) -> Visit:
        return lambda mention: self._in(mention, new)

    def refuse_unless_free(self, new: str) -> None:
        kind, family, name = self.kind, self.family, self.name
        if kind not in RENAMEABLE:
            raise Refused(f"The editor cannot rename a {kind}.")
        if is_common(kind, name, self.project.style):
            raise Refused(f"`{name}` belongs to the game, for all campaigns. Make a copy under another name.")
        if kind == "flag" and THINGS_FLAG.fullmatch(name):
            raise Refused(f"`{name}` is made from a thing's id. Rename the thing.")
        if not self.found:
            raise Refused(f"There is no {kind} `{name}`.")
        if (
            not re.fullmatch(family.pattern, new)
            or new != new.strip()
            or new[0] in "$@"
            or CONTROLS.search(new)
        ):
            raise Refused(f"A name has {family.rule}. It does not begin with `$`, `@` or a space.")
        if is_common(kind, new, self.project.style) or (kind == "flag" and THINGS_FLAG.fullmatch(new)):
            raise Refused(f"The game already has the name `{new}`.")
        if any(each != name and each.casefold() == new.casefold() for each in self.defined):
            raise Refused(f"The name `{new}` is taken.")
        self._refuse_if_unclear(new)

    def _refuse_if_unclear(self, new: str) -> None:
        """Where a field takes names of several kinds, two that are spelt alike cannot be told apart."""
        shared = {each.mark.to: each for each in self.found if each.mark.to in self.family.shared}
        shared.pop("screen text", None)
        for kind, other in _FAMILIES.items():
            marks = shared.keys() & {*other.own, *other.shared} if other != self.family else set()
            names = (
                {each.casefold() for each in self._defined(kind, [*self.all, *_common(self.project.style)])}
                if marks
                else set()
            )
            if new.casefold() in names:
                raise Refused(f"The name `{new}` is taken, by a {kind}.")
            if self.name.casefold() in names:
                where = _use(self.project, shared[min(marks)]).label
                raise Refused(
                    f"`{self.name}` is also the name of a {kind}, and either may be meant by {where}."
                )
        if self.floor and (loose := next((each for each in self.found if not each.floor), None)):
            others = (each for each in self.all if each.mark.to == "region" and each.mark.role == "defines")
            if any(each.value == self.name and each.floor != self.floor for each in others):
                where = _use(self.project, loose).label
                raise Refused(
                    f"Another floor has a region `{self.name}`, and either may be meant by {where}."
                )

    def _is_authors_own(self, words: str) -> bool:
        """Words that a walkthrough looks for stay if they come from a text, and not from the name."""
        texts = (self.project.text(path) or "" for path in self.project.files if path.suffix != ".walk")
        return words != self.name and any(words in text for text in texts)

    def _defined(self, kind: str, among: list[Mention]) -> set[str]:
        marks = _family(kind).own or ("action",)
        found = (each for each in among if each.mark.to in marks and each.mark.role != "reads")
        return {each.value for each in found if self.floor in ("", each.floor)}

    def _in(self, mention: Mention, new: str) -> Any:
        """The mention's value, with `new` for this name."""
        kind, value = mention.mark.to, mention.value
        if kind not in self.kinds or (self.floor and mention.floor not in ("", self.floor)):
            return value
        if kind == "screen text":
            if self.name not in value or self._is_authors_own(value):
                return value
            names = (each.value for each in self.all if each.mark.role == "defines")
            longer = any(self.name in each != self.name and each in value for each in names)
            return value if longer else re.sub(rf"(?<!\w){re.escape(self.name)}(?!\w)", lambda _: new, value)
        if kind not in self.family.own and mention.mark.role == "defines" and kind != self.kind:
            return value  # An action or a behaviour that has the same name is another one.
        if kind == "property" and value.endswith("Cost") and self.defined.spelt(value[:-4]) == self.name:
            return f"{new}Cost"
        return new if value == self.name or self.defined.spelt(value) == self.name else value
