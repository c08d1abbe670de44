"""Puzzles for the window's tests, made by our own generator."""

from driver import cli


class Puzzle:
    def __init__(self, line):
        self.line = line
        self.solution = cli("solve", text=line).split()[1]

    @classmethod
    def generate(cls, *options):
        return cls(cli("generate", "--seed", 1, *options))

    def offered(self, row, column):
        start = ((row - 1) * 9 + column - 1) * 9
        return [int(digit) for digit in self.line[start:][:9] if digit != "."]

    def truth(self, row, column):
        return int(self.solution[(row - 1) * 9 + column - 1])

    def false(self, row, column):
        return [digit for digit in self.offered(row, column) if digit != self.truth(row, column)]

    def label(self, row, column, without=()):
        return candidates(d for d in self.offered(row, column) if d not in without)


def candidates(digits):
    return "Candidates: " + " ".join(map(str, digits))


def board(lacking=()):
    """Every candidate but the (row, column, digit)s given. It has a great many solutions."""
    return "".join(
        "." if (row, column, digit) in lacking else str(digit)
        for row in range(1, 10)
        for column in range(1, 10)
        for digit in range(1, 10)
    )


def nearly_solved(*blanks):
    """A classic puzzle: one solved board, without the cells of these indexes."""
    cells = ((index // 9 * 3 + index // 27 + index) % 9 + 1 for index in range(81))
    return "".join("." if index in blanks else str(digit) for index, digit in enumerate(cells))
