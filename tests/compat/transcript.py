"""A transcript is what a release's command line answered: one JSON object a command.

    transcript.py RELEASED_CLI FOLDER

runs FOLDER/commands.txt in FOLDER, and writes FOLDER/transcript.jsonl."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TypedDict


class Answer(TypedDict):
    command: str
    check: str
    status: int
    output: str


def ask(program: Path, folder: Path, check: str, command: str) -> Answer:
    """For a command that writes to OUT.pdf or the like, the output is the file's first bytes."""
    with tempfile.TemporaryDirectory() as scratch:
        words = [word.replace("OUT.", f"{scratch}/out.") for word in shlex.split(command)]
        done = subprocess.run(
            [str(program), *words],
            cwd=folder,
            env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "", "XDG_DATA_HOME": scratch},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        written = "".join(path.read_bytes()[:4].hex() for path in Path(scratch).glob("out*"))
    output = done.stdout + written
    return Answer(command=command, check=check, status=done.returncode, output=output)


def record(program: Path, folder: Path) -> None:
    lines = (folder / "commands.txt").read_text().splitlines()
    commands = (line.split(maxsplit=1) for line in lines if line and not line.startswith("#"))
    answers = (ask(program, folder, check, command) for check, command in commands)
    (folder / "transcript.jsonl").write_text("".join(json.dumps(a) + "\n" for a in answers))


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
