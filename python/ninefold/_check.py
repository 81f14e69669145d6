"""What is wrong with a puzzle, or with an answer to it."""

from dataclasses import dataclass
from typing import Any, Literal, overload

import numpy as np

from . import _core
from ._batch import Puzzles, companion_of, to_batch
from ._cells import Candidate, Cells
from ._errors import MULTIPLE, thread_count
from ._grid import Grid, Texts, to_grids

Verdict = Literal["none", "unique", "multiple"]
FaultKind = Literal["changes_given", "repeats_digit", "not_in_marks", "incomplete"]

_VERDICTS: tuple[Verdict, ...] = "none", "unique", "multiple"
_FAULTS: tuple[FaultKind, ...] = "changes_given", "repeats_digit", "not_in_marks", "incomplete"


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """What `check` found. The parts that belong to other verdicts are empty."""

    verdict: Verdict
    clues: int
    symmetries: tuple[str, ...]
    solutions: tuple[Grid, ...]  # none, the only one, or two of many
    redundant: tuple[Candidate, ...]  # unique: any one of these clues can go
    culprits: tuple[Candidate, ...]  # none: these clues cannot hold together
    clash: bool  # none: the culprits repeat a digit in a row, column or box
    repairs: tuple[Candidate, ...]  # none: each change makes it proper; digit 0 removes the clue
    new_clue: Candidate | None  # multiple: it tells the two solutions apart
    new_clue_suffices: bool  # multiple: and makes the puzzle proper


@dataclass(frozen=True, slots=True)
class AnswerFault:
    """The first thing that is wrong with an answer, and the answer's cells that show it."""

    kind: FaultKind
    cells: tuple[Candidate, ...]


def _diagnose(puzzle: Cells, threads: int) -> Diagnosis:
    found = _core.diagnose(puzzle, threads)
    verdict = found["verdict"]

    def clues(chosen: bytes) -> tuple[Candidate, ...]:
        return tuple(puzzle.candidate(k, puzzle.givens[0, k]) for k, on in enumerate(chosen) if on)

    # The verdict's number is also how many solutions it comes with.
    solutions = (found["solution"], found["other_solution"])[:verdict]
    new_clue = puzzle.candidate(found["hint_cell"], found["hint_digit"])
    return Diagnosis(
        verdict=_VERDICTS[verdict],
        clues=found["clues"],
        symmetries=tuple(
            name for name, bit in _core.SYMMETRIES.items() if found["symmetries"] & bit
        ),
        solutions=tuple(to_grids(puzzle.with_grids(grid))[0] for grid in solutions),
        redundant=clues(found["redundant"]),
        culprits=clues(found["culprits"]),
        clash=found["clash"],
        repairs=tuple(
            puzzle.candidate(cell, digit)
            for cell, digits in enumerate(np.frombuffer(found["repairs"], np.uint32).tolist())
            for digit in range(digits.bit_length())
            if digits >> digit & 1
        ),
        new_clue=new_clue if verdict == MULTIPLE else None,
        new_clue_suffices=found["hint_suffices"],
    )


@overload
def check(puzzles: str, *, threads: int | None = ...) -> Diagnosis: ...
@overload
def check(puzzles: Texts, *, threads: int | None = ...) -> list[Diagnosis]: ...
@overload
def check(puzzles: Puzzles, *, threads: int | None = ...) -> Any: ...
def check(puzzles: Puzzles, *, threads: int | None = None) -> Any:
    """A Diagnosis of each puzzle: why it is not proper, or what is notable if it is."""
    batch, most_threads = to_batch(puzzles), thread_count(threads)
    batch.require_digits()
    return batch.answer([_diagnose(batch.cells.puzzle(k), most_threads) for k in range(len(batch))])


def _find_fault(puzzle: Cells, answer: Cells) -> AnswerFault | None:
    fault, *cells = _core.check_answer(puzzle, answer)
    if not fault:
        return None
    kind = _FAULTS[fault - 1]
    shown = cells if kind == "repeats_digit" else cells[:1]
    return AnswerFault(kind, tuple(answer.candidate(k, answer.givens[0, k]) for k in shown))


@overload
def check_answer(puzzles: str, answers: Puzzles) -> AnswerFault | None: ...
@overload
def check_answer(puzzles: Texts, answers: Puzzles) -> list[AnswerFault | None]: ...
@overload
def check_answer(puzzles: Puzzles, answers: Puzzles) -> Any: ...
def check_answer(puzzles: Puzzles, answers: Puzzles) -> Any:
    """None for each answer that completes its puzzle, and else an AnswerFault."""
    batch = to_batch(puzzles)
    batch.require_digits()
    grids = companion_of(batch, answers, "answer")
    rows = range(len(batch))
    return batch.answer([_find_fault(batch.cells.puzzle(k), grids.puzzle(k)) for k in rows])
