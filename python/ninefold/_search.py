"""Finding and counting solutions."""

from typing import Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._batch import Batch, Puzzles, to_batch
from ._cells import Digits
from ._errors import INVALID, LARGEST_WORD, MULTIPLE, NONE, UNKNOWN, in_range, thread_count
from ._grid import Grid, Texts, in_form_of

_ONE_9X9 = (9, 9), (81,)
_UNSOLVED = NONE, MULTIPLE, UNKNOWN, INVALID


def _raise_first(batch: Batch, verdicts: bytearray, failures: tuple[int, ...]) -> None:
    if rows := [verdicts.index(verdict) for verdict in failures if verdict in verdicts]:
        raise batch.error(verdicts[min(rows)], min(rows))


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
            if grid := _core.solve_line(puzzles):
                return grid
        elif type(puzzles) is np.ndarray and puzzles.shape in _ONE_9X9:
            solution = np.empty(puzzles.shape, np.uint8)
            if _core.solve_array(puzzles, solution):
                return solution
    return _solve_batch(to_batch(puzzles), unique, strict, thread_count(threads))


def _solve_batch(batch: Batch, unique: bool, strict: bool, threads: int) -> Any:
    verdicts = bytearray(len(batch))
    solutions = batch.cells.with_grids(np.empty_like(batch.cells.givens))
    _core.solve(batch.cells, unique, threads, verdicts, solutions.givens)
    _raise_first(batch, verdicts, _UNSOLVED if strict else (INVALID,))
    if strict or batch.form != "text":
        return in_form_of(batch, solutions)
    grids = zip(_core.to_grids(solutions), verdicts, strict=True)
    return batch.answer([None if verdict in _UNSOLVED else grid for grid, verdict in grids])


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
    verdicts, counts = bytearray(len(batch)), np.empty(len(batch), np.uint64)
    _core.count(batch.cells, most, thread_count(threads), verdicts, counts)
    _raise_first(batch, verdicts, (INVALID,))
    return counts if batch.form == "array" and not batch.alone else batch.answer(counts.tolist())
