"""Numbered proofs, the what-if, the available steps, the choice of techniques, and forum text."""

import json
import re
from pathlib import Path

import driver
from driver import cli, has_state, wait_for
from puzzles import Puzzle, board

EXAMPLES = Path(__file__).parents[2] / "engine/generate/examples.jsonl"
FORCING = next(line for line in EXAMPLES.open() if '"dynamic-forcing-chain"' in line)
POINTING = next(line for line in EXAMPLES.open() if '"title":"pointing"' in line)
HARD = Puzzle.generate("--level", "hard").line


def play_still(app, puzzle):
    app.setting("gtk-enable-animations=false")
    app.play(puzzle)


def line(app, number):
    return app.first(rf"{number}\. .*", "list item")


def expect_line(app, number):
    wait_for(lambda: has_state(line(app, number), "SELECTED"), f"line {number}")


def copied(app, pattern):
    return wait_for(lambda: re.search(pattern, app.clipboard()), pattern).string


def test_a_hint_goes_line_by_line(app):
    play_still(app, FORCING)
    app.keys("h")
    app.click("Show Where")
    app.click("Show the Step")
    app.keys("h", "h", "h", "shift+h")
    expect_line(app, 2)
    app.point(line(app, 1))
    driver.run("xdotool", "click", 1)
    app.keys("h", "h")
    expect_line(app, 3)
    app.keys("e")
    copied(app, r"^[A-Z].*: .* => r\dc\d")

    app.find(r"\d+\. \d is not in .*", "list item")
    links = len(app.nodes(r"\d+\. .*", "list item"))
    app.keys("g")
    expect_line(app, 1)
    assert len(app.nodes(r"\d+\. .*", "list item")) < links


def test_the_path_keeps_its_keys_and_is_copied(app):
    short = json.loads(cli("explain", "--path", "short", "--json", text=HARD))["steps"]
    play_still(app, HARD)
    app.keys("w")
    app.see(rf"of {len(short) + 1}$")
    app.click("Easiest")
    app.see(r"^1 of \d+$")
    app.click("Short")
    app.see(rf"^1 of {len(short) + 1}$")
    app.click(r"2\. .*", "label")
    app.keys("Down", "Down", "Up")
    app.see("^3 of")
    app.keys("space")
    app.find("Pause", "push button")
    app.click("Copy the Path for a Forum")
    assert short[0]["notation"] in copied(app, "stte$")
    app.keys("a")
    app.see("Left out")


def test_available_is_filtered_sorted_and_limited(app):
    play_still(app, POINTING)
    app.keys("a")
    app.see(r"Left out: \d+ that repeat")
    app.click("Filter the Steps", "entry|text")
    app.type("pointing")
    app.see(r"Left out: \d+ by the filter")
    app.see("^Pointing ·")
    ratings = len(app.nodes(r"\d\.\d", "label"))
    app.point(app.first("Pointing", "label"))
    driver.run("xdotool", "click", 1)
    wait_for(lambda: len(app.nodes(r"\d\.\d", "label")) < ratings, "the group to close")
    app.click("Sort the Steps")
    app.find("By _?Cell", ".*menu item")
    app.keys("Up", "Return")
    app.see(r"^1\. Pointing$")
    # Whether a choice closes its menu depends on the version of GTK. This click does, or is idle.
    app.click("Left out.*", "label")
    app.gone("By _?Cell")

    app.click("Choose Techniques")
    app.wait_for_window("Techniques")
    app.click("All techniques", "check box")
    app.keys("Escape")
    app.see("None of the techniques that you chose")
    app.click("Path")
    app.see("none of your techniques applies")


def test_a_drawn_chain_with_a_group_is_copied(app):
    lacking = [(row, 1, 1) for row in range(3, 9)] + [(row, 5, 1) for row in (1, 2, 4, 5, 6, 7, 8)]
    play_still(app, board(lacking))
    app.keys("l", "shift+Down", "1")
    for row, column in [(9, 1), (9, 5), (3, 5)]:
        app.click_cell(row, column, digit=1)
    app.keys("shift+l")
    notation = "(1)r12c1 = (1)r9c1 - (1)r9c5 = (1)r3c5 => r3c23<>1"
    app.click("Copy for a Forum")
    assert copied(app, "=>") == notation

    app.point(app.find(re.escape(notation), "label"), across=0.1, down=0.25)
    driver.run("xdotool", "click", "--repeat", 2, "--delay", 40, 1)
    app.keys("ctrl+c")
    copied(app, "^r12c1$")


if __name__ == "__main__":
    driver.main(globals())
