"""A rule file's `conversations`: what an actor says, and what the party may answer."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Annotated, Any

from pydantic import ConfigDict, Field, RootModel, model_validator

from crawler.content import steps
from crawler.content.actors import ActorKind
from crawler.fixtures.fields import Key, Speech
from crawler.phrases import marked
from crawler.rules import When
from crawler.rules.problems import REMARKS, Strict

START = "start"
LEAVE, END_THE_TALK = marked(("Leave", "End the talk"))
MOST_NODES, MOST_REPLIES = 500, 100


class Reply(Strict):
    """One of a node's `options`. It ends the talk unless it has a `goto`."""

    text: Speech = Field(min_length=1)
    when: When | None = None
    then: steps.Steps = ()
    goto: Key = ""

    @property
    def recruits(self) -> bool:
        """Then it is offered only while the party has room."""
        return any(isinstance(step, steps.Recruit) and not step.when for step in self.then)

    @property
    def opens_shop(self) -> bool:
        return any(isinstance(step, steps.OpenShop) and not step.when for step in self.then)

    @property
    def is_guarded(self) -> bool:
        return self.when is not None or self.recruits


class Node(Strict):
    """What the actor says, and the answers to it."""

    text: Speech = ""
    options: tuple[Reply, ...] = Field((), max_length=MOST_REPLIES)

    @property
    def leaving(self) -> Reply:
        """The answer that the game adds where the author's own offer no way out. It reads unlike them."""
        return Reply(text=END_THE_TALK if any(each.text == LEAVE for each in self.options) else LEAVE)


class Conversation(RootModel[dict[Key, Node]]):
    """Its nodes, by name. It begins at `start`."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    root: Annotated[dict[Key, Node], Field(max_length=MOST_NODES)]

    @model_validator(mode="before")
    @classmethod
    def _without_remarks(cls, raw: Any) -> Any:
        if not isinstance(raw, dict):
            raise ValueError('a conversation is an object of nodes, such as {"start": {"text": "Well?"}}')
        return {name: node for name, node in raw.items() if name not in REMARKS or isinstance(node, dict)}

    @cached_property
    def replies(self) -> list[Reply]:
        return [reply for node in self.root.values() for reply in node.options]

    @cached_property
    def its_steps(self) -> tuple[steps.Step, ...]:
        return tuple(step for reply in self.replies for step in reply.then)

    @cached_property
    def sure_to_end(self) -> frozenset[str]:
        """The nodes from which answers that are always on offer lead out."""
        found = {name for name, node in self.root.items() if not node.options} | {""}
        while more := {
            name
            for name, node in self.root.items()
            if name not in found
            if any(not reply.is_guarded and self.after(reply) in found for reply in node.options)
        }:
            found |= more
        return frozenset(found - {""})

    def after(self, reply: Reply) -> str:
        """The next node, or nothing if the talk ends there."""
        return reply.goto if reply.goto in self.root and not reply.opens_shop else ""

    def reached(self, firsts: Iterable[str], follows: Callable[[Reply], bool] = lambda _: True) -> list[str]:
        """These nodes and all that they lead to, nearest first."""
        found = [name for name in dict.fromkeys(firsts) if name in self.root]
        for name in found:
            onward = dict.fromkeys(self.after(reply) for reply in self.root[name].options if follows(reply))
            found += [each for each in onward if each and each not in found]
        return found

    def closing_steps(self, speaker: ActorKind) -> list[steps.Step]:
        """A Recruit joins and a Shop opens as the talk ends, unless some answer has a step for that."""
        written = {step.op for step in steps.all_steps(self.its_steps)}
        due = {"recruit": "Recruit" in speaker.flags, "openShop": speaker.trades}
        return [steps.parse_step({"op": op}) for op, is_due in due.items() if is_due and op not in written]


def label_of(name: str) -> str:
    """The source of a conversation's steps."""
    return f"the conversation `{name}`"
