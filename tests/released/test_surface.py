"""Every command flag, name, parameter and attribute of the release is still offered. More may be added."""

import inspect
import pkgutil
import re
from collections import defaultdict

import pytest
from typer.testing import CliRunner

from crawler.cli import commands


@pytest.fixture
def surface(shared):
    return (shared / "released/surface.txt").read_text().splitlines()


def missing_flags(lines):
    """Of lines such as `crawler rules eval --json`, those that the command's help does not list."""
    wanted = defaultdict(list)
    for line in lines:
        _, *command, flag = line.split()
        wanted[tuple(command)].append((flag, line))
    missing = []
    for command, flags in wanted.items():
        shown = CliRunner().invoke(commands, [*command, "--help"]).stdout
        listed = re.findall(r"^  (?:-\w, )?(--[\w-]+)", shown, re.MULTILINE)
        missing += [line for flag, line in flags if flag not in listed]
    return missing


def is_offered(line):
    """A line is `package.Name`, `package.Name.attribute`, or either with `(parameter)` after it."""
    name, _, parameter = line.removesuffix(")").partition("(")
    try:
        found = pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return not parameter or parameter in inspect.signature(found).parameters


def test_every_command_still_takes_its_flags(surface):
    lines = [line for line in surface if " " in line]
    assert lines and missing_flags(lines) == []


def test_every_name_parameter_and_attribute_is_still_there(surface):
    lines = [line for line in surface if " " not in line]
    assert lines and [line for line in lines if not is_offered(line)] == []


def test_what_was_never_offered_is_reported():
    flags = ["crawler check --js", "crawler check --seed", "crawler juggle --help"]
    assert missing_flags(flags) == flags
    assert not any(map(is_offered, ["ge_input.Pedal", "ge_input.Cursor.fly", "ge_input.Cursor.move_to(z)"]))
