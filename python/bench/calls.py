"""Compares the installed package with the C library, on one thread and a file of 9x9 puzzles.

python python/bench/calls.py build/bin/bench_library FILE...
"""

import argparse
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import ninefold

# As in bench/library.c, a figure is the best pass in this long. The two sides take turns, so that
# a busy spell on the machine falls on both.
SECONDS = 0.4
ROUNDS = 5


def c_rate(program: Path, file: Path, mode: str) -> float:
    return float(subprocess.check_output([program.resolve(), file, mode, "1"]))


def python_rate(one_pass: Callable[[], object], puzzles: int) -> float:
    best, end = float("inf"), time.perf_counter() + SECONDS
    while (start := time.perf_counter()) < end:
        one_pass()
        best = min(best, time.perf_counter() - start)
    return puzzles / best


def one_call_each(puzzles: Sequence[Any]) -> None:
    for puzzle in puzzles:
        ninefold.solve(puzzle)


def compare(program: Path, file: Path) -> None:
    lines = [line for line in file.read_text().splitlines() if line and line[0] != "#"]
    array = ninefold.to_array(lines)
    grids, count = list(array), len(lines)
    measures: dict[str, Callable[[], float]] = {
        "C batch": lambda: c_rate(program, file, "batch"),
        "NumPy batch": lambda: python_rate(lambda: ninefold.solve(array, threads=1), count),
        "C call": lambda: c_rate(program, file, "call"),
        "string": lambda: python_rate(lambda: one_call_each(lines), count),
        "array": lambda: python_rate(lambda: one_call_each(grids), count),
    }
    rounds = [{name: measure() for name, measure in measures.items()} for _ in range(ROUNDS)]
    best = {name: max(rates[name] for rates in rounds) for name in measures}

    print(f"{file.name}, {count} puzzles")
    print(
        f"  batch: C {best['C batch']:,.0f} a second, NumPy {best['NumPy batch']:,.0f}:"
        f" {best['NumPy batch'] / best['C batch']:.1%}"
    )
    c_call = 1e6 / best["C call"]
    for form in "string", "array":
        print(f"  one {form}: C {c_call:.2f} us, Python {1e6 / best[form] - c_call:+.2f} us")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench_library", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()
    for file in options.files:
        compare(options.bench_library, file)


if __name__ == "__main__":
    main()
