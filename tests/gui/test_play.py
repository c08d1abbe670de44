"""Opening a puzzle, the board's keys and clicks, and keeping the game."""

import time

import driver
from driver import cli, corpus, has_state, run, wait_for
from puzzles import Puzzle, board, candidates

PUZZLE = Puzzle.generate("--method", "eliminate")
ALL = range(1, 10)


def all_but(*digits):
    return candidates(digit for digit in ALL if digit not in digits)


def selected(app):
    nodes = [n for n in driver.walk(app.board(), True) if n.get_role_name() == "table cell"]
    return [(i // 9 + 1, i % 9 + 1) for i, node in enumerate(nodes) if has_state(node, "SELECTED")]


def test_open_strike_place_undo_kill_resume_export(app):
    app.play(PUZZLE.line)
    app.see("One solution")
    assert has_state(app.cell(1, 1), "FOCUSED")
    wrong, right = PUZZLE.false(1, 1)[0], PUZZLE.truth(1, 2)
    app.keys(f"ctrl+{wrong}", "Right", str(right), "Down", str(PUZZLE.truth(2, 2)), "ctrl+z")
    app.expect_cell(1, 1, PUZZLE.label(1, 1, [wrong, right]))
    app.expect_cell(1, 2, f"Placed: {right}")
    app.expect_cell(2, 2, PUZZLE.label(2, 2, [right]))
    before = app.cells()
    wait_for(lambda: [(g["current"], len(g["history"])) for g in app.saved_games()] == [(2, 4)])

    app.kill()
    app.start()
    wait_for(lambda: app.cells() == before, "the same board")
    app.keys("ctrl+shift+z")
    app.expect_cell(2, 2, f"Placed: {PUZZLE.truth(2, 2)}")
    app.keys("ctrl+z", "ctrl+z", "ctrl+z")
    app.expect_cell(1, 1, PUZZLE.label(1, 1))

    app.keys("ctrl+p")
    app.click("Export PDF…")
    app.choose_file("Export.*", app.home / "out.pdf")
    wait_for((app.home / "out.pdf").exists)
    assert "Pages:           1" in run("pdfinfo", app.home / "out.pdf")


def test_escape_dismisses_a_toast_that_is_sliding_in(app):
    app.play(board(lacking=[(1, 1, 1)]))
    app.keys("1")
    app.see("does not offer 1")
    time.sleep(1)  # Until it has slid in, so that the next one replaces it at once.
    app.keys("ctrl+c", "Escape")
    app.gone(".*does not offer 1.*|Copied")
    app.keys("2")
    app.expect_cell(1, 1, "Placed: 2")


def test_nothing_goes_beyond_the_puzzle(app):
    app.play(board(lacking=[(1, 1, 1)]))
    app.keys(*"111111")  # Toasts in quick succession must not upset each other.
    app.see("does not offer 1")
    app.keys("ctrl+1", "shift+2", "3")
    app.expect_cell(1, 1, "Placed: 3")
    app.expect_cell(1, 9, all_but(3))
    app.keys("Delete")
    app.expect_cell(1, 1, all_but(1, 2))
    app.keys("4", "BackSpace", "5", "ctrl+r")
    app.expect_cell(1, 1, all_but(1))
    app.keys("ctrl+z")
    app.expect_cell(1, 1, "Placed: 5")


def test_clicks_and_selection(app):
    app.play(board())
    app.click_cell(3, 3, digit=7, times=2)
    app.expect_cell(3, 3, "Placed: 7")
    app.click_cell(5, 5, digit=2, button=3)
    app.expect_cell(5, 5, all_but(2))
    app.click_cell(5, 5, digit=2, button=3)
    app.expect_cell(5, 5, all_but())

    app.point_at(7, 5)
    run("xdotool", "mousedown", 1)
    app.point_at(7, 6)
    app.point_at(7, 7)
    run("xdotool", "mouseup", 1, "keydown", "ctrl")
    app.click_cell(7, 6)
    app.click_cell(9, 9)
    run("xdotool", "keyup", "ctrl")
    app.keys("shift+Up")
    wait_for(lambda: selected(app) == [(7, 5), (7, 7), (8, 9), (9, 9)], "the selection")
    app.keys("ctrl+4")
    app.expect_cell(8, 9, all_but(4))
    app.expect_cell(7, 5, all_but(4))
    app.expect_cell(7, 6, all_but())


def test_keypad_and_azerty(app):
    keypad_1, keypad_4, top_row_3, top_row_5 = "87", "83", "12", "14"
    app.play(board())
    app.keys("Right", f"shift+{keypad_4}", "Num_Lock", f"shift+{keypad_1}", "Num_Lock")
    app.expect_cell(1, 2, all_but(1, 4))
    assert selected(app) == [(1, 2)]
    run("setxkbmap", "fr")
    try:
        app.keys(f"shift+{top_row_3}")
        app.expect_cell(1, 2, all_but(1, 3, 4))
        app.keys(top_row_5)
        app.expect_cell(1, 2, "Placed: 5")
    finally:
        run("setxkbmap", "us")


def test_copy_and_paste(app):
    app.play(board())
    app.keys("5", "Right", "ctrl+6", "ctrl+c")
    table = wait_for(lambda: "|" in app.clipboard() and app.clipboard())
    assert cli("convert", "--to", "candidates", text=table).startswith("....5....1234..789")

    app.paste("1" * 40 + "." * 40)
    app.see("Line 1.* 80 ")
    app.expect_cell(1, 1, "Placed: 5")
    app.paste(f"Try this one:\r\n> {PUZZLE.line}\r\n")
    app.expect_cell(1, 1, PUZZLE.label(1, 1))
    assert not has_state(app.find("Undo", "push button"), "SENSITIVE")
    wait_for(lambda: len(app.saved_games()) == 2, "both games to be kept")


def test_verdicts_and_rules(app):
    app.play(board())
    app.click("Show Where Two Differ")
    app.see(r"differ in \d+ cells")
    app.paste(board(lacking=[(5, 5, digit) for digit in ALL]))
    app.see("No solution")
    app.expect_cell(5, 5, "No candidate left")

    variant = cli("generate", "--method", "eliminate", "--rules", "x", "--seed", 1)
    app.paste(variant)
    app.see("Several solutions")
    app.click("Rules")
    app.keys("Return")
    app.see("One solution")
    app.see("Sudoku X")
    app.quit()
    assert len(app.saved_games()) == 3, "one for each puzzle, whatever rules were tried"


def test_the_finish(app):
    app.play(PUZZLE.line)
    for row in ALL:
        keys = [key for column in ALL for key in (str(PUZZLE.truth(row, column)), "Right")]
        app.keys(*keys, "Home", "Down")
    app.see("You finished in .* no hints")
    wait_for(lambda: app.saved_games()[0]["solved_ms"] > 0)


def test_ruuds_first_puzzle(app):
    table = corpus("formats/table-forum-ruud.txt").read_text()
    app.start()
    app.paste(table)
    app.see("One solution")
    app.click("Details")
    app.see("410 candidates")
    app.keys("Escape")
    app.click("Game Menu")
    app.keys("v")
    app.see("Solved")
    digits = "".join(label[-1] for label in app.cells())
    assert digits == cli("solve", text=table).split()[1]


if __name__ == "__main__":
    driver.main(globals())
