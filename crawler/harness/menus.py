"""Works panels through the virtual device, as a player would."""

from collections import deque
from collections.abc import Callable

from crawler.battle import turns
from crawler.battle.bots import Bot, GreedyBot
from crawler.content.dressing import may_wear
from crawler.harness.builds import Build
from crawler.harness.controller import Controller, StepFailed
from crawler.harness.quick_items import likeliest_wearer
from crawler.play import ge_hud
from crawler.play.layout.widgets import DIRECTIONS
from crawler.play.panel import Panel
from crawler.play.screens.battle import BattlePanel
from crawler.play.screens.battle_actions import id_of, is_item
from crawler.play.screens.picking import PickPanel
from crawler.play.screens.results import ResultsPanel
from crawler.rules.formulas import Slot
from crawler.rules.problems import suggest
from crawler.world import offers, picks
from crawler.world.inventory import held
from crawler.world.state import Order, Unit
from crawler.world.wearing import slots_of

MOST_FIELD_USES = 12  # After one battle.
MOST_ANSWERS = 600  # More than a conversation has nodes.
_MOST_ROUNDS = 200
_MOST_CURSOR_TICKS = 600


class StoppedAtResults(Exception):
    """Ends a step early, and well."""


class Menus:
    def __init__(self, controller: Controller, bot: Bot) -> None:
        self.controller, self.bot = controller, bot
        self.build = Build()
        self.stops_at_results = False  # The script itself goes through the next results screen.
        self.spared: set[str] = set()  # Ids or names of the actors that it flees from.
        self.quarry: Unit | None = None  # The script itself answers a choice that follows this one's fall.

    @property
    def leaves_the_choice(self) -> bool:
        return bool(self.quarry and self.quarry.hp <= 0 and self.controller.world.state.choice)

    def choose(self, widget_id: str) -> None:
        """With the d-pad or the keys."""
        self.focus(widget_id)
        self.controller.press("Action A")

    def focus(self, widget_id: str) -> None:
        self._open_its_tab(widget_id, self.choose)
        panel = self._panel_with(widget_id)
        for alias in _presses_to(panel, widget_id):
            self.controller.press(alias)
        if self.controller.game.router.hovered_item:  # Or Action A would go to what the cursor is over.
            self._point_at(widget_id)

    def click(self, widget_id: str) -> None:
        """With GE Cursor: the mouse, or the right stick."""
        self._open_its_tab(widget_id, self.click)
        self._point_at(widget_id)
        self.controller.press("Action A" if self.controller.player.analog else "Click")

    def dismiss(self) -> None:
        """Closes pages, shops and the like."""
        self.pass_results()
        while (panel := self.controller.game.panel) and panel.closable:
            self.controller.let_go()
            self.controller.press("Action B")

    def answer(self, text: str) -> None:
        self.dismiss()
        choice = self.controller.world.state.choice
        options = choice.options if choice else []
        if (number := option_meant(text, options)) is None:
            raise StepFailed(f"a choice with `{text}`", " / ".join(options) or "no choice")
        self.choose(f"option:{number}")

    def end_talk(self) -> None:
        """By the shortest way. A shop that the last answer opens is left open."""
        state = self.controller.world.state
        for _ in range(MOST_ANSWERS):
            if not (state.talk and state.choice):
                return
            self.dismiss()
            self.choose(f"option:{state.choice.best}")

    def trade(self, verb: str, item: str, amount: float = 1) -> None:
        self.end_talk()
        world = self.controller.world
        before = held(world, item)
        while (moved := abs(held(world, item) - before)) < amount - 1e-6:
            self.choose(f"{verb}:{item}")
            if abs(held(world, item) - before) == moved:
                raise StepFailed(f"to {verb} {amount:g} {item}", f"it refused after {moved:g}")

    def equip(self, item: str, name: str = "") -> None:
        self.settle()
        holder = self._holder(item, "pack", name)
        world = self.controller.world
        wearer = self._member(name) if name else likeliest_wearer(world, holder, item)
        gear = world.campaign.abilities[item]
        is_direct = (
            gear.kind == "gear" and slots_of(world, holder).named and may_wear(world.kind(wearer), gear)
        )
        if wearer is not holder and is_direct:
            self._in_party_panel(holder, item, f"equip:{wearer.id}")
            return
        if wearer is not holder:
            self._in_party_panel(holder, item, f"give:{wearer.id}")
        self._in_party_panel(wearer, item, "equip")

    def unequip(self, item: str, name: str = "") -> None:
        self.settle()
        world = self.controller.world
        worn = any(stack.item == item for unit in world.state.party.units for stack in unit.worn)
        if not worn and held(world, item) and slots_of(world, world.leader).named:
            return  # Other gear has taken its slot.
        self._in_party_panel(self._holder(item, "worn", name), item, "unequip", slot="worn")

    def learn(self, name: str) -> None:
        self.build.wish_for(self.controller.world, name)
        self.settle()

    @property
    def shows_results(self) -> bool:
        """Or the picks that follow them."""
        panels = self.controller.game.panels
        return bool(panels.find(ResultsPanel) or panels.find(PickPanel))

    def pass_results(self) -> None:
        """Skips them, and makes the picks that follow."""
        while self.shows_results and (panel := self.controller.game.panel) and panel.closable:
            self.controller.let_go()
            if isinstance(panel, PickPanel):
                self.choose(f"learn:{self.build.option_among(panel.options)}")
            else:
                self.controller.press("Action B")

    def _make_owed_picks(self) -> bool:
        """Such as a load or a recruit brings. Says whether there were any."""
        controller = self.controller
        if controller.game.panel or not (owed := controller.game.world and picks.owed(controller.world)):
            return False
        controller.let_go()
        controller.press("Party Panel")
        self.choose(f"unit:{owed[0].id}")
        self.choose("pick")
        self.dismiss()
        return True

    def discard(self, item: str) -> None:
        """Throws away all that the party's packs hold of it."""
        self.settle()
        units = self.controller.world.state.party.units
        for unit in [self._holder(item, "pack", ""), *units]:
            if any(stack.item == item for stack in unit.pack):
                self._in_party_panel(unit, item, "discard", "yes")

    def apply(self, item: str, name: str = "") -> None:
        self.settle()
        world = self.controller.world
        units = world.state.party.units
        offer = next(filter(None, (offers.find_offer(world, Order(unit.id, item)) for unit in units)), None)
        if offer is None:
            raise StepFailed(f"`{item}` to apply", "nobody who can use it now")
        pool = offers.candidates(world, offer, offer.modes[0]) or units
        target = self._member(name) if name else min(pool, key=lambda unit: unit.hp)
        self._use_in_field(Order(offer.unit.id, item, offer.modes[0].mode, [target.id]))

    def settle(self) -> bool:
        """Fights any battle, makes any choice and closes any panel. Says whether there was one."""
        controller, was_busy, fought = self.controller, self.controller.game.panel is not None, False
        answers = 0
        while controller.game.panel and not (controller.world.state.ending or self.leaves_the_choice):
            controller.let_go("Run")
            if self.stops_at_results and self.shows_results:
                controller.let_go()
                raise StoppedAtResults
            self.dismiss()
            state = controller.world.state
            fought = fought or state.battle is not None
            if state.talk and (answers := answers + 1) > MOST_ANSWERS:
                raise StepFailed("the talk to end", f"it still going after {MOST_ANSWERS} answers")
            if state.choice:
                self.choose(f"option:{self.bot.answer(controller.world)}")
            elif state.battle and state.battle.round > _MOST_ROUNDS:
                controller.lost_a_fight = True
                raise StepFailed("the battle to end", f"it still going after {_MOST_ROUNDS} rounds")
            elif turns.awaits_orders(controller.world):
                self.choose("flee") if self._must_flee() else self._take_turn()
            else:
                controller.set("Run", 1.0)
                controller.tick()
        if was_busy:
            controller.let_go()
        if not self.stops_at_results:
            self.pass_results()
            was_busy |= self._make_owed_picks()
        if fought:
            self._heal_after_battle()
        return was_busy

    def _must_flee(self) -> bool:
        world = self.controller.world
        foes = (world.actors_by_id[foe] for foe in world.state.battle.foes) if world.state.battle else ()
        return any({foe.id, foe.unit.name} & self.spared for foe in foes) and turns.flee_chance(world) > 0

    def give(self, order: Order) -> None:
        panel = self.controller.game.panel
        if not isinstance(panel, BattlePanel):
            raise StepFailed("a battle", f"`{panel.name}` open" if panel else "none")
        panel.refresh()  # A window may have laid it out during the opposition's turn.
        while panel.order:
            self.controller.press("Action B")
        if panel.grids and panel.unit.id != order.unit:
            self.choose(f"unit:{order.unit}")
        self.choose(f"offer:{order.unit}:{order.offer}")
        if panel.order and panel.order.mode != order.mode:
            self.choose(f"mode:{order.mode}")
        for widget in (*(f"pick:{pick}" for pick in order.picks), "confirm"):
            if panel.order:
                self.choose(widget)

    def _open_its_tab(self, widget_id: str, choose: Callable[[str], None]) -> None:
        """A script names a battle's action whichever tab it is on."""
        panel = self.controller.game.panel
        if isinstance(panel, BattlePanel) and panel.grids and not panel.order:
            for offer in panel.offers:
                if widget_id == id_of(offer) and is_item(offer) != panel.shows_items:
                    choose("tab:items" if is_item(offer) else "tab:abilities")
                    return

    def _take_turn(self) -> None:
        world = self.controller.world
        order = next(filter(None, (self.bot.order(world, unit) for unit in turns.ready_units(world))), None)
        self.give(order) if order else self.choose("end_turn")

    def _heal_after_battle(self) -> None:
        world = self.controller.world
        for _ in range(MOST_FIELD_USES):
            order = next(
                filter(None, (GreedyBot().order(world, unit) for unit in world.state.party.units)), None
            )
            if order is None or self.controller.game.panel or world is not self.controller.game.world:
                return
            self._use_in_field(order)

    def _use_in_field(self, order: Order) -> None:
        offer = offers.find_offer(self.controller.world, order)
        assert offer is not None
        option = f"use:{order.picks[0]}" if offer.modes[0].mode == "solo" and order.picks else "use"
        self._in_party_panel(offer.unit, order.offer, option, slot=offer.slot or "action")

    def _in_party_panel(self, unit: Unit, item: str, *options: str, slot: str = "pack") -> None:
        self.controller.press("Party Panel")
        for widget in (f"unit:{unit.id}", f"{slot}:{item}", *options):
            self.choose(widget)
        self.dismiss()

    def _member(self, name: str) -> Unit:
        units = {unit.name: unit for unit in reversed(self.controller.world.state.party.units)}
        if name not in units:
            raise StepFailed(f"`{name}` in the party", f"a party of {', '.join(reversed(units))}")
        return units[name]

    def _holder(self, item: str, slot: Slot, name: str) -> Unit:
        units = sorted(self.controller.world.state.party.units, key=lambda unit: unit.name != name)
        for unit in units:
            if any(stack.item == item for stack in unit.slot(slot)):
                return unit
        raise StepFailed(f"`{item}` in a unit's {slot} slots", "none")

    def _panel_with(self, widget_id: str) -> Panel:
        panel = self.controller.game.panel
        ids = [widget.id for widget in panel.widgets()] if panel else []
        if panel is None or widget_id not in ids:
            found = f"`{panel.name}` without it{suggest(widget_id, ids)}" if panel else "no panel open"
            raise StepFailed(f"`{widget_id}` to choose", found)
        return panel

    def _point_at(self, widget_id: str) -> None:
        controller, screen = self.controller, self.controller.game.screen
        places = (
            {f"hud:{item}": rect for item, rect in ge_hud.places(screen)} if controller.game.panel else {}
        )
        if widget_id not in places:
            panel = self._panel_with(widget_id)
            if all(widget.id != widget_id for widget, _ in panel.hitboxes()):
                for alias in _presses_to(panel, widget_id):  # It is scrolled out of view.
                    controller.press(alias)
            places = {widget.id: rect for widget, rect in reversed(list(panel.hitboxes()))}
        if widget_id not in places:
            raise StepFailed(f"`{widget_id}` on the screen", "it scrolled out of view")
        x, y = places[widget_id].middle
        controller.tick()
        for _ in range(_MOST_CURSOR_TICKS):
            arrived = controller.player.steer_cursor(x / screen.w, y / screen.h)
            controller.tick()
            if arrived:
                return


def option_meant(text: str, options: list[str]) -> int | None:
    """The first that reads just so; or else so but for letter case; or else the first that holds the text."""
    folded, wanted = [option.casefold() for option in options], text.casefold()
    if wanted in folded:
        return options.index(text) if text in options else folded.index(wanted)
    return next((number for number, option in enumerate(folded) if wanted in option), None)


def _presses_to(panel: Panel, widget_id: str) -> list[str]:
    """The fewest."""
    ways, frontier = {panel.focus: list[str]()}, deque([panel.focus])
    while frontier and widget_id not in ways:
        here = frontier.popleft()
        for alias in DIRECTIONS:
            if widget_id not in ways and (there := panel.neighbour(here, alias)) not in ways:
                ways[there] = [*ways[here], alias]
                frontier.append(there)
    if widget_id not in ways:
        raise StepFailed(f"a way to `{widget_id}` with the d-pad", "none")
    return ways[widget_id]
