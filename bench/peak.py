"""How near each engine comes to the core's peak rate of vector operations."""

import platform
import re
import shutil
from collections.abc import Iterator

from measure import Bench, forcing, instruction_sets, output, table
from solving import library

# Tracing takes some microseconds an instruction, so the baseline, which has the most, is left out.
BITS = {"avx2": 256, "avx512": 512}

# The puzzles traced, which is also the size of the batches timed.
BATCH = {"single": 500, "batch": 4096}


def vector_operations() -> set[str]:
    """The addresses of the instructions that compute on a vector, rather than only move one."""
    listing = output(f"objdump -d --no-show-raw-insn {shutil.which('bench_peak')}")
    return set(re.findall(r"(?m)^ *(\w+):\t(?!v?mov[dau][qp])\w+ .*%[xyz]mm", listing))


def peak(bench: Bench) -> None:
    if platform.machine() != "x86_64":
        return print("\nThe suite `peak` needs x86-64.")
    puzzles, operations = bench.isomorphs("typical"), vector_operations()

    def rows() -> Iterator[list[str | float]]:
        for engine, count in BATCH.items():
            for isa in filter(BITS.__contains__, instruction_sets()):
                env = forcing(isa, engine)
                lines = output(f"{env} bench_peak {puzzles} {count}").splitlines()
                runs = {address: int(times) / count for address, times in map(str.split, lines)}
                work = sum(times for address, times in runs.items() if address in operations)
                rate = work * library(puzzles, str(count), env=env)
                bits = min(BITS[isa], 256) if engine == "single" else BITS[isa]
                most = float(output(f"bench_peak {bits}"))
                figures = (sum(runs.values()), work, rate / 1e9, most / 1e9)
                yield [f"{engine}, `{isa}`", *figures, f"{rate / most:.0%}"]

    header = ["Engine", "Instructions", "Vector operations", "Billions a second", "Peak", "Share"]
    return table("For each `typical` puzzle:", header, rows())
