"""The world's events in words: the message log, floating numbers, and captions for sounds."""

import math

from crawler.content.figures import Plural, plain
from crawler.grid import centre, heading_of, turn_between
from crawler.phrases import authored, comma_list, composed, joined, marked, numeral, say, say_count
from crawler.play.feed import Feed, Line
from crawler.play.layout import theme
from crawler.play.wielding import shot_of
from crawler.play.words import rounded_up, times
from crawler.world import events as e
from crawler.world.inventory import ESSENCE, shown_count, shown_price
from crawler.world.state import PLAYERS
from crawler.world.world import World

_EARSHOT = 36.0
_HURT = Plural("{name} takes {amount} damage.", "{name} takes {amount} damage.")
_UNIT_WORDS = marked(
    {
        "acted": "{name} uses {detail}.",
        "foiled": "{name} cannot use {detail}.",
        "hurt": _HURT.one,
        "shielded": "{name}'s shield takes {amount}.",
        "healed": "{name} heals {amount}.",
        "adjusted": "{name}: {detail} {signed}.",
        "status": "{name} is {detail}.",
        "immune": "{name} is immune to {detail}.",
        "cleansed": "{name} is rid of {detail}.",
        "depleted": "{name}'s {detail} is spent.",
        "chose": "{name} chooses: {detail}",
        "defeated": "{name} falls.",
        "fled": "{name} runs away.",
        "summoned": "{name} appears.",
        "phase": "{name} changes.",
        "joined": "{name} joins the party.",
        "levelled": "{name} gains a level.",
        "learnt": "{name} learns {detail}.",
        "earned": "The party earns {amount} XP for {name}.",
    }
)
_MEANS_WORDS = marked(
    {
        "Battle: Turn Start": "A new turn",
        "Battle: Aftermath": "After the battle",
        "Battle: Morale": "Broken morale",
        "Unit: Statuses In The Field": "Worn off",
        "Actor: Spit": "Spit",
        "Weapon: Field Hit": "Shot",
    }
)
_REACTIONS = {"weak": (marked("Weak!"), theme.AMBER), "resisted": (marked("Resisted"), theme.BLUE)}
_BATTLE_WORDS = marked(
    {
        "began": "Battle!",
        "flight-failed": "The party cannot get away.",
        "won": "The battle is won.",
        "fled": "The party gets away.",
        "lost": "The party has fallen.",
    }
)
_THING_SOUNDS = marked(
    {
        "opened": "{name} opens",
        "shut": "{name} shuts",
        "unlocked": "{name} unlocks",
        "thrown": "{name} clunks",
        "armed": "{name} hums",
        "disarmed": "{name} winds down",
        "struck": "{name} strikes",
        "searched": "{name} rattles",
        "broken": "{name} breaks",
        "burst": "{name} bursts",
    }
)
# These go by the sound, since the same thing is announced of a lever and a button, or a trap and a pit.
_SOUND_WORDS = marked(
    {
        "switch_button": "{name} clicks",
        "switch_target": "{name} rings",
        "switch_socket": "{name} closes on its item",
        "socket_empty": "{name} lets go",
        "plate_down": "{name} sinks",
        "plate_up": "{name} rises",
        "switch_return": "{name} springs back",
        "block_push": "{name} scrapes along",
        "block_sink": "{name} crashes down",
        "block_reset": "Blocks grind back into place",
        "pit_open": "{name} drops open",
        "pit_shut": "{name} slams shut",
    }
)
_CARRIED_WORDS = marked({"teleport": "A crackle of power", "fall": "A rush of air, and a thud"})
_SIDES = marked(("ahead", "to the left", "behind", "to the right"))


def narrate(world: World, event: e.Event, feed: Feed) -> None:
    match event:
        case e.Refused(name, reason, calm):
            feed.tell(
                say("{title}: {text}", title=name, text=say(reason)), theme.FAINT if calm else theme.RED
            )
        case e.Gained(item, amount, traded=False) if amount:
            count = shown_count(world, abs(amount))
            what = (
                shown_price(world, abs(amount))
                if item == ESSENCE
                else item
                if count == "1"
                else times(item, count)
            )
            words, colour = (
                (marked("Gained {what}."), theme.GREEN)
                if amount > 0
                else (marked("Gave up {what}."), theme.INK)
            )
            feed.tell(say(words, what=what), colour, each_counts=True)
        case e.UnitEvent():
            _narrate_unit(world, event, feed)
        case e.BattleEvent("phase-lost", team):
            words = marked(
                "The party is caught off guard." if team == PLAYERS else "The opposition is caught off guard."
            )
            feed.tell(say(words), theme.AMBER)
        case e.BattleEvent(what) if what in _BATTLE_WORDS:
            if what == "began":
                feed.drop_faded()
            feed.tell(say(_BATTLE_WORDS[what]), theme.AMBER)
        case e.FloorEntered():
            feed.announce(world.plan.title)


def _narrate_unit(world: World, event: e.UnitEvent, feed: Feed) -> None:
    ours = any(unit.id == event.unit for unit in world.state.party.units)
    amount, harms = rounded_up(abs(event.amount)), event.what in ("hurt", "defeated")
    if event.what == "hurt":
        words = say_count(
            *_HURT,
            int(amount),
            name=event.name,
            amount=amount,
        )
    else:
        detail = plain(event.detail) if event.what == "adjusted" else event.detail
        signed = numeral(event.amount, "+.3g")
        words = say(_UNIT_WORDS[event.what], name=event.name, detail=detail, amount=amount, signed=signed)
    colour = theme.RED if ours and harms else theme.INK if harms or event.what == "acted" else theme.FAINT
    if cause := _cause_words(event):
        words = say(
            "{cause} — {event}" if event.what in ("adjusted", "chose") else "{cause}: {event}",
            cause=cause,
            event=words,
        )
        feed.withdraw(say("{name} uses {detail}.", name=event.cause.whose, detail=event.cause.what))
    if event.reaction:
        shout, colour = _REACTIONS[event.reaction]
        words = joined(" ", (words, say(shout)))
        feed.shouts.append(Line(say(shout), colour, feed.now, event.unit))
    elif event.what in ("immune", "foiled"):
        shout = say("Immune" if event.what == "immune" else "Stopped")
        feed.shouts.append(Line(shout, theme.BLUE, feed.now, event.unit))
    feed.tell(words, colour, each_counts=True)
    numbers = {"hurt": ("−", theme.RED), "shielded": ("−", theme.BLUE), "healed": ("+", theme.GREEN)}
    if event.what in numbers:
        sign, colour = numbers[event.what]
        feed.numbers.append(Line(sign + amount, colour, feed.now, event.unit))
    if ours and event.what == "hurt":
        feed.hurt_at = feed.now


def _cause_words(event: e.UnitEvent) -> str:
    what, whose = event.cause
    if event.what == "levelled":
        return say("Experience")
    if what == event.name:
        return say("{name}'s own nature", name=what)
    # A script goes by its id, without the group that it is filed under.
    if what in _MEANS_WORDS or event.what == "foiled":
        what = say(_MEANS_WORDS.get(what, what))
    else:
        what = authored(what if whose else what.rpartition(": ")[2])
    return say("{name}'s {what}", name=whose, what=what) if whose else what


def caption(world: World, event: e.Event, feed: Feed) -> None:
    match event:
        case e.ThingEvent(placed, what) if placed.floor == world.state.floor and (
            words := _SOUND_WORDS.get(placed.looks.sounds.get(what, ""), _THING_SOUNDS.get(what))
        ):
            if what == "thrown" and placed.id in world.state.countdowns:
                feed.caption(_heard(say("A timer ticks")))
            at = centre(world.square_of(placed)) if placed.thing.slides else placed.at
            sound = say(words, name=placed.name)
        case e.Carried(how) if how in _CARRIED_WORDS:
            feed.caption(_heard(say(_CARRIED_WORDS[how])))
            return
        case e.Alerted(actor_id) if actor := world.actors_by_id.get(actor_id):
            sound, at = say("{name} cries out", name=actor.unit.name), (actor.x, actor.y)
        case e.Fired("spit", (x, y, _), owner):
            sound, at = authored(shot_of(world, "spit", owner).caption) or say("Something spits"), (x, y)
        case e.Impact(_, (x, y, _), "glass"):
            sound, at = say("Glass rings"), (x, y)
        case e.Sounded(_, (x, y, _), words):
            sound, at = authored(words), (x, y)
        case e.Sounded(caption=words):
            feed.caption(_heard(words))
            return
        case _:
            return
    party = world.state.party
    if math.dist(at, (party.x, party.y)) <= _EARSHOT:
        turn = turn_between(party.heading, heading_of(at[0] - party.x, at[1] - party.y))
        feed.caption(_heard(comma_list((sound, say(_SIDES[round(turn / 90) % 4])))))


def _heard(sound: str) -> str:
    return composed("[{}]".format, sound)
