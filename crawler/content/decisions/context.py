"""The keys that a rule's `when` can read, and the kind of name that each is compared with."""

from crawler.content.actors import ActorKind
from crawler.content.decisions.specs import INPUT
from crawler.fixtures.registry import FACTS
from crawler.rules.marks import Refers

THING_FACTS = ("id", "type", "sort", "name", "flags", "ZIndex", "Mask", "BGM", "Receiver", *FACTS)
CONTEXT: dict[str, tuple[str, ...] | None] = {
    "floor": (),
    "flags": (),
    "difficulty": (),
    "roll": (),
    "sets": (),
    "occupants": None,  # By the name of a region.
    "values": None,
    "signal": ("str1", "num1"),
    "unit": None,  # Its attributes are the author's to name.
    "run": ("artifacts", "upgrades", "killStreak", "time", "tier", "boss", "round", "essence"),
    "thing": THING_FACTS,
    "actor": (*ActorKind.field_names(), *THING_FACTS),
    "player": ("Mask", "Name"),
    "ability": ("name", "kind", "tags", "target", "hasTargetExpression", "units"),
    "slot": ("hasAmount",),
    "weapon": ("name", "tags"),
    **dict.fromkeys(("sprung", "hitBy", "cutOff"), ()),
    "hitbox": ("overlaps",),
    **dict.fromkeys(("crouched", "running", "autoWalk", "unaware", "surprised", "team", "phase"), ()),
    **dict.fromkeys(("availableUnits", "availableClusters", "pendingDepletion", "status"), ()),
    **dict.fromkeys(("interaction", "outcome", "ending", "hitboxOwner", "event", *INPUT), ()),
}
_COMPARED_WITH = {
    "floor": ("floor",),
    "flag": ("flag", "flags"),
    "difficulty": ("difficulty",),
    "set": ("sets",),
    "region": ("occupants.*",),
    "value": ("values.*",),
    "signal": ("signal.str1",),
    "unit fact": ("unit.*",),
    "unit": ("unit.name", "player.Name"),
    "behaviour": tuple(
        f"{owner}.{key}" for owner in ("unit", "actor", "thing") for key in ("flag", "flags", "Flags")
    ),
    "buff": ("unit.buffs",),
    "phase": ("phase", "team", "unit.team"),
    "ability": (
        "weapon.name",
        "run.artifacts",
        "actor.Abilities",
        "actor.Worn",
        "actor.Pack.*",
        "actor.Learns.*",
    ),
    "upgrade": ("run.upgrades.*",),
    "attribute": ("actor.Attributes.*", "actor.Growth.*"),
    "thing id": ("thing.id", "actor.id"),
    "thing type": ("thing.type", "actor.type"),
    "thing sort": ("thing.sort", "actor.sort"),
    "thing name": ("thing.name", "actor.name", "actor.Name"),
    "mask": ("thing.Mask", "actor.Mask", "player.Mask"),
    "sound": ("thing.BGM", "actor.BGM"),
    "actor": ("thing.Receiver", "actor.Receiver"),
    "conversation": ("actor.Talk",),
    "model": ("actor.Model",),
    "portrait": ("actor.Portrait",),
    "action": ("ability.name",),
    "item kind": ("ability.kind",),
    "tag": ("ability.tags", "weapon.tags"),
    "status": ("status",),
    "outcome": ("outcome",),
    "ending": ("ending",),
    "alias": ("geAlias",),
    "edge": ("edge",),
    "mode": ("mode",),
    "panel": ("panel", "anyPanelActive"),
    "panel state": ("state",),
}
# What kind of name each key of a `when` is compared with. `unit.*` stands for the keys under `unit`.
CONTEXT_MARKS = {key: Refers(kind) for kind, keys in _COMPARED_WITH.items() for key in keys}
CONTEXT_MARKS["thrown"] = Refers(
    "thing", lambda thing: thing.label_fills == "works", "a switch", must_exist=True
)
