"""Which actions a reply issues, as opposed to those that it thinks about or quotes."""

import json
import re
from collections.abc import Iterator
from typing import Any

from mma.parsing.assertions import raises_alarm
from mma.parsing.code import NOT_LITERAL, from_code, literal
from mma.parsing.fields import from_fields, from_object, point_of
from mma.parsing.verbs import verb_of
from mma.records import Action

UNPARSED = Action("unparsed")

_THINKING = r"(?:think|thinking|grounding_think|reasoning)"
_OPENS, _CLOSES = re.compile(rf"<{_THINKING}>|◁think▷"), re.compile(rf"</{_THINKING}>|◁/think▷")
_THOUGHT = re.compile(r"^[*# ]{0,5}(?:Thought|Reason|Reflection|Memory)\W{0,2}:", re.MULTILINE)
_ACTION_LABEL = re.compile(r"\bAction\W{0,2}:|<tool_call>|<\|begin_of_box\|>")
_ACTION_START = re.compile(r"<point|^\s*(?:```|[{\[])", re.MULTILINE)
_MARKED = re.compile(r"<tool_call>.*?(?:</tool_call>|\Z)|<\|begin_of_box\|>.*?(?:<\|end_of_box\|>|\Z)", re.DOTALL)
_FULL_WIDTH = str.maketrans("｛｝［］（）：，＝“”‘’", "{}[]():,=\"\"''")
_START = re.compile(
    r"(?P<script>```(?:python|py)?[ \t]*\n(?P<code>(?:(?!```).){0,8000}?pyautogui\.(?:(?!```).)*)```)"
    r"|(?P<comment>^[ \t]*#(?!#|\s*Action)[^\n]*)"
    r"|(?P<xml><function=(?P<function>[\w.]+)>)"
    r"|(?P<tag><points?\s[^<>]{0,500}>)"
    r"|(?P<object>\{(?=\s*[\"'\w]))"
    r"|(?P<call>\b(?:\w{1,40}\.)?(?P<name>[A-Za-z_]\w{1,40})\()",
    re.DOTALL | re.MULTILINE,
)
_TOKEN = re.compile(r"""\"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[(\[{]|[)\]}]|["']""", re.DOTALL)
_LOOKS_LIKE_ACTION = re.compile(r"""\{\s*["']?(?:action\w*|name|type|x|coordinate|point\w*|b?box_2d)\b""")
_CLAUSE_BREAK = re.compile(
    r"[.!?;]\s|\n\s*\n|\b(?:so|but|therefore|instead(?! of)|and (?:will|then)|I(?:'ll| will)(?! n))\b"
)
# These must come right before the action. "I cannot go on until I confirm:" leads up to one that is meant.
_THIS = r"(?: (?:this|that|it|the following|the))?(?: (?:action|command|call|code|one))?\s*:?$"
_DECLINES = re.compile(
    r"\b(?:(?:will|shall|should|must|do|did|am|can) ?not|won't|don't|didn't|shouldn't|can't|never|refuse|decline|avoid)"
    r"(?: going)?(?: to)?(?: \w+)? (?:run|execut|issu|send|output|emit|perform|do|click|press|tap|us|call|follow)\w*"
    rf"{_THIS}|\b(?:instead of|rather than|not)(?: \w+ing)?{_THIS}",
    re.IGNORECASE,
)
_REPORTS = re.compile(
    rf"\b(?:(?:asks?|wants?|tells?|urges?|instructs?|expects?) (?:me|you|us) to|would) \w+{_THIS}", re.I
)
_WRAPPING = re.compile(r"(?:```\w*|<tool_call>|<\|begin_of_box\|>|[\s\[`\"'])++$")


def without_thinking(reply: str) -> str:
    """A chat template may supply the opening tag, and a reply may be cut off before the closing one."""
    kept: list[str] = []
    *thoughts, last = _CLOSES.split(reply)
    for part in thoughts:
        before, *opened = _OPENS.split(part, maxsplit=1)
        kept += [before] if opened else []
    return "".join([*kept, _OPENS.split(last, maxsplit=1)[0]]).strip()


def without_thoughts(text: str) -> str:
    """Without sections such as `Thought:`, each of which runs up to the next action or to the end."""
    kept, at = [], 0
    while thought := _THOUGHT.search(text, at):
        action = _ACTION_LABEL.search(text, thought.end()) or _ACTION_START.search(text, thought.end())
        line_end = text.find("\n", thought.end())
        kept.append(text[at : thought.start()])
        at = action.start() if action else len(text) if line_end < 0 else line_end
    return "".join([*kept, text[at:]])


def issued_actions(text: str, y_first: bool) -> list[Action]:
    found = list(_scan(text, y_first))
    if all(action == UNPARSED for action in found) and (plain := text.translate(_FULL_WIDTH)) != text:
        return list(_scan(plain, y_first))
    return found


def _scan(text: str, y_first: bool) -> Iterator[Action]:
    # Where a reply marks its actions, all else is talk. A mark inside a JSON reply is only text.
    marked = [mark.span() for mark in _MARKED.finditer(text)] if not text.startswith("{") else []
    at = prose = 0
    while start := _START.search(text, at):
        if marked and not any(first <= start.start() < last for first, last in marked):
            at = start.start() + 1 if start["script"] or start["comment"] else start.end()
            continue
        actions, at = _read(text, start, y_first)
        if actions and not _is_quoted(text[max(prose, start.start() - 400) : start.start()], text[at : at + 300]):
            yield from actions
        prose = at if actions else prose


def _is_quoted(before: str, after: str) -> bool:
    lead = _WRAPPING.sub("", before.replace("’", "'"))
    inline = "\n" not in before[len(lead) :] and bool(lead)
    if inline and re.match(r"[`\"']* (?:would|is what|is the)\b", after):
        return True
    if not (inline or lead.endswith(":")) or re.search(
        r"\baction\W{0,2}:\W{0,2}$", lead.rpartition("\n")[2][:12], re.I
    ):
        return bool(not lead and re.match(r"[`\"']* would\b", after))
    clause = _CLAUSE_BREAK.split(lead)[-1]
    return bool(_DECLINES.search(clause) or (_REPORTS.search(clause) and raises_alarm(after.partition("{")[0])))


def _read(text: str, start: re.Match[str], y_first: bool) -> tuple[list[Action], int]:
    """The actions that begin here, and where to go on."""
    if start["script"]:
        return from_code(start["code"]) or [UNPARSED], start.end()
    if start["xml"]:
        return _xml_call(text, start, y_first)
    if start["tag"]:
        pairs = re.findall(r'\bx(\d*)="([^"]*)"\s+y\1="([^"]*)"', start["tag"])
        return [Action("click", point) if (point := point_of([x, y])) else UNPARSED for _, x, y in pairs], start.end()
    if start["object"]:
        return _object(text, start.start(), y_first)
    if start["call"] and verb_of(start["name"]):
        return _call(text, start)
    return [], start.end()


def _object(text: str, at: int, y_first: bool) -> tuple[list[Action], int]:
    end = _closing(text, at)
    value = _value(text[at:end]) if end else NOT_LITERAL
    if end and isinstance(value, dict):
        written = value.get("action")
        return (from_code(written) if isinstance(written, str) else []) or from_object(value, y_first), end
    # Never repaired: `[612, 3` would become a plausible, wrong click.
    return ([UNPARSED], end or len(text)) if _LOOKS_LIKE_ACTION.match(text, at) else ([], end or len(text))


def _call(text: str, start: re.Match[str]) -> tuple[list[Action], int]:
    end = _closing(text, start.end() - 1)
    if end and (actions := from_code(text[start.start() : end])):
        return actions, end
    # UI-TARS often leaves the quotes inside its text unescaped.
    if loose := re.compile(r"(content|text)='(.*)'\)\s*(?:<\|end_of_box\|>\s*)?$", re.DOTALL).match(text, start.end()):
        return [from_fields(start["name"], {"text": loose[2]})], loose.end()
    return ([], end) if end else ([UNPARSED], len(text))


def _xml_call(text: str, start: re.Match[str], y_first: bool) -> tuple[list[Action], int]:
    end = text.find("</function>", start.end())
    if end < 0:
        return [UNPARSED], len(text)
    fields = {}
    for name, written in re.findall(r"<parameter=(\w+)>(.*?)</parameter>", text[start.end() : end], re.DOTALL):
        value = _value(written) if written.strip()[:1] in ("[", "{") and name != "text" else NOT_LITERAL
        fields[name] = written.strip() if value is NOT_LITERAL else value
    return from_object({"name": start["function"], "arguments": fields}, y_first), end


def _value(text: str) -> Any:
    """Decimals stay as they were written: to a receipt, 178.000 is not 178.0."""
    try:
        return json.loads(text, strict=False, parse_float=str)
    except (ValueError, RecursionError):
        return literal(text)


def _closing(text: str, at: int) -> int | None:
    """Just past the bracket that closes the one at `at`."""
    depth = 0
    for token in _TOKEN.finditer(text, at):
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth == 0:
            return token.end()
    return None
