"""Answers that lead only to more words. What their conditions read can be left out of a proof."""

from collections.abc import Callable, Iterator

from crawler.content.conversations import START, Conversation, Reply


def small_talk(conversation: Conversation, is_idle: Callable[[Reply], bool]) -> Iterator[Reply]:
    """Those that a party never needs, and is never the worse for. An idle answer's steps do not matter."""
    nodes = conversation.root
    if conversation.sure_to_end != nodes.keys():
        return
    # From these the party can always walk away, and so lose nothing by keeping to them.
    hubs = {
        name
        for name, node in nodes.items()
        if any(
            is_idle(each) and not each.is_guarded and not conversation.after(each) for each in node.options
        )
    }
    for hub in hubs:
        for reply in filter(is_idle, nodes[hub].options):

            def goes_deeper(each: Reply, hub: str = hub) -> bool:
                return conversation.after(each) not in (hub, START)

            beyond = conversation.reached([conversation.after(reply)] * goes_deeper(reply), goes_deeper)
            if reply.when and all(is_idle(each) for name in beyond for each in nodes[name].options):
                yield reply
