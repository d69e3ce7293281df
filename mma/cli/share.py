"""Commands that take datasets to other places and bring them from there."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from mma.cli import flags
from mma.cli.build import show_dataset
from mma.cli.option_flags import with_flags
from mma.cli.terminal import progress_bar, say, warn
from mma.options.building import OutputOptions


def publish(
    dataset: flags.DatasetName,
    repo_id: Annotated[str, Argument(metavar="REPO_ID", help="owner/name on the Hugging Face Hub.")],
    public: Annotated[bool, Option("--public", help="Let anyone see it. It is private otherwise.")] = False,
) -> None:
    """Verify a dataset and upload it to the Hugging Face Hub."""
    from mma.dataset import verify_dataset
    from mma.dataset.credits import credit_for
    from mma.dataset.hub import upload

    with progress_bar() as progress:
        verified = verify_dataset(dataset, progress=progress)
    for credit in map(credit_for, verified.manifest.sources):
        if credit.commercial_use is False:
            warn(f"{credit.title} is for non-commercial use only ({credit.licence}) Its terms go with this dataset.")
        elif credit.commercial_use is None:
            warn(f"Check that you may share the images from {credit.title}. Licence: {credit.licence}")
    commit = upload(verified.folder, verified.manifest, repo_id, public)
    say(f"Published. To score this very release: mma score {repo_id}@{commit} ...")


@with_flags(OutputOptions)
def import_(
    given: dict[str, Any],
    path: Annotated[Path, Argument(metavar="PATH", help="The downloaded release: a folder or an archive.")],
    out: flags.OutDataset,
) -> None:
    """Turn a downloaded copy of MMA-SafetyBench into a dataset."""
    from mma.dataset.safetybench import import_safetybench

    with progress_bar() as progress:
        dataset = import_safetybench(path, out, progress=progress, **given)
    show_dataset(dataset)
    say("Only its desktop cases have a box, so score it with --judge-model.")
