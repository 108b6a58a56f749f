"""The Party Panel: inspect a unit, and equip, use and move what it has."""

from collections.abc import Iterator
from functools import cache, partial

from crawler.content.effects import Binding
from crawler.phrases import marked, say
from crawler.play import acts
from crawler.play.act_runner import ActRunner
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Rect, Text
from crawler.play.layout.widgets import Grid, Widget, buttons, stack_height
from crawler.play.panel import Panel
from crawler.play.screens import party_details, wearing_options
from crawler.play.screens.dialogs import MenuPanel, confirm
from crawler.play.screens.picking import PickPanel
from crawler.play.ui import Ui
from crawler.play.words import rounded_up, times
from crawler.world import inventory, offers, picks, wearing
from crawler.world.attributes import attribute, full_units
from crawler.world.inventory import why_kept
from crawler.world.state import Order, Stack, Unit
from crawler.world.world import World

_SLOTS = marked({"pack": "Pack", "worn": "Worn", "ready": "Ability", "spent": "Spent"})
_GEAR_ROW = 44


class PartyPanel(Panel):
    name = "Party Panel"
    in_world = True
    size = (1100.0, 620.0)

    def __init__(self, ui: Ui, runner: ActRunner, world: World) -> None:
        super().__init__(ui.viewport)
        self.ui, self.runner = ui, runner
        self.world, self.unit = world, world.leader
        self._things: dict[str, tuple[str, Binding, Stack | None]] = {}

    def _parts(self) -> tuple[Rect, Rect, Rect]:
        units, rest = theme.inside(self.rect).cut_left(230, 16)
        return units, *rest.cut_left(rest.w * (0.52 if self._named_slots else 0.48), 16)

    @property
    def _named_slots(self) -> tuple[str, ...]:
        return wearing.slots_of(self.world, self.unit).named

    def arrange(self) -> Iterator[Grid]:
        world, (units, things, details) = self.world, self._parts()
        members = [
            Widget(
                f"unit:{unit.id}",
                unit.name,
                partial(self._select, unit),
                selected=unit is self.unit,
                paint=partial(self._card, unit),
            )
            for unit in world.state.party.units
        ]
        yield Grid("units", units, members, 62)
        self._things, things = {}, things.cut_top(28)[1]
        if worn := [self._gear_slot(name) for name in self._named_slots]:
            place, things = things.cut_top(stack_height((len(worn) + 1) // 2, _GEAR_ROW), 10)
            yield Grid("slots", place, worn, _GEAR_ROW, 2)
        yield Grid("things", things, list(self._rows()), 40)
        yield buttons(details.cut_bottom(38)[0], Widget("close", say("Close"), self.close))

    def draw_background(self) -> Iterator[Mark]:
        world, (_, things, details) = self.world, self._parts()
        yield from theme.window(
            self.rect, say("Party"), inventory.shown_price(world, world.state.party.essence)
        )
        head = say(
            "{name} (room for {count} more in the pack)",
            name=self.unit.name,
            count=max(0, inventory.free_slots(world, self.unit)),
        )
        yield Text(things.cut_top(24)[0], head, 16, theme.FAINT, bold=True)
        plate = details.cut_bottom(38, 10)[1]
        yield Box(plate, theme.ROW)
        if self.focus in self._things:
            yield from party_details.about_thing(world, self.unit, *self._things[self.focus], plate.inset(14))
        else:
            units = world.state.party.units
            shown = next((unit for unit in units if self.focus == f"unit:{unit.id}"), self.unit)
            yield from party_details.about_unit(world, shown, plate.inset(14))

    def _card(self, unit: Unit, rect: Rect) -> Iterator[Mark]:
        aside = say("Pick waiting" if picks.pending(self.world, unit) else "Lv {level}", level=unit.level)
        return cards.unit_card(self.world, unit, rect.inset(3).cut_left(4)[1], aside)

    def _select(self, unit: Unit) -> None:
        self.unit = unit
        self.refresh()
        own = [each.id for grid in self.grids if grid.name in ("slots", "things") for each in grid.widgets]
        self.focus = "pick" if "pick" in own else next(iter(own), self.focus)

    def _gear_slot(self, slot: str) -> Widget:
        world, unit = self.world, self.unit
        filled = (n for n, stack in enumerate(unit.worn) if world.campaign.abilities[stack.item].slot == slot)
        place = next(filled, None)
        gear = None if place is None else world.campaign.abilities[unit.worn[place].item]
        key = f"worn:{gear.name}" if gear else f"slot:{slot}"
        if gear and place is not None:
            self._things[key] = (gear.name, gear, unit.worn[place])
        spare = cache(lambda: sum(1 for _ in wearing_options.for_a_slot(self.runner, world, unit, slot)))

        def paint(cell: Rect) -> Iterator[Mark]:
            return party_details.gear_slot(world, slot, gear, spare(), cell)

        return Widget(key, gear.name if gear else slot, partial(self._slot_menu, slot, place), paint=paint)

    def _slot_menu(self, slot: str, place: int | None) -> None:
        world, unit = self.world, self.unit
        name = party_details.slot_title(slot) if place is None else unit.worn[place].item
        own = [] if place is None else [*self._uses(name), *self._moves("worn", place, name)]
        options = [*wearing_options.for_a_slot(self.runner, world, unit, slot), *own]
        self._open_menu(name, options, marked("Nothing in the packs fits"))

    def _pick(self) -> None:
        self.ui.panels.open(PickPanel(self.ui, self.runner, self.world, self.unit))

    def _rows(self) -> Iterator[Widget]:
        world, unit = self.world, self.unit
        if owed := picks.pending(world, unit):
            label, refusal = say("Pick for level {level}", level=owed[0][0]), marked("Not during a battle")
            yield Widget(
                "pick", label, self._pick, say("Waiting"), refusal=refusal * bool(world.state.battle)
            )
        in_slots = [stack for _, _, stack in self._things.values()]
        for slot in _SLOTS:
            for place, stack in enumerate(getattr(unit, slot)):
                if any(stack is each for each in in_slots):
                    continue
                ability, key = world.campaign.abilities[stack.item], f"{slot}:{stack.item}"
                key += f":{place}" if key in self._things else ""
                label = (
                    times(stack.item, inventory.shown_count(world, stack.amount))
                    if slot == "pack"
                    else stack.item
                )
                self._things[key] = (stack.item, ability, stack)
                menu = partial(self._offer_menu, slot, place, stack.item)
                yield Widget(
                    key, label, menu, self._note(slot, stack), sprite=partial(cards.sprite_of, world, ability)
                )
        for offer in offers.offers(world, unit):
            if offer.stack is None:
                self._things[key := f"action:{offer.name}"] = (offer.name, offer.binding, None)
                menu = partial(self._offer_menu, "action", 0, offer.name)
                yield Widget(
                    key,
                    offer.name,
                    menu,
                    say("Action"),
                    sprite=partial(cards.sprite_of, world, offer.binding),
                )

    def _note(self, slot: str, stack: Stack) -> str:
        world = self.world
        ability = world.campaign.abilities[stack.item]
        if slot in ("pack", "worn") or ability.kind != "ability":
            return say(_SLOTS[slot])
        if stack.item in wearing.replaced(world, self.unit):
            return say("Replaced")
        if ability.units:
            left, most = (
                inventory.shown_count(world, n)
                for n in (stack.amount * (slot == "ready"), full_units(world, self.unit, ability))
            )
            return say("{left}/{most} uses", left=left, most=most)
        return say(_SLOTS[slot] if ability.use or slot == "spent" else "Perk")

    def _offer_menu(self, slot: str, place: int, name: str) -> None:
        is_perk = slot == "ready" and not self.world.campaign.abilities[name].use
        options = [*self._uses(name), *self._moves(slot, place, name)]
        self._open_menu(name, options, marked("Always at work" if is_perk else "For battles only"))

    def _open_menu(self, title: str, options: list[Widget], why_none: str) -> None:
        if self.world.state.battle:
            self.ui.refuse(title, marked("Not during a battle"))
        elif options:
            self.ui.panels.open(MenuPanel(self.ui, title, "", options))
        else:
            self.ui.refuse(title, why_none)

    def _uses(self, name: str) -> Iterator[Widget]:
        world = self.world
        offer = offers.find_offer(world, Order(self.unit.id, name))
        if offer is None:
            return
        mode = offer.modes[0]
        pool = offers.candidates(world, offer, mode)
        if mode.mode != "solo" or not pool:
            picks = [unit.id for unit in pool[:1] if mode.mode == "cluster"]
            use = partial(self.runner.run, acts.Use(Order(self.unit.id, name, mode.mode, picks)), name)
            yield Widget("use", say("Use"), use, refusal=offer.refusal)
            return
        for target in pool:
            use = partial(self.runner.run, acts.Use(Order(self.unit.id, name, "solo", [target.id])), name)
            health = f"{rounded_up(target.hp)}/{rounded_up(attribute(world, target, 'hpMax'))}"
            yield Widget(
                f"use:{target.id}", say("Use on {name}", name=target.name), use, health, refusal=offer.refusal
            )

    def _moves(self, slot: str, place: int, name: str) -> Iterator[Widget]:
        run, unit = self.runner.run, self.unit
        if slot == "worn":
            yield Widget(
                "unequip", say("Take off"), partial(run, acts.MoveItem("unequip", unit.id, place), name)
            )
        if slot != "pack":
            return
        kind, units = self.world.campaign.abilities[name].kind, self.world.state.party.units
        if kind == "ability":
            yield Widget("equip", say("Learn"), partial(run, acts.MoveItem("equip", unit.id, place), name))
        elif kind == "gear":
            yield wearing_options.option(self.runner, self.world, "equip", say("Put on"), unit, place, unit)
            others = wearing_options.for_each_wearer(self.runner, self.world, unit, place)
            yield from (each for each in others if each.id != f"equip:{unit.id}") if self._named_slots else ()
        for other in (other for other in units if other is not unit):
            give = partial(run, acts.MoveItem("give", unit.id, place, other.id), name)
            yield Widget(f"give:{other.id}", say("Give to {name}", name=other.name), give)
        destroy = partial(run, acts.MoveItem("discard", unit.id, place), name)
        ask = partial(confirm, self.ui, name, say("It will be gone for good."), say("Throw away"), destroy)
        yield Widget(
            "discard",
            say("Throw away"),
            ask,
            refusal=why_kept(self.world.campaign, name),
        )
