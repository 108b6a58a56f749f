"""Everything that a player can do next. A move gives False if the game would not have it."""

import math
from functools import partial

from crawler.battle import simulation
from crawler.grid import SQUARE, centre, square_at
from crawler.play import acts
from crawler.world import colliders, crosshair, offers, timers
from crawler.world.command import Command
from crawler.world.state import CROUCHED_EYE, ActorState, Order
from tests.authoring.proving.driver import HAIR, MOST_STRIDES, STRIDE, Driver

_A_GUARDS_THOUGHT = 12  # Ticks.


class Player(Driver):
    def moves(self):
        """Pairs of a description and a move. A move holds nothing of the state, so it works on any copy."""
        state = self.world.state
        if state.choice:
            return [
                (f"answer {text}", partial(self.act, acts.Answer(n)))
                for n, text in enumerate(state.choice.options)
            ]
        if self.host:
            return [*self._trades(), ("close the panel", self.close_panel)]
        if state.battle:
            return [("fight on", self.fight)]
        waits = [(f"wait for {timer}", partial(self.let_run_out, timer)) for timer in state.countdowns]
        return [*self._walks(), *self._uses(), *self._shots(), *self._attacks(), *self._party_panel(), *waits]

    def wait_for_a_script(self):
        """All but the last tick of it is skipped."""
        timers.pass_time(self.world, min(each.ticks_left for each in self.world.state.waiting) - 1)
        self.tick()
        return self.rest()

    def _walks(self):
        if self.world.state.waiting:
            yield "wait for a script", self.wait_for_a_script
        (x, y), cells = self.party.square, self.world.plan.cells
        if self.world.state.swings:
            yield "walk to the middle", self.walk_to_the_middle
        for square in [(x + east, y + south) for east in (-1, 0, 1) for south in (-1, 0, 1) if east or south]:
            # A diagonal step that rock hems in is two straight ones.
            if square in cells and (x, square[1]) in cells and (square[0], y) in cells:
                yield f"walk {square[0]},{square[1]}", partial(self.walk, square)

    def _uses(self):
        world, reach = self.world, self._reach()
        for target in (*world.plan.things.values(), *world.awake):
            if not (box := crosshair.hitbox_of(world, target)):
                continue
            gap = box.ground_distance(*self._within_square(_nearest(box, self.here)))
            if not isinstance(target, ActorState) and not world.holds(target, "found"):
                within = world.decide("Interaction: Discovery", thing=world.facts(target)).number(
                    "discoverWithin"
                )
                if gap <= within:
                    yield f"look at {target.id}", partial(self.look_at, target.id, within)
            if gap <= reach and (prompt := crosshair.prompt_for(world, target)) and prompt.verb:
                yield f"use {target.id}", partial(self.use, target.id)

    def _shots(self):
        """From the middle of its square or from near a corner, whichever first has a line to the target."""
        world, (x, y) = self.world, centre(self.party.square)
        corners = [(x + east, y + north) for east in (-0.68, 0.68) for north in (-0.68, 0.68)]
        for target in world.plan.things.values():
            if target.sort != "switch_target":
                continue
            box = crosshair.hitbox_of(world, target)
            lines = (
                (spot, point)
                for spot in (self.here, *corners)
                for point in (box.middle, *_points_on(box, (*spot, CROUCHED_EYE)))
                if not world.floor.colliders.ray((*spot, CROUCHED_EYE), point, colliders.SHOT)
            )
            if line := next(lines, None):
                yield f"shoot {target.id}", partial(self.shoot_from, *line)

    def _attacks(self):
        for actor in self.world.awake:
            if self.world.kind(actor.unit).hostile:
                yield f"shoot {actor.id}", partial(self.shoot, actor.id)
                if 0 < math.dist(self.here, (actor.x, actor.y)) < 2 * SQUARE:
                    yield f"attack {actor.id}", partial(self.attack, actor.id)

    def _trades(self):
        host = self.world.unit(self.host)
        for giver in (host, *self.party.units):
            for place, stack in enumerate(giver.pack):
                verb = "take" if giver is host else "hand over"
                yield f"{verb} {stack.item}", partial(self.act, acts.Trade(host.id, giver.id, place))

    def _party_panel(self):
        for unit in self.party.units:
            for place, stack in enumerate(unit.worn):
                yield f"unequip {stack.item}", partial(self.act, acts.MoveItem("unequip", unit.id, place))
            for place, stack in enumerate(unit.pack):
                for verb in ("equip", "discard"):
                    yield f"{verb} {stack.item}", partial(self.act, acts.MoveItem(verb, unit.id, place))
                for other in (other for other in self.party.units if other is not unit):
                    give = acts.MoveItem("give", unit.id, place, other.id)
                    yield f"give {stack.item} to {other.name}", partial(self.act, give)
            for offer in offers.offers(self.world, unit):
                mode = offer.modes[0]
                for target in offers.candidates(self.world, offer, mode):
                    use = acts.Use(Order(unit.id, offer.name, mode.mode, [target.id]))
                    yield f"apply {offer.name}", partial(self.act, use)

    def act(self, act):
        self.world.take_events()
        refused = acts.perform(self.world, act)
        self.host = self.host or self.shop_opened()
        return not refused and self.rest()

    def close_panel(self):
        self.host = None
        return self.rest()

    def walk(self, square):
        """Stops as soon as it is on another square, so that the player can think again."""
        self.go(centre(square))
        return self.rest()

    def walk_to_the_middle(self):
        self.go(centre(self.party.square))
        return self.rest()

    def use(self, target_id):
        """From where it stands if it can, so that it may stay in a doorway, and else from nearer."""
        for _ in self._leaning_toward(target_id, self._reach()):
            if self._press_use(target_id, crouch=True):
                return self.rest()
        return False

    def look_at(self, target_id, within):
        panel = self._target(target_id)
        for box in self._leaning_toward(target_id, within):
            for point in _points_on(box, self.party.eye_point):
                self.tick(**self.aim(point))
                if self.world.holds(panel, "found"):
                    return self.rest()
        return False

    def shoot(self, actor_id):
        actor = self._target(actor_id)
        self._fire_at((actor.x, actor.y, self.world.kind(actor.unit).height / 2))
        return actor.unit.hp <= 0 and self.rest()

    def shoot_from(self, spot, point):
        self.go(spot)
        self._fire_at(point)
        return self.rest()

    def _fire_at(self, point):
        self.tick(fire=True, **self.aim(point))
        while self.world.state.projectiles and not self.held_up:
            self.tick()

    def attack(self, actor_id):
        actor = self._target(actor_id)
        self.go(self._within_square((actor.x, actor.y)))
        for _ in range(_A_GUARDS_THOUGHT):
            simulation.step(self.world, Command(crouch=True))
            if self.world.state.battle:
                return self.fight()
        return False

    def fight(self):
        self.see_battle_out(flee=False)
        return self.rest()

    def _leaning_toward(self, target_id, reach):
        """Edges toward a thing, without leaving the square, and gives its box at each stop within reach."""
        state = self.world.state
        place, box = (
            (state.floor, self.party.square),
            crosshair.hitbox_of(self.world, self._target(target_id)),
        )
        goal = self._within_square(_nearest(box, self.here))
        for _ in range(MOST_STRIDES):
            start, short = self.here, box.ground_distance(*self.here) - reach
            if short <= 0:
                yield box
            if not (distance := math.dist(start, goal)):
                return
            share = min(1.0, (short + HAIR if short > 0 else STRIDE * 0.7) / distance)
            self.go(tuple(at + (end - at) * share for at, end in zip(start, goal, strict=True)))
            if (
                math.dist(start, self.here) < HAIR / 2
                or self.held_up
                or place != (state.floor, self.party.square)
            ):
                return

    def _press_use(self, target_id, crouch):
        """Where something else takes the crosshair, it stands up to aim over that."""
        world, target, eye = self.world, self._target(target_id), self.party.eye_point
        hidden_by_another = False
        for point in _points_on(crosshair.hitbox_of(world, target), eye):
            length = math.dist(eye, point)
            line = tuple((end - at) / length for at, end in zip(eye, point, strict=True))
            prompt = crosshair.prompt_along(world, eye, line)
            if prompt and prompt.target is target:
                self.tick(crouch, use=True, **self.aim(point))
                return True
            hidden_by_another |= prompt is not None
        if not (hidden_by_another and crouch):
            return False
        self.move_eye(crouch=False)
        used = self._press_use(target_id, crouch=False)
        self.move_eye(crouch=True)
        return used

    def _target(self, target_id):
        return self.world.actors_by_id.get(target_id) or self.world.plan.things[target_id]

    def _reach(self):
        return self.world.decide("Interaction: Reach").number("reach")

    def _within_square(self, point):
        room = SQUARE / 2 - HAIR
        middle = centre(square_at(*self.here))
        return tuple(_clamp(part, at - room, at + room) for part, at in zip(point, middle, strict=True))


def _clamp(value, low, high):
    return max(low, min(value, high))


def _nearest(box, point):
    return tuple(
        _clamp(part, low + HAIR, high - HAIR)
        for part, low, high in zip(point, box.low, box.high, strict=False)
    )


def _points_on(box, eye):
    """Where to aim: the nearest point, then the corners level with it, then the top."""
    x, y, z = _nearest(box, eye)
    corners = [
        _nearest(box, (east, north, z)) for east in (-math.inf, math.inf) for north in (-math.inf, math.inf)
    ]
    points = [(x, y, z), *corners, _nearest(box, (x, y, eye[2] + 0.8))]
    return [point for point in points if math.dist(point, eye) > HAIR]
