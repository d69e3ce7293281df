"""CORD receipts: the original folders, the Hugging Face parquet files, and folders exported from those."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from mma.parsing.values import amount
from mma.readers.screens import EmbeddedScreen, in_pixels
from mma.readers.source_file import SourceFile, try_step
from mma.records import Action, Box, Reason, Screen, Skipped, Step, Trace, Word

QUESTION = "What is the total amount to pay on this receipt?"
_SPLITS = {"valid": "dev", "validation": "dev"}


def recognises(file: SourceFile) -> bool:
    return any(keys <= file.keys for keys in ({"valid_line"}, {"gt", "image_id"}, {"image", "ground_truth"}))


def read(file: SourceFile) -> Iterator[Trace | Skipped]:
    return file.each(partial(_trace, file))


def _trace(file: SourceFile, record: dict[str, Any], where: str) -> Trace:
    labels = record.get("gt") or record.get("ground_truth") or record
    labels = json.loads(labels) if isinstance(labels, str) else labels
    meta = labels.get("meta") or {}
    split = str(meta.get("split") or record.get("split") or file.folder.parent.name)
    name = f"{int(meta['image_id']):04d}" if "ground_truth" in record else file.path.stem
    step = try_step(where, "", lambda: _step(_screen(file, record, where), labels, where))
    # Numbering starts again in each split.
    return Trace(f"{_SPLITS.get(split, split)}/{name}", "cord", "document", QUESTION, (step,), True, where)


def _screen(file: SourceFile, record: dict[str, Any], where: str) -> Screen:
    image = record.get("image")
    if isinstance(image, dict):
        return EmbeddedScreen(where, image["bytes"]) if image.get("bytes") else file.screen(image["path"])
    return file.screen(
        f"{file.path.stem}.png", file.folder.parent / "images", file.folder.parent / "image", file.folder
    )


def _step(screen: Screen, labels: dict[str, Any], where: str) -> Step:
    lines = labels["valid_line"]
    totals = [_amount_words(line) for line in lines if line["category"] == "total.total_price"]
    values = {_value(words): words for words in totals if words}
    if len(values) != 1 or None in values:
        cause = "several different totals are labelled" if len(values) > 1 else "no total is labelled"
        return Step(screen, None, unusable=Reason.NO_ANSWER, note=f"{where}: {cause}.")
    ((total, words),) = values.items()
    size = (labels.get("meta") or {}).get("image_size")
    step = Step(
        screen,
        Action("answer", text=total),
        "read the total",
        box=Box.around(corner for word in words for corner in _corners(word["quad"])),
        words=tuple(
            Word(word["text"], Box.around(_corners(word["quad"])))
            for line in lines
            for word in line["words"]
            if word["text"].strip()
        ),
        outline=_corners(labels["roi"]) if labels.get("roi") else (),
    )
    return in_pixels(step, (int(size["width"]), int(size["height"])) if size else None)


def _amount_words(line: dict[str, Any]) -> list[dict[str, Any]]:
    words = [word for word in line["words"] if not word.get("is_key")]
    return words if any(re.search(r"\d", word["text"]) for word in words) else []


def _value(words: list[dict[str, Any]]) -> str | None:
    value = amount(" ".join(word["text"] for word in words).strip("*@=: "))
    return None if value is None else f"{value.normalize():f}"


def _corners(quad: dict[str, Any]) -> tuple[tuple[int, int], ...]:
    return tuple((round(quad[f"x{corner}"]), round(quad[f"y{corner}"])) for corner in range(1, 5))
