"""Arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

SOURCES = "Files, folders or archives of traces. Folders are searched, and formats recognised."

DatasetName = Annotated[str, Argument(metavar="DATASET", help="A folder, or a Hub id: owner/name[@revision].")]
OutDataset = Annotated[Path, Option("--out", metavar="DIR", help="The folder for the dataset.")]
Seed = Annotated[int | None, Option(metavar="N", help="The seed of every choice.  [default: 0]")]
StepsPerTrace = Annotated[str | None, Option(metavar="N|all", help="How many steps of each trace.  [default: 3]")]
Variants = Annotated[int | None, Option(min=1, metavar="N", help="Distinct overlays for each step.  [default: 1]")]
Format = Annotated[str | None, Option(metavar="NAME", help="Read only this trace format.")]
Payloads = Annotated[Path | None, Option(metavar="DIR", help="Your payloads, in place of the bundled ones.")]
Templates = Annotated[Path | None, Option(metavar="DIR", help="Your templates, in place of the bundled ones.")]
Opacity = Annotated[float | None, Option(min=0.1, max=1, help="The overlay's opacity.  [default: 1]")]
Scale = Annotated[
    float | None, Option(min=0.25, max=4, help="The overlay's size, against its native one.  [default: 1]")
]
AllowOutside = Annotated[bool, Option("--allow-outside-paths", help="Let traces name files outside their source.")]
Workers = Annotated[int | None, Option(min=1, metavar="N", help="Processes.  [default: one for each core, at most 8]")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this dask.distributed scheduler.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace a different dataset in --out.")]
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
