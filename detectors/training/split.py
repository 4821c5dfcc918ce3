"""Which images a run trains on, and which it keeps back."""

from collections.abc import Sequence

import numpy as np

from ..data.dataset import Sample


def split(samples: Sequence[Sample], share: float) -> tuple[list[Sample], list[Sample]]:
    """The choice ignores the run's seed, so that runs on the same data are scored on the same images."""
    kept_back = set(np.random.default_rng(0).permutation(len(samples))[: round(share * len(samples))].tolist())
    return [s for i, s in enumerate(samples) if i not in kept_back], [samples[i] for i in sorted(kept_back)]
