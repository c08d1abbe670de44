"""The print dialog, and the board as an image."""

import subprocess

import driver
from driver import run, wait_for
from puzzles import Puzzle

PUZZLE = Puzzle.generate("--level", "medium")


def open_dialog(app):
    app.keys("ctrl+p")
    app.wait_for_window("Print")


def export(app, name):
    app.click("Export PDF…")
    app.choose_file("Export PDF", app.home / name)
    app.see(f"Saved “{name}”")
    return run("pdfinfo", app.home / name), run("pdftotext", "-raw", app.home / name, "-")


def choose(app, mnemonic, *moves):
    """Picks from a row's list, which takes all keys for as long as it is open."""

    def count_choices():
        names = "This Puzzle|A New Booklet|Sheets|Book|Handout|A4|Letter|A5|6 × 9 in|Extreme"
        return len(app.nodes(names, "label"))

    closed = wait_for(count_choices)
    app.keys(f"alt+{mnemonic}")
    wait_for(lambda: count_choices() > closed, "the list to open")
    app.keys(*moves, "Return")
    wait_for(lambda: count_choices() == closed, "the list to close")


def test_export_the_game_as_it_stands(app):
    app.play(PUZZLE.line)
    app.keys(str(PUZZLE.truth(1, 1)))
    app.expect_cell(1, 1, f"Placed: {PUZZLE.truth(1, 1)}")
    left = sum(len(cell.split()) - 1 for cell in app.cells())
    open_dialog(app)
    app.see("Page 1 of 1")
    app.keys("alt+t")
    app.type("Tea <b>break")
    choose(app, "a", "Down")
    app.click("6 to a Page")
    app.see("Below 6 pt")
    app.click("2 to a Page")
    app.gone("Below 6 pt.*")
    app.keys("alt+s")
    app.see("Page 1 of 2")
    app.click("Next Page")
    app.see("Page 2 of 2")

    info, text = export(app, "game.pdf")
    assert "Tea <b>break" in info and "(letter)" in info and "Pages:           2" in info
    board = text.partition("Puzzles")[2].partition("1. Medium")[0]
    assert sum(letter.isdigit() for letter in board) == left


def switch(app, name, role="switch|check box"):
    """By keyboard, which reaches a row that is scrolled out of view."""
    control = app.first(name, role)
    for _ in range(40):
        if driver.has_state(control, "FOCUSED"):
            break
        app.keys("Tab")
    app.keys("space")


def test_a_book(app):
    app.play(PUZZLE.line)
    open_dialog(app)
    choose(app, "n", "Down")
    app.point(app.first("Other Puzzles", ".*button"))
    app.keys("alt+z", "ctrl+a", "3", "Tab")
    choose(app, "m", "Down")
    app.see("Page 1 of 12")
    app.keys("alt+Right")
    app.see("Pages 2–3 of 12")
    app.keys("alt+Right", "alt+Right", "alt+Left")
    app.see("Pages 4–5 of 12")
    app.keys("alt+u")
    app.type("A. Setter")
    app.keys("alt+y")
    app.wait_for_window("Typeface")
    app.type("Monospace")
    app.click("Select")
    app.wait_for_window("Print")
    family = app.see("Mono")
    info, text = export(app, "book.pdf")
    assert "A. Setter" in info and "419.528 x 595.276" in info, info
    assert "Contents" in text and "Solution on page 12" in text and "Seed" not in text
    assert "Mono" in run("pdffonts", app.home / "book.pdf"), family


def test_a_handout_on_either_path(app):
    app.play(Puzzle.generate("--level", "expert").line)
    open_dialog(app)
    choose(app, "m", "Down", "Down")
    app.keys("alt+w")
    app.see("Page 1 of 2")
    info, short = export(app, "short.pdf")
    assert "Pages:           2" in info and "How to Play" in short and "Key Steps" in short
    switch(app, "Easiest Steps First")
    info, easiest = export(app, "easiest.pdf")
    assert "Pages:           2" in info and "Key Steps" in easiest and easiest != short


def test_a_failed_export_is_reported(app):
    """The folder goes while the export waits for its puzzles."""
    folder = app.home / "folder"
    folder.mkdir()
    app.play(PUZZLE.line)
    open_dialog(app)
    choose(app, "n", "Down")
    app.point(app.first("Other Puzzles", ".*button"))
    app.keys("alt+z", "ctrl+a", "9", "9", "9", "Tab")
    app.click("Export PDF…")
    app.choose_file("Export PDF", folder / "booklet.pdf")
    app.wait_for_window("Print")
    folder.rmdir()
    app.keys("alt+z", "ctrl+a", "1", "Tab")
    app.see("Could not save")


def test_a_new_booklet_with_cancel(app):
    app.play(PUZZLE.line)
    open_dialog(app)
    choose(app, "n", "Down")
    app.point(app.first("Other Puzzles", ".*button"))  # The new rows must be on screen first.
    app.keys("alt+z", "ctrl+a", "9", "9", "9", "Tab")
    app.click("Cancel")
    app.see("No puzzles have been generated")
    app.keys("alt+z", "ctrl+a", "3", "Tab")
    info, text = export(app, "booklet.pdf")
    assert "Pages:           4" in info and "Easy to Hard" in text and "3. Hard" in text

    app.keys("alt+z", "ctrl+a", "9", "9", "9", "Tab")
    app.click("Print…")
    app.keys("Escape")
    app.wait_for_window("Pencilmark")
    app.see("nothing was saved or printed")


def search(node, name):
    """Looks everywhere, as the driver leaves out what is in the cells of a list."""
    if node is None or node.get_name() == name:
        return node
    children = map(node.get_child_at_index, range(node.get_child_count()))
    return next(filter(None, (search(child, name) for child in children)), None)


def open_the_systems_dialog(app):
    app.play(PUZZLE.line)
    open_dialog(app)
    app.click("Print…")
    app.first("Preview", "push button")
    dialog = app.root.get_child_at_index(app.root.get_child_count() - 1)
    app.point(wait_for(lambda: search(dialog, "Print to File"), "the printer"))
    run("xdotool", "click", 1)


def test_a_preview_is_not_called_a_print(app):
    shown = app.home / "shown.pdf"
    app.setting(f"gtk-print-preview-command=mv %f {shown}")
    open_the_systems_dialog(app)
    app.click("Preview", "push button")
    wait_for(shown.exists, "the preview")
    assert "1. Medium" in run("pdftotext", "-raw", shown, "-")
    app.wait_for_window("Print")
    assert not app.nodes("Sent to the printer|Could not print.*")


def test_the_systems_dialog(app):
    open_the_systems_dialog(app)
    app.click("Print", "push button")
    app.see("Sent to the printer")
    assert "1. Medium" in run("pdftotext", "-raw", app.home / "output.pdf", "-")


def test_copy_and_export_as_an_image(app):
    def copied():
        command = ["xclip", "-selection", "clipboard", "-out", "-target", "image/png"]
        return subprocess.run(command, capture_output=True).stdout[1:4] == b"PNG"

    app.play(PUZZLE.line)
    app.keys("F10", "c", "i")
    wait_for(copied, "an image on the clipboard")
    app.keys("F10", "e", "v")
    app.choose_file("Export an Image", app.home / "board.svg")
    wait_for((app.home / "board.svg").exists)
    glyphs = (app.home / "board.svg").read_text().count("<use ")
    assert glyphs == len(PUZZLE.line.replace(".", ""))


if __name__ == "__main__":
    driver.main(globals())
