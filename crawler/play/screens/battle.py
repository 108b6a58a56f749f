"""Battle Mode: choosing a unit, an action and its targets. `battle_drawing` lays it out."""

from collections.abc import Iterator
from functools import partial

from crawler.battle import turns
from crawler.battle.bots import best_use
from crawler.battle.lone_orders import only_order
from crawler.content.targets import TargetMode
from crawler.phrases import marked, say
from crawler.play import acts
from crawler.play.act_runner import ActRunner
from crawler.play.eye import Eye
from crawler.play.layout import theme
from crawler.play.layout.marks import Mark, Rect
from crawler.play.layout.widgets import Grid, Widget
from crawler.play.panel import Panel
from crawler.play.screens import battle_actions, battle_cards, battle_details
from crawler.play.screens.battle_actions import id_of, is_item
from crawler.play.screens.battle_details import Details
from crawler.play.screens.battle_drawing import BattleDrawing
from crawler.play.screens.battle_intents import ShownIntents
from crawler.play.ui import Ui
from crawler.world import offers
from crawler.world.offers import Offer, mode_of
from crawler.world.state import PLAYERS, Order, Unit
from crawler.world.world import World
from ge_input import InputFrame

_MODES = marked({"solo": "Single", "cluster": "Cluster", "all": "All", "self": "Self"})


class BattlePanel(Panel):
    name = "Battle Mode"
    pauses = closable = shaded = False

    def __init__(self, ui: Ui, runner: ActRunner, eye: Eye, world: World) -> None:
        super().__init__(ui.viewport)
        self.ui, self.runner = ui, runner
        self.world, self.drawing = world, BattleDrawing(ui.viewport, eye, world)
        self.unit = world.leader
        self.order: Order | None = None  # Not yet confirmed.
        self.offers: list[Offer] = []
        self.shows_items = False  # The tab that is open.
        self._intents: ShownIntents | None = None
        self._round = 0
        self._last_offer: dict[str, str] = {}
        self._places: dict[tuple[str, str], int] = {}  # Of each unit's buttons, as they were first shown.
        self._awaited = self._facing_foes = False

    @property
    def rect(self) -> Rect:
        return self.viewport.screen

    @property
    def intents(self) -> ShownIntents:
        """Worked out only when they are drawn."""
        grid = next((grid for grid in self.grids if grid.name == "foes"), None)
        if self._intents is None:
            cells = [cell for _, cell in grid.shown(0)] if grid else []
            self._intents = ShownIntents(self.world, list(zip(self.drawing.foes(), cells, strict=False)))
        return self._intents

    @property
    def offer(self) -> Offer | None:
        """The one being aimed, or else the one in focus."""
        wanted = f"offer:{self.order.unit}:{self.order.offer}" if self.order else self.focus
        return next((offer for offer in self.offers if id_of(offer) == wanted), None)

    @property
    def mode(self) -> TargetMode | None:
        offer, order = self.offer, self.order
        return mode_of(offer, order) if offer and order else None

    def likely_picks(self) -> list[str]:
        """Those made, with the one in focus if there is room for it."""
        offer, mode, widget = self.offer, self.mode, self.focused()
        if not (offer and mode and self.order):
            return []
        picks = list(self.order.picks)
        more = widget and widget.id.startswith("pick:") and not widget.refusal and not widget.selected
        if more and len(picks) < offers.most_picks(offer, mode):
            picks.append(self.focus.removeprefix("pick:"))
        return picks

    def struck(self) -> list[Unit]:
        picks, offer, mode = self.likely_picks(), self.offer, self.mode
        if offer and not mode and (lone := self._lone_order(offer)):
            return offers.struck(self.world, offer, mode_of(offer, lone), lone.picks)
        return offers.struck(self.world, offer, mode, picks) if offer and mode else []

    def struck_ids(self) -> set[str]:
        return {unit.id for unit in self.struck()}

    def selection(self) -> dict[str, object]:
        targets, offer, mode = [unit.name for unit in self.struck()], self.offer, self.mode
        return {
            "selected actor": self.unit.name,
            "selected ability": offer and offer.name,
            "selected target": targets,
            "pending depletion": offers.pending_depletion(mode, self.likely_picks()) if mode else 0,
        }

    def update(self, frame: InputFrame) -> None:
        if self._awaited != turns.awaits_orders(self.world):
            self.refresh()
        if self._facing_foes != self.drawing.is_facing_foes:
            self._facing_foes, self.revision = not self._facing_foes, self.revision + 1

    @property
    def can_go_back(self) -> bool:
        return self.order is not None

    def back(self) -> None:
        if self.order and self.order.picks:
            self.focus = f"pick:{self.order.picks.pop()}"
        elif self.order:
            self.focus, self.order = f"offer:{self.order.unit}:{self.order.offer}", None

    def hints(self) -> list[tuple[str, str]]:
        if not self._awaited:
            return [("Run", say("Hold to hurry"))]
        bumpers = [("Scroll Up", ""), ("Scroll Down", say("Abilities or items"))]
        return [
            ("Action A", say("Choose")),
            ("Action B", say("Cancel")) if self.order else ("Party Panel", say("Party")),
            *(bumpers if self._bumpers_turn_tabs else ()),
        ]

    @property
    def _bumpers_turn_tabs(self) -> bool:
        return self._awaited and not self.order and self.viewport.hub.last_device.kind == "gamepad"

    def scroll(self, rows: int) -> None:
        if self.grids and self._bumpers_turn_tabs:
            self._open_tab(items=rows > 0)
            self.refresh()
        else:
            super().scroll(rows)

    def arrange(self) -> Iterator[Grid]:
        world, drawing = self.world, self.drawing
        self._intents = None
        if world.state.battle is None:
            return
        awaited, self._awaited = self._awaited, turns.awaits_orders(world)
        if self._awaited and not awaited:
            self._select(self._next_unit(world.state.battle.round))
        else:
            self.offers = offers.offers(world, self.unit) if self._awaited else []
        if self.offer is None:
            self.order = None
        offer, mode = self.offer, self.mode
        if offer and mode:
            yield from self._aiming(offer, mode)
        elif self._awaited:
            name, rows = f"offers:{self.unit.id}:{self.shows_items}", self._rows()
            yield Grid(name, drawing.actions, rows, drawing.ACTION_TALL, drawing.action_columns)
            yield Grid("closing", drawing.closing, list(self._closing()), drawing.closing.h, 2, centred=True)
            tabs = battle_actions.tabs(self.offers, self.shows_items, self._open_tab)
            yield Grid("tabs", drawing.tabs, tabs, drawing.tabs.h, 2, centred=True)
        pool = (
            offers.candidates(world, offer, mode)
            if offer and mode and mode.mode in ("solo", "cluster")
            else []
        )
        foes = [
            self._target(unit, pool, partial(battle_cards.foe_card, world, unit, number))
            for number, unit in enumerate(drawing.foes(), 1)
        ]
        yield Grid("foes", drawing.foe_strip(len(foes)), foes, drawing.FOE_TALL, max(1, len(foes)))
        allies = [self._target(unit, pool, partial(self._ally_card, unit)) for unit in drawing.allies()]
        yield Grid("allies", drawing.party, allies, drawing.ALLY_TALL)

    def draw(self) -> Iterator[Mark]:
        if self.world.state.battle:
            yield from super().draw()

    def draw_background(self) -> Iterator[Mark]:
        drawing, intents, offer, mode = self.drawing, self.intents, self.offer, self.mode
        yield from drawing.frame(self.unit, self._awaited)
        yield from intents.marks
        yield from drawing.badges(self.struck_ids(), intents.bottom)
        if offer and mode:
            yield from drawing.aim(offer, mode, self.likely_picks())
        elif self._awaited and self.shows_items and not any(map(is_item, self.offers)):
            words = say("{name} carries nothing to use in a battle.", name=self.unit.name)
            yield from theme.paragraph(drawing.actions, words, 17, theme.FAINT)
        if details := self._details():
            yield from details.draw(drawing.details, intents.bottom + 40)

    def numbers(self) -> Iterator[Mark]:
        return self.drawing.numbers(self.ui.feed)

    def _details(self) -> Details | None:
        if offer := self.offer:
            return battle_details.of_offer(
                self.world, offer, self.struck(), self.drawing.named, bool(self.order)
            )
        return battle_details.of_widget(self.world, self.unit, self.focus, self.intents.foreseen)

    def _ally_card(self, unit: Unit, rect: Rect) -> Iterator[Mark]:
        ours = self.drawing.battle.phases[:1] == [PLAYERS]
        return battle_cards.ally_card(self.world, unit, self.intents.incoming.get(unit.id), ours, rect)

    def _rows(self) -> list[Widget]:
        """A button keeps its place when it is spent, so that no other slides under the cursor."""
        rows = battle_actions.rows(self.world, self.unit, self.offers, self.shows_items, self._begin)
        places = self._places
        return sorted(rows, key=lambda row: places.setdefault((self.unit.id, row.label), len(places)))

    def _closing(self) -> Iterator[Widget]:
        chance = turns.flee_chance(self.world)
        yield Widget("end_turn", say("End the round"), partial(self._commit, acts.EndTurn()))
        label, flee = (
            say("Flee ({chance}%)", chance=round(chance * 100)),
            partial(self._commit, acts.EndTurn(flee=True)),
        )
        yield Widget("flee", label, flee, refusal="" if chance else marked("There is no way out"))

    def _aiming(self, offer: Offer, mode: TargetMode) -> Iterator[Grid]:
        assert self.order is not None
        modes, closing = self.drawing.modes, self.drawing.closing
        if len(offer.modes) > 1:
            row = [
                Widget(
                    f"mode:{each.mode}",
                    say(_MODES[each.mode]),
                    partial(self._aim, offer, each),
                    selected=each is mode,
                    refusal="" if offers.most_picks(offer, each) else marked("Not enough left"),
                )
                for each in offer.modes
            ]
            yield Grid("modes", modes, row, modes.h, len(row), centred=True)
        refusal = offers.why_not(self.world, offer, self.order)
        confirm = Widget(
            "confirm", say("Confirm"), partial(self._commit, acts.Use(self.order)), refusal=refusal
        )
        yield Grid(
            "closing", closing, [confirm, Widget("cancel", say("Cancel"), self._cancel)], closing.h, 2, True
        )

    def _target(self, unit: Unit, pool: list[Unit], paint: "partial[Iterator[Mark]]") -> Widget:
        body = self.drawing.body(unit)
        if self.order and any(unit is each for each in pool):
            chosen = unit.id in self.order.picks
            return Widget(
                f"pick:{unit.id}",
                unit.name,
                partial(self._pick, unit),
                selected=chosen,
                paint=paint,
                also=body,
            )
        ours = any(unit is member for member in self.world.state.party.units)
        refusal = "" if ours else marked("Choose an action first")
        if self.order or not self._awaited:
            refusal = marked("That target is out of reach") if self.order else marked("Not now")
        chosen = unit is self.unit and self._awaited and not self.order
        select = partial(self._select, unit)
        return Widget(
            f"unit:{unit.id}", unit.name, select, refusal=refusal, selected=chosen, paint=paint, also=body
        )

    def _select(self, unit: Unit) -> None:
        self.offers = offers.offers(self.world, unit)
        usable = [id_of(o) for o in self.offers if not o.refusal and not is_item(o)]
        last = self._last_offer.get(unit.id)
        self.unit, self.focus = unit, last if last and last in usable else next(iter(usable), "end_turn")
        self.shows_items = False

    def _next_unit(self, round_now: int) -> Unit:
        """The one that has just acted goes on if it can."""
        ready, is_new_round = turns.ready_units(self.world), round_now != self._round
        self._round = round_now
        restarts = is_new_round and self.world.decide("Battle: Orders").on("startFromFirstUnit")
        goes_on = not restarts and any(unit is self.unit for unit in ready)
        return self.unit if goes_on or not ready else ready[0]

    def _open_tab(self, items: bool) -> None:
        self.shows_items = items
        rows = sorted(self._rows(), key=lambda row: bool(row.refusal))
        self.focus = rows[0].id if rows else "tab:items" if items else "tab:abilities"

    def _lone_order(self, offer: Offer) -> Order | None:
        """If there is nothing to pick, and the rules then skip the picking."""
        if offer.refusal or not self.world.decide("Battle: Orders").on("skipLonePick"):
            return None
        return only_order(self.world, offer)

    def _begin(self, offer: Offer) -> None:
        self._last_offer[offer.unit.id] = id_of(offer)
        if order := (None if offer.manual else best_use(self.world, offer)[1]) or self._lone_order(offer):
            self._commit(acts.Use(order))
            return
        self._aim(
            offer, next((mode for mode in offer.modes if offers.most_picks(offer, mode)), offer.modes[0])
        )

    def _aim(self, offer: Offer, mode: TargetMode) -> None:
        self.order = Order(offer.unit.id, offer.name, mode.mode)
        pool = offers.candidates(self.world, offer, mode) if mode.mode in ("solo", "cluster") else []
        self.focus = f"pick:{min(pool, key=lambda unit: unit.hp).id}" if pool else "confirm"

    def _pick(self, unit: Unit) -> None:
        """Where only one pick can be made, it is the whole order."""
        order, offer, mode = self.order, self.offer, self.mode
        assert order is not None and offer is not None and mode is not None
        if unit.id in order.picks:
            order.picks.remove(unit.id)
            return
        pool, most = offers.candidates(self.world, offer, mode), offers.most_picks(offer, mode)
        if mode.mode == "cluster":
            if any(each is unit for each in offers.struck(self.world, offer, mode, order.picks)):
                return
            most = min(most, len({offers.cluster_of(self.world, each) for each in pool}))
        most = min(most, len(pool))
        if len(order.picks) >= most:
            self.ui.refuse(unit.name, marked("No more picks"))
            return
        order.picks.append(unit.id)
        if mode.most == 1:
            self._commit(acts.Use(order))
        elif len(order.picks) == most:
            self.focus = "confirm"

    def _cancel(self) -> None:
        while self.order:
            self.back()

    def _commit(self, act: acts.Act) -> None:
        if self.runner.run(act):
            self.order, self._awaited = None, False
