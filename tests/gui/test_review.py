"""The review of a finished game."""

import json

import driver
from driver import wait_for
from puzzles import nearly_solved

PUZZLE = nearly_solved(0, 1, 2, 9, 10, 11)  # Its digits are 1 2 3, and below them 4 5 6.


def finish(app):
    for column in (1, 2, 3):
        for row in (1, 2):
            app.click_cell(row, column)
            app.keys(str(3 * (row - 1) + column))
    app.see("Solved!")


def open_review(app):
    app.click("Review")
    app.wait_for_window("Review")
    app.see("The start")


def test_hints_and_mistakes_are_there_after_a_restart(app):
    app.play(PUZZLE)
    app.keys("ctrl+1", "ctrl+z", "h")
    app.find("Show Where", ".*button")
    app.quit()
    app.start()
    finish(app)
    open_review(app)
    app.see("1 hint · 1 mistake")
    app.see("^6 steps$")
    app.find("Lesson: Hidden single", "list item")
    app.keys("Right")
    app.see(r"\d:\d\d · Mistake: struck 1 in r1c1")
    app.keys("Right")
    app.see("· Went back")
    app.keys("p")
    app.see("· Placed 6 in r2c3")
    app.click("Lesson: Hidden single")
    app.gone("What to Do Next")
    wait_for(lambda: driver.has_state(app.find("Learn", "page tab"), "SELECTED"))


def test_a_clean_game_leads_to_the_next_level(app):
    app.play(PUZZLE)
    finish(app)
    app.resize(360, 720)
    wait_for(lambda: app.board().get_extents(driver.Atspi.CoordType.WINDOW).width <= 360)
    app.keys("r")
    app.wait_for_window("Review")
    dialog = app.find("Review", "frame|dialog")
    assert dialog.get_extents(driver.Atspi.CoordType.WINDOW).width <= 380
    app.click("The next level: Medium")
    app.wait_for_window("New Game")
    wait_for(lambda: driver.has_state(app.find("Medium", "radio button|check box"), "CHECKED"))


def test_solve_stays_and_is_no_hint(app):
    app.play(PUZZLE)
    finish(app)
    app.click("Solve")
    app.see(r"^\d of 7$")
    assert not app.nodes("Take Over from Here")
    app.keys("Escape", "r")
    app.see("0 hints · 0 mistakes")


def test_a_game_without_a_log(app):
    app.play(PUZZLE)
    finish(app)
    app.quit()
    (path,) = app.games.glob("*.pencilmark")
    game = json.loads(path.read_text())
    del game["log"]
    path.write_text(json.dumps(game))
    app.start()
    open_review(app)
    app.see("saved without the times")
    app.see("^1 of 7$")
    app.keys("Escape")
    app.gone("What to Do Next")


if __name__ == "__main__":
    driver.main(globals())
