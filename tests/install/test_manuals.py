"""The man pages and the completions say what --help says."""

import re

import tap
from scripts import BUILD, ROOT, run

CLI = BUILD / "app/pencilmark-cli"
WINDOW = BUILD / "app/pencilmark"


def options_in_help(*command):
    return set(re.findall(r"(?m)^  (?:-., )?(--[a-z-]+)", run(*command, "--help")))


def commands():
    return re.findall(r"(?m)^  ([a-z]+) ", run(CLI, "--help"))


def methods():
    return re.search(r"--method=.*One of: ([a-z, ]+) ", run(CLI, "generate", "-h"))[1].split(", ")


def options_in_manual(page):
    """From each heading to the options that are listed under it."""
    text = (ROOT / "data/man" / page).read_text().replace("\\-", "-")
    parts = re.split(r"(?m)^\.S[HS] (.*)\n", text)
    return {
        heading: set(re.findall(r"--[a-z-]+", " ".join(re.findall(r"(?m)^\.TP\n(.*)", body))))
        for heading, body in zip(parts[1::2], parts[2::2])
    }


def complete(program, line):
    """What Tab offers at the end of the line."""
    script = """source "$1"; COMP_LINE="$2 $3"; COMP_WORDS=("$2" "${@:4}"); COMP_CWORD=$(($# - 3))
        read -ra spec < <(complete -p "${2##*/}")
        "${spec[-2]}" "$2" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}" """
    words = line.replace("=", " = ").split(" ")
    completion = ROOT / "data/completion" / program.name
    return set(run("bash", "-c", script, "bash", completion, program, line, *words).split())


def test_man_pages_are_well_formed():
    for page in sorted((ROOT / "data/man").iterdir()):
        assert run("groff", "-man", "-Tutf8", "-ww", "-z", page) == ""


def test_man_page_has_every_command_and_option():
    manual = options_in_manual("pencilmark-cli.1")
    assert {heading for heading in manual if heading.islower()} == {*commands(), *methods()}
    for command in commands():
        for method in methods() if "--method" in manual[command] else [None]:
            listed = manual["OPTIONS"] | manual[command] | manual.get(method, set())
            real = options_in_help(CLI, command, *(["--method", method] if method else []))
            assert listed == real, f"{command} {method or ''}: {listed ^ real}"


def test_completion_of_commands_and_options():
    assert complete(CLI, "") == {*commands(), "--help", "--version"}
    assert complete(CLI, "sol") == {"solve"}
    for command in commands():
        assert complete(CLI, f"{command} --") == options_in_help(CLI, command)
    assert complete(CLI, "generate --method eliminate --w") == {"--warm-up"}
    assert complete(CLI, "generate --method=classic --sy") == {"--symmetry"}


def test_completion_of_values():
    assert complete(CLI, "generate --method ") == set(methods())
    assert complete(CLI, "print --paper ") == {"a4", "letter", "a5", "6x9"}
    assert complete(CLI, "convert --to=h") == {"hodoku"}
    assert complete(CLI, "solve --json ") == complete(CLI, "print --output ") == set()
    levels = re.search(r"--level=LEVEL +(.*)", run(CLI, "generate", "--help"))[1]
    assert complete(CLI, "generate --level ") == set(re.findall(r"\w+", levels)) - {"default", "or"}
    rules = re.search(r"--rules=.*any of (.*), with", run(CLI, "solve", "--help"))[1]
    assert complete(CLI, "solve --rules ") == set(re.findall(r"[a-z-]+", rules)) - {"and"}


def test_window_options():
    if not WINDOW.exists():
        raise tap.Skip("the window is not built")
    real = options_in_help(WINDOW)
    assert options_in_manual("pencilmark.6")["OPTIONS"] == real
    assert complete(WINDOW, "--") == {option for option in real if not option.startswith("--help-")}


if __name__ == "__main__":
    tap.main(globals())
