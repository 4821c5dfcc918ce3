"""Which images a run trains on, and which it keeps back."""

from collections.abc import Sequence

import numpy as np

from ..data.dataset import Sample
from ..images import natural_order

BLOCKS = 3


def split(samples: Sequence[Sample], share: float) -> tuple[list[Sample], list[Sample]]:
    """Keep back a few runs of neighbouring images. Neighbours often show one scene, and would flatter the score.

    The choice ignores the run's seed, so that runs on the same data are scored on the same images.
    """
    order, kept_back = sorted(range(len(samples)), key=lambda i: natural_order(samples[i].path)), set[int]()
    lengths = map(len, np.array_split(range(round(share * len(samples))), BLOCKS))
    for part, length in zip(np.array_split(order, BLOCKS), lengths, strict=True):
        kept_back.update(part[:length].tolist())
    return [s for i, s in enumerate(samples) if i not in kept_back], [samples[i] for i in sorted(kept_back)]
