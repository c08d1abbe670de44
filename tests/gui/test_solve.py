"""Hints, and the animated solution."""

import json
import re

import driver
from driver import cli, wait_for
from puzzles import Puzzle, board

PUZZLE = Puzzle.generate("--level", "hard")
EASIEST = json.loads(cli("explain", "--json", text=PUZZLE.line))["steps"]
PATH = json.loads(cli("explain", "--path", "short", "--json", text=PUZZLE.line))["steps"]


def expect_done(app, step):
    for row, column, digit in (re.findall(r"\d", move) for move in step["place"]):
        app.expect_cell(int(row), int(column), f"Placed: {digit}")
    for row, column, digit in (re.findall(r"\d", move) for move in step["remove"]):
        cell = app.cell(int(row), int(column))
        wait_for(lambda: digit not in cell.get_name().partition("; ")[2], f"{digit} to go")


def test_a_hint_in_stages(app):
    app.play(PUZZLE.line)
    app.keys("h")
    app.click("Show Where")
    app.click("Show the Step")
    app.see(re.escape(EASIEST[0]["notation"].partition("=>")[0]))
    app.keys("h")
    expect_done(app, EASIEST[0])
    app.keys("ctrl+z")
    wait_for(lambda: [(g["hints"], g["current"]) for g in app.saved_games()] == [(1, 0)])


def test_a_hint_names_a_mistake_or_the_verdict(app):
    app.play(PUZZLE.line)
    app.keys(str(PUZZLE.false(1, 1)[0]), "h")
    app.click("Go Back to Before It")
    app.expect_cell(1, 1, PUZZLE.label(1, 1))
    app.paste(board())
    app.see("Several solutions")
    app.keys("h")
    app.see("Two of the solutions differ")


def test_play_step_and_take_over(app):
    app.play(PUZZLE.line)
    app.click("Solve")
    app.see(rf"^([2-9]|\d\d) of {len(PATH) + 1}$")
    app.keys("space")
    app.find("Play", "push button")
    app.point(app.find("Step", "slider"), across=0.5)
    driver.run("xdotool", "click", 1)
    app.see(r"^[3-6]\d of")
    app.point(app.find("Difficulty by step.*"), across=0.004)
    driver.run("xdotool", "click", 1)
    app.see("^1 of")
    app.keys("Right", "Right", "Right", "Left")
    app.see(re.escape(PATH[2]["text"]))
    app.click(r"2\. .*", "label")
    app.see(re.escape(PATH[1]["text"]))
    app.click("Take Over from Here")
    expect_done(app, PATH[0])
    wait_for(lambda: app.saved_games()[0]["revealed"])


def test_a_wide_window_starts_with_one_set_of_tabs(app):
    for _ in range(6):
        app.start()
        assert len(app.nodes("Learn", "page tab")) == 1
        app.quit()


def test_narrowing_without_animation(app):
    app.setting("gtk-enable-animations=false")
    app.play(PUZZLE.line)
    app.resize(360, 640)
    wait_for(lambda: driver.area(app.find("Learn", "page tab"))[1] > 500, "tabs at the bottom")


def test_to_the_end_without_animation(app):
    app.setting("gtk-enable-animations=false")
    app.play(PUZZLE.line)
    app.keys("w")
    app.click("Speed")
    app.keys("Up", "Return")
    app.see(f"{len(PATH)} steps lead to the solution")
    app.keys("t")
    app.see("Every digit is in its place")
    assert "".join(cell[-1] for cell in app.cells()) == PUZZLE.solution


def test_available_steps_and_the_search(app):
    steps = json.loads(cli("steps", "--json", text=PUZZLE.line))["steps"]
    app.play(PUZZLE.line)
    app.keys("a")
    repeats = re.search(r"(\d+) that repeat", app.see("Left out"))
    app.see(f"^1 of {len(steps) - int(repeats[1])}$")
    app.click("Search")
    app.see("The search turns to|covered|covers")
    app.click("Available")
    app.click("Apply This Step")
    expect_done(app, steps[0])


if __name__ == "__main__":
    driver.main(globals())
