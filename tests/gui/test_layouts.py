"""The Layouts page."""

import csv
import json
import re
import shutil
from pathlib import Path
from typing import Any

from driver import App, cli, main, run, wait_for

EMPTY = "." * 81


def start(app: App, mode: str = "Explore") -> None:
    app.start()
    app.click("Layouts")
    app.click(mode)


def givens(app: App) -> str:
    return "".join(label[7] if label.startswith("Given") else "." for label in app.cells())


def info(puzzle: str) -> Any:
    return json.loads(cli("info", "--json", text=puzzle))


def wait_for_puzzle(app: App, other_than: str = EMPTY) -> str:
    """The board passes through mixtures of two puzzles while it is read or animated."""

    def settled() -> str | None:
        puzzle = givens(app)
        unique = puzzle != other_than and cli("solve", text=puzzle).startswith("unique")
        return puzzle if unique and puzzle == givens(app) else None

    return wait_for(settled, "a new puzzle")


def rating(puzzle: str) -> float:
    return float(cli("rate", text=puzzle).split("/")[0])


def test_an_example_shows_its_anomalies_and_can_be_played(app: App) -> None:
    start(app, "The Idea")
    app.see("not Sudoku X")
    app.click("Easter Monster, by JPF")
    app.see("By JPF")
    app.see("2\nAnomalies")
    app.see("Same column of boxes as the 9 in r8c6")
    app.expect_cell(4, 4, "Given: 9; In conflict")
    app.click("Play This Puzzle")
    wait_for(app.saved_games, "a game")


def test_a_typed_clash_is_explained_mended_and_undone(app: App) -> None:
    start(app)
    app.click("Givens")
    app.click_cell(1, 1)
    app.keys("5", "Down", "End", "5")
    app.see("Same row of boxes as the 5 in r2c9")
    app.see(r"10000\+\nSolutions")
    app.click("Mend")
    app.see("0\nAnomalies")
    app.keys("ctrl+z")
    app.see("1\nAnomaly")
    app.paste(cli("generate", "--method", "diagonal", "--anomalies", 0, "--seed", 1))
    app.see("1\nSolution")
    app.see("0\nAnomalies")


def test_a_fill_keeps_to_locks_and_blanks_and_outlives_a_restart(app: App) -> None:
    start(app)
    app.point(app.find(role="spin button"), across=0.15)
    run("xdotool", "click", 1)
    app.keys("Down", "Down")
    app.click_cell(5, 5)
    app.click("Arrangement 231; Box 5.*")
    app.click("Lock Box 5")
    app.keys("alt+7")
    app.click("Arrangement 312; Digit 7.*")
    app.click("Lock Digit 7")
    app.click_cell(4, 5, button=3)
    app.keys("shift+s", "f")
    puzzle = wait_for_puzzle(app)
    facts = info(puzzle)
    assert facts["anomalies"] == 0 and puzzle[31] == "."
    assert "231" in facts["box_arrangements"][4] and "312" in facts["digit_arrangements"][6]

    app.quit()
    app.start()
    app.click("Layouts")
    app.find("Box 5; Arrangement 231; Locked")
    assert wait_for_puzzle(app) == puzzle


def test_the_commands_change_the_puzzle_and_fill_the_gallery(app: App) -> None:
    start(app)
    first = cli("generate", "--method=diagonal", "--anomalies=0", "--level=hard", "--seed=1")
    app.paste(first)
    assert wait_for_puzzle(app) == first
    app.keys("r")
    app.see("No given is spare")
    app.keys("a")
    second = wait_for_puzzle(app, first)
    assert info(second)["anomalies"] == 1 and not info(second)["minimal"]
    app.keys("h")
    app.click("Gallery")
    wait_for(lambda: len(app.nodes(r"\w+ · [\d.]+", "list item")) == 2, "two rated puzzles")
    rows = [row.get_name() for row in app.nodes(r"\w+ · [\d.]+", "list item")]
    assert float(rows[0].split()[-1]) > float(rows[1].split()[-1]) == rating(second)
    app.click(rows[1])
    wait_for(lambda: givens(app) == second, "the gallery's puzzle")
    app.click("Empty")
    app.see("The gallery was emptied")
    assert not app.nodes(rows[0])
    app.click("Undo", "push button")
    app.find(rows[0])


def test_a_hand_built_layout_is_mended_finished_and_hunted_from(app: App) -> None:
    start(app)
    app.click_cell(1, 1)
    app.keys("5", "End", "5")
    app.see("The 2 givens on red leave no solution")
    app.keys("6")
    app.gone(".*givens on red.*")
    app.click("Finish It")
    puzzle = wait_for_puzzle(app)
    assert puzzle[0] + puzzle[8] == "56" and info(puzzle)["anomalies"] == 0

    easy = cli("generate", "--method=diagonal", "--level=hard", "--seed=1")
    app.paste(easy)
    assert wait_for_puzzle(app, puzzle) == easy
    hunts = app.home / "data/pencilmark/hunts"
    hunts.mkdir()
    record = json.dumps({"puzzle": puzzle, "rating": "12.5/1.2/1.2"}) + "\n"
    (hunts / "classic.jsonl").write_text(record)
    app.click("Hunt…")
    app.click("Start Hunting")
    app.see("From the board")
    app.click("Stop")
    app.find("Start Hunting")
    app.click("Send to the Board")
    assert rating(wait_for_puzzle(app, easy)) > rating(easy)
    assert (hunts / "classic.jsonl").read_text() == record


def test_making_it_harder_shows_its_best_so_far(app: App) -> None:
    start(app, "The Idea")
    app.click("Golden Nugget, by tarek")
    before = wait_for_puzzle(app)
    app.keys("h")
    app.see(r"to beat 11\.\d\. The best so far rates \d")
    assert any(label.startswith("Placed") for label in app.cells())
    app.keys("Escape")
    wait_for(lambda: givens(app) == before, "the setter's own puzzle")


def test_the_first_release_s_work_moves_to_the_data_folder(app: App) -> None:
    settings = app.home / "config/glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parent.parent / "models/editing/release-1.keyfile", settings)
    app.start()
    wait_for(lambda: not re.search("draft=|gallery=|sketch=", settings.read_text()), "the move")
    app.quit()

    settings.unlink()  # A backup has the data folder alone.
    start(app)
    app.find("Box 5; Arrangement 231; Locked")
    assert givens(app).startswith("6....24...8.1")
    app.click("Gallery")
    app.click("Extreme · 11.6")
    app.see("By JPF")
    assert len(app.nodes(r"\w+ · [\d.]+", "list item")) == 3
    app.click("Create")
    app.click("Editor")
    app.expect_cell(9, 9, "Given: 4")


def test_the_experiment_exports_what_the_command_line_finds(app: App) -> None:
    start(app, "Experiment")
    app.point(app.find("Puzzles of each kind", "spin button"), across=0.2)
    run("xdotool", "click", 1)
    app.keys("ctrl+a", "1", "0", "Tab")
    app.click("Start")
    app.find("Start Again")
    seed = re.findall(r"\d+", app.see(r"Seed \d+"))[0]
    app.click("Export")
    app.click("Figures for a Spreadsheet…", "menu item")
    path = app.home / "samples.csv"
    app.choose_file("Export the Samples", path)
    text = wait_for(lambda: path.read_text() if path.exists() else "", "the file")
    printed = cli("layouts", "--count", 10, "--seed", seed, "--csv").splitlines()
    assert [",".join(row[:6]) for row in csv.reader(text.splitlines())] == printed
    from_sheet = cli("info", "--json", path)

    app.click("Export")
    app.click("Puzzles, with Layout and Seed…", "menu item")
    path = app.home / "samples.jsonl"
    app.choose_file("Export the Samples", path)
    wait_for(lambda: path.exists() and path.read_text(), "the file")
    read = [json.loads(line) for line in cli("info", "--json", path).splitlines()]
    for line, found in zip(from_sheet.splitlines(), read, strict=True):
        assert json.loads(line) == found | {"rating": found["rating"].partition("/")[0]}
    assert [found["title"] for found in read[:3]] == ["Random", "Cell rule only", "Pure"]
    assert [(found["puzzle"], found["seed"], found["index"]) for found in read] == [
        (row["puzzle"], int(seed), int(row["index"])) for row in csv.DictReader(text.splitlines())
    ]

    pure = [row for row in csv.DictReader(text.splitlines()) if row["layout"] == "pure"]
    app.click("Explore the Hardest")
    assert wait_for_puzzle(app) == max(pure, key=lambda row: float(row["rating"]))["puzzle"]
    app.click("Experiment")
    app.click("Start Again")  # Closing in the middle of it must be clean.


if __name__ == "__main__":
    main(globals())
