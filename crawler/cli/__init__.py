"""The `crawler` command."""

import io
import os
import sys

import typer

from crawler.authoring.hinting.process import COMMAND
from crawler.authoring.hinting.serving import serve
from crawler.cli import authoring, bench, checking, playing, proving, reliability, rules, simulating
from crawler.cli.common import also_in_json
from crawler.cli.terminal import PlainTextCommands

commands = typer.Typer(
    cls=PlainTextCommands, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
commands.command()(playing.play)
commands.command()(checking.check)
commands.command()(playing.walk)
commands.command()(proving.prove)
commands.command()(simulating.sim)
commands.command()(reliability.soak)
commands.command()(reliability.replay)
commands.command()(rules.schema)
commands.command()(rules.migrate)
commands.add_typer(rules.rules, name="rules")
commands.command("import")(authoring.import_)
commands.command()(authoring.new)
commands.command("map")(authoring.map_)
commands.add_typer(bench.bench, name="bench")
commands.command(COMMAND, hidden=True)(serve)


@commands.callback(invoke_without_command=True)
def _with_no_command(context: typer.Context) -> None:
    """A first-person dungeon crawler, and the kit it is made with. With no command, it plays."""
    also_in_json.clear()
    if context.invoked_subcommand is None:
        playing.play()


def main() -> None:
    if sys.getfilesystemencoding() != "utf-8" and not getattr(sys, "frozen", False):
        # Panda3D takes every path as UTF-8, whatever the locale, so Python must too.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name that the terminal cannot show is no error.
    commands(prog_name="crawler")
