"""The `crawler` command."""

import io
import os
import sys
from pkgutil import resolve_name

import typer

from crawler.cli.table import COMMANDS, Commands
from crawler.cli.terminal import also_in_json

commands = typer.Typer(
    cls=Commands, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)


@commands.callback(invoke_without_command=True)
def _with_no_command(context: typer.Context) -> None:
    """A first-person dungeon crawler, and the kit it is made with. With no command, it plays."""
    also_in_json.clear()
    if context.invoked_subcommand is None:
        resolve_name(COMMANDS["play"].target)()


def main() -> None:
    if sys.getfilesystemencoding() != "utf-8" and not getattr(sys, "frozen", False):
        # Panda3D takes every path as UTF-8, whatever the locale, so Python must too.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name that the terminal cannot show is no error.
    commands(prog_name="crawler")
