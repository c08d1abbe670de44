"""What a screen reader and a keyboard get, on every page and at the narrowest width."""

import driver
from driver import Atspi, has_state, name_of, role_of, wait_for
from puzzles import board

PAGES = ["Play", "Learn", "Create", "Layouts", "Library"]


def focused(app):
    nodes = [node for node in driver.walk(app.root, True) if has_state(node, "FOCUSED")]
    return nodes[-1] if nodes else None


def test_the_board_is_one_tab_stop_that_speaks(app):
    heard = []
    listener = Atspi.EventListener.new(
        lambda event: event.detail1 and heard.append(event.source.get_name())
    )
    listener.register("object:state-changed:focused")
    app.play(board(lacking=[(2, 2, digit) for digit in range(3, 10)]))
    assert len(app.cells()) == 81
    app.keys("Down", "Right")
    wait_for(lambda: "Row 2, column 2; Candidates: 1 2" in heard, "the cell to be spoken")
    listener.deregister("object:state-changed:focused")

    app.keys("Tab")
    wait_for(lambda: role_of(focused(app)) != "table cell", "the focus to leave the board")
    app.keys("shift+Tab")
    wait_for(lambda: has_state(app.cell(2, 2), "FOCUSED"), "the focus to come back")


def test_every_page_is_labelled_and_fits_a_phone(app):
    app.play(board())
    for page in PAGES:
        app.click(page, "page tab")
        wait_for(lambda: has_state(app.find(page, "page tab"), "SELECTED"), page)
        for node in app.nodes(role="push button|toggle button"):
            name = name_of(node)
            assert name and not name.startswith(("Gtk", "Adw", "Pm")), f"“{name}” on {page}"
    app.resize(360, 640)
    frame = app.find("Pencilmark", "frame")
    for page in PAGES:
        wait_for(lambda: frame.get_extents(Atspi.CoordType.WINDOW).width <= 360, f"a slim {page}")
        app.click(page, "page tab")
    app.click("Play", "page tab")
    for key, title in ("ctrl+n", "New Game"), ("ctrl+p", "Print"), ("F1", "Help"):
        app.keys(key)
        dialog = app.wait_for_window(title)
        geometry = driver.run("xdotool", "getwindowgeometry", "--shell", dialog)
        assert int(geometry.split("WIDTH=")[1].split()[0]) <= 370, title  # With its border.
        app.keys("Escape")
        app.wait_for_window("Pencilmark")


def test_the_tabs_stay_in_place_on_a_page_without_undo(app):
    app.start()
    app.resize(500, 640)
    app.wait_for_bottom_tabs(640)
    app.click("Learn", "page tab")
    app.gone("Undo")
    app.click("Techniques")
    assert [driver.area(tab)[1] > 500 for tab in app.nodes("Learn", "page tab")] == [True]


def test_the_welcome_has_its_buttons_in_view_on_a_phone(app):
    app.start()
    app.resize(360, 640)
    tabs_top = driver.area(app.find("Play", "page tab"))[1]
    _, top, _, height = driver.area(app.find("Choose a Level…", "push button"))
    assert top + height <= tabs_top
    app.click("Choose a Level…")
    app.wait_for_window("New Game")


def test_quitting_with_the_pointer_down_on_a_tab_gives_no_warning(app):
    app.play(board())
    app.resize(360, 700)
    app.point(app.find("Play", "page tab"), 0.5, 0.56)  # Between its icon and its name.
    driver.run("xdotool", "mousedown", 1, "sleep", 0.3)
    try:
        app.quit()
    finally:
        driver.run("xdotool", "mouseup", 1)


def test_tab_goes_round_every_page_and_dialog(app):
    def go_round():
        for key in "Tab", "shift+Tab":
            driver.run("xdotool", "key", "--delay", 4, "--repeat", 60, key)
        wait_for(lambda: focused(app), "the focus")

    app.play(board())
    for key, title in ("ctrl+n", "New Game"), ("ctrl+p", "Print"), ("ctrl+comma", "Preferences"):
        app.keys(key)
        app.wait_for_window(title)
        go_round()
        app.keys("Escape")
        app.wait_for_window("Pencilmark")
    for page in PAGES:
        app.click(page, "page tab")
        go_round()


def test_help_and_shortcuts(app):
    app.play(board())
    app.keys("F1")
    app.wait_for_window("Help")
    app.see("No Givens")
    app.see("=> r")
    app.click("Lessons and Techniques")
    app.wait_for_window("Pencilmark")
    app.see("Lesson 1: ")
    app.keys("question")
    app.see("Strike or restore a candidate")


if __name__ == "__main__":
    driver.main(globals())
