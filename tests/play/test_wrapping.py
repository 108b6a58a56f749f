"""Where a line of text may break."""

from crawler.play.layout.typeface import wrapped


def test_the_name_of_a_button_stays_on_one_line():
    text = "Aim at the thing in the cage and press [Left Click]."
    for width in range(120, 460, 10):
        lines = wrapped(text, 18, width)
        assert " ".join(lines) == text and any("[Left Click]" in line for line in lines)
