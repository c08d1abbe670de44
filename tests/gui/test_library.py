"""The Library page, and the ways in which many puzzles come into it."""

import select
import subprocess
from contextlib import contextmanager

import driver
from driver import cli, run, wait_for
from puzzles import board, nearly_solved

FIRST, SECOND, THIRD = nearly_solved(0, 1), nearly_solved(0, 1, 2), nearly_solved(0, 1, 2, 3)


def open_library(app, place=None):
    app.click("Library", "page tab")
    if place:
        app.click(place + "(, .*)?", "list item")


def expect_rows(app, *headings):
    def rows():
        names = (node.get_name() for node in app.nodes(".*; .*", "list item"))
        return [name.partition(";")[0] for name in names]

    wait_for(lambda: rows() == list(headings), f"the rows {headings}")


def collections(app):
    """Each one's name and size, from its first line."""
    paths = app.games.parent.glob("collections/*.pencilmarks")
    heads = (path.read_text().partition("\n")[0].split("\t") for path in paths)
    return sorted((head[5], int(head[2])) for head in heads)


def test_games_resume_whole_have_no_twins_and_set_times(app):
    app.play(FIRST)
    app.keys("1")
    app.expect_cell(1, 1, "Placed: 1")
    app.paste(SECOND)
    app.expect_cell(1, 1, "Candidates: 1")
    app.paste(FIRST)
    app.see("that game goes on")
    app.paste(SECOND)
    app.expect_cell(1, 1, "Candidates: 1")

    open_library(app)
    app.find("In Progress, 2", "list item")
    app.click("Classic Puzzle; Easy · .* · 79 givens; 50% filled · .*")
    app.expect_cell(1, 1, "Placed: 1")
    app.keys("Right", "2")
    app.expect_cell(1, 2, "Placed: 2")
    open_library(app, "Best Times")
    app.find("Finished, 1", "list item")
    app.find(r"\d+:\d\d; Classic Puzzle; No hints; Today", "list item")


def test_deleting_the_open_game_is_undone_even_after_a_restart(app):
    app.play(FIRST)
    app.keys("1")
    open_library(app)
    app.find(".*50% filled.*", "list item")
    app.keys("ctrl+a", "Delete")
    app.see("No Games in Progress")
    app.keys("ctrl+z")
    app.find(".*50% filled.*", "list item")
    app.keys("ctrl+a", "Delete")
    app.find("Bin, 1", "list item")
    app.quit()
    assert not app.saved_games()

    app.start()
    open_library(app, "Bin")
    app.click(".*50% filled.*")
    app.click("Restore")
    app.click("In Progress, 1")
    app.click(".*50% filled.*")
    app.expect_cell(1, 1, "Placed: 1")
    app.keys("ctrl+z")
    app.expect_cell(1, 1, "Candidates: 1")


def test_a_collection_is_reported_searched_exported_and_thinned(app):
    lines = [FIRST, SECOND[:-1], board(), THIRD + "1", SECOND, THIRD]
    app.start(app.file("\n".join(lines), "<b>Mixed & more.txt"))
    app.find("<b>Mixed & more, 4", "list item")
    app.see("Skipped 2 puzzles")
    app.click("Details")
    text = app.find("Details", "text")
    remarks = driver.Atspi.Text.get_text(text, 0, -1).splitlines()
    assert [remark.partition(":")[0] for remark in remarks] == ["Line 2", "Line 4"], remarks
    app.keys("Escape")
    app.wait_for_window("Pencilmark")

    app.find("Puzzle 2; Several solutions.*", "list item")
    app.keys("ctrl+f")
    app.type("easy")
    expect_rows(app, "Puzzle 1", "Puzzle 3", "Puzzle 4")
    app.keys("Return", "Return")
    app.expect_cell(1, 1, "Candidates: 1")
    open_library(app)
    app.click("Select")
    app.click("Puzzle 1; .*0% filled.*")
    app.click("Puzzle 4; .*")
    app.see("2 selected")
    app.click("Export As")
    app.first("729-character line", ".*")
    app.keys("Down", "Return")
    app.choose_file("Export Puzzles", app.home / "two.txt")
    wait_for((app.home / "two.txt").exists)
    assert cli("solve", app.home / "two.txt").count(nearly_solved()) == 2

    app.wait_for_window("Pencilmark")
    app.keys("Delete")
    expect_rows(app, "Puzzle 3")
    app.keys("ctrl+z")
    expect_rows(app, "Puzzle 1", "Puzzle 3", "Puzzle 4")


def test_a_scrolled_collection_is_sorted_renamed_printed_and_left(app):
    app.start(app.file("\n".join([THIRD] * 11 + [FIRST]), "Twelve.txt"))
    app.first("Puzzle 1; Easy.*", "list item")
    app.keys("ctrl+f", "Return", "End")
    app.click("Sort")
    app.first("Fewest Candidates", ".*")
    app.keys(*["Down"] * 4, "Return")
    wait_for(lambda: app.first("Puzzle .*", "list item").get_name().startswith("Puzzle 12;"))
    app.keys("F2")
    app.wait_for_window("Rename the Collection|")
    app.type("Dozen")
    app.keys("Return")
    wait_for(lambda: collections(app) == [("Dozen", 12)], "the new name")
    app.wait_for_window("Pencilmark")
    app.keys("ctrl+f", "Return", "End", "alt+Left", "Up")
    app.see("The Bin Is Empty")
    app.keys("Down")
    app.first("Puzzle 1; Easy.*", "list item")
    app.keys("ctrl+a")
    app.click("Print")
    app.wait_for_window("Print.*")
    app.keys("Escape")
    app.wait_for_window("Pencilmark")
    app.keys("ctrl+p")
    app.see("^12 Puzzles")


def test_a_rating_that_timed_out_is_taken_up_again(app):
    cache = app.games.parent / "ratings-1"
    app.play(FIRST)
    wait_for(lambda: cache.exists() and " unique exact " in cache.read_text(), "its rating")
    app.quit()
    key = cache.read_text().split()[0]
    cache.write_text(f"{key} unique cut-short 85 10 10 0 5000 .\n")

    app.start()
    wait_for(lambda: " unique exact " in cache.read_text(), "a better rating")
    open_library(app)
    app.find("Classic Puzzle; Easy · .*", "list item")


def test_shift_selects_a_range_in_either_direction(app):
    def shift_click(number):
        app.point(app.find(f"Puzzle {number}; .*", "list item"))
        run("xdotool", "keydown", "shift", "click", 1, "keyup", "shift")

    def expect_selected(*numbers):
        app.see(f"^{len(numbers)} selected")
        names = [node.get_name() for node in app.nodes("Puzzle .*; Selected", "list item")]
        assert [name.partition(";")[0] for name in names] == [f"Puzzle {n}" for n in numbers]

    app.start(app.file("\n".join([THIRD] * 5), "Five.txt"))
    app.first("Puzzle 1; Easy.*", "list item")
    app.click("Select")
    shift_click(3)
    expect_selected(3)
    shift_click(5)
    expect_selected(3, 4, 5)
    app.keys("ctrl+a", "ctrl+a")
    expect_selected()
    shift_click(4)
    expect_selected(4)
    shift_click(2)
    expect_selected(2, 3, 4)


def test_several_files_all_open_and_a_refusal_changes_nothing(app):
    files = [app.file(FIRST, "a.txt"), app.file(SECOND, "b.txt"), app.file("Dear Ann", "c.txt")]
    app.start(*files, app.file(f"{FIRST}\n{THIRD}", "d.sdm"))
    expect_rows(app, "a", "b")
    app.see("Could not open “c.txt”")
    assert collections(app) == [("Opened Puzzles", 2), ("d", 2)]

    app.click("b; .*")
    app.expect_cell(1, 3, "Candidates: 3")
    before = app.cells()
    app.paste(FIRST[:-1])
    app.see("Could not read the text.*80")
    assert app.cells() == before


def test_what_the_reader_left_unused_is_shown(app):
    app.start(app.file(f"{FIRST}\n\nAlso 4...6.5..", "a.txt"))
    app.see("Line 3: “4...6.5..” looks like part of a puzzle")
    app.paste(f"{SECOND} 123 456 789")
    app.see("Line 1: “123 456 789” looks like part of a puzzle")
    app.paste(f"{FIRST}\n#{SECOND}\n{THIRD}\n\nAlso 9...6.5..")
    app.click("Details")
    remarks = driver.Atspi.Text.get_text(app.find("Details", "text"), 0, -1)
    assert "Line 2: Skipped a puzzle in a comment" in remarks and "Line 5: “9...6.5..”" in remarks


def test_a_slow_file_shows_progress_and_can_be_cancelled(app):
    slow = app.home / "slow.txt"
    run("mkfifo", slow)
    app.start(slow)
    with open(slow, "w") as pipe:
        print(FIRST, SECOND, sep="\n", file=pipe, flush=True)
        app.find("Opening…", "progress bar")
        app.click("Cancel")
        app.gone("Opening…")
    app.quit()
    assert not collections(app)


@contextmanager
def drop(app, *arguments):
    command = [driver.BUILD / "tests/gui/drag-source", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as source:
        try:
            window = app.wait_for_window("Drag Source")
            run("xdotool", "windowmove", "--sync", window, 0, 0)
            run("xdotool", "mousemove", "--window", window, 20, 20, "mousedown", 1)
            steps = iter(range(10**6))

            def begun():
                run("xdotool", "mousemove", "--window", window, 20 + next(steps) % 40, 20)
                return select.select([source.stdout], [], [], 0)[0]

            wait_for(begun, "the drag to begin")
            for step in range(10):
                run("xdotool", "mousemove", "--window", app.window, 300 + step, 300, "sleep", 0.03)
            run("xdotool", "mouseup", 1)
            yield
        finally:
            source.kill()


def test_drag_and_drop(app):
    app.start()
    with drop(app, "--text", FIRST):
        app.expect_cell(1, 2, "Candidates: 2")
    with drop(app, app.file(f"{FIRST}\n{SECOND}", "één.txt"), app.file(f"{THIRD}\n" * 3, "b.txt")):
        wait_for(lambda: collections(app) == [("b", 3), ("één", 2)], "two collections")


driver.main(globals())
