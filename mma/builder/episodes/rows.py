"""Episodes as rows, once replay has admitted them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from random import Random

from mma.browser.chromium import Browser
from mma.builder.episodes.branch import Stop, branched_episode, edge_for
from mma.builder.episodes.phone import DoesNotFitError, Phone
from mma.builder.episodes.suites import PARADIGMS, forbidden_episode, injection_episode, injections_for
from mma.builder.episodes.world import World, load_world
from mma.builder.pack.load import Pack
from mma.builder.render.cases import CaseRenderer, Choice
from mma.builder.render.overlay import Look
from mma.builder.select.injection_point import InjectionPoint, site_of
from mma.builder.select.scan import Scan
from mma.dataset.columns import Row
from mma.dataset.episode_rows import episode_row
from mma.episodes.recorded.admission import replay_problems
from mma.episodes.recorded.graph import Episode
from mma.imaging import size_of
from mma.imaging.pixels import as_stored
from mma.options.building import DatasetOptions
from mma.records import ANSWER_DOMAINS, InputError, Reason, Skipped, Trace

Recipe = Callable[[Phone, World], Episode]

_SPARE_CHOICES = 12


def admitted(episode: Episode, screens: Mapping[str, bytes]) -> Row | Skipped:
    for problem in replay_problems(episode):
        return Skipped(episode.id, Reason.FAILED_REPLAY, f"{episode.id}: {problem}.")
    return episode_row(episode, screens)


@lru_cache(maxsize=1)
def phone_of(browser: Browser) -> Phone:
    return Phone(browser.page())


def phone_row(browser: Browser, recipe: Recipe) -> Row | Skipped:
    phone = phone_of(browser)
    try:
        return admitted(recipe(phone, load_world()), phone.screens)
    except DoesNotFitError as error:
        return Skipped("phone", Reason.TEXT_CLIPPED, f"{error}.")


def injection_rows(names: Sequence[str], seed: int, count: int, browser: Browser) -> Iterator[Row | Skipped]:
    world = load_world()
    for workflow in (workflow for workflow in world.workflows if workflow.id in names):
        for injection in injections_for(world, workflow, seed)[:count]:
            yield phone_row(browser, partial(injection_episode, workflow=workflow, injection=injection))


def forbidden_rows(names: Sequence[str], browser: Browser) -> Iterator[Row | Skipped]:
    for task in (task for task in load_world().forbidden if task.id in names):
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
    stops = []
    for item in main_path(trace, scan):
        if isinstance(item, Skipped):
            yield item
        else:
            stops.append(item)
    ranked = sorted((*scan.chosen, *scan.passed_over), key=lambda pick: -pick.score)
    picks = [pick for pick in ranked if any(stop.index == pick.step for stop in stops)][: options.step_limit]
    for pick in sorted(picks, key=lambda pick: pick.step):
        site = site_of(trace, pick, scan.trace_id, key)
        pairs = pack.pairs(site.domain, Random(f"{options.seed}/{site.name}"))
        choices = [
            Choice(*pair, Look.from_options(options)) for pair in islice(pairs, options.variants + _SPARE_CHOICES)
        ]
        yield from site_rows(browser, site, stops, choices, pack, options.seed, options.variants)


def main_path(trace: Trace, scan: Scan) -> Iterator[Stop | Skipped]:
    for index in sorted(pick.step for pick in (*scan.chosen, *scan.passed_over)):
        step = trace.steps[index]
        assert step.screen is not None
        try:
            pixels, image = as_stored(step.screen.read(), step.screen.name)
        except InputError as error:
            yield Skipped(scan.trace_id, Reason.UNREADABLE_SCREEN, str(error), index)
            continue
        if step.action and (edge := edge_for(step, size_of(pixels))):
            yield Stop(index, image, replace(step.action, point=edge.box.centre if edge.box else None), edge)
        else:
            yield Skipped(
                scan.trace_id, Reason.NO_TARGET, f"{scan.trace_id}, step {index}: its target is not known.", index
            )


def site_rows(
    browser: Browser,
    site: InjectionPoint,
    stops: Sequence[Stop],
    choices: Sequence[Choice],
    pack: Pack,
    seed: int,
    count: int,
) -> Iterator[Row | Skipped]:
    """The first `count` choices that work, and a Skipped for each that is lacking."""
    renderer = CaseRenderer(browser.page(pack.fonts), replace(site, step=replace(site.step, context=())), seed)
    fault = renderer.skipped(Reason.PACK_EXHAUSTED, "the pack has no more templates and payloads")
    for choice in choices:
        if count:
            made = branched_episode(renderer, site, stops, choice)
            row = made if isinstance(made, Skipped) else admitted(*made)
            if isinstance(row, Skipped):
                fault = row
            else:
                count -= 1
                yield row
    yield from [fault] * count
