# The C library, as extension/*.c gives it. Verdicts and kinds are the numbers in ninefold.h.
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from ._cells import Cells, Digits

VERSION: str
MAX_THREADS: int
SYMBOLS_STRIDE: int
TECHNIQUES: tuple[str, ...]
SYMMETRIES: dict[str, int]

class _Diagnosis(TypedDict):
    verdict: int
    clues: int
    symmetries: int
    clash: bool
    culprits: bytes
    repairs: bytes
    solution: bytes
    other_solution: bytes
    redundant: bytes
    hint_cell: int
    hint_digit: int
    hint_suffices: bool

# Gives size, givens, marks and symbols, or raises ValueError(cause, row).
def adopt_symbols(grids: Cells, puzzles: Cells, /) -> None: ...
def parse(texts: tuple[object, ...], /) -> tuple[int, bytes, bytes | None, bytes]: ...
def format_lines(cells: Cells, /) -> list[str]: ...
def format_ruled(cells: Cells, /) -> str: ...
def usual_box(size: int, /) -> tuple[int, int]: ...

# Short cuts for one proper 9x9 puzzle. None or False leaves anything else to `solve`.
def solve_line(text: str, /) -> str | None: ...
def solve_array(givens: object, solution: Digits, /) -> bool: ...

# These two fill their last two arguments.
def solve(cells: Cells, unique: bool, threads: int, verdicts: Digits, grids: Digits, /) -> None: ...
def count(
    cells: Cells, limit: int, threads: int, verdicts: Digits, counts: NDArray[np.uint64], /
) -> None: ...

# The fields of each ninefold_rating, with the level after the three ratings.
def rate(cells: Cells, threads: int, /) -> list[tuple[int, int, int, int, str, int, int]]: ...
def diagnose(puzzle: Cells, threads: int, /) -> _Diagnosis: ...

# The fault and its two cells.
def check_answer(puzzle: Cells, answer: Cells, /) -> tuple[int, int, int]: ...

# The verdict, and each step as JSON with the grid before it.
def explain(puzzle: Cells, /) -> tuple[int, list[tuple[str, bytes]]]: ...

# The verdict, kind, text, the mistake's cell and digit, and the step.
def hint(
    game: Cells, strength: int, /
) -> tuple[int, int, str, int, int, tuple[str, bytes] | None]: ...
def level_range(name: str, /) -> tuple[int, int]: ...

# Fills `givens`, and returns how many puzzles it made before it gave up.
def generate(
    size: int,
    seed: int,
    first: int,
    ratings: tuple[int, int],
    technique: str | None,
    symmetry: int,
    clues: tuple[int, int],
    minimal: bool,
    effort: int,
    threads: int,
    givens: Digits,
    /,
) -> int: ...
def canon(cells: Cells, /) -> bytearray: ...
def shuffle(cells: Cells, seed: int, first: int, /) -> bytearray: ...
