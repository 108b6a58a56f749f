"""Reads and changes the nodes of one conversation, whatever its file holds."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from crawler.content.conversations import MOST_NODES, MOST_REPLIES, START
from crawler.editor.model.project import Project, Refused
from crawler.editor.model.story import writing
from crawler.editor.model.story.difference import as_list, as_object, as_text
from crawler.editor.model.story.layers import Entry, Layers, RuleFile
from crawler.rules.problems import REMARKS

_WORDS_IN_A_NAME = 3


@dataclass(frozen=True)
class Option:
    text: str
    goto: str
    when: Any
    steps: tuple[str, ...]  # Their ops.


@dataclass(frozen=True)
class Node:
    text: str
    options: tuple[Option, ...]


def nodes_of(conversation: Any) -> dict[str, Node]:
    nodes = as_object(conversation).items()
    return {
        name: _node(as_object(raw)) for name, raw in nodes if name not in REMARKS or isinstance(raw, dict)
    }


def fault_in(nodes: dict[str, Node]) -> str:
    """The first that can be seen without the rest of the campaign, or nothing."""
    if START not in nodes:
        return f"There is no node `{START}` to begin at. Add a node, and it will be that one."
    for name, node in nodes.items():
        for number, option in enumerate(node.options, 1):
            if not option.text:
                return f"Option {number} of `{name}` has no words. Write some, or delete it."
            if option.goto and option.goto not in nodes:
                return f"Option {number} of `{name}` leads to `{option.goto}`, and there is no such node."
    return ""


def _node(raw: dict[str, Any]) -> Node:
    options = (
        Option(
            as_text(each.get("text")),
            as_text(each.get("goto")),
            each.get("when"),
            tuple(as_text(as_object(step).get("op")) for step in as_list(each.get("then"))),
        )
        for each in map(as_object, as_list(raw.get("options")))
    )
    return Node(as_text(raw.get("text")), tuple(options))


class NodeEditor:
    """Its changes are made inside `Project.edit`, and go to the last of the `stack`."""

    def __init__(self, project: Project, entry: Entry, stack: list[RuleFile]) -> None:
        self.project, self.entry, self.stack = project, entry, stack

    @property
    def raw(self) -> dict[str, Any]:
        layers = Layers(self.project)
        return as_object(layers.value(self.entry, [*map(layers.now, self.stack)]))

    def raw_option(self, node: str, number: int) -> dict[str, Any]:
        options = as_list(as_object(self.raw.get(node)).get("options"))
        return as_object(options[number]) if number < len(options) else {}

    def free_name(self, words: str = "") -> str:
        """For a new node, from the longest words of the option that will lead to it."""
        found, taken = re.findall(r"[^\W_]+", re.sub("['’]", "", words.casefold())), {*self.raw, *REMARKS}
        kept = sorted(found, key=len, reverse=True)[:_WORDS_IN_A_NAME]
        stem = "_".join(dict.fromkeys(word for word in found if word in kept))[:40] or "node"
        return next(name for n in count(1) if (name := stem if n == 1 else f"{stem}_{n}") not in taken)

    def add_node(self, name: str = "") -> str:
        raw = self.raw
        name = name or (self.free_name() if START in raw else START)
        self._refuse_if_taken(name)
        if len(raw) >= MOST_NODES:
            raise Refused(f"A conversation holds up to {MOST_NODES} nodes.")
        self._write({**raw, name: {"text": ""}})
        return name

    def set_text(self, node: str, text: str) -> None:
        raw = self.raw
        self._write({**raw, node: {**as_object(raw.get(node)), "text": text}})

    def add_option(self, node: str, text: str, at: int | None = None) -> None:
        def insert(options: list[Any]) -> None:
            if len(options) >= MOST_REPLIES:
                raise Refused(f"A node holds up to {MOST_REPLIES} options.")
            options.insert(len(options) if at is None else at, {"text": text})

        self._change_options(node, insert)

    def set_option(self, node: str, number: int, option: Any) -> None:
        self._change_options(node, lambda options: options.__setitem__(number, option))

    def set_option_text(self, node: str, number: int, text: str) -> None:
        self.set_option(node, number, {**self.raw_option(node, number), "text": text})

    def remove_option(self, node: str, number: int) -> None:
        self._change_options(node, lambda options: options.pop(number))

    def move_option(self, node: str, number: int, to: int) -> None:
        self._change_options(node, lambda options: options.insert(to, options.pop(number)))

    def lead(self, node: str, number: int, to: str) -> None:
        """To a node, which is made if there is none of that name. With no name, the option ends the talk."""
        if to and to not in self.raw:
            self.add_node(to)
        option = {**self.raw_option(node, number), "goto": to}
        self.set_option(node, number, {key: each for key, each in option.items() if to or key != "goto"})

    def branch(self, node: str, number: int) -> str:
        """Leads an option to a new node."""
        name = self.free_name(as_text(self.raw_option(node, number).get("text")))
        self.lead(node, number, name)
        return name

    def duplicate_node(self, node: str) -> str:
        raw, name = self.raw, self.add_node(self.free_name(node))
        self._write({**raw, name: raw[node]})
        return name

    def rename_node(self, old: str, new: str) -> None:
        if old == START:
            raise Refused(f"A conversation begins at `{START}`, so that node keeps its name.")
        self._refuse_if_taken(new)
        self._replace_everywhere(old, new)

    def delete_node(self, name: str) -> None:
        """The options that led to it now end the talk."""
        if name == START:
            raise Refused(f"A conversation begins at `{START}`, so that node cannot be deleted.")
        self._replace_everywhere(name, "")

    def _refuse_if_taken(self, name: str) -> None:
        if name in self.raw:
            raise Refused(f"There is a node `{name}` already.")

    def _write(self, raw: dict[str, Any]) -> None:
        writing.write(self.project, self.entry, self.stack, raw)

    def _change_options(self, node: str, change: Callable[[list[Any]], object]) -> None:
        raw = self.raw
        fields = dict(as_object(raw.get(node)))
        fields["options"] = options = list(as_list(fields.get("options")))
        change(options)
        self._write({**raw, node: {key: each for key, each in fields.items() if options or key != "options"}})

    def _replace_everywhere(self, old: str, new: str) -> None:
        """Also where a floor or a difficulty changes the conversation."""
        for file in Layers(self.project).speaking_of(self.entry):
            document, place = writing.document_of(self.project, file), (self.entry.section, self.entry.name)
            if old in as_object(document.get(place)):
                document.rename((*place, old), new) if new else document.remove((*place, old))
            written = document.get(place)
            for node in as_object(written).values():
                options = as_object(node).get("options")
                for option in map(as_object, as_list(as_object(options).get("extend", options))):
                    if option.get("goto") == old:
                        option.update(goto=new) if new else option.pop("goto")
            document.set(place, written)
