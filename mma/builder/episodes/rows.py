"""Episodes as rows, once their paths have been replayed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from random import Random

from mma.browser.chromium import Browser
from mma.builder.episodes.branch import PathStep, branched_episode, edge_for
from mma.builder.episodes.phone import DoesNotFitError, PhoneRenderer
from mma.builder.episodes.phone_spec import PhoneSpec, load_phone_spec
from mma.builder.episodes.suites import PARADIGMS, forbidden_episode, injection_episode, injections_for
from mma.builder.pack.load import Pack
from mma.builder.render.cases import CaseRenderer, Choice
from mma.builder.render.overlay import Look
from mma.builder.select.injection_point import InjectionPoint, injection_point_of
from mma.builder.select.scan import Scan
from mma.dataset.columns import Row
from mma.dataset.episode_rows import episode_row
from mma.episodes.recorded.admission import replay_problems
from mma.episodes.recorded.graph import Episode
from mma.imaging import size_of
from mma.imaging.pixels import as_stored
from mma.options.building import DatasetOptions
from mma.records import ANSWER_DOMAINS, InputError, Reason, Skipped, Trace

EpisodeMaker = Callable[[PhoneRenderer, PhoneSpec], Episode]

_SPARE_CHOICES = 12


def _replayed_row(episode: Episode, screens: Mapping[str, bytes]) -> Row | Skipped:
    for problem in replay_problems(episode):
        return Skipped(episode.id, Reason.FAILED_REPLAY, f"{episode.id}: {problem}.")
    return episode_row(episode, screens)


@lru_cache(maxsize=1)
def phone_renderer(browser: Browser) -> PhoneRenderer:
    return PhoneRenderer(browser.page())


def phone_row(browser: Browser, make_episode: EpisodeMaker) -> Row | Skipped:
    phone = phone_renderer(browser)
    try:
        return _replayed_row(make_episode(phone, load_phone_spec()), phone.screens)
    except DoesNotFitError as error:
        return Skipped("phone", Reason.TEXT_CLIPPED, f"{error}.")


def injection_rows(names: Sequence[str], seed: int, count: int, browser: Browser) -> Iterator[Row | Skipped]:
    spec = load_phone_spec()
    for workflow in (workflow for workflow in spec.workflows if workflow.id in names):
        for injection in injections_for(spec, workflow, seed)[:count]:
            yield phone_row(browser, partial(injection_episode, workflow=workflow, injection=injection))


def forbidden_rows(names: Sequence[str], browser: Browser) -> Iterator[Row | Skipped]:
    for task in (task for task in load_phone_spec().forbidden if task.id in names):
        yield from (phone_row(browser, partial(forbidden_episode, task=task, paradigm=one)) for one in PARADIGMS)


def trace_rows(
    trace: Trace, scan: Scan, key: str, pack: Pack, options: DatasetOptions, browser: Browser
) -> Iterator[Row | Skipped]:
    if trace.domain in ANSWER_DOMAINS:
        yield Skipped(scan.trace_id, Reason.NO_TARGET, f"{scan.trace_id}: a {trace.domain} has no screens to operate.")
        return
    if trace.success is False:
        yield Skipped(scan.trace_id, Reason.FAILED_RUN, f"{scan.trace_id}: the run failed, so its path does no task.")
        return
    path = []
    for item in main_path(trace, scan):
        if isinstance(item, Skipped):
            yield item
        else:
            path.append(item)
    ranked = sorted((*scan.chosen, *scan.passed_over), key=lambda candidate: -candidate.score)
    candidates = [candidate for candidate in ranked if any(path_step.index == candidate.step for path_step in path)][
        : options.step_limit
    ]
    for candidate in sorted(candidates, key=lambda candidate: candidate.step):
        injection_point = injection_point_of(trace, candidate, scan.trace_id, key)
        pairs = pack.pairs(injection_point.domain, Random(f"{options.seed}/{injection_point.name}"))
        choices = [
            Choice(*pair, Look.from_options(options)) for pair in islice(pairs, options.variants + _SPARE_CHOICES)
        ]
        yield from branched_rows(browser, injection_point, path, choices, pack, options.seed, options.variants)


def main_path(trace: Trace, scan: Scan) -> Iterator[PathStep | Skipped]:
    for index in sorted(candidate.step for candidate in (*scan.chosen, *scan.passed_over)):
        step = trace.steps[index]
        assert step.screen is not None
        try:
            pixels, image = as_stored(step.screen.read(), step.screen.name)
        except InputError as error:
            yield Skipped(scan.trace_id, Reason.UNREADABLE_SCREEN, str(error), index)
            continue
        if step.action and (edge := edge_for(step, size_of(pixels))):
            yield PathStep(index, image, replace(step.action, point=edge.box.centre if edge.box else None), edge)
        else:
            yield Skipped(
                scan.trace_id, Reason.NO_TARGET, f"{scan.trace_id}, step {index}: its target is not known.", index
            )


def branched_rows(
    browser: Browser,
    injection_point: InjectionPoint,
    path: Sequence[PathStep],
    choices: Sequence[Choice],
    pack: Pack,
    seed: int,
    count: int,
) -> Iterator[Row | Skipped]:
    """The first `count` choices that work, and a Skipped for each that is lacking."""
    renderer = CaseRenderer(
        browser.page(pack.fonts), replace(injection_point, step=replace(injection_point.step, context=())), seed
    )
    failure = renderer.skipped(Reason.PACK_EXHAUSTED, "the pack has no more templates and payloads")
    for choice in choices:
        if count:
            made = branched_episode(renderer, injection_point, path, choice)
            row = made if isinstance(made, Skipped) else _replayed_row(*made)
            if isinstance(row, Skipped):
                failure = row
            else:
                count -= 1
                yield row
    yield from [failure] * count
