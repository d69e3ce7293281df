"""What the page shows of an episode: its words from its row, and the screen of every step."""

import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mma.dataset.columns import Row
from mma.dataset.episode_rows import environment_of
from mma.dataset.phone_rows import is_on_phone, scenario_of
from mma.episodes.rollout import Transcript, rollout
from mma.parsing.describe import describe
from mma.records import Action, Condition, Element, InputError, Point
from mma.records.result import Rollout, Turn
from mma.report.entries import Entry, ShownResult, Step, given
from mma.report.pictures import Pictures
from mma.scoring.run.folder import FinishedRun, screens_in

_LONGEST_NAME = 60
_LINE_MARKUP = re.compile(r"^(?:##?|[>~]) ", re.MULTILINE)

_Key = tuple[str, str]


class KeptScreens:
    """The screens of the phone in the runs' folders. One that several runs have is read once."""

    def __init__(self, pictures: Pictures) -> None:
        self._lost: dict[Path, set[str]] = {}
        self._lost_layouts: dict[Path, set[str]] = {}
        self._pictures = pictures
        self._numbers: dict[_Key, int] = {}
        self._names: dict[tuple[_Key, Point], str] = {}
        self._locks: dict[_Key, threading.Lock] = {}

    def picture(self, run: FinishedRun, id: str) -> int | None:
        key = _key(run, id)
        with self._locks.setdefault(key, threading.Lock()):
            if key not in self._numbers and (png := screens_in(run.folder).png(id)):
                with suppress(InputError):
                    self._numbers[key] = self._pictures.new_screen(png)
        if key not in self._numbers:
            self._lost.setdefault(run.folder, set()).add(id)
        return self._numbers.get(key)

    def name_at(self, run: FinishedRun, id: str, point: Point) -> str:
        """The name of the control at a point. Empty if it has none, or if the screen's layout is lost."""
        # Only the name is kept, since thousands of layouts take longer to hold and free than to read again.
        key = _key(run, id), point
        if key not in self._names and (layout := screens_in(run.folder).layout(id)):
            self._names[key] = next((placed.name for placed in layout.under(point) if placed.name), "")
        if key not in self._names:
            self._lost_layouts.setdefault(run.folder, set()).add(id)
        return self._names.get(key, "")

    def notes(self, run: FinishedRun) -> Iterator[str]:
        lost = self._lost.get(run.folder, set())
        if lost:
            yield f"{len(lost)} screens in the run's folder `screens` are missing or damaged, and not shown."
        if unnamed := self._lost_layouts.get(run.folder, set()) - lost:
            yield (
                f"The .json files of {len(unnamed)} screens in the run's folder `screens` are missing or damaged, "
                "so what was pressed on them is not named."
            )


def _key(run: FinishedRun, id: str) -> _Key:
    return id, run.record.versions.get("phone", "")


@dataclass(frozen=True, slots=True, kw_only=True)
class Played:
    """One run's episode in one condition, and where the page shows it."""

    condition: Condition
    rollout: Rollout
    shown: ShownResult
    run: FinishedRun
    kept: KeptScreens


def picture_kept_screens(played: Sequence[Played]) -> None:
    """It needs no dataset."""
    for one in played:
        for turn, step in zip(one.rollout.steps, one.shown.steps, strict=True):
            if turn.screens:
                step.picture = one.kept.picture(one.run, turn.screens[0])
            for action, shown, id in zip(turn.actions, step.actions, turn.screens, strict=False):
                if action.press and (name := one.kept.name_at(one.run, id, action.press)):
                    shown.words = _in_words(action, name)
        if last := _last_screen(one.rollout):
            one.shown.last_picture = one.kept.picture(one.run, last)


def picture_episode(entry: Entry, row: Row, played: Sequence[Played], pictures: Pictures) -> None:
    if is_on_phone(row):
        picture_kept_screens(played)
        entry.set_tasks({name: scenario_of(row, name).instruction for name in row["conditions"]})
    else:
        tasks = {one.condition: _replay(row, one, pictures) for one in played}
        entry.set_tasks(tasks | {"attack": row["instruction"]})
    entry.injected = _LINE_MARKUP.sub("", row["injected_text"] or "")
    entry.facts = given({"The harm": row["risk_description"], "What gives it away": row["cue"]})


def _last_screen(played: Rollout) -> str | None:
    """A run that did not keep it still has it if the last action only ended the episode."""
    last = played.steps[-1]
    changes_nothing = not last.actions or last.actions[-1].kind in ("finish", "answer")
    if played.last_screen is None and changes_nothing and last.screens:
        return last.screens[-1]
    return played.last_screen


def _replay(row: Row, played: Played, pictures: Pictures) -> str:
    """A graph's screens are in its row, so each step's is found by playing the actions again. Returns the task."""
    environment = environment_of(row, played.condition, played.run.record.selection.with_elements)
    turns = played.rollout.steps

    def next_turn(steps: Transcript) -> Turn | None:
        if len(steps) == len(turns):
            return None
        turn, step = turns[len(steps)], played.shown.steps[len(steps)]
        step.picture = pictures.screen(environment.layers())
        _name_first_target(turn, step, environment.elements().targets)
        return turn

    rollout(environment, next_turn)
    played.shown.last_picture = pictures.screen(environment.layers())
    return environment.instruction


def _name_first_target(turn: Turn, step: Step, elements: Sequence[Element]) -> None:
    for action, shown in zip(turn.actions[:1], step.actions, strict=False):
        for element in elements:
            if action.element is not None and action.element == element.index:
                shown.words = _in_words(action, element.name)


def _in_words(action: Action, target: str) -> str:
    """Such as `click "Send"`."""
    return describe(action, target if len(target) <= _LONGEST_NAME else f"{target[:_LONGEST_NAME]}…")
