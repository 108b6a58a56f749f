"""The names that mean something in a model, and how an author's are matched to them."""

import re

MATERIALS = ("paint", "flesh", "glow", "glass")
PARTS = (
    *("leaf_left", "leaf_right", "leaf", "gate", "lamp", "handle", "wheel", "screen", "cap", "lid", "muzzle"),
    *("jaw_left", "jaw_right", "plate", "lit", "bar", "shaft", "cross", "ring_0", "ring_1", "ring_2"),
    *("when_locked", "when_barred", "sigil"),
)
# The words for each clip, the best first. A name with words of two clips goes to the earlier clip, so that
# `Run Attack` is an attack and `Hit Death` a death.
CLIP_WORDS = {
    "death": ("death", "die", "dying", "dies", "dead", "defeat", "defeated", "killed"),
    "attack": (
        "attack",
        "attacking",
        "strike",
        "slash",
        "bite",
        "punch",
        "punching",
        "swing",
        "swipe",
        "stab",
    ),
    "hit": ("hit", "hurt", "damage", "damaged", "flinch", "pain", "react", "reaction", "impact"),
    "move": ("move", "walk", "walking", "run", "running", "moving", "crawl", "fly", "flying", "swim"),
    "idle": ("idle", "stand", "standing", "breathe", "breathing", "wait"),
}
_COPY_NUMBER = re.compile(r"\.\d+$")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_SIDES = {"_l": "_left", "_r": "_right"}


def plain_name(name: str) -> str:
    """`Leaf Left.001` and `Leaf.L` are `leaf_left`."""
    name = re.sub(r"[ .-]", "_", _COPY_NUMBER.sub("", name[:200]).strip().lower())
    return name[:-2] + _SIDES[name[-2:]] if name[-2:] in _SIDES else name


def clip_named(name: str) -> tuple[str, tuple[int, int]] | None:
    """Which of our clips an action is, and its rank among rivals, of which the least is taken."""
    for section in reversed(name[:200].split("|")):  # Before a bar stands the name of the armature.
        words = [word.lower() for word in _WORD.findall(section)]
        for clip, known in CLIP_WORDS.items():
            if ranks := [rank for rank, word in enumerate(known) if word in words]:
                return clip, (ranks[0], len(words))
    return None
