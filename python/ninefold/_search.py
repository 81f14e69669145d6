"""Finding and counting solutions."""

from typing import Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._batch import Batch, Puzzles, to_batch
from ._cells import Digits
from ._errors import INVALID, LARGEST_WORD, SOLVABLE, UNIQUE, in_range, thread_count
from ._grid import Grid, Texts, in_form_of, to_grids

_ONE_9X9 = (9, 9), (81,)


def _raise_first(batch: Batch, verdicts: Digits, failed: NDArray[np.bool_]) -> None:
    if failed.any():
        row = int(failed.argmax())
        raise batch.error(int(verdicts[row]), row)


@overload
def solve(
    puzzles: str, *, unique: bool = ..., strict: Literal[True] = ..., threads: int | None = ...
) -> Grid: ...
@overload
def solve(
    puzzles: str, *, unique: bool = ..., strict: bool, threads: int | None = ...
) -> Grid | None: ...
@overload
def solve(
    puzzles: Texts, *, unique: bool = ..., strict: Literal[True] = ..., threads: int | None = ...
) -> list[Grid]: ...
@overload
def solve(
    puzzles: Texts, *, unique: bool = ..., strict: bool, threads: int | None = ...
) -> list[Grid | None]: ...
@overload
def solve(
    puzzles: NDArray[np.integer[Any]],
    *,
    unique: bool = ...,
    strict: bool = ...,
    threads: int | None = ...,
) -> Digits: ...
@overload
def solve(
    puzzles: Puzzles, *, unique: bool = ..., strict: bool = ..., threads: int | None = ...
) -> Any: ...
def solve(
    puzzles: Puzzles, *, unique: bool = True, strict: bool = True, threads: int | None = None
) -> Any:
    """Each puzzle's only solution: a Grid for text, and for numbers the shape that they came in.

    `unique=False` takes the first solution found. With `strict=False`, a puzzle with no answer
    gives None for text and zeros for numbers, in place of NoSolution or MultipleSolutions.
    """
    if threads is None and unique:
        if isinstance(puzzles, str):
            if line := _core.solve_line(puzzles):
                return str.__new__(Grid, line)
        elif type(puzzles) is np.ndarray and puzzles.shape in _ONE_9X9:
            solution = np.empty(puzzles.shape, np.uint8)
            if _core.solve_array(puzzles, solution):
                return solution
    return _solve_batch(to_batch(puzzles), unique, strict, thread_count(threads))


def _solve_batch(batch: Batch, unique: bool, strict: bool, threads: int) -> Any:
    verdicts = np.empty(len(batch), np.uint8)
    solutions = batch.cells.with_grids(np.empty_like(batch.cells.givens))
    _core.solve(batch.cells, unique, threads, verdicts, solutions.givens)
    unsolved = verdicts != (UNIQUE if unique else SOLVABLE)
    _raise_first(batch, verdicts, unsolved if strict else verdicts == INVALID)
    if strict or batch.form != "text":
        return in_form_of(batch, solutions)
    grids = zip(to_grids(solutions), unsolved.tolist(), strict=True)
    return batch.answer([None if failed else grid for grid, failed in grids])


@overload
def count(puzzles: str, *, limit: int | None = ..., threads: int | None = ...) -> int: ...
@overload
def count(puzzles: Texts, *, limit: int | None = ..., threads: int | None = ...) -> list[int]: ...
@overload
def count(puzzles: Puzzles, *, limit: int | None = ..., threads: int | None = ...) -> Any: ...
def count(puzzles: Puzzles, *, limit: int | None = 10**9, threads: int | None = None) -> Any:
    """Each puzzle's number of solutions, or `limit` if it has that many or more.

    None lifts the limit. An array of puzzles gives an array of uint64.
    """
    most = LARGEST_WORD if limit is None else in_range("limit", limit, 1)
    batch = to_batch(puzzles)
    verdicts, counts = np.empty(len(batch), np.uint8), np.empty(len(batch), np.uint64)
    _core.count(batch.cells, most, thread_count(threads), verdicts, counts)
    _raise_first(batch, verdicts, verdicts == INVALID)
    return counts if batch.form == "array" and not batch.alone else batch.answer(counts.tolist())
