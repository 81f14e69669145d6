"""Every command on one puzzle, on a usual file and on ten times that, to catch costs that grow."""

from measure import Bench, peak_mib, seconds, table

# Each command, and the puzzles in its usual file.
JOBS = (
    ("solve", 100_000),
    ("solve --to json", 10_000),
    ("count", 100_000),
    ("check", 1000),
    ("convert --to csv", 100_000),
    ("rate", 1000),
    ("explain", 1000),
    ("explain --to json", 100),
    ("hint", 10_000),
    ("minimize", 10_000),
    ("canon", 100_000),
    ("shuffle", 100_000),
    ("neighbors", 100),
    ("print -o {scratch}/book.pdf", 100),
)


def commands(bench: Bench) -> None:
    def row(job: tuple[str, int]) -> list[str | float]:
        words, usual = job
        line = f"ninefold {words.format(scratch=bench.scratch)} -j1"
        files = [bench.isomorphs("typical", count) for count in (1, usual, 10 * usual)]
        times = [1e3 * seconds(*line.split(), file, runs=3) for file in files]
        memory = peak_mib("", f"{line} {files[-1]}")
        return [f"`{words.partition(' -o')[0]}`", f"{usual:,}", *times, memory]

    header = ["Command", "N", "One puzzle", "N puzzles", "10 N", "Peak MiB at 10 N"]
    table("Milliseconds for `typical` puzzles, on one thread:", header, map(row, JOBS))
