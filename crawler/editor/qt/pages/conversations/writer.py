"""Keeps a conversation's graph and form on the same choice, and makes the edits that either asks for."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from crawler.content.conversations import START
from crawler.editor.model.story.nodes import Node, NodeEditor, nodes_of
from crawler.editor.qt import dialogs
from crawler.editor.qt.pages.conversations.graph import Graph
from crawler.editor.qt.pages.conversations.node_form import Change, NodeForm
from crawler.editor.qt.widgets import add_action, named
from crawler.editor.qt.workspace import Workspace


class Writer(QObject):
    wants_the_form = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.editor: NodeEditor | None = None
        self.nodes: dict[str, Node] = {}
        self.node = START
        self.number: int | None = None  # Of the chosen option. One past the last is the form's blank line.
        self.graph, self.form = named("graph", Graph()), NodeForm(workspace)
        self.menu = QMenu(self.graph)
        # Each has its label, its keys and what must be chosen for it.
        table: dict[str, tuple[str, str, str, Callable[[], object]]] = {
            "add node": ("Add a Node", "Ctrl+Shift+N", "", self.add_node),
            "add option": ("Add an Option", "Ctrl+Shift+Return", "node", lambda: self._add_option(self.node)),
            "follow option": ("Go On", "Ctrl+Return", "node", self._go_on),
            "back": ("Go Back", "Alt+Left", "child", self._go_back),
            "lead back": ("Lead the Option Back", "Ctrl+B", "option", self._lead_back),
            "end": ("End the Talk at the Option", "Ctrl+L", "option", partial(self._lead, "")),
            "move option up": ("Move the Option Up", "Alt+Up", "option", partial(self._move_option, -1)),
            "move option down": ("Move the Option Down", "Alt+Down", "option", partial(self._move_option, 1)),
            "delete option": ("Delete the Option", "", "option", self._delete_option),
            "rename node": ("Rename the Node...", "Shift+F2", "node", self._ask_to_rename),
            "duplicate node": ("Duplicate the Node", "", "node", self._duplicate_node),
            "delete node": ("Delete the Node", "", "node", self._delete_node),
        }
        self._actions = {
            name: (add_action(self.menu, label, keys, do), needs)
            for name, (label, keys, needs, do) in table.items()
        }
        self.graph.chosen.connect(self.choose)
        self.graph.opened.connect(self.begin)
        self.graph.led.connect(self._drop)
        self.graph.node_wanted.connect(self.add_node)
        self.graph.option_wanted.connect(self._add_option)
        self.graph.menu_wanted.connect(self.menu.popup)
        self.form.chosen.connect(self.choose)
        self.form.changed.connect(self._edit)
        self.form.asked.connect(lambda name: self._actions[name][0].trigger())

    @property
    def option(self) -> int | None:
        """The chosen one, if it is written."""
        node = self.nodes.get(self.node)
        return self.number if node and self.number is not None and self.number < len(node.options) else None

    def show_conversation(self, editor: NodeEditor | None) -> None:
        is_another = _identity(editor) != _identity(self.editor)
        parent = self.graph.boxes.layout.parents.get(self.node, (START, None))
        self.editor, self.nodes = editor, nodes_of(editor.raw if editor else None)
        self.graph.show_nodes(self.nodes, is_another=is_another)
        if is_another:
            self.choose(START)
        else:
            self.choose(*((self.node, self.number) if self.node in self.nodes else parent))

    def choose(self, node: str, number: int | None = None) -> None:
        if node not in self.nodes:
            node, number = START if START in self.nodes else next(iter(self.nodes), ""), None
        is_there = node in self.nodes
        self.node, self.number = node, None if number is None else min(number, len(self.nodes[node].options))
        self.graph.choose((node, self.number))
        self.form.setVisible(is_there)
        if self.editor and is_there:
            self.form.show_node(self.editor, self.nodes, node, self.number)
        has = {
            "": self.editor is not None,
            "node": is_there,
            "option": self.option is not None,
            "child": node in self.graph.boxes.layout.parents,
        }
        for action, needs in self._actions.values():
            action.setEnabled(has[needs])

    def begin(self) -> None:
        self.wants_the_form.emit()
        self.form.begin()

    def command(self, name: str) -> bool:
        """Whether it was the graph's, from the Edit menu."""
        if name not in ("delete", "duplicate") or not self.graph.hasFocus():
            return False
        self._actions[f"{name} {'node' if self.option is None or name == 'duplicate' else 'option'}"][
            0
        ].trigger()
        return True

    def add_node(self) -> None:
        self._open(self._edit("Add a Node", lambda editor: editor.add_node()))

    def _edit(self, label: str, change: Change, run: Hashable = None) -> object:
        """Gives what the change does, or None if it was refused."""
        made = None
        if self.editor:
            with self.workspace.edit(label, run and (_identity(self.editor), run)):
                made = change(self.editor)
        return made

    def _open(self, node: object, number: int | None = None) -> None:
        if isinstance(node, str):
            self.choose(node, number)
            self.begin()

    def _add_option(self, node: str) -> None:
        self._open(node, len(self.nodes[node].options))

    def _go_on(self) -> None:
        """From a node's text to its first option, and from an option to its node, made if need be."""
        if (number := self.option) is None:
            self._open(self.node, self.number or 0)
        elif (to := self.nodes[self.node].options[number].goto) in self.nodes:
            self._open(to)
        elif to:
            self._open(self._edit("Add a Node", lambda editor: editor.add_node(to)))
        else:
            self._drop(self.node, number, "")

    def _go_back(self) -> None:
        """To the line after the option that leads here, where the next is written."""
        node, number = self.graph.boxes.layout.parents[self.node]
        self._open(node, number + 1)

    def _lead_back(self) -> None:
        self._lead(self.graph.boxes.layout.parents.get(self.node, (START, 0))[0])

    def _lead(self, to: str) -> None:
        self._edit("Lead an Option", lambda editor: editor.lead(self.node, self.option or 0, to))

    def _drop(self, node: str, number: int, to: str) -> None:
        if to:
            self._edit("Lead an Option", lambda editor: editor.lead(node, number, to))
        else:
            self._open(self._edit("Add a Node", lambda editor: editor.branch(node, number)))

    def _move_option(self, by: int) -> None:
        number, is_writing = self.option or 0, not self.graph.hasFocus()
        if 0 <= number + by < len(self.nodes[self.node].options):
            self._edit("Move an Option", lambda editor: editor.move_option(self.node, number, number + by))
            (self._open if is_writing else self.choose)(self.node, number + by)

    def _delete_option(self) -> None:
        self._edit("Delete an Option", lambda editor: editor.remove_option(self.node, self.option or 0))

    def _duplicate_node(self) -> None:
        self._open(self._edit("Duplicate a Node", lambda editor: editor.duplicate_node(self.node)))

    def _delete_node(self) -> None:
        self._edit("Delete a Node", lambda editor: editor.delete_node(self.node))

    def _ask_to_rename(self) -> None:
        def rename(name: str) -> None:
            if name != old:
                self._edit("Rename a Node", lambda editor: editor.rename_node(old, name))
                self.choose(name if old not in self.nodes else old)

        old = self.node
        dialogs.ask_text(self.graph, "Rename", "The node's new name", rename, old)


def _identity(editor: NodeEditor | None) -> Hashable:
    return editor and (editor.entry, editor.stack[-1])
