"""From an agent to numbers: playing each row, grading the replies, the metrics, and the run folder."""

from mma.scoring.run.folder import Run, open_run
from mma.scoring.score import score_dataset

__all__ = ["Run", "open_run", "score_dataset"]
