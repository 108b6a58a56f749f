"""What the game does about the world's events: panels, messages, rumble, autosaves, Rankings."""

from collections.abc import Callable
from dataclasses import field

from crawler.phrases import say, titled
from crawler.play import field_hud, level_news, narration, rankings
from crawler.play.act_runner import ActRunner
from crawler.play.capture import ModalCapture
from crawler.play.epilogue import Epilogue
from crawler.play.eye import Eye
from crawler.play.page import PagePanel
from crawler.play.panel import Panel
from crawler.play.preferences import Preferences
from crawler.play.quest_news import QuestNews
from crawler.play.saving import Saves
from crawler.play.screens import results
from crawler.play.screens.battle import BattlePanel
from crawler.play.screens.dialogs import ChoicePanel
from crawler.play.screens.ending import EndingPanel
from crawler.play.screens.epilogue import EpiloguePanel
from crawler.play.screens.shop import ShopPanel
from crawler.play.screens.talk import GreetedChoicePanel, TalkPanel
from crawler.play.session import Session
from crawler.play.teaching import Teaching
from crawler.play.ui import Ui
from crawler.play.words import what_money_is, with_buttons
from crawler.records import dataclass
from crawler.saves import slots
from crawler.world import events as e
from crawler.world.world import World


@dataclass(frozen=True)
class Reactions:
    ui: Ui
    session: Session
    saves: Saves
    preferences: Preferences
    runner: ActRunner
    capture: ModalCapture
    teaching: Teaching
    quest_news: QuestNews = field(default_factory=QuestNews)

    def take_events(self, world: World, eye: Eye) -> list[e.Event]:
        """Reacts to what has happened since the last call, and returns it."""
        ui, state = self.ui, world.state
        events = world.take_events() if world.events else []
        if events:
            self._react(world, eye, events)
        self.quest_news.tell(world, ui.feed, ui.viewport.hub, bool(events))
        if ui.panels or state.battle or state.choice or state.ending:
            self.open_what_is_due(world, eye)
            if events:
                ui.panels.refresh()
        return events

    def _react(self, world: World, eye: Eye, events: list[e.Event]) -> None:
        ui, panels, feed = self.ui, self.ui.panels, self.ui.feed
        settings, hub, first_page = self.preferences.settings, self.preferences.hub, len(panels)
        shows_results = not world.state.ending and any(
            isinstance(event, e.Results) and results.are_shown(world, event) for event in events
        )
        for event in events:
            narration.narrate(world, event, feed)
            field_hud.notice(world, event, feed)
            self.teaching.notice(world, event)
            if settings.captions:
                narration.caption(world, event, feed)
            match event:
                case e.Said(text, "page", speaker, greeter) if greeter and world.state.choice:
                    feed.messages.append(text)
                    greeted = GreetedChoicePanel(ui.viewport, self.runner, world)
                    greeted.speaker, greeted.kind, greeted.greeting = speaker, greeter, text
                    panels.insert(first_page, greeted)
                case e.Said(text, "talk" | "remark" as style, speaker):
                    speaker, text = speaker or world.leader.name, with_buttons(text, hub)
                    feed.messages.append(titled(speaker, text))
                    feed.remarks += [(speaker, text)] if style == "remark" else []
                case e.Said(text, "page", speaker):
                    feed.messages.append(text)
                    panels.insert(first_page, PagePanel(ui.viewport, speaker, text))  # The first is on top.
                case e.Said(text, "hint"):
                    feed.messages.append(with_buttons(text, hub))
                case e.Gained(is_first=True):
                    feed.hints.append(what_money_is(world))
                case e.Said(text, _, speaker):
                    feed.tell(titled(speaker, with_buttons(text, hub)))
                case e.Results() if shows_results:
                    panels.insert(first_page, results.ResultsPanel(ui, self.runner, world, event))
                case e.UnitEvent(what="levelled"):
                    level_news.tell(world, event, feed, in_full=not shows_results)
                case e.TradeOpened(actor):
                    panels.insert(
                        first_page, ShopPanel(ui, self.runner, world, world.actors_by_id[actor].unit)
                    )
                case e.FloorEntered(_, by_stairs):
                    eye.before = world.state.party.eye_point
                    if by_stairs:
                        self.saves.try_saving(slots.AUTOSAVE)
                case e.Carried():
                    eye.before = world.state.party.eye_point
                case e.Ended(ending, scene):
                    if ending.won and self.preferences.kept_on_disk:
                        self._rank(world, ending.name)
                    if scene:
                        self.session.epilogue = Epilogue(world, scene)
                        panels.insert(first_page, EpiloguePanel(ui.viewport, self.session.epilogue))
                case e.Turned():
                    eye.sweep(at_once=not settings.shake)
                case e.Shaken(seconds, strength) if settings.rumble:
                    hub.rumble(min(1.0, 0.4 * strength), seconds)
                case e.Fired("bolt") if settings.rumble:
                    hub.rumble(0.25, 0.06)
                case e.UnitEvent(what="hurt") if settings.rumble and feed.hurt_at == feed.now:
                    hub.rumble(0.7, 0.2)

    def open_what_is_due(self, world: World, eye: Eye) -> None:
        """These panels are open just while the world's state calls for them. They lie under any others."""
        ui, state, before = self.ui, world.state, self.ui.panels.top
        only_battle = (
            len(ui.panels) == 1 and isinstance(before, BattlePanel) and self.capture.consumed.gameplay
        )
        if only_battle and state.battle and not (state.choice or state.ending):
            return  # As it is at most steps of a battle.
        if (spoken := ui.panels.find(TalkPanel)) and not state.choice:
            ui.panels.remove(spoken)
        elif state.choice and state.talk:
            self._keep_open(TalkPanel, True, lambda: TalkPanel(ui.viewport, self.runner, world))
        unspoken = state.choice and not ui.panels.find(TalkPanel)
        self._keep_open(ChoicePanel, unspoken, lambda: ChoicePanel(ui, self.runner, world))
        self._keep_open(EndingPanel, state.ending, lambda: EndingPanel(ui, self.session, self.saves, world))
        self._keep_open(BattlePanel, state.battle, lambda: BattlePanel(ui, self.runner, eye, world))
        if ui.panels.top is not before or (ui.panels and not self.capture.consumed.gameplay):
            self.capture.update()

    def _keep_open(self, kind: type[Panel], due: object, make: Callable[[], Panel]) -> None:
        panels = self.ui.panels
        panel = panels.find(kind)
        if panel and not due:
            panels.remove(panel)
        elif due and not panel:
            over_battle = bool(panels) and isinstance(panels[0], BattlePanel)
            panels.insert(int(over_battle), make())

    def _rank(self, world: World, ending: str) -> None:
        try:
            told = rankings.enter_run(world, ending)
        except OSError as error:
            told = say("The run could not be entered in Rankings: {cause}", cause=error.strerror)
        if told:
            self.ui.tell(told, warn=True)
