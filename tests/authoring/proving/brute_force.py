"""Every state, square by square and one action at a time. It shares no code with the prover.

Nothing is merged, left out or taken for granted: each door's leaf, each cover and each item is in the state.
"""

from collections import defaultdict
from typing import NamedTuple

from crawler.content import things
from crawler.content.wiring import switch_flag
from crawler.grid import OPPOSITE, beside
from crawler.world.inventory import held
from crawler.world.paths import footing


class State(NamedTuple):
    floor: str
    square: tuple
    flags: frozenset = frozenset()
    moved: frozenset = frozenset()  # Doors that stand otherwise than they began, and pulled covers.
    done: frozenset = frozenset()  # Doors unlocked, items taken and scripts run.
    goods: frozenset = frozenset()  # Pairs of (holder, item) and a change in its amount.


WON = State("", ())


class BruteForce:
    def __init__(self, campaign, scripts):
        self.campaign, self.scripts = campaign, scripts
        self.passages = {name: campaign.passage(name, campaign.rules(name)) for name in campaign.plans}
        start = self.fire(State(campaign.entrance.floor, campaign.entrance.square), "floor_entered")
        came_from, states = defaultdict(list), [start]
        came_from[start] = []
        for state in states:
            for after in () if state is WON else self.after(state):
                if after not in came_from:
                    states.append(after)
                came_from[after].append(state)
        winning = [WON] if WON in came_from else []
        met = set(winning)
        for state in winning:
            winning += (new := set(came_from[state]) - met)
            met |= new
        self.squares = {(state.floor, state.square) for state in states if state is not WON}
        self.lost = set(states) - met
        self.verdict = "unwinnable" if not met else "sound" if len(met) == len(states) else "softlock"

    def is_lost(self, world):
        """Whether a game in play stands in one of the states from which there is no winning."""
        played, everything = world.state, self.campaign.things
        moved = {
            name for name, now in played.moved.items() if now != getattr(everything[name].thing, "open", 0)
        }
        done = frozenset(played.unlocked | played.taken | played.scripts_done)
        passage = world.floor.passage
        square = footing(world, played.party, passage.crouched, world.open_for("party"))
        state = State(played.floor, square, frozenset(played.flags), frozenset(moved), done)
        for item in self.campaign.keys | {stack.item for stack in world.leader.pack}:
            state = add(state, "party", item, held(world, item))
        for actor in (actor for actors in played.actors.values() for actor in actors):
            for item, stock in self.campaign.kinds[actor.id].pack.items():
                state = add(state, actor.id, item, sum(stack.amount for stack in actor.unit.pack) - stock)
        return state in self.lost

    def is_open(self, state, placed):
        worked = self.campaign.wiring.state(placed, state.flags)
        if placed.id not in state.moved:
            return worked.open
        if isinstance(placed.thing, things.Cover):
            return True
        return not placed.thing.open if worked.by_hand and not worked.sealed else worked.open

    def after(self, state):
        plan, passage = self.campaign.plans[state.floor], self.passages[state.floor]
        here = plan.on.get(state.square)
        if here and isinstance(here.thing, things.Stairs) and self.campaign.far_end(here):
            yield self.climb(state, here)
        if here and here.square not in plan.barred:
            yield from self.use(state, here)
        for square in plan.ways(state.square):
            placed = plan.on.get(square)
            if placed and not self.is_beyond_the_doorway(here, placed):
                yield from self.use(state, placed)
            if passage.lets(square, passage.crouched, lambda each: self.is_open(state, each)):
                if placed and isinstance(placed.thing, things.Exit):
                    yield WON
                elif placed and isinstance(placed.thing, things.Stairs) and self.campaign.far_end(placed):
                    yield self.climb(state, placed)
                else:
                    yield self.fire(state._replace(square=square), "square_entered")

    def is_beyond_the_doorway(self, here, placed):
        """A switch on the far wall of the next square is 2.5 m from a framed door, which is out of reach."""
        in_a_frame = here and isinstance(here.thing, things.Door) and here.framed
        if not in_a_frame or not isinstance(placed.thing, things.Switch):
            return False
        behind = beside(placed.square, OPPOSITE[placed.facing])
        on_a_wall = behind not in self.campaign.plans[placed.floor].cells
        return on_a_wall and beside(placed.square, placed.facing) == here.square

    def climb(self, state, stairs):
        end = self.campaign.far_end(stairs)
        return self.fire(state._replace(floor=end.floor, square=end.square), "floor_entered")

    def use(self, state, placed):
        thing = placed.thing
        if isinstance(thing, things.Switch):
            flag = switch_flag(placed)
            yield self.set_flag(state, flag, thing.does != "toggle" or flag not in state.flags)
        elif isinstance(thing, things.Item) and placed.id not in state.done:
            yield add(state._replace(done=state.done | {placed.id}), "party", thing.item, thing.amount)
        elif isinstance(thing, things.Actor):
            for item, stock in self.campaign.kinds[placed.id].pack.items():
                lot = min(1, stock + amount(state, placed.id, item))
                yield add(add(state, placed.id, item, -lot), "party", item, lot)
        elif isinstance(thing, things.Cover | things.Door):
            worked = self.campaign.wiring.state(placed, state.flags)
            if isinstance(thing, things.Cover) and not worked.sealed:
                yield state._replace(moved=state.moved | {placed.id})
            elif worked.by_hand and not worked.sealed:
                locked = thing.key and placed.id not in state.done and not self.is_open(state, placed)
                if locked and amount(state, "party", thing.key) < thing.amount:
                    return
                state = add(state, "party", thing.key, -thing.amount) if locked else state
                done = state.done | {placed.id} if thing.key else state.done
                yield state._replace(moved=state.moved ^ {placed.id}, done=done)

    def set_flag(self, state, flag, value):
        changed = self.flip(state, flag, value)
        return state if changed is state else self.fire(changed, "flag_changed", flag, value)

    def flip(self, state, flag, value):
        if (flag in state.flags) == value:
            return state
        after = state._replace(flags=state.flags ^ {flag})
        covers = [self.campaign.things[each] for each in self.campaign.wiring.worked_by_flag.get(flag, ())]
        off = {c.id for c in covers if isinstance(c.thing, things.Cover) and self.is_open(after, c)}
        return after._replace(moved=after.moved | off)

    def fire(self, state, *signal):
        """Scripts are all chosen when an event happens, and then run in turn."""
        state, due = self.choose(state, *signal)
        for step in due:
            if step["op"] == "give":
                state = add(state, "party", step["item"], 1)
            elif (changed := self.flip(state, step["flag"], step["value"])) is not state:
                state, more = self.choose(changed, "flag_changed", step["flag"], step["value"])
                due += more
        return state

    def choose(self, state, event, flag=None, value=None):
        due = []
        for script in self.scripts:
            trigger, when = script["trigger"], script["when"]
            if (
                (trigger["event"], trigger.get("flag"), trigger.get("value")) == (event, flag, value)
                and trigger.get("at", state.square) == state.square
                and when["floor"] == state.floor
                and ("flag" not in when or when["flag"] in state.flags)
                and ("not" not in when or when["not"]["flag"] not in state.flags)
                and script["id"] not in state.done
            ):
                state = state._replace(done=state.done | {script["id"]}) if script["once"] else state
                due += script["then"]
        return state, due


def amount(state, holder, item):
    return dict(state.goods).get((holder, item), 0)


def add(state, holder, item, change):
    goods = dict(state.goods) | {(holder, item): amount(state, holder, item) + change}
    return state._replace(goods=frozenset(pair for pair in goods.items() if pair[1]))
