"""The checks of conversations, of the actors that hold them, and of remarks."""

from collections.abc import Iterator

from crawler.content import steps
from crawler.content.actors import ActorKind
from crawler.content.campaign import Campaign
from crawler.content.conversations import START, Conversation
from crawler.content.holders import Holder
from crawler.content.names import Names
from crawler.rules import Problem
from crawler.rules.origins import Origin
from crawler.rules.problems import error_at, suggest, warning_at


def talk_problems(names: Names) -> Iterator[Problem]:
    campaign = names.campaign
    for holder in names.holders:
        if isinstance(holder.value, Conversation):
            yield from _nodes(holder, holder.value)
        yield from _steps(names, holder)
    for name, origin in campaign.kind_origins.items():
        if (kind := campaign.kinds.get(name)) and kind.talk:
            placed = campaign.things.get(name)
            yield from _speaker(campaign, kind, origin.at("Talk"), placed.floor if placed else "")


def _nodes(holder: Holder, conversation: Conversation) -> Iterator[Problem]:
    nodes, label = conversation.root, holder.label
    if START not in nodes:
        yield error_at(holder.origin, "unknown-name", f"{label}: there is no node `start` to begin at")
    reached = conversation.reached([START])
    for name, node in nodes.items():
        if reached and name not in reached:
            message = f"{label}: nothing leads to `{name}` from `start`"
            yield warning_at(holder.origin.at(name), "unreachable-node", message)
        for number, reply in enumerate(node.options):
            origin = holder.origin.at(name, "options", number, "goto")
            if reply.goto and reply.goto not in nodes:
                hint = suggest(reply.goto, nodes)
                message = f"{label}: `goto` names `{reply.goto}`, and there is no such node{hint}"
                yield error_at(origin, "unknown-name", message)
            elif reply.goto and reply.opens_shop:
                message = f"{label}: `openShop` ends the talk, so this `goto` is never followed"
                yield warning_at(origin, "idle-step", message)


def _steps(names: Names, holder: Holder) -> Iterator[Problem]:
    for keys, part in holder.models:
        if isinstance(part, steps.Recruit | steps.OpenShop) and not isinstance(holder.value, Conversation):
            message = f"{holder.label}: `{part.op}` does nothing outside a conversation"
            yield warning_at(holder.origin.at(*keys), "idle-step", message)
        speaker = part.speaker if isinstance(part, steps.Say) and part.style == "remark" else ""
        if speaker and speaker not in (units := names.known("unit")):
            message = f"{holder.label}: no actor is named `{speaker}`{suggest(speaker, units)}"
            yield warning_at(holder.origin.at(*keys, "speaker"), "unknown-name", message)


def _speaker(campaign: Campaign, kind: ActorKind, origin: Origin, floor: str) -> Iterator[Problem]:
    """One that stands on a floor needs its conversation among the rules of that floor."""
    anywhere: dict[str, Conversation] = {}
    for each in campaign.plans:
        anywhere |= _conversations(campaign, each)
    known = _conversations(campaign, floor) if floor and kind.talk in anywhere else anywhere
    label = f"actor `{kind.name}`"
    if kind.talk not in known:
        why = f" for the floor `{floor}`" if kind.talk in anywhere else suggest(kind.talk, known)
        yield error_at(origin, "unknown-name", f"{label}: `conversations` has no `{kind.talk}`{why}")
    elif floor:
        written = {step.op for step in steps.all_steps(known[kind.talk].its_steps)}
        for op, flag, has in (
            ("recruit", "Recruit", "Recruit" in kind.flags),
            ("openShop", "Shop", kind.trades),
        ):
            if op in written and not has:
                message = (
                    f"{label}: `{op}` in `{kind.talk}` does nothing, as the actor lacks the flag `{flag}`"
                )
                yield warning_at(origin, "idle-step", message)


def _conversations(campaign: Campaign, floor: str) -> dict[str, Conversation]:
    book = campaign.rules(floor, campaign.default_difficulty)
    return dict(book.definitions("conversations", Conversation))
