"""Fits a saved state to a campaign that its author has edited since, and says what had to give."""

from collections.abc import Iterator, Sequence

from crawler.content.campaign import Campaign
from crawler.fixtures.machine import Read, StartTimer
from crawler.fixtures.sending import landing_at
from crawler.grid import centre
from crawler.phrases import marked, phrase
from crawler.rules import Layer
from crawler.saves import relocating
from crawler.saves.catching_up import catch_up
from crawler.saves.stray_blocks import send_stray_blocks_home
from crawler.saves.stray_items import hand_back_stray_items
from crawler.world import fixtures, talking
from crawler.world.command import ticks
from crawler.world.start import resume
from crawler.world.state import PLAYERS, Unit, WorldState
from crawler.world.transitions import set_off
from crawler.world.units import outfit, rest
from crawler.world.world import World


def restore(
    campaign: Campaign, state: WorldState, own_layers: Sequence[Layer] = (), *, edited: bool = False
) -> tuple[World, list[str]]:
    """With an unchanged campaign the state comes back exactly, and there is nothing to report."""
    battle, members = state.battle, len(state.party.units)
    report = [
        *_forget_difficulty(campaign, state),
        *_forget_things(campaign, state),
        *_forget_units(campaign, state),
        *_forget_floors(campaign, state),
    ]
    here = {actor.id for actor in state.actors.get(state.floor, []) if actor.present}
    if state.battle and not here.issuperset(state.battle.foes):
        report.append(marked("The battle was called off: an actor in it is gone."))
        state.battle = None
    world = resume(campaign, state, own_layers)
    for newcomer in (unit for unit in state.party.units if not unit.trackers):
        inherited = newcomer.pack
        outfit(world, newcomer)
        newcomer.pack += inherited
    report += [*send_stray_blocks_home(world), *hand_back_stray_items(world)]
    report += catch_up(world) if edited else ()
    fixtures.settle(world)
    relocating.relocate_actors(world)
    moved = list(relocating.relocate_party(world))
    if state.battle and (moved or not all(relocating.is_open_ground(world, at) for at in state.battle.spots)):
        report.append(marked("The battle was called off: the ground has changed."))
        state.battle = None
    if battle and not state.battle:
        for unit in state.party.units:
            rest(world, unit)
    if len(state.party.units) < members and all(unit.hp <= 0 for unit in state.party.units):
        state.party.units[0].trackers["hp"] = 1.0  # An edit must not be what ends the game.
    fixtures.settle(world)
    report += talking.fit_to_campaign(world)
    if edited or report or moved:  # A plate may have gained or lost its load, or a cover a new condition.
        for cause in ("presence", "flags"):
            for placed in campaign.things.values():
                set_off(world, placed, cause)
        world.events, world.signals = [], []
    return world, list(dict.fromkeys([*report, *moved]))


def _forget_difficulty(campaign: Campaign, state: WorldState) -> Iterator[str]:
    if state.difficulty and state.difficulty not in campaign.file.difficulties:
        words = marked(
            "The difficulty `{old}` is no longer in the campaign; the game goes on as `{new}`."
            if campaign.default_difficulty
            else "The difficulty `{old}` is no longer in the campaign."
        )
        yield phrase(words, old=state.difficulty, new=campaign.default_difficulty)
        state.difficulty = campaign.default_difficulty


def _forget_things(campaign: Campaign, state: WorldState) -> Iterator[str]:
    """What the party did to a thing stays on record, in case its author brings it back."""
    known = campaign.things
    yield from (
        phrase("`{name}` is no longer in the campaign.", name=each)
        for each in sorted({*state.things, *state.journal} - set(known))
    )
    for thing_id in state.things.keys() & known.keys():
        variables = campaign.machines[thing_id].variables
        saved = state.things[thing_id].items()
        state.things[thing_id] = {
            name: value for name, value in saved if value in variables.get(name, [value])
        }
    pages = (note for note in state.journal if note in known)
    state.journal = [
        note for note in pages if any(isinstance(each, Read) for each in campaign.machines[note].effects())
    ]
    plan = campaign.plans.get(state.floor)
    doors = {placed.id for placed in plan.barred.values() if placed.opens} if plan else set()
    state.swings = {door: swing for door, swing in state.swings.items() if door in doors}
    state.countdowns = {
        each: min(left, ticks(effect.seconds))
        for each, left in state.countdowns.items()
        for effect in (campaign.machines[each].effects() if each in known else ())
        if isinstance(effect, StartTimer)
    }
    state.doorways = {door: bodies for door, bodies in state.doorways.items() if door in state.swings}


def _forget_floors(campaign: Campaign, state: WorldState) -> Iterator[str]:
    for floor in sorted({*state.actors, *state.seen} - {*campaign.plans, state.floor}):
        yield phrase("The floor `{floor}` is no longer in the campaign.", floor=floor)
    plan = campaign.plans.get(state.floor)
    if plan is None or not relocating.ways_of(campaign, plan):
        yield phrase(
            "The floor `{floor}` has no way out; the party is back at the entrance."
            if plan
            else "The floor `{floor}` is gone; the party is back at the entrance.",
            floor=state.floor,
        )
        state.floor, state.battle = campaign.entrance.floor, None
        state.swings, state.doorways, state.projectiles = {}, {}, []
        state.party.x, state.party.y = centre(campaign.entrance.square)
    state.actors = {floor: actors for floor, actors in state.actors.items() if floor in campaign.plans}
    state.seen = {
        floor: {square for square in squares if square in campaign.plans[floor].cells}
        for floor, squares in state.seen.items()
        if floor in campaign.plans
    }
    for floor in sorted({each.frame.floor for each in state.waiting} - {*campaign.plans}):
        yield phrase("A script that was waiting on `{floor}` has been stopped.", floor=floor)
    state.waiting = [each for each in state.waiting if each.frame.floor in campaign.plans]
    if (to := state.sent_to) and isinstance(landing_at(to, campaign), str):
        yield marked(
            "The square that a script was sending the party to has changed; the party stays where it is."
        )
        state.sent_to = None
    state.markers = [marker for marker in state.markers if marker.floor in campaign.plans]


def _forget_units(campaign: Campaign, state: WorldState) -> Iterator[str]:
    party, summoned = state.party.units, state.battle.summoned if state.battle else []
    for unit in party:
        if unit.kind not in campaign.kinds and unit.name in campaign.kinds:
            unit.kind = unit.name  # A recruit stays, though the square it was found on has changed.
    everyone = [*party, *summoned, *(actor.unit for actors in state.actors.values() for actor in actors)]
    for unit in everyone:
        if unit.kind not in campaign.kinds:
            yield phrase("The actor `{name}` is no longer in the campaign.", name=unit.name)
        for stacks in (unit.ready, unit.worn, unit.pack, unit.spent):
            yield from (
                phrase("`{name}` is no longer in the campaign.", name=s.item)
                for s in stacks
                if s.item not in campaign.abilities
            )
            stacks[:] = [stack for stack in stacks if stack.item in campaign.abilities]
    left_behind = [
        stack
        for unit in party
        if unit.kind not in campaign.kinds
        for stack in (*unit.pack, *unit.worn, *(s for s in unit.spent if s.came_from in ("pack", "worn")))
    ]
    for units in (party, summoned):
        units[:] = [unit for unit in units if unit.kind in campaign.kinds]
    for actors in state.actors.values():
        actors[:] = [actor for actor in actors if actor.unit.kind in campaign.kinds]
    if not party:
        party += [Unit(f"unit#{state.new_id()}", name, name, PLAYERS) for name in campaign.file.party]
    party[0].pack += left_behind
