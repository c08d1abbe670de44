"""Jigsaws and chess rules: New Game, the board, and the editor's maps."""

import json

import driver
from driver import cli, has_state, run, wait_for
from test_create import open_create_page, open_new_game
from test_setter import open_editor

SWITCH = "check box|toggle button|switch"


def reach(app, name, role):
    """Tabs to a control, which scrolls it into view."""
    node = app.find(name, role)
    for _ in range(80):
        if has_state(node, "FOCUSED"):
            return
        app.keys("Tab")
    raise AssertionError(f"Tab does not reach “{name}”")


def unfold_rules(app):
    reach(app, "Rules", "list item")
    app.keys("space")
    app.find("Jigsaw", "list item")


def flip(app, name):
    reach(app, name, "list item")
    app.keys("space")


def switched_on(app, name):
    return has_state(app.find(name, SWITCH), "CHECKED")


def stored_rules(app):
    path = app.home / "data/pencilmark/editor.json"
    return path.read_text() if path.exists() else ""


def see_status(app, pattern):
    app.first(f".*{pattern}.*", "status ?bar")


def point_in_dialog(app, row, column):
    board = app.find("Board", "table")
    app.point(board.get_child_at_index(row - 1).get_child_at_index(column - 1))


def drag(app, *cells):
    point_in_dialog(app, *cells[0])
    run("xdotool", "mousedown", 1)
    for cell in cells[1:]:
        point_in_dialog(app, *cell)
    run("xdotool", "mouseup", 1)


def test_a_new_jigsaw_with_knights_is_played_and_kept(app):
    app.start()
    app.see("Every row")
    open_new_game(app)
    app.keys("alt+m")
    unfold_rules(app)
    for name in "Sudoku X", "Windoku", "Anti-knight":
        flip(app, name)
    app.see("no solution together: Sudoku X, Windoku, Anti-knight")
    assert not has_state(app.find("Play", "push button"), "SENSITIVE")
    for name in "Jigsaw", "Sudoku X", "Windoku":
        flip(app, name)
    app.see("A puzzle is ready")
    app.keys("alt+p")
    app.wait_for_window("Pencilmark")
    app.see("Jigsaw, Anti-knight")

    game = wait_for(app.saved_games, "the game to be saved")[0]
    assert game["version"] == 2
    regions = game["puzzle"]["rules"].removeprefix("anti-knight,jigsaw=")
    assert app.cell(5, 5).get_name().startswith(f"Row 5, column 5, region {regions[40]}; ")
    assert app.cell(1, 1).get_description() == "A chess move away: r2c3 and r3c2"
    app.click_cell(5, 4)
    app.click("Rules")
    app.see("the outlined regions take the place")
    app.keys("Escape")
    app.quit()
    app.start()
    app.see("Jigsaw, Anti-knight")
    assert f"region {regions[80]}; " in app.cell(9, 9).get_name()


def test_the_elimination_method_is_watched_on_a_jigsaw(app):
    open_create_page(app)
    unfold_rules(app)
    flip(app, "Jigsaw")
    wait_for(lambda: ", region 1" in app.cell(1, 1).get_name(), "the preview")
    app.keys("alt+w")
    app.see("Eliminating: [1-6]")
    app.click("Skip.*")
    app.see(r"Seed \d+")
    app.see("Jigsaw")


def test_regions_are_drawn_in_the_editor(app):
    open_editor(app)
    unfold_rules(app)
    flip(app, "Jigsaw")
    app.wait_for_window("Jigsaw")
    drag(app, (1, 3), (1, 4))
    see_status(app, "Region 1 has 10 cells instead of nine · Region 2 has 8 cells")
    assert not has_state(app.find("Apply", "push button"), "SENSITIVE")
    drag(app, (3, 1))
    app.keys("2")
    see_status(app, "Region 2 is in several pieces")
    app.keys("ctrl+z", "Right", "Right", "2")
    see_status(app, "Every region has nine cells")
    app.click("Apply")
    app.wait_for_window("Pencilmark")
    wait_for(lambda: "jigsaw=111122333111222333112222333" in stored_rules(app), "the map")

    app.click("Edit the Regions")
    app.wait_for_window("Jigsaw")
    app.keys("alt+n")
    wait_for(lambda: has_state(app.find("Undo", "push button"), "SENSITIVE"), "a random map")
    see_status(app, "Every region has nine cells")
    app.click("Apply")
    app.wait_for_window("Pencilmark")
    app.click_cell(1, 1)
    app.keys("c")
    app.see("exactly 1 solution")
    app.keys("ctrl+c")
    solved = json.loads(cli("solve", "--json", text=wait_for(app.clipboard, "the clipboard")))
    assert solved["rules"].startswith("jigsaw=") and solved["verdict"] == "unique"


def test_the_editor_refuses_rules_without_a_solution(app):
    open_editor(app)
    unfold_rules(app)
    for name in "Anti-knight", "Anti-king":
        flip(app, name)
    flip(app, "Sudoku X")
    app.see("These rules have no solution together")
    wait_for(lambda: not switched_on(app, "Sudoku X"), "the switch to go back")
    for name in "Anti-knight", "Anti-king", "Rising diagonal":
        flip(app, name)
    wait_for(lambda: '"rising-diagonal"' in stored_rules(app), "the diagonal")

    # Row 1 but for its last cell, whose digit would have to stand below it too.
    flip(app, "Extra regions")
    app.wait_for_window("Extra regions")
    drag(app, *[(1, column) for column in range(1, 9)], (2, 9))
    see_status(app, "These regions have no solution")
    app.keys("Escape")
    app.wait_for_window("Pencilmark")
    wait_for(lambda: not switched_on(app, "Extra regions"), "the switch to go back")


if __name__ == "__main__":
    driver.main(globals())
