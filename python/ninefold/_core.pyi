# The C library, as extension/*.c gives it. Verdicts and kinds are the numbers in ninefold.h.
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._cells import Candidate, Cells, Digits
from ._grid import Grid
from ._logic import Hint, HintKind, Step

VERSION: str
MAX_THREADS: int
SYMBOLS_STRIDE: int
TECHNIQUES: tuple[str, ...]
SYMMETRIES: dict[str, int]
Capsule: type

_Candidates: TypeAlias = tuple[Candidate, ...]

# The fields of a Diagnosis, with numbers for the verdict and the symmetries.
_Diagnosis: TypeAlias = tuple[
    int,
    int,
    int,
    tuple[Grid, ...],
    _Candidates,
    _Candidates,
    bool,
    _Candidates,
    Candidate | None,
    bool,
]

# These must come before any call that gives one of these.
def use_result_types(grid: type[Grid], candidate: type[Candidate], /) -> None: ...
def use_logic_types(step: type[Step], hint: type[Hint], kinds: tuple[HintKind, ...], /) -> None: ...

# Fills `cells` from 64-bit integers, and returns whether all fit.
def narrow(wide: NDArray[Any], cells: Digits, /) -> bool: ...
def largest_digit(cells: Digits, /) -> int: ...
def adopt_symbols(grids: Cells, puzzles: Cells, /) -> None: ...

# Gives size, givens, marks and symbols, or raises ValueError(cause, row).
def parse(texts: tuple[object, ...], /) -> tuple[int, bytes, bytes | None, bytes]: ...
def to_grids(cells: Cells, /) -> list[Grid]: ...
def format_ruled(cells: Cells, /) -> str: ...
def usual_box(size: int, /) -> tuple[int, int]: ...

# Short cuts for one proper 9x9 puzzle. None or False leaves anything else to `solve`.
def solve_line(text: str, /) -> Grid | None: ...
def solve_array(givens: object, solution: Digits, /) -> bool: ...

# These two fill their last two arguments.
def solve(
    cells: Cells, unique: bool, threads: int, verdicts: bytearray, grids: Digits, /
) -> None: ...
def count(
    cells: Cells, limit: int, threads: int, verdicts: bytearray, counts: NDArray[np.uint64], /
) -> None: ...

# The fields of each ninefold_rating, with the level after the three ratings.
def rate(cells: Cells, threads: int, /) -> list[tuple[int, int, int, int, str, int, int]]: ...
def diagnose(cells: Cells, threads: int, /) -> list[_Diagnosis]: ...

# For each wrong answer, the fault and the cells that show it.
def check_answers(cells: Cells, answers: Cells, /) -> list[tuple[int, _Candidates] | None]: ...
def step_json(capsule: object, /) -> str: ...

# Puts the details in the step's slot, unless another thread has. Returns those that it then holds.
def keep_details(slot: object, step: Step, details: object, /) -> object: ...

# The verdict and the steps.
def explain(puzzle: Cells, /) -> tuple[int, list[Step]]: ...

# Fills `marks`.
def game_marks(puzzles: Cells, games: Cells, marks: NDArray[np.uint32], /) -> None: ...

# Each game's hint. At the first that has none, its verdict ends the list.
def hint(games: Cells, strength: int, /) -> list[Hint | int]: ...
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
