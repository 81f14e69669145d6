"""Draws the first table of docs/performance.md as docs/images/solving.svg. Needs Matplotlib."""

import re
from pathlib import Path

from matplotlib import pyplot, ticker  # type: ignore[import]

DOCS = Path(__file__).resolve().parent.parent / "docs"

# Ninefold's columns, as marker and colour. The peers before them are grey.
STYLES = {"One call each": "o#e69f00", "File to file": "D#56b4e9", "Batch": "o#0072b2"}


def first_table() -> list[list[str]]:
    lines = re.findall(r"(?m)(?:^\|.*\n)+", (DOCS / "performance.md").read_text())[0].splitlines()
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


def main() -> None:
    header, _, *rows = first_table()
    peers = header[1 : header.index("One call each")]
    styles = {
        peer: f"{marker}#777777" for peer, marker in zip(peers, "x+12", strict=False)
    } | STYLES
    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "ninefold"})
    figure, axes = pyplot.subplots(figsize=(8, 3.8), layout="constrained")
    for name, style in styles.items():
        rates = [1000 * float(row[header.index(name)].replace(",", "")) for row in rows]
        axes.plot(rates, [row[0] for row in rows], style[0], color=style[1:], label=name)
    axes.set(xscale="log", xlabel="Puzzles a second on one thread, proving uniqueness")
    axes.xaxis.set_major_formatter(ticker.StrMethodFormatter("{x:,.0f}"))
    axes.invert_yaxis()
    axes.grid(color="#e4e4e4")
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=len(styles), frameon=False)
    figure.savefig(DOCS / "images" / "solving.svg", metadata={"Date": None})


if __name__ == "__main__":
    main()
