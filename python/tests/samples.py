"""Puzzles with known answers."""

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CLASH = "535" + PUZZLE[3:]
# The blanks are a rectangle whose two digits can swap.
TWO_WAYS = "".join("." if k in (32, 35, 41, 44) else digit for k, digit in enumerate(SOLUTION))
EMPTY = "." * 81
HARDEST = "98.7..6..75..4......3..8.7.5....7.3...94.........2.1..3.......1.9...5.8...52....6"


def digits(line):
    return [0 if cell == "." else int(cell) for cell in line]


def rows(cells):
    return [list(cells[k : k + 9]) for k in range(0, 81, 9)]
