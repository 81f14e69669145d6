"""Timing of commands, and tables of the results."""

import random
import re
import shlex
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

SETS = ("easy", "typical", "17clue", "top1465", "hardest", "hardest1106", "multi", "mixed")


@dataclass
class Bench:
    """What every suite is given."""

    corpus: Path
    scratch: Path
    count: int
    seed: int
    rounds: int
    peers: dict[str, str]

    def isomorphs(self, name: str, count: int = 0) -> Path:
        """A file of random equivalents of a set, since published lists flatter some solvers."""
        count = count or self.count
        path = self.scratch / f"{name}.{count}"
        if not path.exists():
            source = next((self.corpus / "puzzles").glob(f"{name}.t*"))
            puzzles = re.findall(r"(?m)^[0-9.]{81}", source.read_text())
            chosen = "\n".join(random.Random(self.seed).choices(puzzles, k=count))
            command = ["ninefold", "shuffle", f"--seed={self.seed}", f"--output={path}"]
            subprocess.run(command, input=chosen, text=True, check=True)
        return path

    def best_in_turns(self, *rates: Callable[[], float]) -> list[float]:
        """They take turns, as their ratios matter. A mean would include the times when a host
        has put two virtual CPUs on one core."""
        rounds = [[rate() for rate in rates] for _ in range(self.rounds)]
        return [max(each) for each in zip(*rounds, strict=True)]

    def peers_for(self, job: str) -> dict[str, str]:
        """The peers given as JOB:NAME=COMMAND."""
        prefix = job + ":"
        return {k.removeprefix(prefix): v for k, v in self.peers.items() if k.startswith(prefix)}

    def peer_rate(self, command: str, puzzles: Path, count: int) -> float:
        """The peer's own "N puzzles/s" if it prints that, else the rate of its whole process."""
        line = command.replace("{input}", shlex.quote(str(puzzles)))
        line = line.replace("{output}", shlex.quote(str(self.scratch / "peer.out")))
        start = time.perf_counter()
        printed = output(line)
        elapsed = time.perf_counter() - start
        own = re.search(r"([0-9.]+) puzzles/s", printed)
        return float(own[1]) if own else count / elapsed


def output(line: str) -> str:
    """What a shell line prints. Status 1, for puzzles without an answer, is no failure."""
    done = subprocess.run(line, shell=True, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        sys.exit(f"{line} failed: {done.stderr[-500:]}")
    return done.stdout


def instruction_sets() -> list[str]:
    """Those that this CPU has."""
    names = ("baseline", "avx2", "avx512")
    return [isa for isa in names if output(f"NINEFOLD_ISA={isa} ninefold --version || true")]


def forcing(isa: str, engine: str) -> str:
    """What to put before a command in a shell line."""
    return f"NINEFOLD_ISA={isa} NINEFOLD_ENGINE={engine}"


def seconds_together(*commands: Sequence[str | Path]) -> float:
    """The time until all of these processes, started at once, have ended."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    running = [subprocess.Popen(command, stdout=quiet, stderr=quiet) for command in commands]
    statuses = [process.wait() for process in running]
    elapsed = time.perf_counter() - start
    for command, status in zip(commands, statuses, strict=True):
        if status not in (0, 1):
            sys.exit(f"{command[:3]} failed with status {status}")
    return elapsed


def seconds(*command: str | Path, runs: int = 0) -> float:
    """A whole process's best time: of `runs`, or of as many as fit a second and at least three."""
    times: list[float] = []
    while len(times) < (runs or 3) or (not runs and sum(times) < 1):
        times.append(seconds_together(command))
    return min(times)


def peak_mib(before: str, command: str, after: str = ">/dev/null") -> float:
    """The peak resident memory of `command` in the shell line that the three make up."""
    line = f"{{ {before} /usr/bin/time -q -f %M -o /dev/fd/3 {command} {after}; }} 3>&1"
    return int(output(line).split()[-1]) / 1024


def figure(value: float) -> str:
    """Three significant digits, without an exponent."""
    return f"{float(f'{value:.3g}'):,.10g}"


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
    """Prints Markdown, a row at a time."""
    print(f"\n{title}\n\n| {' | '.join(header)} |\n|---{'|--:' * (len(header) - 1)}|")
    for row in rows:
        cells = (cell if isinstance(cell, str) else figure(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)
