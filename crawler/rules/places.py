"""Where in a file, and where in the dungeon, a problem is."""

Key = str | int
Keys = tuple[Key, ...]


def pointer_to(keys: Keys) -> str:
    """A JSON pointer, as in RFC 6901: `("things", 3, "x")` is `/things/3/x`."""
    return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)


def keys_of(pointer: str) -> tuple[str, ...]:
    if pointer and not pointer.startswith("/"):
        raise ValueError(f"a JSON pointer begins with `/`, and `{pointer}` does not")
    return tuple(part.replace("~1", "/").replace("~0", "~") for part in pointer.split("/")[1:])
