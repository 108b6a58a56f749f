"""A conversation in play. An answer's steps, and the scripts that they set off, run before the next node."""

from collections.abc import Iterable

from crawler.content.conversations import START, Conversation, Reply, label_of
from crawler.phrases import marked, phrase
from crawler.world import actors, inventory
from crawler.world.attributes import UnitScope
from crawler.world.events import Refused, Said, TradeOpened
from crawler.world.state import ActorState, Choice, Frame, Talk
from crawler.world.world import World


def begin(world: World, actor: ActorState) -> bool:
    """False if the actor has no conversation to begin."""
    unit, kind = actor.unit, world.kind(actor.unit)
    conversation = _conversation(world, kind.talk)
    if conversation and START in conversation.root:
        world.state.talk = Talk(
            kind.talk, actor.id, unit.name, unit.kind, world.state.floor, START, kind.says
        )
        return True
    if kind.talk:
        world.diagnose(f"`{unit.name}` cannot talk: there is no conversation `{kind.talk}` with a `start`")
    return False


def go_on(world: World) -> None:
    """Once no steps are left to run: puts the next node to the player, or ends the talk."""
    state, talk = world.state, world.state.talk
    if talk is None or state.choice or state.frames:
        return
    conversation = _conversation(world, talk.conversation)
    goes_on = not state.ending and not state.battle and state.floor == talk.floor
    if goes_on and conversation and talk.node in conversation.root:
        _ask(world, talk, conversation)
        return
    state.talk = None
    if goes_on and talk.opens_shop and (actor := _speaker(world, talk)):
        open_shop(world, actor)


def answer(world: World, talk: Talk, option: int) -> None:
    """Queues what the answer does."""
    conversation = _conversation(world, talk.conversation)
    assert conversation is not None
    reply = _replies(conversation, talk)[option]
    world.emit(Said(reply.text, "talk", world.leader.name))
    talk.node, talk.offered, talk.greeting = conversation.after(reply), [], ""
    if reply.goto and reply.goto not in conversation.root:
        world.diagnose(f"{label_of(talk.conversation)} has no node `{reply.goto}`, and ended there")
    closing = [] if talk.node else conversation.closing_steps(world.campaign.kinds[talk.kind])
    party = [unit.id for unit in world.state.party.units]
    world.state.frames += [
        Frame(list(todo), world.leader.id, list(party), label_of(talk.conversation))
        for todo in (reply.then, closing)
        if todo
    ]


def recruit_speaker(world: World, source: str) -> None:
    talk = _talk_behind(world, source)
    actor = _speaker(world, talk) if talk else None
    if actor and "Recruit" in world.kind(actor.unit).flags:
        if actors.party_has_room(world):
            actors.recruit(world, actor)
        else:
            world.emit(Refused(actor.unit.name, marked("The party is full")))


def end_in_shop(world: World, source: str) -> None:
    if talk := _talk_behind(world, source):
        talk.node, talk.opens_shop = "", world.campaign.kinds[talk.kind].trades


def open_shop(world: World, actor: ActorState) -> None:
    if "Purge" in world.kind(actor.unit).flags:
        inventory.gain_essence(world, actor.unit.essence)
        actor.unit.essence = 0.0
    world.emit(TradeOpened(actor.id))


def fit_to_campaign(world: World) -> Iterable[str]:
    """For a save made in mid-talk, whose conversation may have been edited since. Says what had to give."""
    state, talk = world.state, world.state.talk
    if talk is None:
        return ()
    conversation = _conversation(world, talk.conversation)
    is_asking = bool(talk.offered)
    nodes = ("", *conversation.root) if conversation else ()
    if not conversation or talk.kind not in world.campaign.kinds or talk.node not in nodes:
        state.talk, state.choice = None, None if is_asking else state.choice
        return [
            phrase("The talk with {name} was broken off: its conversation has changed.", name=talk.speaker)
        ]
    if is_asking and not _is_as_asked(world, talk, conversation):
        state.choice, talk.offered = None, []
        go_on(world)
    return ()


def _is_as_asked(world: World, talk: Talk, conversation: Conversation) -> bool:
    node, choice = conversation.root.get(talk.node), world.state.choice
    if not (node and choice and all(-1 <= number < len(node.options) for number in talk.offered)):
        return False
    texts = [reply.text for reply in _replies(conversation, talk)]
    return (choice.prompt, choice.options) == (node.text, texts)


def _ask(world: World, talk: Talk, conversation: Conversation) -> None:
    node = conversation.root[talk.node]
    talk.offered = [n for n, reply in enumerate(node.options) if _is_offered(world, reply)]
    with world.rolling(False):
        way_out = _way_out(world, talk, conversation)
        if not talk.offered or (way_out is None and _comes_back(world, talk, conversation)):
            way_out = len(talk.offered)
            talk.offered.append(-1)
    texts = [reply.text for reply in _replies(conversation, talk)]
    world.state.choice = Choice(node.text, texts, world.leader.id, way_out or 0)
    for line in filter(None, (talk.greeting, node.text)):
        world.emit(Said(line, "talk", talk.speaker))


def _way_out(world: World, talk: Talk, conversation: Conversation) -> int | None:
    """The answer that begins the shortest way to the end of the talk, by those on offer as things stand."""
    waiting = list(enumerate(map(conversation.after, _replies(conversation, talk))))
    seen = {talk.node}
    for first, name in waiting:
        if not name:
            return first
        if name not in seen:
            seen.add(name)
            offered = [reply for reply in conversation.root[name].options if _is_offered(world, reply)]
            waiting += [(first, conversation.after(reply)) for reply in offered] or [(first, "")]
    return None


def _comes_back(world: World, talk: Talk, conversation: Conversation) -> bool:
    firsts = map(conversation.after, _replies(conversation, talk))
    return talk.node in conversation.reached(firsts, lambda reply: _is_offered(world, reply))


def _is_offered(world: World, reply: Reply) -> bool:
    facts = UnitScope(world, world.leader, world.leader).facts()
    return world.rules.holds(reply.when, facts) and (not reply.recruits or actors.party_has_room(world))


def _replies(conversation: Conversation, talk: Talk) -> list[Reply]:
    node = conversation.root[talk.node]
    return [node.options[number] if number >= 0 else node.leaving for number in talk.offered]


def _conversation(world: World, name: str) -> Conversation | None:
    return world.rules.definitions("conversations", Conversation).get(name)


def _talk_behind(world: World, source: str) -> Talk | None:
    talk = world.state.talk
    return talk if talk and source == label_of(talk.conversation) else None


def _speaker(world: World, talk: Talk) -> ActorState | None:
    actor = world.actors_by_id.get(talk.actor)
    return actor if actor and actor.present else None
