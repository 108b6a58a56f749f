"""Which track should be playing."""

import math
from typing import Any

from crawler.content import ops
from crawler.records import dataclass
from crawler.world.attributes import decide_and_keep
from crawler.world.world import World

_DECISION = "Audio: Actor BGM Crossfade"


@dataclass(frozen=True)
class Music:
    track: str  # Empty for silence.
    root: str = "/assets/sounds/"
    loop: bool = True
    crossfade: float = 3.0


def wanted_music(world: World) -> Music:
    """In a battle, a fighter's BGM or the rule's. Otherwise the nearest carrier in range, or the sheet's."""
    if world.state.battle:
        kinds = (world.kind(unit) for unit in world.units_in_play() if unit.team != world.leader.team)
        facts = next((kind.facts for kind in kinds if kind.bgm), None)
        return _played(world, facts or {"BGM": world.decide("Audio: Battle Music").text("track")})
    here = (world.state.party.x, world.state.party.y)
    carriers = [
        (math.dist(here, placed.at), placed.thing.bgm_radius, world.facts(placed))
        for placed in world.plan.musical
        if world.holds(placed, "present")
    ]
    musical = world.campaign.musical_kinds
    for actor in [actor for actor in world.actors if actor.unit.kind in musical]:
        kind = world.kind(actor.unit)
        # A monster's music waits for its battle, unless it has a radius.
        if actor.present and (kind.bgm_radius or not kind.hostile):
            carriers.append((math.dist(here, (actor.x, actor.y)), kind.bgm_radius, kind.facts))
    in_range = [each for each in carriers if each[1] is None or each[0] <= each[1]]
    nearest = min(in_range, key=lambda each: (each[1] is None, each[0]), default=None)
    if nearest:
        return _played(world, nearest[2])
    track = world.plan.sheet.file.music
    return _played(world, {"BGM": track}, key=track)


def _played(world: World, facts: dict[str, Any], key: str = "") -> Music:
    """`key`, if given, stands for all the facts."""
    if not facts["BGM"]:
        return Music("")
    if (kept := world.rules.recall(_DECISION, key)) and isinstance(kept.made, Music):
        return kept.made
    known = {"actor": facts}
    rule = (
        decide_and_keep(world, _DECISION, key, None, known) if key else world.decide(_DECISION, None, **known)
    )
    root, fade = rule.setting("resolveTrackPath", ops.TrackRoot), rule.setting("crossfade", ops.Crossfade)
    rule.made = music = Music(facts["BGM"], root.root, rule.on("loop"), fade.seconds)
    return music
