import tarfile

import pytest


@pytest.fixture
def released_home(shared, home):
    """The player's folder, as the released game left it."""
    with tarfile.open(shared / "released/home.tar.gz") as archive:
        for member in (each for each in archive if each.isfile()):
            (home / member.name).parent.mkdir(parents=True, exist_ok=True)
            (home / member.name).write_bytes(archive.extractfile(member).read())
    return home
