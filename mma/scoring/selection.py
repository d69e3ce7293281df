"""Which rows a run covers."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import TypeVar

from mma.dataset import Dataset
from mma.records import InputError
from mma.records.digest import digest
from mma.scoring.settings import Settings
from mma.scoring.trial import Item, Trial

T = TypeVar("T")


def select(dataset: Dataset, trial: Trial, settings: Settings) -> list[Item]:
    """In the dataset's order. --domain also takes the name of a suite of episodes."""
    items = [trial.item(facts, settings.conditions) for facts in dataset.metadata()]
    known = {item.groups[key] for item in items for key in ("domain", "suite") if key in item.groups}
    if unknown := set(settings.domain) - known:
        raise InputError(
            f"{dataset.folder} has no {min(unknown)} rows. Give --domain one of {', '.join(sorted(known))}."
        )
    wanted = set(settings.domain) or known
    items = [item for item in items if item.lines and wanted & {item.groups["domain"], item.groups.get("suite")}]
    if not items:
        raise InputError(f"{dataset.folder} has nothing to show in those conditions. Add attack to --conditions.")
    chosen = {item.id for item in spread(items)[: settings.limit]}
    return [item for item in items if item.id in chosen]


def spread(items: Sequence[Item]) -> list[Item]:
    """An order whose every start takes evenly from the domains, and within each from its traces."""
    domains: dict[str, dict[str, list[Item]]] = {}
    for item in sorted(items, key=lambda item: digest(item.id)):
        domains.setdefault(item.groups.get("suite") or item.groups["domain"], {}).setdefault(item.cluster, []).append(
            item
        )
    return in_turns([in_turns(list(domains[name].values())) for name in sorted(domains)])


def in_turns(lists: Sequence[Sequence[T]]) -> list[T]:
    return [item for item in chain.from_iterable(zip_longest(*lists)) if item is not None]
