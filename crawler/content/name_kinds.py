"""Every kind of name that a mark can refer to, and where a campaign's names of that kind come from."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Literal, Protocol, get_args

from crawler.content.abilities import Ability
from crawler.content.actions import built_in_presets
from crawler.content.actors import ACTOR_FLAGS
from crawler.content.aliases import ALIASES
from crawler.content.attribute_names import PROPERTIES, RUNNING, STATS, TRACKERS, UNIT_FACTS
from crawler.content.campaign import QUEST_TAG, Campaign
from crawler.content.decisions import CONTEXT
from crawler.content.defaults import DEFAULTS_FILE
from crawler.content.files import read_json
from crawler.content.ops import Team
from crawler.content.sound_library import CRIES, ROOT
from crawler.content.styles import style_names
from crawler.fixtures.machine import SetFlag, Win
from crawler.fixtures.registry import THING_TYPES
from crawler.folders import common_folder
from crawler.records import dataclass
from ge_input.frame import Edge

PANELS = (
    "Title", "Pause", "Menu", "Choice", "Page", "Save", "Load", "Settings", "Rebind", "Pad Set-up", "Map",
    "Marker", "Journal", "Party Panel", "Shop", "Battle Mode", "Rankings", "GE Dump", "Ending", "Death",
    "Talk", "Hint", "Epilogue", "Results", "Pick", "Pad Offer", "Candidates",
)  # fmt: skip
Tiers = Sequence[Iterable[str]]


class Index(Protocol):
    campaign: Campaign

    def known(self, kind: str) -> Collection[str]: ...
    def marked(self, kind: str, role: str) -> set[str]: ...
    def section(self, name: str) -> set[str]: ...


@dataclass(frozen=True)
class NameKind:
    noun: str
    # What exists, in tiers. A name that differs only in case from one in an earlier tier is that one.
    tiers: Callable[[Index], Tiers]
    code: str = "unknown-name"
    lack: str = "no {noun} is named `{name}`"
    checked: bool = True  # Not if whatever reads the name reports it already.
    made_in_play: str = ""  # A pattern for those that cannot be listed.
    # For a name that authors invent: what reads it. With `near`, one that nothing reads is reported
    # only if it is nearly one that something does, since such names are also written for their own sake.
    readers: Callable[[Index], Iterable[str]] | None = None
    unread: Literal["always", "near"] = "always"


def _listed(noun: str, names: Callable[[Campaign], Iterable[str]]) -> NameKind:
    return NameKind(noun, lambda index: [names(index.campaign)])


def _fixed(noun: str, names: Iterable[str]) -> NameKind:
    return NameKind(noun, lambda _: [names])


def _section(noun: str, section: str) -> NameKind:
    return NameKind(noun, lambda index: [index.section(section)], lack=f"`{section}` has no `{{name}}`")


def _any_of(noun: str, *kinds: str) -> NameKind:
    return NameKind(noun, lambda index: [_known(index, *kinds)])


def _known(index: Index, *kinds: str) -> set[str]:
    return {name for kind in kinds for name in index.known(kind)}


def _read(index: Index, *kinds: str) -> set[str]:
    return {name for kind in kinds for name in index.marked(kind, "reads")}


def _written(index: Index, kind: str, *built_in: str) -> Tiers:
    return [built_in, index.marked(kind, "defines"), index.marked(kind, "changes")]


def _machine_effects(campaign: Campaign) -> Iterable[object]:
    return (effect for machine in campaign.machines.values() for effect in machine.effects())


def _flags(index: Index) -> Tiers:
    by_things = {each.flag for each in _machine_effects(index.campaign) if isinstance(each, SetFlag)}
    return _written(index, "flag", *by_things - index.marked("flag", "defines"))


def _endings(index: Index) -> Tiers:
    by_things = (each.ending for each in _machine_effects(index.campaign) if isinstance(each, Win))
    return [{index.campaign.file.defeat.name, *by_things, *index.marked("ending", "defines")}]


def _attributes(index: Index) -> Tiers:
    changed = index.marked("stat", "changes") | index.marked("attribute", "changes")
    return [(*RUNNING, *STATS), index.marked("stat", "defines"), changed, index.marked("property", "reads")]


def _stats_read(index: Index) -> set[str]:
    """Those that an actor can be given, and that something would notice."""
    running = {name.casefold() for name in RUNNING}
    read = _read(index, "attribute") | _read(index, "unit fact") - set(UNIT_FACTS)
    return {*STATS, *(name for name in read if name.casefold() not in running)}


def _properties(index: Index) -> Tiers:
    costs = [f"{name}Cost" for name in (*RUNNING, *_read(index, "attribute"))]
    invented = index.marked("stat", "defines") - set(RUNNING)
    return [(*PROPERTIES, *STATS, *costs[: len(RUNNING)]), invented, (*_stats_read(index), *costs)]


def _masks_read(index: Index) -> set[str]:
    campaign = index.campaign
    by_nature = (kind.mask for name, kind in campaign.kinds.items() if name in campaign.file.starters)
    return {*index.marked("mask", "defines"), *_read(index, "mask"), *by_nature}


def _sounds(index: Index) -> Tiers:
    library = index.campaign.assets.sounds
    roots = {root.strip("/") for root in (ROOT, *index.marked("sound folder", "defines"))}
    return [{name for root in roots for name in library.names(root)}]


def _replaceable_sounds(index: Index) -> Tiers:
    """A voice or an ability's sound is asked for by a name that need not have a file."""
    campaign = index.campaign
    voices = [f"{kind.model}_{cry}" for kind in campaign.kinds.values() for cry in CRIES]
    return [
        index.known("sound"),
        [*voices, *(f"ability_{each.sprite}" for each in campaign.abilities.values())],
    ]


def _thing_names(campaign: Campaign) -> list[str]:
    things = (placed.name for placed in campaign.things.values() if not placed.thing.post)
    return [*things, *(kind.name for kind in campaign.kinds.values())]


_CONTEXT_KEYS = [*CONTEXT, *(f"{key}.{inner}" for key, inners in CONTEXT.items() for inner in inners or ())]
_SPAWNED = r"(.*/)?spawn#\d+"
_NO_FLAG = "nothing has or sets the flag `{name}`"
_NOT_GIVEN = "nothing has or changes the {noun} `{name}`"
_NO_SUCH_THING = "`{field}` names `{name}`, and there is no such thing"

NAME_KINDS: dict[str, NameKind] = {
    # What a campaign's files list. `Names` narrows things and squares to a floor.
    "thing": NameKind(
        "thing", lambda ix: [ix.campaign.things], "unknown-target", _NO_SUCH_THING, made_in_play=_SPAWNED
    ),
    "thing id": NameKind(
        "thing", lambda ix: [[each.local_id for each in ix.campaign.things.values()]], made_in_play=_SPAWNED
    ),
    "thing name": _listed("thing or actor", _thing_names),
    "square": NameKind("square", lambda _: [], "bad-square"),
    "region": NameKind("region", lambda ix: _written(ix, "region")),
    "floor": _listed("floor", lambda campaign: campaign.plans),
    "difficulty": _listed("difficulty", lambda campaign: campaign.file.difficulties),
    "item": _listed("item", lambda campaign: campaign.abilities),
    "ability": _listed("ability or item", lambda campaign: campaign.abilities),
    "actor": _listed("actor", lambda campaign: campaign.actor_names),
    "granter": NameKind("Granter", lambda ix: [ix.campaign.actor_names], checked=False),
    "unit": _listed("actor", lambda campaign: [kind.name for kind in campaign.kinds.values()]),
    "action": NameKind("ability or action", lambda ix: [{*ix.campaign.abilities, *ix.section("actions")}]),
    "status": _section("status", "statuses"),
    "set": _section("set", "sets"),
    "conversation": NameKind("conversation", lambda ix: [ix.section("conversations")], checked=False),
    "preset": NameKind("preset", lambda ix: [{*built_in_presets(), *ix.section("presets")}], checked=False),
    "named condition": NameKind("named condition", lambda ix: [ix.section("named")], checked=False),
    # Art and sound.
    "model": _listed("model", lambda campaign: campaign.assets.names("models")),
    "sprite": _listed("sprite", lambda campaign: campaign.assets.names("sprites")),
    "portrait": _listed("portrait", lambda campaign: campaign.assets.names("portraits")),
    "font": _listed("font", lambda campaign: campaign.assets.names("fonts")),
    "picture": _listed("picture", lambda campaign: campaign.assets.names("pictures")),
    "theme": _listed("theme", lambda campaign: campaign.themes.whole),
    "written theme": _listed("theme", lambda campaign: campaign.themes.written),
    "texture": _listed("texture", lambda campaign: campaign.assets.names("textures")),
    "sound": NameKind("sound", _sounds),
    "replaced sound": NameKind("sound", _replaceable_sounds),
    "cue": _listed("cue", lambda _: read_json(common_folder() / DEFAULTS_FILE)["cues"]),
    "style": _listed("style", lambda _: style_names()),
    "shot": _listed("shot", lambda campaign: campaign.file.shots),
    "sound folder": NameKind("folder", lambda ix: _written(ix, "sound folder")),
    # The game's own.
    "thing type": _fixed("type of thing", THING_TYPES),
    "thing sort": _listed(
        "sort of thing", lambda _: [each.sort for kind in THING_TYPES.values() for each in kind.samples()]
    ),
    "item kind": _fixed("kind of item", (*get_args(Ability.model_fields["kind"].annotation), "action")),
    "tracker": _fixed("tracker", TRACKERS),
    "phase": _fixed("phase or team", get_args(Team)),
    "outcome": _fixed("outcome", ("won", "fled", "lost")),
    "alias": _fixed("button alias", ALIASES),
    "edge": _fixed("edge", get_args(Edge)),
    "mode": _fixed("mode", ("title", "field", "map", "Battle Mode")),
    "panel": _fixed("panel", PANELS),
    "panel state": _fixed("state", ("open", "closed")),
    "blank": _fixed("blank in a prompt", ("name", "key")),
    "context key": NameKind("key", lambda _: [_CONTEXT_KEYS], checked=False),
    "source": _fixed("key of the context", _CONTEXT_KEYS),
    # What authors invent by writing it.
    "flag": NameKind(
        "flag", _flags, "unknown-flag", _NO_FLAG, readers=lambda ix: _read(ix, "flag"), unread="near"
    ),
    "behaviour": NameKind(
        "flag",
        lambda ix: [
            {*ACTOR_FLAGS, *ix.section("statuses")},
            ix.marked("behaviour", "defines") | ix.marked("thing flag", "defines"),
        ],
        "unknown-flag",
        _NO_FLAG,
        readers=lambda ix: {*ACTOR_FLAGS, *_read(ix, "behaviour", "buff")},
    ),
    "thing flag": NameKind(
        "flag",
        lambda ix: [ix.known("behaviour")],
        "unknown-flag",
        readers=lambda ix: {*ACTOR_FLAGS, *_read(ix, "behaviour", "buff")},
        unread="near",
    ),
    "buff": _any_of("status, flag or item", "behaviour", "ability"),
    "wearer": _any_of("actor or flag", "unit", "behaviour"),
    "gear slot": NameKind(
        "slot", lambda ix: _written(ix, "gear slot"), lack="no rule's `gearSlots` names the slot `{name}`"
    ),
    "attribute": NameKind(
        "attribute", _attributes, lack=_NOT_GIVEN, readers=lambda ix: {*RUNNING, *_stats_read(ix)}
    ),
    "stat": NameKind("attribute", lambda ix: [ix.known("attribute")], readers=_stats_read),
    "unit fact": NameKind("attribute", lambda ix: [{*UNIT_FACTS, *ix.known("attribute")}], lack=_NOT_GIVEN),
    "property": NameKind("property", _properties, lack="nothing reads the {noun} `{name}`"),
    "item attribute": NameKind(
        "item attribute",
        lambda ix: _written(ix, "item attribute", "appraisal"),
        lack="no item has the attribute `{name}`",
        readers=lambda ix: _read(ix, "item attribute"),
    ),
    "tag": NameKind(
        "tag",
        lambda ix: _written(ix, "tag", QUEST_TAG),
        lack="nothing has the tag `{name}`",
        readers=lambda ix: {QUEST_TAG, *_read(ix, "tag", "modifier tag")},
        unread="near",
    ),
    "damage tag": NameKind(
        "damage tag",
        lambda ix: _written(ix, "damage tag", "kinetic"),
        lack="no damage has the tag `{name}`",
        readers=lambda ix: _read(ix, "damage tag", "modifier tag", "signal"),
        unread="near",
    ),
    "modifier tag": _any_of("tag, ability or status", "tag", "damage tag", "action", "status"),
    "upgrade": NameKind(
        "upgrade",
        lambda ix: _written(ix, "upgrade"),
        lack="nothing gives the upgrade `{name}`",
        readers=lambda ix: _read(ix, "upgrade", "value"),
    ),
    "ending": NameKind("ending", _endings),
    "mask": NameKind("mask", lambda ix: _written(ix, "mask"), readers=_masks_read, unread="near"),
    "cluster": NameKind("cluster", lambda ix: _written(ix, "cluster")),
    "constant": NameKind("value", lambda ix: _written(ix, "constant")),
    # `Names` adds what the same rule, ability or actor rolls.
    "value": NameKind(
        "value",
        lambda ix: [{"value", "amount", "moved", "floorDepth", *ix.known("upgrade")}],
        lack="nothing supplies `${name}`",
    ),
    "signal": NameKind(
        "signal",
        lambda ix: [
            _known(ix, "action", "tracker", "thing name", "floor", "damage tag", "flag", "phase", "outcome")
        ],
        lack="no signal carries `{name}`",
        made_in_play=r"\d+,\d+",
    ),
}
