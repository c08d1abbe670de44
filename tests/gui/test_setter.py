"""The Editor as a setter uses it, and the generator's results."""

import re

import driver
from driver import cli, wait_for
from puzzles import candidates
from test_create import choose, open_create_page, shown_puzzle, stored_state

OPEN = "123456789"


def open_editor(app):
    open_create_page(app)
    app.click("Editor")
    app.see("at least 1000 solutions")
    app.click_cell(1, 1)


def clues_of(line):
    return [line[start:][:9].replace(".", "") for start in range(0, 729, 9)]


def type_diagonal(app):
    app.keys(*"123", "Down", "Right", *"234", "Down", "Right", *"345")
    app.expect_cell(3, 3, candidates([3, 4, 5]) + "; Locked")


def test_a_symmetric_hard_puzzle_with_runs_down_the_diagonal(app):
    open_editor(app)
    type_diagonal(app)
    choose(app, "Level", 2)
    choose(app, "Symmetry", 1)
    app.click_cell(1, 2)
    app.keys("o")
    app.expect_cell(9, 8, "Locked")
    app.click("Complete This Puzzle")
    app.see("Hard · ")
    app.see("exactly 1 solution")

    line = shown_puzzle(app)
    clues = clues_of(line)
    assert (clues[0], clues[10], clues[20], clues[1]) == ("123", "234", "345", OPEN)
    assert [clue == OPEN for clue in clues] == [clue == OPEN for clue in reversed(clues)]
    assert all(clue == OPEN or (clue in OPEN and 2 <= len(clue) <= 5) for clue in clues)
    assert cli("solve", text=line).startswith("unique")
    assert 3.6 <= float(cli("rate", text=line).split("/")[0]) <= 5.4

    choose(app, "Show", 2)
    app.see("the badge marks the digit")
    app.expect_cell(1, 2, f"Placed: {cli('solve', text=line).split()[1][1]}; Locked")
    choose(app, "Show", 3)
    app.see(r"Step 1 of \d\d")

    app.quit()
    open_create_page(app)
    app.click("Editor")
    app.see("Hard · ")
    app.expect_cell(2, 2, candidates([2, 3, 4]) + "; Locked")
    plan = stored_state(app)["plan"]
    assert (plan["level"], plan["symmetry"]) == ("hard", "rotational")


def test_clues_that_clash_and_true_candidates(app):
    open_editor(app)
    app.keys(*"12", "Right", *"12", "Down", *"789", "Up", "End", *"12")
    app.see("The 3 clues on red clash")
    app.click("Complete This Puzzle")
    app.see("The locked cells have no solution")
    app.keys(*"3")  # It joins the clue.
    app.see("at least 1000 solutions")
    choose(app, "Show", 1)
    app.see("candidates lie in some solution")
    app.expect_cell(1, 9, candidates([3]) + "; Locked")
    app.expect_cell(1, 3, candidates(range(4, 10)))

    app.click_cell(2, 2)
    app.keys(*"56")  # It replaces the clue.
    app.expect_cell(2, 2, candidates([5, 6]) + "; Locked")
    app.keys("l")
    app.expect_cell(2, 2, candidates([5, 6]))


def test_a_title_is_one_step_of_undo(app):
    open_editor(app)
    app.click("Title", "text")
    app.type("Low 12 clouds")
    wait_for(lambda: stored_state(app).get("title") == "Low 12 clouds", "the title")
    assert stored_state(app)["offered"] == OPEN * 81
    app.click("Undo")
    wait_for(lambda: not stored_state(app).get("title"), "the title to go")


def test_earlier_results_come_back(app):
    open_create_page(app)
    app.keys("alt+g")
    first = app.see(r"Seed \d+")
    app.click("Generate")
    app.see("Result 2 of 2")
    app.gone(re.escape(first))
    app.click("Earlier Result")
    app.see(re.escape(first))
    assert shown_puzzle(app) == cli("generate", "--seed", re.search(r"\d+", first)[0])
    app.click("What the Figures Mean")
    app.see("out of 729")
    app.keys("Escape")
    app.click("Keep All")
    app.see("Added 2 puzzles")


def test_a_batch_becomes_a_collection(app):
    open_create_page(app)
    app.turn_wheel(app.find("Generate", ".*button"), 12)  # To the panel's end.
    app.click("Make a Batch", "list item")
    app.find("Make Them", ".*button")
    app.keys("Tab", "Tab", "ctrl+a", "3", "Tab", "ctrl+a")
    app.type("Week")
    app.keys("Return")
    app.see("Added 3 puzzles to “Week”")
    (path,) = (app.home / "data/pencilmark/collections").glob("*.pencilmarks")
    made = [line.split("\t") for line in path.read_text().splitlines()[1:]]
    expected = cli("generate", "--seed", made[0][11], "--count", 3).splitlines()
    assert [fields[2] for fields in made] == expected


if __name__ == "__main__":
    driver.main(globals())
