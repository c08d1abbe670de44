"""What each release offered and stored still works. A folder named by a release's commit holds
its answers, its header and its files."""

import json
import re
import shlex
import tempfile
from pathlib import Path

import tap
from scripts import BUILD, ROOT, run
from transcript import ask

RELEASES = [path.parent for path in Path(__file__).resolve().parent.glob("*/transcript.jsonl")]
CLI = BUILD / "app/pencilmark-cli"


def holds(new, old, same_values):
    """Whether a script that read the old JSON value can read the new, which may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        # Techniques are counted under their ids, so another path has other keys.
        keys = [key for key in old if same_values or key != "techniques"]
        return set(old) <= set(new) and all(holds(new[k], old[k], same_values) for k in keys)
    if isinstance(old, list) and isinstance(new, list):
        if same_values:
            return len(new) == len(old) and all(holds(n, o, True) for n, o in zip(new, old))
        return all(holds(item, old[0], False) for item in new if old)
    numbers = {type(old), type(new)} <= {int, float}
    return new == old if same_values else numbers or type(new) is type(old)


def check(old, new):
    """How closely each kind of answer must agree is explained in commands.txt."""
    assert new["status"] == old["status"]
    kind, _, pattern = old["check"].partition("=")
    if kind == "same":
        assert new["output"] == old["output"]
    elif kind == "lines":
        for answer in old, new:
            lines = answer["output"].splitlines()
            assert lines and all(re.fullmatch(pattern, line) for line in lines)
    else:
        before, after = ([json.loads(x) for x in a["output"].splitlines()] for a in (old, new))
        assert before and len(after) == len(before)
        for was, now in zip(before, after):
            newer = kind == "seeded" and now["version"] > was["version"]
            assert holds(now, was, same_values=kind != "shape" and not newer)


def test_command_lines():
    assert RELEASES
    broken = []
    for folder in RELEASES:
        for old in map(json.loads, (folder / "transcript.jsonl").read_text().splitlines()):
            new = ask(CLI, folder, old["check"], old["command"])
            try:
                check(old, new)
            except (AssertionError, ValueError):
                broken.append(f"{old['command']}\n  was {old!s:.1500}\n  now {new!s:.1500}")
    assert not broken, "\n".join(broken)


def test_the_comparison_notices_a_break():
    old = {"rating": "1.2", "steps": [{"place": ["r1c1=1"]}]}
    assert holds(old | {"more": 1}, old, True)
    assert not holds(old | {"rating": "1.5"}, old, True)
    assert holds(old | {"rating": "1.5"}, old, False)
    assert not holds(old | {"rating": 1.2}, old, False)
    assert not holds(old | {"steps": [{}]}, old, False)


def declarations(header):
    text = re.sub(r"(?s)/\*.*?\*/", "", header.read_text())
    text = re.sub(r"(?m)^(#|G_).*", "", text)
    return {" ".join(part.split()) for part in text.split(";")} - {""}


def test_the_header_keeps_every_declaration():
    now = declarations(ROOT / "engine/public/pencilmark.h")
    for folder in RELEASES:
        released = declarations(folder / "pencilmark.h")
        assert released and not released - now, released - now


def test_a_program_built_against_the_released_header_runs():
    if "-fsanitize" in (BUILD / "compile_commands.json").read_text():
        raise tap.Skip("a sanitized library needs a sanitized program")
    [library] = BUILD.glob("engine/**/libpencilmark.so")
    flags = shlex.split(run("pkg-config", "--cflags", "--libs", "gio-2.0"))
    for folder in RELEASES:
        with tempfile.TemporaryDirectory() as scratch:
            program = Path(scratch) / "client"
            run("cc", "-o", program, folder / "client.c", library, *flags)
            output = run(program, folder / "classics.txt", LD_LIBRARY_PATH=library.parent)
        assert output == (folder / "client.txt").read_text()


if __name__ == "__main__":
    tap.main(globals())
