"""`actor.json`: one model for characters, monsters, shops, chests, granters and hidden logic."""

from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from crawler.content.effects import Effect, Modifier
from crawler.content.files import read_json, validated
from crawler.content.passage import Body
from crawler.content.steps import Steps
from crawler.fixtures.fields import (
    Amount,
    AssetName,
    Label,
    Model,
    Name,
    OneOrMore,
    Properties,
    ShotName,
    Speech,
    Words,
)
from crawler.records import dataclass
from crawler.rules import RuleBook
from crawler.rules.bounded import Bounds
from crawler.rules.formulas import Formula
from crawler.rules.layers import NOTHING
from crawler.rules.marks import Refers
from crawler.rules.origins import Origin
from crawler.rules.problems import Fault, Problem, Strict, error_at, suggest
from crawler.rules.spelling import spelt

ACTOR_FLAGS = {
    "Hostile": "Hunts the party and fights it.",
    "Follower": "Keeps near the party once it has seen it.",
    "Recruit": "Joins the party when used.",
    "Shop": "Sells its pack.",
    "Trade": "Takes goods as well as giving them.",
    "Purge": "Asks and pays no Essence.",
    "Granter": "Exists to lend its traits to Receivers.",
    "Hidden": "Is never drawn, hit or used; its effects and music still work.",
    "Rooted": "Never moves.",
    "Flyer": "Flies, and so takes no broken door.",
    "Protector": "Must fall before those beside it can be hit.",
    "Boss": "Counts as a boss for the rules.",
}
_MOST_GRANTER_DEPTH = 16
Figure = Annotated[float, Field(ge=0, le=1e6)]
Computed = Annotated[float | Formula, Bounds(0, 1e6)]
Held = Annotated[Name, Refers("ability", must_exist=True)]
Level = Annotated[int, Field(ge=1, le=99)]
Options = Annotated[tuple[Held, ...], Field(min_length=1, max_length=4)]


class BossPhase(Strict):
    below: float = Field(gt=0, le=1, description="It begins when hp / hpMax falls under this.")
    abilities: tuple[Held, ...] = Field((), description="Added to the boss's own.")
    then: Steps = ()


class Spit(Strict):
    range: float = Field(10, gt=0, le=60)
    seconds: float = Field(2.5, ge=0.1)
    speed: float = Field(8, gt=0, le=60)
    shot: ShotName = ""
    then: Steps


class ActorKind(Properties):
    name: Label = Field(alias="Name")
    flags: Annotated[OneOrMore, Refers("behaviour", role="defines")] = Field((), alias="Flags")
    model: Model = Field("", alias="Model")
    portrait: Annotated[AssetName, Refers("portrait")] = Field("", alias="Portrait")
    width: float = Field(0.6, alias="Width", ge=0.1, le=1.9)
    height: float = Field(1.8, alias="Height", ge=0.1, le=2.9)
    speed: float = Field(2, alias="Speed", ge=0, le=12)
    mask_radius: Figure | None = Field(None, alias="Mask Radius")
    mask_alpha: float | None = Field(None, alias="Mask Alpha", ge=0, le=1)
    mask_falloff: Figure | None = Field(None, alias="Mask Falloff")
    attributes: dict[Annotated[Name, Refers("stat", role="defines")], Computed] = Field(
        default_factory=dict, alias="Attributes"
    )
    growth: dict[Annotated[Name, Refers("stat", role="changes")], Computed] = Field(
        default_factory=dict, alias="Growth"
    )
    level: int = Field(1, alias="Level", ge=1, le=99)
    abilities: tuple[Held, ...] = Field((), alias="Abilities")
    learns: dict[Held, int] = Field(default_factory=dict, alias="Learns")
    picks: dict[Level, Options] = Field(default_factory=dict, alias="Picks")
    worn: tuple[Held, ...] = Field((), alias="Worn")
    pack: dict[Held, Amount] = Field(default_factory=dict, alias="Pack")
    essence: Computed = Field(0, alias="Essence")
    xp: Computed = Field(0, alias="XP")
    effects: tuple[Effect, ...] = Field((), alias="Effects")
    modifiers: tuple[Modifier, ...] = Field((), alias="Modifiers")
    phases: tuple[BossPhase, ...] = Field((), alias="Phases")
    spit: Spit | None = Field(None, alias="Spit")
    says: Speech = Field("", alias="Says")
    talk: Annotated[Name, Refers("conversation")] = Field("", alias="Talk")
    text: Words = Field("", alias="Text")

    @cached_property
    def body(self) -> Body:
        return Body(self.width, self.height, "Flyer" in self.flags)

    @cached_property
    def hostile(self) -> bool:
        return "Hostile" in self.flags

    @cached_property
    def trades(self) -> bool:
        return not {"Shop", "Trade", "Purge"}.isdisjoint(self.flags)

    @cached_property
    def facts(self) -> dict[str, Any]:
        """What rules read as `actor`."""
        hidden = {"effects", "modifiers", "phases", "spit"}
        return {
            **self.model_dump(exclude=hidden),
            "Spit": self.spit and True,
            "name": self.name,
            "flags": self.flags,
        }


class ActorFile(Strict):
    """The kinds of actor: characters, monsters, shops, chests and the rest."""

    version: Literal[1] = 1
    actors: list[dict[str, Any]] = Field(default_factory=list, max_length=5000)


@dataclass(frozen=True)
class Written:
    raw: dict[str, Any]
    origin: Origin


class Cast:
    """The actors of every layer. A later file's actor is merged over an earlier one of the same name."""

    def __init__(self) -> None:
        self.written: dict[str, Written] = {}
        self._merged: dict[str, Written] = {}

    def read(self, path: Path) -> list[Problem]:
        raw = read_json(path)
        file = Origin.of_json(path, raw)
        entries = validated(ActorFile, {"actors": raw} if isinstance(raw, list) else raw, file).actors
        problems, seen = [], set()
        for number, entry in enumerate(entries):
            name, origin = entry.get("Name"), file.at("actors", number)
            if not isinstance(name, str):
                problems.append(error_at(origin.at("Name"), "bad-file", f"`actors[{number}]` needs a `Name`"))
            elif name in seen:
                problems.append(
                    error_at(origin.at("Name"), "duplicate-id", f"the actor `{name}` is defined twice")
                )
            else:
                seen.add(name)
                below, own = self.written.get(name), Written(entry, origin)
                self.written[name] = _laid(below, own) if below else own
        return problems

    def kind(self, name: str, rules: RuleBook) -> tuple[ActorKind, Origin]:
        """With its Granters' traits merged in. Raises Fault."""
        return _parsed(self._traits(name, rules, ()), f"actor `{name}`")

    def varied(self, name: str, overrides: Written, rules: RuleBook, label: str) -> tuple[ActorKind, Origin]:
        return _parsed(self._received(overrides, rules, (), self._traits(name, rules, ())), label)

    def lent_to(self, own: Written, rules: RuleBook) -> dict[str, Any]:
        """A thing's own traits, laid over those of its Granters. Raises Fault."""
        traits: dict[str, Any] = self._received(own, rules, (), Written({}, Origin())).raw
        return traits

    def _traits(self, name: str, rules: RuleBook, chain: tuple[str, ...]) -> Written:
        written = self.written[name]
        if name in chain:
            cycle = " -> ".join([*chain[chain.index(name) :], name])
            raise Fault(
                error_at(written.origin.at("Receiver"), "cycle", f"Receivers take from one another: {cycle}")
            )
        if len(chain) > _MOST_GRANTER_DEPTH:
            message = f"actor `{chain[0]}`: Granters nest deeper than {_MOST_GRANTER_DEPTH}"
            raise Fault(error_at(written.origin, "bad-file", message))
        if name not in self._merged:
            self._merged[name] = self._received(written, rules, (*chain, name), Written({}, Origin()))
        return self._merged[name]

    def _received(self, own: Written, rules: RuleBook, chain: tuple[str, ...], traits: Written) -> Written:
        if own.raw.get("Receiver"):
            decision = rules.decide("Actor: Receiver Trait Merge", {"actor": own.raw})
            merges = decision.on("mergeGranterTraits") and decision.on("evaluateWithMergedActor")
            for written in _names(own.raw["Receiver"]) if merges else ():
                granter = spelt(written, self.written)
                if granter not in self.written:
                    hint = suggest(granter, self.written)
                    message = f"actor `{own.raw.get('Name', '')}`: there is no Granter `{granter}`{hint}"
                    raise Fault(error_at(own.origin.at("Receiver").find(granter), "unknown-name", message))
                lent = self._traits(granter, rules, chain)
                flags = [flag for flag in _names(lent.raw.get("Flags", [])) if flag.casefold() != "granter"]
                traits = _laid(traits, Written({**lent.raw, "Flags": flags}, lent.origin), join_flags=True)
        return _laid(traits, own, join_flags=bool(own.raw.get("Receiver")))


def _parsed(written: Written, label: str) -> tuple[ActorKind, Origin]:
    kind = validated(ActorKind, written.raw, written.origin, label)
    return kind, written.origin.read_as(kind)


def _names(raw: object) -> list[str]:
    return [str(each) for each in raw] if isinstance(raw, list) else [str(raw)]


def _formulas(table: dict[str, Any]) -> dict[str, Any]:
    """Each replaces the one below whole, as one preset's params mean nothing to another."""
    return {
        key: raw
        for key, raw in table.items()
        if isinstance(raw, dict) and raw.keys() & {"preset", "authored"}
    }


def _laid(below: Written, over: Written, *, join_flags: bool = False) -> Written:
    """Merges as rules do. A Receiver's flags join its Granters' and do not replace them."""
    merged: dict[str, Any] = NOTHING.under(below.raw, "").under(over.raw, "").value
    for field in ("Attributes", "Growth"):
        # `hpmax` and `hpMax` become one key later on, and the one that comes last then counts.
        if isinstance(table := merged.get(field), dict) and isinstance(own := over.raw.get(field), dict):
            merged[field] = dict(sorted(table.items(), key=lambda entry: entry[0] in own)) | _formulas(own)
    merged |= _formulas({field: over.raw.get(field) for field in ("Essence", "XP")})
    if join_flags and "Flags" in below.raw and "Flags" in merged:
        merged["Flags"] = list(dict.fromkeys(_names(below.raw["Flags"]) + _names(merged["Flags"])))
    return Written(merged, over.origin.over(below.origin))
