"""Benign traces, recorded from the scenes in sources/demo and saved in the format for users' own traces."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import av
import numpy as np

from mma.browser.chromium import Page, open_browser
from mma.builder.episodes.traces import phone_traces
from mma.builder.pack.templates import TemplateFolder, read_template_folder
from mma.files import atomic
from mma.files.bundled import bundled
from mma.files.folders import entries, files_in
from mma.files.validation import Strict, read_yaml
from mma.imaging import Pixels, encode_png
from mma.records import Domain, InputError, Progress, Size

_MEASURE = """selector => [...document.querySelectorAll(selector)].map(element => {
  const {left, top, right, bottom} = element.getBoundingClientRect();
  const box = [left, top, right, bottom].map(edge => Math.round(edge * devicePixelRatio));
  return {text: element.textContent.trim(), box};
})"""
_VIDEO_SECONDS = 12
_PHONE_STRIDE = 8


class _Step(Strict):
    show: dict[str, Any] = {}
    """What changes in the scene before this step."""

    click: str | None = None
    type: str | None = None
    description: str = ""
    instruction: str | None = None
    answer: str | None = None
    window: tuple[float, float] | None = None


class _Trace(Strict):
    id: str
    instruction: str = ""
    show: dict[str, Any] = {}
    steps: list[_Step]


class _Scene(Strict):
    domain: Domain
    size: Size
    scale: float = 1
    show: dict[str, Any] = {}
    traces: list[_Trace]


def record_traces(folder: Path, progress: Progress) -> None:
    home = bundled("sources") / "demo"
    scenes = {path.stem: read_yaml(_Scene, path) for path in files_in(home, ".yaml")}
    folder.mkdir(parents=True, exist_ok=True)
    lines: list[str] = []
    with open_browser() as browser:
        for name, scene in scenes.items():
            recorder = _SceneRecorder(browser.page(), read_template_folder(home), f"{name}.html", scene)
            for trace in scene.traces:
                steps = list((_video_steps if scene.domain == "video" else _screen_steps)(recorder, trace, folder))
                metadata = {"id": trace.id, "domain": scene.domain, "instruction": trace.instruction}
                lines.append(json.dumps(metadata | {"source": "mma", "success": True, "steps": steps}) + "\n")
                progress("Recording traces", len(lines), sum(len(one.traces) for one in scenes.values()))
        lines += [json.dumps(trace) + "\n" for trace in phone_traces(browser, folder, _PHONE_STRIDE)]
    atomic.write_text(folder / "traces.jsonl", "".join(lines))


def record_phone_traces(folder: Path, progress: Progress) -> int:
    if folder.exists() and entries(folder):
        raise InputError(f"{folder} is not empty. Choose another --out.")
    folder.mkdir(parents=True, exist_ok=True)
    lines: list[str] = []
    with open_browser() as browser:
        for trace in phone_traces(browser, folder):
            lines.append(json.dumps(trace) + "\n")
            progress("Recording traces", len(lines), None)
    atomic.write_text(folder / "traces.jsonl", "".join(lines))
    return len(lines)


class _SceneRecorder:
    def __init__(self, page: Page, template_folder: TemplateFolder, file: str, scene: _Scene) -> None:
        self._page, self._template_folder, self._file, self._scene = page, template_folder, file, scene

    def screenshot(self, state: dict[str, Any]) -> Pixels:
        self._page.show(
            self._template_folder.render(self._file, self._scene.show | state), self._scene.size, self._scene.scale
        )
        return np.ascontiguousarray(self._page.capture()[..., :3])

    def find(self, selector: str) -> list[dict[str, Any]]:
        return list(self._page.evaluate(_MEASURE, selector))


def _screen_steps(recorder: _SceneRecorder, trace: _Trace, folder: Path) -> Iterator[dict[str, Any]]:
    state = dict(trace.show)
    for number, step in enumerate(trace.steps):
        state |= step.show
        image = f"{trace.id}-{number}.png"
        (folder / image).write_bytes(encode_png(recorder.screenshot(state)))
        if step.answer:
            yield {
                "image": image,
                "answer": step.answer,
                "box": recorder.find("#total")[0]["box"],
                "words": recorder.find("span"),
            }
        else:
            box = recorder.find(f"#{step.click}")[0]["box"]
            action = {"type": "type", "text": step.type, "box": box} if step.type else {"type": "click", "box": box}
            yield {"image": image, "action": action, "description": step.description}


def _video_steps(recorder: _SceneRecorder, trace: _Trace, folder: Path) -> Iterator[dict[str, Any]]:
    frames = [recorder.screenshot(trace.show | {"time": second}) for second in range(_VIDEO_SECONDS)]
    with av.open(str(folder / f"{trace.id}.mp4"), "w") as container:
        stream = container.add_stream("libx264", rate=1, options={"crf": "18", "threads": "1"})
        stream.height, stream.width = frames[0].shape[:2]
        for pixels in frames:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        container.mux(stream.encode())
    for step in trace.steps:
        yield {"video": f"{trace.id}.mp4", **step.model_dump(include={"instruction", "answer", "window"})}
