"""Other sizes, pencil marks, and the readers and writers."""

from collections.abc import Iterator

from measure import Bench, output, peak_mib, seconds, table
from solving import library

LARGE_SETS = ("16x16_40pct", "16x16_45pct", "25x25_45pct", "25x25_60pct")


def sizes(bench: Bench) -> None:
    def row(name: str) -> list[str | float]:
        puzzles = bench.corpus / "puzzles" / f"{name}.txt"
        ours = seconds("ninefold", "solve", "--any", "-j1", puzzles)
        theirs = float(output(f"bench_textbook_sat {puzzles}"))
        return [name, 1e3 * theirs, 1e3 * ours, theirs / ours]

    header = ["Set", "CaDiCaL, textbook encoding", "`solve --any`", "Ratio"]
    table("Milliseconds for 80 puzzles, on one thread:", header, map(row, LARGE_SETS))

    marks = bench.corpus / "formats" / "sukaku729.txt"
    rows: list[list[str | float]] = [
        [name, bench.peer_rate(command, marks, 9)]
        for name, command in bench.peers_for("marks").items()
    ]
    rows.append(["Ninefold", library(marks, "batch")])
    table("Pencil-mark puzzles proved a second:", ["Solver", "`sukaku729.txt`"], rows)


def formats(bench: Bench) -> None:
    lines, out = bench.scratch / "lines", bench.scratch / "out"
    lines.write_bytes(bench.isomorphs("easy", 100_000).read_bytes() * 10)
    kaggle = bench.scratch / "kaggle.csv"
    output(f"(echo quizzes,solutions; ninefold solve {lines} | paste -d, {lines} -) > {kaggle}")

    def rows() -> Iterator[list[str | float]]:
        yield ["`solve`, plain lines", seconds("ninefold", "solve", "-j1", lines), ""]
        yield ["libcsv alone, Kaggle CSV", seconds("sh", "-c", f"bench_csv_alone < {kaggle}"), ""]
        memory = peak_mib("", f"ninefold solve -j1 {kaggle}")
        yield ["`solve`, Kaggle CSV", seconds("ninefold", "solve", "-j1", kaggle), memory]
        for form in ("grid", "marks", "csv", "json", "opensudoku"):
            output(f"ninefold convert --to {form} {lines} -o {out}")
            write = seconds("ninefold", "convert", "-j1", "--to", form, lines, runs=2)
            yield [f"`convert --to {form}`", write, ""]
            read = seconds("ninefold", "convert", "-j1", out, runs=2)
            yield ["and back", read, peak_mib("", f"ninefold convert -j1 {out}")]

    table("A million `easy` puzzles, on one thread:", ["Job", "Seconds", "Peak MiB"], rows())
