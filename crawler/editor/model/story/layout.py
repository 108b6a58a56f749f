"""Lays a conversation out from left to right, each node one column after the first that leads to it.

So a line only ever crosses the gap between two columns. An option that leads anywhere else is labelled.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby

from crawler.content.conversations import START
from crawler.editor.model.story.nodes import Node

GAP, GAP_BETWEEN_GROUPS = 10.0, 50.0


@dataclass
class Layout:
    columns: dict[str, int] = field(default_factory=dict)
    tops: dict[str, float] = field(default_factory=dict)
    parents: dict[str, tuple[str, int]] = field(default_factory=dict)  # The option that first leads to each.
    roots: dict[str, str] = field(default_factory=dict)  # `start`, or else a node that it never reaches.

    def is_onward(self, node: str, to: str) -> bool:
        return self.roots.get(to) == self.roots[node] and self.columns[to] == self.columns[node] + 1


def laid_out(nodes: Mapping[str, Node], heights: Mapping[str, float]) -> Layout:
    """What `start` does not reach goes below it."""
    layout, bottom = Layout(), 0.0
    led_to = {option.goto for node in nodes.values() for option in node.options}
    for root in sorted(nodes, key=lambda name: (name != START, name in led_to)):
        if root in layout.roots:
            continue
        group = _spread(layout, nodes, heights, root)
        shift = bottom - min(layout.tops[name] for name in group)
        layout.tops |= {name: layout.tops[name] + shift for name in group}
        bottom = max(layout.tops[name] + heights[name] for name in group) + GAP_BETWEEN_GROUPS
    return layout


def _spread(layout: Layout, nodes: Mapping[str, Node], heights: Mapping[str, float], root: str) -> list[str]:
    layout.columns[root], layout.tops[root], layout.roots[root] = 0, 0.0, root
    group, column = [root], [root]
    while column:
        onward = []
        for name in column:
            for number, option in enumerate(nodes[name].options):
                if (to := option.goto) in nodes and to not in layout.roots:
                    layout.columns[to], layout.roots[to] = layout.columns[name] + 1, root
                    layout.parents[to] = name, number
                    onward.append(to)
        wishes = []
        for parent, names in groupby(onward, lambda name: layout.parents[name][0]):
            sizes = [heights[name] + GAP for name in names]
            top = layout.tops[parent] + (heights[parent] + GAP - sum(sizes)) / 2
            wishes += [top + sum(sizes[:number]) for number in range(len(sizes))]
        layout.tops |= zip(onward, _packed(wishes, [heights[name] + GAP for name in onward]), strict=True)
        group, column = group + onward, onward
    return group


def _packed(wishes: list[float], sizes: list[float]) -> list[float]:
    """Tops in the same order, as near to those wished as they can be with no overlap."""
    blocks: list[tuple[float, list[float]]] = []  # Each is a top, and the sizes that touch below it.
    for wish, size in zip(wishes, sizes, strict=True):
        top, held = wish, [size]
        while blocks and blocks[-1][0] + sum(blocks[-1][1]) > top:
            above, first = blocks.pop()
            top = (above * len(first) + (top - sum(first)) * len(held)) / (len(first) + len(held))
            held = first + held
        blocks.append((top, held))
    return [top + sum(held[:number]) for top, held in blocks for number in range(len(held))]
