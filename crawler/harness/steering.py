"""Walking to things and aiming at them, through the virtual device."""

import math
from collections.abc import Callable, Collection

from crawler.fixtures.machine import Travel
from crawler.fixtures.thing import Placed
from crawler.grid import OPPOSITE, Side, Square, beside, heading_of, square_at, turn_between
from crawler.harness.controller import Controller, StepFailed
from crawler.harness.menus import Menus
from crawler.play.pilot import Pilot, Steering
from crawler.rules.problems import suggest
from crawler.world.command import ticks
from crawler.world.crosshair import Target, aimed_prompt, current_prompt, hitbox_of, prompt_for
from crawler.world.paths import footing, leads_away, party_route
from crawler.world.projectiles import too_hot_to_fire
from crawler.world.state import ActorState, Point
from crawler.world.world import World

_STALL = ticks(3)
_LONGEST_COOLING = ticks(120)
_AIMED = 0.15  # Degrees.
_MOST_CHASES = 40
_ON_THE_SPOT, _CREEP, _SLOWING = 0.03, 0.15, 0.3  # Metres.
_STANDING_UP = 8  # Ticks.


def find_target(world: World, reference: str) -> Target:
    full = world.plan.qualified(reference)
    if found := world.actors_by_id.get(full) or world.campaign.things.get(full):
        return found
    name, colon, part = reference.partition(":")
    for actor in reversed(world.actors):  # A spawned actor has no id that an author could know.
        spawned = "/spawn#" in actor.id and actor.unit.name == name
        if spawned and (found := world.actors_by_id.get(actor.id + colon + part)):
            return found
    ids = [
        each.removeprefix(f"{world.state.floor}/") for each in (*world.campaign.things, *world.actors_by_id)
    ]
    raise StepFailed(f"a thing `{reference}`", f"none on `{world.state.floor}`{suggest(reference, ids)}")


def middle_of(world: World, target: Target) -> Point:
    if box := hitbox_of(world, target):
        return box.middle
    x, y = (target.x, target.y) if isinstance(target, ActorState) else target.at
    return x, y, 0.55 if world.plan.is_crawl(target.square) else 1.3


def footing_of(world: World, actor: ActorState) -> Square:
    return footing(world, actor, world.kind(actor.unit).body, world.is_open)


def where(world: World) -> str:
    ending, (x, y) = world.state.ending, world.state.party.square
    return f"the party at {x},{y} on `{world.state.floor}`" + (
        f", and the game over ({ending.name})" if ending else ""
    )


def standing_room(world: World, squares: Collection[Square], here: Square | None) -> list[Square]:
    """Those of the squares that the party can stand on without leaving the floor."""

    def keeps_the_party(placed: Placed | None) -> bool:
        return not placed or not (placed.thing.way in ("between", "out") or leads_away(world, placed))

    return [square for square in squares if square == here or keeps_the_party(world.plan.on.get(square))]


def square_of(world: World, target: Target) -> Square:
    return target.square if isinstance(target, ActorState) else world.square_of(target)


def use_until_open(world: World, barrier: Placed, use: Callable[[Placed], None]) -> None:
    """It gives up once a use does nothing new to the barrier."""
    met: list[object] = []
    while not world.holds(barrier, "open") and (own := world.state.things.get(barrier.id, {})) not in met:
        met.append(dict(own))
        use(barrier)


def _has_more_to_give(world: World, target: Target) -> bool:
    """Whether it would show a prompt, or be found, from nearer."""
    unfound = not isinstance(target, ActorState) and world.transition(target, "sight") is not None
    return hitbox_of(world, target) is not None and (unfound or prompt_for(world, target) is not None)


class Navigator:
    def __init__(self, controller: Controller, menus: Menus) -> None:
        self.controller, self.menus = controller, menus

    def walk(self, square: Square, *, running: bool = False) -> None:
        self.menus.settle()
        world = self.controller.world
        placed = world.plan.on.get(square)
        effects = world.machine(placed).effects("enter", "stand") if placed else ()
        stairs = any(isinstance(effect, Travel) for effect in effects) and not (
            placed and world.holds(placed, "open")
        )
        if stairs and world.state.party.square == square:
            self._go(standing_room(world, world.plan.ways(square), None), "a step off the stairs")
        self._go([square], f"a route to {square[0]},{square[1]}", stairs, asks_at=square, running=running)

    def push(self, block: Target, side: Side) -> None:
        """A push that is refused is no failure. An actor in the way is given a moment to pass."""
        self.menus.settle()
        world = self.controller.world
        if isinstance(block, ActorState) or not block.thing.slides or block.floor != world.state.floor:
            raise StepFailed(f"`{block.id}` to be a block on this floor", "another thing")
        self._wait_while(lambda: block.id in world.state.slides)
        if world.is_sunk(block):
            raise StepFailed(f"`{block.local_id}` to push", "it in a pit")
        behind = beside(world.square_of(block), OPPOSITE[side])
        if world.state.party.square != behind:
            wanted = f"a route to {behind[0]},{behind[1]}, behind `{block.local_id}`"
            self._go(standing_room(world, [behind], None), wanted)
        while not self._close_in(block) and not world.state.ending:
            pass
        self.controller.let_go("Crouch")
        if any(actor.moving for actor in world.awake):
            self._wait_while(lambda: world.push_side(block) is None)
        self.controller.press("Action A")
        self.controller.let_go()
        self._wait_while(lambda: block.id in world.state.slides)

    def shoot(self, target: Placed) -> None:
        """At a target it waits for the weapon and for the shot, and fires again if something else took it."""
        world = self.controller.world
        state, is_target = world.state, "shot" in world.machine(target).causes
        for _ in range(_MOST_CHASES):
            if is_target:
                self._wait_while(
                    lambda: too_hot_to_fire(world) or state.tick < state.party.next_shot, _LONGEST_COOLING
                )
            self.look(target)
            hits = self.controller.monsters_hit + self.controller.bursts
            self.controller.press("Fire")
            self._wait_while(lambda: is_target and any(each.sort == "bolt" for each in state.projectiles))
            if (
                not is_target
                or hits == self.controller.monsters_hit + self.controller.bursts
                or not world.holds(target, "usable")
                or state.ending
                or state.floor != target.floor
            ):
                return

    def _wait_while(self, holds: Callable[[], bool], most: int = _STALL) -> None:
        for _ in range(most):
            if not holds() or self.controller.game.panel:
                return
            self.controller.tick()

    def stand(self, point: tuple[float, float]) -> None:
        """Steers straight to a point. A choice or a change of floor on the way ends the step.

        While a timer runs, so does the party.
        """
        self.menus.settle()
        controller, world = self.controller, self.controller.world
        party, floor = world.state.party, world.state.floor
        crouch = world.plan.is_crawl(party.square) or world.plan.is_crawl(square_at(*point))
        nearest, idle = math.inf, 0
        while (distance := math.dist((party.x, party.y), point)) > _ON_THE_SPOT:
            asked = world.state.choice and not world.state.battle
            if asked or world.state.ending or world.state.floor != floor or distance > nearest + 1:
                break
            self.menus.settle()
            turn = turn_between(party.heading, heading_of(point[0] - party.x, point[1] - party.y))
            controller.set("Run", float(bool(world.state.countdowns) and distance > _SLOWING))
            # It creeps the last part, as a full stride could overshoot.
            controller.steer(Steering(turn, -party.pitch, abs(turn) < 2, crouch or distance < _CREEP))
            idle = (
                0
                if distance < nearest - 0.005 or world.state.swings.keys() - world.state.doorways.keys()
                else idle + 1
            )
            nearest = min(nearest, distance)
            if idle >= _STALL:
                raise StepFailed("a straight way there", f"a stall, with {where(world)}")
        controller.let_go()
        if not controller.game.panel and not world.state.countdowns:
            controller.tick(_STANDING_UP)

    def face(self, heading: float) -> None:
        self.menus.settle()
        party = self.controller.world.state.party
        for _ in range(_STALL * 4):
            if abs(turn := turn_between(party.heading, heading)) < _AIMED and abs(party.pitch) < _AIMED:
                break
            self.controller.steer(Steering(turn, -party.pitch))
        self.controller.let_go()

    def look(self, target: Target) -> None:
        self.menus.settle()
        for _ in range(_STALL * 4):
            aim = self._aim_at(middle_of(self.controller.world, target))
            if self.menus.settle() or max(abs(aim.turn), abs(aim.tilt)) >= _AIMED:
                self.controller.steer(Steering(aim.turn, aim.tilt))
            else:
                break
        self.controller.let_go()
        self.controller.tick()

    def use(self, target: Target) -> None:
        self.menus.settle()
        world = self.controller.world
        if not isinstance(target, ActorState) and target.floor != world.state.floor:
            raise StepFailed(f"`{target.id}` on this floor", where(world))
        if not isinstance(target, ActorState) and target.opens and not world.holds(target, "usable"):
            return
        for _ in range(_MOST_CHASES):
            self._come_beside(target)
            if self._close_in(target) or world.state.ending:
                break
        prompt = current_prompt(world)
        if prompt is None or prompt.target is target:
            self.controller.let_go("Crouch")
            self.controller.press("Action A")
        elif hitbox_of(world, target) and aimed_prompt(world):
            raise StepFailed(f"`{target.id}` under the crosshair", f"`{prompt.name}` in the way")
        self.controller.let_go()

    def open(self, target: Target) -> None:
        if isinstance(target, ActorState) or not target.opens:
            raise StepFailed(f"`{target.id}` to be a door or cover", "another kind of thing")
        use_until_open(self.controller.world, target, self.use)

    def attack(self, actor: ActorState) -> None:
        """Goes after an actor until it is beaten."""
        for _ in range(_MOST_CHASES):
            self.menus.settle()
            if (
                not actor.present or actor.unit.hp <= 0
            ):  # If its fall ends the game, it is never cleared away.
                return
            self._go([footing_of(self.controller.world, actor)], f"a route to `{actor.id}`", until=actor)
            self.controller.tick(12)
        raise StepFailed(f"to beat `{actor.id}`", "it still standing")

    def _come_beside(self, target: Target) -> None:
        world = self.controller.world
        square = square_of(world, target)
        own = [] if square in world.plan.barred else [square]
        goals = standing_room(world, [*world.plan.ways(square), *own], world.state.party.square)
        here = world.state.party.square
        # Against a timer it does not go back to the middle of its square.
        if here != square and not (world.state.countdowns and here in goals):
            self._go(goals, f"a route to `{target.id.removeprefix(f'{world.state.floor}/')}`")

    def _close_in(self, target: Target) -> bool:
        """Says whether it has done all it can; False after an interruption."""
        world, party = self.controller.world, self.controller.world.state.party
        crouch = world.plan.is_crawl(target.square) and target.square not in world.plan.barred
        for _ in range(_STALL * 2):
            if self.menus.settle():
                return False
            aim = self._aim_at(middle := middle_of(world, target))
            aimed = max(abs(aim.turn), abs(aim.tilt)) < 2
            near = math.dist((party.x, party.y), middle[:2]) < 0.7
            prompt = aimed_prompt(world) if aimed or near else None
            # Under a rule of short reach, even `near` is too far. It then stoops, and goes right up.
            short = near and prompt is None and _has_more_to_give(world, target)
            if aimed and ((near and not short) or (prompt and prompt.target is target)):
                break
            crouch |= short
            self.controller.steer(Steering(aim.turn, aim.tilt, aimed, crouch))
        return True

    def _aim_at(self, point: Point) -> Steering:
        party, (x, y, z) = self.controller.world.state.party, point
        distance = math.hypot(x - party.x, y - party.y)
        turn = turn_between(party.heading, heading_of(x - party.x, y - party.y)) if distance > 0.15 else 0.0
        return Steering(
            turn, max(-80.0, min(80.0, math.degrees(math.atan2(z - party.eye, distance)))) - party.pitch
        )

    def _go(
        self,
        goals: Collection[Square],
        wanted: str,
        stairs: bool = False,
        until: ActorState | None = None,
        asks_at: Square | None = None,
        running: bool = False,
    ) -> None:
        """A choice that comes up on `asks_at` ends the walk, and is left open. So does being sent on."""
        controller, world = self.controller, self.controller.world
        self._wait_while(lambda: bool(world.state.slides))  # A question may have held one up.
        floor, pilot = world.state.floor, Pilot(world, goals)
        if running and len(pilot.route) > 1 and pilot.route[0] not in world.plan.barred:
            del pilot.route[0]
        state, party, panels = world.state, world.state.party, controller.game.panels
        while pilot.has_route and pilot.route and pilot.idle_ticks < _STALL and not state.ending:
            before = (party.x, party.y)
            controller.set("Run", 1.0 if running else 0.0)
            controller.steer(pilot.steer())
            carried = stairs and math.dist(before, (party.x, party.y)) > 1
            asked = state.choice and not state.battle and party.square == asks_at
            sent_on = controller.carried_from is not None and controller.carried_from == asks_at
            if state.floor != floor or carried or asked or sent_on:
                pilot.route = []
            elif panels and self.menus.settle():
                if (until and not until.present) or self.menus.leaves_the_choice:
                    break
                pilot = Pilot(world, goals)
        controller.let_go()
        ending = world.state.ending
        if (ending and not ending.won) or not pilot.has_route:
            raise StepFailed(wanted, f"{'none, with ' * (not pilot.has_route)}{where(world)}")
        if pilot.idle_ticks >= _STALL:
            cause = "it closed on the way" if party_route(world, goals) is None else "a stall"
            raise StepFailed(wanted, f"{cause}, with {where(world)}")
