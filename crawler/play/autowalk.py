"""Auto-Walk: the party walks to a square of the map by itself, and always says why it stopped."""

import math
from dataclasses import replace

from crawler.grid import Square
from crawler.phrases import say
from crawler.play.feed import Feed
from crawler.play.layout import theme
from crawler.play.pilot import Pilot
from crawler.rules import Decision
from crawler.world import masks, paths
from crawler.world.colliders import SIGHT
from crawler.world.command import STEP_SECONDS, Command, ticks
from crawler.world.crosshair import current_prompt
from crawler.world.guards import eye_of
from crawler.world.state import ActorState
from crawler.world.world import PARTY, World

_TURN_A_STEP = 300 * STEP_SECONDS
_LONGEST_CHASE = 20  # Squares. A monster with no shorter way to the party is shut away from it.


def stall_rule(world: World) -> Decision:
    return world.decide("Movement: Auto-Walk Stall Prevention", mode="map", autoWalk=True)


class AutoWalk:
    def __init__(self, world: World, goal: Square) -> None:
        self.world, self.goal, self._floor = world, goal, world.state.floor
        self.pilot = Pilot(world, [goal], world.state.seen.get(self._floor, set()))
        self.ended = ""  # What to tell the player, once it has.
        self._checked_at = 0
        self._retried_at: Square | None = None
        self._used, self._at = False, self._place()
        self._health = self._party_health()
        if not self.pilot.has_route:
            self.stop(say("no known way leads there"))

    def stop(self, reason: str) -> None:
        traced = stall_rule(self.world).on("traceStallReason")
        self.ended = (
            say("Auto-Walk stopped: {reason}.", reason=reason) if traced else say("Auto-Walk stopped.")
        )
        self.world.notes["autoWalk"] = {
            "goal": self.goal,
            "at": self.world.state.party.square,
            "reason": reason,
        }

    def command(self) -> Command:
        world, pilot = self.world, self.pilot
        carried, self._at = math.dist(self._at, self._place()) > 1, self._place()
        if world.state.floor != self._floor or carried or pilot.arrived or self._can_use_goal():
            self.ended = say("Arrived.")
        elif reason := self._obstacle(stall_rule(world)):
            self.stop(reason)
        if self.ended:
            return Command()
        steering = pilot.steer()
        turn, tilt = (max(-_TURN_A_STEP, min(_TURN_A_STEP, each)) for each in (steering.turn, steering.tilt))
        self._used = steering.use and not self._used
        return Command(float(steering.forward), 0.0, turn, tilt, True, steering.crouch, self._used)

    def _can_use_goal(self) -> bool:
        """It stops in reach of an item or a note, which would be out of sight from on top of it."""
        world, placed = self.world, self.world.plan.on.get(self.goal)
        if placed is None or len(self.pilot.route) > 1 or self.goal in world.plan.barred:
            return False
        prompt = current_prompt(world)
        return prompt is not None and prompt.target is placed and not paths.leads_away(world, placed)

    def _obstacle(self, rule: Decision) -> str:
        world, pilot, party = self.world, self.pilot, self.world.state.party
        health, before = self._party_health(), self._health
        self._health = health
        if world.state.battle or health < before:
            return say("the party is under attack")
        if name := self._danger(rule.number("dangerRadius")):
            return say("{name} is near", name=name)
        blocked = pilot.idle_ticks >= ticks(rule.number("stallSeconds")) or pilot.is_waylaid()
        if rule.on("requireFreshStepDecision") and pilot.squares_passed != self._checked_at:
            self._checked_at = pilot.squares_passed
            blocked = blocked or not pilot.route_holds()
        if blocked and rule.on("retryAfterBlockedStep") and self._retried_at != party.square:
            self._retried_at, pilot.idle_ticks = party.square, 0
            blocked = not pilot.plan()
        if blocked:
            return say("the way is blocked")
        trap = next(filter(None, map(pilot.armed_trap, pilot.route[:1])), None)
        return say("{name} is in the way", name=trap.name) if trap else ""

    def _danger(self, radius: float) -> str:
        world, party = self.world, self.world.state.party
        for actor in world.awake:
            if (
                world.kind(actor.unit).hostile
                and math.hypot(actor.x - party.x, actor.y - party.y) <= radius
                and masks.actor_veil(world, actor).alpha
                and world.floor.colliders.ray(party.eye_point, eye_of(world, actor), SIGHT) is None
                and self._can_come(actor)
            ):
                return actor.unit.name
        return ""

    def _can_come(self, actor: ActorState) -> bool:
        world, passage, body = self.world, self.world.floor.passage, self.world.kind(actor.unit).body
        start = paths.footing(world, actor, body, world.is_open)
        goal = paths.footing(world, world.state.party, passage.crouched, world.open_for(PARTY))

        def passable(square: Square) -> bool:
            return square == goal or passage.lets(square, body, world.will_open)

        return goal in paths.flood(world.plan, start, passable, _LONGEST_CHASE, goal)

    def _place(self) -> tuple[float, float]:
        return self.world.state.party.x, self.world.state.party.y

    def _party_health(self) -> float:
        return sum(unit.hp + unit.trackers.get("shield", 0.0) for unit in self.world.state.party.units)


class Autopilot:
    """Holds the Auto-Walk under way, if there is one."""

    def __init__(self, feed: Feed) -> None:
        self._feed = feed
        self.walk: AutoWalk | None = None

    def walk_to(self, world: World, square: Square) -> str:
        """Starts Auto-Walk, or returns why it cannot."""
        if self.walk and self.walk.goal == square and stall_rule(world).on("preventDuplicateRelativeStep"):
            return ""
        walk = AutoWalk(world, square)
        self.walk = None if walk.ended else walk
        return walk.ended

    def take_over(self) -> None:
        if self.walk:
            self.walk.stop(say("you took over"))
            self._end(self.walk)

    def steer(self, players: Command) -> Command:
        """The command for the next step. During a walk, only the player's turn and tilt count."""
        if (walk := self.walk) is None:
            return players
        steered = walk.command()
        if walk.ended:
            self._end(walk)
        return replace(steered, turn=steered.turn + players.turn, tilt=steered.tilt + players.tilt)

    def _end(self, walk: AutoWalk) -> None:
        self.walk = None
        self._feed.tell(walk.ended, theme.AMBER)
