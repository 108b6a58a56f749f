"""Tells of what a level has taught a unit, and of the pick that it has earned."""

from crawler.phrases import joined, phrase, say
from crawler.play.feed import Feed
from crawler.play.layout import theme
from crawler.world import picks
from crawler.world.descriptions import describe_for
from crawler.world.events import UnitEvent
from crawler.world.world import World


def tell(world: World, levelled: UnitEvent, feed: Feed, *, in_full: bool) -> None:
    """`in_full` is for when no results screen will say it."""
    unit = world.unit(levelled.unit)
    if unit is None:
        return
    kind = world.kind(unit)
    for name in (name for name, level in kind.learns.items() if level == levelled.amount):
        words = say("{name} learns {detail}.", name=unit.name, detail=name)
        feed.tell(words, theme.GREEN)
        if in_full:
            feed.hints.append(joined(" ", (words, describe_for(world, unit, world.campaign.abilities[name]))))
    if in_full and int(levelled.amount) in kind.picks:
        feed.hints += [] if _reminder() in feed.hints else [_reminder()]


def drop_stale_reminder(world: World, feed: Feed) -> None:
    """The picks may all be made before the reminder has had its turn on the screen."""
    if _reminder() in feed.hints and not picks.owed(world):
        feed.drop_hint(_reminder())


def _reminder() -> str:
    return phrase("A new ability or perk is waiting. Press {Party Panel} to pick it.")
