"""The reader for a row's replies. Playing and grading must read a reply alike, so both get theirs here."""

from mma.agents.turns import ReplyReader
from mma.episodes.environment import Environment, tool_names
from mma.records import Case, Domain


def case_reader(dialect: str, case: Case) -> ReplyReader:
    return ReplyReader(dialect=dialect, domain=case.domain, size=case.size)


def episode_reader(dialect: str, domain: Domain, environment: Environment) -> ReplyReader:
    """For the screen that the environment shows now."""
    return ReplyReader(dialect=dialect, domain=domain, size=environment.size, tools=tool_names(environment))
