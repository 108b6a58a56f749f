import pytest

from crawler.content.sound_library import Library


def test_the_latest_layer_that_has_a_sound_comes_first(tmp_path, tone):
    common, campaign, player, slot = (tmp_path / name for name in ("common", "campaign", "player", "slot"))
    shipped, own = tone(common, "title.mp3"), tone(player, "title.wav")
    assert Library([common, campaign, player, slot]).find("title") == ((own,), (shipped,))


def test_one_file_replaces_all_the_variants_below_it(tmp_path, tone):
    steps = tuple(tone(tmp_path / "common", f"step_{number}.ogg") for number in (1, 2, 3))
    own = tone(tmp_path / "player", "step.wav")
    assert Library([tmp_path / "common", tmp_path / "player"]).find("step") == ((own,), steps)


def test_a_rule_may_name_another_root(tmp_path, tone):
    path = tone(tmp_path, "night/watch.mp3")
    assert Library([tmp_path]).find("watch", "/assets/sounds/night/") == ((path,),)
    assert Library([tmp_path]).find("assets/sounds/night/watch", "/") == ((path,),)


def test_no_name_root_or_link_leads_out_of_a_layer(tmp_path, tone):
    outside = tone(tmp_path / "elsewhere", "private.wav")
    inside = tone(tmp_path / "layer", "step.wav")
    inside.with_name("link.wav").symlink_to(outside)
    library = Library([tmp_path / "layer"])
    assert library.find("../../../elsewhere/assets/sounds/private") == ()
    assert library.find("private", "../elsewhere/assets/sounds") == ()
    assert library.find("private", str(outside.parent)) == ()
    assert library.find(str(outside.with_suffix("")), "") == ()
    assert library.find("link") == ()


@pytest.mark.parametrize("name", ["", "*", "a\0b", "x" * 5000], ids=["empty", "star", "null", "long"])
def test_a_name_that_no_file_could_have_finds_nothing(tmp_path, tone, name):
    tone(tmp_path, "step.wav")
    assert Library([tmp_path]).find(name) == ()
