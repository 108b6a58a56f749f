"""A hermit with a conversation, for tests."""

from tests.support.tales import actor, op

CELL = """
########
#E..K.X#
#.h#####
########
"""
KEY = op("give", item="Brass Key")


def reply(text, *then, **more):
    return {"text": text, "then": list(then), **more}


def node(text, *options):
    return {"text": text, "options": list(options)}


def flag(name, value=True):
    return op("setFlag", flag=name, value=value)


def unless(name):
    return {"not": {"flag": name}}


def hermit(traits=None, sections=None, **nodes):
    """The arguments for a level in which `h` holds a conversation of these nodes."""
    kind = {"Name": "Hermit", "Flags": ["Rooted"], "Model": "survivor", "Talk": "Hermit", **(traits or {})}
    conversations = {"conversations": {"Hermit": nodes}}
    return {"h": actor("Hermit"), "actors": [kind], "sections": conversations | (sections or {})}
