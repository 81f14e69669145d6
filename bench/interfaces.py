"""Builds and runs the programs in drivers/, which time one call through one interface.

    DRIVER CALL FILE each|batch     the puzzles of FILE, a line each: one at a time, or all at once
    DRIVER looksay_CALL TERM

Each prints the seconds of the best of two or more passes, or `absent` if its interface has no such
call.
"""

import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from measure import peak_mib

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "bench/drivers"


class Timing(NamedTuple):
    seconds: float
    peak_mib: float


class Driver(NamedTuple):
    name: str
    command: list[str | Path]
    scratch: Path

    def time(self, call: str, arguments: str) -> Timing | None:
        report = self.scratch / "driver.out"
        line = f"{shlex.join(map(str, self.command))} {call} {arguments}"
        peak = peak_mib("", line, f">{report} 2>&1")
        printed = report.read_text().strip()
        try:
            return None if printed == "absent" else Timing(float(printed), peak)
        except ValueError:
            sys.exit(f"{line} failed: {printed[-500:]}")


def build(*command: str | Path) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(f"{shlex.join(map(str, command))} failed")


def is_set_up(name: str, tools: Path, remedy: str) -> bool:
    if not tools.exists():
        print(f"Leaving out {name}: there is no {tools}. Run `{remedy}` once.", file=sys.stderr)
    return tools.exists()


def python_driver(scratch: Path) -> Driver | None:
    python, folder = ROOT / "build-python-env/bin/python", ROOT / "build-python"
    if not is_set_up("Python", python, ".ci/python"):
        return None
    install = "-m pip --isolated -q install --no-index --no-deps --no-build-isolation --upgrade"
    places = f"--target={folder}/packages", f"--config-settings=build-dir={folder}/cmake"
    build(python, *install.split(), "--root-user-action=ignore", *places, ROOT)
    path = f"PYTHONPATH={folder}/packages"
    return Driver("Python", ["env", path, python, SOURCES / "python.py"], scratch)


def wasm_driver(scratch: Path) -> Driver | None:
    if not is_set_up("WebAssembly", ROOT / "web/node_modules", "scripts/web build"):
        return None
    build(ROOT / "scripts/web", "build")
    # Otherwise a short run would time the quick compiler's code, which is several times slower.
    return Driver("Wasm", ["node", "--no-liftoff", SOURCES / "wasm.mjs"], scratch)


def find_drivers(scratch: Path) -> tuple[Driver, Driver | None, Driver | None]:
    """The packages are built from the checkout, as an installed one could be stale."""
    return Driver("C", ["bench_calls"], scratch), python_driver(scratch), wasm_driver(scratch)
