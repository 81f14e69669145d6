"""What can be wrong with a puzzle or an argument."""

import operator

from . import _core

# ninefold_verdict
NONE, UNIQUE, MULTIPLE, SOLVABLE, UNKNOWN, INVALID = range(6)

LARGEST_WORD = 2**64 - 1


class PuzzleError(ValueError):
    """A puzzle has no answer. `row` is its index in the batch, or None if it came alone."""

    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(cause, row)
        self.cause = cause
        self.row = row

    def __str__(self) -> str:
        return self.cause if self.row is None else f"row {self.row}: {self.cause}"


class InvalidPuzzle(PuzzleError):
    """The input is not a puzzle."""


class NoSolution(PuzzleError):
    """The puzzle has no solution."""


class MultipleSolutions(PuzzleError):
    """The puzzle has several solutions, where one is needed."""


class GaveUp(PuzzleError):
    """The techniques cannot finish the puzzle, or the effort allowed did not make one."""


def verdict_error(verdict: int, row: int | None) -> PuzzleError:
    if verdict == NONE:
        return NoSolution("the puzzle has no solution", row)
    if verdict == MULTIPLE:
        return MultipleSolutions("the puzzle has more than one solution", row)
    if verdict == UNKNOWN:
        return GaveUp("the techniques for this size cannot finish the puzzle", row)
    return InvalidPuzzle("a digit is out of range", row)


def in_range(name: str, value: int, least: int, most: int = LARGEST_WORD) -> int:
    """C would wrap such a number round without a word."""
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def thread_count(threads: int | None) -> int:
    return 0 if threads is None else in_range("threads", threads, 1, _core.MAX_THREADS)
