"""Each annotation tool, by keys, by clicks and from the pad; and the helps."""

import driver
from driver import wait_for
from puzzles import Puzzle, board, candidates

FULL = candidates(range(1, 10))


def test_marks_by_keyboard_are_undone_and_saved(app):
    app.play(board())
    app.keys("shift+Right", "d", "3", "c", "period", "4", "o", "5", "x", "6", "alt+7", "alt+8")
    marks = "Circled: 5; Crossed: 6; Dark blue: 4"
    app.expect_cell(1, 1, f"{FULL}; Light orange; Highlighted: 8; {marks}")
    app.keys("Escape", "shift+Delete")
    app.expect_cell(1, 2, FULL)
    app.keys("ctrl+z")
    app.quit()
    app.start()
    app.expect_cell(1, 2, f"{FULL}; Light orange; {marks}")
    app.keys("ctrl+z", "ctrl+z", "ctrl+z")
    app.expect_cell(1, 2, f"{FULL}; Light orange")


def test_pad_and_mouse(app):
    app.play(board())
    app.click("Strike")
    app.click("9, 9 left")
    app.click("Colour")
    app.click("Dark green")
    app.click_cell(1, 1, digit=2)
    app.click("Circle")
    app.click_cell(1, 1, digit=7)
    app.click("Shade")
    app.click("Light pink")
    eight = candidates(range(1, 9))
    app.expect_cell(1, 1, f"{eight}; Light pink; Circled: 7; Dark green: 2")
    app.click("Erase")
    app.click("Highlight")
    app.click("1, 9 left")
    app.expect_cell(1, 1, f"{eight}; Highlighted: 1")
    app.click("Place")
    app.click("4, 9 left")
    app.find("4, 8 left")


def test_a_drawn_chain_is_checked(app):
    rows = range(1, 10)
    skyscraper = [(row, 1, 1) for row in rows if row not in (1, 9)]
    skyscraper += [(row, 5, 1) for row in rows if row not in (2, 9)]
    app.play(board(lacking=skyscraper))
    app.keys("l")
    for row, column in [(1, 1), (9, 1), (9, 5), (2, 5), (4, 8)]:
        app.click_cell(row, column, digit=1)
    app.keys("shift+l")
    app.see(r"\(1\)r2c5 and \(1\)r4c8 could both be true")
    app.keys("ctrl+z", "shift+l")
    app.see("It rules out 1 in r1c4, r1c6, r2c2 and r2c3")
    app.click("Strike Them")
    app.expect_cell(2, 3, candidates(range(2, 10)))


def test_notes_and_bookmarks(app):
    app.play(board())
    for key, text in [("n", "try <b>5</b> & 6"), ("shift+n", "hard one")]:
        app.keys(key)
        app.find("Save", "push button")
        app.type(text)
        app.keys("ctrl+Return")
        app.gone("Save")
        app.see(text)
    app.expect_cell(1, 1, f"{FULL}; Has a note")

    app.keys("b")
    app.find("Add", "push button")
    app.type("Before the guess")
    app.keys("Return")
    app.gone("Add")
    app.keys("5", "Right", "n")
    app.find("Save", "push button")
    app.type("the guess fails")
    app.keys("ctrl+Return")
    app.expect_cell(1, 1, "Placed: 5; Has a note")
    app.see("the guess fails")
    app.click("Remove Bookmark")
    app.see("Bookmark removed")
    app.click("Undo")
    app.click("Before the guess")
    app.expect_cell(1, 1, f"{FULL}; Has a note")
    app.expect_cell(1, 2, f"{FULL}; Has a note")
    wait_for(lambda: [b["name"] for b in app.saved_games()[0]["bookmarks"]] == ["Before the guess"])


def test_a_bookmark_may_have_a_short_name(app):
    app.play(board())
    app.keys("b")
    app.find("Add", "push button")
    app.type("83")
    app.keys("Return")
    app.gone("Add")
    app.keys("5")
    app.expect_cell(1, 1, "Placed: 5")
    app.click("83")
    app.expect_cell(1, 1, FULL)


def test_faults_pause_and_preferences(app):
    app.play(board(lacking=[(5, column, 3) for column in range(2, 10)]))
    app.keys("3")
    app.see("No place is left for 3 in row 5")
    app.keys("Right", "3")
    app.expect_cell(1, 1, "Placed: 3; In conflict")

    app.keys("shift+p", "7")
    app.expect_cell(1, 1, "")
    app.click("Resume")
    app.expect_cell(1, 2, "Placed: 3; In conflict")

    app.keys("ctrl+comma")
    app.wait_for_window("Preferences")
    app.keys("alt+c", "alt+t")
    app.expect_cell(1, 1, "Placed: 3")
    app.gone("Pause at .*")


def test_check_go_back_and_fill_singles(app):
    puzzle = Puzzle.generate("--level", "easy")
    app.play(puzzle.line)
    app.see("One solution")
    app.keys("k")
    app.see("No Mistakes")
    app.keys(str(puzzle.truth(1, 1)), "End", "Next", f"ctrl+{puzzle.truth(9, 9)}")
    app.keys("Left", str(puzzle.truth(9, 8)), "k")
    app.see("struck, in r9c9")
    app.click("Go Back to Before It")
    app.expect_cell(9, 8, puzzle.label(9, 8))
    app.expect_cell(1, 1, f"Placed: {puzzle.truth(1, 1)}")

    app.keys("shift+f")
    wait_for(lambda: sum(cell.startswith("Placed") for cell in app.cells()) > 1, "the singles")
    for cell, truth in zip(app.cells(), puzzle.solution):
        assert truth in cell


if __name__ == "__main__":
    driver.main(globals())
