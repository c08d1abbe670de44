"""The Hunt dialog."""

import json
import re
from pathlib import Path
from typing import Any

from driver import App, cli, main, wait_for


def open_hunt(app: App) -> None:
    app.start()
    app.click("Create")
    app.click("Hunt…")
    app.wait_for_window("Hunt")


def finds_file(app: App, name: str) -> Path:
    return app.home / f"data/pencilmark/hunts/{name}.jsonl"


def saved(app: App, name: str) -> list[Any]:
    path = finds_file(app, name)
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def count(find: Any) -> int:
    return 729 - str(find["puzzle"]).count(".")


def test_finds_survive_a_crash_and_are_resumed_and_played(app: App) -> None:
    open_hunt(app)
    app.click("Start Hunting")
    app.see("Your best")
    app.kill()
    before = saved(app, "candidates")

    open_hunt(app)
    app.see(f"^{count(before[-1])} candidates")
    app.click("Start Hunting")
    app.see(r"^[1-9]\d* puzzles tried")
    app.click("Stop")
    app.find("Start Hunting")
    after = saved(app, "candidates")
    assert after[: len(before)] == before
    counts = [count(find) for find in after]
    assert counts == sorted(set(counts))
    verdicts = cli("solve", finds_file(app, "candidates"))
    assert len(re.findall("^unique", verdicts, re.MULTILINE)) == len(after)

    app.click("Play", "push button|button")
    wait_for(lambda: after[-1]["puzzle"] in json.dumps(app.saved_games()), "the game")


def test_a_built_in_puzzle_is_kept_and_closing_ends_a_hunt(app: App) -> None:
    app.start()
    app.click("Layouts")
    app.click("The Idea")
    app.click("Hunt for the Hardest…")
    app.wait_for_window("Hunt")
    app.see("Built in")
    app.click("Keep")
    app.see("“Hunts”")
    app.click("Start Hunting")
    best = wait_for(lambda: saved(app, "classic"), "a find")[0]
    assert cli("rate", text=best["puzzle"]).strip() == best["rating"]
    app.keys("Escape")
    app.gone("Stop")
    app.quit()


def test_a_hunt_for_depth(app: App) -> None:
    open_hunt(app)
    app.click("What to hunt for|Most Candidates", "combo box")
    app.first("Deepest Classic Puzzle", "label")
    app.keys("End", "Up", "Return")
    app.see("No known classic puzzle")
    app.gone("Most Candidates")
    app.see("^Depth 2")
    app.point(app.find("Play", "push button|button"))
    app.click("Start Hunting")
    app.see("Your best")
    app.click("Stop")
    app.find("Start Hunting")
    best = saved(app, "deep-classic")[-1]
    depth = cli("rate", "--scale", "depth", text=best["puzzle"]).strip()
    assert best["rating"] == f"depth {depth}"
    app.see(f"^Depth {depth}")


def test_finds_that_cannot_be_saved_are_shown_and_saved_later(app: App) -> None:
    folder = finds_file(app, "candidates").parent
    folder.parent.mkdir(parents=True)
    folder.write_text("in the way")
    open_hunt(app)
    app.click("Start Hunting")
    app.see("The finds cannot be saved")
    app.see("Your best")
    app.click("Stop")
    app.find("Start Hunting")
    best = int(app.see(r"^\d+ candidates").split()[0])

    folder.unlink()
    app.click("Start Hunting")
    assert count(wait_for(lambda: saved(app, "candidates"), "the find")[0]) == best


if __name__ == "__main__":
    main(globals())
