"""Spells out the characters with which a name could command a terminal."""

import re

# What a terminal obeys, what ends a line, and what reverses the text after it.
CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def shown(text: str, keep: str = "") -> str:
    """Each control character, but for those to `keep`, is spelt out as JSON spells it."""
    return CONTROLS.sub(lambda found: found[0] if found[0] in keep else escape(found), text)


def escape(found: re.Match[str]) -> str:
    return f"\\u{ord(found[0]):04x}"
