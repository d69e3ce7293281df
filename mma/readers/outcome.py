"""Whether a run succeeded, for formats that record no score."""

from collections.abc import Sequence

from mma.records import Step


def reported_success(steps: Sequence[Step]) -> bool | None:
    """Return True if the last action is to finish, False if it is to give up, and otherwise None."""
    if not steps or steps[-1].action is None:
        return None
    return {"finish": True, "give_up": False}.get(steps[-1].action.verb)
