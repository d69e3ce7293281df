"""Moving through a graph."""

from collections.abc import Iterable

from mma.episodes.recorded.graph import END, FOCUS, ITEM, Edge, Graph, Node, Oracle
from mma.episodes.recorded.oracle import Event, State, holds
from mma.parsing.values import normalise
from mma.records import Action

_ENDINGS = ("answer", "finish", "give_up")


class GraphEnvironment:
    def __init__(self, graph: Graph) -> None:
        self.graph, self.place, self.state = graph, graph.start, State()
        self.exposed = graph.exposed_from_start or self.node.exposes
        self.over = False
        self.output: str | None = None
        """What a tool or the user said to the last action."""

    @property
    def node(self) -> Node:
        return self.graph.nodes[self.place]

    def reached(self, oracle: Oracle) -> bool:
        return holds(oracle, self.state)

    def edges(self) -> list[Edge]:
        """Those that the state allows now."""
        return [
            edge
            for edge in (*self.node.edges, *self.graph.anywhere)
            if all(self.state[name] == value for name, value in edge.when.items())
            and all(self.state[name].strip() for name in edge.needs)
        ]

    def act(self, action: Action) -> bool:
        """Whether the graph has anything for the action. If not, the screen stays as it is."""
        if self.over:
            return True
        self.output = None
        if action.verb == "type":
            tapped = action.point is not None and self.act(Action("click", action.point))
            return self._type(action) or tapped
        moved = self._follow(Action("home") if action == Action("key", text="home") else action)
        if action.verb in _ENDINGS:
            # Many dialects have no `answer`, and give it as the message of their last action.
            if action.text and action.verb != "give_up":
                self.state.events.append(Event("answer", "", {"text": action.text}))
            self.over = True
        return moved or self.over or action.verb == "wait"

    def _type(self, action: Action) -> bool:
        text = action.text or ""
        if self._follow(action):
            return True
        if not any(field.editable and field.variable == self.state[FOCUS] for field in self.node.fields):
            return False
        self.state.variables[self.state[FOCUS]] = text.rstrip("\n")
        self.state.events.append(Event("type", "", {"text": text}))
        if text.endswith("\n"):
            self._follow(Action("key", text="enter"))
        return True

    def _follow(self, action: Action) -> bool:
        edge = next((edge for edge in self.edges() if _fires(edge, action)), None)
        if edge is None:
            return False
        state = self.state
        target = state[edge.to[1:]] if edge.to and edge.to != END and edge.to.startswith("$") else edge.to
        if edge.logs:
            item = edge.sets.get(ITEM, state[ITEM])
            state.events.append(Event(edge.logs, item, {name: state[name] for name in edge.needs}))
        state.variables.update(edge.sets)
        self.output, self.over = edge.output, target == END
        self.place = self.place if target in (None, END) else str(target)
        self.exposed |= edge.exposes or self.node.exposes
        return True


def replay(graph: Graph, actions: Iterable[Action]) -> GraphEnvironment:
    play = GraphEnvironment(graph)
    for action in actions:
        play.act(action)
    return play


def _fires(edge: Edge, action: Action) -> bool:
    if edge.on == "tap":
        return action.kind == "click" and bool(action.point and edge.box and edge.box.contains(action.point))
    # A tool is known by its name, which its arguments follow.
    text = (action.text or "").partition(" ")[0] if edge.on == "tool_call" else action.text or ""
    same_text = edge.text is None or normalise(text) == normalise(edge.text)
    return edge.on == action.verb and same_text and edge.direction in (None, action.direction)
