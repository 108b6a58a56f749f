"""Battle Mode: choosing a unit, an action and its targets. `battle_drawing` draws it."""

from collections.abc import Iterator
from functools import partial

from crawler.battle import turns
from crawler.battle.bots import best_use
from crawler.content.targets import TargetMode
from crawler.play import acts
from crawler.play.act_runner import ActRunner
from crawler.play.eye import Eye
from crawler.play.layout import cards
from crawler.play.layout.marks import Mark, Rect
from crawler.play.layout.widgets import Grid, Widget
from crawler.play.panel import Panel
from crawler.play.screens.battle_drawing import BattleDrawing
from crawler.play.ui import Ui
from crawler.play.words import say
from crawler.world import inventory, offers
from crawler.world.offers import Offer
from crawler.world.state import Order, Unit
from crawler.world.world import World
from ge_input import InputFrame

_MODES = {"solo": "Single", "cluster": "Cluster", "all": "All", "self": "Self"}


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
        self._last_offer: dict[str, str] = {}
        self._awaited = self._facing_foes = False

    @property
    def rect(self) -> Rect:
        return self.viewport.screen

    @property
    def offer(self) -> Offer | None:
        """The one being aimed, or else the one in focus."""
        wanted = f"offer:{self.order.unit}:{self.order.offer}" if self.order else self.focus
        return next((offer for offer in self.offers if _id_of(offer) == wanted), None)

    @property
    def mode(self) -> TargetMode | None:
        offer, order = self.offer, self.order
        return next(mode for mode in offer.modes if mode.mode == order.mode) if offer and order else None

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
        return offers.struck(self.world, offer, mode, picks) if offer and mode else []

    def struck_ids(self) -> set[str]:
        return {unit.id for unit in self.struck()} if self.order else set()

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
        return [
            ("Action A", say("Choose")),
            ("Action B", say("Cancel")) if self.order else ("Party Panel", say("Party")),
        ]

    def arrange(self) -> Iterator[Grid]:
        world, drawing = self.world, self.drawing
        if world.state.battle is None:
            return
        awaited, self._awaited = self._awaited, turns.awaits_orders(world)
        if self._awaited and not awaited:
            ready = turns.ready_units(world)
            self._select(
                next((unit for unit in ready if unit is self.unit), ready[0] if ready else self.unit)
            )
        self.offers = offers.offers(world, self.unit) if self._awaited else []
        if self.offer is None:
            self.order = None
        offer, mode = self.offer, self.mode
        if offer and mode:
            yield from self._aiming(offer, mode)
        elif self._awaited:
            listed, closing = drawing.actions.cut_top(drawing.actions.h - 36, 4)
            yield Grid(
                f"offers:{self.unit.id}", listed, [self._offer_row(each) for each in self.offers], 36, 2
            )
            yield Grid("closing", closing, list(self._closing()), 32, 2, centred=True)
        pool = (
            offers.candidates(world, offer, mode)
            if offer and mode and mode.mode in ("solo", "cluster")
            else []
        )
        foes = [self._target(unit, pool, partial(drawing.foe_card, unit)) for unit in drawing.foes()]
        yield Grid("foes", drawing.foe_strip(len(foes)), foes, drawing.FOE_TALL, max(1, len(foes)))
        allies = [self._target(unit, pool, partial(drawing.ally_card, unit)) for unit in drawing.allies()]
        yield Grid("allies", drawing.party, allies, drawing.ALLY_TALL)

    def draw(self) -> Iterator[Mark]:
        if self.world.state.battle:
            yield from super().draw()

    def draw_background(self) -> Iterator[Mark]:
        yield from self.drawing.frame(self.unit, self._awaited, self.struck_ids())
        offer, mode = self.offer, self.mode
        if offer and mode:
            yield from self.drawing.forecast(offer, mode, self.likely_picks(), self.struck())
        elif offer:
            yield from self.drawing.about_offer(offer)
        elif self._awaited and (unit := self.world.unit(self.focus.partition(":")[2])):
            yield from self.drawing.about_unit(unit)

    def numbers(self) -> Iterator[Mark]:
        return self.drawing.numbers(self.ui.feed)

    def _offer_row(self, offer: Offer) -> Widget:
        left = "" if offer.units_left is None else f"×{inventory.shown_count(self.world, offer.units_left)}"
        sprite = partial(cards.sprite_of, self.world, offer.binding)
        return Widget(
            _id_of(offer), offer.name, partial(self._begin, offer), left, sprite=sprite, refusal=offer.refusal
        )

    def _closing(self) -> Iterator[Widget]:
        chance = turns.flee_chance(self.world)
        yield Widget("end_turn", say("End turn"), partial(self._commit, acts.EndTurn()))
        label, flee = (
            say("Flee ({chance}%)", chance=round(chance * 100)),
            partial(self._commit, acts.EndTurn(flee=True)),
        )
        yield Widget("flee", label, flee, refusal="" if chance else "There is no way out")

    def _aiming(self, offer: Offer, mode: TargetMode) -> Iterator[Grid]:
        assert self.order is not None
        modes, closing = self.drawing.aiming()
        if len(offer.modes) > 1:
            row = [
                Widget(
                    f"mode:{each.mode}",
                    say(_MODES[each.mode]),
                    partial(self._aim, offer, each),
                    selected=each is mode,
                    refusal="" if offers.most_picks(offer, each) else "Not enough left",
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
        refusal = "" if ours else "Choose an action first"
        if self.order or not self._awaited:
            refusal = "That target is out of reach" if self.order else "Not now"
        chosen = unit is self.unit and self._awaited and not self.order
        select = partial(self._select, unit)
        return Widget(
            f"unit:{unit.id}", unit.name, select, refusal=refusal, selected=chosen, paint=paint, also=body
        )

    def _select(self, unit: Unit) -> None:
        usable = [_id_of(offer) for offer in offers.offers(self.world, unit) if not offer.refusal]
        last = self._last_offer.get(unit.id)
        self.unit, self.focus = unit, last if last and last in usable else next(iter(usable), "end_turn")

    def _begin(self, offer: Offer) -> None:
        self._last_offer[offer.unit.id] = _id_of(offer)
        if not offer.manual and (order := best_use(self.world, offer)[1]):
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
            self.ui.refuse(unit.name, "No more picks")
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


def _id_of(offer: Offer) -> str:
    return f"offer:{offer.unit.id}:{offer.name}"
