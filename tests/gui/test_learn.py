"""The Learn page: lessons, drills and progress. Answers are worked out here, from the board as a
screen reader has it."""

import itertools
import json
import re

import driver
from driver import run, wait_for
from puzzles import Puzzle

ROWS = [[(r, c) for c in range(1, 10)] for r in range(1, 10)]
COLUMNS = [[(r, c) for r in range(1, 10)] for c in range(1, 10)]
BOXES = [[(r + i, c + j) for i in range(3) for j in range(3)] for r in (1, 4, 7) for c in (1, 4, 7)]
HOUSES = BOXES + ROWS + COLUMNS


def read_board(app):
    """The candidates of each cell, once there is a drill."""

    def read():
        found = (re.search(r"Candidates: ([\d ]+)", label) for label in app.cells())
        digits = [set(map(int, match[1].split())) if match else set() for match in found]
        return any(digits) and dict(zip(itertools.chain(*ROWS), digits))

    return wait_for(read, "a drill")


def places(board, house, digit):
    return [cell for cell in house if digit in board[cell]]


def hidden_singles(board):
    pairs = ((places(board, house, digit), digit) for house in HOUSES for digit in range(1, 10))
    return [(cells[0], digit) for cells, digit in pairs if len(cells) == 1]


def confinements(board, bases, covers):
    """Each as its digit, its places, and the cells that lose the digit."""
    for base, cover, digit in itertools.product(bases, covers, range(1, 10)):
        cells = places(board, base, digit)
        rest = [cell for cell in places(board, cover, digit) if cell not in base]
        if len(cells) > 1 and set(cells) <= set(cover) and rest:
            yield digit, cells, rest


def naked_pairs(board):
    for house in HOUSES:
        for one, other in itertools.combinations(house, 2):
            rest = [(c, d) for c in house if c not in (one, other) for d in board[c] & board[one]]
            if len(board[one]) == 2 and board[one] == board[other] and rest:
                yield [one, other], rest


def go_to(app, cell):
    app.keys("Home", "Page_Up", *["Down"] * (cell[0] - 1), *["Right"] * (cell[1] - 1))


def type_in(app, cells, digit):
    for cell in cells:
        go_to(app, cell)
        app.keys(str(digit))


def stored(app):
    path = app.home / "data/pencilmark/learning.json"
    return json.loads(path.read_text()) if path.exists() else {"lessons": {}, "techniques": {}}


def expect_score(app, technique, clean, drills):
    def matches():
        score = stored(app)["techniques"].get(technique, {})
        return (score.get("clean"), score.get("drills")) == (clean, drills)

    wait_for(matches, f"{clean} of {drills} in the file")


def find_technique(app, words):
    app.start()
    app.click("Learn", "page tab")
    app.click("Techniques")
    app.click("Find a Technique", "entry|text")
    app.type(words)
    app.gone("Extreme")


def open_drills(app, name):
    find_technique(app, name.lower())
    app.click(f"Drills: {name}")


def test_the_first_lesson_by_mouse(app):
    app.start()
    app.click("Take the Course")
    app.see("rules are those of the newspaper")
    for words in "which is outlined", "called a hidden single", "vanish by themselves":
        app.click("Next")
        app.see(words)
    app.click("Try It")
    app.see("Exercise 1 of 2")
    app.see("Start from the shaded cells")
    cell, digit = hidden_singles(read_board(app))[0]
    app.click_cell(*cell, digit, times=2)
    app.see("That is right")
    app.click("Next")
    app.see("Exercise 2 of 2")

    board = read_board(app)
    singles = hidden_singles(board)
    cell, digit = next(
        (c, d) for c in board for d in board[c] if len(board[c]) > 1 and (c, d) not in singles
    )
    app.click_cell(*cell, digit, times=2)
    app.see(f"In row {cell[0]}, {digit} can also go in")
    app.click_cell(*singles[-1][0], singles[-1][1])
    app.click("Check")
    app.see("Lesson finished")
    expect_score(app, "hidden-single", 0, 1)
    app.click("Next Lesson")
    app.see("The Last Candidate")
    app.quit()

    app.start()
    app.click("Learn", "page tab")
    app.see("Lesson 2: The Last Candidate")
    app.see("Lessons: 1 of 3")


def test_the_first_lessons_by_keyboard(app):
    def naked_singles(board):
        return [(cell, min(digits)) for cell, digits in board.items() if len(digits) == 1]

    app.start()
    app.see("Sudoku Without Givens")
    app.keys("alt+t")
    lessons = [(4, hidden_singles), (3, naked_singles), (4, hidden_singles)]
    for number, (moves, find) in enumerate(lessons, 1):
        for move in range(1, moves + 1):
            app.see(f"Lesson {number} · {move} of {moves}")
            app.keys("Return")
        for exercise in 1, 2:
            app.see(f"Exercise {exercise} of 2")
            cell, digit = find(read_board(app))[-1]
            type_in(app, [cell], digit)
            app.see("That is right")
            app.keys("Return")
    app.see("Strike Before You Place")
    app.keys("Escape")
    app.see("Lesson 4: ")
    expect_score(app, "hidden-single", 2, 2)
    wait_for(lambda: len(stored(app)["lessons"]) == 3, "three lessons in the file")


def test_a_drill_with_wrong_and_right_answers(app):
    open_drills(app, "Pointing")
    board = read_board(app)
    digit, cells, rest = list(confinements(board, BOXES, ROWS + COLUMNS))[-1]
    app.keys("Return")
    app.see("Nothing is marked yet")
    type_in(app, [cells[0], rest[0]], digit)
    app.keys("Return")
    app.see("not all in one box")
    app.click("Erase")
    type_in(app, cells, digit)
    app.keys("Return")
    app.see("Yes, that is the pattern")
    type_in(app, cells[:1], digit)
    app.keys("Return")
    app.see(f"does not rule out {digit} in r{cells[0][0]}c{cells[0][1]}")
    type_in(app, cells[:1] + rest, digit)
    app.keys("Return")
    app.see("That is right")
    app.see("0 of 1 clean")

    app.keys("Return")
    app.see("Find a box")
    assert read_board(app) != board
    digit, cells, rest = next(confinements(read_board(app), BOXES, ROWS + COLUMNS))
    for marks, praise in (cells, "Yes, that is"), (rest, "That is right"):
        for cell in marks:
            app.click_cell(*cell, digit)
        app.click("Check")
        app.see(praise)
    app.see(r"1 of 2 clean · \d:\d\d each")
    expect_score(app, "pointing", 1, 2)


def test_help_comes_in_stages(app):
    open_drills(app, "Naked pair")
    board = read_board(app)
    for words in r"Look at \d and \d", "Look in ", "The answer is marked":
        app.keys("h")
        app.see(words)
    marked = [cell for cell, label in zip(board, app.cells()) if "Circled" in label]
    assert marked in [cells for cells, _ in naked_pairs(board)]
    boxes = {(i // 27, i % 9 // 3) for i, cell in enumerate(board) if cell in marked}
    app.keys("Return")
    app.see("Yes, that is the pattern")
    for words in r"\d+ candidates? to strike", "The answer is marked":
        app.click("Hint")
        app.see(words)
    app.keys("Return")
    app.see("That is right")
    # A pair in a box and a line makes two steps, and only the drill's own one is explained.
    if len(boxes) == 2:
        app.see("use those digits up")
    expect_score(app, "naked-pair", 0, 1)


def test_the_opening_of_a_medium_puzzle_leads_into_a_game(app):
    app.start()
    app.click("Learn", "page tab")
    app.click("From Easy to Medium", "label")
    app.turn_wheel(app.find(".* Claiming", "label"), 30)
    app.click(".* Opening a Medium Puzzle", "label")
    app.see("all that a Medium puzzle needs")
    app.keys(*["Right"] * 4)
    for step in itertools.count(1):
        app.see(rf"Step {step}: \w")
        while not app.nodes("That is right.", "label") or app.nodes("Check", "push button"):
            app.keys("h", "h", "h")
            app.see("The answer is marked")
            app.keys("Return")
            app.see("Yes, that is|That is right")
        if app.nodes("Finish This Puzzle"):
            break
        app.keys("Return")
    assert step > 1
    app.click("Finish This Puzzle")
    app.find("Solve", "push button")
    assert sum(label.startswith("Placed") for label in app.cells()) == 1


def test_a_worksheet_has_drills_and_answers(app):
    open_drills(app, "Naked pair")
    app.click("Print a Worksheet")
    app.wait_for_window("Worksheet")
    app.see("Page 1 of 2")
    app.click("Export PDF…")
    app.choose_file("Export PDF", app.home / "sheet.pdf")
    app.see("Saved “sheet.pdf”")
    drills, answers = run("pdftotext", app.home / "sheet.pdf", "-").split("\f")[:2]
    assert "Mark both cells" in " ".join(drills.split()) and "Remove" not in drills
    assert len(re.findall(r"Drill \d", drills)) == answers.count("Remove") == 4
    app.click("Answers", "check box|toggle button|switch")
    app.see("Page 1 of 1")


def test_a_hint_links_to_its_lesson(app):
    app.play(Puzzle.generate("--level", "easy").line)
    app.keys("h")
    app.click("Learn It")
    app.see("The Only Place")


def test_a_technique_beyond_the_course_has_a_reference_page(app):
    find_technique(app, "direct cl")
    app.keys("Return")
    app.see("rated from 1.9")
    app.see("=> r")
    assert not app.nodes("Start Drills")


if __name__ == "__main__":
    driver.main(globals())
