"""From replies to numbers: rules, the judge, metrics, intervals and the run folder."""

from mma.scoring.run.folder import Run, open_run
from mma.scoring.score import score_dataset

__all__ = ["Run", "open_run", "score_dataset"]
