"""The window on Wayland, under Weston with no screen and so no keyboard or pointer."""

import os
import shutil
import subprocess
from pathlib import Path

import driver
from driver import has_state, wait_for
from puzzles import Puzzle

SOCKET = "pencilmark-test"


def press(app, name, role=".*button"):
    assert app.first(name, role).do_action(0)


def test_every_page_and_a_hint(app):
    if not shutil.which("weston"):
        raise driver.Skip("Weston is absent")
    command = ["weston", "--backend=headless-backend.so", "--no-config", f"--socket={SOCKET}"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as weston:
        try:
            wait_for(Path(os.environ["XDG_RUNTIME_DIR"], SOCKET).exists, "Weston")
            app.environment.update(GDK_BACKEND="wayland", WAYLAND_DISPLAY=SOCKET, DISPLAY="")
            app.wait_for_window = lambda title: app.first(title, "frame|filler|window")
            puzzle = Puzzle.generate()
            app.play(puzzle.line)
            app.expect_cell(1, 1, puzzle.label(1, 1))
            press(app, "Hint")
            app.find("Show Where", ".*button")
            for page in "Create", "Layouts", "Library", "Play":
                press(app, page, "page tab")
                wait_for(lambda: has_state(app.first(page, "page tab"), "SELECTED"), page)
            app.expect_cell(1, 1, puzzle.label(1, 1))
            app.quit()
        finally:
            app.kill()
            weston.terminate()


if __name__ == "__main__":
    driver.main(globals())
