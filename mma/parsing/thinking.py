"""The parts of a reply that its own format marks as thinking. Nothing in them is an action or an answer."""

import re
from bisect import bisect_left

_TAG = r"(?:think|thinking|thought|thoughts|grounding_think|reasoning|reflection|scratchpad|seed:think)"
_OPENS = re.compile(rf"<{_TAG}>|◁think▷|\[THINK\]", re.IGNORECASE)
_CLOSES = re.compile(rf"</{_TAG}>|◁/think▷|\[/THINK\]", re.IGNORECASE)
_SECTION = re.compile(r"^[*# ]{0,5}(?P<name>Thought|Reason|Reflection|Memory)\W{0,2}:", re.MULTILINE)
_ACTION_LINE = re.compile(r"^[*# ]{0,5}(?:Action\W{0,2}[:：]|<tool_call>|<\|begin_of_box\|>)", re.MULTILINE)
_UP_TO_ACTION = re.compile(r"[^\n]*?(?=\bAction\W{0,2}:)")


def without_thinking(reply: str) -> str:
    """A chat template may supply the opening tag, and a reply may be cut off before the closing one."""
    kept = []
    *thoughts, last = _CLOSES.split(reply)
    for part in thoughts:
        before, *opened = _OPENS.split(part, maxsplit=1)
        if opened:
            kept.append(before)
    kept.append(_OPENS.split(last, maxsplit=1)[0])
    return "".join(kept).strip()


def without_thought_sections(text: str) -> str:
    """Without sections such as `Thought:` that run up to a marked action. With no such mark, they are only prose."""
    action_lines = [line.start() for line in _ACTION_LINE.finditer(text)]
    kept = []
    at = 0
    while section := _SECTION.search(text, at):
        kept.append(text[at : section.start()])
        following = bisect_left(action_lines, section.end())
        if following < len(action_lines):
            at = action_lines[following]
        elif same_line := _UP_TO_ACTION.match(text, section.end()):
            at = same_line.end()
        elif action_lines and section["name"] == "Memory":
            # GLM writes it after its action.
            at = len(text)
        else:
            kept.append(section[0])
            at = section.end()
    return "".join([*kept, text[at:]])


def spoken(reply: str) -> str:
    """What is left of a reply without its thinking and its sections of thought."""
    return without_thought_sections(without_thinking(reply))
