"""Times one call of the Python packages. bench/interfaces.py describes the arguments."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ninefold
import numpy as np

import looksay

SECONDS = 0.1

Work = Callable[[Any], object]


def as_lines(file: Path) -> list[str]:
    with file.open() as lines:
        return [line.rstrip() for line in lines]


def as_grids(file: Path) -> list[ninefold.Grid]:
    return [ninefold.Grid(line) for line in as_lines(file)]


def as_array(file: Path) -> Any:
    """Goes without strings, whose memory would hide that of the call."""
    cells = np.fromfile(file, np.uint8).reshape(-1, 82)[:, :81].clip(ord("0"))
    cells -= ord("0")
    return cells.reshape(-1, 9, 9)


def with_answers(file: Path) -> Any:
    puzzles = as_array(file)
    return np.stack([puzzles, ninefold.solve(puzzles)], axis=1)


def for_each(work: Work, dimensions: int) -> Work:
    """Lets a call that takes only one puzzle, of so many dimensions, take a batch too."""

    def work_on_all(puzzles: Any) -> object:
        many = isinstance(puzzles, list) or getattr(puzzles, "ndim", 0) > dimensions
        return [work(puzzle) for puzzle in puzzles] if many else work(puzzles)

    return work_on_all


def all_details(puzzle: str) -> object:
    return [step.details for step in ninefold.explain(puzzle)]


def generate(lines: str | list[str]) -> object:
    if isinstance(lines, str):
        return ninefold.generate(seed=int.from_bytes(lines.encode()) % 2**61)
    return ninefold.generate(len(lines), seed=1)


# Each call's form of input, and its work on one puzzle or on a batch.
CALLS: dict[str, tuple[Callable[[Path], Any], Work]] = {
    "solve": (as_array, ninefold.solve),
    "solve_int64": (lambda file: as_array(file).astype(np.int64), ninefold.solve),
    "solve_text": (as_lines, ninefold.solve),
    "solve_any": (as_array, lambda puzzles: ninefold.solve(puzzles, unique=False)),
    "count": (as_array, ninefold.count),
    "check": (as_lines, ninefold.check),
    "check_answer": (
        with_answers,
        lambda pairs: ninefold.check_answer(pairs[..., 0, :, :], pairs[..., 1, :, :]),
    ),
    "rate": (as_lines, ninefold.rate),
    "explain": (as_lines, ninefold.explain),
    "explain_json": (as_lines, for_each(all_details, 0)),
    "hint": (as_lines, ninefold.hint),
    "generate": (as_lines, generate),
    "canon": (as_array, ninefold.canon),
    "shuffle": (as_array, lambda puzzles: ninefold.shuffle(puzzles, seed=1)),
    "parse": (as_lines, ninefold.to_array),
    "format": (as_array, for_each(ninefold.Grid, 2)),
    "format_grid": (as_grids, for_each(ninefold.Grid.ruled, 0)),
}

LOOKSAY_CALLS: dict[str, Work] = {
    "looksay_term": looksay.term,
    "looksay_slice": lambda term: looksay.digits(term, 100, 40),
    "looksay_length": looksay.length,
    "looksay_length_mod": lambda term: looksay.length(term, mod=10**9 + 7),
    "looksay_counts": looksay.counts,
    "looksay_elements": looksay.elements,
}


def best_seconds(work: Work, inputs: list[Any]) -> float:
    times: list[float] = []
    end = time.perf_counter() + SECONDS
    while (start := time.perf_counter()) < end or len(times) < 2:
        for each in inputs:
            work(each)
        times.append(time.perf_counter() - start)
    return min(times)


def main(call: str, source: str, grouping: str = "") -> None:
    if call in LOOKSAY_CALLS:
        print(best_seconds(LOOKSAY_CALLS[call], [int(source)]))
    elif call in CALLS:
        prepare, work = CALLS[call]
        puzzles = prepare(Path(source))
        print(best_seconds(work, list(puzzles) if grouping == "each" else [puzzles]))
    else:
        print("absent")


if __name__ == "__main__":
    # One CPU means one thread, with no argument that a usual call would not have.
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    main(*sys.argv[1:])
