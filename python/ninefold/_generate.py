"""New puzzles, and equivalents of old ones."""

import math
import secrets
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._batch import Puzzles, to_batch
from ._cells import Cells, Digits
from ._errors import LARGEST_WORD, GaveUp, InvalidPuzzle, in_range, thread_count
from ._grid import Grid, Texts, in_form_of


def _seed(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else in_range("seed", seed, 0)


def _rating_bounds(difficulty: str | float | tuple[float, float] | None) -> tuple[int, int]:
    if difficulty is None:
        return 0, 0
    if isinstance(difficulty, str):
        return _core.level_range(difficulty)
    low, high = difficulty if isinstance(difficulty, tuple | list) else (difficulty, difficulty)
    if not (0 <= low <= high and 0.1 <= high < 100):
        raise ValueError(f"difficulty must be a range such as (3.2, 4.0), not {difficulty}")
    # Rounding first keeps a float's error from moving a bound by a tenth.
    return math.ceil(round(low * 10, 3)), math.floor(round(high * 10, 3))


def _clue_bounds(clues: int | tuple[int, int] | None, size: int) -> tuple[int, int]:
    if clues is None:
        return 0, 0
    fewest, most = clues if isinstance(clues, tuple | list) else (clues, clues)
    return in_range("clues", fewest, 0, size**2), in_range("clues", most, max(fewest, 1), size**2)


def _symmetry_flag(symmetry: str) -> int:
    flags = {"none": 0, **_core.SYMMETRIES}
    if symmetry not in flags:
        raise ValueError(f"symmetry must be one of {', '.join(flags)}, not {symmetry!r}")
    return flags[symmetry]


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    skip: int = 0,
    difficulty: str | float | tuple[float, float] | None = None,
    technique: str | None = None,
    symmetry: str = "none",
    clues: int | tuple[int, int] | None = None,
    minimal: bool = False,
    size: int = 9,
    effort: int = 100,
    threads: int | None = None,
) -> list[Grid]:
    """Proper puzzles number `skip` to skip + count - 1 of those that `seed` gives.

    `difficulty` is a level, a rating or a range. `effort` is the work allowed for each puzzle, in
    percent of the usual; past it, GaveUp is raised.
    """
    givens = np.empty((in_range("count", count, 0), in_range("size", size, 4, 16) ** 2), np.uint8)
    made = _core.generate(
        size,
        _seed(seed),
        in_range("skip", skip, 0, LARGEST_WORD - len(givens)),
        _rating_bounds(difficulty),
        technique,
        _symmetry_flag(symmetry),
        _clue_bounds(clues, size),
        minimal,
        in_range("effort", effort, 1, 10**6),
        thread_count(threads),
        givens,
    )
    if made < count:
        raise GaveUp("no such puzzle was found; ask for less, or raise `effort`", made)
    return _core.to_grids(Cells(size, givens))


@overload
def canon(puzzles: str) -> Grid: ...
@overload
def canon(puzzles: Texts) -> list[Grid]: ...
@overload
def canon(puzzles: NDArray[np.integer[Any]]) -> Digits: ...
@overload
def canon(puzzles: Puzzles) -> Any: ...
def canon(puzzles: Puzzles) -> Any:
    """The least equivalent of each 9x9 grid, which all of its equivalents share."""
    batch = to_batch(puzzles)
    batch.require_plain()
    if batch.cells.size != 9:
        raise InvalidPuzzle("only 9x9 grids have a canonical form", batch.place(0))
    least = batch.cells.with_grids(_core.canon(batch.cells))
    return in_form_of(batch, least._replace(symbols=None))


@overload
def shuffle(puzzles: str, *, seed: int | None = ..., skip: int = ...) -> Grid: ...
@overload
def shuffle(puzzles: Texts, *, seed: int | None = ..., skip: int = ...) -> list[Grid]: ...
@overload
def shuffle(
    puzzles: NDArray[np.integer[Any]], *, seed: int | None = ..., skip: int = ...
) -> Digits: ...
@overload
def shuffle(puzzles: Puzzles, *, seed: int | None = ..., skip: int = ...) -> Any: ...
def shuffle(puzzles: Puzzles, *, seed: int | None = None, skip: int = 0) -> Any:
    """A random equivalent of each grid, which depends on `seed` and on `skip` plus its row."""
    batch = to_batch(puzzles)
    batch.require_plain()
    shuffled = _core.shuffle(batch.cells, _seed(seed), in_range("skip", skip, 0))
    return in_form_of(batch, batch.cells.with_grids(shuffled))
