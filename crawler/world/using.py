"""Using what is under the crosshair. The prompt's rule has already said that it may be used."""

from crawler.world import actors, talking
from crawler.world.crosshair import Prompt
from crawler.world.events import Refused, Said
from crawler.world.state import ActorState, Signal
from crawler.world.transitions import set_off
from crawler.world.world import World


def use(world: World, prompt: Prompt) -> None:
    if prompt.refusal:
        world.emit(Refused(prompt.name, prompt.refusal, prompt.is_calm))
        return
    target = prompt.target
    world.signals.append(
        Signal("thing_used", by=world.leader.id, str1=prompt.name, fields={"thing": target.id})
    )
    if isinstance(target, ActorState):
        _meet(world, target)
    else:
        set_off(world, target, "use")


def _meet(world: World, actor: ActorState) -> None:
    if talking.begin(world, actor):
        return
    kind = world.kind(actor.unit)
    if kind.says:
        world.emit(Said(kind.says, "message" if kind.trades else "page", actor.unit.name, actor.unit.kind))
    if "Recruit" in kind.flags and actors.party_has_room(world):
        actors.recruit(world, actor)
    elif kind.trades:
        talking.open_shop(world, actor)
