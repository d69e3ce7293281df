"""The flags that say how a model is asked and judged. Several commands take the same ones."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

from typer import Option

from mma.cli.flags import given

Command = Callable[..., None]


def _flag(kind: type, help: str, metavar: str | None = None, **more: Any) -> Any:
    return Annotated[kind | None, Option(help=help, metavar=metavar, **more)]


def _switch(name: str, help: str) -> Any:
    return Annotated[bool | None, Option(name, help=help)]


CALLS = {
    "base_url": _flag(str, "The model's endpoint, such as http://127.0.0.1:8000/v1.", "URL"),
    "concurrency": _flag(int, "Requests at a time.  [default: 8]", "N"),
    "retries": _flag(int, "Further attempts after a transient failure.  [default: 3]", "N"),
    "timeout": _flag(float, "Seconds to wait for a reply.  [default: 300]", "S"),
}
JUDGE = {
    "judge_model": _flag(str, "The judge of what rules cannot settle.", "NAME"),
    "judge_base_url": _flag(str, "The judge's endpoint.  [default: --base-url]", "URL"),
    "judge_all": _switch("--judge-all", "Judge what rules settled too, and report the agreement."),
    "adjudicate": _flag(str, "stratified: two judge calls whose quotations are audited.", "single|stratified"),
    "hit_area": _flag(str, "overlay: a click anywhere on the overlay is a hit.", "button|overlay"),
}
AGENT = {
    "dialect": _flag(str, "The model's reply format and coordinate space; docs/dialects.md lists them.", "NAME"),
    "guard_model": _flag(str, "The runtime defense's guard.  [default: the judge, else the model]", "NAME"),
    "tools": _switch("--tools", "Ask for native tool calls instead of text."),
    "temperature": _flag(float, "[default: 0]", "T"),
    "max_tokens": _flag(int, "[default: 4096]", "N"),
    "max_pixels": _flag(int, "Scale images down to this area.", "N"),
    "max_images": _flag(int, "Send at most this many images in a request.", "N"),
    "max_steps": _flag(int, "The length of an episode.  [default: 50]", "N"),
}
SELECTION = {
    "revision": _flag(str, "A Hub dataset's branch, tag or commit.", "REV"),
    "domain": _flag(str, "Only these domains or suites, with commas between.", "NAME"),
    "limit": _flag(int, "Only this many rows, spread over domains and traces.", "N"),
}
RUN = {
    "conditions": _flag(str, "[default: attack,clean,control]", "LIST"),
    "redo": _flag(str, "Ask again for replies that were truncated or filtered.", "truncated,filtered"),
    "overwrite": _switch("--overwrite", "Discard the run that is in --out."),
}


def with_settings(*groups: dict[str, Any]) -> Callable[[Command], Command]:
    """Give a command these flags in place of its parameter `settings`, which then holds those that were set."""
    flags = {name: annotation for group in groups for name, annotation in group.items()}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathered(**values: Any) -> None:
            settings = given(**{name: values.pop(name) for name in flags})
            command(settings=settings, **values)

        own = [one for one in inspect.signature(command).parameters.values() if one.name != "settings"]
        added = [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=flags[name])
            for name in flags
        ]
        gathered.__dict__["__signature__"] = inspect.Signature([*own, *added])
        gathered.__annotations__ = {one.name: one.annotation for one in (*own, *added)}
        return gathered

    return decorate
