"""Follows a walkthrough from encounter to encounter, with no device and no walking, for `crawler sim`.

Doors, switches, scripts, traps, trade and battles are the game's own. Guards stand at their posts, and each
one that could see and reach a square of the route is fought there. Nothing spits, and nothing is saved.
"""

import math
from collections import Counter
from collections.abc import Collection

from crawler.battle import simulation, turns
from crawler.battle.bots import Bot, GreedyBot
from crawler.battle.lineup import begin_battle
from crawler.battle.planner import PlannerBot
from crawler.content.walkthrough import Line
from crawler.grid import OPPOSITE, SQUARE, Side, Square, beside, centre, square_at
from crawler.harness.builds import Build
from crawler.harness.controller import StepFailed
from crawler.harness.fights import Fight, health_of
from crawler.harness.menus import MOST_ANSWERS, option_meant
from crawler.harness.quick_items import buy_or_sell, handle, outfit
from crawler.harness.steering import find_target, footing_of, square_of, standing_room, use_until_open, where
from crawler.world import blocks, fixtures, guards, offers, picks, projectiles, timers, trade, treading
from crawler.world.command import Command, ticks
from crawler.world.crosshair import Target, prompt_for
from crawler.world.events import Gained, TradeOpened
from crawler.world.masks import keeping_logic
from crawler.world.music import wanted_music
from crawler.world.paths import flood, leads_away, party_route
from crawler.world.score import objective
from crawler.world.state import ActorState, Unit
from crawler.world.step import come_to_rest, resolve
from crawler.world.transitions import count_down, set_off
from crawler.world.using import use
from crawler.world.world import World

_TICKS_A_SQUARE = 36
_MOST_FIELD_USES = 12
_PAUSE, _LONGEST_PAUSE = ticks(0.2), ticks(5)


class QuickWalker:
    def __init__(self, world: World, bot: Bot, most_rounds: int) -> None:
        self.world, self.bot, self.most_rounds = world, bot, most_rounds
        self.build = Build()
        self.encounter = ""  # The latest.
        self.battles = self.rounds = 0
        self.fights: list[Fight] = []
        self.gained: Counter[str] = Counter()
        self.essence_earned = self._essence = world.state.party.essence
        self._in_the_field = bot if isinstance(bot, PlannerBot) else GreedyBot()
        self._host: Unit | None = None
        self._in_view: Target | None = None  # Since a `look`.
        self._running = False
        self._levels_picked_for: list[tuple[int, int]] = []  # With how much each unit knew.

    def do(self, line: Line) -> None:
        with self.world.rolling():
            self._do(line)

    def _do(self, line: Line) -> None:
        world = self.world
        if line.expects is not None:
            return
        if line.verb == "build":
            self.build.follow(*line.args)
        elif line.verb == "learn":
            self.build.wish_for(world, *line.args)
        if line.verb != "answer":
            self._settle()
        self._running = line.verb == "run"
        if line.verb in ("buy", "sell", "outfit"):
            self.catch_up()  # A talk may just have opened the shop.
        elif line.verb not in ("answer", "wait"):
            self._host = None
        match line.verb, line.args:
            case "walk" | "run", (square,):
                self._walk(square)
            case "look", (name,):
                self._in_view = find_target(world, name)
            case "face", _:
                self._in_view = None
            case "press", (alias,) if alias.casefold() == "action a" and self._in_view:
                if math.dist(square_of(world, self._in_view), world.state.party.square) < 2:
                    self._use_from_here(self._in_view)
            case "push", (name, side):
                self._push(find_target(world, name), side)
            case "use", (name,):
                self._use(find_target(world, name))
            case "open", (name,):
                target = find_target(world, name)
                if not isinstance(target, ActorState):
                    use_until_open(world, target, self._use)
            case "attack" | "shoot", (name,):
                self._attack(find_target(world, name), shoot=line.verb == "shoot")
            case "wait", (seconds,):
                self._wait(ticks(seconds))
            case "flag", (name, value):
                fixtures.set_flag(world, name, value == "on")
            case "answer", (text,) if choice := world.state.choice:
                meant = option_meant(text, choice.options)
                simulation.answer(world, (choice.best if world.state.talk else 0) if meant is None else meant)
            case "buy" | "sell", (item, *amount):
                buy_or_sell(world, self._host, line.verb == "buy", item, *amount)
            case "outfit", _:
                outfit(world, self._host)
            case "stand", (point,):
                self._go([square_at(*point)])
            case "discard", (item,):
                for unit in world.state.party.units:
                    for stack in [stack for stack in unit.pack if stack.item == item]:
                        trade.discard(world, unit, stack)
            case "equip" | "unequip" | "apply", (item, *unit):
                handle(world, line.verb, item, *unit)
        self.catch_up()

    def finish(self) -> None:
        self._settle()

    def catch_up(self) -> None:
        world = self.world
        resolve(world)
        come_to_rest(world)
        while world.state.slides:
            blocks.advance_slides(world)
        if not world.state.swings.keys() <= world.state.doorways.keys():
            fixtures.finish_swings(world)
        self.essence_earned += max(0.0, world.state.party.essence - self._essence)
        self._essence = world.state.party.essence
        for event in world.take_events():
            if isinstance(event, TradeOpened):
                self._host = world.actors_by_id[event.actor].unit
            elif isinstance(event, Gained):
                self.gained[event.item] += 1
        objective(world)  # The HUD would ask these, so their rules count as fired.
        wanted_music(world)

    def _wait(self, left: int) -> None:
        """Only while a script waits or a switch counts down, since nothing else here needs time to pass."""
        state = self.world.state
        while left > 0 and (state.waiting or state.countdowns) and not (state.choice or state.ending):
            due = (*(each.ticks_left for each in state.waiting), *state.countdowns.values())
            passed = max(1, min(left, *due))
            state.tick, left = state.tick + passed, left - passed
            count_down(self.world, passed)
            timers.pass_time(self.world, passed)
            self.catch_up()

    def _walk(self, square: Square) -> None:
        if self.world.state.party.square == square and square not in standing_room(
            self.world, [square], None
        ):
            self._go(standing_room(self.world, self.world.plan.ways(square), None))
        self._go([square])

    def _go(self, goals: Collection[Square]) -> None:
        world, party, floor = self.world, self.world.state.party, self.world.state.floor
        route, self._in_view = party_route(world, goals), None
        if route is None:
            raise StepFailed("a route", f"none, with {where(world)}")
        for square in route:
            if world.state.ending or world.state.floor != floor:
                return
            self._settle()
            door = world.plan.barred.get(square)
            if door and door.waits and not world.holds(door, "open") and (prompt := prompt_for(world, door)):
                use(world, prompt)
                self.catch_up()
            if square != party.square:
                self._let_a_script_disarm(square)
                self._check_the_way(square, is_last=square == route[-1])
                self._stride(square)

    def _let_a_script_disarm(self, square: Square) -> None:
        """Its strides keep only rough time, so it pauses before a trap that a script may be working."""
        world, placed = self.world, self.world.plan.on.get(square)
        for _ in range(_LONGEST_PAUSE // _PAUSE):
            if not (placed and world.state.waiting and world.transition(placed, "touch")):
                return
            self._wait(_PAUSE)

    def _check_the_way(self, square: Square, *, is_last: bool) -> None:
        """A timer, a plate or a script may have shut it since the route was found, or moved the party."""
        world, passage = self.world, self.world.floor.passage
        placed = world.plan.on.get(square)
        if (
            not passage.lets(square, passage.crouched, world.will_open)
            or (placed and not is_last and leads_away(world, placed))
            or math.dist(square, world.state.party.square) > 1
        ):
            raise StepFailed("a route", f"it closed on the way, with {where(world)}")

    def _stride(self, square: Square) -> None:
        world, party = self.world, self.world.state.party
        left = party.square
        party.x, party.y = centre(square)
        party.crouched = world.plan.is_crawl(square)
        taken = self._ticks_a_square()
        world.state.tick += taken
        projectiles.cool(world, taken)
        timers.pass_time(world, taken)
        treading.enter_square(world, left)
        count_down(world, taken)
        treading.touch(world)
        guards.wake_those_near(world)
        self.catch_up()
        while not world.state.ending and not world.state.choice and (foe := self._threat()):
            self.fight(foe)

    def _ticks_a_square(self) -> int:
        """Against a timer it keeps the pace that the rules give."""
        world = self.world
        if not world.state.countdowns:
            return _TICKS_A_SQUARE
        pace = world.decide("Movement: Speeds", crouched=world.state.party.crouched, running=self._running)
        return ticks(SQUARE / max(0.1, pace.number("speed")))

    def _threat(self) -> ActorState | None:
        world, party = self.world, self.world.state.party
        kinds, x, y = world.campaign.kinds, party.x, party.y
        hostile = [actor for actor in world.awake if kinds[actor.unit.kind].hostile]
        hostile.sort(key=lambda each: math.hypot(each.x - x, each.y - y))
        for actor in keeping_logic(world, hostile) if hostile else ():
            sight = guards.hunting_rule(world, actor).number("sightRange")
            notice = 1.5 * SQUARE if "Rooted" in kinds[actor.unit.kind].flags else sight
            if (
                math.hypot(actor.x - x, actor.y - y) <= notice
                and world.floor.colliders.sees(guards.eye_of(world, actor), party.eye_point)
                and self._can_reach_the_party(actor, int(1.5 * sight / SQUARE) + 1)
            ):
                return actor
        return None

    def _can_reach_the_party(self, actor: ActorState, furthest: int) -> bool:
        world, body, goal = self.world, self.world.kind(actor.unit).body, self.world.state.party.square
        lets, is_open = world.floor.passage.lets, world.is_open
        return goal in flood(world.plan, actor.square, lambda at: lets(at, body, is_open), furthest, goal)

    def fight(self, foe: ActorState) -> None:
        world, party = self.world, self.world.state.party
        self.encounter, self.battles = f"{foe.id} ({foe.unit.name})", self.battles + 1
        guards.alert(world, foe, (party.x, party.y))
        begin_battle(world, foe)
        wanted_music(world)
        self._fight_to_the_end(foe)
        for actor in [actor for actor in world.awake if actor.mood == "hunt"]:
            actor.mood, actor.cluster = "idle", actor.band
        for _ in range(_MOST_FIELD_USES):
            order = next(filter(None, (GreedyBot().order(world, unit) for unit in party.units)), None)
            if order is None or world.state.ending or offers.perform(world, order):
                break
            self._settle()

    def _fight_to_the_end(self, foe: ActorState) -> None:
        world, state, before = self.world, self.world.state, self.rounds
        lined_up = [world.actors_by_id[each].unit.name for each in state.battle.foes] if state.battle else []
        group = foe.band or foe.id.removeprefix(f"{state.floor}/")
        self.fights.append(fight := Fight(state.floor, group, square_at(*foe.home), lined_up))
        self.rounds += 1
        try:
            self._settle()
        finally:
            fight.rounds = self.rounds - before
        if not state.ending or state.ending.won:
            fight.health = health_of(world)

    def _settle(self) -> None:
        world, state, answers = self.world, self.world.state, 0
        while not state.ending and (state.battle or state.choice):
            if state.talk and (answers := answers + 1) > MOST_ANSWERS:
                raise StepFailed("the talk to end", f"it still going after {MOST_ANSWERS} answers")
            if state.choice:
                simulation.answer(world, (self.bot if state.battle else self._in_the_field).answer(world))
            elif state.battle and state.battle.round > self.most_rounds:
                raise StepFailed("the battle to end", f"it still going after {self.most_rounds} rounds")
            elif turns.awaits_orders(world):
                order = next(
                    filter(None, (self.bot.order(world, unit) for unit in turns.ready_units(world))), None
                )
                if order is None or turns.give_order(world, order):
                    turns.end_turn(world)
            elif battle := state.battle:
                before, battle.wait = battle.round, 0
                simulation.step(world, Command())
                self.rounds += battle.round - before
        levels = [(unit.level, len(unit.ready) + len(unit.spent)) for unit in state.party.units]
        if levels != self._levels_picked_for:
            while not state.ending and (owed := self.build.next_pick(world)):
                picks.pick(world, *owed)
            self._levels_picked_for = levels

    def _use(self, target: Target) -> None:
        world = self.world
        square = square_of(world, target)
        own = [] if square in world.plan.barred else [square]
        self._go(standing_room(world, [*world.plan.ways(square), *own], world.state.party.square))
        self._settle()
        self._use_from_here(target)

    def _use_from_here(self, target: Target) -> None:
        world = self.world
        if world.state.ending or (isinstance(target, ActorState) and not target.present):
            return
        if not isinstance(target, ActorState):
            if not world.holds(target, "usable"):
                return
            set_off(world, target, "sight")
        if prompt := prompt_for(world, target):
            use(world, prompt)

    def _push(self, block: Target, side: Side) -> None:
        self._go([beside(square_of(self.world, block), OPPOSITE[side])])
        self._settle()
        if not self.world.state.ending and (prompt := prompt_for(self.world, block)):
            use(self.world, prompt)

    def _attack(self, target: Target, *, shoot: bool) -> None:
        if shoot and not isinstance(target, ActorState):
            set_off(self.world, target, "shot")
        if (
            not isinstance(target, ActorState)
            or not target.present
            or not self.world.kind(target.unit).hostile
        ):
            return
        if shoot:
            projectiles.land_shot(self.world, self.world.leader, target, (target.x, target.y))
            return
        self._go([footing_of(self.world, target)])
        if target.present and not self.world.state.ending:
            self.fight(target)
