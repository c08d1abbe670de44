"""The Library page, and the ways in which many puzzles come into it."""

import json
import select
import subprocess
from contextlib import contextmanager
from urllib.parse import unquote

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


def play(app, row):
    app.click(row, "list item")
    app.click("Play|Continue", "push button")


def choose(app, button, item):
    """GTK does not tell where a menu's items are, so the keyboard goes there."""
    app.click(button, ".*button")
    try:
        wait_for(lambda: app.nodes(role=".*menu item"), seconds=10)
    except AssertionError:  # A click can be lost just after the same menu has closed.
        app.click(button, ".*button")
    node = app.first(item, ".*menu item")
    for _ in range(20):
        if driver.has_state(node, "FOCUSED"):
            app.keys("Return")
            app.gone(item)
            return
        before = focused(app)
        app.keys("Down")
        wait_for(lambda: focused(app) not in (None, before), "the next item")
    raise AssertionError(f"could not reach “{item}”")


def focused(app):
    items = app.matches(".*", ".*menu item")
    return next((item.path for item in items if driver.has_state(item, "FOCUSED")), None)


def answer(app, heading, text):
    app.wait_for_window(heading + "|")
    app.type(text)
    app.keys("Return")
    app.wait_for_window("Pencilmark")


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
    play(app, "Classic [A-Z]{3}; Easy · .*; 50% filled · .* · 79 givens")
    app.expect_cell(1, 1, "Placed: 1")
    app.keys("Right", "2")
    app.expect_cell(1, 2, "Placed: 2")
    open_library(app, "Best Times")
    app.find("Finished, 1", "list item")
    app.find(r"\d+:\d\d; Classic [A-Z]{3}; No hints; Today", "list item")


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
    play(app, ".*50% filled.*")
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
    app.see("Opened 12 puzzles · 10 duplicates")
    app.resize(1110, 560)
    app.first("Puzzle 1; Easy.*", "list item")
    app.keys("ctrl+f", "Return", "End")
    choose(app, "Sort", "Candidates")
    wait_for(lambda: app.first("Puzzle .*", "list item").get_name().startswith("Puzzle 12;"))
    choose(app, "Sort", "Reversed")
    wait_for(lambda: app.first("Puzzle .*", "list item").get_name().startswith("Puzzle 1;"))
    app.keys("F2")
    answer(app, "Rename the Collection", "Dozen")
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


def open_titled(app, *titles):
    lines = [json.dumps({"puzzle": nearly_solved(*range(n + 1)), "title": title})
             for n, title in enumerate(titles)]
    app.start(app.file("\n".join(lines), "Mine.jsonl"))
    expect_rows(app, *titles)


def test_a_preview_starts_no_game_and_leads_to_the_other_pages(app):
    open_titled(app, "Ash", "Birch", "Cedar")
    app.click("Birch; .*")
    app.see(r"^Easy · 1\.0 · Effort 2$")
    app.see("^Hidden single$")
    app.see("^2 steps$")
    app.keys("Down")
    app.see("^3 steps$")
    app.click("Hardest")
    app.see("^Step 1 of 3: Hidden single")
    app.click("Rename…")
    answer(app, "Rename the Puzzle", "<b>Cypress")
    expect_rows(app, "Ash", "Birch", "<b>Cypress")

    for button, title in ("Print…", "Print.*"), ("Share…", "Share.*"):
        app.click(button, "push button")
        app.wait_for_window(title)
        app.keys("Escape")
        app.wait_for_window("Pencilmark")
    for button, tab in ("Edit", "Create"), ("Layouts", "Layouts"):
        app.click(button, "push button")
        wait_for(lambda: driver.has_state(app.find(tab, "page tab"), "SELECTED"), tab)
        draft = app.games.parent / ("editor.json" if tab == "Create" else "layout.json")
        wait_for(lambda: draft.exists() and "<b>Cypress" in draft.read_text(), "the draft")
        open_library(app)
    assert not app.saved_games()

    play(app, "Ash; .*")
    app.expect_cell(1, 1, "Candidates: 1")
    open_library(app)
    play(app, "Birch; .*")
    app.expect_cell(1, 2, "Candidates: 2")
    open_library(app, "In Progress")
    for old, new in ("Ash", "Stored"), ("Birch", "Open"):
        app.click(old + "; .*")
        app.keys("F2")
        answer(app, "Rename the Puzzle", new)
        app.find(new + "; .*", "list item")
    assert len(app.saved_games()) == 2


def test_a_narrow_window_shows_the_preview_in_place_of_the_list(app):
    open_titled(app, "Ash", "Birch")
    app.resize(360, 720)
    app.gone("Share…")
    app.click("Birch; .*")
    app.see("^2 steps$")
    app.keys("alt+Left")
    app.gone("Share…")
    app.keys("Up", "Return")
    app.see("^1 step$")
    assert not app.saved_games()


def test_search_finds_what_rows_show_and_the_techniques_needed(app):
    easy = cli("generate", "--seed", 11, "--count", 11, "--json")
    fish = cli("generate", "--seed", 11, "--requires", "x-wing", "--json")
    app.start(app.file(f"{easy}\n{fish}", "Dozen.jsonl"))
    app.first("Puzzle 1; Easy.*", "list item")
    for words, row in ("11", "Puzzle 11"), ("puzzle 12", "Puzzle 12"), ("PUZZLE 1", "Puzzle 1"), \
            ("x wing", "Puzzle 12"):
        app.keys("ctrl+f", "ctrl+a")
        app.type(words)
        expect_rows(app, row)


def drag(app, source, target):
    app.point(app.find(source, "list item"))
    run("xdotool", "mousedown", 1)
    for _ in range(8):
        run("xdotool", "mousemove_relative", "--", 4, 0, "sleep", 0.05)
    app.point(app.find(target, "list item"))
    for _ in range(8):
        run("xdotool", "mousemove_relative", 1, 0, "sleep", 0.05)
    run("xdotool", "mouseup", 1)


def test_a_collection_is_ordered_by_hand(app):
    open_titled(app, "Ash", "Birch", "Cedar", "Date")
    app.click("Ash; .*")
    app.keys("alt+Down", "alt+Down")
    expect_rows(app, "Birch", "Cedar", "Ash", "Date")
    app.find("Ash; .*; 3", "list item")
    choose(app, "Puzzle Menu", "Move To…")
    answer(app, "Move to Place", "4")
    expect_rows(app, "Birch", "Cedar", "Date", "Ash")
    app.keys("ctrl+z")
    expect_rows(app, "Birch", "Cedar", "Ash", "Date")
    drag(app, "Date; .*", "Birch; .*")
    expect_rows(app, "Date", "Birch", "Cedar", "Ash")
    choose(app, "Sort", "Title")
    choose(app, "Sort", "Reversed")
    expect_rows(app, "Date", "Cedar", "Birch", "Ash")
    choose(app, "Sort", "Keep This Order")
    app.find("Cedar; .*; 2", "list item")


def stored_book(app):
    """The print settings, and each puzzle's candidates."""
    (path,) = app.games.parent.glob("collections/*.pencilmarks")
    head, *rows = (line.split("\t") for line in path.read_text().splitlines())
    return json.loads(unquote(head[6])) if head[6:] else None, [row[2] for row in rows]


def test_a_booklet_is_kept_changed_and_printed_again(app):
    app.start()
    open_library(app)
    app.click("New Booklet…")
    app.wait_for_window("Print.*")
    pages = app.see(r"^Page 1 of \d+")
    app.click("Keep")
    app.wait_for_window("Pencilmark")
    app.click("Puzzle 2; Easy.*")
    settings, puzzles = stored_book(app)
    assert settings

    choose(app, "Puzzle Menu", "Replace with a New Puzzle")
    app.see("Replaced “Puzzle 2”")
    app.find("Puzzle 2; Easy.*", "list item")
    changed = stored_book(app)[1]
    assert [n for n, puzzle in enumerate(puzzles) if puzzle != changed[n]] == [1]
    app.keys("ctrl+z")
    wait_for(lambda: stored_book(app)[1] == puzzles, "the old puzzle")
    app.quit()

    app.start()
    open_library(app, "Booklet")
    app.first("Puzzle 1; .*", "list item")
    app.keys("ctrl+p")
    app.wait_for_window("Print.*")
    app.see(f"^{pages}$")


def test_the_editors_puzzle_replaces_one(app):
    open_titled(app, "Ash", "Birch", "Cedar")
    app.click("Edit", "push button")
    app.board()
    open_library(app)
    app.click("Cedar; .*")
    choose(app, "Puzzle Menu", "Replace with the Editor’s Puzzle")
    expect_rows(app, "Ash", "Birch", "Ash")
    choose(app, "Filter", "Duplicates")
    expect_rows(app, "Ash")


def test_the_bin_shows_what_it_holds(app):
    open_titled(app, "Ash", "Birch", "Cedar")
    app.click("Select")
    app.click("Ash; .*")
    app.click("Cedar; .*")
    app.click("Move to the Bin")
    app.click("Bin, 2")
    expect_rows(app, "Ash", "Cedar")
    app.click("Cedar; .*From “Mine”.*")
    app.see("^3 steps$")
    app.click("Restore")
    expect_rows(app, "Ash")
    app.click("Mine, 2")
    expect_rows(app, "Birch", "Cedar")
    choose(app, "List Menu", "Delete the Collection")
    app.click("Bin, 2")
    app.click("Mine; 2 puzzles.*")
    app.find("Birch; Easy.*", "list item")


def restart_with_grade(app, fields):
    """Plays a puzzle, and replaces its line in the cache of ratings, whose path it returns."""
    cache = app.games.parent / "ratings-1"
    app.play(FIRST)
    wait_for(lambda: cache.exists() and " unique exact " in cache.read_text(), "its rating")
    app.quit()
    key = cache.read_text().split()[0]
    cache.write_text(f"{key} {fields} .\n")
    app.start()
    return cache


def test_a_rating_that_timed_out_is_taken_up_again(app):
    cache = restart_with_grade(app, "unique cut-short 85 10 10 0 5000 0  0+")
    wait_for(lambda: " unique exact " in cache.read_text(), "a better rating")
    open_library(app)
    app.find("Classic [A-Z]{3}; Easy · .*", "list item")


def test_depth_stands_beside_a_lower_bound(app):
    restart_with_grade(app, "unique cut-short 119 10 10 0 60000 0  4+")
    app.see("^Extreme · 11.9")
    app.click("Details")
    app.see(r"^Depth 4\+")
    app.keys("Escape")
    open_library(app)
    app.click("Classic [A-Z]{3}; Extreme.*")
    app.see(r"11\.9\+ · Depth 4\+")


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

    play(app, "b; .*")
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
