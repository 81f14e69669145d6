import io
import pickle

import ninefold
import numpy as np
import pytest
from samples import CLASH, PUZZLE, SOLUTION, TWO_WAYS, digits, rows

GIVENS, ANSWER = np.array(digits(PUZZLE)), np.array(digits(SOLUTION))
TAKE_PUZZLES = "solve count check rate explain hint canon shuffle to_array"


@pytest.mark.parametrize(
    ("puzzles", "expected"),
    [
        (PUZZLE, SOLUTION),
        (PUZZLE.replace(".", "0") + "\r\n", SOLUTION),
        (ninefold.Grid(PUZZLE).ruled(), SOLUTION),
        (rows(PUZZLE), SOLUTION),
        ([rows(PUZZLE)] * 2, [SOLUTION] * 2),
        ([PUZZLE] * 9, [SOLUTION] * 9),
        (io.StringIO(f"{PUZZLE}\n{PUZZLE}\n"), [SOLUTION] * 2),
        (np.array([PUZZLE]), [SOLUTION]),
        (digits(PUZZLE), digits(SOLUTION)),
        (rows(digits(PUZZLE)), rows(digits(SOLUTION))),
        ([digits(PUZZLE)] * 9, [digits(SOLUTION)] * 9),
        ([rows(digits(PUZZLE))], [rows(digits(SOLUTION))]),
        ("ABCDCDABBADCDC..", "ABCDCDABBADCDCBA"),
        ([], []),
    ],
)
def test_answers_in_kind(puzzles, expected):
    assert ninefold.solve(puzzles) == expected


@pytest.mark.parametrize("dtype", ["u1", "i1", "i4", "i8", ">i8", "u8", "f4"])
@pytest.mark.parametrize("shape", [(81,), (9, 9), (1, 81), (81, 81), (9, 9, 9), (0, 81), (0, 9, 9)])
def test_arrays_keep_their_shape(dtype, shape):
    puzzles = np.resize(GIVENS, shape).astype(dtype)
    solutions = ninefold.solve(puzzles)
    assert solutions.dtype == np.uint8
    assert np.array_equal(solutions, np.resize(ANSWER, shape))
    assert np.array_equal(puzzles, np.resize(GIVENS, shape))


@pytest.mark.parametrize("dtype", ["u1", "i8"])
@pytest.mark.parametrize(
    "view",
    [
        lambda grids: grids[0].T,
        lambda grids: grids[0, ::-1],
        lambda grids: grids[::2],
        lambda grids: grids.transpose(0, 2, 1),
        lambda grids: np.asfortranarray(grids.reshape(-1, 81)),
        lambda grids: np.broadcast_to(grids[0], (3, 9, 9)),
    ],
)
def test_strides_are_followed(dtype, view):
    puzzles, answers = (np.resize(grid, (4, 9, 9)).astype(dtype) for grid in (GIVENS, ANSWER))
    assert np.array_equal(ninefold.solve(view(puzzles)), view(answers))


def test_masked_cells_are_blank():
    masked = np.ma.array(np.where(GIVENS, GIVENS, 7), mask=GIVENS == 0)
    assert np.array_equal(ninefold.solve(masked), ANSWER)


@pytest.mark.parametrize("name", TAKE_PUZZLES.split())
@pytest.mark.parametrize(
    ("dtype", "value"),
    [("u1", 10), ("i1", -1), ("i8", 259), ("i8", -253), ("f8", 3.5), ("f8", np.nan)],
)
def test_a_bad_value_is_named(name, dtype, value):
    puzzles = np.resize(GIVENS, (3, 81)).astype(dtype)
    puzzles[2, 1] = value
    with pytest.raises(ninefold.InvalidPuzzle, match=f"^row 2: r1c2 has {value},") as caught:
        getattr(ninefold, name)(puzzles)
    assert caught.value.row == 2
    with pytest.raises(ninefold.InvalidPuzzle, match=f"^r1c2 has {value},"):
        getattr(ninefold, name)(puzzles[2])


@pytest.mark.parametrize(
    ("puzzles", "error"),
    [
        ([PUZZLE, PUZZLE[1:]], ninefold.InvalidPuzzle),
        ([PUZZLE, None], ninefold.InvalidPuzzle),
        ([PUZZLE, "\ud800"], ninefold.InvalidPuzzle),
        ([PUZZLE, "." * 16], ninefold.InvalidPuzzle),
        ([rows(PUZZLE), None], ninefold.InvalidPuzzle),
        ([digits(PUZZLE), digits(PUZZLE[1:])], ninefold.InvalidPuzzle),
        ([digits(PUZZLE), [2**70] * 81], ninefold.InvalidPuzzle),
        ([PUZZLE, CLASH, TWO_WAYS], ninefold.NoSolution),
        ([PUZZLE, TWO_WAYS, CLASH], ninefold.MultipleSolutions),
    ],
)
def test_the_bad_row_is_named_even_in_another_process(puzzles, error):
    with pytest.raises(error, match=r"^row 1: ") as caught:
        ninefold.solve(puzzles)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), copy.row, str(copy)) == (error, 1, str(caught.value))


@pytest.mark.parametrize("shape", [(), (0,), (80,), (2, 80), (7, 7), (2, 9, 8), (1, 1, 9, 9)])
def test_other_shapes_are_refused(shape):
    with pytest.raises(ninefold.InvalidPuzzle, match="shape"):
        ninefold.solve(np.zeros(shape, np.uint8))


@pytest.mark.parametrize("puzzles", [None, 5, PUZZLE.encode(), {}, GIVENS > 0, GIVENS + 0j])
def test_other_types_are_refused(puzzles):
    with pytest.raises(TypeError):
        ninefold.solve(puzzles)


def test_pencil_marks_bind_only_their_own_row():
    marks = ["".join(d if cell in (".", d) else "." for d in "123456789") for cell in TWO_WAYS]
    marks[32] = marks[32].replace("3", ".")
    batch = [TWO_WAYS, "".join(marks), PUZZLE]
    assert ninefold.count(batch) == [2, 1, 1]
    assert ninefold.rate(batch, strict=False)[2] == ninefold.rate(PUZZLE)
    with pytest.raises(ninefold.InvalidPuzzle, match="row 1: pencil marks"):
        ninefold.canon(batch)
