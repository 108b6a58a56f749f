import json

import pytest

from crawler.authoring.importing import import_map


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
