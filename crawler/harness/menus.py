"""Works panels through the virtual device, as a player would."""

from crawler.battle import turns
from crawler.battle.bots import Bot
from crawler.harness.hands import Hands, StepFailed
from crawler.rules.problems import suggest
from crawler.world.inventory import held
from crawler.world.state import Order

_MOST_ROUNDS = 200


class Menus:
    def __init__(self, hands: Hands, bot: Bot) -> None:
        self.hands, self.bot = hands, bot

    def choose(self, widget_id: str) -> None:
        hands, panel = self.hands, self.hands.game.panel
        ids = [widget.id for widget in panel.widgets()] if panel else []
        if panel is None or widget_id not in ids:
            found = f"`{panel.name}` without it{suggest(widget_id, ids)}" if panel else "no panel open"
            raise StepFailed(f"`{widget_id}` to choose", found)
        for _ in range((ids.index(widget_id) - panel.focus) % len(ids)):
            hands.press("Menu Down")
        hands.press("Action A")

    def dismiss(self) -> None:
        """Closes pages, shops and the like."""
        while (panel := self.hands.game.panel) and panel.closable:
            self.hands.let_go()
            self.hands.press("Action B")

    def answer(self, text: str) -> None:
        self.dismiss()
        choice = self.hands.world.state.choice
        matching = (
            [n for n, option in enumerate(choice.options) if text.casefold() in option.casefold()]
            if choice
            else []
        )
        if not matching:
            raise StepFailed(f"a choice with `{text}`", " / ".join(choice.options) if choice else "no choice")
        self.choose(f"option:{matching[0]}")

    def trade(self, verb: str, item: str, amount: float = 1) -> None:
        world = self.hands.world
        before = held(world, item)
        while (moved := abs(held(world, item) - before)) < amount - 1e-6:
            self.choose(f"{verb}:{item}")
            if abs(held(world, item) - before) == moved:
                raise StepFailed(f"to {verb} {amount:g} {item}", f"it refused after {moved:g}")

    def equip(self, item: str, unit: str = "") -> None:
        self._in_party_panel(f"equip:{item}:{unit}")

    def unequip(self, item: str, unit: str = "") -> None:
        self._in_party_panel(f"unequip:{item}:{unit}")

    def apply(self, item: str, unit: str = "") -> None:
        self._in_party_panel(f"apply:{item}:{unit}")

    def _in_party_panel(self, widget_id: str) -> None:
        self.settle()
        self.hands.press("Party Panel")
        self.choose(widget_id)
        self.dismiss()

    def settle(self) -> bool:
        """Fights any battle, makes any choice and closes any panel. Says whether there was one."""
        hands, was_busy = self.hands, self.hands.game.panel is not None
        while hands.game.panel and not hands.world.state.ending:
            hands.let_go("Run")
            self.dismiss()
            state = hands.world.state
            if state.choice:
                self.choose(f"option:{self.bot.answer(hands.world)}")
            elif state.battle and state.battle.round > _MOST_ROUNDS:
                raise StepFailed("the battle to end", f"it still going after {_MOST_ROUNDS} rounds")
            elif turns.awaits_orders(hands.world):
                self._take_turn()
            else:
                hands.set("Run", 1.0)
                hands.tick()
        if was_busy:
            hands.let_go()
        return was_busy

    def _take_turn(self) -> None:
        world = self.hands.world
        order = next(filter(None, (self.bot.order(world, unit) for unit in turns.ready_units(world))), None)
        if order is None:
            self.choose("end_turn")
        else:
            self.give(order)

    def give(self, order: Order) -> None:
        for widget in (
            f"offer:{order.unit}:{order.offer}",
            f"mode:{order.mode}",
            *(f"pick:{p}" for p in order.picks),
        ):
            self.choose(widget)
        self.choose("confirm")
