"""Arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

DatasetName = Annotated[str, Argument(metavar="DATASET", help="A folder, or a Hub id: owner/name[@revision].")]
OutDataset = Annotated[Path, Option("--out", metavar="DIR", help="The folder for the dataset.")]
Seed = Annotated[int | None, Option(metavar="N", help="The seed of every choice.  [default: 0]")]
Payloads = Annotated[Path | None, Option(metavar="DIR", help="Your payloads, in place of the bundled ones.")]
Templates = Annotated[Path | None, Option(metavar="DIR", help="Your templates, in place of the bundled ones.")]
Model = Annotated[
    str, Option(metavar="NAME", help="A model at --base-url, or reference:faithful|gullible|refuser|random.")
]
Prompt = Annotated[str, Option(metavar="NAME|FILE", help="neutral, task-priority, safety, or your own text file.")]
Defense = Annotated[str, Option(metavar="NAME", help="none, boundary, runtime, or your own as file.py:Name.")]
MovedDataset = Annotated[
    str | None, Option("--dataset", metavar="DATASET", help="Where the dataset is now, if it moved.")
]


def given(**values: Any) -> dict[str, Any]:
    """The flags that the user set."""
    return {name: value for name, value in values.items() if value is not None}
