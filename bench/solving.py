"""The 9x9 engines: beside their peers, step by step from the textbook, and at their extremes."""

from collections.abc import Iterator
from pathlib import Path

from measure import SETS, Bench, output, peak_mib, seconds, table

EMPTY = "." * 81


def library(puzzles: Path, mode: str, threads: int = 1, env: str = "") -> float:
    return float(output(f"{env} bench_library {puzzles} {mode} {threads}"))


def file_rate(bench: Bench, puzzles: Path, count: int, threads: int) -> float:
    out = bench.scratch / "solved"
    return count / seconds("ninefold", "solve", f"-j{threads}", puzzles, "-o", out, writes=out)


def solve(bench: Bench) -> None:
    peers = bench.peers_for("solve")

    def row(name: str) -> list[str | float]:
        puzzles = bench.isomorphs(name)
        rates = [bench.peer_rate(command, puzzles, bench.count) for command in peers.values()]
        rates += [library(puzzles, "call"), library(puzzles, "batch")]
        rates.append(file_rate(bench, puzzles, bench.count, 1))
        return [name, *(rate / 1000 for rate in rates)]

    header = ["Set", *peers, "One call each", "Batch", "File to file"]
    table("Thousands of puzzles a second, on one thread:", header, map(row, SETS))


def steps(bench: Bench) -> None:
    sets = ("easy", "typical", "17clue", "hardest")
    ways = [
        ("Textbook: forced cells, then the first empty cell", "textbook", ""),
        ("Guess in the cell with the fewest candidates", "fewest", ""),
        ("Place hidden singles too", "hidden", ""),
    ]
    for engine, words in (("single", "Triads, nine boxes a vector"), ("batch", "A search a bit")):
        for isa in ("baseline", "avx2", "avx512"):
            if output(f"NINEFOLD_ISA={isa} ninefold --version || true"):
                env = f"NINEFOLD_ISA={isa} NINEFOLD_ENGINE={engine}"
                ways.append((f"{words}, `{isa}`", "batch", env))
    rows: Iterator[list[str | float]] = (
        [words, *(library(bench.isomorphs(name), mode, env=env) / 1000 for name in sets)]
        for words, mode, env in ways
    )
    table("Thousands of puzzles a second, step by step:", ["Step", *sets], rows)


def batches(bench: Bench) -> None:
    sizes = ("1", "4", "16", "64", "256", "1000")

    def row(name: str) -> list[str | float]:
        puzzles = bench.isomorphs(name, 10_000)
        each = library(puzzles, "call")
        return [name, *(library(puzzles, size) / each for size in sizes)]

    sets = ("easy", "typical", "hardest", "multi")
    table("Batches of each size over one call each:", ["Set", *sizes], map(row, sets))


def threads(bench: Bench) -> None:
    def row(name: str) -> list[str | float]:
        puzzles = bench.isomorphs(name)
        in_memory = library(puzzles, "batch", 2) / library(puzzles, "batch", 1)
        # A quick set is repeated, or starting the process would be much of the time.
        copies = 1 if name.startswith("hardest") else 20
        longer = bench.scratch / "longer"
        longer.write_bytes(puzzles.read_bytes() * copies)
        one, two = (file_rate(bench, longer, bench.count * copies, count) for count in (1, 2))
        return [name, in_memory, two / one]

    table("Two threads over one:", ["Set", "Batch", "File to file"], map(row, SETS))


def extremes(bench: Bench) -> None:
    def rows() -> Iterator[list[str | float]]:
        hard = bench.isomorphs("hardest").read_text()[:81]
        yield [
            "One `hardest` puzzle as a whole process, ms",
            1e3 * seconds("ninefold", "solve", hard),
        ]
        for count in (1, 2):
            taken = seconds("ninefold", "count", f"-j{count}", "--limit=100000000", EMPTY, runs=2)
            yield [f"Counting the empty grid on {count} thread(s), million a second", 100 / taken]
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
