"""A game in progress as the prover's states, and whether it is past winning.

Whatever cannot be told exactly is left open, or else ends the attempt, so an answer of yes is sure.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from oxidd.util import DDMemoryError

from crawler.authoring.proving import coverage, findings
from crawler.authoring.proving.areas import Area
from crawler.authoring.proving.diagrams import Bdd, CannotTell, Diagrams
from crawler.authoring.proving.events import State
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.reachability import States, reachable_from
from crawler.authoring.proving.relevance import Relevance
from crawler.authoring.proving.situation import Subject
from crawler.authoring.proving.sources import Figure, Sources
from crawler.authoring.proving.variables import BEATEN, HERE, NOT_YET, RECRUITED, Variables
from crawler.authoring.proving.zones import Zone
from crawler.content.candidates import with_party
from crawler.content.links import kind_steps
from crawler.content.steps import Step
from crawler.grid import centre
from crawler.world.command import STEP_SECONDS
from crawler.world.start import picked_party
from crawler.world.state import ActorState, Mover, Stack, WorldState, tidy
from crawler.world.world import World

BUDGET_FOR_A_LOAD = 100_000


def cannot_be_won(world: World, budget: int = BUDGET_FOR_A_LOAD) -> bool:
    """True only if not even the able party can win from here."""
    state = world.state
    if state.ending or is_in_mid_action(state):
        return False
    relevance = Relevance(Sources(with_party(world.campaign, picked_party(world)), state.difficulty))
    try:
        model = Model(Subject(Variables(relevance, Diagrams(budget))))
        present = Translation(model, world)
        return present.is_past_winning(reachable_from(model, present.states()))
    except (CannotTell, DDMemoryError):
        return False


def is_in_mid_action(state: WorldState) -> bool:
    """The prover's states are those between one action and the next."""
    return bool(state.frames or state.choice or state.talk or state.sent_to)


class Translation:
    def __init__(self, model: Model, world: World) -> None:
        self.model, self.world, self.state = model, world, world.state
        self.variables, self.relevance = model.subject.variables, model.subject.relevance
        self.actors = {actor.id: actor for actors in self.state.actors.values() for actor in actors}
        self.spawned: set[str] = set()  # The ids in play of those that stand for a figure.
        for floor, actors in self.state.actors.items():
            for actor in actors:
                self._name_as_figure(floor, actor)

    def states(self) -> dict[Area, Bdd]:
        """Raises CannotTell."""
        self._refuse_strangers()
        self._refuse_unknown_waits()
        self._refuse_own_rules()
        diagrams = self.model.diagrams
        states = diagrams.true
        for key, variable in self.variables.all_made():
            if (values := self._values(*key)) is not None:
                states &= diagrams.any(diagrams.equals(variable.now, value) for value in values)
        if not states.satisfiable():
            raise CannotTell("the game is in no state of the campaign's")
        return dict.fromkeys(self._areas_at(self.state.floor, self.state.party), states)

    def likeliest(self) -> State:
        """One of its `states`."""
        bits: set[int] = set()
        for key, variable in self.variables.all_made():
            value = (self._values(*key) or [variable.start])[0]
            bits |= {bit for place, bit in enumerate(variable.bits) if value >> place & 1}
        return State(frozenset(bits))

    def is_past_winning(self, reached: States) -> bool:
        """`reached` is all that its states lead to. They leave out what has been put in a chest or shop."""
        model = self.model
        if any(map(self._set_aside, self.variables.scales)) or findings.first_doubt(model, reached):
            return False
        return not any(findings.happens(move, move.event.won, reached) for move in model.moves)

    def _name_as_figure(self, floor: str, actor: ActorState) -> None:
        """The model knows a spawned actor by its kind and its square, and its id in play is a number."""
        for figure in self.relevance.sources.figures.values():
            is_like = (figure.floor, figure.kind.name, centre(figure.square)) == (
                floor,
                actor.unit.kind,
                actor.home,
            )
            if figure.is_spawned and is_like and figure.id not in self.actors and not figure.recruitable:
                self.spawned |= {actor.id, f"{actor.id}:remains"}
                self.actors[figure.id] = self.actors.pop(actor.id)
                if remains := self.actors.pop(f"{actor.id}:remains", None):
                    self.actors[f"{figure.id}:remains"] = remains

    def _values(self, sort: str, name: str, part: str = "") -> list[int] | None:
        """Those that a variable may have. None leaves it open."""
        state, figure = self.state, self.relevance.figures.get(name)
        match sort:
            case "flag":
                return [name in state.flags]
            case "done":
                return [name in state.scripts_done]
            case "sent":
                return [0]  # A game that is about to move the party is not judged.
            case "waiting":
                return [self._pause(name)]
            case "own":
                machine = self.world.campaign.machines[name]
                value = state.things.get(name, {}).get(part, machine.start[part])
                return [list(machine.variables[part]).index(value)]
            case "upgrade":
                return [min(int(state.party.upgrades.get(name, 0)), self.relevance.upgrade_levels[name])]
            case "held":
                return [self._count(name, (each for unit in state.party.units for each in unit.stacks()))]
            case "block" | "sunk":
                blocks, world = self.relevance.yards.set_of(name).blocks, self.world
                there = (each for each in blocks if "{},{}".format(*world.square_of(each)) == part)
                return [any(world.is_sunk(each) == (sort == "sunk") for each in there)]
            case "running":
                return [name in state.countdowns]
            case "clock":
                left = self.variables.units(name, state.countdowns.get(name, 0) * STEP_SECONDS)
                return [
                    min(
                        left,
                        self.variables.units(name, self.relevance.timers[self.world.campaign.things[name]]),
                    )
                ]
            case "stored":
                return [0]  # The plain party never fetches it, and `is_past_winning` allows for it.
            case "stock" if figure:
                return [self._stock(figure, part)]
            case "fate" if figure:
                return [self._fate(figure)]
            case "whereabouts" if figure:
                return self._whereabouts(figure)
        return None

    def _pause(self, script: str) -> int:
        frames = [each.frame for each in self.state.waiting if each.frame.script == script]
        if not frames:
            return 0
        for pause in self.variables.pauses[script] if len(frames) == 1 else ():
            if pause.floor == frames[0].floor and _written(pause.rest) == _written(frames[0].steps):
                return self.model.waits.number(pause)
        raise CannotTell(f"`{script}` waits with steps that the campaign does not have")

    def _refuse_unknown_waits(self) -> None:
        for frame in (each.frame for each in self.state.waiting):
            if frame.script not in self.variables.pauses and self.relevance.steps_matter(frame.steps):
                raise CannotTell(f"`{frame.source}` waits with steps that may matter")

    def _count(self, item: str, stacks: Iterable[Stack]) -> int:
        scale, amount = self.variables.scales[item], tidy(sum(s.amount for s in stacks if s.item == item))
        count = scale.count(amount)
        if count > scale.plenty or tidy(scale.amount(count)) != amount:
            raise CannotTell(f"the campaign does not count `{item}` in such amounts")
        return count

    def body_of(self, figure: Figure) -> ActorState | None:
        """The actor, or what it left."""
        found = (self.actors.get(name) for name in (figure.id, f"{figure.id}:remains"))
        return next((actor for actor in found if actor and actor.present), None)

    def _stock(self, figure: Figure, item: str) -> int:
        full = self.variables.scales[item].count(figure.kind.pack.get(item, 0))
        if figure.id not in self.actors:
            return full
        body = self.body_of(figure)
        return min(full, self._count(item, body.unit.pack)) if body else 0

    def _set_aside(self, item: str) -> int:
        """What actors hold beyond their own stock."""
        packs = (each for actor in self.actors.values() if actor.present for each in actor.unit.pack)
        met = (each for each in self.relevance.figures.values() if each.id in self.actors)
        return self._count(item, packs) - sum(self._stock(figure, item) for figure in met)

    def _fate(self, figure: Figure) -> int:
        if figure.is_spawned and figure.id not in self.actors:
            return NOT_YET
        if figure.id not in self.actors or self.actors[figure.id].present:
            return HERE
        return RECRUITED if any(unit.kind == figure.id for unit in self.state.party.units) else BEATEN

    def _whereabouts(self, figure: Figure) -> list[int] | None:
        if (body := self.body_of(figure)) is None:
            return None if figure.id in self.actors else [0]
        rooms, under = self.model.rooms[figure.floor], self._areas_at(figure.floor, body)
        haunts = rooms.haunts(figure)
        near = {area for each in under for area in rooms.room_of[each]}
        found = [number for number, area in enumerate(haunts) if area in near]
        if body.id.endswith(":remains"):  # They stay where they fell.
            return [number for number in found if haunts[number] in under] or found
        return found

    def _areas_at(self, floor: str, body: Mover) -> list[Area]:
        return [self.model.areas.of[zone] for zone in self.zones_at(floor, body)]

    def zones_at(self, floor: str, body: Mover) -> list[Zone]:
        """Its own first. In a doorway, those on both sides too."""
        areas = self.model.areas
        zones, found = areas.zones[floor], []
        for zone in zones.of(body.square):
            (west, east), (south, north) = zones.spans(zone)
            if west - 1e-6 <= body.x <= east + 1e-6 and south - 1e-6 <= body.y <= north + 1e-6:
                beside = [other for other, _ in zones.links(zone)] if zones.barrier(zone) else []
                found += [zone, *beside]
        if not found or any(zone not in areas.of for zone in found):
            raise CannotTell("a body is off the floor")
        return found

    def _refuse_strangers(self) -> None:
        """The model knows only the units that a new game of this campaign could have."""
        campaign = self.model.campaign
        members = Counter(unit.kind for unit in self.state.party.units if unit.kind not in campaign.things)
        if members != Counter(campaign.file.party) or any(self._spawns_that_matter()):
            raise CannotTell("a unit is not one of the campaign's own")

    def _refuse_own_rules(self) -> None:
        """Unless all that the player's own layers change is rules with no bearing on the way out."""
        world = self.world
        for floor, book in self.relevance.sources.books.items() if world.own_layers else ():
            own = world.campaign.rules(floor, self.state.difficulty, world.own_layers)
            if coverage.bearing_parts(own) != coverage.bearing_parts(book):
                raise CannotTell("the player's own rules may bear on the way out")

    def _spawns_that_matter(self) -> Iterator[ActorState]:
        for floor, actors in self.state.actors.items():
            events = {listener.trigger.event for listener in self.relevance.listeners[floor]}
            is_heard = events & {"unit_defeated", "thing_used"}
            for actor in actors:
                is_placed = actor.id.removesuffix(":remains") in self.world.campaign.things
                kind = self.world.kind(actor.unit)
                is_known = is_placed or actor.id in self.spawned
                if actor.present and not is_known and (is_heard or kind.talk or kind_steps(kind)):
                    yield actor


def _written(todo: Iterable[Step]) -> list[str]:
    return [step.model_dump_json(exclude_unset=True) for step in todo]
