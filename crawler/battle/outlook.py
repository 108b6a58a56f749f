"""What the battle screen would show if units had other statuses. The planner knows nothing else."""

from collections.abc import Iterator, Mapping, Sequence

from crawler.battle.intents import planned
from crawler.content import steps
from crawler.content.effects import StatusKind
from crawler.records import dataclass
from crawler.world import lore
from crawler.world.attributes import UnitScope, attribute, carried
from crawler.world.damage import damage_after_defences
from crawler.world.forecast import each_likely
from crawler.world.offers import Offer, find_offer, mode_of, offers, struck
from crawler.world.roster import Weighed
from crawler.world.state import PLAYERS, StatusOn, Unit
from crawler.world.world import World
from crawler.world.worth import worth

Names = frozenset[str]  # Of a unit's statuses.
Values = frozenset[tuple[str, float]]  # The same, each with its value.
_DEALT = ("damage", "power")


@dataclass(frozen=True, eq=False)
class Act:
    """An offer and the units that it is aimed at, by their place in `Outlook.units`."""

    owner: int
    steps: tuple[steps.Step, ...]
    targets: tuple[int, ...]
    at_foes: bool  # So a protector takes it in their place.


class Outlook:
    """It holds for one moment of a battle, and remembers its answers."""

    def __init__(self, world: World) -> None:
        self.world, self.leader = world, world.leader
        self.units = [unit for unit in world.units_in_play() if unit.standing or unit.team == PLAYERS]
        self.place = {unit.id: number for number, unit in enumerate(self.units)}
        self.ours = [number for number, unit in enumerate(self.units) if unit.team == PLAYERS]
        self.foes = [number for number, unit in enumerate(self.units) if unit.team != PLAYERS]
        self.most_hp = [attribute(world, unit, "hpMax") for unit in self.units]
        self.most_shield = [attribute(world, unit, "shieldMax") for unit in self.units]
        self.most_heat = [max(1.0, attribute(world, unit, "heatMax")) for unit in self.units]
        self.offers = {
            number: [offer for offer in offers(world, self.units[number]) if not offer.refusal]
            for number in self.ours
        }
        kinds = world.rules.definitions("statuses", StatusKind)
        self.harmful = frozenset(name for name, kind in kinds.items() if kind.harmful)
        modifiers = [(name, each.property) for name, kind in kinds.items() for each in kind.modifiers]
        # Only these statuses change what a unit deals, and what it takes.
        self.dealing = frozenset(name for name, changed in modifiers if changed in _DEALT)
        self.taking = frozenset(name for name, changed in modifiers if changed not in _DEALT)
        self.protecting = world.decide("Battle: Protection").text("protectedBy")
        self.born_protectors = {
            number for number, unit in enumerate(self.units) if self.protecting in world.kind(unit).flags
        }
        self._amounts: dict[tuple[int, int, int, Names, Names], float | None] = {}
        self._weighed: dict[tuple[tuple[int, Names], ...], Weighed] = {}
        self._figures: dict[tuple[int, int, int], tuple[float, int | None]] = {}
        self._intents: dict[tuple[int, Names], list[Act]] = {}
        self._drifts: dict[tuple[int, Values], float] = {}

    def steps_of(self, offer: Offer, targets: Sequence[Unit]) -> tuple[steps.Step, ...]:
        """With each `chooseOne` answered as it will be."""
        found: list[steps.Step] = []
        for step in offer.steps:
            if isinstance(step, steps.ChooseOne):
                options = (option.then for option in step.options)
                found += max(options, key=lambda then: worth(self.world, offer.unit, then, [*targets]))
            else:
                found.append(step)
        return tuple(found)

    def amount(self, act: Act, step: steps.Step, subject: int, names: Sequence[Names]) -> float | None:
        """What one step comes to for one subject. None if it would not happen."""
        taking = names[subject] if step.when else names[subject] & self.taking
        key = (id(step), act.owner, subject, names[act.owner] & self.dealing, taking)
        if key not in self._amounts:
            self._amounts[key] = self._work_out(act, step, subject, names)
        return self._amounts[key]

    def _work_out(self, act: Act, step: steps.Step, subject: int, names: Sequence[Names]) -> float | None:
        aimed = step if step.subject in ("target", "self") else step.model_copy(update={"to": "target"})
        rolls = [each for each in act.steps if isinstance(each, steps.Roll)]
        supposing = self._suppose({act.owner: names[act.owner], subject: names[subject]})
        with supposing, self.world.weighing(self._weighed.setdefault(supposing.changed, {})):
            for likely in each_likely(
                self.world, self.units[act.owner], [*rolls, aimed], [self.units[subject]]
            ):
                if likely.step is aimed:
                    return likely.amount
        return None

    def _suppose(self, supposed: Mapping[int, Names]) -> "_Supposing":
        units = self.units
        changed = tuple([each for each in supposed.items() if units[each[0]].statuses.keys() != each[1]])
        return _Supposing(units, changed)

    def figures_of(self, act: Act, step: steps.Status, subject: int) -> StatusOn:
        if (key := (id(step), act.owner, subject)) not in self._figures:
            scope = UnitScope(self.world, self.units[act.owner], self.units[subject], rolls=False)
            self._figures[key] = step.value(scope), None if step.turns is None else int(step.turns(scope))
        return StatusOn(*self._figures[key])

    def intents(self, foe: int, names: Names) -> list[Act]:
        if (foe, names) not in self._intents:
            world, acts = self.world, []
            with self._suppose({foe: names}):
                orders = planned(world, self.units[foe])
            for order in orders:
                if offer := find_offer(world, order):
                    mode = mode_of(offer, order)
                    targets = struck(world, offer, mode, order.picks)
                    places = tuple(self.place[unit.id] for unit in targets if unit.id in self.place)
                    at_foes = mode.mode != "self" and offer.binding.side == "foes"
                    acts.append(Act(foe, self.steps_of(offer, targets), places, at_foes))
            self._intents[foe, names] = acts
        return self._intents[foe, names]

    def drift(self, number: int, values: Values) -> float:
        """The health that a unit with these statuses gains in a round by itself, or loses."""
        if (found := self._drifts.get((number, values))) is None:
            by_name = dict(values)
            with self._suppose({number: frozenset(by_name)}):
                found = self._drifts[number, values] = sum(
                    self._changes_of_health(self.units[number], by_name)
                )
        return found

    def _changes_of_health(self, unit: Unit, values: Mapping[str, float]) -> Iterator[float]:
        world = self.world
        for source, passives, value in list(carried(world, unit)):
            for effect in passives.effects:
                if effect.trigger.event not in ("turn_started", "turn_ended"):
                    continue
                scope = UnitScope(world, unit, unit, {"value": values.get(source, value)}, rolls=False)
                for step in effect.then if world.rules.holds(effect.when, scope.facts()) else ():
                    if isinstance(step, steps.Heal) and step.to in ("self", "target"):
                        yield step.amount(scope)
                    elif isinstance(step, steps.Damage) and step.to in ("self", "target"):
                        known = not lore.is_hidden(world, self.leader, unit, lore.DAMAGE, step.tag)
                        yield -damage_after_defences(scope, step, played=False, traits=known)


class _Supposing:
    """Within this, those units have other statuses."""

    def __init__(self, units: Sequence[Unit], changed: tuple[tuple[int, Names], ...]) -> None:
        self.changed, self._units = changed, units
        self._real: list[tuple[Unit, dict[str, StatusOn]]] = []

    def __enter__(self) -> None:
        for number, names in self.changed:
            unit, real = self._units[number], self._units[number].statuses
            self._real.append((unit, real))
            unit.statuses = {name: real.get(name) or StatusOn(1.0, 2) for name in sorted(names)}

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        for unit, real in self._real:
            unit.statuses = real
