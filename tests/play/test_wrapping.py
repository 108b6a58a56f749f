"""Where a line of text may break."""

import weakref

from crawler.phrases import verbatim
from crawler.play.layout.typeface import width_of, wrapped


def test_the_name_of_a_button_stays_on_one_line():
    text = "Aim at the thing in the cage and press [Left Click]."
    for width in range(120, 460, 10):
        lines = wrapped(text, 18, width)
        assert " ".join(lines) == text and any("[Left Click]" in line for line in lines)


def test_measuring_and_wrapping_a_phrase_do_not_keep_it():
    said = verbatim("Words that no other test has measured")
    assert wrapped(said, 18, 2000) == (said,) and width_of(said, 18) > 0
    maker = weakref.ref(said.make)
    del said
    assert maker() is None
