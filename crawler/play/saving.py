"""Saves and loads the session's world, and tells the player how that went."""

from collections.abc import Callable

from crawler.phrases import authored, joined, say
from crawler.play.observer import SaveObserver
from crawler.play.session import Session
from crawler.play.ui import Ui
from crawler.play.words import save_title
from crawler.rules import Fault
from crawler.saves import slots
from crawler.saves.slots import Listed, Slot
from crawler.world.world import World


class Saves:
    def __init__(self, session: Session, ui: Ui) -> None:
        self._session, self._ui = session, ui
        self.observers: list[SaveObserver] = []
        self.awaiting_thumbnails: dict[Slot, bytes] = {}  # With what was saved in each.
        self.cannot_be_won: Callable[[World], bool] | None = None  # The prover, which `play` may not import.
        self.on_report: Callable[[str], None] = lambda line: None  # Hears what a load has to say.
        self._past_winning: World | None = None

    @property
    def campaign_name(self) -> str:
        return authored(self._session.campaign.name)

    def listed(self) -> list[Listed]:
        return slots.listed(self._session.campaign)

    def why_unlisted(self) -> str:
        return slots.why_unlisted(self._session.campaign)

    def latest(self) -> Listed | None:
        """Of those that can be loaded."""
        return next((each for each in self.listed() if each.summary), None)

    def save(self, name: str) -> None:
        """Raises Fault."""
        if world := self._session.world:
            slot, saved = slots.save(world, name, past_winning=world is self._past_winning)
            self.awaiting_thumbnails = {**dict([*self.awaiting_thumbnails.items()][-3:]), slot: saved}
            for observer in self.observers:
                observer.saved(world, name)

    def load(self, name: str) -> list[str]:
        """Raises Fault, and leaves the game as it was. Returns what had to be mended."""
        campaign = self._session.campaign
        try:
            slot = slots.slot_of(campaign, name)
            world, report = slots.load(campaign, slot, self.cannot_be_won)
        except Fault as fault:
            for observer in self.observers:
                observer.load_failed(fault)
            raise
        self._session.enter(world, slot)
        self._past_winning = world if slots.CANNOT_BE_WON in report else None
        for line in report:
            self._ui.tell(say(line), warn=True)
            self.on_report(line)
        for observer in self.observers:
            observer.loaded(world, name)
        return report

    def keep_earlier_run(self) -> None:
        """Before a new game, whose saves would replace the last run's. Raises Fault."""
        slots.keep_earlier_run(self._session.campaign)
        for observer in self.observers:
            observer.slots_changed(self._session.campaign)

    def try_saving(self, name: str) -> bool:
        """A game that has ended is not saved, so that it never replaces one that can go on."""
        world = self._session.world
        if world is None or world.state.ending:
            return True
        try:
            self.save(name)
        except Fault as fault:
            self._ui.show(say("Not saved"), str(fault))
            return False
        self._ui.tell(say("Saved: {slot}", slot=save_title(name)))
        return True

    def try_loading(self, name: str) -> None:
        try:
            report = self.load(name)
        except Fault as fault:
            self._ui.show(say("Not loaded"), str(fault))
            return
        self._ui.tell(say("Loaded: {slot}", slot=save_title(name)))
        if report:
            self._ui.show(say("About this save"), joined("\n", map(say, report)))
