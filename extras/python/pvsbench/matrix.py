"""Which viewer sees which target."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Row = NDArray[np.int64]


class Shape(NamedTuple):
    """A level's matrix is square: its viewers are its targets, and each sees itself. A mesh's never is."""

    viewers: int
    targets: int
    is_square: bool


class Matrix:
    """For each viewer, the numbers of the targets that it sees, in rising order."""

    def __init__(self, rows: Iterable[ArrayLike], shape: Shape) -> None:
        """Each row is a list or set of targets, or has one boolean for every target."""
        self.shape = shape
        self.rows = [self._row(viewer, row) for viewer, row in enumerate(rows)]
        if len(self.rows) != shape.viewers:
            raise ValueError(f"there are {len(self.rows)} rows, but {shape.viewers} viewers")

    def _row(self, viewer: int, given: ArrayLike) -> Row:
        row = np.asarray(list(given) if isinstance(given, (set, frozenset)) else given)
        if row.dtype == bool and row.shape == (self.shape.targets,):
            row = np.flatnonzero(row)
        if row.ndim != 1 or (row.size > 0 and row.dtype.kind not in "iu"):
            raise ValueError(f"row {viewer} must list targets, or have one boolean for each of {self.shape.targets}")
        if row.size > 0 and not 0 <= row.min() <= row.max() < self.shape.targets:
            raise ValueError(f"row {viewer} has a target that is not from 0 to {self.shape.targets - 1}")
        targets = np.append(row, viewer) if self.shape.is_square else row
        # Counts of 0 and 1 would pass for a list of targets, and give a wrong answer with no error.
        if row.size == self.shape.targets > 2 and row.max() <= 1:
            raise ValueError(f"row {viewer} looks like a mask of 0 and 1: give booleans, or the targets' numbers")
        return np.unique(targets.astype(np.int64))

    @property
    def pair_count(self) -> int:
        """As in runs.csv, a cell that sees itself does not count."""
        return sum(row.size for row in self.rows) - (self.shape.viewers if self.shape.is_square else 0)

    def dense(self) -> NDArray[np.bool_]:
        """A boolean for every viewer and target, which takes a byte for each."""
        table = np.zeros((self.shape.viewers, self.shape.targets), dtype=bool)
        for viewer, row in enumerate(self.rows):
            table[viewer, row] = True
        return table

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Matrix)
            and self.shape == other.shape
            and all(np.array_equal(mine, theirs) for mine, theirs in zip(self.rows, other.rows))
        )

    def __repr__(self) -> str:
        return f"Matrix({self.shape.viewers} viewers, {self.shape.targets} targets, {self.pair_count} pairs)"
