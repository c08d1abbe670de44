"""Whatever happens to the disk or the program, no game is lost, and the player is told."""

import json
import os
import random
import resource
import signal
import subprocess
import sys

import driver
from driver import App, area, run, wait_for
from puzzles import board, nearly_solved

PUZZLE = nearly_solved(0, 1, 2, 3)


def launch_through(app, *wrapper):
    command = [*wrapper, str(driver.BUILD / "app/pencilmark")]
    app.launch = lambda *files: subprocess.Popen(
        [*command, *files], env=app.environment, stdout=sys.stderr
    )


def moves(app):
    """The number of moves in each saved game."""
    return sorted(game["current"] for game in app.saved_games())


def play_one_move(app):
    app.play(PUZZLE)
    app.keys("1")
    wait_for(lambda: moves(app) == [1], "the move to be saved")


def limit_file_size(app, size):
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_full_disk(app):
    """A limit on the size of files cuts writes short in the same way."""
    launch_through(app, "env", "--ignore-signal=XFSZ")
    play_one_move(app)
    limit_file_size(app, 600)
    app.keys("Right", "2")
    app.see("The game could not be saved")
    app.paste(nearly_solved(0, 1))
    app.expect_cell(1, 1, "Candidates: 1")
    app.click("Library", "page tab")
    app.find(".*Not saved · 50% filled.*", "list item")
    app.keys("ctrl+q")
    app.see("2 Games Could Not Be Saved")
    app.keys("Escape")
    assert moves(app) == [1]

    limit_file_size(app, resource.RLIM_INFINITY)
    app.quit()
    assert moves(app) == [0, 2]


def test_read_only_folder_and_a_copy_that_opens_whole_elsewhere(app):
    if os.geteuid() == 0:
        launch_through(app, "setpriv", "--bounding-set=-dac_override")
    play_one_move(app)
    corner = area(app.cell(9, 9))
    app.games.chmod(0o500)
    app.keys("Right", "2", "Right", "3", "ctrl+z")
    app.find("Not Saved", ".*button")
    before = app.cells()
    assert area(app.cell(9, 9)) == corner
    app.click("Not Saved")
    app.see("could not be saved.*Permission denied")
    app.find("Save a Copy…", "push button").do_action(0)
    copy = app.home / "copy.pencilmark"
    app.choose_file("Save a Copy of the Game", copy)
    wait_for(copy.exists, "the copy")
    assert moves(app) == [1]
    app.kill()
    app.games.chmod(0o700)

    other = App()
    try:
        other.start(copy)
        wait_for(lambda: other.cells() == before, "the same board")
        wait_for(other.saved_games, "the game to be kept")
        for key in ("puzzle", "history", "current", "bookmarks"):
            assert other.saved_games()[0][key] == json.loads(copy.read_text())[key]
        other.keys("ctrl+shift+z")
        other.expect_cell(1, 3, "Placed: 3")
    finally:
        other.kill()


def test_damaged_and_newer_files(app):
    play_one_move(app)
    app.quit()
    (path,) = app.games.iterdir()
    whole = path.read_text()
    newer = whole.replace('"version" : 1', '"version" : 999')
    path.write_text(whole[:500])
    path.with_stem("00000000-0000-4000-8000-000000000000").write_text(newer)

    app.start()
    app.see("The saved game is damaged.*The file is kept as")
    app.click("Library", "page tab")
    app.see("1 file of the library could not be read")
    app.click("Details")
    assert "newer version" in driver.Atspi.Text.get_text(app.find("Details", "text"), 0, -1)
    assert {kept.read_text() for kept in app.games.iterdir()} == {whole[:500], newer}


def test_second_launch_with_a_bus(app):
    play_one_move(app)
    assert app.launch().wait(driver.PATIENCE) == 0
    assert app.launch(app.file(nearly_solved(0, 1))).wait(driver.PATIENCE) == 0
    app.expect_cell(1, 1, "Candidates: 1")
    assert len(app.nodes("Pencilmark", "frame")) == 1
    app.quit()
    assert moves(app) == [0, 1]


def test_second_launch_without_a_bus(app):
    play_one_move(app)
    second = App()
    second.environment = dict(
        app.environment, DBUS_SESSION_BUS_ADDRESS=f"unix:path={app.home}/no-bus", GTK_A11Y="none"
    )
    second.environment["G_DEBUG"] = "fatal-criticals"  # GTK warns that there is no bus.
    (path,) = app.games.iterdir()
    first_file = path.stat().st_ino
    second.process = second.launch()
    try:
        wait_for(lambda: second.wait_for_window("Pencilmark") != app.window, "a second window")
        wait_for(lambda: path.stat().st_ino != first_file or len(moves(app)) > 1, "it to resume")
        second.keys("Right", "2", "Right", "3")
        wait_for(lambda: 3 in moves(app), "its moves to be saved")
        second.quit()
    finally:
        second.kill()
    run("xdotool", "windowactivate", "--sync", app.window)
    app.keys("Right", "2")
    app.expect_cell(1, 2, "Placed: 2")
    if path.exists() and json.loads(path.read_text())["current"] == 3:
        app.see("The Library has both versions")
    app.quit()
    assert moves(app) == [2, 3]


def test_start_while_an_import_is_being_abandoned(app):
    """The import reads a pipe, and so outlasts its window for as long as the test likes."""
    play_one_move(app)
    pipe = app.home / "collection.txt"
    os.mkfifo(pipe)
    first = app.process
    assert app.launch(pipe).wait(driver.PATIENCE) == 0
    with open(pipe, "w") as collection:
        print(PUZZLE, file=collection, flush=True)
        first.terminate()
        wait_for(lambda: not driver.ask("getwindowname", app.window), "the window to close")
        app.start()
        app.expect_cell(1, 1, "Placed: 1")
    assert first.wait(driver.PATIENCE) == 0


def test_start_just_as_it_quits(app):
    """The first process is held still, so that it meets both requests together."""
    play_one_move(app)
    for pause in (None, 0, 0.03, 0.1):
        first = app.process
        if pause is None:
            first.send_signal(signal.SIGSTOP)
        first.terminate()
        run("sleep", pause or 0)
        second = app.launch()
        if pause is None:
            run("sleep", 0.5)
            first.send_signal(signal.SIGCONT)
        wait_for(lambda: first.poll() == 0 or second.poll() == 0, "one of the two to end")
        run("sleep", 0.5)
        (survivor,) = (process for process in (first, second) if process.poll() is None)
        app.launch, launch = lambda: survivor, app.launch
        app.start()
        app.launch = launch
        app.expect_cell(1, 1, "Placed: 1")


def test_kills_at_random_moments(app):
    """A long history makes each write slow enough to be hit."""
    app.play(board())
    app.quit()
    (path,) = app.games.iterdir()
    game = json.loads(path.read_text())
    game["history"] += ["struck:r9c9:1", "struck:r9c9:"] * 10000
    game["current"] = saved = 20000
    path.write_text(json.dumps(game))

    for _ in range(3):
        app.start()
        app.board()
        typing = ["xdotool", "key", "--delay", "20", *["ctrl+5"] * 30]
        with subprocess.Popen(typing):
            before = path.stat().st_ino
            wait_for(lambda: path.stat().st_ino != before, "a write")
            run("sleep", random.uniform(0.2, 0.3))
            app.kill()
        (after,) = app.saved_games()
        assert after["current"] >= saved and after["history"][:20001] == game["history"]
        saved = after["current"]
    assert saved > 20000


if __name__ == "__main__":
    driver.main(globals())
