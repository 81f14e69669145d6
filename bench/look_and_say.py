"""The look-and-say sequence."""

from collections.abc import Iterator

from measure import Bench, output, peak_mib, seconds, table

BLOCKS = 40_000
READER = f"dd of=/dev/null bs=128K count={BLOCKS} iflag=fullblock status=none"


def pipe_rate(writer: str) -> float:
    return BLOCKS * 2**17 / 1e9 / seconds("sh", "-c", f"{writer} | {READER}", runs=2)


def rows() -> Iterator[list[str | float]]:
    ours, plain = map(float, output("bench_term").split())
    yield ["Term 70 into memory, ms", 1e3 * ours]
    yield ["The same by plain iteration, ms", 1e3 * plain]
    yield ["A long term through a pipe, GB/s", pipe_rate("looksay 200")]
    yield ["`dd if=/dev/zero bs=128K` through it, GB/s", pipe_rate("dd if=/dev/zero bs=128K")]
    yield ["Peak memory on that term, MiB", peak_mib("", "looksay 200", f"| {READER}")]
    calls = (
        "30",
        "--length 1000000",
        "--length 10000000",
        "--mod 1073741824 --counts 1000000000000",
    )
    for call in calls:
        yield [f"`looksay {call}`, ms", 1e3 * seconds("looksay", *call.split())]
    for term in (1000, 10_000, 100_000):
        length = int(output(f"looksay --length {term}"))
        slices = [f"--slice={offset}:40" for offset in (0, length // 3, length - 40)]
        slowest = max(seconds("looksay", part, str(term), runs=2) for part in slices)
        yield [f"Slowest of three slices in term {term}, ms", 1e3 * slowest]
    yield ["Peak memory for the last, MiB", peak_mib("", f"looksay {slices[1]} {term}")]


def looksay(_: Bench) -> None:
    table("Look-and-say, on one thread:", ["Case", "Figure"], rows())
