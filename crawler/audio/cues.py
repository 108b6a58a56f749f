"""Which sounds the world's events call for, and where."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist
from typing import Literal

from crawler.audio.sound_effects import Cue, Place
from crawler.fixtures.thing import Placed
from crawler.grid import centre
from crawler.play.wielding import BLOW_LANDS, damage_tag, held_gear, shot_of
from crawler.world import events as e
from crawler.world.colliders import SIGHT
from crawler.world.state import PLAYERS, Unit
from crawler.world.world import World

BEHIND_A_WALL = 0.4
OWN_THICKNESS = 1.1  # Metres. A ray to a door meets the door, which must not muffle itself.
FALL_LANDS = 0.8  # Seconds into the sound `fall`.
VICTORY_RINGS = 1.2  # Seconds from the end of a won battle to the sound of its levels.

# What can befall any unit. Each is also the name of its cue.
ANY_UNIT = ("shielded", "healed", "cleansed", "status", "summoned", "levelled", "learnt", "joined")
CRIES = {"acted": "attack", "hurt": "hurt", "defeated": "death", "phase": "alert", "summoned": "alert"}
BATTLE = {
    "began": "battle_began",
    "won": "battle_won",
    "fled": "battle_fled",
    "flight-failed": "flight_failed",
}
_STING_DELAY = 0.4  # Seconds.


def sound_for(world: World, cue: str) -> str:
    """`cue` is a key of the campaign's `cues`. Empty for silence."""
    return world.campaign.file.cues[cue]


def firing(world: World, sort: Literal["bolt", "spit"], owner: str, at: Place) -> Cue:
    """A weapon that names no `shot` of its own sounds as it does in a battle, if its sprite has a sound."""
    sound = shot_of(world, sort, owner).sound
    if sort == "spit":
        return Cue(sound, at)
    if (gear := held_gear(world, world.leader)) and not gear.shot:
        return Cue(f"ability_{gear.sprite}", optional=not sound, otherwise=sound)
    return Cue(sound)


def cues_for(world: World, events: Sequence[object], *, in_menu: bool = False) -> list[Cue]:
    happened = [event.what for event in events if isinstance(event, e.UnitEvent)]
    delay = BLOW_LANDS if "acted" in happened else 0.0
    if any(isinstance(event, e.Carried) and event.how == "fall" for event in events):
        delay = FALL_LANDS
    if any(isinstance(event, e.Results) for event in events):
        delay = VICTORY_RINGS
    cues = (cue for event in events for cue in _cues(world, event, delay, in_menu))
    return [_muffled(world, cue) for cue in cues if cue.name]


def _cues(world: World, event: object, delay: float, in_menu: bool) -> Iterator[Cue]:
    match event:
        case e.ThingEvent(placed, what) if what in placed.looks.sounds and placed.floor == world.state.floor:
            yield _thing_cue(world, placed, what)
        case e.Carried(how):
            yield Cue(sound_for(world, how))  # It goes with the party, so it has no place.
        case e.UnitEvent():
            yield from _unit_cues(world, event, delay)
        case e.Alerted(actor) if unit := world.unit(actor):
            yield _cry(world, unit, "alert")
        case e.Fired(sort, at, owner):
            yield firing(world, sort, owner, at)
        case e.Impact(sort, at, surface, owner):
            yield Cue(shot_of(world, sort, owner).on(surface).sound, at)
        case e.Sounded(name, at):
            yield Cue(name, at)
        case e.Refused(calm=False):
            yield Cue(sound_for(world, "menu_refuse" if in_menu else "refusal"))
        case e.FloorEntered(by_stairs=True):
            yield Cue(sound_for(world, "stairs"))
        case e.Gained(traded=True):
            yield Cue(sound_for(world, "trade"))
        case e.Gained(amount=amount) if amount > 0:
            yield Cue(sound_for(world, "pickup"))
        case e.TradeOpened():
            yield Cue(sound_for(world, "shop"))
        case e.Said(style="page" | "hint" | "remark"):
            yield Cue(sound_for(world, "note"))
        case e.BattleEvent(what) if what in BATTLE:
            yield Cue(sound_for(world, BATTLE[what]), delay=_STING_DELAY if what == "won" else 0.0)
        case e.Ended(ending, ()):
            yield Cue(sound_for(world, "victory" if ending.won else "defeat"), delay=_STING_DELAY)


def _thing_cue(world: World, placed: Placed, what: str) -> Cue:
    at = centre(world.square_of(placed)) if placed.thing.slides else placed.at
    cue = Cue(placed.looks.sounds[what], (*at, 1.2))
    # A block that is pushed into a pit counts as sunk at once, and drops when its slide is over.
    if what == "sunk" and placed.id in world.state.slides:
        return replace(
            cue, delay=world.decide("Door: Swing", thing=world.facts(placed)).number("swingSeconds")
        )
    return cue


def _unit_cues(world: World, event: e.UnitEvent, delay: float) -> Iterator[Cue]:
    unit = world.unit(event.unit)
    if event.what in ANY_UNIT:
        yield Cue(sound_for(world, event.what), delay=delay)
    if unit is None:
        return
    if unit.team != PLAYERS:
        if event.reaction == "weak":
            yield Cue(sound_for(world, "weakness"), delay=delay)
        if event.what == "hurt" and world.state.battle:
            yield Cue(sound_for(world, "foe_hurt"), delay=delay)
        if event.what == "hurt" and unit.hp <= 0:
            return  # Its death cry follows.
        if event.what in CRIES:
            yield replace(_cry(world, unit, CRIES[event.what]), delay=0 if event.what == "acted" else delay)
    elif event.what == "hurt":
        yield Cue(sound_for(world, "party_hurt"), delay=delay)
    elif event.what == "acted" and (ability := world.campaign.abilities.get(event.detail)):
        tag = damage_tag(ability)
        own = world.campaign.file.blow(tag).sound
        blow = sound_for(world, "blow") if own is None else own
        yield Cue(f"ability_{ability.sprite}", optional=True, otherwise=tag and blow)


def _cry(world: World, unit: Unit, cry: str) -> Cue:
    """An actor speaks with the voice named after its model."""
    return Cue(f"{world.kind(unit).model}_{cry}", _place_of(world, unit), optional=True)


def _place_of(world: World, unit: Unit) -> Place | None:
    height, battle = world.kind(unit).height * 0.8, world.state.battle
    if battle and unit.id in battle.places:
        return *battle.places[unit.id], height
    actor = world.actors_by_id.get(unit.id)
    return (actor.x, actor.y, height) if actor else None


def _muffled(world: World, cue: Cue) -> Cue:
    ear = world.state.party.eye_point
    if cue.place is None or dist(ear, cue.place) <= OWN_THICKNESS:
        return cue
    hit = world.floor.colliders.ray(ear, cue.place, SIGHT)
    return replace(cue, volume=BEHIND_A_WALL) if hit and dist(hit.at, cue.place) > OWN_THICKNESS else cue


class Footsteps:
    """A step for each stride that the party really covers, so that pushing at a wall is silent."""

    STRIDE, CROUCHED_STRIDE = 1.7, 1.1
    FASTEST = 20.0  # Metres a second. Anything faster is stairs or a load.

    def __init__(self) -> None:
        self._last: tuple[float, float] | None = None
        self._covered = 0.5

    def update(self, world: World, dt: float) -> list[Cue]:
        party = world.state.party
        moved = dist((party.x, party.y), self._last) if self._last else 0.0
        self._last = party.x, party.y
        if moved > self.FASTEST * max(dt, 0.05):
            return []
        self._covered += moved / (self.CROUCHED_STRIDE if party.crouched else self.STRIDE)
        if self._covered < 1:
            return []
        self._covered %= 1
        if world.plan.is_crawl(party.square):
            return [Cue(sound_for(world, "crawl_step"))]
        return [Cue(sound_for(world, "step"), volume=min(max(party.speed / 4.5, 0.4), 1))]
