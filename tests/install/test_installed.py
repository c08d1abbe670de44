"""Installs the build under a temporary folder, and uses that copy."""

import json
import re
import shlex
import shutil
import tempfile
from pathlib import Path

import tap
from scripts import BUILD, ROOT, run

APP_ID = "org.pencilmark.Pencilmark"
GAME_TYPE = "application/x-pencilmark-game"
SCRATCH = tempfile.TemporaryDirectory()
HOME = Path(SCRATCH.name)
STAGE = HOME / "stage"


def installed(pattern):
    [path] = (path for path in STAGE.rglob(pattern) if not path.is_dir())
    return path


def option(name):
    options = json.loads((BUILD / "meson-info/intro-buildoptions.json").read_text())
    return next(each["value"] for each in options if each["name"] == name)


def needs_window():
    if not option("window"):
        raise tap.Skip("the window is not built")


def test_programs_and_manuals():
    cli = installed("bin/pencilmark-cli")
    puzzle = HOME / "puzzle.txt"
    puzzle.write_text(run(cli, "generate", "--seed", 1))
    assert run(cli, "solve", puzzle).startswith("unique ")
    installed("man1/pencilmark-cli.1")
    installed("completions/pencilmark-cli")


def test_library_exports_only_its_header():
    declared = set(re.findall(r"\b(pencilmark_\w+)\(", installed("*.h").read_text()))
    symbols = run("nm", "-D", "--defined-only", installed("libpencilmark.so"))
    assert {line.split()[-1] for line in symbols.splitlines()} == declared


def test_documented_example_builds_and_runs():
    if option("b_sanitize") not in ("none", []):
        raise tap.Skip("a sanitized library needs a sanitized program")
    source = HOME / "example.c"
    page = (ROOT / "docs/library-api.md").read_text()
    source.write_text(re.search("(?s)```c\n(.*?)```", page)[1])
    prefix = f"--define-variable=prefix={STAGE}{option('prefix')}"
    own = run("pkg-config", prefix, "--cflags", "--libs", installed("pencilmark.pc"))
    # The staged prefix stands in for GLib's too, so GLib is asked for again.
    flags = shlex.split(own + run("pkg-config", "--cflags", "--libs", "gio-2.0"))
    assert "-lgio-2.0" in own
    run("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", source, "-o", HOME / "example", *flags)
    printed = run(HOME / "example", LD_LIBRARY_PATH=installed("libpencilmark.so").parent)
    line, *steps = printed.splitlines()
    cli = installed("bin/pencilmark-cli")
    assert line == run(cli, "generate", "--level", "medium", "--seed", 1).strip()
    assert len(steps) >= 81


def test_desktop_file():
    needs_window()
    path = installed(f"applications/{APP_ID}.desktop")
    assert run("desktop-file-validate", path) == ""
    entry = dict(re.findall(r"(?m)^(\w+)=(.*)", path.read_text()))
    assert run(installed("bin/" + entry["Exec"].split()[0]), "--version").startswith("pencilmark ")
    assert entry["MimeType"] == f"{GAME_TYPE};"
    run("xmllint", "--noout", installed(f"hicolor/scalable/apps/{entry['Icon']}.svg"))
    run("xmllint", "--noout", installed(f"hicolor/symbolic/apps/{entry['Icon']}-symbolic.svg"))
    installed("man6/pencilmark.6")


def test_metainfo():
    needs_window()
    path = installed(f"metainfo/{APP_ID}.metainfo.xml")
    version = run(installed("bin/pencilmark"), "--version").split()[1]
    assert re.search(r'<release version="(.*?)"', path.read_text())[1] == version

    source = (ROOT / f"data/{APP_ID}.metainfo.xml.in").read_text()
    pictures = {picture.name for picture in (ROOT / "data/screenshots").iterdir()}
    assert set(re.findall(r"@SCREENSHOTS@/(.*)<", source)) == pictures
    # The project has no address, so one that is reserved for examples fills the gaps.
    home_page = '<url type="homepage">https://example.org</url></component>'
    for text in path.read_text(), source.replace("@SCREENSHOTS@", "https://example.org"):
        copy = HOME / path.name
        copy.write_text(text.replace("</component>", home_page))
        run("appstreamcli", "validate", "--no-net", copy, G_DEBUG="")


def test_schemas():
    needs_window()
    folder = installed(f"{APP_ID}.gschema.xml").parent
    names = {path.name for path in (ROOT / "data").glob("*.gschema.xml")}
    assert {path.name for path in folder.iterdir()} == names
    run("glib-compile-schemas", "--strict", "--dry-run", folder)


def test_saved_games_have_a_type():
    needs_window()
    database = installed(f"mime/packages/{APP_ID}.xml").parents[1]
    places = {"XDG_DATA_DIRS": database.parent, "XDG_DATA_HOME": HOME, "GIO_USE_VFS": "local"}
    assert run("update-mime-database", database, PKGSYSTEM_ENABLE_FSYNC=0, **places) == ""
    for name in "game.pencilmark", "no-extension":
        game = shutil.copy(ROOT / "tests/game/version-1.pencilmark", HOME / name)
        assert GAME_TYPE in run("gio", "info", "-a", "standard::content-type", game, **places)


def test_translations_are_found_beside_the_programs():
    catalogue = HOME / "xx.po"
    catalogue.write_text(
        'msgid "Make new puzzles"\nmsgstr "Found"\n\nmsgid "Print the version"\nmsgstr "Found"\n'
    )
    # Any locale but C will do, and this is one under another name.
    (HOME / "xx_XX.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
    locale = {"LOCPATH": HOME, "LC_ALL": "xx_XX.UTF-8", "LANGUAGE": "xx"}
    for programs, catalogues in ("built/app", "built/po"), ("moved/bin", "moved/share/locale"):
        shutil.copytree(installed("bin/pencilmark-cli").parent, HOME / programs)
        folder = HOME / catalogues / "xx/LC_MESSAGES"
        folder.mkdir(parents=True)
        run("msgfmt", catalogue, "-o", folder / "pencilmark.mo")
        for program in (HOME / programs).iterdir():
            assert "Found" in run(program, "--help", **locale), program

    for source in (ROOT / "po").glob("*.po"):
        installed(f"locale/{source.stem}/LC_MESSAGES/pencilmark.mo")
        locale["LANGUAGE"] = source.stem
        assert "Make new puzzles" not in run(BUILD / "app/pencilmark-cli", "--help", **locale)


def test_help_is_readable_under_the_c_locale():
    for program in installed("bin/pencilmark-cli").parent.iterdir():
        assert "[OPTION…]" in run(program, "--help", LC_ALL="C"), program


if __name__ == "__main__":
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", STAGE)
    tap.main(globals())
