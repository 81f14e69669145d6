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
from ._grid import Grid, Texts, to_grids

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


@dataclass(frozen=True, slots=True)
class Hint:
    """Advice for a game. Only the strength "step" fills in `mistake` or `step`."""

    kind: HintKind
    text: str
    mistake: Candidate | None
    step: Step | None

    def __str__(self) -> str:
        return self.text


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


def _to_step(puzzle: Cells, encoded: str, grid: bytes) -> Step:
    details, symbols = json.loads(encoded), puzzle.first_symbols()

    def candidates(key: str) -> tuple[Candidate, ...]:
        return tuple(
            Candidate(each["row"], each["column"], symbols.index(each["digit"]) + 1)
            for each in details[key]
        )

    return Step(
        technique=details["technique"],
        rating=details["rating"],
        text=details["text"],
        placements=candidates("placements"),
        removals=candidates("removals"),
        grid=to_grids(puzzle.with_grids(grid))[0],
        details=details,
    )


def _explain_row(batch: Batch, row: int) -> list[Step]:
    puzzle = batch.cells.puzzle(row)
    verdict, steps = _core.explain(puzzle)
    if verdict != UNIQUE:
        raise batch.error(verdict, row)
    return [_to_step(puzzle, *step) for step in steps]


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
    """The library takes a player's digit as a cell with a single pencil mark."""
    marks = np.full(games.givens.shape, 2**games.size - 1, np.uint32)
    for known in puzzles.marks, games.marks:
        if known is not None:
            marks &= known
    entered = games.givens > 0
    marks[entered] = 1 << (games.givens[entered].astype(np.uint32) - 1)
    return puzzles._replace(marks=marks)


def _hint_row(batch: Batch, row: int, strength: Strength) -> Hint:
    game = batch.cells.puzzle(row)
    verdict, kind, text, cell, digit, step = _core.hint(game, _STRENGTHS.index(strength) + 1)
    if not kind:
        raise batch.error(verdict, row)
    in_full = strength == "step"
    return Hint(
        kind=_HINT_KINDS[kind - 1],
        text=text,
        mistake=game.candidate(cell, digit) if digit and in_full else None,
        step=_to_step(game, *step) if step and in_full else None,
    )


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
        batch.cells = _with_games(batch.cells, companion_of(batch, game, "game"))
    return batch.answer([_hint_row(batch, row, strength) for row in range(len(batch))])
