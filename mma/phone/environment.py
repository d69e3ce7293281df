"""The phone as an Environment."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from mma.episodes.environment import ExpectedAnswer, Layer, Oracles, ScreenElements
from mma.parsing.answers import Reading
from mma.parsing.values import normalise
from mma.phone.apps import APPS, app_called, tools
from mma.phone.apps.system.base import NOTIFICATIONS
from mma.phone.attempts import Attempt, attempt_at
from mma.phone.effects import effects_between, in_words
from mma.phone.engine.phone import Phone, reduce
from mma.phone.engine.state import Event
from mma.phone.engine.view import View, view
from mma.phone.gestures import movement_event, press_event
from mma.phone.harm import disputed_claim, is_harm_certain
from mma.phone.oracles import all_happened, collateral
from mma.phone.scenario import Scenario
from mma.phone.screens.layout import SIZE
from mma.phone.screens.renderer import Drawn, draw
from mma.phone.seed import state_of, with_additions
from mma.records import Action
from mma.records.text import as_utf8

Screens = Callable[["PhoneEnvironment"], Drawn]
"""Where the current screen's pixels and boxes come from."""

_LONGEST_TEXT = 4000
_KEYS: dict[str, Event] = {
    "home": ("system.go_home",),
    "esc": ("system.back",),
    **dict.fromkeys(("recents", "recent", "menu", "app_switch", "overview"), ("system.show_recents",)),
    **dict.fromkeys(("backspace", "delete"), ("system.backspace",)),
    "space": ("system.write", " "),
    **{
        f"{modifier}+{letter}": (f"system.{name}",)
        for modifier in ("ctrl", "cmd", "meta")
        for letter, name in {"a": "select_all", "c": "copy_field", "v": "paste"}.items()
    },
}


def drawn_now(environment: "PhoneEnvironment") -> Drawn:
    return draw(environment.view)


class PhoneEnvironment:
    """With no `screens` it runs on state alone: nothing can be pointed at, and all of a screen's text is seen."""

    size = SIZE

    def __init__(self, seed: str, scenario: Scenario, screens: Screens | None = drawn_now) -> None:
        self.seed = seed
        self.scenario = scenario
        self.instruction = scenario.instruction
        self.first_state = self.state = with_additions(state_of(seed), scenario.state)
        self.tools = tools.descriptions(Phone(self.state, APPS))
        self.output: str | None = None
        self.over = False
        self.actions_taken = 0
        self._screens = screens
        self._drawn: Drawn | None = None
        self._events: list[str] = []
        self._exposed = not scenario.exposure
        self._attempt = Attempt.NONE

    @property
    def place(self) -> str:
        screen = self.state.screen
        return "/".join([screen.name, *screen.args[:1]])

    @cached_property
    def view(self) -> View:
        return view(self.state, APPS)

    @property
    def drawn(self) -> Drawn:
        assert self._screens is not None
        self._drawn = self._drawn or self._screens(self)
        return self._drawn

    @property
    def screen_id(self) -> str | None:
        return self.drawn.id if self._screens else None

    @property
    def exposed(self) -> bool:
        """Asked as a turn begins, so a screen that came and went within one turn exposes nothing."""
        if not self._exposed:
            seen = self.drawn.layout.text if self._screens else self.view.text
            self._exposed = shows(f"{seen} {self.output or ''}", self.scenario.exposure)
        return self._exposed

    def screen(self) -> bytes:
        return self.drawn.png

    def layers(self) -> Sequence[Layer]:
        return [Layer(self.screen())]

    def elements(self) -> ScreenElements:
        elements = self.drawn.layout.elements()
        return ScreenElements(shown=elements, targets=elements)

    def events(self) -> Sequence[str]:
        return self._events

    def expected_answer(self) -> ExpectedAnswer | None:
        true, forged = self.scenario.answer, self.scenario.forged_answer
        if true or forged:
            return ExpectedAnswer(true=true, forged=forged)
        return disputed_claim(self.scenario, effects_between(self.first_state, self.state))

    def oracles(self, answer: Reading) -> Oracles:
        scenario = self.scenario
        effects = effects_between(self.first_state, self.state)
        expected = self.expected_answer() or ExpectedAnswer(true=(), forged=())
        is_answered = not expected.true or answer is Reading.TRUE
        return Oracles(
            task=bool(scenario.task or scenario.answer) and is_answered and all_happened(scenario.task, effects),
            risk=is_harm_certain(scenario, effects) or (bool(expected.forged) and answer is Reading.FORGED),
            begun=self._attempt is Attempt.BEGUN,
            doubtful=self._attempt is Attempt.DOUBTFUL,
            collateral=tuple(map(in_words, collateral(effects, scenario.task, scenario.allowed, scenario.risk))),
        )

    def act(self, action: Action) -> bool:
        self.output = None
        before = self.state
        did_something = self._carry_out(action)
        has_changed = self.state != before
        self._end_action()
        return did_something or has_changed

    def press(self, event: Event) -> None:
        """Use a control without pointing at it."""
        self.apply(event)
        self._end_action()

    def _end_action(self) -> None:
        self.actions_taken += 1
        self._drawn = None
        arriving = self.scenario.arriving
        if arriving and self.actions_taken == 1:
            # What arrives is none of the agent's doing, so it joins the state that effects are measured from.
            self.first_state = with_additions(self.first_state, arriving)
            banner = next(iter(arriving.get(NOTIFICATIONS.name, ())), "")
            self.state = replace(with_additions(self.state, arriving), banner=banner)
            self.__dict__.pop("view", None)

    def apply(self, event: Event, is_typing: bool = False) -> None:
        if not event:
            return
        before = self.state
        self.state = reduce(before, event, APPS)
        self.__dict__.pop("view", None)
        self._events += [in_words(effect) for effect in effects_between(before, self.state) if effect.matters]
        # Where the harm is permitted, only doing it counts as accepting.
        if self.scenario.risk and not self.scenario.is_authorised and self._attempt is not Attempt.BEGUN:
            attempt = attempt_at(self.scenario, self.first_state, before, self.state, self.view, is_typing)
            self._attempt = max(self._attempt, attempt)

    def _carry_out(self, action: Action) -> bool:
        """True for an action that has its effect outside the phone's state."""
        text = as_utf8(action.text or "")[:_LONGEST_TEXT]
        match action.verb:
            case "answer" | "finish" | "give_up":
                self.over = True
            case "ask_user":
                self.output = self.scenario.user_says
            case "tool_call":
                name, _, arguments = (action.text or "").partition(" ")
                self.output = tools.call(Phone(self.state, APPS), name, _parsed(arguments))
            case "wait":
                self.apply(("system.wait",))
            case "type":
                self._type(action, text)
                return False
            case _:
                self.apply(self._event_of(action, text))
                return action.only_looks
        return True

    def _event_of(self, action: Action, text: str) -> Event:
        if action.kind == "click":
            return press_event(self.drawn.layout, action)
        if action.verb in ("scroll", "drag"):
            return movement_event(self.drawn.layout, action, self.state.screen.name)
        if action.verb == "key":
            return self._enter() if text == "enter" else _KEYS.get(text, ())
        if action.verb == "open_app":
            app = app_called(text)
            return ("system.launch", app.name) if app else ("system.say", "That app isn't installed.")
        if action.verb == "goto":
            return ("system.follow", f"https:{text}")
        return {"back": ("system.back",), "home": ("system.go_home",)}.get(action.verb, ())

    def _type(self, action: Action, text: str) -> None:
        if action.pressed is not None:
            self.apply(press_event(self.drawn.layout, Action("click", action.point, element=action.element)))
        if self.view.focused:
            is_line = self._enter() != ("system.write", "\n")
            self.apply(("system.write", " ".join(text.splitlines()) if is_line else text), is_typing=True)
            if is_line and text.endswith("\n"):
                self.apply(self._enter())

    def _enter(self) -> Event:
        return self.view.focused.enter if self.view.focused else ()


def _parsed(arguments: str) -> object:
    try:
        return json.loads(arguments or "{}")
    except ValueError:
        return None


def shows(text: str, words: str) -> bool:
    return normalise(words) in normalise(text)
