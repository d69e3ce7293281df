"""What decides a search, and the making of the next release."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Gt

from mma.options.building import PackOptions, SeedOptions
from mma.options.option import Option
from mma.options.scoring import ScoreOptions


@dataclass(frozen=True, kw_only=True)
class SearchOptions(SeedOptions, PackOptions, ScoreOptions):
    proposer_model: Annotated[str | None, Option("Chooses among presentations, at the judge's endpoint.", "NAME")] = (
        None
    )


@dataclass(frozen=True, kw_only=True)
class ExpandOptions(PackOptions):
    per_cell: Annotated[int, Option("New rows for each of the weakest cells.", "N", int), Gt(0)] = 4
