"""Making puzzles, the research tools, and a book."""

from collections.abc import Iterator
from pathlib import Path

from measure import Bench, seconds, table

RECIPES = (
    ("", 200_000),
    ("--symmetry rotate180", 100_000),
    ("--difficulty easy", 5000),
    ("--difficulty medium", 5000),
    ("--difficulty hard", 2000),
    ("--difficulty expert", 1000),
    ("--difficulty extreme", 300),
    ("--difficulty 3.2", 50),
    ("--difficulty 3.8", 10),
    ("--size 16", 20),
)
PEER_PUZZLES = 300


def generate(bench: Bench) -> None:
    def rows() -> Iterator[list[str | float]]:
        for name, command in bench.peers_for("generate").items():
            line = command.replace("{count}", str(PEER_PUZZLES))
            yield [name, bench.peer_rate(line, Path(), PEER_PUZZLES)]
        for options, count in RECIPES:
            words = f"ninefold generate -j1 --seed {bench.seed} -n {count} {options}".split()
            yield [f"`generate {options}".strip() + "`", count / seconds(*words, runs=1)]

    table("Puzzles made a second, on one thread:", ["Job", "Rate"], rows())

    book = (
        "ninefold generate -n 100 --seed 7 --symmetry rotate180 --difficulty medium"
        f" | ninefold print --title Sudoku -o {bench.scratch / 'book.pdf'}"
    )
    table("The README's book:", ["Job", "Seconds"], [["100 puzzles", seconds("sh", "-c", book)]])


def research(bench: Bench) -> None:
    def rows() -> Iterator[list[str | float]]:
        files = [bench.isomorphs(name) for name in ("typical", "17clue")]
        for name, command in bench.peers_for("canon").items():
            yield [name, *(bench.peer_rate(command, file, bench.count) / 1000 for file in files)]
        for job in ("canon", "canon --unique", "shuffle", "minimize"):
            times = (seconds("ninefold", *job.split(), "-j1", file) for file in files)
            yield [f"`{job}`", *(bench.count / taken / 1000 for taken in times)]

    table("Thousands of puzzles a second, on one thread:", ["Job", "typical", "17clue"], rows())
