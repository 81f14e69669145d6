import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import ninefold
import pytest
from samples import EMPTY, HARDEST, PUZZLE, SOLUTION

# The long switch interval keeps the other thread from running until the call releases the GIL.
INTERRUPTED = """
import os, signal, sys, threading, time
import ninefold

def interrupt():
    calling.wait()
    time.sleep(0.05)
    os.kill(os.getpid(), signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.setswitchinterval(1000)
calling = threading.Event()
threading.Thread(target=interrupt).start()
calling.set()
try:
    ninefold.{call}
except KeyboardInterrupt:
    print(ninefold.solve([{puzzle!r}])[0])
"""


@pytest.mark.parametrize(
    "call",
    [
        f"count({EMPTY!r}, limit=None)",
        f"rate([{HARDEST!r}] * 100_000)",
        f"explain([{HARDEST!r}] * 100_000)",
        f"hint([{HARDEST!r}] * 100_000)",
        f"check([{HARDEST!r}] * 1_000_000)",
        "canon(['123456789' + '.' * 72] * 1_000_000)",
        "generate(100_000, clues=18, effort=10**6)",
    ],
    ids=lambda call: call.partition("(")[0],
)
def test_endless_calls_release_the_gil_and_answer_ctrl_c(call):
    script = INTERRUPTED.format(call=call, puzzle=PUZZLE)
    assert subprocess.check_output([sys.executable, "-c", script], text=True, timeout=120) == (
        SOLUTION + "\n"
    )


def test_threads_do_not_disturb_each_other():
    def work(seed):
        puzzles = ninefold.generate(20, seed=seed)
        return ninefold.solve(puzzles), ninefold.hint(puzzles)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(16))) == [work(seed) for seed in range(16)]


def test_threads_that_first_read_details_together_get_the_same_dict(monkeypatch):
    step, loads = ninefold.explain(PUZZLE)[0], json.loads

    def loads_while_overtaken(text):
        monkeypatch.undo()
        with ThreadPoolExecutor(1) as pool:
            pool.submit(lambda: step.details.update(seen=True)).result()
        return loads(text)

    monkeypatch.setattr(json, "loads", loads_while_overtaken)
    assert step.details["seen"]
