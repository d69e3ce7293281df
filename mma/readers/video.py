"""Frames of a video file, found by seeking, and the step that a question about it makes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from mma.files.text import refuse_lfs_pointer
from mma.imaging import encode_png
from mma.imaging.decode import MAX_PIXELS
from mma.parsing.values import options, same_answer
from mma.records import Action, InputError, Reason, Step

VIDEO_SUFFIXES = (".mp4", ".mkv", ".webm", ".mov", ".avi", ".m4v")
CONTEXT_FRAMES = 7
# Only containers of their own data: a playlist could name other files or addresses.
_OPTIONS = {"format_whitelist": "mov,mp4,m4a,3gp,3g2,mj2,matroska,webm,avi,mpegts,flv", "protocol_whitelist": "file"}
_TOLERANCE_SECONDS = 1e-4


@dataclass(frozen=True, slots=True)
class VideoScreen:
    """One frame of a video, decoded when it is needed."""

    path: Path
    seconds: float

    @property
    def name(self) -> str:
        return f"{self.path} at {self.seconds:.2f} s"

    def read(self) -> bytes:
        return _frame(self.path, _mtime(self.path), self.seconds)


def question_step(path: Path, question: str, answer: str, window: tuple[float, float] | None, where: str) -> Step:
    """Make a question's step: the frame in the middle of its window, among frames spread over the whole video."""
    duration = _duration(path, _mtime(path))
    action = Action("answer", text=answer)
    if window is None or not 0 <= window[0] <= min(window[1], duration):
        note = f"{where}: the question's time window is missing, reversed, or past the end of the video."
        return Step(None, action, instruction=question, unusable=Reason.NO_TIME_WINDOW, note=note)
    middle = (window[0] + min(window[1], duration)) / 2
    times = [duration * (index + 0.5) / (CONTEXT_FRAMES + 1) for index in range(CONTEXT_FRAMES + 1)]
    times.remove(min(times, key=lambda time: abs(time - middle)))
    return Step(
        VideoScreen(path, middle),
        action,
        instruction=question,
        context=tuple(VideoScreen(path, time) for time in times),
        context_index=sum(time < middle for time in times),
        wrong_answers=tuple(letter for letter in options(question) if not same_answer(letter, answer, question)),
    )


def _mtime(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Any, Any]]:
    import av

    try:
        with path.open("rb") as file:
            refuse_lfs_pointer(file.read(64), path)
        with av.open(f"file:{path}", container_options=_OPTIONS) as container:
            stream = container.streams.video[0]
            if stream.width * stream.height > MAX_PIXELS:
                raise InputError(f"{path}: frames of more than {MAX_PIXELS // 10**6} megapixels. Scale it down.")
            yield container, stream
    except (av.FFmpegError, OSError, IndexError) as error:
        raise InputError(f"{path}: damaged, or not a video. Download it again.") from error


@lru_cache(maxsize=64)
def _duration(path: Path, mtime: int) -> float:
    with _opened(path) as (container, stream):
        if stream.duration:
            return float(stream.duration * stream.time_base)
        if container.duration:
            return float(container.duration / 1e6)
        # A recording that was streamed to disk has no duration in its header.
        times = (float(packet.pts * stream.time_base) for packet in container.demux(stream) if packet.pts)
        return max(times, default=0.0)


@lru_cache(maxsize=2 * CONTEXT_FRAMES + 4)
def _frame(path: Path, mtime: int, seconds: float) -> bytes:
    """The frame on show at that time. It is found by timestamp, which stays right at a variable frame rate."""
    with _opened(path) as (container, stream):
        target = (stream.start_time or 0) + int((seconds + _TOLERANCE_SECONDS) / stream.time_base)
        container.seek(target, stream=stream)
        shown = None
        for frame in container.decode(stream):
            if shown is not None and frame.pts is not None and frame.pts > target:
                break
            shown = frame
        if shown is None:
            raise InputError(f"{path}: no frame at {seconds:.1f} s; the file may be cut off. Download it again.")
        pixels = np.rot90(shown.to_ndarray(format="rgb24"), round(shown.rotation / 90))
        return encode_png(np.ascontiguousarray(pixels))
