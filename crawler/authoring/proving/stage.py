"""Puts a cut-down state into the game's own world, lets the game act, and reads back what came of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from crawler.authoring.proving.ledger import PARTY, Facts, Figure, Ledger, Place, Sort
from crawler.authoring.proving.reading import CannotTell
from crawler.authoring.proving.stakes import Stakes
from crawler.content import steps, things
from crawler.content.campaign import Campaign
from crawler.content.planner import furniture_spot
from crawler.grid import centre
from crawler.rules import Layer
from crawler.world import inventory
from crawler.world.state import OPPOSITION, PLAYERS, ActorState, Dice, Party, Stack, Unit, WorldState
from crawler.world.step_runner import answer, run_effects
from crawler.world.units import new_unit
from crawler.world.world import Floor, World, is_furniture

_MOST_ANSWERS = 12
Act = Callable[[World], object]


@dataclass(frozen=True)
class Outcome:
    facts: Facts
    answers: tuple[str, ...] = ()
    won: bool | None = None  # None while the game goes on.


class _Set(World):
    """A world that keeps each floor built, and runs only the scripts that are at stake."""

    def __init__(self, campaign: Campaign, state: WorldState, silenced: dict[str, Layer]) -> None:
        self._floors: dict[str, Floor] = {}
        self._silenced = silenced
        super().__init__(campaign, state)

    def load_floor(self) -> None:
        name = self.state.floor
        if name not in self._floors:
            self.own_layers = (self._silenced[name],)
            super().load_floor()
            self._floors[name] = self.floor
        self.floor = self._floors[name]
        self.index_actors()


class Stage:
    def __init__(self, stakes: Stakes, figures: list[Figure]) -> None:
        campaign = self.campaign = stakes.campaign
        self.stakes, self.figures, self.ledger = stakes, figures, Ledger()
        self.plenty: dict[str, float] = {}  # For each key, the amount beyond which more is no use.
        effects = {id(script.effect) for script in stakes.scripts}
        kinds = {
            key: kind.model_copy(
                update={"effects": tuple(each for each in kind.effects if id(each) in effects), "phases": ()}
            )
            for key, kind in campaign.kinds.items()
        }
        state = WorldState(campaign.entrance.floor, Party(0, 0, 0, []), Dice(), stakes.difficulty)
        state.party.units = [Unit(f"unit#{state.new_id()}", n, n, PLAYERS) for n in campaign.file.party]
        state.found = {placed.id for plan in campaign.plans.values() for placed in plan.every(things.Cover)}
        silenced = {floor: self._silence(floor) for floor in campaign.plans}
        self.world: World = _Set(replace(campaign, kinds=kinds), state, silenced)
        self._party = list(state.party.units)
        self._actors = {figure: self._actor(figure) for figure in figures}

    def _silence(self, floor: str) -> Layer:
        idle = set(self.stakes.every_script).difference(self.stakes.scripts)
        ids = sorted(script.rule.id for script in idle if script.rule and script.floor == floor)
        return Layer("the prover", {"conditions": [{"id": each, "enabled": False} for each in ids]})

    def _actor(self, figure: Figure) -> ActorState:
        at, placed = centre(figure.square), self.campaign.things.get(figure.id)
        if (
            placed
            and isinstance(placed.thing, things.Actor)
            and is_furniture(self.campaign.kinds[figure.kind])
        ):
            at = furniture_spot(self.campaign.plans[figure.floor], figure.square, placed.thing.side)[0]
        return ActorState(*at, 0.0, new_unit(self.world, figure.id, figure.kind, OPPOSITION), at, 0.0, 0)

    def actor(self, figure: Figure) -> ActorState:
        return self._actors[figure]

    def is_there(self, figure: Figure, facts: Facts) -> bool:
        unborn = figure.spawned and not facts.bits & self.ledger.bit("spawned", figure.id)
        return not unborn and not facts.bits & self.ledger.bit("gone", figure.id)

    def load(self, facts: Facts, place: Place) -> World:
        world, state = self.world, self.world.state
        state.floor, (state.party.x, state.party.y) = place[0], centre(place[1])
        state.flags, state.unlocked, state.taken, state.scripts_done = set(), set(), set(), set()
        state.moved, state.swings, state.doorways, state.frames = {}, {}, {}, []
        state.choice = state.ending = None
        world.events, world.signals = [], []
        pack = [Stack(item, facts.amounts[slot]) for item, slot in self._held() if facts.amounts[slot]]
        sets = self._sets()
        for sort, name in self.ledger.spelled(facts.bits):
            if sort in sets:
                sets[sort].add(name)
            elif sort == "key":
                pack.append(Stack(name, self.plenty[name]))
            elif sort == "moved":
                state.moved[name] = not getattr(self.campaign.things[name].thing, "open", False)
        state.party.units, state.actors = list(self._party), {place[0]: []}
        for figure, actor in self._actors.items():
            kind = self.campaign.kinds[figure.kind]
            if "Recruit" in kind.flags and facts.bits & self.ledger.bit("gone", figure.id):
                state.party.units.append(Unit(f"unit#{figure.id}", figure.kind, kind.name, PLAYERS))
            elif figure.floor == place[0] and self.is_there(figure, facts):
                actor.unit.trackers["hp"], actor.unit.statuses = 1e6, {}
                state.actors[place[0]].append(actor)
        for unit in state.party.units:
            unit.trackers, unit.statuses, unit.pack, unit.spent = {"hp": 1e6}, {}, [], []
        state.party.units[0].pack = pack
        world.load_floor()
        return world

    def play(self, facts: Facts, place: Place, act: Act, picks: tuple[int, ...] = ()) -> Iterator[Outcome]:
        """One outcome for each way of answering the questions that the act brings up."""
        world = self.load(facts, place)
        state, known, answers = world.state, len(world.actors), list[str]()
        act(world)
        run_effects(world)
        while state.choice and not state.ending:
            options = state.choice.options
            if not isinstance(state.frames[0].steps[0], steps.ChooseOne):
                answer(world, 0)
            elif len(answers) < len(picks):
                answers.append(options[picks[len(answers)]])
                answer(world, picks[len(answers) - 1])
            elif len(picks) == _MOST_ANSWERS:
                raise CannotTell(
                    f"`{state.frames[0].source}` asks more than {_MOST_ANSWERS} questions in a row"
                )
            else:
                for pick in range(len(options)):
                    yield from self.play(facts, place, act, (*picks, pick))
                return
        after = self._read(facts).gaining(self._born(facts, world.actors[known:]))
        yield Outcome(after, tuple(answers), state.ending.won if state.ending else None)

    def _held(self) -> list[tuple[str, int]]:
        return [(item, slot) for (holder, item), slot in self.ledger.slots.items() if holder == PARTY]

    def _sets(self) -> dict[Sort, set[str]]:
        state = self.world.state
        return {
            "flag": state.flags,
            "unlocked": state.unlocked,
            "taken": state.taken,
            "script": state.scripts_done,
        }

    def _read(self, before: Facts) -> Facts:
        world, bit = self.world, self.ledger.bit
        bits = sum(bit(*each) for each in self.ledger.spelled(before.bits) if each[0] in ("spawned", "gone"))
        for sort, names in self._sets().items():
            bits += sum(bit(sort, name) for name in names)
        for name, is_open in world.state.moved.items():
            bits += bit("moved", name) * (is_open != getattr(self.campaign.things[name].thing, "open", False))
        carried = {stack.item for unit in world.state.party.units for stack in unit.pack}
        facts = Facts(bits + sum(bit("key", item) for item in carried), before.amounts)
        for item, slot in self._held():
            facts = facts.holding(slot, min(inventory.held(world, item), self.plenty.get(item, 1e6)))
        return facts

    def _born(self, before: Facts, actors: list[ActorState]) -> int:
        bits = 0
        for actor in actors:
            bit = self.ledger.bit("spawned", spawn_id(self.world.state.floor, actor.unit.kind, actor.square))
            if bit & (before.bits | bits):
                raise CannotTell(f"`{actor.unit.name}` bears on the way out, and is spawned more than once")
            bits |= bit
        return bits


def spawn_id(floor: str, kind: str, square: tuple[int, int]) -> str:
    return f"{floor}/{kind}@{square[0]},{square[1]}"
