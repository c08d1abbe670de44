"""A window in which nothing happens lets the processor sleep."""

import re
import time
from pathlib import Path

import driver
from driver import App
from puzzles import Puzzle

PUZZLE = Puzzle.generate("--level", "hard")
MOST_WAKE_UPS = 10  # A second.
SAMPLE_SECONDS = 2


def count_switches(app: App) -> dict[str, int]:
    """For each thread, how often it has gone to sleep. Being preempted depends on the machine's
    load, and is not counted."""
    assert app.process
    counts = {}
    for task in Path(f"/proc/{app.process.pid}/task").iterdir():
        try:
            status = (task / "status").read_text()
        except OSError:  # The thread has ended.
            continue
        counts[task.name] = int(re.findall(r"^voluntary_ctxt_switches:\s*(\d+)", status, re.M)[0])
    return counts


def expect_rest(app: App, place: str) -> None:
    """Waits for a quiet sample, since a transition or a blinking cursor takes a while to end."""
    deadline = time.monotonic() + driver.PATIENCE
    while True:
        before = count_switches(app)
        time.sleep(SAMPLE_SECONDS)
        after = count_switches(app)
        rate = sum(n - before.get(thread, 0) for thread, n in after.items()) / SAMPLE_SECONDS
        if rate < MOST_WAKE_UPS or time.monotonic() > deadline:
            break
    print(f"# {place}: {rate} wake-ups a second", flush=True)
    assert rate < MOST_WAKE_UPS, place


def start(app: App) -> None:
    app.setting("gtk-cursor-blink-timeout=1")
    app.play(PUZZLE.line)
    app.see("Hard · ")


def test_every_page_rests(app: App) -> None:
    start(app)
    clock = app.first(r".*\d:\d\d.*", "label")
    shown = clock.get_name()
    expect_rest(app, "Play")
    assert clock.get_name() != shown, "the clock is not running"
    for page in ("Create", "Layouts", "Library"):
        app.click(page, "page tab")
        expect_rest(app, page)


def test_it_rests_again_after_work(app: App) -> None:
    start(app)
    app.keys("h")
    app.first("Show Where", ".*button")
    expect_rest(app, "a hint")
    app.click("Create", "page tab")
    app.click("Generate")
    app.first("Play It", ".*button")
    expect_rest(app, "a generated puzzle")
    app.keys("alt+w")
    app.click("Pause")
    app.first("Resume", ".*button")
    expect_rest(app, "a paused generator")


def test_dialogs_rest(app: App) -> None:
    start(app)
    dialogs = {"ctrl+n": "New Game", "ctrl+p": "Print", "ctrl+comma": "Preferences", "F1": "Help"}
    for key, title in dialogs.items():
        app.keys(key)
        app.wait_for_window(title)
        expect_rest(app, title)
        app.keys("Escape")
        app.wait_for_window("Pencilmark")
    app.click("Create", "page tab")
    app.click("Hunt…")
    app.wait_for_window("Hunt")
    expect_rest(app, "Hunt")


if __name__ == "__main__":
    driver.main(globals())
