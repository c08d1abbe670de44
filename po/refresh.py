"""Brings POTFILES, the template and the catalogues up to date. Arguments are languages to add."""

import re
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent
TEMPLATE = FOLDER / "pencilmark.pot"

# The call that marks a message in C, and which of its arguments are the message.
KEYWORDS = {
    "_": "1",
    "N_": "1",
    "C_": "1c,2",
    "NC_": "1c,2",
    "ngettext": "1,2",
    "g_dngettext": "2,3",
}
CALL = re.compile(rf'\b({"|".join(KEYWORDS)})\(\s*(GETTEXT_PACKAGE,\s*)?"')
MARKS = {".c": CALL, ".h": CALL, ".ui": re.compile('translatable="yes"'), ".in": re.compile("")}

# No line numbers and no wrapping, so that a diff shows only the messages that changed.
LAYOUT = ["--add-location=file", "--no-wrap"]


def has_messages(path: Path) -> bool:
    if path.name.endswith(".gschema.xml"):
        return True
    mark = MARKS.get(path.suffix)
    return bool(mark and mark.search(path.read_text("utf-8")))


def find_sources() -> list[str]:
    paths = (path for top in ("app", "data", "engine", "ui") for path in (ROOT / top).rglob("*"))
    return sorted(str(path.relative_to(ROOT)) for path in paths if has_messages(path))


def extract(sources: list[str]) -> str:
    """The template, with no date in it."""
    command = ["xgettext", "--output=-", "--from-code=UTF-8", "--add-comments=Translators", *LAYOUT]
    command += ["--package-name=pencilmark", "--copyright-holder=The Pencilmark contributors"]
    command += [f"--keyword={name}:{arguments}" for name, arguments in KEYWORDS.items()]
    template = subprocess.check_output(command + sources, cwd=ROOT, encoding="utf-8")
    return re.sub(r'(?m)^"POT-Creation-Date: .*\n', "", template)


def languages() -> list[str]:
    return re.sub("#.*", "", (FOLDER / "LINGUAS").read_text("utf-8")).split()


def add_language(language: str) -> None:
    catalogue = FOLDER / f"{language}.po"
    if not catalogue.exists():
        command = ["msginit", "--no-translator", "--no-wrap", f"--locale={language}.UTF-8"]
        subprocess.check_call([*command, f"--input={TEMPLATE}", f"--output-file={catalogue}"])
    if language not in languages():
        with open(FOLDER / "LINGUAS", "a") as linguas:
            print(language, file=linguas)


def merge(language: str) -> None:
    catalogue = f"{FOLDER / language}.po"
    output = [*LAYOUT, f"--output-file={catalogue}"]
    subprocess.check_call(["msgmerge", "--quiet", "--previous", *output, catalogue, TEMPLATE])
    subprocess.check_call(["msgattrib", "--no-obsolete", "--force-po", *output, catalogue])
    subprocess.check_call(["msgfmt", "--statistics", "--verbose", "-o", "/dev/null", catalogue])


def main(new_languages: list[str]) -> None:
    sources = find_sources()
    (FOLDER / "POTFILES").write_text("".join(f"{source}\n" for source in sources))
    TEMPLATE.write_text(extract(sources), "utf-8")
    for language in new_languages:
        add_language(language)
    for language in languages():
        merge(language)


if __name__ == "__main__":
    main(sys.argv[1:])
