"""Trading with a shop, a chest or a body bag."""

from collections.abc import Iterator
from functools import partial

from crawler.phrases import authored, say, say_count
from crawler.play import acts
from crawler.play.act_runner import ActRunner
from crawler.play.layout import cards, comparisons, theme
from crawler.play.layout.marks import Box, Mark, Rect, Text
from crawler.play.layout.widgets import Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.screens import wearing_options
from crawler.play.screens.dialogs import MenuPanel
from crawler.play.ui import Ui
from crawler.play.words import times, what_money_is
from crawler.world import inventory, trade, wearing
from crawler.world.state import Unit
from crawler.world.world import World


class ShopPanel(Panel):
    name = "Shop"
    in_world = True
    size = (960.0, 620.0)

    def __init__(self, ui: Ui, runner: ActRunner, world: World, host: Unit) -> None:
        super().__init__(ui.viewport)
        self.ui, self.feed, self.runner = ui, ui.feed, runner
        self.world, self.host, self.free = world, host, trade.is_free(world, host)
        self.focus = "take_all"
        self._items: dict[str, str] = {}  # By widget.
        self._new_gear: list[str] = []  # What the party has come by here, the latest first.

    def _parts(self) -> tuple[Rect, Rect, Rect]:
        foot, room = theme.inside(self.rect).cut_bottom(140, 10)
        room = room.cut_top(0 if self.free else 24)[1]
        return *room.cut_left(room.w / 2 - 10, 20), foot

    def arrange(self) -> Iterator[Grid]:
        theirs, ours, foot = self._parts()
        self._items = {}
        sides = (("buy", theirs, [self.host]), ("sell", ours, self.world.state.party.units))
        for verb, rect, holders in sides:
            rows = [self._row(verb, unit, place) for unit in holders for place in range(len(unit.pack))]
            yield Grid(verb, rect.cut_top(28)[1], rows, 40)
        everything = (
            [Widget("take_all", say("Take all"), self._take_all)] if self.free and self.host.pack else []
        )
        wear = []
        for holder, place in self._new_gear_in_packs()[:1]:
            self._items["wear"] = item = holder.pack[place].item
            ask = partial(self._offer_wearers, holder, place)
            wear = [Widget("wear", item, ask, paint=partial(_wear_button, item))]
        yield buttons(
            foot.cut_bottom(38)[0], *everything, *wear, Widget("close", say("Close"), self.close), each=140
        )

    def draw_background(self) -> Iterator[Mark]:
        world, (theirs, ours, foot) = self.world, self._parts()
        purse = say("You have {essence}", essence=inventory.shown_price(world, world.state.party.essence))
        yield from theme.window(self.rect, authored(self.host.name), purse)
        if not self.free:
            money = what_money_is(world)
            yield Text(theme.inside(self.rect).cut_top(18)[0], money, 15, theme.FAINT)
        selling = say(
            "For sale (the seller has {essence})", essence=inventory.shown_price(world, self.host.essence)
        )
        room = sum(max(0, inventory.free_slots(world, unit)) for unit in world.state.party.units)
        heads = (
            say("Inside") if self.free else selling,
            say_count(
                "The party's packs ({count} slot free)", "The party's packs ({count} slots free)", room
            ),
        )
        for rect, head, verb in zip((theirs, ours), heads, ("buy", "sell"), strict=True):
            yield Text(rect.cut_top(24)[0], head, 16, theme.FAINT, bold=True)
            if all(grid.name != verb for grid in self.grids):
                yield Text(rect.cut_top(110)[0].cut_top(28)[1], say("Nothing"), 18, theme.FAINT, "centre")
        yield Box(foot.cut_top(1)[0], theme.RULE)
        (text, side), widget = foot.cut_top(8)[1].cut_left(theirs.w, 20), self.focused()
        if widget and (item := self._items.get(widget.id)):
            ability = world.campaign.abilities[item]
            yield from cards.about(world, item, ability, text)
            if ability.kind == "gear":
                yield from comparisons.for_the_party(world, item, side)
            beside_buttons = side.cut_bottom(38)[0]._replace(w=self.grids[-1].rect.x - side.x - 8)
            place = beside_buttons if ability.kind == "gear" else side.cut_top(42)[0]
            yield from theme.paragraph(place, say(widget.refusal), 17, theme.RED)
        else:
            yield from theme.paragraph(text, authored(world.kind(self.host).says), 17)

    def hints(self) -> list[tuple[str, str]]:
        verbs = {
            "buy": say("Take one" if self.free else "Buy one"),
            "sell": say("Put one in" if self.free else "Sell one"),
        }
        return [
            ("Action A", verbs.get(self.focus.partition(":")[0], say("Choose"))),
            ("Action B", say("Close")),
        ]

    def _row(self, verb: str, giver: Unit, place: int) -> Widget:
        world, stack = self.world, giver.pack[place]
        deal, key = trade.quote(world, self.host, giver, stack), f"{verb}:{stack.item}"
        key += f":{giver.id}:{place}" if key in self._items else ""
        self._items[key] = stack.item
        return Widget(
            key,
            times(stack.item, inventory.shown_count(world, stack.amount)),
            partial(self._move, verb, giver, place),
            "" if self.free else inventory.shown_price(world, deal.price),
            sprite=partial(cards.sprite_of, world, world.campaign.abilities[stack.item]),
            refusal=deal.refusal,
        )

    def _move(self, verb: str, giver: Unit, place: int) -> None:
        """When a slot empties, the focus stays on its side."""
        before = [key for key in self._items if key.startswith(verb)]
        item = giver.pack[place].item
        done = self.runner.run(acts.Trade(self.host.id, giver.id, place), item)
        self._new_gear[:0] = [item] if done and verb == "buy" and self._can_be_worn(item) else []
        self.refresh()
        was, after = self.focus, [each.id for each in self.widgets() if each.id.startswith(verb)]
        if was not in after:
            self.set_focus(
                after[min(before.index(was), len(after) - 1)] if after and was in before else "close"
            )
        has_slots = wearing.slots_of(self.world, self.world.leader).named
        if done and verb == "buy" and self._items.get("wear") == item and has_slots:
            self.set_focus("wear")

    def _can_be_worn(self, item: str) -> bool:
        return any(not wearing.why_not(self.world, unit, item) for unit in self.world.state.party.units)

    def _new_gear_in_packs(self) -> list[tuple[Unit, int]]:
        return [
            (unit, place)
            for item in self._new_gear
            for unit in self.world.state.party.units
            for place, stack in enumerate(unit.pack)
            if stack.item == item
        ]

    def _offer_wearers(self, holder: Unit, place: int) -> None:
        options = list(wearing_options.for_each_wearer(self.runner, self.world, holder, place))
        self.ui.panels.open(MenuPanel(self.ui, holder.pack[place].item, "", options))

    def _take_all(self) -> None:
        host = self.host
        for stack in list(host.pack):
            place = next((number for number, each in enumerate(host.pack) if each is stack), -1)
            if self.runner.run(acts.Trade(host.id, host.id, place, amount := stack.amount), stack.item):
                count = inventory.shown_count(self.world, amount)
                self.feed.tell(say("Gained {what}.", what=times(stack.item, count)), theme.GREEN)
        if not host.pack:
            self.close()


def _wear_button(item: str, cell: Rect) -> Iterator[Mark]:
    top, below = cell.inset(6, 2).cut_top(18)
    yield Text(top, say("Put on"), 16, theme.INK, "centre", True)
    yield Text(below, authored(item), 13, theme.AMBER, "centre")
