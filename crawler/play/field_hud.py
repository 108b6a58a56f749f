"""Under the compass: whether the party has been seen, and how its target is faring."""

from collections.abc import Iterator

from crawler.fixtures.thing import Placed
from crawler.phrases import authored, marked, say
from crawler.play.feed import Feed, Wounded
from crawler.play.layout import cards, theme
from crawler.play.layout.marks import Box, Mark, Rect, Shape, Text
from crawler.play.layout.typeface import width_of
from crawler.play.words import rounded_up
from crawler.world import blasts, field_view
from crawler.world import events as e
from crawler.world.state import ActorState
from crawler.world.world import World

_WOUNDED_SECONDS = 4.0
_PLATE_WIDE, _PLATE_TOP = 260, 68
# The eye opens as the danger grows, so that nothing rests on colour alone.
_EXPOSURES = {
    "unseen": (marked("Unseen"), theme.FAINT, 1.5),
    "noticed": (marked("Noticed"), theme.AMBER, 4),
    "hunted": (marked("Hunted"), theme.RED, 7),
}


def notice(world: World, event: e.Event, feed: Feed) -> None:
    """Keeps count of the harm done to the monster last hit."""
    match event:
        case e.BattleEvent("began" | "won" | "fled") | e.FloorEntered():
            feed.wounded = None
        case e.UnitEvent(unit, _, "hurt" | "shielded", amount) if unit in world.actors_by_id:
            before = _wounded(feed)
            so_far = before.damage if before and before.actor == unit else 0.0
            feed.wounded = None if world.state.battle else Wounded(unit, so_far + amount, feed.now)


def exposure(screen: Rect, world: World) -> Iterator[Mark]:
    word, colour, lid = _EXPOSURES[field_view.exposure(world)]
    plate = Rect(0, 42, screen.w, 22).centred(width_of(say(word), 14, True) + 44, 22)
    x, y = plate.x + 18, plate.middle[1]
    yield Box(plate, theme.GLASS)
    outline = ((-11, 0), (-4, -lid), (4, -lid), (11, 0), (4, lid), (-4, lid))
    yield Shape(tuple((x + east, y + down) for east, down in outline), colour)
    if lid > 2:
        yield Box(Rect(x - 2.5, y - 2.5, 5, 5), theme.BLACK)
    yield Text(plate.cut_left(36)[1], say(word), 14, colour, bold=True)


def target(screen: Rect, world: World, feed: Feed) -> Iterator[Mark]:
    aim, wounded = field_view.aimed_at(world), _wounded(feed)
    plate = Rect((screen.w - _PLATE_WIDE) / 2, _PLATE_TOP, _PLATE_WIDE, 46)
    if isinstance(aim, Placed) and aim in world.campaign.bursting[world.state.floor]:
        yield from _thing_that_bursts(plate, world, aim)
    elif actor := aim if isinstance(aim, ActorState) else wounded and world.actors_by_id.get(wounded.actor):
        yield from _monster(
            plate, world, actor, wounded.damage if wounded and wounded.actor == actor.id else 0
        )


def _wounded(feed: Feed) -> Wounded | None:
    return feed.wounded if feed.wounded and feed.now - feed.wounded.at < _WOUNDED_SECONDS else None


def _monster(plate: Rect, world: World, actor: ActorState, damage: float) -> Iterator[Mark]:
    unit, (head, foot) = actor.unit, plate.inset(8, 4).cut_top(20, 2)
    yield Box(plate, theme.GLASS)
    if state := say(_state_of(world, actor)):
        aside, head = head.cut_right(width_of(state, 14), 6)
        yield Text(aside, state, 14, theme.AMBER, "right")
    yield Text(head, authored(unit.name), 16, theme.INK, bold=True)
    if damage:
        number, foot = foot.cut_right(42, 4)
        yield Text(number, f"−{rounded_up(damage)}", 16, theme.RED, "right", True)
    yield from cards.health_bar(world, unit, foot)


def _state_of(world: World, actor: ActorState) -> str:
    tick = world.state.tick
    states = {
        "": not actor.unit.standing,
        marked("Staggered"): tick < actor.staggered_until,
        marked("Mending"): tick < actor.mending_until,
        marked("Taking cover"): tick < actor.hiding_until,
        marked("Unaware"): actor.mood != "hunt",
    }
    return next((word for word, holds in states.items() if holds), "")


def _thing_that_bursts(plate: Rect, world: World, placed: Placed) -> Iterator[Mark]:
    head, foot = plate.inset(8, 4).cut_top(20)
    yield Box(plate, theme.GLASS)
    yield Text(head, authored(placed.name), 16, theme.INK, "centre", True)
    if blasts.would_hit_the_party(world, placed):
        yield Text(foot, say("Too near: the blast would hit you"), 14, theme.RED, "centre")
    else:
        yield Text(foot, say("Shoot it, and it bursts"), 14, theme.AMBER, "centre")
