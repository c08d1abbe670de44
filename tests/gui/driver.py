"""Drives the real window as a person would: keys and clicks go in through X, and what the window
shows is read back as a screen reader reads it. Run under ./headless."""

import contextlib
import functools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

# Warnings are fatal in the program under test, but not in the library that reads it.
APP_DEBUG = os.environ.pop("G_DEBUG", "")

import gi  # noqa: E402

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *ignored: None)

Atspi.set_timeout(30000, 30000)  # The default gives up on a busy machine.

T = TypeVar("T")
BUILD = Path(os.environ.get("PENCILMARK_BUILD", "build")).resolve()
PATIENCE = float(os.environ.get("PENCILMARK_PATIENCE", 30))
LEAVES = {"label", "image", "scroll bar", "separator", "table cell", "page tab"}
SLOT_PITCH = 0.285
PHONE_WIDTH = 360


class Skip(Exception):
    pass


def wait_for(condition: Callable[[], T | None], what: str = "", seconds: float = PATIENCE) -> T:
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            result = condition()
        except GLib.Error:  # A widget went away while it was being read.
            result = None
        if result:
            return result
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what or condition}")
        time.sleep(0.08)


def run(*command: object, text: str | None = None) -> str:
    return subprocess.run(
        [str(word) for word in command], input=text, text=True, check=True, stdout=subprocess.PIPE
    ).stdout


def ask(*words: object) -> str:
    """Runs xdotool on a window that may go at any moment; then the answer is empty."""
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def active_window() -> str:
    return ask("getactivewindow")


def cli(*arguments: object, text: str | None = None) -> str:
    return run(BUILD / "app/pencilmark-cli", *arguments, text=text).rstrip("\n")


def corpus(name: str) -> Path:
    path = Path(os.environ.get("PENCILMARK_CORPUS", "/nonexistent")) / name
    if not path.exists():
        raise Skip("the corpus is absent")
    return path


def has_state(node: Any, state: str) -> bool:
    return bool(node.get_state_set().contains(getattr(Atspi.StateType, state)))


def area(node: Any) -> tuple[int, int, int, int]:
    box = node.get_extents(Atspi.CoordType.WINDOW)
    return box.x, box.y, box.width, box.height


def label_text(node: Any) -> str:
    """The text of the labels that the widget says it is labelled by."""
    return " ".join(
        Atspi.Text.get_text(relation.get_target(index), 0, -1)
        for relation in node.get_relation_set()
        if relation.get_relation_type() == Atspi.RelationType.LABELLED_BY
        for index in range(relation.get_n_targets())
    )


def name_of(node: Any) -> str:
    """GTK 4.8 names a button with a mnemonic twice over: “_Save Save”. GTK 4.22 gives a menu item
    no name, only a relation to its label."""
    name = str(node.get_name() or "")
    if not name and role_of(node).endswith("menu item"):
        return label_text(node)
    twice = re.fullmatch(r"(.+) \1", name.replace("_", ""))
    return twice[1] if twice else name


@functools.cache
def role_of(node: Any) -> str:
    """Kept, since every question is a trip over the bus and a role never changes."""
    return str(node.get_role_name())


def call(bus: Any, name: str, path: str, interface: str, method: str) -> Any:
    return bus.call_sync(name, path, interface, method, None, None, 0, -1, None).unpack()[0]


@functools.cache
def accessibility_bus() -> Any:
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    address = call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )


@functools.cache
def window_at(root: Any, index: int, path: str) -> Any:
    window = root.get_child_at_index(index)
    if window is None or window.path != path:
        raise GLib.Error("the windows have changed")
    return window


def children(node: Any) -> Iterator[Any]:
    if role_of(node) != "application":
        return (node.get_child_at_index(index) for index in range(node.get_child_count()))
    # GTK 4.8 crashes when it is asked by number for a window that has just closed.
    interface = "org.a11y.atspi.Accessible"
    windows = call(accessibility_bus(), node.app.bus_name, node.path, interface, "GetChildren")
    return (window_at(node, index, path) for index, (_, path) in enumerate(windows))


def walk(node: Any, into_board: bool = False) -> Iterator[Any]:
    """The widgets on screen. The board's cells are many, and left out unless asked for."""
    for child in children(node):
        if child is None:
            continue
        yield child
        if role_of(child) not in LEAVES and (into_board or role_of(child) != "table"):
            yield from walk(child, into_board)


class App:
    """One profile, and the program running on it."""

    def __init__(self) -> None:
        self.home = Path(tempfile.mkdtemp())
        shutil.copytree(Path(os.environ["XDG_CONFIG_HOME"]), self.home / "config")
        self.environment = dict(
            os.environ,
            G_DEBUG=APP_DEBUG,
            # Spoils freed memory, whose use inside GTK or libadwaita even ASan would miss.
            G_SLICE="always-malloc",
            MALLOC_PERTURB_="165",
            XDG_DATA_HOME=str(self.home / "data"),
            XDG_CONFIG_HOME=str(self.home / "config"),
        )
        if (extents := BUILD / "tests/gui/libtrue-extents.so").exists():
            self.environment["LD_PRELOAD"] = str(extents)
        self.games = self.home / "data/pencilmark/games"
        self.process: subprocess.Popen[bytes] | None = None
        self.root: Any = None
        self.window = ""

    def setting(self, line: str) -> None:
        """Adds a line to GTK's settings, for the next start."""
        with open(self.home / "config/gtk-4.0/settings.ini", "a") as settings:
            print(line, file=settings)

    def file(self, text: str, name: str = "puzzle.txt") -> Path:
        path = self.home / name
        path.write_text(text)
        return path

    def launch(self, *arguments: object) -> "subprocess.Popen[bytes]":
        command = [str(BUILD / "app/pencilmark"), *map(str, arguments)]
        return subprocess.Popen(command, env=self.environment, cwd=self.home, stdout=sys.stderr)

    def start(self, *arguments: object) -> None:
        process = self.process = self.launch(*arguments)

        def find_root() -> Any:
            assert process.poll() is None, f"the program ended with {process.returncode}"
            desktop = Atspi.get_desktop(0)
            apps = (desktop.get_child_at_index(i) for i in range(desktop.get_child_count()))
            return next((a for a in apps if a and a.get_process_id() == process.pid), None)

        self.root = wait_for(find_root, "the program")
        self.window = self.wait_for_window("Pencilmark")
        # The window is active before it is laid out, and until then its tabs take no input.
        wait_for(lambda: any(area(tab)[2] > 0 for tab in self.matches(".*", "page tab")), "tabs")

    def play(self, text: str) -> None:
        self.start(self.file(text))
        self.board()

    def wait_for_window(self, title: str) -> str:
        """Waits until the window with this title has the keyboard."""

        def active() -> str | None:
            window = active_window()
            return window if window and re.fullmatch(title, ask("getwindowname", window)) else None

        return wait_for(active, f"the window “{title}”")

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
        self.process = None

    def quit(self) -> None:
        """Asks the program to end, and checks that it does so cleanly."""
        assert self.process
        self.process.terminate()
        assert self.process.wait(PATIENCE) == 0, f"exit status {self.process.returncode}"
        self.process = None

    def keys(self, *keys: str) -> None:
        run("xdotool", "key", "--delay", 25, *keys)

    def type(self, text: str) -> None:
        run("xdotool", "type", "--delay", 8, "--", text)

    def matches(self, name: str, role: str) -> Iterator[Any]:
        """Both are regular expressions that must match in full."""
        return (
            node
            for node in walk(self.root)
            if re.fullmatch(role, role_of(node))
            and re.fullmatch(name, name_of(node), re.DOTALL)
        )

    def nodes(self, name: str = ".*", role: str = ".*") -> list[Any]:
        return list(self.matches(name, role))

    def find(self, name: str = ".*", role: str = ".*") -> Any:
        return wait_for(lambda: self.nodes(name, role), f"{role} “{name}”")[-1]

    def first(self, name: str, role: str) -> Any:
        """Quicker than find(), since it stops looking at the first match."""
        return wait_for(lambda: next(self.matches(name, role), None), f"{role} “{name}”")

    def see(self, pattern: str) -> str:
        """Waits for a label that contains the pattern, and returns its whole text."""
        return str(self.first(f".*(?:{pattern}).*", "label|alert|notification").get_name())

    def gone(self, name: str) -> None:
        wait_for(lambda: not self.nodes(name), f"“{name}” to go")

    def point(self, node: Any, across: float = 0.5, down: float = 0.5) -> None:
        """Moves the pointer to a widget of the active window, once it has stopped moving."""
        places: list[tuple[int, int]] = []

        def settled() -> bool:
            box = node.get_extents(Atspi.CoordType.WINDOW)
            places.append((round(box.x + across * box.width), round(box.y + down * box.height)))
            return bool(box.width > 0 and len(places) > 1 and places[-1] == places[-2])

        wait_for(settled, "a widget to settle")
        window = wait_for(active_window)
        run("xdotool", "mousemove", "--window", window, *(n + 5 for n in places[-1]))

    def turn_wheel(self, node: Any, notches: int) -> None:
        """Scrolls down with the pointer on a widget, or up if `notches` is negative."""
        self.point(node)
        run("xdotool", "click", "--repeat", abs(notches), "--delay", 10, 5 if notches > 0 else 4)

    def click(self, name: str, role: str = ".*button|page tab|list item") -> None:
        def find_enabled() -> Any:
            found = self.nodes(name, role)
            return found and has_state(found[-1], "SENSITIVE") and found[-1]

        self.point(wait_for(find_enabled, f"an enabled “{name}”"))
        run("xdotool", "click", 1)

    def board(self) -> Any:
        return self.first("Board", "table")

    def cell(self, row: int, column: int) -> Any:
        """Rows and columns count from 1."""
        return self.board().get_child_at_index(row - 1).get_child_at_index(column - 1)

    def cells(self) -> list[str]:
        """The 81 labels, less their “Row 1, column 1; ”."""
        nodes = (n for n in walk(self.board(), True) if role_of(n) == "table cell")
        return [node.get_name().partition("; ")[2] for node in nodes]

    def expect_cell(self, row: int, column: int, label: str) -> None:
        cell = self.cell(row, column)
        try:
            wait_for(lambda: cell.get_name().partition("; ")[2] == label)
        except AssertionError:
            raise AssertionError(f"expected “{label}” but found “{cell.get_name()}”") from None

    def point_at(self, row: int, column: int, digit: int = 5) -> None:
        across, down = (digit - 1) % 3 - 1, (digit - 1) // 3 - 1
        self.point(self.cell(row, column), 0.5 + across * SLOT_PITCH, 0.5 + down * SLOT_PITCH)

    def click_cell(
        self, row: int, column: int, digit: int = 5, button: int = 1, times: int = 1
    ) -> None:
        self.point_at(row, column, digit)
        run("xdotool", "click", "--repeat", times, "--delay", 40, button)

    def paste(self, text: str) -> None:
        subprocess.run(
            ["xclip", "-selection", "clipboard"],
            input=text.encode(),
            check=True,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for(lambda: self.clipboard() == text, "the clipboard")
        self.keys("ctrl+v")

    def clipboard(self) -> str:
        command = ["xclip", "-selection", "clipboard", "-out"]
        return subprocess.run(command, capture_output=True).stdout.decode()

    def choose_file(self, title: str, path: Path) -> None:
        """Answers the file dialog that is opening."""
        dialog = self.wait_for_window(title)
        self.keys("ctrl+l", "ctrl+a")
        self.type(str(path))
        # Enter does nothing until the dialog has looked at the folder, but one too many would reach
        # the window behind it.
        for _ in range(10):
            time.sleep(0.4)
            self.keys("Return")
            with contextlib.suppress(AssertionError):
                wait_for(lambda: active_window() != dialog, seconds=4)
                return
        raise AssertionError("the file dialog did not close")

    def saved_games(self) -> list[Any]:
        return [json.loads(path.read_text()) for path in sorted(self.games.glob("*.pencilmark"))]

    def resize(self, width: int, height: int) -> None:
        run("xdotool", "windowsize", self.window, width + 10, height + 10)
        if width <= PHONE_WIDTH:
            self.wait_for_bottom_tabs(height)

    def wait_for_bottom_tabs(self, window_height: int) -> None:
        """Until they have slid in, a click on one would miss the window."""

        def arrived() -> bool:
            _, top, _, height = area(self.find("Library", "page tab"))
            return abs(top + height - window_height) <= 1

        wait_for(arrived, "the tabs to move down")

    def screenshot(self, path: object) -> None:
        """The main window, with any dialog or menu that lies over it."""
        time.sleep(0.6)
        box = dict(
            line.split("=")
            for line in run("xdotool", "getwindowgeometry", "--shell", self.window).split()
        )
        size = f"{int(box['WIDTH']) - 10}x{int(box['HEIGHT']) - 10}"
        corner = f"+{int(box['X']) + 5}+{int(box['Y']) + 5}"
        run("import", "-window", "root", "-crop", size + corner, "+repage", path)


def main(namespace: dict[str, Any]) -> None:
    """Runs each test_* function on a fresh profile, and reports in TAP. Arguments choose tests."""
    names = [name for name in namespace if name.startswith("test_")]
    names = [name for name in names if not sys.argv[1:] or any(w in name for w in sys.argv[1:])]
    print(f"1..{len(names)}", flush=True)
    failed = False
    for number, name in enumerate(names, 1):
        app = App()
        try:
            namespace[name](app)
            if app.process:
                app.quit()
            print(f"ok {number} {name}", flush=True)
        except Skip as reason:
            print(f"ok {number} {name} # SKIP {reason}", flush=True)
        except Exception:
            failed = True
            traceback.print_exc()
            run("import", "-window", "root", BUILD / f"failed-{name}.png")
            print(f"not ok {number} {name}", flush=True)
        finally:
            app.kill()
            shutil.rmtree(app.home)
    sys.exit(failed)
