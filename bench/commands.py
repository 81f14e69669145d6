"""Every command on one puzzle, on a usual file and on ten times that, to catch costs that grow."""

import re
from pathlib import Path

from measure import Bench, output, peak_mib, seconds, table

# Each command, and the puzzles in its usual file.
JOBS = (
    ("solve", 100_000),
    ("solve --to json", 10_000),
    ("solve --any", 100_000),
    ("solve --all --limit 100", 1000),
    ("count", 100_000),
    ("check", 1000),
    ("check --to json", 1000),
    ("check --answer {answers}", 10_000),
    ("convert --to csv", 100_000),
    ("rate", 1000),
    ("explain", 1000),
    ("explain --to json", 100),
    ("hint", 10_000),
    ("generate -n {count} --seed 1", 10_000),
    ("minimize", 10_000),
    ("canon", 100_000),
    ("canon --unique", 100_000),
    ("shuffle", 100_000),
    ("neighbors", 100),
    ("print -o {scratch}/book.pdf", 100),
)


def command_line(bench: Bench, words: str, count: int) -> str:
    puzzles = bench.isomorphs("multi" if "--all" in words else "typical", count)
    answers = Path(f"{puzzles}.answers")
    if "{answers}" in words:
        output(f"ninefold solve {puzzles} -o {answers}")
    line = f"ninefold {words.format(scratch=bench.scratch, answers=answers, count=count)} -j1"
    return line if "{count}" in words else f"{line} {puzzles}"


def commands(bench: Bench) -> None:
    def row(job: tuple[str, int]) -> list[str | float]:
        words, usual = job
        lines = [command_line(bench, words, count) for count in (1, usual, 10 * usual)]
        times = [1e3 * seconds(*line.split(), runs=3) for line in lines]
        name = re.sub(r"( -\w)? \{.*", "", words)
        return [f"`{name}`", f"{usual:,}", *times, peak_mib("", lines[-1])]

    header = ["Command", "N", "One puzzle", "N puzzles", "10 N", "Peak MiB at 10 N"]
    title = "Milliseconds for `typical` puzzles (`multi` for `--all`), on one thread:"
    table(title, header, map(row, JOBS))
