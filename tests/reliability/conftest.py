import pytest
from typer.testing import CliRunner

from crawler.cli import commands


@pytest.fixture
def crawler():
    return lambda *words: CliRunner().invoke(commands, list(map(str, words)), catch_exceptions=False)
