"""What Skysift knows about class names: which are taken for each other, and the words that cover several."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .errors import UsageError

CONFUSABLE = (
    ("pedestrian", "people", "person"),
    ("car", "van", "truck", "bus"),
    ("bicycle", "motor", "motorcycle", "motorbike", "tricycle", "awning-tricycle"),
)
COVERS = {
    "person": CONFUSABLE[0],
    "vehicle": (*CONFUSABLE[1], *CONFUSABLE[2][1:]),
}


def families(names: Sequence[str]) -> NDArray[np.int64]:
    """Number the classes so that confusable ones share a number."""
    known = {name: len(names) + number for number, family in enumerate(CONFUSABLE) for name in family}
    return np.array([known.get(name.casefold(), i) for i, name in enumerate(names)], np.int64)


def select(names: Sequence[str], wanted: Sequence[str]) -> NDArray[np.bool_]:
    """Mark the classes that a user asked for by name, covering word or number; none asked for means all."""
    chosen = np.full(len(names), not wanted)
    for word in wanted:
        covered = (word.casefold(), *COVERS.get(word.casefold(), ()))
        found = [name.casefold() in covered for name in names]
        if not any(found):
            found = [str(i) == word for i in range(len(names))]
        if not any(found):
            raise UsageError(f"the model has no class {word!r}; it has {', '.join(names)}")
        chosen |= found
    return chosen
