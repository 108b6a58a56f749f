import pytest
from PIL import Image

from crawler.content.assets import Assets
from crawler.editor.model.assets import AlreadyThere, import_asset
from crawler.editor.model.project import Project, Refused


@pytest.fixture
def project(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "campaign.json").write_text("{}")
    return Project(tmp_path / "site")


def picture(path, colour):
    Image.new("RGB", (8, 8), colour).save(path)
    return path


def test_a_picture_is_found_by_the_game_and_is_replaced_only_when_asked(project, tmp_path):
    heard = []
    project.listeners.append(heard.append)
    red, blue = picture(tmp_path / "orb.png", "red"), picture(tmp_path / "orb.bmp", "blue")
    assert import_asset(project, "sprites", red) == import_asset(project, "sprites", red) == "orb"
    assert heard == [{project.folder / "assets/sprites/orb.png"}]
    with pytest.raises(AlreadyThere):
        import_asset(project, "sprites", blue)
    assert Assets.of_campaign(project.path).find("sprites", "orb").read_bytes() == red.read_bytes()
    import_asset(project, "sprites", blue, replace=True)
    assert Assets.of_campaign(project.path).find("sprites", "orb").read_bytes() == blue.read_bytes()


@pytest.mark.parametrize(
    ("kind", "name"), [("sprites", "a.png"), ("models", "a.glb"), ("sounds", "a.wav"), ("sprites", "a.txt")]
)
def test_a_broken_file_is_refused_by_name(project, tmp_path, kind, name):
    (tmp_path / name).write_text("nothing of the kind")
    with pytest.raises(Refused, match=name):
        import_asset(project, kind, tmp_path / name)
    assert not (project.folder / "assets").exists()
