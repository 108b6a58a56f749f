"""Using what is under the crosshair. The prompt's rule has already said that it may be used."""

from crawler.content import things
from crawler.content.plan import Placed
from crawler.content.wiring import switch_flag
from crawler.world import actors, fixtures, inventory
from crawler.world.crosshair import Prompt, is_locked
from crawler.world.events import Refused, Said, ThingEvent, TradeOpened
from crawler.world.state import ActorState, Signal
from crawler.world.travel import take_stairs
from crawler.world.world import World


def use(world: World, prompt: Prompt) -> None:
    if prompt.refusal:
        world.emit(Refused(prompt.name, prompt.refusal))
        return
    target = prompt.target
    world.signals.append(
        Signal("thing_used", by=world.leader.id, str1=prompt.name, fields={"thing": target.id})
    )
    if isinstance(target, ActorState):
        _meet(world, target)
    else:
        _work(world, target)


def _work(world: World, placed: Placed[things.Thing]) -> None:
    state = world.state
    if door := placed.as_a(things.Door):
        status = world.status(door)
        if status.by_hand and not status.sealed:
            if is_locked(world, door):
                inventory.pay_lock(world, door)
                world.emit(ThingEvent(door, "unlocked"))
            if door.thing.key:
                state.unlocked.add(door.id)
            fixtures.move_by_hand(world, door)
    elif isinstance(placed.thing, things.Cover):
        fixtures.move_by_hand(world, placed)
    elif switch := placed.as_a(things.Switch):
        flag = switch_flag(switch)
        fixtures.set_flag(world, flag, switch.thing.does != "toggle" or flag not in state.flags)
    elif isinstance(placed.thing, things.Item):
        state.taken.add(placed.id)
        world.emit(ThingEvent(placed, "taken"))
        inventory.give(world, placed.thing.item, placed.thing.amount)
    elif isinstance(placed.thing, things.Note):
        if placed.id not in state.journal:
            state.journal.append(placed.id)
        world.emit(ThingEvent(placed, "read"))
        world.emit(Said(placed.thing.text, "page", placed.name))
    elif stairs := placed.as_a(things.Stairs):
        take_stairs(world, stairs)


def _meet(world: World, actor: ActorState) -> None:
    kind = world.kind(actor.unit)
    if kind.says:
        world.emit(Said(kind.says, "message" if kind.trades else "page", actor.unit.name))
    if "Recruit" in kind.flags and actors.party_has_room(world):
        actors.recruit(world, actor)
    elif kind.trades:
        if "Purge" in kind.flags:
            inventory.gain_essence(world, actor.unit.essence)
            actor.unit.essence = 0.0
        world.emit(TradeOpened(actor.id))
