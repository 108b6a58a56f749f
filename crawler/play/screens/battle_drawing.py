"""Where Battle Mode's parts lie, and what they show: health, intents, and what a pick will do."""

from collections.abc import Iterator

from crawler.content import steps
from crawler.content.describing import describe
from crawler.content.targets import TargetMode
from crawler.grid import turn_between
from crawler.play.battle_lens import on_screen
from crawler.play.eye import Eye
from crawler.play.feed import NUMBER_SECONDS, Feed
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Rect, Shape, Text
from crawler.play.viewport import Viewport
from crawler.play.words import rounded_up, say
from crawler.world import offers
from crawler.world.attributes import attribute, behaviours
from crawler.world.forecast import Likely, forecast
from crawler.world.offers import Offer
from crawler.world.state import PLAYERS, Unit
from crawler.world.world import World

_BAR_TALL, _WIDEST = 208.0, 1280.0


class BattleDrawing:
    FOE_TALL, ALLY_TALL = 98.0, 45.0

    def __init__(self, viewport: Viewport, eye: Eye, world: World) -> None:
        assert world.state.battle is not None
        self.viewport, self.eye, self.world, self.battle = viewport, eye, world, world.state.battle
        self._bodies: dict[tuple[str, Rect, int], Rect | None] = {}

    @property
    def bottom_bar(self) -> Rect:
        return self.viewport.screen.cut_bottom(theme.FOOTER)[1].cut_bottom(_BAR_TALL)[0]

    @property
    def party(self) -> Rect:
        return self.bottom_bar.centred(_WIDEST, _BAR_TALL).inset(12, 8).cut_left(244)[0]

    @property
    def _middle(self) -> Rect:
        room = self.bottom_bar.centred(_WIDEST, _BAR_TALL).inset(12, 8).cut_left(244, 12)[1]
        return room.cut_left(room.w * 0.54)[0]

    @property
    def actions(self) -> Rect:
        return self._middle.cut_top(36)[1]

    @property
    def details(self) -> Rect:
        room = self.bottom_bar.centred(_WIDEST, _BAR_TALL).inset(12, 8)
        return room.cut_left(self._middle.right - room.x, 16)[1]

    def aiming(self) -> tuple[Rect, Rect]:
        """The row of target modes, and the row that confirms."""
        closing, rest = self.actions.cut_bottom(32, 6)
        return rest.cut_bottom(32)[0], closing

    def foe_strip(self, count: int) -> Rect:
        return (
            self.viewport.screen.inset(12, 10).cut_top(self.FOE_TALL)[0].centred(count * 236, self.FOE_TALL)
        )

    def foes(self) -> list[Unit]:
        """Those that stand, from left to right."""
        standing = [unit for unit in self.world.units_in_play() if unit.team != PLAYERS and unit.standing]
        return sorted(standing, key=lambda unit: body.middle[0] if (body := self.body(unit)) else 0)

    def allies(self) -> list[Unit]:
        summoned = [unit for unit in self.battle.summoned if unit.team == PLAYERS and unit.standing]
        return [*self.world.state.party.units, *summoned]

    def body(self, unit: Unit) -> Rect | None:
        key = (unit.id, self.viewport.screen, len(self.battle.places))
        if key not in self._bodies:
            self._bodies[key] = self._body(unit)
        return self._bodies[key]

    def _body(self, unit: Unit) -> Rect | None:
        line_up = self.eye.line_up
        if line_up is None or (foe := line_up.foes.get(unit.id)) is None:
            return None
        tall = max(0.5 * line_up.scale, foe.height)
        x, top, scale = on_screen(line_up, (*foe.at, tall), self.viewport.screen)
        bottom = min(top + tall * scale, self.bottom_bar.y)
        top, wide = min(max(top, self.FOE_TALL + 12), bottom - 20), foe.width * scale
        return Rect(x - wide / 2, top, wide, bottom - top)

    @property
    def is_facing_foes(self) -> bool:
        """Until the eye has turned, the foes are not where their badges would be."""
        line_up = self.eye.line_up
        return line_up is not None and abs(turn_between(self.eye.heading, line_up.heading)) < 4

    def frame(self, unit: Unit, awaited: bool, struck: set[str]) -> Iterator[Mark]:
        yield Box(self.bottom_bar, theme.PLATE)
        yield Box(self.bottom_bar.cut_top(1)[0], theme.RULE)
        ours = bool(self.battle.phases) and self.battle.phases[0] == PLAYERS
        words = (
            say("{name}'s move", name=unit.name)
            if awaited
            else say("The party acts" if ours else "The opposition acts")
        )
        right, left = self._middle.cut_top(32)[0].cut_right(90)
        yield Text(left, words, 21, theme.INK if ours else theme.RED, bold=True)
        yield Text(right, say("Round {number}", number=self.battle.round), 15, theme.FAINT, "right")
        for number, foe in enumerate(self.foes() if self.is_facing_foes else (), 1):
            if body := self.body(foe):
                x, y = body.middle[0], max(body.y - 6, self.FOE_TALL + 46)
                badge, hit = Rect(x - 11, y - 29, 22, 22), foe.id in struck
                yield Box(badge, theme.AMBER if hit else theme.GLASS)
                yield Text(badge, str(number), 16, theme.BLACK if hit else theme.INK, "centre", True)
                if hit:
                    yield Shape(((x - 8, y - 7), (x + 8, y - 7), (x, y + 3)), theme.AMBER)

    def ally_card(self, unit: Unit, rect: Rect) -> Iterator[Mark]:
        actions = int(attribute(self.world, unit, "actions")) if unit.standing else 0
        ready = say("Ready") + (f" ×{actions}" if actions > 1 else "") if actions else ""
        return cards.unit_card(
            self.world, unit, rect.cut_left(6)[1], ready if self.battle.phases[:1] == [PLAYERS] else ""
        )

    def foe_card(self, unit: Unit, rect: Rect) -> Iterator[Mark]:
        world, room = self.world, rect.inset(10, 5)
        number = next((n for n, foe in enumerate(self.foes(), 1) if foe is unit), 0)
        name, room = room.cut_top(22, 1)
        icons, name = name.cut_right(min(len(unit.statuses), int(name.w // 66)) * name.h)
        yield Text(name, f"{number}  {unit.name}", 17, theme.INK, bold=True)
        yield from cards.status_icons(world, unit, icons)
        health, room = room.cut_top(16, 3)
        yield from cards.health_bar(world, unit, health)
        yield from theme.paragraph(room, self._intent(unit), 14, theme.AMBER)

    def about_offer(self, offer: Offer) -> Iterator[Mark]:
        foot, room = self.details.cut_bottom(24 if offer.refusal else 0)
        yield from cards.about(self.world, offer.name, offer.binding, room)
        if offer.refusal:
            yield Text(foot, say(offer.refusal), 17, theme.RED, bold=True)

    def about_unit(self, unit: Unit) -> Iterator[Mark]:
        world, (head, room) = self.world, self.details.cut_top(44, 6)
        face, head = head.cut_left(44, 10)
        yield cards.portrait(world, unit, face)
        yield Text(head, unit.name, 20, theme.AMBER, bold=True)
        stats = {"Armour": "armor", "Power": "power", "Heat": "heat", "Morale": "morale"}
        facts = [
            f"{say(word)} {value:.3g}"
            for word, key in stats.items()
            if (value := attribute(world, unit, key))
        ]
        facts += [say("Protector")] if "Protector" in behaviours(world, unit) else []
        lines = ["  ·  ".join(facts), cards.status_names(unit), world.kind(unit).text]
        if (order := self.battle.intents.get(unit.id)) and (offer := offers.find_offer(world, order)):
            lines.append(f"{offer.name}: {describe(offer.binding)}")
        yield from theme.paragraph(room, "\n".join(filter(None, lines)), 16)

    def forecast(
        self, offer: Offer, mode: TargetMode, picks: list[str], struck: list[Unit]
    ) -> Iterator[Mark]:
        room = self.actions.cut_bottom(76)[1]
        aim = {"solo": "Pick up to {most}", "cluster": "Pick a cluster"}.get(mode.mode, "Confirm")
        aim = "Pick a target" if mode.mode == "solo" and mode.most == 1 else aim
        lines = [f"{offer.name}: {say(aim, most=offers.most_picks(offer, mode))}"]
        if offer.units_left is not None:
            pending = offers.pending_depletion(mode, picks)
            lines.append(
                say("It will take {pending} of {left}.", pending=f"{pending:g}", left=f"{offer.units_left:g}")
            )
        costs = [
            f"{say(name)} {'+' if name == 'heat' else '−'}{cost:g}"
            for name, cost in offer.costs.items()
            if cost
        ]
        yield from theme.paragraph(room, "\n".join([*lines, ", ".join(costs)]), 17)
        head, room = self.details.cut_top(32)
        yield Text(head, say("Likely result"), 17, theme.AMBER, bold=True)
        outcomes = self._outcomes(offer, struck)
        told = [f"{self._named(unit)}: {', '.join(parts)}" for unit, parts in outcomes]
        yield from theme.paragraph(room, "\n".join(told) or describe(offer.binding), 16)

    def numbers(self, feed: Feed) -> Iterator[Mark]:
        stacked: dict[str, int] = {}
        allies = [unit.id for unit in self.allies()]
        for line in feed.numbers:
            age, unit = (feed.now - line.at) / NUMBER_SECONDS, self.world.unit(line.unit)
            if age < 1 and unit:
                if body := self.body(unit):
                    x, y = body.middle
                elif unit.id in allies[:4]:
                    x, y = (
                        self.party.right - 40,
                        self.party.y + allies.index(unit.id) * (self.ALLY_TALL + 4) + 24,
                    )
                else:
                    continue
                stacked[unit.id] = stacked.get(unit.id, -1) + 1
                rect = Rect(x - 40 - stacked[unit.id] * 44, round(y - 20 - age * 30), 80, 40)
                yield Text(
                    rect, line.text, 32, theme.faded(line.colour, round(3 - 3 * age, 1)), "centre", True, True
                )

    def _named(self, unit: Unit) -> str:
        number = next((n for n, foe in enumerate(self.foes(), 1) if foe is unit), None)
        return unit.name if number is None else f"{number} {unit.name}"

    def _intent(self, unit: Unit) -> str:
        order = self.battle.intents.get(unit.id)
        offer = offers.find_offer(self.world, order) if order else None
        if order is None or offer is None:
            return say("Caught off guard") if self.battle.skip == unit.team else ""
        mode = next((mode for mode in offer.modes if mode.mode == order.mode), offer.modes[0])
        targets = offers.struck(self.world, offer, mode, order.picks)
        likely = forecast(self.world, unit, offer.steps, targets)
        harm = max((each.amount for each in likely if isinstance(each.step, steps.Damage)), default=0)
        whom = (
            say("{count} targets", count=len(targets))
            if len(targets) > 1
            else "".join(t.name for t in targets)
        )
        aimed = offer.name if mode.mode == "self" or not targets else f"{offer.name} → {whom}"
        return aimed + (f"\n{say('about {amount} damage', amount=round(harm))}" if harm else "")

    def _outcomes(self, offer: Offer, struck: list[Unit]) -> list[tuple[Unit, list[str]]]:
        found: dict[str, tuple[Unit, list[str]]] = {}
        for likely in forecast(self.world, offer.unit, offer.steps, struck) if struck else ():
            if words := _in_words(likely):
                found.setdefault(likely.unit.id, (likely.unit, []))[1].append(words)
        return list(found.values())


def _in_words(likely: Likely) -> str:
    unit, amount = likely.unit, likely.amount
    match likely.step:
        case steps.Damage() as step:
            fatal = amount >= unit.hp + (0 if step.pierce else unit.trackers.get("shield", 0))
            return say("{amount} damage, fatal" if fatal else "{amount} damage", amount=f"{amount:.3g}")
        case steps.Heal():
            return say("heals {amount}", amount=rounded_up(amount))
        case steps.Adjust() as step:
            return f"{say(step.attribute)} {amount:+.3g}"
        case steps.Status() as step:
            return step.name
        case steps.Summon() as step:
            return say("calls {name}", name=step.actor)
    return ""
