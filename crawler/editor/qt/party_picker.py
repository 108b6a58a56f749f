"""Picks a party from a campaign's candidates, as a player does."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from crawler.content.campaign import Campaign
from crawler.content.candidates import flaw_in_pick
from crawler.editor.qt.widgets import named


class PartyPicker(QWidget):
    """A box for each place, named `place 1` and so on. Choosing one who has a place swaps the two."""

    def __init__(self) -> None:
        super().__init__()
        self._boxes: list[QComboBox] = []
        self._offered: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
        self._party: list[str] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.setToolTip("The first leads.")

    @property
    def has_candidates(self) -> bool:
        return bool(self._boxes)

    @property
    def picked(self) -> tuple[str, ...]:
        """Nothing while it is the suggested party."""
        return () if tuple(self._party) == self._offered[1] else tuple(self._party)

    def offer(self, campaign: Campaign, wanted: Sequence[str]) -> None:
        """It shows `wanted` if a player could pick that, and else the suggested party."""
        candidates = campaign.file.candidates
        usual = campaign.file.party if candidates else ()
        if (candidates, usual) != self._offered:
            self._offered = (candidates, usual)
            for box in self._boxes:
                box.setParent(None)
            self._boxes = [named(f"place {place + 1}", QComboBox()) for place in range(len(usual))]
            for place, box in enumerate(self._boxes):
                box.addItems(candidates)
                box.textActivated.connect(partial(self._put, place))
                self._grid.addWidget(box, *divmod(place, 2))
        self._show(usual if flaw_in_pick(campaign, wanted) else wanted)

    def clear(self) -> None:
        self._show(self._offered[1])

    def _put(self, place: int, name: str) -> None:
        swap = {name: self._party[place], self._party[place]: name}
        self._show([swap.get(each, each) for each in self._party])

    def _show(self, party: Sequence[str]) -> None:
        self._party = list(party)
        for box, name in zip(self._boxes, party, strict=True):
            box.setCurrentText(name)
