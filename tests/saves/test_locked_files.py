"""Windows refuses to replace a file while another program has it open. Here that refusal is acted."""

import errno
import time
from pathlib import Path

import pytest

from crawler.content.writing import atomic_write

HALL = "########\n#kE.D..#\n########"


@pytest.fixture
def lock(monkeypatch):
    """Locks the files of a name for so many seconds, on a clock that only waiting moves. Gives the waits."""

    def hold(name, seconds, code=32):
        waits, replace = [], Path.replace

        def refusing(draft, target):
            if target.name == name and sum(waits) < seconds:
                error = PermissionError(errno.EACCES, "Access is denied")
                error.winerror = code
                raise error
            return replace(draft, target)

        monkeypatch.setattr(Path, "replace", refusing)
        monkeypatch.setattr(time, "sleep", waits.append)
        return waits

    return hold


@pytest.mark.parametrize("code", [5, 32, 33])
def test_a_save_that_is_briefly_locked_goes_through(tale, lock, code):
    t = tale(HALL, "keyboard").do("press Quicksave; use k")
    waits = lock("save.json", 0.5, code)
    t.do("press Quicksave; expect not said 'could not'; press Quickload; expect has 'Brass Key'")
    assert sum(waits) >= 0.5


def test_a_lock_that_stays_is_reported_within_a_second_and_the_earlier_save_loads(tale, lock, home):
    t = tale(HALL, "keyboard").do("press Quicksave; use k")
    waits = lock("save.json", 60)
    t.do("press Quicksave; expect said 'another program is using the file'; expect has 'Brass Key'")
    assert sum(waits) < 1 and not list(home.rglob("*.part"))
    t.do("press Quickload; expect not has 'Brass Key'")


def test_a_refusal_that_is_no_lock_is_not_waited_for(tmp_path, lock):
    (tmp_path / "sheet.json").write_bytes(b"old")
    waits = lock("sheet.json", 60, code=None)
    with pytest.raises(PermissionError, match="Access is denied"):
        atomic_write(tmp_path / "sheet.json", b"new")
    assert waits == [] and (tmp_path / "sheet.json").read_bytes() == b"old"
