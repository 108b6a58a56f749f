"""What the party can do that is at stake, and how the game plays each out."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from crawler.authoring.proving.ledger import PARTY, Facts, Figure, Place
from crawler.authoring.proving.rooms import Rooms
from crawler.authoring.proving.stage import Act, Outcome, Stage
from crawler.authoring.proving.standing import Stance
from crawler.content import things
from crawler.content.plan import Placed
from crawler.grid import Square
from crawler.world import inventory
from crawler.world.crosshair import Target, prompt_for
from crawler.world.state import ActorState, Signal, tidy
from crawler.world.using import use
from crawler.world.world import World

# To `brush` is to step into the near half of a barred square, and back.
Verb = Literal["begin", "use", "attack", "buy", "step", "brush", "drop"]


@dataclass(eq=False)
class Deed:
    verb: Verb
    floor: str
    square: Square
    thing: Placed[things.Thing] | None = None
    figure: Figure | None = None
    item: str = ""
    stances: dict[Square, Stance] = field(default_factory=dict)
    reads: int = 0  # Every fact that it reads or writes.
    counts: bool = False  # It reads or writes amounts.
    gain: int = 0  # The one fact that it adds, if it does nothing else and that can never hurt.
    enters: int | None = None  # The node that a step goes into.
    lands: int | None = None  # And the one where it ends.
    price: float = 0.0
    known: dict[Facts, tuple[Outcome, ...]] = field(default_factory=dict)

    @property
    def place(self) -> Place:
        return self.floor, self.square


def play(rooms: Rooms, deed: Deed, facts: Facts) -> Iterator[Outcome]:
    stage = rooms.stage
    if deed.verb == "begin":
        yield from stage.play(facts, deed.place, _signalling("game_started", "floor_entered"))
    elif deed.verb == "drop":
        yield Outcome(facts.holding(stage.ledger.slots[PARTY, deed.item], 0.0))
    elif deed.verb in ("step", "brush"):
        yield from _step(rooms, deed, facts)
    elif deed.figure:
        yield from _meet(stage, deed, deed.figure, facts)
    elif (thing := deed.thing) and not facts.bits & stage.ledger.bit("taken", thing.id):
        yield from stage.play(facts, deed.place, lambda world: _use(world, thing))


def _signalling(*events: str) -> Act:
    return lambda world: world.signals.extend(Signal(event) for event in events)


def _use(world: World, target: Target) -> None:
    pulled = (
        isinstance(target, Placed) and isinstance(target.thing, things.Cover) and world.status(target).open
    )
    if not pulled and (prompt := prompt_for(world, target)):
        use(world, prompt)


def _step(rooms: Rooms, deed: Deed, facts: Facts) -> Iterator[Outcome]:
    stage, end = rooms.stage, rooms.far_end(deed.place)
    for outcome in stage.play(facts, deed.place, _signalling("square_entered")):
        if outcome.won is not None:
            yield outcome
        elif deed.verb == "brush":
            yield from _then(stage, outcome, (deed.floor, next(iter(deed.stances))), "square_entered")
        elif end:
            yield from _then(stage, outcome, end, "floor_entered")
        else:
            yield replace(outcome, won=True) if rooms.is_exit(deed.place) else outcome


def _then(stage: Stage, first: Outcome, place: Place, event: str) -> Iterator[Outcome]:
    for second in stage.play(first.facts, place, _signalling(event)):
        yield replace(second, answers=first.answers + second.answers)


def _meet(stage: Stage, deed: Deed, figure: Figure, facts: Facts) -> Iterator[Outcome]:
    kind, gone = stage.campaign.kinds[figure.kind], stage.ledger.bit("gone", figure.id)
    slot = stage.ledger.slots.get((figure.id, deed.item))
    lot = min(1.0, kind.pack.get(deed.item, 0.0) if slot is None else facts.amounts[slot])
    looting = kind.hostile and deed.verb == "buy"
    if not (bool(facts.bits & gone) == bool(gone) if looting else stage.is_there(figure, facts)):
        return
    if deed.verb == "buy" and not lot:
        return
    actor = stage.actor(figure)
    if not kind.hostile:
        prompt = prompt_for(stage.load(facts, deed.place), actor)
        if prompt is None or prompt.refusal:
            return

    def act(world: World) -> None:
        if deed.verb == "attack":
            unit = actor.unit
            unit.trackers["hp"] = 0.0
            world.signals.append(
                Signal("unit_defeated", unit.id, world.leader.id, unit.name, 0, {"actor": unit.name})
            )
        elif not looting:
            _use(world, _stand_in(world, actor))
        if deed.verb == "buy":
            inventory.give(world, deed.item, lot)

    leaves = gone if deed.verb == "attack" or "Recruit" in kind.flags else 0
    for outcome in stage.play(facts, deed.place, act):
        after = outcome.facts.gaining(leaves)
        if slot is not None:
            after = after.holding(slot, tidy(facts.amounts[slot] - lot))
        yield replace(outcome, facts=after)


def _stand_in(world: World, actor: ActorState) -> ActorState:
    """Recruiting empties an actor, and the stage needs its own again."""
    double = copy.deepcopy(actor)
    world.actors[:] = [double if each is actor else each for each in world.actors]
    world.index_actors()
    return double
