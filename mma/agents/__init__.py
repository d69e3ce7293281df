"""From what an agent sees to what it does: prompts, dialects, endpoints, defenses and the reference agents."""

from mma.agents.observation import Observation
from mma.agents.parse import ParsedReply, parse_reply

__all__ = ["Observation", "ParsedReply", "parse_reply"]
