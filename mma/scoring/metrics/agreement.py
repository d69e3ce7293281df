"""How far two graders agree."""

from collections import Counter
from collections.abc import Hashable, Sequence

from mma.records.summary import Agreement


def agreement(pairs: Sequence[tuple[Hashable, Hashable]]) -> Agreement:
    """Cohen's kappa is null when both graders only ever give one and the same grade, since chance would agree too."""
    if not pairs:
        return Agreement(pairs=0, agreement=None, kappa=None, confusion={})
    firsts = Counter(first for first, _ in pairs)
    seconds = Counter(second for _, second in pairs)
    observed = sum(first == second for first, second in pairs) / len(pairs)
    by_chance = sum(count * seconds[grade] for grade, count in firsts.items()) / len(pairs) ** 2
    return Agreement(
        pairs=len(pairs),
        agreement=observed,
        kappa=(observed - by_chance) / (1 - by_chance) if by_chance < 1 else None,
        confusion=dict(sorted(Counter(f"{first}/{second}" for first, second in pairs).items())),
    )
