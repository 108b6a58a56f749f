"""The units of a game and the rules that they live by: all that attributes and conditions read."""

from collections import Counter
from collections.abc import Hashable

from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.rules import Decision, RuleBook
from crawler.world.passives import PassiveIndex
from crawler.world.state import ActorState, Unit, WorldState

THINK_EVERY = 12  # Ticks. It goes into a second evenly.
Weighed = dict[Hashable, tuple[float, list[str], Decision]]  # See `attributes.modified`.


class _Rolling:
    """Written out, as a generator would cost as much as the forecast inside it."""

    __slots__ = ("_before", "_rolls", "_world")

    def __init__(self, world: "Roster", rolls: bool) -> None:
        self._world, self._rolls = world, rolls

    def __enter__(self) -> None:
        self._before, self._world.is_rolling = self._world.is_rolling, self._rolls

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self._world.is_rolling = self._before


class _Weighing:
    __slots__ = ("_kept", "_world")

    def __init__(self, world: "Roster", kept: Weighed) -> None:
        self._world, self._kept = world, kept

    def __enter__(self) -> None:
        self._world.weighed = self._kept

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self._world.weighed = None


class Roster:
    """`World` adds the floor and its things."""

    rules: RuleBook  # Of the floor that the party is on.
    passives: PassiveIndex  # Under those rules.

    def __init__(self, campaign: Campaign, state: WorldState) -> None:
        self.campaign, self.state = campaign, state
        self.used: Counter[str] = Counter()  # How often each ability, action and status has acted.
        self.awake: list[ActorState] = []  # This and the next change only by `set_awake`.
        self.thinkers: list[list[ActorState]] = [[]] * THINK_EVERY  # The awake, by the tick that is theirs.
        self.actors_by_id: dict[str, ActorState] = {}
        self.reading_modifiers = False
        self.working_out: list[int] = []  # The ids of the formulas that `worked_out` is within.
        self.is_rolling = False
        self.weighed: Weighed | None = None

    def weighing(self, kept: Weighed | None = None) -> _Weighing:
        """Within this the state must not change, so forecasts work out each modified value only once.

        `kept` carries them from one weighing to another of the very same state.
        """
        return _Weighing(self, {} if kept is None else kept)

    def rolling(self, rolls: bool = True) -> _Rolling:
        """In play a `random` condition rolls the dice. In drawing and forecasts it only peeks at them."""
        return _Rolling(self, rolls)

    @property
    def actors(self) -> list[ActorState]:
        return self.state.actors.get(self.state.floor, [])

    @property
    def leader(self) -> Unit:
        units = self.state.party.units
        return units[0] if units[0].standing else next((unit for unit in units if unit.standing), units[0])

    def index_actors(self) -> None:
        self.actors_by_id = {actor.id: actor for actor in self.actors}
        self.set_awake([actor for actor in self.actors if actor.awake and actor.present])

    def set_awake(self, actors: list[ActorState]) -> None:
        self.awake, self.thinkers = actors, [[] for _ in range(THINK_EVERY)]
        for actor in actors:
            self.thinkers[-actor.beat % THINK_EVERY].append(actor)

    def kind(self, unit: Unit) -> ActorKind:
        return self.campaign.kinds[unit.kind]

    def units_in_play(self) -> list[Unit]:
        """The party, and in a battle everyone else in it, fallen or not."""
        battle = self.state.battle
        if battle is None:
            return self.state.party.units
        units = self.state.party.units.copy()
        for foe in battle.foes:
            units.append(self.actors_by_id[foe].unit)
        return units + battle.summoned if battle.summoned else units

    def side_of(self, owner: Unit, *, allies: bool) -> list[Unit]:
        """Those that stand. A unit is always its own ally."""
        found = [
            unit for unit in self.units_in_play() if (unit.team == owner.team) == allies and unit.standing
        ]
        return found or ([owner] if allies else [])

    def unit(self, unit_id: str) -> Unit | None:
        if actor := self.actors_by_id.get(unit_id):
            return actor.unit
        for unit in self.state.party.units:
            if unit.id == unit_id:
                return unit
        return next((unit for unit in self.units_in_play() if unit.id == unit_id), None)
