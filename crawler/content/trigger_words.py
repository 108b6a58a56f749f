"""Triggers in words."""

from crawler.content.effects import Trigger
from crawler.content.figures import number, plain
from crawler.phrases import marked, say, say_count

_WHO = marked({"ally": "an ally", "foe": "a foe", "any": "anyone"})
_PLAIN_EVENTS = marked(
    {
        "game_started": "when the game begins",
        "floor_entered": "on reaching a floor",
        "flag_changed": "at a turn in the story",
        "battle_started": "when a battle begins",
        "battle_ended": "after a battle",
    }
)
_PHASES = marked(
    {
        "Player Unit": "at the start of the party's turn",
        "Opposition Unit": "at the start of the monsters' turn",
        "": "at the start of either side's turn",
    }
)
# Each for the holder's own, and for another's.
_TURNS = marked(
    {
        "turn_started": ("each round, before acting", "before {who}'s turn"),
        "turn_ended": ("each round, after acting", "after {who}'s turn"),
    }
)
_CHANGES = marked(
    {
        "up": ("when {stat} rises", "when {who}'s {stat} rises"),
        "down": ("when {stat} falls", "when {who}'s {stat} falls"),
        None: ("when {stat} changes", "when {who}'s {stat} changes"),
    }
)
_MOVES = marked(
    {
        "ready": "when {item} is readied",
        "worn": "when {item} is put on",
        "pack": "when {item} is put in a pack",
        "spent": "when {item} is spent",
        "gone": "when {item} is given up",
        None: "when {item} is moved",
    }
)
# The holder does it, it is done to the holder, or it is done to another.
_BLOWS = marked(
    {
        "damaged": ("on hurting {who}", "when hurt", "when {who} is hurt"),
        "unit_defeated": ("on defeating {who}", "when defeated", "when {who} is defeated"),
    }
)


def trigger_words(trigger: Trigger) -> str:
    """Of a unit's own effect, so with no `who` or `by` it is about that unit."""
    who, by = trigger.who or ("any" if trigger.by else "self"), trigger.by or "any"
    doer = by if who == "any" else who
    match trigger.event:
        case "timer":
            seconds = trigger.seconds or 0
            return say_count(
                "every {count} second of exploring",
                "every {count} seconds of exploring",
                seconds,
                count=number(seconds),
            )
        case "square_entered":
            return say("in a certain place" if trigger.is_bounded else "with each square walked")
        case "thing_used":
            return say("on using a certain thing" if trigger.thing else "on using a thing")
        case "phase_started":
            return say(_PHASES.get(trigger.phase or "", _PHASES[""]))
        case "turn_started" | "turn_ended":
            return say(_TURNS[trigger.event][who != "self"], who=_someone(who))
        case "action_performed":
            words = marked("after using {action}" if doer == "self" else "after {who} uses {action}")
            return say(words, who=_someone(doer), action=trigger.action or say("an ability"))
        case "damaged":
            when = _done_to("damaged", who, by)
            return say("{when} with {tag} damage", when=when, tag=plain(trigger.tag)) if trigger.tag else when
        case "unit_defeated":
            return _done_to("unit_defeated", who, by, trigger.actor)
        case "tracker_adjusted":
            stat = plain(trigger.tracker) if trigger.tracker else say("health, shield, heat or morale")
            when = say(_CHANGES[trigger.direction][who != "self"], who=_someone(who), stat=stat)
            cause = say("the holder") if by == "self" else _someone(by)
            return when if by == "any" else say("{when} through {who}", when=when, who=cause)
        case "item_moved" | "item_depleted":
            is_used_up = trigger.event == "item_depleted"
            when = say(
                "when {item} is used up" if is_used_up else _MOVES[trigger.into],
                item=trigger.item or say("an item"),
            )
            return when if doer == "self" else say("{when} by {who}", when=when, who=_someone(doer))
    return say(_PLAIN_EVENTS[trigger.event])


def _someone(relation: str) -> str:
    return say(_WHO.get(relation, marked("oneself")))


def _done_to(event: str, who: str, by: str, name: str | None = None) -> str:
    doing, to_holder, to_another = _BLOWS[event]
    when = say(
        doing if by == "self" else to_holder if who == "self" else to_another, who=name or _someone(who)
    )
    return when if by in ("self", "any") else say("{when} by {who}", when=when, who=_someone(by))
