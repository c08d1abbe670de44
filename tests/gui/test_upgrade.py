"""The window on a data folder that a release wrote."""

import json
import shutil
from pathlib import Path

import driver

RELEASED = Path(__file__).resolve().parents[1] / "compat/9068370/data"


def test_games_collections_and_finds_of_a_release_are_all_there(app):
    shutil.copytree(RELEASED, app.games.parent)
    app.start()
    app.expect_cell(1, 1, "Placed: 3")
    app.keys("ctrl+z")
    app.expect_cell(1, 1, "Candidates: 3 4 5 8 9")

    app.click("Library", "page tab")
    app.find("In Progress, 2", "list item")
    app.click("Evening, 6", "list item")
    app.find("Puzzle 3; Expert.*", "list item")

    finds = (RELEASED / "hunts/candidates.jsonl").read_text().splitlines()
    best = json.loads(finds[-1])["puzzle"]
    app.click("Create")
    app.click("Hunt…")
    app.wait_for_window("Hunt")
    app.see(f"^{729 - best.count('.')} candidates")


if __name__ == "__main__":
    driver.main(globals())
