"""What is wrong with a puzzle, or with an answer to it."""

import functools
from dataclasses import dataclass
from typing import Any, Literal, overload

from . import _core
from ._batch import Puzzles, companion_of, to_batch
from ._cells import Candidate
from ._errors import thread_count
from ._grid import Grid, Texts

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


@functools.cache
def _symmetry_names(flags: int) -> tuple[str, ...]:
    return tuple(name for name, flag in _core.SYMMETRIES.items() if flags & flag)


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
    return batch.answer(
        [
            Diagnosis(_VERDICTS[found[0]], found[1], _symmetry_names(found[2]), *found[3:])
            for found in _core.diagnose(batch.cells, most_threads)
        ]
    )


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
    faults = _core.check_answers(batch.cells, companion_of(batch, answers, "answer"))
    return batch.answer(
        [fault and AnswerFault(_FAULTS[fault[0] - 1], fault[1]) for fault in faults]
    )
