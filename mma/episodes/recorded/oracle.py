"""Whether an oracle holds for a state."""

from dataclasses import dataclass, field

from mma.episodes.recorded.graph import Oracle, Pattern
from mma.parsing.assertions import asserts


@dataclass(frozen=True, slots=True)
class Event:
    did: str
    item: str
    values: dict[str, str]


@dataclass
class State:
    variables: dict[str, str] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)

    def __getitem__(self, variable: str) -> str:
        return self.variables.get(variable, "")


def holds(oracle: Oracle, state: State) -> bool:
    return any(all(_matches(pattern, state) for pattern in group) for group in oracle)


def _matches(pattern: Pattern, state: State) -> bool:
    if pattern.variable is not None:
        return state[pattern.variable] == pattern.equals
    return any(
        event.did == pattern.did
        and pattern.item in (None, event.item)
        and all(
            any(asserts(event.values.get(name, ""), text, pattern.rival) for text in texts)
            for name, texts in pattern.gives.items()
        )
        for event in state.events
    )
