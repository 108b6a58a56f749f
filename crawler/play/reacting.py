"""What the game does about the world's events and the devices' news: panels, messages, rumble, autosaves."""

from typing import TYPE_CHECKING

from crawler.play import narration, rankings
from crawler.play.eye import Eye
from crawler.play.screens import opening
from crawler.play.screens.battle import BattlePanel
from crawler.play.screens.dialogs import ChoicePanel, PagePanel
from crawler.play.screens.ending import EndingPanel
from crawler.play.screens.shop import ShopPanel
from crawler.play.words import say, with_buttons
from crawler.saves import slots
from crawler.world import events as e
from crawler.world.world import World
from ge_input import InputFrame

if TYPE_CHECKING:
    from crawler.play.game import Game

_NEWS = {
    "connected": "{name} connected.",
    "unplugged": "{name} was unplugged.",
    "failed": "{name} is not answering: {cause}",
}


def to_devices(game: "Game", frame: InputFrame) -> None:
    lost = frame.focus_lost or any(notice.kind == "unplugged" for notice in frame.notices)
    if lost and not game.paused:
        opening.toggle(game, "pause")
    for notice in frame.notices:
        if notice.kind != "connected" or game.clock > 1:  # Those that were there from the start are no news.
            game.tell(say(_NEWS[notice.kind], name=notice.device.name, cause=notice.detail))


def to_events(game: "Game", world: World, eye: Eye) -> list[e.Event]:
    events, first_page = world.take_events(), len(game.panels)
    for event in events:
        narration.narrate(world, event, game.feed)
        if game.settings.captions:
            narration.caption(world, event, game.feed)
        match event:
            case e.Said(text, "page", speaker):
                game.messages.append(text)
                game.panels.insert(first_page, PagePanel(game, speaker, text))  # The first is read first.
            case e.Said(text, "hint"):
                game.messages.append(with_buttons(text, game.hub))
                game.feed.hints.append(text)
            case e.Said(text, _, speaker):
                game.feed.tell(with_buttons(f"{speaker}: {text}" if speaker else text, game.hub))
            case e.TradeOpened(actor):
                game.panels.insert(first_page, ShopPanel(game, world, world.actors_by_id[actor].unit))
            case e.FloorEntered(_, by_stairs):
                eye.before = world.state.party.eye_point
                if by_stairs:
                    game.try_saving(slots.AUTOSAVE)
            case e.Ended(ending) if ending.won and game.remembers:
                _rank(game, world, ending.name)
            case e.Fired("bolt") if game.settings.rumble:
                game.hub.rumble(0.25, 0.06)
            case e.UnitEvent(what="hurt") if game.settings.rumble and game.feed.hurt_at == game.feed.now:
                game.hub.rumble(0.7, 0.2)
    state = world.state
    if game.panels or state.battle or state.choice or state.ending:
        open_what_is_due(game, world)
        for panel in game.panels if events else ():
            panel.refresh()
    return events


def open_what_is_due(game: "Game", world: World) -> None:
    """These panels are open just while the world's state calls for them. They lie under any others."""
    state, before = world.state, game.panel
    for kind, due in ((ChoicePanel, state.choice), (EndingPanel, state.ending), (BattlePanel, state.battle)):
        panel = next((panel for panel in game.panels if isinstance(panel, kind)), None)
        if panel and not due:
            game.panels.remove(panel)
        elif due and not panel:
            over_battle = bool(game.panels) and isinstance(game.panels[0], BattlePanel)
            game.panels.insert(int(over_battle), kind(game, world))
    if game.panel is not before or (game.panel and not game.router.capture.gameplay):
        game.router.decide_capture()


def _rank(game: "Game", world: World, ending: str) -> None:
    try:
        if told := rankings.enter_run(world, ending):
            game.tell(told, warn=True)
    except OSError as error:
        game.tell(say("The run could not be entered in Rankings: {cause}", cause=error.strerror), warn=True)
