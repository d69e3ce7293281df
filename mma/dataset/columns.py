"""The columns of a table, written once and translated for Arrow, for `datasets` and for the card."""

import json
from collections.abc import Mapping
from typing import Any

import pyarrow as pa

Columns = Mapping[str, str]
"""Each column's type by name: an Arrow type or "image", with "[]" after it for a list."""

Row = dict[str, Any]
"""An image is the bytes of its file."""

_IMAGE = pa.struct([("bytes", pa.binary()), ("path", pa.string())])


def arrow_schema(columns: Columns) -> pa.Schema:
    features = {name: _feature(kind) for name, kind in columns.items()}
    fields = [(name, _arrow_type(kind)) for name, kind in columns.items()]
    return pa.schema(fields, {"huggingface": json.dumps({"info": {"features": features}})})


def card_features(columns: Columns) -> list[dict[str, str]]:
    return [
        {"name": name, "list" if kind.endswith("[]") else "dtype": kind.removesuffix("[]")}
        for name, kind in columns.items()
    ]


def image_columns(columns: Columns) -> list[str]:
    return [name for name, kind in columns.items() if kind.startswith("image")]


def to_table(rows: list[Row], columns: Columns) -> pa.Table:
    values = {name: [_stored(row[name], kind) for row in rows] for name, kind in columns.items()}
    return pa.Table.from_pydict(values, arrow_schema(columns))


def from_batch(batch: pa.RecordBatch) -> list[Row]:
    return [{name: _loaded(value) for name, value in row.items()} for row in batch.to_pylist()]


def _stored(value: Any, kind: str) -> Any:
    if value is None:
        return None
    if kind.endswith("[]"):
        return [_stored(item, kind[:-2]) for item in value]
    if kind == "string":
        # JSON can hold half of a surrogate pair, which UTF-8 cannot.
        return value if value.isascii() else value.encode(errors="replace").decode()
    return {"bytes": value, "path": None} if kind == "image" else value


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
