"""Every library call through C, Python and WebAssembly, to catch gaps and costs that grow."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from interfaces import Driver, Timing, find_drivers
from measure import Bench, table

Row = list[str | float]


class Job(NamedTuple):
    call: str  # as the drivers name it
    usual: int  # puzzles in a usual file
    puzzles: str = "typical"


JOBS = (
    Job("solve", 20_000),
    Job("solve_text", 20_000),
    Job("solve_any", 20_000),
    Job("count", 20_000),
    Job("enumerate", 100, "multi"),
    Job("check", 1000),
    Job("check", 500, "mixed"),
    Job("check_answer", 10_000),
    Job("rate", 100),
    Job("explain", 100),
    Job("explain_json", 30),
    Job("hint", 2000),
    Job("game_marks", 10_000),
    Job("generate", 2000),
    Job("minimize", 2000),
    Job("neighbors", 30),
    Job("canon", 10_000),
    Job("catalog", 10_000),
    Job("shuffle", 20_000),
    Job("candidates", 10_000),
    Job("clashes", 2000),
    Job("find_clashes", 20_000),
    Job("parse", 20_000),
    Job("parse_pasted", 5000),
    Job("read", 20_000),
    Job("format", 10_000),
    Job("format_lines", 5000),
    Job("format_grid", 5000),
)

# Each call, and its small, usual and tenfold term. A term has ten times the digits nine terms on.
LOOKSAY_JOBS = (
    ("term", 10, 55, 64),
    ("write", 10, 55, 64),
    ("slice", 20, 1000, 10_000),
    ("length", 10, 50_000, 500_000),
    ("length_mod", 10, 10**9, 10**10),
    ("counts", 10, 20_000, 200_000),
    ("elements", 10, 5000, 50_000),
)

SOLVED_SETS = {"easy": 100_000, "typical": 100_000, "hardest": 2000}
ROUNDS = 3


class Scaling(NamedTuple):
    """One call through one interface."""

    small: Timing
    usual: Timing
    tenfold: Timing


Results = dict[str, list[Scaling | None]]


def scale(driver: Driver, call: str, *inputs: str) -> Scaling | None:
    timings = []
    for arguments in inputs:
        if not (timing := driver.time(call, arguments)):
            return None
        timings.append(timing)
    return Scaling(*timings)


def scale_job(bench: Bench, driver: Driver, job: Job) -> Scaling | None:
    usual, tenfold = bench.isomorphs(job.puzzles, job.usual), bench.scratch / "tenfold"
    # The same puzzles again, since a few hard ones are most of the work of rating.
    tenfold.write_text(10 * usual.read_text())
    return scale(driver, job.call, f"{usual} each", f"{usual} batch", f"{tenfold} batch")


def label(job: Job) -> str:
    return f"`{job.call}`" + ("" if job.puzzles == "typical" else f", {job.puzzles}")


def columns(drivers: list[Driver], *groups: str) -> list[str]:
    return [
        driver.name if index else f"{group}: {driver.name}"
        for group in groups
        for index, driver in enumerate(drivers)
    ]


def times(found: list[Scaling | None], unit: float) -> Row:
    small: Row = [each.small.seconds / unit if each else "" for each in found]
    return small + [each.usual.seconds / unit if each else "" for each in found]


def growth_and_peak(found: list[Scaling | None]) -> Row:
    growth: Row = [each.tenfold.seconds / each.usual.seconds if each else "" for each in found]
    return growth + [each.tenfold.peak_mib if each else "" for each in found]


def puzzle_calls(bench: Bench, drivers: list[Driver]) -> Results:
    results: Results = {}

    def row(job: Job) -> Row:
        found = results[label(job)] = [scale_job(bench, driver, job) for driver in drivers]
        return [label(job), f"{job.usual:,}", *times(found, 1e-6 * job.usual)]

    title = "Microseconds a puzzle on one thread, given one at a time and N at once:"
    table(title, ["Call", "N", *columns(drivers, "One", "N")], map(row, JOBS))
    return results


def looksay_calls(drivers: list[Driver]) -> Results:
    results: Results = {}

    def row(job: tuple[str, int, int, int]) -> Row:
        call, *terms = job
        found = [scale(driver, f"looksay_{call}", *map(str, terms)) for driver in drivers]
        results[f"`looksay_{call}`"] = found
        return [f"`looksay_{call}`", f"{terms[0]}", f"{terms[1]:,}", *times(found, 1e-3)]

    title = "Milliseconds a call, on a small term and on term N:"
    header = ["Call", "Small", "N", *columns(drivers, "Small", "N")]
    table(title, header, map(row, LOOKSAY_JOBS))
    return results


def best_seconds(file: Path, cases: list[tuple[Driver, str, str]]) -> list[float]:
    """The cases take turns, so that a busy spell on the machine falls on all of them."""
    rounds = [
        [driver.time(call, f"{file} {grouping}") for driver, call, grouping in cases]
        for _ in range(ROUNDS)
    ]
    return [min(each.seconds for each in case if each) for case in zip(*rounds, strict=True)]


def python_solving(bench: Bench, c: Driver, python: Driver) -> Iterator[Row]:
    batches = [(python, call, "batch") for call in ("solve", "solve_int64", "solve_text")]
    singles = [(python, call, "each") for call in ("solve_text", "solve")]
    for name, count in SOLVED_SETS.items():
        base, *others = best_seconds(
            bench.isomorphs(name, count), [(c, "solve", "batch"), *batches]
        )
        shares = [f"{base / seconds:.0%}" for seconds in others]
        # Short passes, since the difference is far below the noise of a long one.
        few = count // 20
        base, *others = best_seconds(bench.isomorphs(name, few), [(c, "solve", "each"), *singles])
        yield [name, *shares, *(f"{1e6 * (seconds - base) / few:.2f}" for seconds in others)]


def wasm_solving(bench: Bench, wasm: Driver) -> Iterator[Row]:
    for name, count in SOLVED_SETS.items():
        file = bench.isomorphs(name, count)
        rates = [bench.peer_rate(peer, file, count) for peer in bench.peers_for("solve").values()]
        rates.append(count / best_seconds(file, [(wasm, "solve", "batch")])[0])
        yield [name, *(rate / 1e3 for rate in rates)]


def calls(bench: Bench) -> None:
    c, python, wasm = find_drivers(bench.scratch)
    drivers = [driver for driver in (c, python, wasm) if driver]
    results = puzzle_calls(bench, drivers)
    for name, found in looksay_calls([driver for driver in (c, python) if driver]).items():
        results[name] = found + [None] * bool(wasm)
    table(
        "Time for ten times the work over time for N, and peak MiB on that work:",
        ["Call", *columns(drivers, "Growth", "Peak")],
        ([name, *growth_and_peak(found)] for name, found in results.items()),
    )
    if python:
        table(
            "Python's `solve`: a batch's share of C's rate, and the extra µs of one call:",
            ["Set", "`uint8`", "`int64`", "Strings", "One string", "One array"],
            python_solving(bench, c, python),
        )
    if wasm:
        table(
            "Thousands of puzzles solved a second, in a batch:",
            ["Set", *bench.peers_for("solve"), "WebAssembly"],
            wasm_solving(bench, wasm),
        )
