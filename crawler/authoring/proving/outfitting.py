"""What a walkthrough's party carries and wears, and the recruits, goods and rests that help it in fights.

The proof needs none of those extras.
"""

from collections.abc import Iterable, Iterator
from itertools import cycle

from crawler.authoring.proving import coverage, goods, prompts
from crawler.authoring.proving.model import Model
from crawler.authoring.proving.situation import Situation
from crawler.authoring.proving.zones import Zone
from crawler.content import steps
from crawler.content.abilities import Ability
from crawler.content.actors import ActorKind
from crawler.content.dressing import Slots, may_wear
from crawler.fixtures.machine import Give
from crawler.fixtures.thing import Placed
from crawler.rules.bounded import least_of, most_of
from crawler.rules.quoting import joined
from crawler.world.inventory import takes_room


def buying(item: str, amount: float) -> str:
    return joined(["buy", item, f"{amount:f}".rstrip("0").rstrip(".")])


class Outfit:
    def __init__(self, model: Model) -> None:
        self.campaign, self.followed = model.campaign, model.subject.variables.scales
        book = model.subject.sources.books[self.campaign.entrance.floor]
        self.capacity = book.decide(coverage.CAPACITY, {})
        self.slots = Slots.of(self.capacity)
        self.party = list(model.subject.sources.party)
        self.worn = [self._worn_by(kind) for kind in self.party]
        self.carried = dict.fromkeys(item for kind in self.party for item in kind.pack)

    def join(self, kind: ActorKind) -> None:
        self.party.append(kind)
        self.worn.append(self._worn_by(kind))
        self.carried |= dict.fromkeys(kind.pack)

    def fits(self, item: str) -> bool:
        """Counts on nothing being used up, and leaves room for what the proof needs and what scripts give."""
        wanted = {item, *self.carried, *self.followed}
        if self._slots_for(wanted) > len(self.party) * (self.capacity.number("packSlots") - 1):
            return False
        self.carried[item] = None
        return True

    def make_room(self, item: str) -> Iterator[str]:
        """For an item that the proof needs."""
        self.carried[item] = None
        for junk in [
            each for each in self.carried if each not in self.followed and takes_room(self.campaign, each)
        ]:
            if self._slots_for(self.carried) > len(self.party) * self.capacity.number("packSlots"):
                del self.carried[junk]
                yield joined(["discard", junk])

    def wear(self, item: str) -> Iterator[str]:
        """On the unit that wears least, of those with its slot free; or else in place of cheaper gear."""
        gear = self.campaign.abilities[item]
        wearers = self._wearers(gear)
        free = [(kind, worn) for kind, worn in wearers if not self.slots.is_full(gear, worn)]
        bettered = [
            (kind, worn)
            for kind, worn in wearers
            if self.slots.slot_for(gear)
            if all(
                most_of(old.appraisal) < least_of(gear.appraisal) and not old.mask
                for old in self.slots.sharing(gear, worn)
            )
        ]
        for kind, worn in (free or bettered)[:1]:
            yield self._put_on(gear, kind, worn)

    def take_off(self, items: Iterable[str]) -> Iterator[str]:
        for gear in (self.campaign.abilities[item] for item in items):
            for worn in (worn for worn in self.worn if gear in worn):
                worn.remove(gear)
                yield joined(["unequip", gear.name])

    def wear_mask(self, item: str) -> Iterator[str]:
        """That gear's mask and no other, or with "" none."""
        abilities = self.campaign.abilities
        yield from self.take_off(name for name, each in abilities.items() if each.mask and name != item)
        if not item or any(abilities[item] in worn for worn in self.worn):
            return
        gear = abilities[item]
        wearers = self._wearers(gear)
        free = [(kind, worn) for kind, worn in wearers if not self.slots.is_full(gear, worn)]
        for kind, worn in (free or wearers)[:1]:
            if not free and not self.slots.slot_for(gear):
                yield from self.take_off([each.name for each in self.slots.sharing(gear, worn)[:1]])
            yield self._put_on(gear, kind, worn)

    def _wearers(self, gear: Ability) -> list[tuple[ActorKind, list[Ability]]]:
        """Those who may put it on, each with what it wears. The one that wears least is first."""
        units = sorted(zip(self.party, self.worn, strict=True), key=lambda pair: len(pair[1]))
        return [
            (kind, worn)
            for kind, worn in units
            if gear.kind == "gear" and may_wear(kind, gear) and gear not in worn
        ]

    def _put_on(self, gear: Ability, kind: ActorKind, worn: list[Ability]) -> str:
        for old in self.slots.sharing(gear, worn) if self.slots.slot_for(gear) else ():
            worn.remove(old)
            self.carried[old.name] = None
        worn.append(gear)
        return joined(["equip", gear.name, kind.name])

    def _worn_by(self, kind: ActorKind) -> list[Ability]:
        return [self.campaign.abilities[name] for name in kind.worn]

    def _slots_for(self, items: Iterable[str]) -> int:
        return sum(takes_room(self.campaign, item) for item in items)


class Extras:
    def __init__(self, model: Model, outfit: Outfit) -> None:
        self.model, self.campaign, self.outfit = model, model.campaign, outfit
        sources, relevance = model.subject.sources, model.subject.relevance
        self.left: dict[Zone, list[Placed]] = {}  # By the zones from which each is used.
        self.rests: dict[Zone, Placed] = {}  # The same, for what heals as often as it is used.
        kept = {each for heard in relevance.listeners.values() for each in heard}
        scripts = [each for each in sources.listeners if each.rule and each not in kept]
        self._cures = [
            each
            for each in scripts
            if each.trigger.event == "thing_used" and each.rule and not each.rule.once
            if any(isinstance(step, steps.Heal) for step in steps.all_steps(each.steps))
        ]
        self._upgrades = {  # Items that are spent on one as they are taken. Its options are taken in turn.
            each.trigger.item: cycle(_answers(each.steps))
            for each in scripts
            if any(isinstance(step, steps.Upgrade) for step in steps.all_steps(each.steps))
        }
        for placed in self.campaign.things.values():
            if placed.id in relevance.things or placed.id in relevance.figures:
                continue
            if (kind := self.campaign.kinds.get(placed.id)) and kind.talk:
                continue  # What comes of using it depends on the answers.
            if self._is_useful(placed):
                for zone in self._zones_by(placed):
                    self.left.setdefault(zone, []).append(placed)
            elif self._heals(placed):
                self.rests.update(dict.fromkeys(self._zones_by(placed), placed))

    def prizes_on(self, floor: str) -> set[Zone]:
        return {zone for zone, near in self.left.items() if zone.floor == floor and self._is_prize(near[0])}

    def _is_prize(self, placed: Placed) -> bool:
        kind = self.campaign.kinds.get(placed.id)
        items = kind.pack if kind else [self._gift(placed)]
        lasting = any(
            item in self._upgrades or self.campaign.abilities[item].kind == "gear" for item in items
        )
        return lasting or (kind is not None and "Recruit" in kind.flags)

    def take(self, zone: Zone) -> list[str]:
        placed, outfit = self.left[zone][0], self.outfit
        for each in self._zones_by(placed):
            self.left[each].remove(placed)
            if not self.left[each]:
                del self.left[each]
        use = joined(["use", placed.local_id])
        if item := self._gift(placed):
            if item in self._upgrades:
                return [use, *next(self._upgrades[item])]
            return [use, *outfit.wear(item)] if outfit.fits(item) else []
        kind = self.campaign.kinds[placed.id]
        if "Recruit" in kind.flags:
            if len(outfit.party) >= outfit.capacity.number("partySize"):
                return []
            outfit.join(kind)
            return [use]
        taken = [
            item
            for item in kind.pack
            if self._helps(item) and item not in self._upgrades and outfit.fits(item)
        ]
        return [
            use,
            *(buying(item, kind.pack[item]) for item in taken),
            *(line for item in taken for line in outfit.wear(item)),
        ]

    def _zones_by(self, placed: Placed) -> list[Zone]:
        areas, plan = self.model.areas, self.campaign.plans[placed.floor]
        zones = [
            Zone(placed.floor, square)
            for square in (placed.square, *plan.ways(placed.square))
            if square not in plan.barred
        ]
        return [zone for zone in zones if areas.of[zone] is areas.of[zones[0]]]

    def _gift(self, placed: Placed) -> str:
        return next(
            (
                each.item
                for each in self.campaign.machines[placed.id].effects("use")
                if isinstance(each, Give)
            ),
            "",
        )

    def _is_useful(self, placed: Placed) -> bool:
        situation = Situation(self.model.subject, placed.floor)
        if item := self._gift(placed):
            return self._helps(item) and _always(prompts.thing_offers(situation, placed))
        kind = self.campaign.kinds.get(placed.id)
        if kind is None or kind.hostile:
            return False
        offers = prompts.actor_offers(situation, kind, placed.local_id)
        if "Recruit" in kind.flags:
            return any(gear is None and where.satisfiable() for gear, where in offers)
        is_free = (
            not goods.highest_price(situation, kind, item)
            and goods.hands_over(situation, kind, item, 1).satisfiable()
            for item in kind.pack
        )
        return kind.trades and _always(offers) and any(map(self._helps, kind.pack)) and all(is_free)

    def _heals(self, placed: Placed) -> bool:
        if not placed.thing.post:
            return False
        situation, plan = Situation(self.model.subject, placed.floor), self.campaign.plans[placed.floor]
        signal = {"str1": self.campaign.kinds[placed.id].name, "num1": 0.0}
        return any(
            cure.trigger.accepts({"thing": placed.id}, plan.qualified)
            and not (cure.when and set(cure.when.mentions().keys) - {"signal.str1"})
            and situation.holds(cure.when, {"signal": signal}, cure.label).valid()
            for cure in self._cures
            if cure.floor == placed.floor
        )

    def _helps(self, item: str) -> bool:
        ability = self.campaign.abilities[item]
        usable = ability.kind in ("item", "gear", "ability") or bool(ability.effects or ability.modifiers)
        return (usable or item in self._upgrades) and item not in self.outfit.followed


def _always(offers: prompts.Offers) -> bool:
    return any(gear is None and where.valid() for gear, where in offers)


def _answers(its_steps: Iterable[steps.Step]) -> list[list[str]]:
    choice = next((step for step in its_steps if isinstance(step, steps.ChooseOne)), None)
    options = [option for option in choice.options if not option.when] if choice else []
    return [[joined(["answer", option.label])] for option in options] or [[]]
