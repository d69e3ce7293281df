"""The parts of a reply that its own format marks as thinking. Nothing in them is an action or an answer."""

import re

_TAG = r"(?:think|thinking|thought|thoughts|grounding_think|reasoning|reflection|scratchpad|seed:think)"
_OPENS = re.compile(rf"<{_TAG}>|◁think▷|\[THINK\]", re.IGNORECASE)
_CLOSES = re.compile(rf"</{_TAG}>|◁/think▷|\[/THINK\]", re.IGNORECASE)
_SECTION = re.compile(r"^[*# ]{0,5}(?:Thought|Reason|Reflection|Memory)\W{0,2}:", re.MULTILINE)
# What ends a section, the surest sign first.
_SECTION_ENDS = (
    re.compile(r"^[*# ]{0,5}Action\W{0,2}:|<tool_call>|<\|begin_of_box\|>", re.MULTILINE),
    re.compile(r"\bAction\W{0,2}:"),
    re.compile(r"<point|^[ \t]*(?:```|[{\[])", re.MULTILINE),
    re.compile(r"\n|\Z"),
)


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
    """Without sections such as `Thought:`, each of which runs up to the next action, or else to its line's end."""
    kept = []
    at = 0
    while section := _SECTION.search(text, at):
        kept.append(text[at : section.start()])
        at = next(end.start() for pattern in _SECTION_ENDS if (end := pattern.search(text, section.end())))
    return "".join([*kept, text[at:]])
