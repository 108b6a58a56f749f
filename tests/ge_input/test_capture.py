import pytest

from ge_input import VirtualKeyboard, VirtualPlayer


def played(hub, kind, script):
    """`+a` presses, `-a` lets go, `a` taps, and a number polls after that many seconds."""
    keyboard, frames = VirtualKeyboard(hub), []
    hub.capture_next(kind=kind)
    for word in script.split():
        if word[0].isdigit():
            frames.append(hub.poll(float(word)))
        else:
            {"+": keyboard.press, "-": keyboard.release}.get(word[0], keyboard.tap)(word.lstrip("+-"))
    assert not hub.capturing and all(frame.events == () for frame in frames)
    return [frame.captured for frame in frames if frame.captured]


@pytest.mark.parametrize(
    ("kind", "script", "captured"),
    [
        ("chord", "+lshift 0.1 +e 0.1 -e 0.1", ["key:shift+key:e"]),
        ("chord", "+w +e +j -w -e -j 0.1", ["key:w+key:e+key:j"]),
        ("chord", "w 0.1 w +e wheel_down 0.1", ["key:e+mouse:wheel_down"]),
        ("chord", "w +w +e -e 0.1", ["key:w+key:e"]),
        ("chord", "w 0.1 e 0.1 5", []),
        ("chord", "+w +e 0.1 escape 0.1", []),
        ("combo", "w 0.2 w 0.9 e 0.1 1", ["key:w>key:w>key:e"]),
        ("combo", "j 0.1 2 w e 0.1 1", ["key:w>key:e"]),
        ("combo", "w 0.1 5", []),
        ("combo", "w w escape 0.1 1", []),
        ("combo", "w " * 16 + "0.1", [">".join(["key:w"] * 16)]),
    ],
)
def test_what_is_played_is_caught_and_works_no_alias(hub, kind, script, captured):
    assert played(hub, kind, script) == captured


def test_a_chord_does_not_mix_a_pad_with_keys_and_losing_the_focus_cancels(hub):
    player = VirtualPlayer(hub, "xbox")
    hub.capture_next(kind="chord")
    player.set_control("pad:l1+pad:north", 1)
    hub.poll(0.1)
    player.keyboard.press("w")
    hub.poll(0.1)
    assert hub.captured_so_far == "pad:l1+pad:north"
    player.keyboard.set_focus(False)
    assert hub.poll(0.1).captured is None and not hub.capturing
