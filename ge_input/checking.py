"""Checks the shape of saved data and words the fault for a player."""

from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from ge_input.controls import InputDataError

Shape = TypeVar("Shape")


def checked(shape: TypeAdapter[Shape], data: object, what: str) -> Shape:
    try:
        return shape.validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"[{step!r}]" for step in first["loc"])
        raise InputDataError(f"{what}{place}: {first['msg'].removeprefix('Value error, ')}") from None
