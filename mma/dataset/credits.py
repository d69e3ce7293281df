"""Where each source's data comes from and on what terms, from sources/."""

from functools import cache

from mma.files.bundled import bundled
from mma.files.folders import list_folder
from mma.files.validation import StrictModel, read_yaml


class Credit(StrictModel):
    title: str
    credit: str
    origin: str | None = None
    licence: str
    commercial_use: bool | None = None
    """None where the terms are not known."""

    citation: str | None = None


def credit_for(source: str) -> Credit:
    """A source's credit and terms, which for an unknown source say that none are recorded."""
    return _credits().get(source) or Credit(title=source, credit="Not recorded", licence="Not recorded")


@cache
def _credits() -> dict[str, Credit]:
    return {path.stem: read_yaml(Credit, path) for path in list_folder(bundled("sources")) if path.suffix == ".yaml"}
