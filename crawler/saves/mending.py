"""Fits a saved state to a campaign that its author has edited since, and says what had to give."""

from collections.abc import Iterator, Sequence

from crawler.content.campaign import Campaign
from crawler.content.grid import centre
from crawler.rules import Layer
from crawler.world import fixtures, walking
from crawler.world.solids import solid_around, solid_around_party
from crawler.world.start import resume
from crawler.world.state import CROUCHED_EYE, PLAYERS, Unit, WorldState
from crawler.world.units import outfit
from crawler.world.world import World


def restore(
    campaign: Campaign, state: WorldState, own_layers: Sequence[Layer] = ()
) -> tuple[World, list[str]]:
    """With an unchanged campaign the state comes back exactly, and there is nothing to report."""
    report = [*_forget_things(campaign, state), *_forget_units(campaign, state)]
    if state.floor not in campaign.plans:
        report.append(f"The floor `{state.floor}` is gone; the party is back at the entrance.")
        state.floor, state.battle, state.projectiles = campaign.entrance.floor, None, []
        state.party.x, state.party.y = centre(campaign.entrance.square)
    here = {actor.id for actor in state.actors.get(state.floor, [])}
    if state.battle and not here.issuperset(state.battle.foes):
        report.append("The battle was called off: an actor in it is gone.")
        state.battle = None
    world = resume(campaign, state, own_layers)
    for newcomer in (unit for unit in state.party.units if not unit.trackers):
        inherited = newcomer.pack
        outfit(world, newcomer)
        newcomer.pack += inherited
    report += _clear_of_solids(world)
    return world, list(dict.fromkeys(report))


def _forget_things(campaign: Campaign, state: WorldState) -> Iterator[str]:
    known = campaign.things.keys()
    remembered = {*state.moved, *state.unlocked, *state.found, *state.taken, *state.journal}
    yield from (f"`{thing_id}` is no longer in the campaign." for thing_id in sorted(remembered - known))
    state.journal = [note for note in state.journal if note in known]
    plan = campaign.plans.get(state.floor)
    barriers = {placed.id for placed in plan.barred.values()} if plan else set()
    state.swings = {door: swing for door, swing in state.swings.items() if door in barriers}
    state.doorways = {door: bodies for door, bodies in state.doorways.items() if door in barriers}


def _forget_units(campaign: Campaign, state: WorldState) -> Iterator[str]:
    party, summoned = state.party.units, state.battle.summoned if state.battle else []
    everyone = [*party, *summoned, *(actor.unit for actors in state.actors.values() for actor in actors)]
    for unit in everyone:
        if (
            unit.kind not in campaign.kinds
            and any(unit is member for member in party)
            and unit.name in campaign.kinds
        ):
            unit.kind = unit.name  # A recruit stays, though the square it was found on has changed.
        if unit.kind not in campaign.kinds:
            yield f"The actor `{unit.name}` is no longer in the campaign."
        for stacks in (unit.ready, unit.worn, unit.pack, unit.spent):
            yield from (
                f"`{s.item}` is no longer in the campaign."
                for s in stacks
                if s.item not in campaign.abilities
            )
            stacks[:] = [stack for stack in stacks if stack.item in campaign.abilities]
    left_behind = [
        stack for unit in party if unit.kind not in campaign.kinds for stack in (*unit.pack, *unit.worn)
    ]
    for units in (party, summoned):
        units[:] = [unit for unit in units if unit.kind in campaign.kinds]
    for actors in state.actors.values():
        actors[:] = [actor for actor in actors if actor.unit.kind in campaign.kinds]
    if not party:
        party += [Unit(f"unit#{state.new_id()}", name, name, PLAYERS) for name in campaign.file.party]
    party[0].pack += left_behind


def _clear_of_solids(world: World) -> Iterator[str]:
    party, plan = world.state.party, world.plan
    if plan.is_crawl(party.square) and not party.crouched:
        party.crouched, party.eye = True, CROUCHED_EYE
    fixtures.hold_doors_for_bodies(world)
    fixtures.settle(world)
    if solid_around_party(world):
        seen, (x, y) = world.state.seen.get(plan.name, set()), party.square
        free = [square for square in plan.cells if world.floor.colliders.is_clear(square)] or list(plan.cells)
        safest = min(free, key=lambda s: (s not in seen, s in plan.on, abs(s[0] - x) + abs(s[1] - y)))
        party.x, party.y = centre(safest)
        yield f"The place where the party stood has changed; it now stands at {safest[0]},{safest[1]}."
    for actor in world.actors:
        kind, placed = world.kind(actor.unit), plan.things.get(actor.id)
        if placed and actor.present and kind.hostile and solid_around(world, actor, kind.body, actor.id):
            actor.x, actor.y = actor.home = placed.at
            walking.halt(actor)
