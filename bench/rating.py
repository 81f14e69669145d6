"""The logic engine: how near Sudoku Explainer's ratings it comes, and how fast."""

from collections.abc import Sequence

from measure import Bench, output, seconds, table

# The name, the hardest rating in tenths, and the copies that make a run long enough to time.
BANDS = (
    ("up to 4.4", 44, 20),
    ("4.5 to 6.4", 64, 10),
    ("6.5 to 7.5", 75, 1),
    ("7.6 to 8.5", 85, 1),
    ("8.6 to 9.4", 94, 1),
    ("9.5 to 10.9", 109, 1),
    ("11.0 and above", 199, 1),
)
# Peers take seconds over each of the hardest, so speeds are of a sample of those.
SAMPLES = {109: 30, 199: 12}

Ratings = list[int]


def read_ratings(text: str) -> list[tuple[str, Ratings]]:
    rows = (line.split("\t") for line in text.splitlines())
    return [(row[0], [round(10 * float(field)) for field in row[1:4]]) for row in rows]


def agreement(ours: Sequence[Ratings], theirs: Sequence[Ratings], which: int, slack: int) -> float:
    pairs = [(a[which], b[which]) for a, b in zip(ours, theirs, strict=True) if len(b) > which]
    return 100 * sum(abs(a - b) <= slack for a, b in pairs) / len(pairs)


def rate(bench: Bench) -> None:
    names = ("bank", "berthier", "extreme")
    known = read_ratings("".join((bench.corpus / f"rated/{n}.tsv").read_text() for n in names))
    peers = bench.peers_for("rate")
    puzzles = bench.scratch / "band.txt"
    accuracy: list[list[str | float]] = []
    speed: list[list[str | float]] = []
    above = 0
    for name, top, copies in BANDS:
        grids = [grid + "\n" for grid, ratings in known if above < ratings[0] <= top]
        theirs = [ratings for _, ratings in known if above < ratings[0] <= top]
        above = top
        puzzles.write_text("".join(grids))
        ours = [ratings for _, ratings in read_ratings(output(f"ninefold rate {puzzles}"))]
        measures = ((0, 0), (0, 2), (0, 3), (1, 0), (2, 0))
        accuracy.append([name, f"{len(grids):,}", *(agreement(ours, theirs, *m) for m in measures)])
        hint: str | float = float(output(f"bench_hints < {puzzles}")) if top <= 94 else ""

        timed = grids[:: len(grids) // SAMPLES.get(top, len(grids))] * copies
        puzzles.write_text("".join(timed))
        rates = [bench.peer_rate(command, puzzles, len(timed)) for command in peers.values()]
        rates.append(len(timed) / seconds("ninefold", "rate", "-j1", puzzles, runs=2))
        speed.append([name, *rates, hint])

    header = ["ER", "Puzzles", "ER exact", "Within 0.2", "Within 0.3", "EP exact", "ED exact"]
    table("Percent that agree with Sudoku Explainer:", header, accuracy)
    header = ["ER", *peers, "`rate`", "Slowest hint, ms"]
    table("Puzzles rated a second, on one thread:", header, speed)
