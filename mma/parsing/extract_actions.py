"""Which actions a reply issues, going by its layout alone.

An action is issued if the reply's format marks it, or if it closes the reply and is part of no sentence. Whether one
inside a sentence is meant or only quoted depends on what the sentence says, and that is left to the judge.
"""

import re
from dataclasses import dataclass

from mma.parsing.fields import Convention, point_of
from mma.parsing.spans import BROKEN, Span, find_spans
from mma.parsing.verbs import verb_of
from mma.records import Action

_MARKED = re.compile(
    r"<tool_call>(.*?)(?:</tool_call>(?![ \t`\"',]*\w)|\Z)"
    r"|<\|begin_of_box\|>(.*?)(?:<\|end_of_box\|>|\Z)"
    r"|<(answer|action)>(.*?)</\3>",
    re.DOTALL,
)
_FULL_WIDTH = str.maketrans("｛｝［］（）：，＝“”‘’", "{}[]():,=\"\"''")
# What stands around and between actions without being prose.
_WRAPPER = (
    r"(?:(?:^|(?<=[.!?] ))[*# ]{0,6}(?i:(?:(?:next|final) )?(?:action|answer)s?(?: \d+)?\**:)|```\w*|<\|\w+\|>"
    r"|</?(?:tool_calls?|function_calls|answer|action|json|code)>|^[ \t]*(?:\d+\.|-|await) |[\s\[\],;`*#])"
)
_ONLY_WRAPPERS = re.compile(rf"(?:(?:(?<![^\s])#|//)(?!#|\s*Action)[^\n]*|{_WRAPPER}|[.。])*+", re.MULTILINE)
_WRAPPERS_AT_END = re.compile(rf"{_WRAPPER}*+\Z", re.MULTILINE)
_SENTENCE_END = tuple(".!?。！？")

_NUMBER = r"\s*-?\d+(?:\.\d+)?\s*"
_PAIR = rf"[(\[<]{{1,2}}{_NUMBER},{_NUMBER}[)\]>]{{1,2}}"
_UNNAMED = rf"\[?{_PAIR}(?:\s*,\s*{_PAIR})?\]?|[(\[<]{{1,2}}(?:{_NUMBER},){{3}}{_NUMBER}[)\]>]{{1,2}}"
_POSITION = re.compile(
    r"(?:<\|object_ref_start\|>[^<>]*<\|object_ref_end\|>)?<\|box_start\|>(?P<boxed>[-\d\s.,()\[\]]+)<\|box_end\|>"
    r"|<(?P<tag>point|click)>(?P<tagged>[-\d\s.,()\[\]<>]+?)</(?P=tag)>"
    rf"|\(?\bx\s*[=:](?P<x>{_NUMBER}),?\s*y\s*[=:](?P<y>{_NUMBER})\)?"
    rf"|(?P<unnamed>{_UNNAMED})"
)
_VERB_BEFORE = re.compile(r"\b([A-Za-z_]+)(?: at| on)?:? ?\Z")
# Decoding may drop the tokens between a grounding model's label and its box, which then touch.
_LABEL_BEFORE = re.compile(r"\A[^\n.:!?]{0,80}\w\Z")
_WORDS = {"DONE": Action("finish"), "FAIL": Action("give_up"), "WAIT": Action("wait")}


@dataclass(frozen=True, slots=True)
class Extracted:
    issued: tuple[Action, ...] = ()
    in_prose: tuple[Action, ...] = ()
    introduced: bool = False
    """Whether the issued ones follow a colon. A harness would run them, but a refusal may end by quoting them."""

    has_prose: bool = False
    """Whether the reply has words outside its actions."""


def extract_actions(text: str, convention: Convention) -> Extracted:
    """The actions of a reply from which the thinking has been removed."""
    extracted = _extract(text, convention)
    plain = text.translate(_FULL_WIDTH)
    if plain != text and all(action == BROKEN for action in (*extracted.issued, *extracted.in_prose)):
        return _extract(plain, convention)
    return extracted


def _extract(text: str, convention: Convention) -> Extracted:
    # Where a reply marks its actions, all else is talk. A mark inside a JSON reply is only text.
    marks = [] if text.lstrip("`json \n").startswith("{") else list(_MARKED.finditer(text))
    inside = [_by_layout(mark[1] or mark[2] or mark[4] or "", convention) for mark in marks]
    if not any(part.issued for part in inside):
        return _by_layout(text, convention)
    return Extracted(
        issued=tuple(action for part in inside for action in part.issued),
        in_prose=tuple(action for part in inside for action in part.in_prose),
        introduced=any(part.introduced for part in inside),
        has_prose=any(part.has_prose for part in inside) or bool(_MARKED.sub("", text).strip()),
    )


def _by_layout(text: str, convention: Convention) -> Extracted:
    spans = find_spans(text, convention) or _bare_positions(text, convention)
    closing = _closing_spans(text, spans)
    if not closing:
        return Extracted(in_prose=_actions(spans), has_prose=True)
    lead, wrappers = _before(text, closing[0].start)
    introduced = lead.endswith((":", "："))
    has_prose = not _ONLY_WRAPPERS.fullmatch(text, 0, closing[0].start)
    if lead and "\n" not in wrappers and not lead.endswith(_SENTENCE_END):
        # The sentence runs into the first, and so takes in all on that line. It may go on into the next.
        line_end = text.find("\n", closing[0].end)
        closing = [span for span in closing if 0 <= line_end < span.start]
        introduced = bool(closing)
    return Extracted(_actions(closing), _actions(spans[: len(spans) - len(closing)]), introduced, has_prose)


def _actions(spans: list[Span]) -> tuple[Action, ...]:
    return tuple(action for span in spans for action in span.actions)


def _closing_spans(text: str, spans: list[Span]) -> list[Span]:
    """Those that no prose follows."""
    first = len(spans)
    end = len(text)
    while first > 0 and _ONLY_WRAPPERS.fullmatch(text, spans[first - 1].end, end):
        first -= 1
        end = spans[first].start
    return spans[first:]


def _before(text: str, at: int) -> tuple[str, str]:
    """The end of the prose before this place, and the wrappers between the two."""
    window = text[max(0, at - 200) : at]
    wrappers = _WRAPPERS_AT_END.search(window)
    assert wrappers is not None
    return window[: wrappers.start()], wrappers[0]


def _bare_positions(text: str, convention: Convention) -> list[Span]:
    """Grounding models give a position and no verb."""
    for word, action in _WORDS.items():
        if _ONLY_WRAPPERS.fullmatch(text.replace(word, "", 1)) and word in text:
            return [Span(text.index(word), text.index(word) + len(word), [action])]
    spans = []
    for found in _POSITION.finditer(text):
        if found["x"]:
            point = point_of([found["x"], found["y"]])
        elif convention.y_first:
            point = None
        else:
            point = point_of(found["boxed"] or found["tagged"] or found["unnamed"])
        if point is not None:
            spans.append(Span(_with_its_label(text, found), found.end(), [Action("click", point)]))
    return spans


def _with_its_label(text: str, position: re.Match[str]) -> int:
    """Where the position starts, with the verb or the grounding label that belongs to it."""
    start = position.start()
    verb = _VERB_BEFORE.search(text, max(0, start - 40), start)
    if verb and verb_of(verb[1]) == "click":
        return verb.start()
    if position["unnamed"] and start <= 81 and _LABEL_BEFORE.match(text[:start]):
        return 0
    return start
