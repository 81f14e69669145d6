"""Solving as a person would: ratings, steps and hints."""

import functools
import html
import json
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, overload

import numpy as np

from . import _core
from ._batch import Batch, Puzzles, companion_of, to_batch
from ._cells import Candidate, Cells
from ._errors import INVALID, UNIQUE, thread_count
from ._grid import Grid, Texts

Strength = Literal["where", "technique", "step"]
HintKind = Literal["wrong_digit", "erased_candidate", "step", "solved"]

_STRENGTHS: tuple[Strength, ...] = "where", "technique", "step"
_HINT_KINDS: tuple[HintKind, ...] = "wrong_digit", "erased_candidate", "step", "solved"


class Rating(NamedTuple):
    """Difficulty on Sudoku Explainer's scale."""

    er: float  # of the hardest step
    ep: float  # of the steps up to the first digit placed
    ed: float  # of the first step
    level: str
    technique: str  # of the hardest step
    techniques: tuple[str, ...]  # all that the path takes


@dataclass(frozen=True, slots=True)
class Step:
    """One deduction."""

    technique: str
    rating: float
    text: str
    placements: tuple[Candidate, ...]
    removals: tuple[Candidate, ...]
    grid: Grid = field(repr=False)  # before the step
    details: dict[str, Any] = field(repr=False, hash=False)  # as `explain --to json` has the step

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        text = html.escape(self.text)
        return f'{self.grid._repr_html_()}<p style="white-space:pre-wrap">{text}</p>'


def _defer_details() -> None:
    """Details take several times longer to make than the rest of a step, and few are ever read.

    So their slot begins with a capsule of the step, which its first reading replaces.
    """
    slot = vars(Step)["details"]

    def details(step: Step) -> Any:
        held = slot.__get__(step)
        if isinstance(held, _core.Capsule):
            return _core.keep_details(slot, step, json.loads(_core.step_json(held)))
        return held

    type.__setattr__(Step, "details", property(details, slot.__set__))


_defer_details()


@dataclass(frozen=True, slots=True)
class Hint:
    """Advice for a game. Only the strength "step" fills in `mistake` or `step`."""

    kind: HintKind
    text: str
    mistake: Candidate | None
    step: Step | None

    def __str__(self) -> str:
        return self.text


_core.use_logic_types(Step, Hint, _HINT_KINDS)


@functools.lru_cache(maxsize=1024)
def _technique_names(bits: int) -> tuple[str, ...]:
    return tuple(name for k, name in enumerate(_core.TECHNIQUES) if bits >> k & 1)


@overload
def rate(puzzles: str, *, strict: Literal[True] = ..., threads: int | None = ...) -> Rating: ...
@overload
def rate(puzzles: str, *, strict: bool, threads: int | None = ...) -> Rating | None: ...
@overload
def rate(
    puzzles: Texts, *, strict: Literal[True] = ..., threads: int | None = ...
) -> list[Rating]: ...
@overload
def rate(puzzles: Texts, *, strict: bool, threads: int | None = ...) -> list[Rating | None]: ...
@overload
def rate(puzzles: Puzzles, *, strict: bool = ..., threads: int | None = ...) -> Any: ...
def rate(puzzles: Puzzles, *, strict: bool = True, threads: int | None = None) -> Any:
    """Each puzzle's Rating. With `strict=False`, one that has none gives None."""
    batch = to_batch(puzzles)
    batch.require_digits()
    ratings: list[Rating | None] = []
    for row, found in enumerate(_core.rate(batch.cells, thread_count(threads))):
        verdict, er, ep, ed, level, hardest, used = found
        if verdict == UNIQUE:
            names = _core.TECHNIQUES[hardest], _technique_names(used)
            ratings.append(Rating(er / 10, ep / 10, ed / 10, level, *names))
        elif strict or verdict == INVALID:
            raise batch.error(verdict, row)
        else:
            ratings.append(None)
    return batch.answer(ratings)


def _explain_row(batch: Batch, row: int) -> list[Step]:
    verdict, steps = _core.explain(batch.cells.puzzle(row))
    if verdict != UNIQUE:
        raise batch.error(verdict, row)
    return steps


@overload
def explain(puzzles: str) -> list[Step]: ...
@overload
def explain(puzzles: Texts) -> list[list[Step]]: ...
@overload
def explain(puzzles: Puzzles) -> Any: ...
def explain(puzzles: Puzzles) -> Any:
    """For each puzzle, the steps that solve it, always taking the easiest."""
    batch = to_batch(puzzles)
    return batch.answer([_explain_row(batch, row) for row in range(len(batch))])


def _with_games(puzzles: Cells, games: Cells) -> Cells:
    marks = np.empty(games.givens.shape, np.uint32)
    _core.game_marks(puzzles, games, marks)
    return puzzles._replace(marks=marks)


@overload
def hint(puzzles: str, game: Puzzles | None = ..., *, strength: Strength = ...) -> Hint: ...
@overload
def hint(puzzles: Texts, game: Puzzles | None = ..., *, strength: Strength = ...) -> list[Hint]: ...
@overload
def hint(puzzles: Puzzles, game: Puzzles | None = ..., *, strength: Strength = ...) -> Any: ...
def hint(puzzles: Puzzles, game: Puzzles | None = None, *, strength: Strength = "step") -> Any:
    """A mistake in each game, or else its easiest next step.

    `game` has the player's digits, or pencil marks, for each puzzle.
    """
    if strength not in _STRENGTHS:
        raise ValueError(f"strength must be one of {_STRENGTHS}, not {strength!r}")
    batch = to_batch(puzzles)
    if game is not None:
        batch.require_digits()
        batch.cells = _with_games(batch.cells, companion_of(batch, game, "game"))
    hints = _core.hint(batch.cells, _STRENGTHS.index(strength) + 1)
    if hints and isinstance(hints[-1], int):
        raise batch.error(hints[-1], len(hints) - 1)
    return batch.answer(hints)
