"""Recruits and goods that the proof does not need, but that give a winning script a chance in fights."""

import shlex

from crawler.authoring.proving import goods
from crawler.authoring.proving.board import Board
from crawler.authoring.proving.ledger import Place
from crawler.content import things
from crawler.content.plan import Placed


def buying(item: str, amount: float) -> str:
    return shlex.join(["buy", item, f"{amount:f}".rstrip("0").rstrip(".")])


class Extras:
    def __init__(self, board: Board, wanted: bool) -> None:
        campaign, stakes = board.campaign, board.stakes
        self.board, self.campaign = board, campaign
        self._capacity = stakes.books[campaign.entrance.floor].decide("Inventory: Capacity", {})
        self._party = [campaign.kinds[name] for name in campaign.file.party]
        self._worn = [list(kind.worn) for kind in self._party]
        self._carried = {item for kind in self._party for item in kind.pack} | stakes.items - campaign.keys
        self.left: dict[Place, list[Placed[things.Thing]]] = {}  # By the squares from which each is used.
        cast = {figure.id for figure in board.stage.figures}
        for placed in campaign.things.values() if wanted else ():
            if placed.id not in stakes.watched and placed.id not in cast and self._is_useful(placed):
                plan = campaign.plans[placed.floor]
                for square in (placed.square, *plan.ways(placed.square)):
                    if square not in plan.barred:
                        self.left.setdefault((placed.floor, square), []).append(placed)

    def is_beside(self, place: Place) -> bool:
        return place in self.left

    def take(self, place: Place) -> list[str]:
        placed = self.left[place][0]
        self.left = {
            at: rest for at, near in self.left.items() if (rest := [x for x in near if x is not placed])
        }
        use = shlex.join(["use", placed.local_id])
        if isinstance(placed.thing, things.Item):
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

    def _helps(self, item: str) -> bool:
        ability = self.campaign.abilities[item]
        usable = ability.kind in ("item", "gear", "ability") or bool(ability.effects or ability.modifiers)
        return usable and item not in self.board.stakes.items

    def _fits(self, item: str) -> bool:
        """Counts on nothing being used up, and leaves a slot in each pack for what scripts give."""
        if len(self._carried | {item}) > len(self._party) * (self._capacity.number("packSlots") - 1):
            return False
        self._carried.add(item)
        return True

    def _wear(self, item: str) -> list[str]:
        """On the first unit that has room for it."""
        if self.campaign.abilities[item].kind == "gear":
            for kind, worn in zip(self._party, self._worn, strict=True):
                if item not in worn and len(worn) < self._capacity.number("wornSlots"):
                    worn.append(item)
                    return [shlex.join(["equip", item, kind.name])]
        return []
