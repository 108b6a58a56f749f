from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a player's folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CRAWLER_HOME", str(folder))
    return folder


@pytest.fixture
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the shared folder is not beside this checkout")
    return folder
