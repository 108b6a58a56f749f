"""Recruits, goods and rests that the proof does not need, but that give a script a chance in fights."""

import shlex
from collections.abc import Iterable
from itertools import cycle

from crawler.authoring.proving import goods
from crawler.authoring.proving.board import Board
from crawler.authoring.proving.ledger import Place
from crawler.content import steps, things
from crawler.content.plan import Placed
from crawler.rules import Op
from crawler.world.attributes import UnitScope
from crawler.world.state import Signal


def buying(item: str, amount: float) -> str:
    return shlex.join(["buy", item, f"{amount:f}".rstrip("0").rstrip(".")])


def _answers(ops: Iterable[Op]) -> list[list[str]]:
    choice = next((op for op in ops if isinstance(op, steps.ChooseOne)), None)
    return [[shlex.join(["answer", option.label])] for option in choice.options] if choice else [[]]


class Extras:
    def __init__(self, board: Board, wanted: bool) -> None:
        campaign, stakes = board.campaign, board.stakes
        self.board, self.campaign = board, campaign
        self._capacity = stakes.books[campaign.entrance.floor].decide("Inventory: Capacity", {})
        self._party = [campaign.kinds[name] for name in campaign.file.party]
        self._worn = [list(kind.worn) for kind in self._party]
        self._carried = {item for kind in self._party for item in kind.pack} | stakes.items - campaign.keys
        self.left: dict[Place, list[Placed[things.Thing]]] = {}  # By the squares from which each is used.
        self.rests: dict[Place, Placed[things.Thing]] = {}  # The same, for what heals as often as it is used.
        self._cures = [
            script
            for script in stakes.every_script
            if script.trigger.event == "thing_used"
            and script not in stakes.scripts
            and any(isinstance(op, steps.Heal) for op in script.ops)
        ]
        self._upgrades = {  # Items that are spent on one as they are taken. Its options are taken in turn.
            script.trigger.item: cycle(_answers(script.ops))
            for script in stakes.every_script
            if script not in stakes.scripts
            and any(isinstance(step, steps.Upgrade) for step in steps.all_steps(script.ops))
        }
        cast = {figure.id for figure in board.stage.figures}
        for placed in campaign.things.values() if wanted else ():
            if placed.id in stakes.watched or placed.id in cast:
                continue
            plan = campaign.plans[placed.floor]
            squares = (placed.square, *plan.ways(placed.square))
            places = [(placed.floor, square) for square in squares if square not in plan.barred]
            if self._is_useful(placed):
                for place in places:
                    self.left.setdefault(place, []).append(placed)
            elif self._heals(placed):
                self.rests.update(dict.fromkeys(places, placed))

    def take(self, place: Place) -> list[str]:
        placed = self.left[place][0]
        self.left = {
            at: rest for at, near in self.left.items() if (rest := [x for x in near if x is not placed])
        }
        use = shlex.join(["use", placed.local_id])
        if isinstance(placed.thing, things.Item):
            if placed.thing.item in self._upgrades:
                return [use, *next(self._upgrades[placed.thing.item])]
            return [use, *self._wear(placed.thing.item)] if self._fits(placed.thing.item) else []
        kind = self.campaign.kinds[placed.id]
        if "Recruit" in kind.flags:
            if len(self._party) >= self._capacity.number("partySize"):
                return []
            self._party.append(kind)
            self._worn.append(list(kind.worn))
            self._carried.update(kind.pack)
            return [use]
        taken = [item for item in kind.pack if self._helps(item) and self._fits(item)]
        buys = [buying(item, kind.pack[item]) for item in taken]
        return [use, *buys, *(line for item in taken for line in self._wear(item))]

    def _is_useful(self, placed: Placed[things.Thing]) -> bool:
        if isinstance(placed.thing, things.Item):
            return self._helps(placed.thing.item)
        if not isinstance(placed.thing, things.Actor):
            return False
        kind = self.campaign.kinds[placed.id]
        if kind.hostile or "Hidden" in kind.flags:
            return False
        prices = (goods.price_of(self.board.stage, placed.floor, placed.id, item) for item in kind.pack)
        is_chest = kind.trades and any(map(self._helps, kind.pack)) and all(price == 0 for price in prices)
        return "Recruit" in kind.flags or is_chest

    def _heals(self, placed: Placed[things.Thing]) -> bool:
        if not isinstance(placed.thing, things.Actor):
            return False
        world, plan = self.board.stage.world, self.campaign.plans[placed.floor]
        signal = Signal("thing_used", str1=self.campaign.kinds[placed.id].name)
        facts = UnitScope(world, world.leader, world.leader, {}, signal, rolls=False).facts()
        return any(
            (cure.floor == placed.floor and cure.rule and not cure.rule.once and cure.rule.test(facts))
            and (cure.trigger.thing is None or plan.qualified(cure.trigger.thing) == placed.id)
            for cure in self._cures
        )

    def _helps(self, item: str) -> bool:
        ability = self.campaign.abilities[item]
        usable = ability.kind in ("item", "gear", "ability") or bool(ability.effects or ability.modifiers)
        return (usable or item in self._upgrades) and item not in self.board.stakes.items

    def _fits(self, item: str) -> bool:
        """Counts on nothing being used up, and leaves a slot in each pack for what scripts give."""
        if len(self._carried | {item}) > len(self._party) * (self._capacity.number("packSlots") - 1):
            return False
        self._carried.add(item)
        return True

    def _wear(self, item: str) -> list[str]:
        """On the unit that wears least."""
        if self.campaign.abilities[item].kind == "gear":
            for kind, worn in sorted(
                zip(self._party, self._worn, strict=True), key=lambda pair: len(pair[1])
            ):
                if item not in worn and len(worn) < self._capacity.number("wornSlots"):
                    worn.append(item)
                    return [shlex.join(["equip", item, kind.name])]
        return []
