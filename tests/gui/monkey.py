"""Seeded random keys and clicks, with the window closed in the middle of whatever is running.

    tests/gui/headless /usr/bin/python3 tests/gui/monkey.py SEED SECONDS

Set PENCILMARK_BUILD to a build with sanitizers. Any crash or warning ends the run.
"""

import random
import shutil
import sys
import time

from driver import App, ask, cli

KEYS = (
    [f"{held}{digit}" for held in ("", "", "ctrl+", "alt+") for digit in range(1, 10)]
    + ["Left", "Right", "Up", "Down", "shift+Right", "shift+Down", "Tab", "Tab", "space"] * 2
    + ["Escape"] * 6
    + ["h"] * 5
    + "w a t k b n p s f d c o x l m v r plus".split()
    + "shift+l shift+k shift+f shift+p Delete shift+Delete".split()
    + "Return ctrl+z ctrl+z ctrl+shift+z ctrl+c ctrl+v ctrl+n ctrl+r ctrl+a ctrl+p F1".split()
)
# A file dialog would let the monkey write anywhere.
DIALOGS_TO_LEAVE = ("Open", "Save", "Export", "Select", "Choose")
ROUND_SECONDS = 25
PUZZLES = (
    "--method graded",
    "--method eliminate",
    "--method diagonal",
    "--rules jigsaw,anti-knight",
    "--rules jigsaw --level medium --style cells",
    "--rules anti-king --count 5",  # A collection, which opens the Library.
)


def click(chance, window):
    box = dict(line.split("=") for line in ask("getwindowgeometry", "--shell", window).split())
    if not box:
        return
    width, height = int(box["WIDTH"]), int(box["HEIGHT"])
    x, y = chance.randrange(10, width - 10), chance.randrange(55, max(height - 10, 56))
    if chance.random() < 0.12:  # The view switcher, and not the window's own buttons.
        x, y = width // 2 + chance.randrange(-290, 290) * width // 1120, 28
    button = chance.choice([1, 1, 1, 1, 3, 4, 5])
    ask("mousemove", "--window", window, x, y, "click", "--repeat", chance.randint(1, 2), button)


def act(app, chance):
    window = ask("getactivewindow")
    if ask("getwindowname", window).startswith(DIALOGS_TO_LEAVE):
        ask("key", "Escape")
    elif chance.random() < 0.01:
        ask("windowsize", app.window, *chance.choice([(370, 700), (760, 560), (1120, 820)]))
    elif chance.random() < 0.45:
        click(chance, window)
    else:
        ask("key", chance.choice(KEYS))


def main(seed, seconds):
    chance = random.Random(seed)
    app = App()
    app.environment["HOME"] = str(app.home)
    deadline = time.monotonic() + seconds
    actions = 0
    try:
        while time.monotonic() < deadline:
            options = chance.choice(PUZZLES).split()
            puzzle = cli("generate", "--json", *options, "--seed", chance.randrange(999))
            app.start(app.file(puzzle))
            round_end = time.monotonic() + ROUND_SECONDS
            while time.monotonic() < round_end and app.process.poll() is None:
                act(app, chance)
                actions += 1
            app.quit()
    finally:
        app.kill()
        shutil.rmtree(app.home)
    print(f"{actions} actions without a fault")


if __name__ == "__main__":
    main(int(sys.argv[1]), float(sys.argv[2]))
