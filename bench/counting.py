"""Counting the solutions of sparse grids."""

import random
from pathlib import Path

from measure import Bench, output, seconds_together, table

LIMIT = 5_000_000

# The set from which each row's grids are cut, the clues that they keep, and their number.
CUTS = (
    ("typical", 22, 5000),
    ("typical", 20, 400),
    ("typical", 18, 30),
    ("17clue", 15, 30),
    ("typical", 12, 20),
    ("typical", 6, 20),
)


def cut_grids(bench: Bench, name: str, clues: int, count: int) -> Path:
    chooser, lines = random.Random(bench.seed), []
    for puzzle in bench.isomorphs(name, count).read_text().split():
        given = [cell for cell in range(81) if puzzle[cell] != "."]
        kept = chooser.sample(given, min(clues, len(given)))
        lines.append("".join(puzzle[cell] if cell in kept else "." for cell in range(81)) + "\n")
    path = bench.scratch / "cut"
    path.write_text("".join(lines))
    return path


def count(bench: Bench) -> None:
    peers = bench.peers_for("count")

    def row(cut: tuple[str, int, int]) -> list[str | float]:
        grids = cut_grids(bench, *cut)
        command = f"ninefold count --limit={LIMIT} {grids}"
        solutions = sum(int(line.rstrip("+")) for line in output(command).split())
        commands = (peer.replace("{limit}", str(LIMIT)) for peer in peers.values())
        rates = [bench.peer_rate(peer, grids, solutions) for peer in commands]
        one, two = bench.best_in_turns(
            lambda: solutions / seconds_together([*command.split(), "-j1"]),
            lambda: solutions / seconds_together([*command.split(), "-j2"]),
        )
        millions = (rate / 1e6 for rate in (*rates, one))
        return [f"{cut[2]:,} `{cut[0]}`, {cut[1]} clues kept", *millions, f"{two / one:.2f}"]

    header = ["Grids", *peers, "`count`", "Two threads over one"]
    table("Millions of solutions counted a second:", header, map(row, CUTS))
