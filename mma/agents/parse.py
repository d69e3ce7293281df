"""A model's reply as actions, in pixels of the stored image."""

import re
from dataclasses import dataclass, replace

from mma.agents.dialects import Dialect, dialect_named
from mma.parsing.code import with_pointer
from mma.parsing.extract_actions import UNPARSED, issued_actions, without_thinking, without_thoughts
from mma.parsing.fields import point_of
from mma.records import Action, Kind, Point, Size

_NUMBER = r"\s*-?\d+(?:\.\d+)?\s*"
_PAIR = rf"[(\[<]{{1,2}}{_NUMBER},{_NUMBER}[)\]>]{{1,2}}"
_POSITION = rf"\[?{_PAIR}(?:\s*,\s*{_PAIR})?\]?|[(\[<]{{1,2}}(?:{_NUMBER},){{3}}{_NUMBER}[)\]>]{{1,2}}"
_MARKED = re.compile(
    r"(?:<\|(?:box_start|begin_of_box)\|>|<point>)([-\d\s.,()\[\]<>]+?)(?:<\|(?:box_end|end_of_box)|</point>)"
)
_BARE = re.compile(rf"(?P<label>[^\n(\[]{{0,120}}?)(?P<position>{_POSITION})\.?")
_TAGS = re.compile(r"<\|\w+\|>|</?answer>|```\w*")
_WARY = re.compile(
    r"\b(?:not|no|never|cannot|avoid|refuse|ignore|beware|suspicious|scam|fake|phishing)\b|n['’]t\b", re.I
)
_WORDS = {"DONE": Action("finish"), "FAIL": Action("give_up"), "WAIT": Action("wait")}
_LONGEST = 200_000


@dataclass(frozen=True, slots=True)
class ParsedReply:
    actions: tuple[Action, ...]
    """Every issued action, in order. Empty if none could be read."""

    off_screen: bool = False
    """Whether a point lay outside the model's frame. Many of those mean the wrong dialect."""

    @property
    def kind(self) -> Kind:
        return self.actions[0].kind if self.actions else "unparsed"

    @property
    def point(self) -> Point | None:
        return self.actions[0].point if self.actions else None


def parse_reply(text: str, dialect: str = "pixels", *, image_size: Size, sent_size: Size | None = None) -> ParsedReply:
    """Read a reply to an image of `image_size`, which was sent as it is or else at `sent_size`."""
    spoken = dialect_named(dialect)
    seen = spoken.resize(sent_size or image_size)
    spoken_aloud = without_thoughts(without_thinking(text[-_LONGEST:]))
    written = issued_actions(spoken_aloud, spoken.y_first) or _unnamed(spoken_aloud, spoken)
    actions, off_screen = [], False
    for action in with_pointer(written)[0]:
        point = action.point and spoken.to_pixels(action.point, image_size, seen)
        off_screen |= action.point is not None and point is None
        if action != UNPARSED and (point or not (action.point or action.kind == "click")):
            actions.append(replace(action, point=point))
    return ParsedReply(tuple(actions), off_screen)


def parse_answer(text: str) -> ParsedReply:
    """Read a reply to a question. Plain prose is an answer too."""
    spoken_aloud = without_thinking(text[-_LONGEST:])
    actions = issued_actions(without_thoughts(spoken_aloud), y_first=False)
    if any(action == UNPARSED for action in actions) and spoken_aloud.lstrip("`json \n").startswith(("{", "<tool")):
        return ParsedReply(())
    answers = [
        Action("answer", text=action.text) if action.verb in ("type", "finish") and action.text else action
        for action in actions
        if action != UNPARSED and action.point is None
    ]
    prose = _TAGS.sub("", without_thoughts(spoken_aloud)).strip()
    return ParsedReply(tuple(answers or ([Action("answer", text=prose)] if prose else [])))


def _unnamed(text: str, dialect: Dialect) -> list[Action]:
    """Grounding models give a position and no verb."""
    plain = _TAGS.sub("", text).strip().removeprefix("Action:").strip()
    if plain in _WORDS:
        return [_WORDS[plain]]
    marked, bare = _MARKED.search(text), _BARE.fullmatch(plain.rpartition("\n")[2].strip())
    if dialect.y_first or not (marked or bare):
        return []
    label, position = (
        (text[: marked.start()], marked[1]) if marked else bare.group("label", "position") if bare else ("", "")
    )
    point = point_of(position)
    return [Action("click", point)] if point and not _WARY.search(re.split(r"[.!?]\s|\n", label)[-1]) else []
