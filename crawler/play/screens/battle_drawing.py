"""Where Battle Mode's parts lie, and what is drawn round its cards and over the foes."""

from collections.abc import Iterable, Iterator

from crawler.content.figures import plain
from crawler.content.targets import TargetMode
from crawler.grid import turn_between
from crawler.phrases import comma_list, joined, marked, numeral, say, titled
from crawler.play.battle_lens import on_screen
from crawler.play.eye import Eye
from crawler.play.feed import NUMBER_SECONDS, Feed, Line
from crawler.play.hud import battle_log_room
from crawler.play.layout import theme
from crawler.play.layout.marks import Box, Mark, Rect, Shape, Text
from crawler.play.layout.typeface import least_width
from crawler.play.viewport import Viewport
from crawler.world import offers
from crawler.world.offers import Offer
from crawler.world.state import PLAYERS, Unit
from crawler.world.world import World

_BAR_TALL, _WIDEST, _PARTY_WIDE, _FOE_WIDEST = 208.0, 1280.0, 284.0, 280.0
_SCENE_TOP, _EDGE_ROW, _NARROWEST_ACTION = 110.0, 26.0, 170.0


class BattleDrawing:
    FOE_TALL, ALLY_TALL, ACTION_TALL = 62.0, 45.0, 30.0

    def __init__(self, viewport: Viewport, eye: Eye, world: World) -> None:
        assert world.state.battle is not None
        self.viewport, self.eye, self.world, self.battle = viewport, eye, world, world.state.battle
        self._bodies: dict[tuple[str, Rect, int], Rect | None] = {}

    @property
    def bottom_bar(self) -> Rect:
        return self.viewport.screen.cut_bottom(theme.FOOTER)[1].cut_bottom(_BAR_TALL)[0]

    def _columns(self) -> tuple[Rect, Rect, Rect]:
        party, rest = self.bottom_bar.centred(_WIDEST, _BAR_TALL).inset(12, 8).cut_left(_PARTY_WIDE, 12)
        return party, *rest.cut_left(rest.w * 0.585, 16)

    @property
    def party(self) -> Rect:
        return self._columns()[0]

    @property
    def details(self) -> Rect:
        return self._columns()[2]

    @property
    def tabs(self) -> Rect:
        labels = say("Abilities"), say("Items ({count})", count=10)
        wide = max(200, *(2 * (least_width(label, 18, True) + 10) for label in labels))
        return self._columns()[1].cut_top(_EDGE_ROW)[0].cut_right(wide)[0]

    @property
    def actions(self) -> Rect:
        return self._columns()[1].inset(0, _EDGE_ROW + 4)

    @property
    def action_columns(self) -> int:
        return max(2, int(self.actions.w // _NARROWEST_ACTION))

    @property
    def modes(self) -> Rect:
        return self.actions.cut_bottom(self.ACTION_TALL)[0]

    @property
    def closing(self) -> Rect:
        return self._columns()[1].cut_bottom(_EDGE_ROW)[0].cut_left(72)[1]

    def foe_strip(self, count: int) -> Rect:
        strip = self.viewport.screen.inset(12, 8).cut_top(self.FOE_TALL)[0]
        return strip.centred(count * _FOE_WIDEST, self.FOE_TALL)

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
        top, wide = min(max(top, _SCENE_TOP), bottom - 20), foe.width * scale
        return Rect(x - wide / 2, top, wide, bottom - top)

    @property
    def is_facing_foes(self) -> bool:
        """Until the eye has turned, the foes are not where their badges would be."""
        line_up = self.eye.line_up
        return line_up is not None and abs(turn_between(self.eye.heading, line_up.heading)) < 4

    def frame(self, unit: Unit, awaited: bool) -> Iterator[Mark]:
        yield Box(self.bottom_bar, theme.PLATE)
        yield Box(self.bottom_bar.cut_top(1)[0], theme.RULE)
        ours, middle = self.battle.phases[:1] == [PLAYERS], self._columns()[1]
        words = (
            say("{name}'s move", name=unit.name)
            if awaited
            else say("The party acts" if ours else "The opposition acts")
        )
        head = middle.cut_top(_EDGE_ROW)[0].cut_right(self.tabs.w * awaited, 6)[1]
        yield Text(head, words, 20, theme.INK if ours else theme.RED, bold=True)
        foot = middle.cut_bottom(_EDGE_ROW)[0].cut_left(68)[0]
        yield Text(foot, say("Round {number}", number=self.battle.round), 15, theme.FAINT)

    def badges(self, struck: set[str], highest: float) -> Iterator[Mark]:
        """Over the foes' heads, but below the intents, which end at `highest`, and the log."""
        log = battle_log_room(self.viewport.screen, highest).inset(-16, 0)
        for number, foe in enumerate(self.foes() if self.is_facing_foes else (), 1):
            if body := self.body(foe):
                x, y = (
                    body.middle[0],
                    max(body.y - 6, (log.bottom if body.middle[0] < log.right else highest) + 32),
                )
                badge, hit = Rect(x - 11, y - 29, 22, 22), foe.id in struck
                yield Box(badge, theme.AMBER if hit else theme.GLASS)
                yield Text(badge, str(number), 16, theme.BLACK if hit else theme.INK, "centre", True)
                if hit:
                    yield Shape(((x - 8, y - 7), (x + 8, y - 7), (x, y + 3)), theme.AMBER)

    def aim(self, offer: Offer, mode: TargetMode, picks: list[str]) -> Iterator[Mark]:
        aim = marked({"solo": "Pick up to {most}", "cluster": "Pick one, to strike all of its kind"}).get(
            mode.mode, "Confirm"
        )
        aim = marked("Pick a target") if mode.mode == "solo" and mode.most == 1 else aim
        lines = [titled(offer.name, say(aim, most=offers.most_picks(offer, mode)))]
        if offer.units_left is not None:
            pending = offers.pending_depletion(mode, picks)
            lines.append(
                say(
                    "Uses {pending} of the {left} left.",
                    pending=numeral(pending),
                    left=numeral(offer.units_left),
                )
            )
        costs = [
            f"{plain(name)} {'+' if name == 'heat' else '−'}{numeral(cost)}"
            for name, cost in offer.costs.items()
            if cost and (name, cost) != ("actions", 1)  # One action goes without saying.
        ]
        room = self.actions.cut_bottom(self.ACTION_TALL, 4)[1]
        yield from theme.paragraph(room, "\n".join([*lines, comma_list(costs)]), 17)

    def numbers(self, feed: Feed) -> Iterator[Mark]:
        for line, stacked, x, y, share in self._rising(feed.numbers, feed.now):
            rect = Rect(x - 40 - stacked * 44, y - 20, 80, 40)
            yield Text(rect, line.text, 32, theme.faded(line.colour, share), "centre", True, True)
        for line, stacked, x, y, share in self._rising(feed.shouts, feed.now):
            rect = Rect(x - 70, y + 16 + stacked * 26, 140, 30)
            yield Text(rect, say(line.text), 24, theme.faded(line.colour, share), "centre", True, True)

    def named(self, unit: Unit) -> str:
        number = next((n for n, foe in enumerate(self.foes(), 1) if foe is unit), None)
        return joined(" ", (str(number or ""), unit.name))

    def _rising(self, lines: Iterable[Line], now: float) -> Iterator[tuple[Line, int, float, float, float]]:
        """Each with how many before it are on the same unit, where it is, and how solid."""
        stacked: dict[str, int] = {}
        allies = [unit.id for unit in self.allies()]
        for line in lines:
            age, unit = (now - line.at) / NUMBER_SECONDS, self.world.unit(line.unit)
            if age < 1 and unit:
                if body := self.body(unit):
                    x, y = body.middle
                elif unit.id in allies[:4]:
                    x = self.party.right - 90
                    y = self.party.y + allies.index(unit.id) * (self.ALLY_TALL + 4) + 24
                else:
                    continue
                stacked[unit.id] = stacked.get(unit.id, -1) + 1
                yield line, stacked[unit.id], x, round(y - age * 30), round(3 - 3 * age, 1)
