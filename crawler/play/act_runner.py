"""A panel's one way to change the world."""

from crawler.phrases import marked
from crawler.play import acts
from crawler.play.session import Session
from crawler.play.ui import Ui


class ActRunner:
    def __init__(self, session: Session, ui: Ui) -> None:
        self._session, self._ui = session, ui

    def run(self, act: acts.Act, name: str = "") -> bool:
        """Says whether it was done. If not, the player is told why, and `name` is what that is about."""
        refusal = marked("Not now")
        if world := self._session.world:
            refusal = acts.perform(world, act)
            for observer in self._session.observers:
                observer.acted(world, act)
        if refusal:
            self._ui.refuse(name, refusal)
        return not refusal
