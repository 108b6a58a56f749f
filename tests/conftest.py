import functools
import gc
import itertools
import json
import subprocess
from pathlib import Path

import pytest

from crawler import phrases
from crawler.authoring.importing import import_map
from crawler.play.layout import style
from tests.support.fights import Fight
from tests.support.tales import Tale, sheet, write_campaign


def pytest_collection_finish():
    """The collector would otherwise walk every module and test again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a player's folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CRAWLER_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def stock_style():
    """No test inherits the colours and fonts of another's campaign."""
    yield
    style.use(style.STOCK_STYLE)


@pytest.fixture(autouse=True)
def in_english():
    """A game speaks for the whole process, until the next one is made."""
    yield
    phrases.speak(phrases.AS_WRITTEN)


@pytest.fixture
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the shared folder is not beside this checkout")
    return folder


@pytest.fixture(scope="module")
def display():
    """A private X server."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def level(tmp_path):
    """Writes a one-floor campaign from a drawing. Single letters add to the legend."""
    numbers = itertools.count()

    def write(art, floors=None, **more):
        legend = {key: more.pop(key) for key in list(more) if len(key) == 1}
        folder = tmp_path / f"level{next(numbers)}"
        return write_campaign(folder, {"hall": sheet(art, **legend), **(floors or {})}, **more)

    return write


@pytest.fixture
def tale(level):
    """The same, begun."""
    return lambda art, device="xbox", seed=0, **more: Tale(level(art, **more), device, seed)


@pytest.fixture
def hall():
    """fixture_hall, begun."""
    return functools.partial(Tale, "fixture_hall")


@pytest.fixture
def fight(tale):
    return functools.partial(Fight, tale)


@pytest.fixture
def imported(tmp_path):
    """Saves a map, imports it to `floor.json`, and gives the sheet and the report."""

    def run(content, name="floor.csv"):
        if isinstance(content, dict):
            content = json.dumps(content)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        report = import_map(tmp_path / name, tmp_path / "floor.json")
        return json.loads((tmp_path / "floor.json").read_text("utf-8")), report

    return run
