"""Datasets on the Hugging Face Hub."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mma.dataset.manifest import MANIFEST, Manifest
from mma.records import InputError, MmaError

_ID = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(?:@(?P<revision>.+))?")
_FILES = [MANIFEST, "README.md", "data/*/*.parquet"]


def is_hub_id(name: str) -> bool:
    """Whether it reads as owner/name. With a local folder called `owner`, it is a path, perhaps mistyped."""
    return bool(_ID.fullmatch(name)) and not Path(name).parent.exists()


def download(name: str, revision: str | None) -> tuple[Path, str]:
    """Download a dataset. Returns its folder in the Hub's cache, and its id with the commit."""
    repo, _, pinned = name.partition("@")
    with _explained(name):
        from huggingface_hub import snapshot_download

        folder = snapshot_download(
            repo, repo_type="dataset", revision=revision or pinned or None, allow_patterns=_FILES
        )
    return Path(folder), f"{repo}@{Path(folder).name}"


def upload(folder: Path, manifest: Manifest, repo: str, public: bool) -> str:
    """Upload the dataset's own files and no others, in place of an earlier release. Returns the commit."""
    if "@" in repo or not _ID.fullmatch(repo):
        raise InputError(f"{repo} is not a Hub id. Write it as owner/name.")
    with _explained(repo):
        from huggingface_hub import HfApi

        api = HfApi()
        api.create_repo(repo, repo_type="dataset", private=not public, exist_ok=True)
        # `private` above applies only to a new repository.
        if api.dataset_info(repo, revision="main").private is False and not public:
            raise InputError(f"{repo} exists and is public. Pass --public to publish there, or choose another name.")
        commit = api.upload_folder(
            repo_id=repo,
            repo_type="dataset",
            folder_path=folder,
            allow_patterns=[MANIFEST, "README.md", *(shard.path for shard in manifest.shards)],
            delete_patterns=["data/*/test-*.parquet"],
            commit_message=f"Release {manifest.content_hash[:12]}",
        )
    return str(commit.oid)


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except MmaError:
        raise
    except Exception as error:  # the client raises those of whichever HTTP library it is built on
        status = getattr(getattr(error, "response", None), "status_code", None)
        cause = (str(error).strip() or type(error).__name__).splitlines()[0]
        if status in (401, 403, 404):
            raise InputError(
                f"{name}: no such folder, and the Hub has no such dataset or revision for this account ({status}). "
                "Check the name, and log in with `hf auth login` or set HF_TOKEN."
            ) from error
        raise MmaError(f"{name}: not a local folder, and the Hub call failed ({cause}). Check the network.") from error
