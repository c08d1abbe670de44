"""Books and captions, as poppler reads them back."""

import re

from printing import generated, main, printed, solution

EASY = generated(3, "--level", "easy")
MEDIUM = generated(2, "--level", "medium", "--style", "cells")
HARD = generated(1, "--level", "hard")
SHUFFLED = [MEDIUM[0], HARD[0], EASY[0], EASY[1], MEDIUM[1], EASY[2]]
IN_ORDER = EASY + MEDIUM + HARD


def book(puzzles, *options):
    return printed(puzzles, "--book", "--paper", "6x9", "--title", "Nothing Given", *options)


def puzzle_pages(pdf):
    return [page for name, page in pdf.bookmarks() if re.fullmatch(r"Puzzle \d+", name)]


def clues_by_cell(pdf, page):
    """The digits in each cell, and how far down a cell any of them reaches."""
    [square] = pdf.squares(page)
    cells, lowest = [""] * 81, 0
    for word in pdf.words(page):
        for i, digit in enumerate(word.text):
            x = word.left + (i + 0.5) * (word.right - word.left) / len(word.text)
            column = 9 * (x - square.left) / square.side
            row = 9 * ((word.top + word.bottom) / 2 - square.top) / square.side
            if 0 < row < 9:
                cells[9 * int(row) + int(column)] += digit
                lowest = max(lowest, row % 1)
    return ["".join(sorted(cell)) for cell in cells], lowest


def test_any_paper():
    for paper, size in [("a5", (420, 595)), ("6x9", (432, 648)), ("127x203.2mm", (360, 576)),
                        ("297x210mm", (842, 595)), ("70x70mm", (198, 198))]:
        pdf = printed(EASY[:1], "--book", "--solutions", "--paper", paper)
        assert pdf.size == size and pdf.pages % 2 == 0
        for page in range(1, pdf.pages + 1):
            for word in pdf.words(page):
                assert 8 < word.left and word.right < size[0] - 8, (paper, word)
                assert 8 < word.top and word.bottom < size[1] - 8, (paper, word)


def test_margins_and_folios_are_mirrored():
    pdf = book(EASY)
    left, right = puzzle_pages(pdf)[:2]
    assert (left % 2, right % 2) == (0, 1)
    [a], [b] = pdf.squares(left), pdf.squares(right)
    outer, inner = a.left, 432 - a.left - a.side
    assert abs(432 - b.left - b.side - outer) < 0.1 and abs(b.left - inner) < 0.1
    assert outer >= 36 and inner >= 54
    folios = [max(pdf.words(page), key=lambda word: word.bottom) for page in (left, right)]
    assert [folio.text for folio in folios] == [str(left), str(right)]
    assert abs(folios[0].left - 36) < 1 and abs(folios[1].right - 396) < 1
    assert (pdf.lines(left)[0], pdf.lines(right)[0]) == ("Nothing Given", "Easy")


def test_front_matter_and_contents_that_match_the_pages():
    pdf = book(SHUFFLED, "--author", "Zoë <Setter>", "--solutions", "--key-steps")
    assert pdf.info["Author"] == "Zoë <Setter>" and set(pdf.fonts()) == {(True, True)}
    assert pdf.lines(1) == ["Nothing Given", "6 puzzles · Easy to Hard", "Zoë <Setter>"]
    assert pdf.says("exactly one solution", 2)
    lines = [line for line in pdf.lines(3)[1:-1] if not line.startswith("Puzzle")]
    contents = [line.rsplit(" ", 1) for line in lines]
    names = ["How to Play", "Easy", "Medium", "Hard", "Solutions", "Key Steps"]
    assert [name for name, _ in contents] == names
    for name, page in contents:
        assert pdf.lines(int(page))[0] == name and (name, int(page)) in pdf.bookmarks()
        assert int(page) % 2 == 1 or name == "How to Play"
    for words in "Cross out", "A blank cell", "An Example", "the 9 goes there":
        assert pdf.says(words, 4)
    assert pdf.says("Puzzles 4–5", 3) and pdf.says("Puzzles 4–5", int(contents[2][1]))
    assert pdf.says(f"Puzzle 6 · Hard · page {puzzle_pages(pdf)[5]}")


def test_every_clue_easiest_first_and_solutions_that_point_back():
    pdf = book(SHUFFLED, "--solutions")
    pages = puzzle_pages(pdf)
    assert len(pages) == 6
    for number, (puzzle, page) in enumerate(zip(IN_ORDER, pages), 1):
        offered = [puzzle["puzzle"][i:i + 9].replace(".", "") for i in range(0, 729, 9)]
        cells, lowest = clues_by_cell(pdf, page)
        if puzzle in MEDIUM:
            assert cells == [cell if len(cell) < 9 else "" for cell in offered] and lowest < 0.3
        else:
            assert cells == offered
        assert pdf.says(f"Puzzle {number}", page)
        back = int(pdf.lines(page)[-1].partition("Solution on page ")[2].split()[0])
        assert pdf.says(f"Puzzle {number} page {page}", back)
        assert pdf.boards(back)[number - 1][1] == solution(puzzle)


def test_a_puzzle_without_a_level_comes_last_and_nothing_is_promised():
    pdf = book(["123456789" * 81, EASY[0]])
    assert pdf.says("More Puzzles", 3) and not pdf.says("exactly one solution")
    assert pdf.says("Puzzle 2 Several solutions", puzzle_pages(pdf)[1])


def test_captions():
    puzzle = dict(EASY[1], title="Dawn", author="Kim")
    rating = puzzle["rating"][:3]

    def caption(*options):
        pdf = printed([puzzle, EASY[0]], "--title", "T", *options)
        page = next(page for name, page in pdf.bookmarks() if name.startswith("Puzzle 1"))
        [square] = pdf.squares(page)
        bottom = square.top + square.side
        return "".join(word.text for word in pdf.words(page) if 0 < word.top - bottom < 36)

    for parts, expected in [("none", ""), ("number", "1."), ("level", "Easy"), ("rating", rating),
                            ("title", "Dawn·Kim"), ("rules", "Standardrules")]:
        assert caption("--caption", parts) == expected, parts
    assert sorted(caption("--book")) == sorted("Puzzle1·DawnEasyKim")
    seed = caption("--book", "--caption", "seed")
    assert "--seed5--skip1" in seed and "no." not in seed


def test_rules_that_only_some_puzzles_have():
    knights = generated(2, "--level", "easy", "--rules", "anti-knight")
    puzzles = [EASY[0], *knights, EASY[1]]
    pdf = book(puzzles)
    assert pdf.says("knight’s move", 4) and pdf.says("named under them", 4)
    named = [pdf.says("Anti-knight", page) for page in puzzle_pages(pdf)]
    assert named == [False, True, True, False]
    assert book(puzzles, "--caption", "number").says("(Only in no. 2–3.)", 4)


def test_a_typeface_sets_words_and_digits():
    def families(*options):
        rows = book(EASY[:1], *options).font_names().splitlines()[2:]
        return {row.split()[0].partition("+")[2] for row in rows}

    assert not families() & families("--typeface", "monospace")


if __name__ == "__main__":
    main(globals())
