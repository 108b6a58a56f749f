"""The `crawler` command."""

import gc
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
    play = None if context.invoked_subcommand else resolve_name(COMMANDS["play"].target)
    if not gc.isenabled():  # The command has been imported, and what imports make is kept to the end.
        gc.freeze()
        gc.enable()
    if play:
        play()


def main() -> None:
    if sys.getfilesystemencoding() != "utf-8" and not getattr(sys, "frozen", False):
        # Panda3D takes every path as UTF-8, whatever the locale, so Python must too.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # A name that the terminal cannot show is no error.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Starting more doubles the time to import numpy.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Or it reads every installed package's metadata.
    gc.disable()
    commands(prog_name="crawler")
