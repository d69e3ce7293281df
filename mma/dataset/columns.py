"""The columns of a table, written once and translated for Arrow, for `datasets` and for the card."""

import json
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

import pyarrow as pa

Columns = Mapping[str, str]
"""Each column's type by name: an Arrow type or "image", with "[]" after it for a list."""

Row = dict[str, Any]
"""An image is the bytes of its file."""

# In memory each distinct image is held once. In the file it is the plain binary that `datasets` expects.
_IMAGE = pa.struct([("bytes", pa.dictionary(pa.int32(), pa.binary())), ("path", pa.string())])


def arrow_schema(columns: Columns) -> pa.Schema:
    return pa.schema([(name, _arrow_type(kind)) for name, kind in columns.items()])


def file_metadata(columns: Columns) -> dict[str, str]:
    return {"huggingface": json.dumps({"info": {"features": {name: _feature(kind) for name, kind in columns.items()}}})}


def card_features(columns: Columns) -> list[dict[str, str]]:
    return [
        {"name": name, "list" if kind.endswith("[]") else "dtype": kind.removesuffix("[]")}
        for name, kind in columns.items()
    ]


def image_columns(columns: Columns) -> list[str]:
    return [name for name, kind in columns.items() if kind.startswith("image")]


def to_table(rows: list[Row], columns: Columns) -> pa.Table:
    arrays = [_array([row[name] for row in rows], kind) for name, kind in columns.items()]
    return pa.Table.from_arrays(arrays, schema=arrow_schema(columns))


def from_batch(batch: pa.RecordBatch) -> list[Row]:
    return [{name: _loaded(value) for name, value in row.items()} for row in batch.to_pylist()]


def _array(values: list[Any], kind: str) -> pa.Array:
    absent = pa.array([value is None for value in values], pa.bool_())
    if kind.endswith("[]"):
        offsets = pa.array(accumulate((len(value or ()) for value in values), initial=0), pa.int32())
        return pa.ListArray.from_arrays(
            offsets, _array([item for value in values for item in value or ()], kind[:-2]), mask=absent
        )
    if kind == "image":
        numbers = {image: number for number, image in enumerate(dict.fromkeys(filter(None, values)))}
        ends = pa.array(accumulate(map(len, numbers), initial=0), pa.int32()).buffers()[1]
        files = pa.Array.from_buffers(pa.binary(), len(numbers), [None, ends, pa.py_buffer(b"".join(numbers))])
        data = pa.DictionaryArray.from_arrays(pa.array(map(numbers.get, values), pa.int32()), files)
        return pa.StructArray.from_arrays([data, pa.nulls(len(values), pa.string())], fields=list(_IMAGE), mask=absent)
    if kind == "string":
        # JSON can hold half of a surrogate pair, which UTF-8 cannot.
        values = [value and value.encode(errors="replace").decode() for value in values]
    return pa.array(values, pa.type_for_alias(kind))


def _loaded(value: Any) -> Any:
    if isinstance(value, list):
        return [_loaded(item) for item in value]
    return value["bytes"] if isinstance(value, dict) else value


def _arrow_type(kind: str) -> pa.DataType:
    if kind.endswith("[]"):
        return pa.list_(_arrow_type(kind[:-2]))
    return _IMAGE if kind == "image" else pa.type_for_alias(kind)


def _feature(kind: str) -> dict[str, Any]:
    if kind.endswith("[]"):
        return {"feature": _feature(kind[:-2]), "_type": "List"}
    return {"_type": "Image"} if kind == "image" else {"dtype": kind, "_type": "Value"}
