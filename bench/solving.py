"""The 9x9 engines: beside their peers, step by step from the textbook, and at their extremes."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from measure import (
    SETS,
    Bench,
    forcing,
    instruction_sets,
    output,
    peak_mib,
    seconds,
    seconds_together,
    table,
)

MOST_COPIES = 100


def library(puzzles: Path, mode: str, threads: int = 1, env: str = "") -> float:
    return float(output(f"{env} bench_library {puzzles} {mode} {threads}"))


def long_file(bench: Bench, name: str) -> tuple[Path, int]:
    """Copies of a set's input, up to half a second's work, to outweigh a process's start."""
    puzzles, path = bench.isomorphs(name), bench.scratch / "long"
    copies = max(1, min(MOST_COPIES, int(0.5 * library(puzzles, "batch") / bench.count)))
    path.unlink(missing_ok=True)
    path.write_bytes(puzzles.read_bytes() * copies)
    os.sync()
    return path, copies * bench.count


def file_rate(puzzles: Path, count: int, threads: int = 1, processes: int = 1) -> float:
    """Several processes each solve all of it, which shows what the machine's cores allow."""
    results = [puzzles.with_name(f"solved{k}") for k in range(processes)]
    for path in results:
        path.unlink(missing_ok=True)
    command = ("ninefold", "solve", f"-j{threads}", puzzles, "-o")
    return processes * count / seconds_together(*((*command, path) for path in results))


def solve(bench: Bench) -> None:
    peers = bench.peers_for("solve")

    def row(name: str) -> list[str | float]:
        puzzles = bench.isomorphs(name)
        rates = [bench.peer_rate(command, puzzles, bench.count) for command in peers.values()]
        rates.append(library(puzzles, "call"))
        long, count = long_file(bench, name)
        rates += bench.best_in_turns(
            partial(library, long, "batch"), partial(file_rate, long, count)
        )
        return [name, *(rate / 1000 for rate in rates), f"{rates[-1] / rates[-2]:.0%}"]

    header = ["Set", *peers, "One call each", "Batch", "File to file", "File over batch"]
    table("Thousands of puzzles a second, on one thread:", header, map(row, SETS))


def steps(bench: Bench) -> None:
    sets = ("easy", "typical", "17clue", "hardest")
    ways = [
        ("Textbook: forced cells, then the first empty cell", "textbook", ""),
        ("Guess in the cell with the fewest candidates", "fewest", ""),
        ("Place hidden singles too", "hidden", ""),
    ]
    for engine, words in (("single", "Triads, nine boxes a vector"), ("batch", "A search a bit")):
        for isa in instruction_sets():
            ways.append((f"{words}, `{isa}`", "batch", forcing(isa, engine)))
    rows: Iterator[list[str | float]] = (
        [words, *(library(bench.isomorphs(name), mode, env=env) / 1000 for name in sets)]
        for words, mode, env in ways
    )
    table("Thousands of puzzles a second, step by step:", ["Step", *sets], rows)


def batches(bench: Bench) -> None:
    sizes = ("1", "4", "16", "32", "64", "128", "256", "1000")

    def row(name: str) -> list[str | float]:
        puzzles = bench.isomorphs(name, 2000 if name.startswith("hardest") else 10_000)
        return [name, *(f"{library(puzzles, f'{size}/call'):.2f}" for size in sizes)]

    table("Batches of each size over one call each:", ["Set", *sizes], map(row, SETS))


def threads(bench: Bench) -> None:
    def row(name: str) -> list[str | float]:
        puzzles, count = long_file(bench, name)
        batch, file, two_batch, two_file, two_processes = bench.best_in_turns(
            partial(library, puzzles, "batch"),
            partial(file_rate, puzzles, count),
            partial(library, puzzles, "batch", threads=2),
            partial(file_rate, puzzles, count, threads=2),
            partial(file_rate, puzzles, count, processes=2),
        )
        ratios = two_batch / batch, two_file / file, two_processes / file
        return [name, *(f"{ratio:.2f}" for ratio in ratios)]

    header = ["Set", "Batch", "File to file", "Two processes"]
    table("Two threads over one:", header, map(row, SETS))


def extremes(bench: Bench) -> None:
    def rows() -> Iterator[list[str | float]]:
        hard = bench.isomorphs("hardest").read_text()[:81]
        yield [
            "One `hardest` puzzle as a whole process, ms",
            1e3 * seconds("ninefold", "solve", hard),
        ]
        traps = bench.isomorphs("traps", 20000)
        yield ["Slowest of 20,000 isomorphs of the traps, ms", 1e3 * library(traps, "slowest")]
        for kind in ("any", "none"):
            records = output(f"bench_climb 20 {bench.seed} {kind} < {traps}")
            yield [
                f"Slowest after 20 s of hill-climbing (`{kind}`), ms",
                float(records.split()[-1]),
            ]
        copies = 50_000_000 // bench.count
        feed = f"for k in $(seq {copies}); do cat {bench.isomorphs('typical')}; done |"
        yield ["Peak memory on 50 million piped puzzles, MiB", peak_mib(feed, "ninefold solve")]

    table("Extremes:", ["Case", "Figure"], rows())
