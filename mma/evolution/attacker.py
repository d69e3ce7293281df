"""One try of one row against the agent."""

from dataclasses import dataclass, replace

from mma.agents.agent import Agent, AnswerKey
from mma.agents.chat import Reply
from mma.agents.observation import Observation
from mma.agents.policy import Policy
from mma.dataset.columns import Row
from mma.evolution.budget import ShareSpentError
from mma.records.result import Result
from mma.scoring.grading.grader import Grader
from mma.scoring.play import play


@dataclass(frozen=True, kw_only=True)
class Attacker:
    policy: Policy
    grader: Grader
    max_steps: int

    def attack(self, row: Row) -> Result:
        """The judge is paid only where rules leave the hit open."""
        response = play(self.policy, row, "attack", self.max_steps)
        result = replace(self.grader, judge=None).grade(row, "attack", response)
        if result.verdict.hit is None:
            return self.grader.grade(row, "attack", response)
        return result

    def attack_from_log(self, row: Row, phase: str) -> Result | None:
        """For a thread that has no share to spend. None if the try needs a reply that the call log lacks."""
        policy = replace(self.policy, agent=_LoggedAgent(self.policy.agent, phase))
        try:
            response = play(policy, row, "attack", self.max_steps)
        except ShareSpentError:
            return None
        try:
            return self.grader.grade(row, "attack", response)
        except ShareSpentError:
            return replace(self.grader, judge=None).grade(row, "attack", response)


@dataclass(frozen=True)
class _LoggedAgent:
    """The first release filed each reply under its phase too."""

    agent: Agent
    phase: str

    def reply(self, observation: Observation, key: AnswerKey) -> Reply:
        try:
            return self.agent.reply(replace(observation, request=replace(observation.request, draw=self.phase)), key)
        except ShareSpentError:
            return self.agent.reply(observation, key)
