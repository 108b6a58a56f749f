"""Asks what is to be simulated."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QFormLayout, QLabel, QRadioButton, QSpinBox, QWidget

from crawler.content.campaign import Campaign
from crawler.content.walkthrough import USUAL_ROUTE
from crawler.editor.model.project import Project
from crawler.editor.model.simulations import BOTS, Setup, counted
from crawler.editor.qt.forms.parts import Note, across
from crawler.editor.qt.pages.simulate.fighters import FighterList, narrow_box
from crawler.editor.qt.party_picker import PartyPicker
from crawler.editor.qt.widgets import named

_MOST_GAMES, _MOST_FOES, _MOST_MEMBERS = 10_000, 8, 4


class SetupPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.whole = named("the campaign", QRadioButton("The campaign"))
        self.single = named("one encounter", QRadioButton("One encounter"))
        self.whole.setChecked(True)
        self.route, self.group = narrow_box("route"), narrow_box("foes")
        self.route.setToolTip("The way that each party goes. It fights whatever could see and reach it.")
        self.foes, self.party = FighterList("foe", _MOST_FOES), FighterList("member", _MOST_MEMBERS)
        self.picker = PartyPicker()
        self.bot, self.difficulty = narrow_box("bot"), narrow_box("difficulty")
        self.games = named("games", QSpinBox(minimum=1, maximum=_MOST_GAMES, value=20))
        self.seed = named("seed", QSpinBox(maximum=2**31 - 1))
        self.seed.setToolTip(
            "Of the first game. The same seed gives the same dice, so two runs can be compared."
        )
        self._about_party, self._about_bot = Note("about the party"), Note("about the bot")
        self._about_party.setText("They have only the gear and supplies that they start with.")
        self._form = form = QFormLayout(self)
        form.setContentsMargins(0, 6, 0, 0)
        form.addRow(across(self.whole, self.single, None))
        form.addRow("Route", self.route)
        form.addRow("Party", self.picker)
        form.addRow("Foes", self.group)
        form.addRow(self.foes)
        form.addRow(party := QLabel("Party"))
        form.addRow(self.party)
        form.addRow(self._about_party)
        form.addRow("Bot", self.bot)
        form.addRow(self._about_bot)
        form.addRow("Difficulty", self.difficulty)
        form.addRow("Games", self.games)
        form.addRow("Seed", self.seed)
        self._of_an_encounter = (self.group, party, self.party, self._about_party)
        self.bot.currentTextChanged.connect(lambda name: self._about_bot.tell(BOTS[name]))
        self.bot.addItems([*BOTS])
        self.single.toggled.connect(self._show_what_applies)
        self.group.currentIndexChanged.connect(self._show_what_applies)
        self._show_what_applies()

    @property
    def setup(self) -> Setup:
        how = (self.games.value(), self.bot.currentText(), self.difficulty.currentText(), self.seed.value())
        if self.whole.isChecked():
            return Setup(*how, walkthrough=self.route.currentData(), picked=self.picker.picked)
        group = self.group.currentData()
        return Setup(*how, group=group, foes=() if group else self.foes.fighters, party=self.party.fighters)

    def offer(self, project: Project, campaign: Campaign | None) -> None:
        walks = sorted(project.label_of(path) for path in project.files if path.suffix.lower() == ".walk")
        _fill(self.route, {"": "The prover's winning way"} | {name: name for name in walks}, USUAL_ROUTE)
        groups = {
            key: f"{key}: {counted(campaign.kinds[each.id].name for each in members)}"
            for key, members in (campaign.hostile_groups.items() if campaign else ())
            if campaign
        }
        _fill(self.group, {"": "Actors that I choose"} | groups, next(iter(groups), ""))
        if campaign:
            kinds = {
                name: campaign.kinds[name] for name in sorted(campaign.actor_names) if name in campaign.kinds
            }
            levels = {name: kind.level for name, kind in kinds.items()}
            self.party.offer(levels, [*campaign.file.party])
            self.picker.offer(campaign, self.picker.picked)
            self.foes.offer(levels, sorted(kinds, key=lambda name: not kinds[name].hostile)[:1])
            _fill(
                self.difficulty,
                {name: name for name in campaign.file.difficulties},
                campaign.default_difficulty,
            )
        self._show_what_applies()

    def choose_group(self, key: str) -> None:
        self.single.setChecked(True)
        self.group.setCurrentIndex(self.group.findData(key))

    def _show_what_applies(self) -> None:
        is_single = self.single.isChecked()
        self._form.setRowVisible(self.route, not is_single)
        self._form.setRowVisible(self.picker, not is_single and self.picker.has_candidates)
        self._form.setRowVisible(self.foes, is_single and not self.group.currentData())
        self._form.setRowVisible(self.difficulty, self.difficulty.count() > 0)
        for widget in self._of_an_encounter:
            self._form.setRowVisible(widget, is_single)


def _fill(box: QComboBox, labels: Mapping[str, str], usual: str) -> None:
    """The choice stays if it can."""
    chosen = box.currentData() if box.currentData() in labels else usual
    with QSignalBlocker(box):
        box.clear()
        for key, label in labels.items():
            box.addItem(label, key)
        box.setCurrentIndex(max(0, box.findData(chosen)))
    box.view().setMinimumWidth(min(640, box.view().sizeHintForColumn(0) + 30))
