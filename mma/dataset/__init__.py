"""A dataset folder: parquet shards, a manifest and a card."""

from mma.dataset.folder import Dataset, open_dataset
from mma.dataset.verify import verify_dataset

__all__ = ["Dataset", "open_dataset", "verify_dataset"]
