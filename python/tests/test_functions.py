import dataclasses
import gc
import pickle
import re
import weakref
from pathlib import Path
from xml.etree import ElementTree

import ninefold
import numpy as np
import pytest
from samples import CLASH, EMPTY, HARDEST, PUZZLE, SOLUTION, TWO_WAYS, digits


def with_digit(line, candidate):
    cell = (candidate.row - 1) * 9 + candidate.column - 1
    return line[:cell] + str(candidate.digit or ".") + line[cell + 1 :]


def test_solve_can_go_on_past_improper_puzzles():
    batch = [CLASH, PUZZLE, TWO_WAYS]
    assert ninefold.solve(batch, strict=False) == [None, SOLUTION, None]
    assert ninefold.solve(CLASH, strict=False) is None
    solutions = ninefold.solve(ninefold.to_array(batch).reshape(3, 81), strict=False)
    assert solutions.tolist() == [[0] * 81, digits(SOLUTION), [0] * 81]
    assert ninefold.check_answer(EMPTY, ninefold.solve(EMPTY, unique=False)) is None
    with pytest.raises(ninefold.InvalidPuzzle):
        ninefold.solve(np.full((1, 81), 10, np.uint8), strict=False)


def test_count():
    assert ninefold.count([CLASH, PUZZLE, TWO_WAYS, EMPTY], limit=1000) == [0, 1, 2, 1000]
    assert ninefold.count("." * 16, limit=None) == 288
    assert ninefold.count(np.zeros((2, 4, 4), int)).tolist() == [288, 288]


def test_check():
    none, unique, multiple = ninefold.check([CLASH, PUZZLE, TWO_WAYS])
    assert (none.verdict, none.clash, none.culprits) == ("none", True, ((1, 1, 5), (1, 3, 5)))
    assert (1, 3, 0) in none.repairs
    assert {ninefold.count(with_digit(CLASH, repair)) for repair in none.repairs} == {1}
    assert (unique.verdict, unique.clues, unique.solutions) == ("unique", 30, (SOLUTION,))
    assert unique.symmetries == ("rotate180",)
    assert ninefold.count(with_digit(PUZZLE, unique.redundant[0]._replace(digit=0))) == 1
    assert multiple.verdict == "multiple" and multiple.new_clue_suffices
    assert ninefold.solve(with_digit(TWO_WAYS, multiple.new_clue)) in multiple.solutions


def test_a_long_batch_is_checked_like_its_puzzles():
    puzzles = ninefold.shuffle([CLASH, PUZZLE, TWO_WAYS] * 100, seed=1)
    assert ninefold.check(puzzles) == [ninefold.check(puzzle) for puzzle in puzzles]


def test_check_answer():
    faults = ninefold.check_answer([PUZZLE] * 3, [SOLUTION, PUZZLE, CLASH])
    assert faults == [
        None,
        ninefold.AnswerFault("incomplete", ((1, 3, 0),)),
        ninefold.AnswerFault("repeats_digit", ((1, 1, 5), (1, 3, 5))),
    ]
    with pytest.raises(ninefold.InvalidPuzzle, match="one answer"):
        ninefold.check_answer([PUZZLE] * 2, SOLUTION)


def test_steps_lead_to_the_solution_and_agree_with_the_rating():
    (puzzle,) = ninefold.generate(seed=3, difficulty="expert")
    steps, grid, solution = ninefold.explain(puzzle), puzzle, ninefold.solve(puzzle)
    for step in steps:
        assert step.grid == grid
        assert all(with_digit(solution, removal) != solution for removal in step.removals)
        for placement in step.placements:
            grid = with_digit(grid, placement)
    assert grid == solution
    rating = ninefold.rate(puzzle)
    assert (rating.er, rating.ed) == (max(step.rating for step in steps), steps[0].rating)
    assert set(rating.techniques) == {step.technique for step in steps}
    assert rating.level == "expert"


def test_details_outlast_later_calls_and_survive_copying():
    steps = ninefold.explain(HARDEST)
    ninefold.explain(PUZZLE)
    assert [step.details["text"] for step in steps] == [step.text for step in steps]
    assert any("step" in link for step in steps for link in step.details.get("links", ()))
    assert steps[0].details is steps[0].details
    for copy in lambda step: pickle.loads(pickle.dumps(step)), dataclasses.replace:
        assert copy(ninefold.hint(PUZZLE).step).details == ninefold.explain(PUZZLE)[0].details


@pytest.mark.parametrize("function", [ninefold.rate, ninefold.explain, ninefold.hint])
def test_logic_needs_one_solution(function):
    with pytest.raises(ninefold.MultipleSolutions, match="row 1"):
        function([PUZZLE, TWO_WAYS])


def test_hint():
    assert ninefold.hint(PUZZLE).step == ninefold.explain(PUZZLE)[0]
    assert ninefold.hint(PUZZLE, SOLUTION).kind == "solved"
    wrong = ninefold.hint(PUZZLE, "531" + PUZZLE[3:])
    assert (wrong.kind, wrong.mistake) == ("wrong_digit", (1, 3, 1))
    weak = ninefold.hint(PUZZLE, strength="where")
    assert weak.step is None and weak.text != ninefold.hint(PUZZLE).text


@pytest.mark.parametrize("call", [ninefold.hint, lambda puzzle: ninefold.explain(puzzle)[0]])
def test_a_result_kept_in_its_own_details_is_freed(call):
    result, witness = call(PUZZLE), set()
    getattr(result, "step", result).details.update(owner=result, witness=witness)
    reference = weakref.ref(witness)
    del result, witness
    gc.collect()
    assert reference() is None


def test_generate_depends_only_on_seed_and_number():
    puzzles = ninefold.generate(20, seed=2**64 - 1)
    assert ninefold.generate(5, seed=2**64 - 1, skip=15, threads=1) == puzzles[15:]
    assert ninefold.count(puzzles) == [1] * 20
    assert ninefold.generate() != ninefold.generate()


def test_generate_follows_the_recipe():
    (puzzle,) = ninefold.generate(seed=1, symmetry="mirror", clues=(30, 32), difficulty=(2.0, 2.6))
    diagnosis = ninefold.check(puzzle)
    assert "mirror" in diagnosis.symmetries and 30 <= diagnosis.clues <= 32
    assert 2.0 <= ninefold.rate(puzzle).er <= 2.6
    assert "X-Wing" in ninefold.rate(ninefold.generate(seed=1, technique="x wing")[0]).techniques
    assert ninefold.solve(ninefold.to_array(ninefold.generate(2, size=6))).shape == (2, 6, 6)


@pytest.mark.parametrize(
    "options",
    [
        {"count": -1},
        {"seed": 2**64},
        {"size": 7},
        {"clues": 10},
        {"difficulty": "tricky"},
        {"difficulty": (4, 3)},
        {"technique": "luck"},
        {"symmetry": "round"},
        {"threads": 2**32 + 1},
    ],
)
def test_generate_refuses(options):
    with pytest.raises(ValueError):
        ninefold.generate(**options)


def test_shuffled_grids_share_a_canon():
    copies = ninefold.shuffle([HARDEST] * 5, seed=1)
    assert len(set(copies)) == 5
    assert ninefold.shuffle(HARDEST, seed=1, skip=3) == copies[3]
    least = ninefold.canon(HARDEST)
    assert ninefold.canon(copies) == [least] * 5 and least <= min(copies)
    assert np.array_equal(ninefold.canon(ninefold.to_array(copies))[4], ninefold.to_array(least))


def test_a_grid_draws_itself():
    for grid in ninefold.Grid(PUZZLE), ninefold.solve(PUZZLE), *ninefold.generate(size=6):
        table = ElementTree.fromstring(pickle.loads(pickle.dumps(grid))._repr_html_())
        assert "".join(cell.text or "." for row in table for cell in row) == grid
        assert len(table) ** 2 == len(grid)


def test_text_in_a_notebook_stays_text():
    step = dataclasses.replace(ninefold.explain(PUZZLE)[0], text="<b>1 & 2</b>")
    assert ElementTree.fromstring(f"<div>{step._repr_html_()}</div>")[1].text == step.text


def test_the_manual_s_example_runs(monkeypatch, capsys):
    root = Path(__file__).parents[2]
    monkeypatch.chdir(root)
    exec(re.search(r"```python\n(.*?)```", Path("docs/python.md").read_text(), re.DOTALL)[1], {})
    assert re.search(r"\(\d+, 9, 9\)\n$", capsys.readouterr().out)


def test_a_game_is_read_in_its_puzzles_symbols():
    (puzzle,) = ninefold.generate(seed=1, size=16, difficulty="easy")
    entries = re.sub("[^A]", ".", ninefold.solve(puzzle))
    assert " So " in str(ninefold.hint(puzzle, entries))


def test_canon_does_not_depend_on_symbols():
    lettered = PUZZLE.translate(str.maketrans("123456789", "ABCDEFGHI"))
    assert ninefold.canon(lettered) == ninefold.canon(PUZZLE)


def test_generate_takes_one_rating():
    assert ninefold.rate(ninefold.generate(seed=1, difficulty=4.2)[0]).er == 4.2
