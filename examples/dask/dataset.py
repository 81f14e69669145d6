"""Generates, rates and de-duplicates Sudoku puzzles into Parquet shards, on a Dask cluster.

Every task gives the same result whenever it runs, so Dask may redo any that a lost worker held.
"""

import argparse
import itertools
import uuid
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import ninefold
import pyarrow as pa
import pyarrow.parquet as pq
from dask.base import compute
from dask.delayed import delayed
from distributed import Client

# Each shard sends a task's worth of keys to each bucket, so the graph grows with their product.
MOST_BUCKETS = 64

SCHEMA = pa.schema(
    {
        "seed": pa.uint64(),
        "number": pa.uint64(),
        "puzzle": pa.string(),
        "solution": pa.string(),
        "canon": pa.string(),
        "clues": pa.uint8(),
        "er": pa.float64(),
        "level": pa.string(),
        "technique": pa.string(),
    }
)

Keys = list[tuple[int, str]]  # rows of one shard, each with its canonical form
Repeats = dict[int, list[int]]  # the rows to drop from each shard


class SeedRange(NamedTuple):
    """One shard: a seed's puzzles from number `start` up to `stop`."""

    seed: int
    start: int
    stop: int


def seed_ranges(seeds: Sequence[int], count: int, shard_size: int) -> list[SeedRange]:
    return [
        SeedRange(seed, start, min(start + shard_size, count))
        for seed in seeds
        for start in range(0, count, shard_size)
    ]


def make_shard(span: SeedRange, difficulty: str | None) -> pa.Table:
    # Dask already runs a task on each CPU.
    puzzles = ninefold.generate(
        span.stop - span.start, seed=span.seed, skip=span.start, difficulty=difficulty, threads=1
    )
    ratings = ninefold.rate(puzzles, threads=1)
    columns = {
        "seed": [span.seed] * len(puzzles),
        "number": range(span.start, span.stop),
        "puzzle": puzzles,
        "solution": ninefold.solve(puzzles, threads=1),
        "canon": ninefold.canon(puzzles),
        "clues": [len(puzzle) - puzzle.count(".") for puzzle in puzzles],
        "er": [rating.er for rating in ratings],
        "level": [rating.level for rating in ratings],
        "technique": [rating.technique for rating in ratings],
    }
    return pa.table(columns, schema=SCHEMA)


def split_keys(shard: pa.Table, buckets: int) -> list[Keys]:
    """Equivalent puzzles meet in one bucket, so no worker needs the whole data set."""
    parts: list[Keys] = [[] for _ in range(buckets)]
    for row, canon in enumerate(shard["canon"].to_pylist()):
        # Python's own hash differs from one process to the next.
        parts[zlib.crc32(canon.encode()) % buckets].append((row, canon))
    return parts


def find_repeats(bucket: list[Keys]) -> Repeats:
    seen: set[str] = set()
    repeats: Repeats = {}
    for shard, keys in enumerate(bucket):
        for row, canon in keys:
            if canon in seen:
                repeats.setdefault(shard, []).append(row)
            seen.add(canon)
    return repeats


def write_shard(shard: pa.Table, index: int, repeats: list[Repeats], folder: Path) -> int:
    dropped = set(itertools.chain.from_iterable(bucket.get(index, []) for bucket in repeats))
    kept = shard.filter([row not in dropped for row in range(len(shard))])
    # Readers skip names that begin with a dot, so a killed worker leaves no half shard in view.
    draft = folder / f".{uuid.uuid4().hex}"
    pq.write_table(kept, draft)
    draft.replace(folder / f"shard-{index:06}.parquet")
    return len(kept)


def build(spans: Sequence[SeedRange], folder: Path, difficulty: str | None, scheduler: Any) -> int:
    """Returns the number of rows. `scheduler` is a Client, or "synchronous" for this process."""
    folder = folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("shard-*.parquet")):
        raise FileExistsError(f"{folder} already has shards, which would mix with the new ones")
    buckets = min(len(spans), MOST_BUCKETS)
    shards = [delayed(make_shard)(span, difficulty) for span in spans]
    parts = [delayed(split_keys)(shard, buckets) for shard in shards]
    repeats = [delayed(find_repeats)([part[k] for part in parts]) for k in range(buckets)]
    writes = [delayed(write_shard)(shard, k, repeats, folder) for k, shard in enumerate(shards)]
    return sum(compute(*writes, scheduler=scheduler))


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the shards; every worker must see it")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    parser.add_argument("--count", type=positive, default=10_000, help="puzzles from each seed")
    parser.add_argument("--shard-size", type=positive, default=1000)
    parser.add_argument("--difficulty", choices=["easy", "medium", "hard", "expert", "extreme"])
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--scheduler", metavar="ADDRESS", help="a local cluster if not given")
    where.add_argument("--one-process", action="store_true")
    options = parser.parse_args()

    spans = seed_ranges(options.seeds, options.count, options.shard_size)
    try:
        if options.one_process:
            rows = build(spans, options.folder, options.difficulty, "synchronous")
        else:
            with Client(options.scheduler) as client:
                rows = build(spans, options.folder, options.difficulty, client)
    except (OSError, ValueError) as error:
        parser.exit(2, f"{parser.prog}: {error}\n")
    print(f"{rows} puzzles in {len(spans)} shards in {options.folder}")


if __name__ == "__main__":
    main()
