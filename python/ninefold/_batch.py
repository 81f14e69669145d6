"""Turns strings, lists and arrays into cells, and remembers their form for the answer."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._cells import Cells, parse
from ._errors import INVALID, InvalidPuzzle, PuzzleError, verdict_error

Puzzles: TypeAlias = str | Iterable[Any]
Form: TypeAlias = Literal["text", "list", "array"]
Result = TypeVar("Result")


@dataclass(slots=True)
class Batch:
    cells: Cells
    alone: bool  # the caller gave one puzzle, not a batch
    form: Form
    shape: tuple[int, ...] = ()  # of a list or an array of numbers

    def __len__(self) -> int:
        return len(self.cells.givens)

    def place(self, row: int) -> int | None:
        return None if self.alone else row

    def error(self, verdict: int, row: int) -> PuzzleError:
        if verdict == INVALID:
            return _bad_digit(self.cells.givens[row], self.cells.size, self.place(row))
        return verdict_error(verdict, self.place(row))

    def answer(self, results: list[Result]) -> Result | list[Result]:
        return results[0] if self.alone else results

    def require_digits(self) -> None:
        """Searches judge uint8 digits themselves, which saves a pass over a large batch."""
        givens, size = self.cells.givens, self.cells.size
        if self.form != "text" and _core.largest_digit(givens) > size:
            raise self.error(INVALID, int((givens > size).any(axis=1).argmax()))

    def require_plain(self) -> None:
        self.require_digits()
        if self.cells.marks is not None:
            marked = (self.cells.marks != 2**self.cells.size - 1).any(axis=1)
            raise InvalidPuzzle("pencil marks have no place here", self.place(int(marked.argmax())))


def _bad_digit(values: NDArray[Any], size: int, row: int | None) -> InvalidPuzzle:
    cell = int(np.isin(values, np.arange(size + 1)).argmin())
    where = f"r{cell // size + 1}c{cell % size + 1}"
    return InvalidPuzzle(f"{where} has {values[cell]}, not a digit from 0 to {size}", row)


def _from_texts(texts: tuple[object, ...], alone: bool) -> Batch:
    try:
        return Batch(parse(texts), alone, "text")
    except ValueError as error:
        cause, row = error.args
        raise InvalidPuzzle(cause, None if alone else row) from None


def _layout(shape: tuple[int, ...]) -> tuple[int, bool]:
    """The size of the puzzles in an array, and whether it is one puzzle."""
    if shape[-1:] == (81,) and len(shape) <= 2:
        return 9, len(shape) == 1
    if len(shape) in (2, 3) and shape[-1] == shape[-2] and _core.usual_box(shape[-1])[0]:
        return shape[-1], len(shape) == 2
    if len(shape) == 1 and _core.usual_box(size := math.isqrt(shape[0]))[0] and size**2 == shape[0]:
        return size, True
    raise InvalidPuzzle(f"the shape is {shape}, not (9, 9), (81,), (N, 9, 9), (N, 81) or the like")


def _from_numbers(array: NDArray[Any], form: Form) -> Batch:
    if array.dtype.kind not in "uif":
        raise TypeError(f"cells must be numbers, not {array.dtype}")
    size, alone = _layout(array.shape)
    values = array.reshape(-1, size * size)
    if values.dtype == np.uint8:
        return Batch(Cells(size, np.ascontiguousarray(values)), alone, form, array.shape)
    if values.dtype == np.int64 and values.flags.c_contiguous:
        givens = np.empty(values.shape, np.uint8)
        if _core.narrow(values, givens):
            return Batch(Cells(size, givens), alone, form, array.shape)
    with np.errstate(invalid="ignore"):
        givens = values.astype(np.uint8, order="C")
    # The cast turns both 259 and 3.5 into 3.
    changed = givens != values
    if changed.any():
        row = int((changed | (givens > size)).any(axis=1).argmax())
        raise _bad_digit(values[row], size, None if alone else row)
    return Batch(Cells(size, givens), alone, form, array.shape)


def _is_numbers(item: Any, shape: tuple[int, ...] | None) -> bool:
    try:
        array = np.asarray(item)
    except ValueError:
        return False
    return array.dtype.kind in "uif" and shape in (None, array.shape)


def _from_number_lists(items: list[Any], depth: int) -> Batch:
    if _is_numbers(items, None):
        return _from_numbers(np.asarray(items), "list")
    if depth == 1 or (depth == 2 and len(items[0]) <= 25):
        raise InvalidPuzzle("the cells must be small numbers, in rows of one length")
    size = len(items[0])
    shape = (81,) if depth == 2 else (size, size)
    row = next((k for k, item in enumerate(items) if not _is_numbers(item, shape)), None)
    raise InvalidPuzzle(f"the cells must be small numbers in the shape {shape}", row)


def _board_text(board: Any) -> str | None:
    """None, which `parse` rejects, unless the board is rows of strings."""
    try:
        return "\n".join(" ".join(cell.strip() or "." for cell in row) for row in board)
    except (AttributeError, TypeError):
        return None


def _from_list(items: list[Any]) -> Batch:
    if not items or isinstance(items[0], str):
        return _from_texts(tuple(items), alone=False)
    first, depth = items[0], 1
    while isinstance(first, list | tuple | np.ndarray) and len(first) and depth < 3:
        first, depth = first[0], depth + 1
    if isinstance(first, str):
        return _from_texts(tuple(map(_board_text, [items] if depth == 2 else items)), depth == 2)
    if depth == 1 and not isinstance(first, int | float | np.number):
        raise InvalidPuzzle(f"{type(first).__name__} is neither a puzzle nor a cell", 0)
    return _from_number_lists(items, depth)


def _unmasked(array_like: Any) -> NDArray[Any]:
    """A masked cell is a blank, whatever lies under the mask."""
    return np.asarray(np.ma.filled(np.asanyarray(array_like), 0))


def to_batch(puzzles: Puzzles) -> Batch:
    if isinstance(puzzles, str):
        return _from_texts((puzzles,), alone=True)
    if hasattr(puzzles, "__array__"):
        array = puzzles if type(puzzles) is np.ndarray else _unmasked(puzzles)
        if array.dtype.kind in "UOT" and array.ndim:
            return _from_list(array.tolist())
        return _from_numbers(array, "array")
    if isinstance(puzzles, bytes | bytearray | Mapping) or not isinstance(puzzles, Iterable):
        raise TypeError(f"a puzzle is a string, a list or an array, not {type(puzzles).__name__}")
    return _from_list(list(puzzles))


def companion_of(batch: Batch, grids: Puzzles, name: str) -> Cells:
    """Grids that go with a batch's puzzles, one for each."""
    companion = to_batch(grids)
    companion.require_digits()
    if companion.cells.givens.shape != batch.cells.givens.shape:
        raise InvalidPuzzle(f"each puzzle needs one {name} of its own size")
    size, givens, marks, symbols = companion.cells
    cells = Cells(size, givens.copy(), None if marks is None else marks.copy(), symbols)
    _core.adopt_symbols(cells, batch.cells)
    return cells
