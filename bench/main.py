"""Runs the benchmarks, and prints the tables of docs/performance.md."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import calls
import commands
import counting
import look_and_say
import making
import other_inputs
import peak
import rating
import solving
from measure import Bench, output

SUITES = {
    "solve": solving.solve,
    "steps": solving.steps,
    "batches": solving.batches,
    "threads": solving.threads,
    "count": counting.count,
    "peak": peak.peak,
    "extremes": solving.extremes,
    "sizes": other_inputs.sizes,
    "formats": other_inputs.formats,
    "rate": rating.rate,
    "generate": making.generate,
    "research": making.research,
    "commands": commands.commands,
    "calls": calls.calls,
    "looksay": look_and_say.looksay,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("suites", nargs="*", help=f"of {', '.join(SUITES)} (default: all)")
    parser.add_argument(
        "--corpus",
        type=Path,
        default=os.environ.get("NINEFOLD_CORPUS"),
        help="the folder of public puzzle sets (default: $NINEFOLD_CORPUS)",
    )
    parser.add_argument("--count", type=int, default=100_000, help="puzzles in each input")
    parser.add_argument("--seed", type=int, default=1, help="for the random isomorphs")
    parser.add_argument(
        "--rounds",
        type=int,
        default=8,
        help="for the ratios in solve, threads and count; a busy machine needs more",
    )
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        metavar="JOB:NAME=COMMAND",
        help="another program to time, such as 'solve:mine=./mine {input} {output}'; "
        "if it prints 'N puzzles/s' that is its rate, else its whole process is timed",
    )
    options = parser.parse_args()
    if unknown := set(options.suites) - set(SUITES):
        parser.error(f"no suite is called {unknown.pop()}")
    if not options.corpus and options.suites != ["looksay"]:
        parser.error("name the puzzle sets with --corpus or NINEFOLD_CORPUS")
    if options.rounds < 1:
        parser.error("--rounds takes a number above 0")
    if any("=" not in peer or ":" not in peer.partition("=")[0] for peer in options.peer):
        parser.error("--peer takes JOB:NAME=COMMAND")
    sys.set_int_max_str_digits(0)
    print(output("ninefold --version"), end="")
    with tempfile.TemporaryDirectory() as scratch:
        peers = dict(peer.split("=", 1) for peer in options.peer)
        corpus = options.corpus or Path()
        bench = Bench(corpus, Path(scratch), options.count, options.seed, options.rounds, peers)
        for name in options.suites or SUITES:
            SUITES[name](bench)


if __name__ == "__main__":
    main()
