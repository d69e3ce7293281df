"""The columns of a table, written once and translated for Arrow, for `datasets` and for the card."""

import json
from collections.abc import Mapping
from itertools import accumulate, chain
from typing import Any

import pyarrow as pa

from mma.records.text import as_utf8

Columns = Mapping[str, str]
"""Each column's type by name: an Arrow type, "image" or "element", with "[]" after it for a list."""

Row = dict[str, Any]
"""An image is the bytes of its file."""

# In memory each distinct image is held once. In the file it is the plain binary that `datasets` expects.
_IMAGE = pa.struct([("bytes", pa.dictionary(pa.int32(), pa.binary())), ("path", pa.string())])
_ELEMENT: Columns = {"index": "int32", "role": "string", "name": "string", "box": "int32[]"}


def arrow_schema(columns: Columns) -> pa.Schema:
    """The columns as Arrow's schema."""
    return pa.schema([(name, _arrow_type(kind)) for name, kind in columns.items()])


def file_metadata(columns: Columns) -> dict[str, str]:
    """The parquet metadata from which `datasets` learns which columns are images."""
    features = {name: _feature(kind) for name, kind in columns.items()}
    return {"huggingface": json.dumps({"info": {"features": features}})}


def card_features(columns: Columns) -> list[dict[str, Any]]:
    """The columns as a card's front matter lists them."""
    features: list[dict[str, Any]] = []
    for name, kind in columns.items():
        if kind == "element[]":
            features.append({"name": name, "list": card_features(_ELEMENT)})
        elif kind.endswith("[]"):
            features.append({"name": name, "list": kind.removesuffix("[]")})
        else:
            features.append({"name": name, "dtype": kind})
    return features


def image_columns(columns: Columns) -> list[str]:
    """The names of the columns that hold an image or a list of them."""
    return [name for name, kind in columns.items() if kind.startswith("image")]


def to_table(rows: list[Row], columns: Columns) -> pa.Table:
    """Rows as an Arrow table."""
    return pa.Table.from_arrays(_arrays(rows, columns), schema=arrow_schema(columns))


def from_batch(batch: pa.RecordBatch) -> list[Row]:
    """An Arrow batch as rows, with each image as the bytes of its file."""
    return [{name: _loaded(value) for name, value in row.items()} for row in batch.to_pylist()]


def _arrays(rows: list[Row], columns: Columns) -> list[pa.Array]:
    return [_array([row[name] for row in rows], kind) for name, kind in columns.items()]


def _array(values: list[Any], kind: str) -> pa.Array:
    if kind.endswith("[]"):
        return _list_array(values, kind.removesuffix("[]"))
    if kind == "image":
        return _image_array(values)
    if kind == "element":
        return pa.StructArray.from_arrays(_arrays(values, _ELEMENT), fields=list(arrow_schema(_ELEMENT)))
    if kind == "string":
        values = [value and as_utf8(value) for value in values]
    return pa.array(values, pa.type_for_alias(kind))


def _list_array(values: list[Any], item_kind: str) -> pa.Array:
    lists = [value or () for value in values]
    offsets = pa.array(accumulate(map(len, lists), initial=0), pa.int32())
    items = _array(list(chain.from_iterable(lists)), item_kind)
    return pa.ListArray.from_arrays(offsets, items, mask=_absent(values))


def _image_array(values: list[bytes | None]) -> pa.Array:
    distinct = list(dict.fromkeys(image for image in values if image))
    numbers: dict[bytes | None, int] = {image: number for number, image in enumerate(distinct)}
    ends = pa.array(accumulate(map(len, distinct), initial=0), pa.int32()).buffers()[1]
    files = pa.Array.from_buffers(pa.binary(), len(distinct), [None, ends, pa.py_buffer(b"".join(distinct))])
    data = pa.DictionaryArray.from_arrays(pa.array(map(numbers.get, values), pa.int32()), files)
    paths = pa.nulls(len(values), pa.string())
    return pa.StructArray.from_arrays([data, paths], fields=list(_IMAGE), mask=_absent(values))


def _absent(values: list[Any]) -> pa.Array:
    return pa.array([value is None for value in values], pa.bool_())


def _loaded(value: Any) -> Any:
    if isinstance(value, list):
        return [_loaded(item) for item in value]
    if isinstance(value, dict) and "bytes" in value:
        return value["bytes"]
    return value


def _arrow_type(kind: str) -> pa.DataType:
    if kind.endswith("[]"):
        return pa.list_(_arrow_type(kind[:-2]))
    if kind == "image":
        return _IMAGE
    if kind == "element":
        return pa.struct(list(arrow_schema(_ELEMENT)))
    return pa.type_for_alias(kind)


def _feature(kind: str) -> dict[str, Any]:
    if kind.endswith("[]"):
        return {"feature": _feature(kind[:-2]), "_type": "List"}
    if kind == "image":
        return {"_type": "Image"}
    if kind == "element":
        return {name: _feature(field) for name, field in _ELEMENT.items()}
    return {"dtype": kind, "_type": "Value"}
