"""Where in a file, and where in the dungeon, a problem is."""

from dataclasses import dataclass

Key = str | int
Keys = tuple[Key, ...]


@dataclass(frozen=True)
class Place:
    """Whatever is not known, or has no meaning in that file, is None."""

    pointer: str | None = None  # In a JSON file. The empty pointer is the whole of it.
    tab: str | None = None  # In a workbook.
    cell: str | None = None  # In a table, such as `B3`.
    line: int | None = None  # In a walkthrough, or in JSON that cannot be read. From 1, as `column` is.
    column: int | None = None
    floor: str | None = None
    square: tuple[int, int] | None = None

    def as_json(self) -> dict[str, object]:
        known = {name: value for name, value in vars(self).items() if value is not None}
        return {**known, "square": list(self.square)} if self.square else known


NOWHERE = Place()


def pointer_to(keys: Keys) -> str:
    """A JSON pointer, as in RFC 6901: `("things", 3, "x")` is `/things/3/x`."""
    return "".join("/" + str(key).replace("~", "~0").replace("/", "~1") for key in keys)


def keys_of(pointer: str) -> tuple[str, ...]:
    if pointer and not pointer.startswith("/"):
        raise ValueError(f"a JSON pointer begins with `/`, and `{pointer}` does not")
    return tuple(part.replace("~1", "/").replace("~0", "~") for part in pointer.split("/")[1:])
