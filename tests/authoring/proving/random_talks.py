"""Conversations and guarded options, laid over a draft campaign. They have dice of their own."""

import random

from tests.authoring.proving import random_rules
from tests.support.tales import op

FIRST_SEED = 1000  # From here every campaign has a talk. Below, one in four from the fortieth on.
_TEXTS = ("Yes", "Yes, but", "yes", "No", "Not yet", "It's #1", "Leave")


def add_talks(draft, seed):
    """Returns the `conversations`."""
    if seed < FIRST_SEED and (seed < 40 or seed % 4):
        return {}
    draft.dice = random.Random(f"talk {seed}")
    for rule in draft.rules:
        for step in rule.get("then", ()):
            for option in step.get("options", ()):
                if draft.chance(0.5):
                    option["when"] = random_rules._condition(draft)
    speakers = [
        (floor, thing)
        for floor, thing in draft.usable
        if thing.get("actor") in ("Monk", "Stray", "Chest", "Trader")
    ]
    if not speakers:
        draft._actor(0, "Monk")
        speakers = [draft.usable[-1]]
    conversations = {}
    for floor, thing in draft.dice.sample(speakers, min(2, len(speakers))):
        thing["overrides"]["Talk"] = name = f"talk{len(conversations)}"
        conversations[name] = _conversation(draft, _key_steps(draft, f"{floor}/{thing['id']}", thing))
    return conversations


def _key_steps(draft, speaker, thing):
    """What the puzzle needs of this actor moves into its talk, as answers."""
    own = {"Stray": "recruit", "Chest": "openShop", "Trader": "openShop"}.get(thing["actor"])
    replies = [{"then": [op(own)]}] if own and draft.chance(0.75) else []
    trigger = {"event": "thing_used", "thing": speaker}
    for rule in [each for each in draft.rules if each.get("trigger") == trigger and draft.chance(0.75)]:
        draft.rules.remove(rule)
        replies.append(_once(draft, {"then": rule["then"]}, rule.get("when")))
    return replies


def _once(draft, reply, when=None):
    """So that the campaign has an end to its states."""
    flag = f"said{len(draft.named)}"
    draft.named[flag] = {"not": {"flag": flag}}
    guards = [{"named": flag}, *([when] if when else [])]
    return {"when": {"all": guards}, "then": [op("setFlag", flag=flag), *reply["then"]]}


def _conversation(draft, replies):
    dice = draft.dice
    names = ["start", "more", "last"][: draft.pick({1: 2, 2: 3, 3: 2})]
    replies += [_reply(draft) for _ in range(dice.randint(1, 3))]
    nodes = {name: {"text": f"At {name}.", "options": []} for name in names}
    for earlier, name in enumerate(names[1:]):
        nodes[names[dice.randint(0, earlier)]]["options"].append({**_reply(draft), "goto": name})
    for reply in replies:
        nodes[dice.choice(names)]["options"].append(
            reply | ({"goto": dice.choice(names)} if draft.chance(0.45) else {})
        )
    for node in nodes.values():
        texts = dice.sample(_TEXTS, len(_TEXTS))
        for number, reply in enumerate(node["options"]):
            reply["text"] = texts[number] if number < len(texts) else f"Answer {number}"
    return nodes


def _reply(draft):
    when = random_rules._condition(draft) if draft.chance(0.35) else None
    then = [random_rules._step(draft, may_end=draft.chance(0.3))] if draft.chance(0.5) else []
    repeats = all(step["op"] in ("setFlag", "take", "endGame") for step in then)
    if then and draft.chance(0.2):
        guarded = {"label": "Do", "when": random_rules._condition(draft), "then": then}
        then = [op("chooseOne", options=[guarded, {"label": "Do not"}])]
    return (
        {"then": then, **({"when": when} if when else {})} if repeats else _once(draft, {"then": then}, when)
    )
