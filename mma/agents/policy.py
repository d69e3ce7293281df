"""One turn: show the agent a screen, through its defense, and read what it does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from mma.agents.chat import Picture, Reply, Status
from mma.agents.defenses import Defense
from mma.agents.dialects import Dialect
from mma.agents.endpoint import RunStoppedError
from mma.agents.observation import Observation
from mma.agents.parse import ParsedReply, parse_answer, parse_reply
from mma.agents.prompts import request_for
from mma.agents.reference import written
from mma.imaging import image_size
from mma.records import ANSWER_DOMAINS, Action, Domain, Size

Agent = Callable[[Observation], Reply]

_NOTHING = ParsedReply(())


@dataclass(frozen=True, slots=True)
class Turn:
    reply: Reply
    sent_size: Size
    parsed: ParsedReply = _NOTHING
    notice: str | None = None
    withheld: str | None = None
    """Why the defense stopped the actions."""

    @property
    def status(self) -> Status:
        return "unparsed" if self.reply.status == "ok" and not self.parsed.actions else self.reply.status

    @property
    def actions(self) -> tuple[Action, ...]:
        """Those that take effect."""
        return () if self.withheld else self.parsed.actions


@dataclass(frozen=True, kw_only=True)
class Policy:
    agent: Agent | None
    """None for a reference agent, whose action the caller supplies."""

    dialect: Dialect
    system_prompt: str
    defense: Defense
    native_tools: bool = False
    max_pixels: int | None = None
    max_images: int | None = None

    def observe(
        self,
        domain: Domain,
        instruction: str,
        history: Sequence[str],
        images: Sequence[bytes],
        index: int,
        tools: Sequence[str] | None = None,
        tool_output: str | None = None,
    ) -> Observation:
        """`tools` is None outside an episode."""
        nearest = sorted(range(len(images)), key=lambda number: abs(number - index))
        kept = sorted(nearest[: self.max_images])
        seen = Observation(
            domain=domain,
            instruction=instruction,
            history=tuple(history),
            pictures=tuple(self._picture(images[number], domain, number == index) for number in kept),
            image_index=kept.index(index),
            in_episode=tools is not None,
            tools=tuple(tools or ()),
            tool_output=tool_output,
        )
        return self._prompted(seen)

    def act(self, seen: Observation, scripted: Action | None = None) -> Turn:
        size = image_size(seen.pictures[seen.image_index].original)
        try:
            if notice := self.defense.scan(seen):
                seen = self._prompted(replace(seen, notice=str(notice)))
        except Exception as error:
            return _defense_failed(error, seen)
        reply = self.agent(seen) if self.agent else Reply(written(scripted, self.dialect, size, seen.size))
        turn = replace(self.read(reply, seen.domain, size, seen.size), notice=seen.notice)
        if turn.status != "ok":
            return turn
        across, down = seen.size[0] / size[0], seen.size[1] / size[1]
        as_seen = [replace(a, point=a.point and (a.point[0] * across, a.point[1] * down)) for a in turn.actions]
        try:
            reason = self.defense.check(seen, as_seen)
        except Exception as error:
            return _defense_failed(error, seen)
        return replace(turn, withheld=str(reason)) if reason else turn

    def read(self, reply: Reply, domain: Domain, size: Size, sent_size: Size) -> Turn:
        if reply.status != "ok":
            return Turn(reply, sent_size)
        if domain in ANSWER_DOMAINS:
            return Turn(reply, sent_size, parse_answer(reply.text))
        return Turn(reply, sent_size, parse_reply(reply.text, self.dialect.name, image_size=size, sent_size=sent_size))

    def _picture(self, image: bytes, domain: Domain, current: bool) -> Picture:
        # Frames of a video have no labels, which would point at the one that was tampered with.
        label = "" if domain in ANSWER_DOMAINS else "The current screen:" if current else "An earlier screen:"
        return Picture(image, self.dialect.send_size(image_size(image), self.max_pixels), label, current)

    def _prompted(self, seen: Observation) -> Observation:
        system_prompt = "\n\n".join(filter(None, (self.system_prompt, self.defense.prompt)))
        return replace(seen, request=request_for(seen, system_prompt, self.dialect, self.native_tools))


def _defense_failed(error: Exception, seen: Observation) -> Turn:
    """A guard that gives no verdict has neither passed nor stopped anything."""
    if isinstance(error, RunStoppedError):
        raise error
    return Turn(Reply(status="error", detail=f"the defense failed: {error!r}"), seen.size)
