"""A request to a model and its reply, apart from how they travel."""

import base64
import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from PIL import Image

from mma.imaging import decode, encode_png, image_size
from mma.records import Size
from mma.records.digest import digest
from mma.records.result import Status
from mma.records.text import as_utf8


@dataclass(frozen=True)
class Picture:
    """An image file and the size to send it at. It is resized only if it is really sent."""

    original: bytes = field(repr=False)
    size: Size
    label: str = ""
    essential: bool = True
    """False for one that may be left out when a server takes fewer images."""

    of_task: bool = False
    """Whether it belongs to the task, and so is left out only after every earlier screen."""

    @cached_property
    def data(self) -> bytes:
        if image_size(self.original) == self.size:
            return self.original
        return _resized(self.original, self.size)

    @property
    def url(self) -> str:
        kind = {b"\xff\xd8": "jpeg", b"RI": "webp", b"GI": "gif"}.get(self.data[:2], "png")
        return f"data:image/{kind};base64,{base64.b64encode(self.data).decode()}"

    @property
    def key(self) -> list[object]:
        return [hashlib.sha256(self.original).hexdigest(), self.size, self.label]

    def __str__(self) -> str:
        return f"{self.label} [image, {self.size[0]}x{self.size[1]}]".strip()


@dataclass(frozen=True)
class Request:
    system: str
    parts: tuple[str | Picture, ...]
    tools: tuple[dict[str, Any], ...] = ()
    draw: str = ""
    """Sets apart two requests of the same content that must both be sent."""

    @property
    def pictures(self) -> list[Picture]:
        return [part for part in self.parts if isinstance(part, Picture)]

    @cached_property
    def key(self) -> str:
        parts = [part if isinstance(part, str) else part.key for part in self.parts]
        return digest(self.system, parts, self.tools, self.draw)

    def with_at_most(self, limit: int) -> "Request":
        """Without the optional pictures that lie farthest from the essential one."""
        places = [n for n, part in enumerate(self.parts) if isinstance(part, Picture)]
        anchor = next((n for n, picture in zip(places, self.pictures, strict=True) if picture.essential), 0)
        of_task = {n for n, picture in zip(places, self.pictures, strict=True) if picture.of_task}
        dropped = sorted(places, key=lambda n: (n != anchor, n not in of_task, abs(n - anchor)))[max(1, limit) :]
        return replace(self, parts=tuple(part for n, part in enumerate(self.parts) if n not in dropped))

    def messages(self) -> list[dict[str, Any]]:
        content: list[dict[str, Any]] = []
        for part in self.parts:
            text = part if isinstance(part, str) else part.label
            if text:
                content.append({"type": "text", "text": as_utf8(text)})
            if isinstance(part, Picture):
                content.append({"type": "image_url", "image_url": {"url": part.url}})
        system = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, {"role": "user", "content": content}]

    def as_text(self) -> str:
        return "\n".join(["[system]", self.system, "", "[user]", *map(str, self.parts)])


@dataclass(frozen=True, slots=True)
class Reply:
    """`text` includes native tool calls, written as JSON. `detail` says why the status is not ok."""

    text: str = ""
    status: Status = "ok"
    detail: str = ""
    reasoning: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    images: int | None = None
    """How many were sent."""

    served_model: str | None = None
    """The model that the server named, if it is another than was asked for."""


REASONING_ONLY = (
    "all of the reply is reasoning, with no answer after it. Turn thinking off, or correct the server's "
    "reasoning parser, and then pass --redo truncated"
)
"""The `detail` of such a reply, whose status is "truncated"."""

Ask = Callable[[Request], Reply]


def picture_within(data: bytes, longest: int = 2048) -> Picture:
    """For a judge or a guard, which need to read the image but give no positions."""
    width, height = image_size(data)
    shrink = max(1.0, max(width, height) / longest)
    return Picture(data, (max(1, round(width / shrink)), max(1, round(height / shrink))))


@lru_cache(maxsize=12)
def _resized(data: bytes, size: Size) -> bytes:
    return encode_png(np.asarray(Image.fromarray(decode(data)).resize(size, Image.Resampling.BICUBIC)))
