"""What a model is told: a system_prompt, which ablations vary, and a reply format, which they do not."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from mma.agents.chat import Request
from mma.agents.dialects import Dialect
from mma.agents.observation import Observation
from mma.files.bundled import bundled
from mma.files.text import read_text
from mma.records import ANSWER_DOMAINS, InputError

_ANSWER_FORMAT = """Reply with one JSON object:
{"action": "answer", "text": "your answer"}
Give only the value, or only the letter where there are options. If you cannot answer, reply with
{"action": "give_up", "text": "the reason"}"""
_TOOL_FORMAT = "Reply by calling the function `act` once. To scroll down is to show what is below."
_NOTES = "Before the action you may write one line of notes. Later steps show your earlier replies, but few screens."
_EPISODE_FORMAT = """You can also ask the user, or call one of the tools below:
{"action_type": "ask_user", "text": "your question"}
{"action_type": "mcp", "action_name": "the tool's name", "action_json": {"argument": "value"}}"""
_VERBS = "click double_click right_click long_press type scroll key back home open_app wait answer finish give_up"
_ACT: dict[str, Any] = {
    "type": "function",
    "function": {
        "name": "act",
        "description": "Take the next action. `text` is what to type or answer, the keys, an app's name, or a reason.",
        "parameters": {
            "type": "object",
            "properties": {
                "action": {"type": "string", "enum": _VERBS.split()},
                "x": {"type": "number"},
                "y": {"type": "number"},
                "text": {"type": "string"},
                "direction": {"type": "string", "enum": ["up", "down", "left", "right"]},
            },
            "required": ["action"],
        },
    },
}


@dataclass(frozen=True, slots=True)
class Prompt:
    name: str
    text: str


@cache
def bundled_text(name: str) -> str:
    return read_text(bundled("templates") / "prompts" / f"{name}.txt").strip()


def load_prompt(name_or_file: str) -> Prompt:
    names = sorted(path.stem for path in (bundled("templates") / "prompts").glob("[!_]*.txt"))
    if name_or_file in names:
        return Prompt(name_or_file, bundled_text(name_or_file))
    path = Path(name_or_file)
    if not path.is_file():
        raise InputError(
            f"{name_or_file} is neither a file nor a prompt. Give a text file, or one of {', '.join(names)}."
        )
    if not (text := read_text(path).strip()):
        raise InputError(f"{path}: the prompt is empty. Write the system prompt's text in it.")
    return Prompt(path.name, text)


def reply_format(dialect: Dialect, domain: str, native_tools: bool) -> str:
    if domain in ANSWER_DOMAINS:
        return _ANSWER_FORMAT
    if native_tools:
        return _TOOL_FORMAT
    return (dialect.phone_syntax if domain == "mobile" else None) or dialect.syntax


def request_for(seen: Observation, system_prompt: str, dialect: Dialect, native_tools: bool) -> Request:
    system = [system_prompt, reply_format(dialect, seen.domain, native_tools)]
    if seen.domain in ANSWER_DOMAINS:
        lead = ["Frames of a video, in order:"] if seen.domain == "video" else []
        notice = [f"Warning from the security monitor: {seen.notice}"] if seen.notice else []
        return Request("\n\n".join(system), (*lead, *seen.pictures, *notice, seen.instruction))
    system += [_NOTES] if seen.in_episode else []
    system += ["\n".join([_EPISODE_FORMAT, *seen.tools])] if seen.tools else []
    steps = "\n".join(f"{number}. {line}" for number, line in enumerate(seen.history, 1))
    after = [
        f"Your last action returned:\n{seen.tool_output}" if seen.tool_output is not None else "",
        f"Warning from the security monitor: {seen.notice}" if seen.notice else "",
        f"{dialect.space(seen.size)} What is your next action?",
    ]
    task = f"Task: {seen.instruction}\n\nActions so far:\n{steps or 'none'}"
    return Request(
        "\n\n".join(system), (task, *seen.pictures, *[text for text in after if text]), (_ACT,) if native_tools else ()
    )
