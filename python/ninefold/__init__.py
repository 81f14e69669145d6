"""Ninefold: a Sudoku engine.

Each function takes one puzzle or a batch, as strings, lists or NumPy arrays, and answers in kind.
"""

from . import _core
from ._cells import Candidate
from ._check import AnswerFault, Diagnosis, check, check_answer
from ._errors import GaveUp, InvalidPuzzle, MultipleSolutions, NoSolution, PuzzleError
from ._generate import canon, generate, shuffle
from ._grid import Grid, to_array
from ._logic import Hint, Rating, Step, explain, hint, rate
from ._search import count, solve

__version__: str = _core.VERSION
TECHNIQUES: tuple[str, ...] = _core.TECHNIQUES[1:]

__all__ = [
    "TECHNIQUES",
    "AnswerFault",
    "Candidate",
    "Diagnosis",
    "GaveUp",
    "Grid",
    "Hint",
    "InvalidPuzzle",
    "MultipleSolutions",
    "NoSolution",
    "PuzzleError",
    "Rating",
    "Step",
    "canon",
    "check",
    "check_answer",
    "count",
    "explain",
    "generate",
    "hint",
    "rate",
    "shuffle",
    "solve",
    "to_array",
]
