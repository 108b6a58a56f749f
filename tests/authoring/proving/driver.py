"""Drives the party through the real game, a tick and a command at a time.

The party goes about crouched and looking at its feet, so it fits crawls and finds no panel by chance.
It flees from a battle that it did not ask for, which is how it gets past a monster and leaves it alive.
The switches' timers are held still, and the effort of each move is noted for `timed_graph`.
"""

import math

from crawler.battle import simulation, turns
from crawler.battle.bots import GreedyBot
from crawler.grid import SQUARE, centre, heading_of, turn_between
from crawler.play import acts
from crawler.rules import Layer
from crawler.world.command import STEP_SECONDS, Command
from crawler.world.events import Carried, ThingEvent, TradeOpened
from crawler.world.state import PLAYERS
from tests.authoring.proving.timed_graph import Effort
from tests.support.tales import op, rule

_SPEED = 30
STRIDE = _SPEED * STEP_SECONDS
HAIR = 0.02  # Metres.
_DOWN = -85
MOST_STRIDES, _MOST_TICKS = 12, 400
_HELD = 10**7  # Ticks on a timer that is held still. No switch winds one so far.


def _over(decision, *then, **more):
    return rule(f"Search: {decision}", *then, decision=decision, priority=10_000, **more)


# Laid over the campaign as a player's own rules are. They save time, and make every fight a win.
HURRY_AND_STRENGTH = Layer(
    "the exhaustive search",
    {
        "conditions": [
            _over("Movement: Speeds", {"speed": _SPEED}),
            # Three ticks. In one, a door would let the party in before a script could shut it again.
            _over("Door: Swing", {"swingSeconds": 0.04}),
            _over("Sight: Automap", {"mapRange": 0}),
            _over("Weapon: Field Shot", {"shotSeconds": 0.02, "shotSpeed": 200, "shotHeat": 0}),
            _over("Battle: Line-Up", {"turnSeconds": 0}),
            rule("Battle: Flee", {"fleeChance": 1, "graceSeconds": 0}),
            _over(
                "Unit: Modifiers",
                op("modify", property="damage", value=10_000),
                op("modify", property="damageTaken", operation="forbid"),
                when={"team": PLAYERS},
            ),
        ]
    },
)


class Driver:
    def __init__(self, world):
        self.world = world
        self.host = None  # The actor whose trading panel is open.
        self.entered, self.happened = set(), set()
        self.begin_move()

    def begin_move(self):
        self.effort, self.waited_for = Effort(), ""
        self.wound = {}  # For each timer that the move winds, its seconds and the effort made until then.

    @property
    def party(self):
        return self.world.state.party

    @property
    def here(self):
        return self.party.x, self.party.y

    @property
    def held_up(self):
        state = self.world.state
        return bool(state.choice or state.ending or self.host)

    def tick(self, crouch=True, runs_out="", **command):
        world = self.world
        if self.held_up:
            return
        command.setdefault("tilt", _DOWN - self.party.pitch)
        self.hold_timers()
        if runs_out:
            world.state.countdowns[runs_out] = 1
        simulation.step(world, Command(crouch=crouch, **command))
        metres, was = self.party.speed * STEP_SECONDS, self.effort
        self.effort = Effort(
            was.metres + metres,
            was.crawled + metres * world.plan.is_crawl(self.party.square),
            was.deeds + bool(command.get("use") or command.get("fire")),
        )
        self.hold_timers()
        self.entered.add((world.state.floor, self.party.square))
        self.entered.update(each.start[:2] for each in world.events if isinstance(each, Carried))
        self.happened.update(self._happenings())
        self.host = self.shop_opened()
        if world.state.battle:
            self.see_battle_out(flee=True)

    def _happenings(self):
        for event in self.world.events:
            if isinstance(event, ThingEvent):
                yield f"{event.placed.sort} {event.what}"
                if getattr(event.placed.thing, "opens_when", None):
                    yield "opens_when"
            elif isinstance(event, Carried):
                yield event.how
        if len(self.world.state.countdowns) > 1:
            yield "two timers"

    def hold_timers(self):
        countdowns = self.world.state.countdowns
        for name, ticks_left in countdowns.items():
            if ticks_left < _HELD / 2:
                self.wound[name] = ticks_left * STEP_SECONDS, self.effort
            countdowns[name] = _HELD

    def let_run_out(self, timer):
        self.waited_for = timer
        self.tick(runs_out=timer)
        return self.rest()

    def shop_opened(self):
        return next((each.actor for each in self.world.take_events() if isinstance(each, TradeOpened)), None)

    def go(self, goal):
        """Straight at a point, until it is there, is stopped, or has stepped just over its square's edge."""
        state, party = self.world.state, self.party
        floor, square = state.floor, party.square
        for _ in range(MOST_STRIDES):
            start = self.here
            east, north = goal[0] - start[0], goal[1] - start[1]
            distance = math.hypot(east, north)
            if distance < HAIR / 2 or self.held_up or (state.floor, party.square) != (floor, square):
                return
            to_edge = min(
                (math.copysign(SQUARE / 2, part) + middle - at) / part * distance
                for part, middle, at in zip((east, north), centre(square), start, strict=True)
                if abs(part) > 1e-9
            )
            turn = turn_between(party.heading, heading_of(east, north))
            # A long stride round a corner would miss the square on its outside, which a real one cannot.
            longest = STRIDE / 2 if min(abs(east), abs(north)) > HAIR else STRIDE
            self.tick(forward=min(distance, to_edge + HAIR, longest) / STRIDE, turn=turn)
            if math.dist(start, self.here) < HAIR / 2:
                return

    def rest(self):
        """Lets doors finish. Then, unless one waits for it, the party goes to the middle of its square.

        That changes nothing, and leaves the search one place on each square, or one on each side of its bars.
        """
        state, before = self.world.state, {}
        self.move_eye(crouch=True)
        if state.sent_to:
            self.tick()
        while state.swings != before or (state.slides and not self.held_up):
            before = dict(state.swings)
            self.tick()
        if not state.swings:
            self.go(centre(self.party.square))
        return True

    def move_eye(self, crouch):
        before = None
        while self.party.eye != before:
            before = self.party.eye
            self.tick(crouch)

    def aim(self, point):
        east, north, up = (end - at for at, end in zip(self.party.eye_point, point, strict=True))
        return {
            "turn": turn_between(self.party.heading, heading_of(east, north)),
            "tilt": math.degrees(math.atan2(up, math.hypot(east, north))) - self.party.pitch,
        }

    def see_battle_out(self, flee):
        world = self.world
        for _ in range(_MOST_TICKS):
            if not world.state.battle or self.held_up:
                return
            if not turns.awaits_orders(world):
                simulation.step(world, Command(run=True))
            elif flee and turns.flee_chance(world):
                acts.perform(world, acts.EndTurn(flee=True))
            else:
                order = GreedyBot().order(world, turns.ready_units(world)[0])
                acts.perform(world, acts.Use(order) if order else acts.EndTurn())
        raise AssertionError("the battle does not end")
