"""Sending puzzles to other sites and programs, and bringing them from there."""

import csv
import json

import driver
from driver import cli, wait_for
from puzzles import Puzzle, nearly_solved

PUZZLE = Puzzle.generate()


def share(app, *switches, to, start):
    app.keys("F10", "s")
    app.wait_for_window("Share")
    for keys in switches:
        app.keys(keys)
    app.click(to, "list item")
    app.wait_for_window("Pencilmark")
    app.see(f"Copied for {to}")
    return wait_for(lambda: app.clipboard().startswith(start) and app.clipboard())


def candidates_in(text):
    return cli("convert", "--to", "candidates", text=text)


def test_each_destination_gets_its_form(app):
    app.play(PUZZLE.line)
    app.keys(f"ctrl+{PUZZLE.false(1, 1)[0]}")
    app.expect_cell(1, 1, PUZZLE.label(1, 1, without=PUZZLE.false(1, 1)[:1]))
    link = share(app, to="SudokuPad", start="https://sudokupad.app/fpuzzles")
    assert candidates_in(link) == PUZZLE.line
    assert share(app, to="Sukaku Explainer", start=PUZZLE.line[:9]) == PUZZLE.line
    post = share(app, "alt+p", to="Forum post", start="[code]\n")
    assert candidates_in(post).count(".") == PUZZLE.line.count(".") + 1


def test_a_variant_comes_from_a_link_and_goes_only_where_it_works(app):
    app.play(nearly_solved(0, 1))
    app.paste(cli("convert", "--to", "fpuzzles", "--rules", "x", text=PUZZLE.line))
    app.expect_cell(1, 1, PUZZLE.label(1, 1))
    app.resize(360, 640)
    app.keys("F10", "c")
    app.first("729-character line", ".*")
    assert not app.nodes("81-character line")
    app.keys("Escape")
    app.gone("729-character line")
    app.keys("F10", "s")
    app.see("Only those that can take this puzzle")
    assert app.nodes("Open in SudokuPad") and not app.nodes("HoDoKu")
    app.keys("Escape")
    app.wait_for_window("Pencilmark")


def test_the_browser_is_given_the_link(app):
    opened = app.home / "opened"
    browser = app.file(f'printf %s "$1" > {opened}', "browser.sh")
    applications = app.home / "browser/applications"
    applications.mkdir(parents=True)
    (applications / "browser.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Browser\nExec=sh {browser} %u\n"
    )
    (applications / "mimeapps.list").write_text(
        "[Default Applications]\nx-scheme-handler/https=browser.desktop\n"
    )
    shared = app.environment.get("XDG_DATA_DIRS", "/usr/share")
    app.environment["XDG_DATA_DIRS"] = f"{applications.parent}:{shared}"
    app.play(PUZZLE.line)
    app.keys("F10", "s")
    app.wait_for_window("Share")
    app.click("Open in f-puzzles")
    link = wait_for(lambda: opened.exists() and opened.read_text())
    assert link == cli("convert", "--to", "fpuzzles", text=PUZZLE.line)


def export_one(app, downs, name):
    app.start(app.file(f"# title: =1+1\n{PUZZLE.line}\n{nearly_solved(0, 1)}\n"))
    app.first("Puzzle 2; Easy.*", "list item")
    app.click("Select")
    app.see("0 selected")
    app.click("=1\\+1; .*")
    app.see("1 selected")
    app.click("Export As")
    app.first("JSON with ratings", ".*")
    app.keys(*["Down"] * downs, "Return")
    app.choose_file("Export Puzzles", app.home / name)
    wait_for((app.home / name).exists)
    return (app.home / name).read_text()


def test_the_library_exports_csv_with_ratings(app):
    (row,) = csv.DictReader(export_one(app, 1, "one.csv").splitlines())
    assert (row["puzzle"], row["title"]) == (PUZZLE.line, "'=1+1")
    assert row["rating"] == cli("rate", text=PUZZLE.line)


def test_the_library_exports_json_with_ratings(app):
    (entry,) = json.loads(export_one(app, 2, "one.json"))
    assert (entry["title"], entry["rating"]) == ("=1+1", cli("rate", text=PUZZLE.line))


driver.main(globals())
