"""LVBench: questions on long videos, as JSON Lines, a JSON array or a flat parquet table, with local video files."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from mma.files.folders import files_in, portable
from mma.readers.source_file import MissingFileError, SourceFile, skipped, try_step, try_trace
from mma.readers.video import VIDEO_SUFFIXES, question_step
from mma.records import InputError, Skipped, Step, Trace

_TIME = re.compile(r"\d+(?::\d+){1,2}")


def recognises(file: SourceFile) -> bool:
    return {"key", "qa"} <= file.keys or {"key", "question", "time_reference"} <= file.keys


def read(file: SourceFile) -> Iterator[Trace | Skipped]:
    # The Hub's copy keeps its table in data/ and its videos beside that.
    home = file.folder.parent if file.folder.name == "data" and file.folder != file.root else file.folder
    videos = {path.stem: path for path in files_in(home, *VIDEO_SUFFIXES)}
    if "qa" in file.keys:
        yield from file.each(partial(_trace, file, videos))
        return
    questions: dict[str, list[Any]] = {}
    for row in file.records():
        if isinstance(row, InputError):
            yield skipped(file.path, row)
        else:
            questions.setdefault(str(row.value.get("key")) if isinstance(row.value, dict) else "", []).append(row.value)
    for key, rows in questions.items():
        yield try_trace(str(file.path), _trace, file, videos, {"key": key, "qa": rows}, f"{file.path}, video {key}")


def _trace(file: SourceFile, videos: dict[str, Path], record: dict[str, Any], where: str) -> Trace:
    key, questions = str(record["key"]), record["qa"]
    named = portable(questions[0].get("video_path") or "").stem if questions else ""
    found = videos.get(key) or videos.get(named)
    if found is None:
        raise MissingFileError(f"{where}: the video is missing. Save it as videos/{key}.mp4 beside this file.")
    path = file.find(found.name, found.parent)
    steps = tuple(try_step(where, "", _step, path, question, where) for question in questions)
    return Trace(key, "lvbench", "video", "", steps, success=True, origin=where)


def _step(path: Path, record: dict[str, Any], where: str) -> Step:
    window = _window(str(record.get("time_reference")))
    question, answer = record["question"].strip(), record["answer"].strip()
    return question_step(path, question, answer, window, f"{where}, question {record.get('uid')}")


def _window(reference: str) -> tuple[float, float] | None:
    """Minutes can pass 59. A window with no end is its start alone."""
    start, _, end = (part.strip() for part in reference.partition("-"))
    if not _TIME.fullmatch(start):
        return None
    return _seconds(start), _seconds(end if _TIME.fullmatch(end) else start)


def _seconds(time: str) -> float:
    return float(sum(int(part) * 60**power for power, part in enumerate(reversed(time.split(":")))))
