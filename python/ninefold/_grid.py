"""Grids as results."""

import html
from typing import Any, TypeAlias

from . import _core
from ._batch import Batch, Puzzles, to_batch
from ._cells import Candidate, Cells, Digits
from ._errors import InvalidPuzzle

_CELL_STYLE = "width:2em;height:2em;padding:0;text-align:center;border:1px solid #999"


class Grid(str):
    """A string with a grid's cells in reading order, which draws itself in a notebook."""

    __slots__ = ()

    def __new__(cls, puzzle: Puzzles) -> "Grid":
        batch = to_batch(puzzle)
        if not batch.alone:
            raise InvalidPuzzle("a Grid is one puzzle, not a batch")
        batch.require_plain()
        (grid,) = _core.to_grids(batch.cells)
        return grid if cls is Grid else str.__new__(cls, grid)

    def ruled(self) -> str:
        """The grid over several lines, with its boxes drawn."""
        return _core.format_ruled(to_batch(self).cells)

    def _repr_html_(self) -> str:
        size = to_batch(self).cells.size
        box_rows, box_columns = _core.usual_box(size)

        def cell(row: int, column: int) -> str:
            top = "" if row % box_rows else ";border-top:2px solid"
            left = "" if column % box_columns else ";border-left:2px solid"
            symbol = html.escape(self[row * size + column].strip("."))
            return f'<td style="{_CELL_STYLE}{top}{left}">{symbol}</td>'

        rows = "".join(
            f'<tr style="background:none">{"".join(cell(row, k) for k in range(size))}</tr>'
            for row in range(size)
        )
        style = "border-collapse:collapse;border:2px solid"
        return f'<table aria-label="Sudoku grid" style="{style}">{rows}</table>'


Texts: TypeAlias = list[str] | list[Grid] | tuple[str, ...]

_core.use_result_types(Grid, Candidate)


def in_form_of(batch: Batch, grids: Cells) -> Any:
    if batch.form == "text":
        return batch.answer(_core.to_grids(grids))
    array = grids.givens.reshape(batch.shape)
    return array if batch.form == "array" else array.tolist()


def to_array(puzzles: Puzzles) -> Digits:
    """The digits as uint8, with 0 for a blank: (9, 9) for a puzzle and (N, 9, 9) for a batch."""
    batch = to_batch(puzzles)
    batch.require_plain()
    array = batch.cells.givens.reshape(len(batch), batch.cells.size, batch.cells.size)
    return (array.reshape(array.shape[1:]) if batch.alone else array).copy()
