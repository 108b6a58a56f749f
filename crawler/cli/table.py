"""The table of commands. A command's module is imported only when that command is asked for."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import Any, NamedTuple

import typer
from typer.core import TyperCommand, TyperGroup

from crawler.cli.terminal import PlainTextCommands
from crawler.unpacked import PACK_ENDINGS


class Entry(NamedTuple):
    target: str  # A function, or a `Typer` of subcommands.
    help: str
    hidden: bool = False


COMMANDS = {
    "play": Entry("crawler.cli.playing:play", "Play in a window."),
    "edit": Entry("crawler.cli.editing:edit", "Open the editor."),
    "check": Entry(
        "crawler.cli.checking:check",
        "Validate a level: its sheets, rules, actors and abilities. Fails on errors only.",
    ),
    "walk": Entry("crawler.cli.walking:walk", "Run a walkthrough through a virtual device."),
    "prove": Entry(
        "crawler.cli.proving:prove",
        "Prove that the exit stays in reach whatever the party does. Fails unless it does.",
    ),
    "sim": Entry("crawler.cli.simulating:sim", "Bots play a level, from encounter to encounter."),
    "soak": Entry(
        "crawler.cli.reliability:soak",
        "Play random input through virtual devices, and check the game after every step.",
    ),
    "replay": Entry(
        "crawler.cli.reliability:replay", "Play a recording back, and name the first tick that differs."
    ),
    "schema": Entry(
        "crawler.cli.formats:schema",
        "Write JSON Schemas, so that an editor completes and checks content files.",
    ),
    "migrate": Entry("crawler.cli.formats:migrate", "Rewrite obsolete rule ids and file names."),
    "import": Entry(
        "crawler.cli.authoring:import_",
        "Convert a map to a sheet, keeping the sheet's `added` and `refinements`.",
    ),
    "new": Entry(
        "crawler.cli.authoring:new", "Start a campaign, with one small floor that plays and proves."
    ),
    "map": Entry(
        "crawler.cli.mapping:map_",
        "Draw every floor, with what each switch works and what cannot be reached.",
    ),
    "pack": Entry("crawler.cli.packing:pack", "Check and prove a level, and write it as one `.crawl` file."),
    "add": Entry("crawler.cli.packs:add", "Put a `.crawl` or zip file in the Campaigns menu."),
    "unpack": Entry("crawler.cli.packs:unpack", "Make a pack into a folder that can be edited."),
    "open": Entry("crawler.cli.desktop:open_pack", "Add a pack, and show its title.", hidden=True),
    "words": Entry("crawler.cli.translating:words", "Write or update a translation of a campaign's text."),
    "rules": Entry("crawler.cli.rules:rules", "Ask rules what they decide."),
    "bench": Entry("crawler.cli.bench:bench", "Measure speed."),
    "serve-hints": Entry(
        "crawler.authoring.hinting.serving:serve", "Answer a running game's requests for hints.", hidden=True
    ),
}


class _ImportedWhenAsked(Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        entry, holder = COMMANDS[name], typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)
        target = resolve_name(entry.target)
        if isinstance(target, typer.Typer):
            holder.add_typer(target, name=name, help=entry.help)
        else:
            holder.command(name, help=entry.help, hidden=entry.hidden)(target)
        return typer.main.get_group(holder).commands[name]

    def get(self, name: str, default: Any = None) -> Any:
        """A KeyError that is raised while importing is a fault of the program, and not an unknown command."""
        return self[name] if name in COMMANDS else default

    def __iter__(self) -> Iterator[str]:
        return iter(COMMANDS)

    def __len__(self) -> int:
        return len(COMMANDS)


class Commands(PlainTextCommands):
    def __init__(self, **options: Any) -> None:
        options["commands"] = _ImportedWhenAsked()
        super().__init__(**options)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """A desktop gives the program a pack's name and no command."""
        return super().resolve_command(
            ctx, ["open", *args] if args[0].lower().endswith(PACK_ENDINGS) else args
        )

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """From the table alone, so that `--help` imports no command."""
        listed = [TyperCommand(name, help=each.help, hidden=each.hidden) for name, each in COMMANDS.items()]
        TyperGroup(commands=listed).format_commands(ctx, formatter)
