"""The Party Panel: inspect a unit, and equip, use and move what it has."""

from collections.abc import Iterator
from functools import partial

from crawler.content.describing import describe
from crawler.content.effects import Binding, StatusKind
from crawler.play import acts
from crawler.play.act_runner import ActRunner
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Rect, Text
from crawler.play.layout.widgets import Grid, Widget, buttons
from crawler.play.panel import Panel
from crawler.play.screens.dialogs import MenuPanel, confirm
from crawler.play.ui import Ui
from crawler.play.words import rounded_up, say
from crawler.world import inventory, offers
from crawler.world.attributes import attribute, item_attribute
from crawler.world.inventory import why_kept
from crawler.world.state import Order, Stack, Unit
from crawler.world.units import xp_to_leave_level
from crawler.world.world import World

_SLOTS = {"pack": "Pack", "worn": "Worn", "ready": "Ability", "spent": "Spent"}
_STATS = {"power": "Power", "armor": "Armour", "actionsMax": "Actions"}
_TRACKERS = {"shield": "Shield", "heat": "Heat", "morale": "Morale"}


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
        return units, *rest.cut_left(rest.w * 0.48, 16)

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
        yield Grid("things", things.cut_top(28)[1], list(self._rows()), 40)
        yield buttons(details.cut_bottom(38)[0], Widget("close", say("Close"), self.close))

    def draw_background(self) -> Iterator[Mark]:
        world, (_, things, details) = self.world, self._parts()
        yield from theme.window(self.rect, say("Party"), inventory.shown_price(world.state.party.essence))
        head = say(
            "{name} ({count} slots free)",
            name=self.unit.name,
            count=max(0, inventory.free_slots(world, self.unit)),
        )
        yield Text(things.cut_top(24)[0], head, 16, theme.FAINT, bold=True)
        plate = details.cut_bottom(38, 10)[1]
        yield Box(plate, theme.ROW)
        if self.focus in self._things:
            yield from self._about_thing(plate.inset(14), *self._things[self.focus])
        else:
            units = world.state.party.units
            shown = next((unit for unit in units if self.focus == f"unit:{unit.id}"), self.unit)
            yield from self._about_unit(plate.inset(14), shown)

    def _card(self, unit: Unit, rect: Rect) -> Iterator[Mark]:
        return cards.unit_card(
            self.world, unit, rect.inset(3).cut_left(4)[1], say("Lv {level}", level=unit.level)
        )

    def _select(self, unit: Unit) -> None:
        self.unit = unit
        self.focus = next((row.id for row in self._rows()), self.focus)

    def _rows(self) -> Iterator[Widget]:
        world, unit = self.world, self.unit
        self._things = {}
        for slot, word in _SLOTS.items():
            for place, stack in enumerate(getattr(unit, slot)):
                ability, key = world.campaign.abilities[stack.item], f"{slot}:{stack.item}"
                key += f":{place}" if key in self._things else ""
                counted = slot == "pack" or (slot == "ready" and ability.units)
                label = stack.item + (f" ×{inventory.shown_count(world, stack.amount)}" if counted else "")
                self._things[key] = (stack.item, ability, stack)
                menu = partial(self._offer_menu, slot, place, stack.item)
                yield Widget(key, label, menu, say(word), sprite=partial(cards.sprite_of, world, ability))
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

    def _offer_menu(self, slot: str, place: int, name: str) -> None:
        options = [] if self.world.state.battle else [*self._uses(name), *self._moves(slot, place, name)]
        if options:
            self.ui.panels.open(MenuPanel(self.ui, name, "", options))
        else:
            self.ui.refuse(name, "Not during a battle" if self.world.state.battle else "For battles only")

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
        if kind in ("gear", "ability"):
            words = say("Put on" if kind == "gear" else "Learn")
            yield Widget("equip", words, partial(run, acts.MoveItem("equip", unit.id, place), name))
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

    def _about_thing(self, rect: Rect, name: str, binding: Binding, stack: Stack | None) -> Iterator[Mark]:
        foot, rect = rect.cut_bottom(24)
        yield from cards.about(self.world, name, binding, rect)
        if stack:
            ability = self.world.campaign.abilities[name]
            facts = [
                f"{key} {item_attribute(self.world, self.unit, stack, key):g}" for key in ability.attributes
            ]
            facts += [say("Exactly {amount}", amount=f"{stack.amount:g}")] if stack.amount % 1 else []
            facts += (
                [say("Worth {price}", price=inventory.shown_price(ability.appraisal))]
                if ability.appraisal
                else []
            )
            yield Text(foot, "  ·  ".join(facts), 16, theme.FAINT)

    def _about_unit(self, rect: Rect, unit: Unit) -> Iterator[Mark]:
        world = self.world
        head, rect = rect.cut_top(84, 10)
        face, head = head.cut_left(84, 14)
        yield cards.portrait(world, unit, face)
        name, head = head.cut_top(34)
        yield Text(name, unit.name, 24, theme.AMBER, bold=True)
        level = say(
            "Level {level}, {xp}/{next} XP",
            level=unit.level,
            xp=int(unit.xp),
            next=rounded_up(xp_to_leave_level(world, unit)),
        )
        yield Text(head.cut_top(24)[0], level, 16, theme.FAINT)
        yield from cards.health_bar(world, unit, head.cut_bottom(18)[0])
        stats = [(word, f"{attribute(world, unit, key):g}") for key, word in _STATS.items()]
        for key, word in _TRACKERS.items():
            if most := attribute(world, unit, f"{key}Max"):
                stats.append((word, f"{rounded_up(attribute(world, unit, key))}/{rounded_up(most)}"))
        table, rect = rect.cut_top((len(stats) + 1) // 2 * 24, 10)
        for number, (word, value) in enumerate(stats):
            cell = Rect(
                table.x + number % 2 * (table.w / 2 + 10), table.y + number // 2 * 24, table.w / 2 - 10, 24
            )
            right, left = cell.cut_right(64)
            yield Text(left, say(word), 16, theme.FAINT)
            yield Text(right, value, 16, theme.INK, "right", True)
        kinds = world.rules.definitions("statuses", StatusKind)
        statuses = [
            f"{each}: {describe(kinds[each]) if each in kinds else ''}".rstrip(": ") for each in unit.statuses
        ]
        yield from theme.paragraph(rect, "\n".join(filter(None, [world.kind(unit).text, *statuses])), 16)
