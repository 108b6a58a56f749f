"""What the soak's player sets out to do with the things and actors of a floor."""

import random
from collections import Counter
from collections.abc import Callable

from crawler.fixtures.machine import Travel
from crawler.fixtures.thing import Placed
from crawler.grid import OPPOSITE, STEPS, beside
from crawler.harness.steering import square_of, standing_room
from crawler.harness.walker import Walker
from crawler.world.crosshair import Target, hitbox_of
from crawler.world.paths import party_route
from crawler.world.state import ActorState
from crawler.world.world import World


class Errands:
    def __init__(self, dice: random.Random, browse: Callable[[], None]) -> None:
        self.dice, self._browse = dice, browse
        self.tried: Counter[str] = Counter()

    def run(self, walker: Walker) -> None:
        """Goes to use, push, shoot, ride or fight something, mostly one of those it has tried least."""
        world = walker.controller.world
        things = [*world.plan.on.values(), *world.plan.blocks]
        targets: list[Target] = [
            *(each for each in things if hitbox_of(world, each) or _is_ridden(world, each)),
            *(actor for actor in world.actors if actor.present),
        ]
        self.dice.shuffle(targets)
        if self.dice.random() < 0.7:
            targets.sort(key=lambda target: self.tried[target.id])
        if world.plan.blocks and self.dice.random() < 0.25:  # One push seldom gets a block anywhere.
            targets.insert(0, self.dice.choice(world.plan.blocks))
        pits = [
            each for each in things if "gapes" in world.machine(each).states and world.holds(each, "gapes")
        ]
        shot = [each for each in things if _is_shot(world, each) and not self.tried[each.id]]
        targets[:0] = shot[:1]
        if pits and self.dice.random() < 0.15:  # Routes go round them, so it never falls by chance.
            targets.insert(0, self.dice.choice(pits))
        walker.controller.tick()
        for target in targets[:8]:
            self.tried[target.id] += 1
            square = square_of(world, target)
            if _is_shot(world, target) or party_route(world, [square, *world.plan.ways(square)]) is not None:
                self._visit(walker, target)
                return

    def _visit(self, walker: Walker, target: Target) -> None:
        navigator, world = walker.navigator, walker.controller.world
        if self.dice.random() < 0.15:
            navigator.look(target)
            walker.controller.press("Fire", self.dice.randint(1, 90))
        elif isinstance(target, ActorState) and world.kind(target.unit).hostile:
            navigator.attack(target)
        elif isinstance(target, ActorState):
            self._use(walker, target)
        elif _is_ridden(world, target):
            navigator.walk(target.square, running=self.dice.random() < 0.5)
        elif target.thing.slides:
            self._push(walker, target)
        elif _is_shot(world, target):
            self._shoot(walker, target)
        else:
            self._use(walker, target)
        if target.id in world.state.countdowns and not isinstance(target, ActorState):
            self._race(walker, target)

    def _use(self, walker: Walker, target: Target) -> None:
        walker.navigator.use(target)
        self._browse()

    def _push(self, walker: Walker, block: Placed) -> None:
        """Some pushes are bound to be refused, which is worth trying too."""
        world = walker.controller.world
        behind = {side: beside(world.square_of(block), OPPOSITE[side]) for side in STEPS}
        if sides := [side for side in STEPS if party_route(world, [behind[side]]) is not None]:
            side = self.dice.choice(sides)
            for _ in range(self.dice.randint(1, 3)):
                walker.navigator.push(block, side)

    def _shoot(self, walker: Walker, target: Placed) -> None:
        """From a square in line with it, as it may be behind bars."""
        world, (x, y) = walker.controller.world, target.square
        in_line = [(x + east * far, y + south * far) for east, south in STEPS.values() for far in (1, 2, 3)]
        if route := party_route(world, standing_room(world, in_line, None)):
            walker.navigator.walk(route[-1])
        walker.navigator.shoot(target)

    def _race(self, walker: Walker, switch: Placed) -> None:
        """Runs for what it works, sometimes so late that a door shuts on the party."""
        world, wire = walker.controller.world, switch.thing.wire(switch)
        worked = (world.campaign.find(each, switch) for each in (wire.works if wire else ()))
        if goals := [each.square for each in worked if each and each.floor == world.state.floor]:
            walker.controller.tick(self.dice.choice((0, self.dice.randint(0, 300))))
            walker.navigator.walk(self.dice.choice(goals), running=True)


def _is_ridden(world: World, placed: Placed) -> bool:
    return bool(placed.thing.way in ("between", "out")) or any(
        isinstance(effect, Travel) for effect in world.machine(placed).effects("stand")
    )


def _is_shot(world: World, target: Target) -> bool:
    return not isinstance(target, ActorState) and "shot" in world.machine(target).causes
