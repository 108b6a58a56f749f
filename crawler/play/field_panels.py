"""The panels that the world itself opens: a page of text, a choice, a shop and Battle Mode."""

from functools import partial

from crawler.battle import turns
from crawler.battle.simulation import answer
from crawler.content.targets import TargetMode
from crawler.play.panel import Panel, Widget
from crawler.world import offers, trade
from crawler.world.state import Order, Stack, Unit
from crawler.world.world import World


class PagePanel(Panel):
    name = "Page"

    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self.title, self.text = title, text

    def widgets(self) -> list[Widget]:
        return [Widget("close", "Close", self.back)]


class ChoicePanel(Panel):
    name, closable = "Choice", False

    def __init__(self, world: World) -> None:
        super().__init__()
        self.world = world

    def widgets(self) -> list[Widget]:
        options = self.world.state.choice.options if self.world.state.choice else []
        return [
            Widget(f"option:{n}", label, partial(answer, self.world, n)) for n, label in enumerate(options)
        ]


class ShopPanel(Panel):
    name = "Shop"

    def __init__(self, world: World, host: Unit) -> None:
        super().__init__()
        self.world, self.host = world, host

    def widgets(self) -> list[Widget]:
        sides = [("buy", self.host), *(("sell", unit) for unit in self.world.state.party.units)]
        return [
            Widget(f"{verb}:{stack.item}", stack.item, partial(self._move, unit, stack))
            for verb, unit in sides
            for stack in unit.pack
        ]

    def _move(self, giver: Unit, stack: Stack) -> None:
        trade.carry_out(self.world, trade.quote(self.world, self.host, giver, stack))


class PartyPanel(Panel):
    name = "Party Panel"

    def __init__(self, world: World) -> None:
        super().__init__()
        self.world = world

    def widgets(self) -> list[Widget]:
        world, units, found = self.world, self.world.state.party.units, []
        neediest = min(units, key=lambda unit: unit.hp)
        for unit in units:
            for name, to in (("", None), *((each.name, each) for each in units)):
                for s in unit.pack:
                    found.append(
                        Widget(f"equip:{s.item}:{name}", "", partial(self._equip, unit, s, to or unit))
                    )
                for s in unit.worn if to in (None, unit) else ():
                    found.append(
                        Widget(f"unequip:{s.item}:{name}", "", partial(trade.unequip, world, unit, s))
                    )
                for offer in offers.offers(world, unit):
                    order = Order(unit.id, offer.name, offer.modes[0].mode, [(to or neediest).id])
                    found.append(
                        Widget(f"apply:{offer.name}:{name}", "", partial(offers.perform, world, order))
                    )
        return found

    def _equip(self, holder: Unit, stack: Stack, wearer: Unit) -> None:
        trade.hand_over(self.world, holder, stack, wearer)
        if held := next((each for each in wearer.pack if each.item == stack.item), None):
            trade.equip(self.world, wearer, held)


class BattlePanel(Panel):
    name, pauses, closable = "Battle Mode", False, False

    def __init__(self, world: World) -> None:
        super().__init__()
        self.world = world
        self.order: Order | None = None

    def widgets(self) -> list[Widget]:
        world = self.world
        if not turns.awaits_orders(world):
            return []
        offer = self.order and offers.find_offer(world, self.order)
        if self.order is None or offer is None:
            usable = (offer for unit in turns.ready_units(world) for offer in offers.offers(world, unit))
            return [
                *(Widget(f"offer:{o.unit.id}:{o.name}", o.name, partial(self._select, o)) for o in usable),
                Widget("end_turn", "End turn", partial(turns.end_turn, world)),
                Widget("flee", "Flee", partial(turns.flee, world)),
            ]
        mode = next(mode for mode in offer.modes if mode.mode == self.order.mode)
        return [
            *(Widget(f"mode:{each.mode}", each.mode, partial(self._aim, each)) for each in offer.modes),
            *(
                Widget(f"pick:{u.id}", u.name, partial(self.order.picks.append, u.id))
                for u in offers.candidates(world, offer, mode)
            ),
            Widget("confirm", "Confirm", self._confirm),
        ]

    def back(self) -> None:
        self.order = None

    def _select(self, offer: offers.Offer) -> None:
        self.order = Order(offer.unit.id, offer.name, offer.modes[0].mode)

    def _aim(self, mode: TargetMode) -> None:
        if self.order:
            self.order.mode, self.order.picks = mode.mode, []

    def _confirm(self) -> None:
        if self.order:
            turns.give_order(self.world, self.order)
        self.order = None
