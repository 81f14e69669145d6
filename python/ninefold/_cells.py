"""Puzzles in the form that the C library takes."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core

Digits: TypeAlias = NDArray[np.uint8]

USUAL_SYMBOLS = "123456789ABCDEFGHIJKLMNOP"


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

    def first_symbols(self) -> str:
        if self.symbols is None:
            return USUAL_SYMBOLS
        return bytes(self.symbols[0, : self.size]).decode()

    def candidate(self, cell: int, digit: int) -> Candidate:
        return Candidate(cell // self.size + 1, cell % self.size + 1, int(digit))


def parse(texts: tuple[object, ...]) -> Cells:
    """Raises ValueError(cause, row) at the first text that is no puzzle."""
    size, givens, marks, symbols = _core.parse(texts)
    shape = len(texts), size * size
    return Cells(
        size,
        np.frombuffer(givens, np.uint8).reshape(shape),
        None if marks is None else np.frombuffer(marks, np.uint32).reshape(shape),
        np.frombuffer(symbols, np.uint8).reshape(len(texts), _core.SYMBOLS_STRIDE),
    )
