"""`dataclass`, with each generated method compiled when it is first used and not on import.

The game declares some 200 dataclasses, and a start uses few of their six methods each. Compiling them all
takes a tenth of a second. What `crawler.rules` and `ge_input` export keeps to the standard decorator.
"""

import dataclasses
from collections.abc import Callable
from copy import copy
from typing import Any, NoReturn, TypeVar, dataclass_transform, overload

Record = TypeVar("Record")


class _CompiledOnFirstUse:
    """Has the standard library write the method for a class with the same fields, and takes it from there."""

    def __init__(self, record: type[Any], method: str, options: dict[str, bool]) -> None:
        self.record, self.method, self.options = record, method, options

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        record = self.record
        fields = [(each.name, each.type, copy(each)) for each in dataclasses.fields(record)]
        members = {
            name: getattr(record, name) for name in ("__doc__", "__post_init__") if hasattr(record, name)
        }
        options: dict[str, Any] = {"init": False, "repr": False, "eq": False, **self.options}
        twin = dataclasses.make_dataclass(record.__name__, fields, namespace=members, **options)
        setattr(record, self.method, method := vars(twin)[self.method])
        return method.__get__(instance, owner)


def _refuse_change(record: object, name: str, value: object = None) -> NoReturn:
    raise dataclasses.FrozenInstanceError(f"cannot change field {name!r}")


@overload
def dataclass(record: type[Record], /) -> type[Record]: ...
@overload
def dataclass(
    *, frozen: bool = False, eq: bool = True, slots: bool = False
) -> Callable[[type[Record]], type[Record]]: ...
@dataclass_transform(field_specifiers=(dataclasses.field,))
def dataclass(record: Any = None, /, *, frozen: bool = False, eq: bool = True, slots: bool = False) -> Any:
    def declare(record: type) -> type:
        if slots:  # These are the few that every step makes, so nothing would be saved.
            return dataclasses.dataclass(record, frozen=frozen, eq=eq, slots=True)
        record.__doc__ = record.__doc__ or record.__name__  # Or else one is made from its signature, slowly.
        dataclasses.dataclass(record, init=False, repr=False, eq=False)
        members: dict[str, object] = {
            "__init__": _CompiledOnFirstUse(record, "__init__", {"init": True, "frozen": frozen}),
            "__repr__": _CompiledOnFirstUse(record, "__repr__", {"repr": True}),
        }
        if eq:
            members["__eq__"] = _CompiledOnFirstUse(record, "__eq__", {"eq": True})
            members["__hash__"] = (
                _CompiledOnFirstUse(record, "__hash__", {"unsafe_hash": True}) if frozen else None
            )
        if frozen:
            members |= {"__setattr__": _refuse_change, "__delattr__": _refuse_change}
        for name, member in members.items():
            if vars(record).get(name) is None:
                setattr(record, name, member)
        return record

    return declare(record) if record else declare
