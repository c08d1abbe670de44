"""Scanning and reading the board: highlights, clicks, blank cells, dead ends and what stays put."""

import re

import driver
from driver import area, run, wait_for
from puzzles import Puzzle, board, candidates

ALL = range(1, 10)
FULL = candidates(ALL)
PUZZLE = Puzzle.generate("--level", "medium")


def all_but(row, column, *kept):
    return [(row, column, digit) for digit in ALL if digit not in kept]


def clue_cells():
    """345 in r1c1, 12 in r5c5, and every other cell blank."""
    return board(lacking=all_but(1, 1, 3, 4, 5) + all_but(5, 5, 1, 2))


def overlap(a, b):
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


def paper(app, row, column):
    """The colour of a cell, between its candidates."""
    x, y, width, height = area(app.cell(row, column))
    crop = f"1x1+{x + 5 + round(width * 0.36)}+{y + 5 + round(height * 0.12)}"
    return run("import", "-window", app.window, "-crop", crop, "-depth", 8, "txt:-").split()[-2]


def test_one_digit_is_lit_at_a_time(app):
    app.play(board())
    app.keys("alt+3", "alt+9")
    app.expect_cell(1, 1, f"{FULL}; Highlighted: 9")
    app.keys("plus")
    app.expect_cell(1, 1, f"{FULL}; Highlighted: 1")
    app.find("1, 9 left; Highlighted")
    app.keys("minus", "minus", "f")
    app.click("Several Digits")
    app.keys("2")
    app.expect_cell(1, 1, f"{FULL}; Highlighted: 2 8")
    app.keys("Escape")
    app.expect_cell(1, 1, FULL)


def test_a_selected_digit_lights_its_twins(app):
    app.play(board())
    plain = paper(app, 5, 5)
    app.keys("5", "End", "Next", "5")
    app.expect_cell(9, 9, "Placed: 5")
    wait_for(lambda: paper(app, 1, 1) != plain, "the twin to be lit")
    app.keys("6")
    wait_for(lambda: paper(app, 1, 1) == plain, "the light to go")


def test_strike_by_click_and_the_double_click(app):
    app.play(board(lacking=all_but(2, 2, 4, 6) + all_but(8, 8, 3)))
    app.click("All Cells")
    app.click("Strike")
    app.click_cell(1, 5, digit=7)
    app.expect_cell(1, 5, candidates(d for d in ALL if d != 7))
    app.click_cell(2, 2, digit=4, times=2)
    app.expect_cell(2, 2, "Candidates: 6")
    app.click_cell(8, 8, digit=3, times=2)
    app.expect_cell(8, 8, "Placed: 3")
    app.expect_cell(2, 2, "Candidates: 6")
    app.click("Place")
    app.click_cell(2, 2, digit=1, times=2)
    app.expect_cell(2, 2, "Placed: 6")


def test_blank_cells_take_pencilmarks_that_are_saved(app):
    app.play(clue_cells())
    app.expect_cell(1, 1, "Candidates: 3 4 5")
    app.keys("Right", "shift+1", "shift+2", "m", "7", "8", "8", "p")
    app.expect_cell(1, 2, "Pencilmarks: 1 2 7")
    app.click_cell(1, 2, digit=9, button=3)
    app.keys("End", "7")
    app.expect_cell(1, 2, "Pencilmarks: 1 2 9")
    app.quit()
    assert app.saved_games()[0]["version"] == 2

    app.start()
    app.expect_cell(1, 2, "Pencilmarks: 1 2 9")
    app.keys("Right", "v")
    app.expect_cell(1, 2, candidates(d for d in ALL if d != 7))
    app.expect_cell(9, 1, "")
    app.click("All Cells")
    app.expect_cell(9, 1, FULL)
    app.keys("shift+v", "ctrl+2")
    app.expect_cell(1, 2, "Pencilmarks: 1 9; Struck: 2")
    app.keys("Delete")
    app.expect_cell(1, 2, "Struck: 2")


def test_a_hint_shows_the_candidates_that_it_needs(app):
    app.play(driver.cli("generate", "--method", "classic", "--seed", 1))
    app.see("One solution")
    app.keys("shift+v")
    wait_for(lambda: not any("Candidates" in cell for cell in app.cells()), "blank cells")
    app.keys("h")
    app.click("Show Where")
    app.click("Show the Step")
    app.find("Apply", "push button")
    assert 0 < sum("Candidates" in cell for cell in app.cells()) < 21


def test_a_hint_stays_while_it_is_carried_out_by_hand(app):
    app.play(Puzzle.generate("--requires", "pointing").line)
    app.see("One solution")
    several = r".*[Rr]emove (\d) in ((?:r\dc\d, )*r\dc\d and r\dc\d)\."
    while True:
        app.keys("h")
        app.find("Show Where", "push button")
        app.keys("d", "1", "p", "h", "h")  # A colour changes no candidate.
        app.find("Apply", "push button")
        if sentences := app.nodes(several, "label"):
            break
        app.click("Apply")
        app.gone("Apply")
    digit, cells = re.fullmatch(several, sentences[0].get_name()).groups()
    for row, column in re.findall(r"r(\d)c(\d)", cells):
        assert app.nodes("Apply", "push button")
        app.keys("Home", "Prior", *["Down"] * (int(row) - 1), *["Right"] * (int(column) - 1))
        app.keys(f"ctrl+{digit}")
        cell = app.cell(int(row), int(column))
        wait_for(lambda: digit not in cell.get_name().partition("Candidates:")[2], "the strike")
    app.gone("Apply")


def test_a_dead_end_has_one_cause_that_can_be_pointed_at(app):
    app.play(board(lacking=all_but(5, 1, 3)))
    plain = paper(app, 5, 1)
    app.keys("3")
    app.see("No candidate is left in r5c1. The last one, 3 in r5c1, went when you placed 3 in r1c1")
    marked = wait_for(lambda: (colour := paper(app, 5, 1)) != plain and colour, "the mark")
    sentence = app.find("No candidate is left in.*", "label")
    app.point(sentence, 0, 0)
    _, top, _, height = area(sentence)
    assert top + height <= area(app.find("Go Back to.*", "push button"))[1], "the text is cut off"
    for _ in range(area(sentence)[2] // 12):
        run("xdotool", "mousemove_relative", 12, 0 if _ else 8, "sleep", 0.25)
        if paper(app, 5, 1) != marked:
            break
    else:
        raise AssertionError("no word of the sentence lit the cell")
    app.point_at(9, 9)
    wait_for(lambda: paper(app, 5, 1) == marked, "the light to go")


def test_figures_are_behind_the_details_button(app):
    app.play(PUZZLE.line)
    app.see("Medium")
    assert not app.nodes("Effort.*")
    app.click("Details")
    app.see(r"Effort \d+")


def test_nothing_moves_or_covers_the_board(app):
    def places():
        return [area(app.cell(9, 9)), area(app.find("9, . left", "push button"))]

    app.play(PUZZLE.line)
    app.see("Medium")
    absent = next(d for d in ALL if d not in PUZZLE.offered(1, 1))
    for width, height in (1120, 820), (360, 640):
        app.resize(width, height)
        wait_for(lambda: (area(app.find("Hint", "push button"))[0] < 360) == (width == 360))
        app.point(app.find("9, . left", "push button"))
        start = places()
        app.keys(str(absent))
        toast = app.find(".*does not offer.*", "label")
        app.point(toast)
        assert not overlap(area(toast), area(app.board()))
        app.point_at(1, 1)
        app.gone(".*does not offer.*")

        app.keys("h")
        app.find("Show Where")
        assert places() == start
        bottom = area(app.find("9, . left", "push button"))[1]
        for name in "Details", "Pause at .*", "Hint", "Solve":
            x, y, across, down = area(app.find(name, ".*button"))
            assert 0 <= x and x + across <= width and y + down <= bottom, name
        app.keys("w")
        app.point(app.find("Back to the Game", "push button"))
        assert area(app.cell(9, 9)) == start[0]
        for name in ("Details", "Pause at .*") if width == 360 else ():
            assert sum(area(app.find(name, ".*button"))[1::2]) <= bottom, name
        app.keys("Escape")


if __name__ == "__main__":
    driver.main(globals())
