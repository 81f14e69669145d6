import os
import signal
import subprocess
import sys

import dataset
import ninefold
import pyarrow.parquet as pq
import pytest
from distributed import Client, WorkerPlugin

# The last two ranges repeat puzzles of the first ones, in part and in whole.
SPANS = [
    *dataset.seed_ranges([1, 2], 50, 20),
    dataset.SeedRange(1, 45, 60),
    dataset.SeedRange(2, 0, 9),
]


def read_rows(folder):
    return pq.read_table(folder).to_pylist()


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    folder = tmp_path_factory.mktemp("alone")
    assert dataset.build(SPANS, folder, None, "synchronous") == 110
    return read_rows(folder)


@pytest.fixture(scope="module")
def client():
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        yield cluster


def test_rows_are_the_library_s_puzzles_once_each(expected):
    first, second = ninefold.generate(60, seed=1), ninefold.generate(50, seed=2)
    assert [row["puzzle"] for row in expected] == first[:50] + second + first[50:]
    for row in expected:
        (puzzle,) = ninefold.generate(seed=row["seed"], skip=row["number"])
        assert (row["solution"], row["canon"]) == (ninefold.solve(puzzle), ninefold.canon(puzzle))
        assert row["er"] == ninefold.rate(puzzle).er


def test_the_script_gives_the_same_rows_on_a_cluster(client, expected, tmp_path):
    options = ["--seeds", "1", "2", "1", "--count", "50", "--shard-size", "30"]
    address = client.scheduler.address
    command = [sys.executable, dataset.__file__, tmp_path, *options, "--scheduler", address]
    assert subprocess.check_output(command, text=True).startswith("100 puzzles in 6 shards")
    assert read_rows(tmp_path) == expected[:100]


def test_a_killed_worker_loses_nothing(client, expected, tmp_path):
    token = tmp_path / "token"
    token.touch()

    class DieOnce(WorkerPlugin):
        """The first worker to start on a write dies, with the shards that it has made."""

        def transition(self, key, start, finish, **_):
            if finish == "executing" and str(key).startswith("write_shard"):
                try:
                    token.unlink()
                except FileNotFoundError:
                    return
                os.kill(os.getpid(), signal.SIGKILL)

    before = set(client.run(os.getpid).values())
    client.register_plugin(DieOnce())
    assert dataset.build(SPANS, tmp_path / "shards", None, client) == 110
    assert read_rows(tmp_path / "shards") == expected
    assert len(before - set(client.run(os.getpid).values())) == 1


def test_old_shards_are_left_alone(tmp_path):
    dataset.build(SPANS[:1], tmp_path, "easy", "synchronous")
    with pytest.raises(FileExistsError):
        dataset.build(SPANS, tmp_path, None, "synchronous")
    assert [row["level"] for row in read_rows(tmp_path)] == ["easy"] * 20
