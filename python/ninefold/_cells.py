"""Puzzles in the form that the C library takes."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core

Digits: TypeAlias = NDArray[np.uint8]


class Candidate(NamedTuple):
    """A digit in a cell. Rows and columns count from 1, as in r3c5."""

    row: int
    column: int
    digit: int


class Cells(NamedTuple):
    """Puzzles of one size. The arrays are contiguous, with a row for each puzzle."""

    size: int
    givens: Digits
    marks: NDArray[np.uint32] | None = None
    symbols: Digits | None = None

    def puzzle(self, row: int) -> "Cells":
        only = slice(row, row + 1)
        return Cells(
            self.size,
            self.givens[only],
            None if self.marks is None else self.marks[only],
            None if self.symbols is None else self.symbols[only],
        )

    def with_grids(self, grids: bytes | bytearray | Digits) -> "Cells":
        """Other grids, one for each puzzle and in its symbols."""
        digits = grids if isinstance(grids, np.ndarray) else np.frombuffer(grids, np.uint8)
        return Cells(self.size, digits.reshape(self.givens.shape), None, self.symbols)


def parse(texts: tuple[object, ...]) -> Cells:
    """Raises ValueError(cause, row) at the first text that is no puzzle."""
    size, givens, marks, symbols = _core.parse(texts)
    shape = len(texts), size * size
    return Cells(
        size,
        np.ndarray(shape, np.uint8, givens),
        None if marks is None else np.ndarray(shape, np.uint32, marks),
        np.ndarray((len(texts), _core.SYMBOLS_STRIDE), np.uint8, symbols),
    )
