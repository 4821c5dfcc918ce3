"""The boxes found in one image."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

NO_TRACK = -1


class Detections:
    """Parallel arrays, one row a box. Index with a mask, a slice or a list of rows to get a subset."""

    __slots__ = ("class_id", "names", "predicted", "score", "track", "truncated", "xyxy")

    def __init__(
        self,
        xyxy: ArrayLike = (),
        score: ArrayLike = (),
        class_id: ArrayLike = (),
        names: Sequence[str] = (),
        *,
        track: ArrayLike | None = None,
        predicted: ArrayLike | None = None,
        truncated: bool = False,
    ) -> None:
        boxes = np.asarray(xyxy, np.float32)
        self.xyxy = boxes.reshape(0, 4) if boxes.size == 0 else boxes  # left, top, right, bottom in pixels
        if self.xyxy.ndim != 2 or self.xyxy.shape[1] != 4:
            raise ValueError(f"xyxy must have shape (N, 4), not {boxes.shape}")
        count = len(self.xyxy)
        self.score = np.asarray(score, np.float32)
        self.class_id = np.asarray(class_id, np.int64)
        self.track = np.full(count, NO_TRACK, np.int64) if track is None else np.asarray(track, np.int64)
        self.predicted = np.zeros(count, np.bool_) if predicted is None else np.asarray(predicted, np.bool_)
        self.names = tuple(names)  # by class id
        self.truncated = truncated
        for name in ("score", "class_id", "track", "predicted"):
            if (shape := getattr(self, name).shape) != (count,):
                raise ValueError(f"{name} must have shape ({count},) to match xyxy, not {shape}")

    def __len__(self) -> int:
        return len(self.xyxy)

    def __getitem__(self, rows: int | slice | Sequence[int] | NDArray[Any]) -> Self:
        index: Any = [rows] if isinstance(rows, int | np.integer) else rows
        return type(self)(
            self.xyxy[index],
            self.score[index],
            self.class_id[index],
            self.names,
            track=self.track[index],
            predicted=self.predicted[index],
            truncated=self.truncated,
        )

    def __repr__(self) -> str:
        return f"Detections({self.counts()})"

    def name(self, class_id: int) -> str:
        return self.names[class_id] if 0 <= class_id < len(self.names) else str(class_id)

    def counts(self) -> dict[str, int]:
        """How many boxes each class has, in class order."""
        ids, counts = np.unique(self.class_id, return_counts=True)
        return dict(zip(map(self.name, ids.tolist()), counts.tolist(), strict=True))
