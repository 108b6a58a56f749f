"""Every shipped and shared file, through its writer."""

import json
import shutil

import pytest

from crawler.authoring.campaign_files import open_document, open_documents
from crawler.content.checks import check_level
from crawler.content.documents import JsonDocument, TableDocument
from crawler.content.files import as_if_saved
from crawler.content.loading import load_campaign
from crawler.folders import data_folder, levels_folder
from tests.support.saved_forms import ENCODINGS, json_forms, table_forms

ENDINGS = (".json", ".csv", ".tsv", ".walk")


def containers(value, keys=()):
    if isinstance(value, dict | list):
        yield keys, value
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from containers(inner, (*keys, key))


def edit_and_take_back(document):
    """By edits and not through `text`, so that the file is taken apart and put together again."""
    before = document.text
    if isinstance(document, JsonDocument):
        found = list(containers(document.get()))
        for keys, value in found[:: len(found) // 25 + 1]:
            new = (*keys, "new" if isinstance(value, dict) else len(value) // 2)
            document.insert(new, {"a": [1]})
            assert document.text != before
            document.remove(new)
            yield
    elif isinstance(document, TableDocument):
        for row in (0, len(document.rows)):
            document.insert_row(row, ["."])
            assert document.text != before
            document.remove_row(row)
            yield
    else:
        document.insert_step(1, ["fight"])
        assert document.text != before
        document.remove_line(1)
        for line in range(1, len(before.splitlines()) + 1):
            if words := document.words(line):
                document.set_step(line, words)
        yield


def assert_whole(path):
    document, data = open_document(path), path.read_bytes()
    assert document.to_bytes() == data, path
    for _ in edit_and_take_back(document):
        assert document.to_bytes() == data, path


def files_in(*folders):
    return [path for folder in folders for path in sorted(folder.rglob("*")) if path.suffix in ENDINGS]


def test_no_byte_of_a_shipped_file_changes():
    files = files_in(levels_folder(), data_folder() / "crawler")
    assert len(files) > 35
    for path in files:
        assert_whole(path)


def test_no_byte_of_a_shared_file_changes(shared):
    files = files_in(shared / "inputs", shared / "example")
    assert len(files) > 100
    for path in files:
        assert_whole(path)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "name",
    [
        "fixture_hall/lower.json",
        "fixture_hall/abilities.csv",
        "breakout_site/growth.csv",
        "fixture_hall/walks/menus.walk",
    ],
)
def test_no_byte_changes_however_the_file_was_saved(tmp_path, name, encoding):
    source = levels_folder() / name
    text = source.read_text("utf-8").replace("e ", "é ", 1)
    forms = {".json": json_forms, ".csv": table_forms}.get(source.suffix, lambda text: [text])
    for form in forms(text):
        (tmp_path / source.name).write_bytes(ENCODINGS[encoding](form))
        assert_whole(tmp_path / source.name)


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(levels_folder() / "fixture_hall", tmp_path / "site").resolve()


def test_saving_writes_only_what_was_edited(site):
    documents, problems = open_documents(site)
    assert (list(documents), problems) == (files_in(site), [])
    before = {path: path.stat().st_ino for path in documents}
    documents[site / "campaign.json"].set("/name", "Mine")
    for document in documents.values():
        document.save()
    assert [path.name for path in documents if path.stat().st_ino != before[path]] == ["campaign.json"]
    assert load_campaign(site).name == "Mine"


def test_a_campaign_with_errors_opens_and_is_mended_before_it_is_saved(site):
    (site / "actor.json").write_text((site / "actor.json").read_text() + "}")
    (site / "notes.csv").write_bytes(b"\0\1\2")
    documents, problems = open_documents(site)
    assert [problem.file for problem in problems] == [str(site / "notes.csv")]
    actors = documents[site / "actor.json"]
    actors.text = actors.text[:-1]
    with as_if_saved({actors.path: actors.to_bytes()}):
        assert check_level(site) == []
    assert "not valid JSON" in check_level(site)[0].message


def test_a_document_knows_that_its_file_was_changed_by_another_program(site):
    listing = open_document(site / "campaign.json")
    listing.set("/name", "Mine")
    listing.save()
    assert not listing.changed_outside() and not listing.edited
    listing.path.write_text(json.dumps(listing.get()))
    assert listing.changed_outside()
