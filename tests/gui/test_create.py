"""The welcome, New Game, and the Create page."""

import datetime
import json
import re
import resource

import driver
from driver import cli, wait_for
from puzzles import Puzzle, candidates
from test_keeping import launch_through, limit_file_size


def open_new_game(app):
    app.keys("ctrl+n")
    app.wait_for_window("New Game")


def open_create_page(app):
    app.start()
    app.see("Every row")
    app.keys("alt+c")
    app.first("Generate", ".*button")


def open_popup(app, name, role):
    """After one has closed, a click is lost unless the pointer has moved."""
    app.point_at(1, 1)
    app.click(name, role)


def choose(app, name, position):
    """Picks from the list of a row or of a drop-down, counting from 0."""
    closed = len(app.nodes(role="list item"))
    open_popup(app, name, "combo box")
    wait_for(lambda: len(app.nodes(role="list item")) > closed, "the list")
    app.keys("Home", *["Down"] * position, "Return")
    wait_for(lambda: len(app.nodes(role="list item")) == closed, "the list to close")


def shown_puzzle(app):
    app.keys("ctrl+c")
    wait_for(app.clipboard, "the clipboard")
    return cli("convert", "--to", "candidates", text=app.clipboard())


def test_welcome_and_new_game(app):
    app.start()
    app.see("Every row")
    app.keys("alt+e")
    app.see("Easy · ")

    open_new_game(app)
    app.keys("Down")
    app.see("A puzzle is ready")
    app.keys("Return")
    app.wait_for_window("Pencilmark")
    app.see("Medium · ")

    open_new_game(app)
    app.keys("alt+m")
    app.see("Technique to Practise")
    app.keys("Escape")
    app.wait_for_window("Pencilmark")

    open_new_game(app)
    days = {datetime.date.today()}
    app.keys("alt+d")
    app.wait_for_window("Pencilmark")
    app.see("Daily Puzzle")
    days.add(datetime.date.today())
    dailies = [cli("generate", "--level", "medium", "--seed", f"{day:%Y%m%d}") for day in days]
    assert shown_puzzle(app) in dailies


def choose_method(app, key, summary):
    """The method changes the number of rows, by which choose() tells that its list has closed."""
    open_popup(app, "Method", "combo box")
    app.first("Elimination", "label")
    app.keys(key, "Return")
    app.see(summary)
    app.gone("Elimination")


def test_a_priced_puzzle_comes_with_its_proof(app):
    open_create_page(app)
    choose_method(app, "End", "proved by counting")
    app.keys("alt+g")
    seed = re.search(r"Seed (\d+)", app.see(r"Seed \d+.*priced"))[1]
    made = json.loads(cli("generate", "--method", "priced", "--seed", seed, "--json"))
    assert shown_puzzle(app).strip() == made["puzzle"]
    total = sum(price for name, price in made["prices"].items() if not name.startswith("r"))
    argument = f".*so it costs {total}\\. .*".replace("-", "−")
    app.see(argument)

    choose_method(app, "Home", "No givens, by level")
    app.keys("alt+g")
    app.see("Result 2 of 2")
    app.gone(argument)
    app.click("Earlier Result")
    app.see(argument)
    app.click("Show the Prices That Prove It", "check box")
    app.gone(argument)


def clues_of(line):
    cells = [line[at:at + 9].replace(".", "") for at in range(0, 729, 9)]
    return {cell: digits for cell, digits in enumerate(cells) if len(digits) < 9}


def is_pressed(app, name):
    button = app.find(name, ".*button")
    return driver.has_state(button, "PRESSED") or driver.has_state(button, "CHECKED")


def test_new_game_in_a_style(app):
    app.start()
    app.see("Every row")
    open_new_game(app)
    assert is_pressed(app, "Scatter")
    app.keys("Down")
    wait_for(lambda: is_pressed(app, "Clue Cells"), "the default style from medium up")
    app.keys("Up")
    wait_for(lambda: is_pressed(app, "Scatter"), "the only style of an easy puzzle")
    app.click("Runs")
    app.see("A puzzle is ready")
    app.keys("alt+p")
    app.wait_for_window("Pencilmark")
    app.see("Medium · ")
    clues = clues_of(shown_puzzle(app))
    assert len(clues) <= 40 and set(clues) == {80 - cell for cell in clues}
    assert all(digits in "123456789" for digits in clues.values())

    open_new_game(app)
    app.keys("alt+m")
    app.click("Pattern", ".*")
    app.click("Heart")
    app.click("Row 1, column 1")
    app.see("38 clue cells")
    app.keys("alt+p")
    app.wait_for_window("Pencilmark")
    heart = clues_of(cli("generate", "--style", "cells", "--pattern", "heart", "--seed", 1))
    wait_for(lambda: set(clues_of(shown_puzzle(app))) == {0, 80, *heart}, "the drawn pattern")


def test_a_seed_can_be_used_again_and_its_puzzle_played(app):
    open_create_page(app)
    app.keys("alt+g")
    seed = re.search(r"\d+", app.see(r"Seed \d+, no\. 0"))[0]
    app.turn_wheel(app.find("Generate", ".*button"), 12)
    app.click("Use This Seed Again")
    app.turn_wheel(app.find("Use This Seed Again", ".*button"), -12)
    app.click("Generate")
    app.click("Play It")
    app.first("Hint", ".*button")
    assert shown_puzzle(app) == cli("generate", "--seed", seed)


def test_watching_never_changes_the_result(app):
    open_create_page(app)
    generate = app.first("Generate", ".*button")
    app.keys("alt+w")
    wait_for(lambda: not driver.has_state(generate, "FOCUSED"), "the focus to move to Pause")
    app.keys("space")
    app.first("Resume", ".*button")
    resting = int(re.search(r"\d+", app.see("Eliminating: "))[0])
    app.click("One Move")
    app.see(f"Eliminating: {resting - 1} |is guarded|returns")
    app.click("Skip to the End")
    seed = re.search(r"\d+", app.see(r"Seed \d+"))[0]
    app.see("Put back")
    unwatched = cli("generate", "--method", "eliminate", "--minimal", "--seed", seed)
    assert shown_puzzle(app) == unwatched
    app.see(r"\(eliminate v1\) --minimal")
    app.click("Copy Command")
    command = f"pencilmark-cli generate --method eliminate --minimal --seed {seed} --skip 0"
    wait_for(lambda: app.clipboard() == command, "the command in the clipboard")


def test_the_editor_keeps_up_and_keeps_its_puzzle(app):
    puzzle = Puzzle.generate()
    open_create_page(app)
    app.click("Editor")
    app.see("at least 1000 solutions")
    app.paste(puzzle.line)
    app.see("exactly 1 solution")
    assert not app.nodes(".*are spare.*")
    app.click("Candidates")
    choose(app, "Show", 4)
    app.see("eliminations are spare")
    truth = puzzle.truth(1, 1)
    app.keys(str(truth))
    app.expect_cell(1, 1, puzzle.label(1, 1, [truth]))
    app.see("No solution")
    app.keys("ctrl+z")
    app.see("Easy · ")
    app.keys("Delete")
    app.expect_cell(1, 1, candidates(range(1, 10)))
    edited = app.cells()

    app.quit()
    open_create_page(app)
    app.click("Editor")
    app.click("Candidates")
    wait_for(lambda: app.cells() == edited, "the same puzzle")


def command(app, name, mnemonic):
    open_popup(app, "More Commands", ".*button")
    wait_for(lambda: driver.has_state(app.find(name, "menu item"), "SENSITIVE"), name)
    app.keys(mnemonic)
    app.gone("Unlock All")


def test_the_editor_finishes_a_classic_and_hides_its_givens(app):
    open_create_page(app)
    app.click("Editor")
    app.paste(cli("solve", text=Puzzle.generate().line).split()[1][:54] + "." * 27)
    app.see("54 givens")
    choose(app, "Show", 4)
    command(app, "Make Unique", "u")
    app.see("givens are spare")
    command(app, "Minimize", "m")
    app.see("truly minimal")
    command(app, "Turn into a Pencilmark Puzzle", "t")
    app.see("Minimum size")
    assert cli("solve", text=shown_puzzle(app)).startswith("unique")


def stored_state(app):
    path = app.home / "data/pencilmark/editor.json"
    return json.loads(path.read_text())["state"] if path.exists() else {}


def test_the_editor_keeps_a_title_and_drops_an_origin(app):
    made = json.loads(cli("generate", "--seed", 7, "--json"))
    open_create_page(app)
    app.click("Editor")
    app.paste(json.dumps(made | {"title": "<b>Fog</b>", "author": "A & B"}))
    wait_for(lambda: stored_state(app).get("seed") == 7, "the origin")
    app.keys("Delete")
    wait_for(lambda: stored_state(app)["seed"] is None, "the origin to go")
    app.keys("ctrl+z")
    app.click("Play It")
    game = wait_for(app.saved_games, "a game")[0]["puzzle"]
    assert (game["title"], game["author"], game["seed"]) == ("<b>Fog</b>", "A & B", "7")


def test_edits_on_a_full_disk_are_reported_and_written_later(app):
    launch_through(app, "env", "--ignore-signal=XFSZ")
    open_create_page(app)
    app.click("Editor")
    app.click("Candidates")
    app.keys("1")
    wait_for(lambda: stored_state(app).get("offered", "").startswith(".23"), "the first edit")
    limit_file_size(app, 600)
    app.keys("2")
    app.see("Your edits could not be saved")
    app.keys("ctrl+q")
    app.see("Closing loses the latest changes")
    app.keys("Escape")
    assert stored_state(app)["offered"].startswith(".23")

    limit_file_size(app, resource.RLIM_INFINITY)
    app.quit()
    assert stored_state(app)["offered"].startswith("..3")

    open_create_page(app)
    app.click("Editor")
    app.click("Candidates")
    limit_file_size(app, 600)
    app.keys("3", "ctrl+q")
    app.see("Closing loses the latest changes")
    app.keys("alt+a")
    assert app.process.wait(driver.PATIENCE) == 0
    app.process = None
    assert stored_state(app)["offered"].startswith("..3")


if __name__ == "__main__":
    driver.main(globals())
