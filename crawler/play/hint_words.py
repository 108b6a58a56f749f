"""The prover's advice in a player's words: names and directions, and never an id or a square."""

import math
from collections.abc import Iterator

from crawler.grid import centre, heading_of
from crawler.phrases import composed, joined, marked, numeral, say
from crawler.play.advice import Advice, Deed
from crawler.play.words import save_title
from crawler.world.world import World

# By the prover's verbs. From `outrun` on, they are what one of those comes to in a plainer word.
DEEDS = marked(
    {
        "use": "Use the {name}, {where}.",
        "sight": "Look closely at the wall {where}: something is hidden there.",
        "attack": "Defeat {actor}, {where}.",
        "discard": "Throw away the {name}.",
        "apply": "Use the {name} from your pack.",
        "step": "Walk to the marked place, {where}.",
        "wait": "Wait a while.",
        "push": "Push the {name}, {where}, one square to the {side}.",
        "shoot": "Shoot the {name}, {where}.",
        "timeout": "Wait until the {name} springs back.",
        "carried": "Step onto the {name}, {where}.",
        "outrun": "Get to the marked place, {where}, before the {name} springs back.",
        "hurry": "Hurry on, before it springs back.",
        "open": "Open the {name}, {where}.",
        "pick up": "Pick up the {name}, {where}.",
        "meet": "Go up to {actor}, {where}, and press {Action A}.",
        "search": "Search what {actor} left behind, {where}.",
        "uncover": "Look closely at the wall {where}, and open what you find.",
        "travel": "Take the {name}, {where}.",
        "enter": "Step onto the {name}, {where}.",
    }
)
_WITHOUT_A_DEED = marked(
    {
        "unsure": "There is no sure hint from here.",
        "busy": "Finish what is under way, and then ask again.",
        "edited": "The campaign's files have changed since the game read them, so there is no sure hint.",
        "failed": "The hint could not be worked out. Ask again to try once more.",
    }
)
_COMPASS = marked(
    ("north", "north-west", "west", "south-west", "south", "south-east", "east", "north-east")
)  # Anticlockwise, as headings go. Each follows "to the".
_BESIDE, _NEAR, _FAR = 1.5, 10, 36  # Metres.


def advice(given: Advice, world: World) -> str:
    if given.deed:
        aim = [say("After that:"), *_sentences(given.aim, world)] if given.aim else []
        return joined("\n\n", (joined(" ", _sentences(given.deed, world)), joined(" ", aim)))
    if given.verdict != "lost":
        return say(_WITHOUT_A_DEED[given.verdict])
    save = say("None of your saves is known to be winnable.")
    if given.save:
        words = marked("The newest save that is sure to be winnable is “{slot}”, on {place}.")
        save = say(words, slot=save_title(given.save), place=given.save_place)
    return joined(" ", (say("This game can no longer be won."), save))


def _sentences(deed: Deed, world: World) -> Iterator[str]:
    yield from (say("Take off the {name}.", name=gear) for gear in deed.take_off)
    if deed.wear:
        yield say("Put on the {name}.", name=deed.wear)
    side = say(deed.side)
    words = DEEDS.get(deed.verb, DEEDS["use" if deed.name else "step"])
    # An actor's may be a person's, and so has no article put before it.
    name = composed(lambda said: said.removeprefix("The "), deed.name)
    yield say(words, name=name, actor=deed.name, where=_where(deed, world), side=side)
    if deed.hurry:
        yield say("Be quick: it is against a timer.")
    if deed.spot:
        yield say("Keep to the dotted way on the map, right to its end and no further.")
    yield from (say("Answer “{text}”.", text=text) for text in deed.answers)
    for item, amount in deed.goods:
        yield say(
            "Come away with the {name}.",
            name=item if amount == 1 else say("{name} ({count})", name=item, count=numeral(amount)),
        )


def _where(deed: Deed, world: World) -> str:
    if deed.floor != world.state.floor:
        return say("on {place}", place=world.campaign.plans[deed.floor].title)
    party = world.state.party
    x, y = centre(deed.square or party.square)
    distance = math.hypot(x - party.x, y - party.y)
    side = say(_COMPASS[round(heading_of(x - party.x, y - party.y) / 45) % 8])
    if distance < _BESIDE:
        return say("right beside you")
    if distance < _NEAR:
        return say("close by to the {side}", side=side)
    return say("far to the {side}", side=side) if distance > _FAR else say("to the {side}", side=side)
