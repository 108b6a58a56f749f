"""Gives hints on request: the author's first, and then the prover's, for which no frame waits."""

from collections.abc import Callable
from concurrent.futures import Future, wait

from crawler.phrases import say
from crawler.play import acts, hint_words
from crawler.play.act_runner import ActRunner
from crawler.play.advice import Advice
from crawler.play.session import Session
from crawler.play.ui import Ui
from crawler.play.words import with_buttons
from crawler.saves.slots import Slot
from crawler.saves.snapshot import state_bytes
from crawler.world.events import Event
from crawler.world.hints import ladder
from crawler.world.world import World


class Hints:
    def __init__(self, session: Session, ui: Ui, runner: ActRunner) -> None:
        self._session, self._ui, self._runner = session, ui, runner
        # `play` may not import the prover. It is given the world, and the slot whose rules apply.
        self.prover: Callable[[World, Slot | None], Future[Advice]] | None = None
        self.advice: Advice | None = None  # The answer to the last asking, if that was the prover's to give.
        self.answer = ""  # It in words.
        self._pending: Future[Advice] | None = None
        self._asked_about = b""
        self._progress: object = None

    @property
    def is_working(self) -> bool:
        return self._pending is not None

    def ask(self, world: World) -> None:
        if self.is_working:
            return
        self.advice, self.answer, now = None, "", ladder(world)
        if now.to_come:
            self._runner.run(acts.TakeHint())
            self._ui.feed.messages.append(with_buttons(now.to_come[0], self._ui.viewport.hub))
            if self.prover and now.ends_with_prover and len(now.to_come) == 1:
                self.prover(world, self._session.slot)  # So that it has its proof ready when its turn comes.
        elif self.prover and now.ends_with_prover:
            self._asked_about, self._ui.hinted = state_bytes(world.state), None
            self._pending = self.prover(world, self._session.slot)
        else:
            self._answer(say("There are no more hints here.") if now.given else say("There is no hint here."))

    def collect(self) -> None:
        """Takes the prover's answer if it has come. If the game has changed meanwhile, it asks again."""
        world = self._session.world
        if world and self._pending and self._pending.done():
            advice, self._pending = self._pending.result(), None
            if state_bytes(world.state) != self._asked_about:
                self.ask(world)
            else:
                self.advice, self._ui.hinted = advice, advice.deed
                self._progress = _progress(world)
                self._answer(hint_words.advice(advice, world))

    def wait(self) -> None:
        """For a walkthrough, whose ticks must not depend on how long the prover takes."""
        while self._pending:
            wait([self._pending])
            self.collect()

    def notice(self, events: list[Event]) -> None:
        """The mark on the map goes when it may be out of date."""
        deed, world = self._ui.hinted, self._session.world
        if (
            deed
            and world
            and (world.state.floor != deed.floor or (events and _progress(world) != self._progress))
        ):
            self._ui.hinted = None

    def give_up(self) -> None:
        """The player has gone back to the game, so the answer would be out of date."""
        if self._pending:
            self._pending.cancel()
        self._pending = None

    def forget(self) -> None:
        """For another world."""
        self.give_up()
        self.advice, self.answer, self._ui.hinted = None, "", None

    def _answer(self, text: str) -> None:
        self.answer = with_buttons(text, self._ui.viewport.hub)
        self._ui.feed.messages.append(self.answer)


def _progress(world: World) -> object:
    """What the next thing to do rests on. Opening a plain door on the way changes none of it."""
    state, campaign = world.state, world.campaign
    things = {
        name: dict(own)
        for name, own in state.things.items()
        if name in campaign.things and not world.holds(campaign.things[name], "opens_freely")
    }
    kept = sorted(
        each.item for unit in state.party.units for each in unit.pack if each.item in campaign.kept_items
    )
    return set(state.flags), things, kept, len(state.party.units)
