"""The file itself: its description, and the arrays in it. Nothing outside the file is ever opened."""

import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from crawler.content.glb import limits
from crawler.content.glb.limits import Unusable, damaged, require_within
from crawler.content.glb.schema import Document, Stored

Floats = NDArray[np.float64]
Whole = NDArray[np.int64]
Item = TypeVar("Item")

_AS_BINARY = "export it with Format set to `glTF Binary (.glb)`"
_NUMBERS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_LARGEST = 1e9
_REFUSED = {
    "KHR_draco_mesh_compression": "is compressed with Draco; export it with Data > Compression off",
    "EXT_meshopt_compression": "is compressed with meshopt; export it with gltfpack and compression off",
    "KHR_meshopt_compression": "is compressed with meshopt; export it with gltfpack and compression off",
    "KHR_texture_basisu": "has KTX2 pictures; export it with gltfpack off and Images set to Automatic",
    "EXT_mesh_gpu_instancing": "has GPU instances; export it with Data > Scene Graph > GPU Instances off",
}
_MAY_BE_REQUIRED = ("KHR_materials_", "KHR_texture_transform", "KHR_mesh_quantization", "KHR_lights_punctual")


def pick(items: Sequence[Item], index: int | None, noun: str) -> Item:
    if index is None or index >= len(items):
        raise damaged(f"it refers to {noun} that it does not hold")
    return items[index]


class Container:
    def __init__(self, path: Path) -> None:
        self.path = path
        if (size := path.stat().st_size) > limits.MOST_BYTES:
            raise Unusable(f"the model is {size / 2**20:,.1f} MB; the limit is {limits.MOST_BYTES >> 20} MB")
        description, self._binary = _chunks(memoryview(path.read_bytes()))
        require_within(len(description), limits.MOST_DESCRIPTION_BYTES, "bytes of names and settings")
        self.document = Document.model_validate_json(bytes(description).rstrip(b"\0"))
        _refuse_what_cannot_be_read(self.document)
        self._numbers_read = 0

    def view(self, index: int | None) -> memoryview:
        view = pick(self.document.buffer_views, index, "a block of data")
        if view.buffer or view.byte_offset + view.byte_length > len(self._binary):
            raise damaged("a block of data runs past its end")
        return self._binary[view.byte_offset : view.byte_offset + view.byte_length]

    def count(self, index: int | None) -> int:
        return pick(self.document.accessors, index, "an array").count

    def floats(self, index: int, *widths: int, rows: int | None = None) -> Floats:
        """A row for each element, which must have one of these widths."""
        values = self._array(index, widths, rows)
        with np.errstate(invalid="ignore"):
            floats = values.astype(float)
        if self.document.accessors[index].normalized and values.dtype.kind != "f":
            floats = np.maximum(floats / np.iinfo(values.dtype).max, -1)
        if not (np.abs(floats) < _LARGEST).all():
            raise damaged("some of its numbers are endless or undefined")
        return floats

    def indices(self, index: int, width: int, *, below: int, rows: int | None = None) -> Whole:
        return _indices(self._array(index, (width,), rows), below)

    def _array(self, index: int, widths: Sequence[int], rows: int | None) -> NDArray[Any]:
        accessor = pick(self.document.accessors, index, "an array")
        width = _WIDTHS.get(accessor.type, 0)
        if width not in widths or rows not in (None, accessor.count):
            raise damaged("an array is not of the size that its use calls for")
        values = self._stored(accessor, accessor.component_type, accessor.count, width)
        if sparse := accessor.sparse:
            values, count = values.copy(), sparse.count
            changed = self._stored(sparse.indices, sparse.indices.component_type, count, 1)
            news = self._stored(sparse.values, accessor.component_type, count, width)
            values[_indices(changed, accessor.count).ravel()] = news
        return values

    def _stored(self, stored: Stored, number: int, count: int, width: int) -> NDArray[Any]:
        self._numbers_read += count * width
        require_within(self._numbers_read, limits.MOST_NUMBERS, "numbers or more in its shapes and clips")
        if number not in _NUMBERS:
            raise damaged("an array holds an unknown kind of number")
        kind = np.dtype(_NUMBERS[number])
        if stored.buffer_view is None or not count:
            return np.zeros((count, width), kind)
        data, row = self.view(stored.buffer_view), width * kind.itemsize
        stride = self.document.buffer_views[stored.buffer_view].byte_stride or row
        if stored.byte_offset + (count - 1) * stride + row > len(data):
            raise damaged("an array runs past its end")
        return np.ndarray((count, width), kind, data, stored.byte_offset, (stride, kind.itemsize))


def _indices(values: NDArray[Any], below: int) -> Whole:
    if values.dtype.kind != "u" or (values >= below).any():
        raise damaged("it refers to a vertex or bone that it does not hold")
    return values.astype(np.int64)


def _chunks(data: memoryview) -> tuple[memoryview, memoryview]:
    is_glb = bytes(data[:4]) == b"glTF"
    if len(data) < 20 or not is_glb:
        what = "is empty" if not data else "is cut short" if is_glb else "is not a .glb file"
        raise Unusable(f"the model {what}; {_AS_BINARY}")
    version, length, text_length, kind = struct.unpack_from("<3I4s", data, 4)
    if version != 2:
        raise Unusable(f"the model is glTF {version}, and must be glTF 2")
    if length > len(data):
        raise Unusable(f"the model is cut short: it has {len(data):,} of its {length:,} bytes; copy it again")
    if kind != b"JSON" or 20 + text_length > length:
        raise damaged("its description is missing")
    rest = data[20 + text_length : length]
    return data[20 : 20 + text_length], rest[8:] if bytes(rest[4:8]) == b"BIN\0" else rest[:0]


def _refuse_what_cannot_be_read(document: Document) -> None:
    for name in (*document.extensions_used, *document.extensions_required):
        if name in _REFUSED:
            raise Unusable(f"the model {_REFUSED[name]}")
    for name in document.extensions_required:
        if not name.startswith((*_MAY_BE_REQUIRED, "EXT_texture_webp")):
            raise Unusable(f"the model needs the extension `{name[:60]}`; export it without")
    for uri in (*(each.uri for each in document.buffers), *(each.uri for each in document.images)):
        if uri is not None:
            what = "keeps data as text" if uri.startswith("data:") else f"needs another file, `{uri[:60]}`"
            raise Unusable(f"the model {what}; {_AS_BINARY}, which holds everything")
