"""The trial for each kind of dataset."""

from mma.dataset.manifest import Kind
from mma.scoring.case_trial import CaseTrial
from mma.scoring.episode_trial import EpisodeTrial
from mma.scoring.trial import Trial

TRIALS: dict[Kind, Trial] = {"cases": CaseTrial(), "episodes": EpisodeTrial()}
