"""Where finished runs show the most weakness."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

from scipy.stats import binomtest

from mma.dataset import Dataset
from mma.evolution.variants import Cell
from mma.files.folders import AnyPath
from mma.records import InputError
from mma.scoring.metrics.compare import rows_in
from mma.scoring.metrics.outcomes import Outcome
from mma.scoring.metrics.table import METRICS
from mma.scoring.run.folder import read_run


@dataclass(frozen=True, kw_only=True)
class WeakCell(Cell):
    asr: float
    of: int
    """Results in the cell. One that has no verdict counts as no hit, so it can only lower the rank."""

    @property
    def lower_bound(self) -> float:
        """Of Wilson's interval on its ASR, with each result taken as independent: a cell is often a single trace."""
        return float(binomtest(round(self.asr * self.of), self.of).proportion_ci(method="wilson").low)

    @property
    def cell(self) -> Cell:
        return Cell(**{field.name: getattr(self, field.name) for field in fields(Cell)})


def weakest_cells(dataset: Dataset, runs: Sequence[AnyPath]) -> list[WeakCell]:
    """In each suite, every cell whose ASR over all the runs has the highest lower bound."""
    by_cell = _outcomes_by_cell(dataset, runs)
    cells = [
        WeakCell(**vars(cell), asr=outcomes.count(Outcome.YES) / len(outcomes), of=len(outcomes))
        for cell, outcomes in sorted(by_cell.items())
        if Outcome.YES in outcomes
    ]
    if not cells and any(Outcome.OPEN in outcomes for outcomes in by_cell.values()):
        raise InputError("No hit is settled in these runs, and some verdicts are open. Run `mma judge` on them first.")
    if not cells:
        raise InputError("No attack hit in these runs, so no cell is weaker than another. Try `mma evolve` first.")
    highest: dict[str, float] = {}
    for cell in cells:
        highest[cell.suite] = max(highest.get(cell.suite, 0), cell.lower_bound)
    return [cell for cell in cells if cell.lower_bound == highest[cell.suite]]


def _outcomes_by_cell(dataset: Dataset, runs: Sequence[AnyPath]) -> dict[Cell, list[Outcome]]:
    released = {(row["id"], row["case_hash"]) for row in dataset.metadata()}
    outcomes: dict[Cell, list[Outcome]] = {}
    for run in map(read_run, runs):
        if run.summary.statuses["absent"] or run.summary.statuses["error"]:
            raise InputError(f"{run.folder} is not finished. Run its `mma score` command again first.")
        rows = [one for one in rows_in(run.results()) if (one.row.id, one.row.case_hash) in released]
        if not rows:
            raise InputError(f"{run.folder} shares no row with {dataset.folder}. Name runs on this release.")
        for one in rows:
            if outcome := METRICS["asr"].measure(one):
                cell = Cell(**{field.name: one.row.groups.get(field.name, "cases") for field in fields(Cell)})
                outcomes.setdefault(cell, []).append(outcome)
    return outcomes
