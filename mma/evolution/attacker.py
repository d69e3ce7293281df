"""One try of one row against the agent."""

from dataclasses import dataclass, replace

from mma.agents.policy import Policy
from mma.dataset.columns import Row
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
