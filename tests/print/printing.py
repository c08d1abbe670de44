"""Runs `pencilmark-cli print` with no display, for the tests that read its pages back."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import tap
from poppler import Pdf

CLI = Path(os.environ["PENCILMARK_BUILD"]).resolve() / "app/pencilmark-cli"


def cli(*arguments, text="", status=0, environment=(), before=None):
    variables = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    done = subprocess.run(
        [CLI, *map(str, arguments)],
        input=text,
        capture_output=True,
        encoding="utf-8",
        env={**variables, **dict(environment)},
        preexec_fn=before,
    )
    assert done.returncode == status, (arguments, done.returncode, done.stderr)
    return done


def printed(puzzles, *options, **more):
    done = cli("print", "-o", "out.pdf", *options, text=as_text(puzzles), **more)
    assert done.stdout == ""
    pdf = Pdf("out.pdf")
    pdf.messages = done.stderr
    return pdf


def as_text(puzzles):
    return "".join((p if isinstance(p, str) else json.dumps(p)) + "\n" for p in puzzles)


def generated(count, *options):
    lines = cli("generate", "--json", "--seed", 5, "--count", count, *options).stdout
    return [json.loads(line) for line in lines.splitlines()]


def solution(puzzle):
    return cli("solve", text=as_text([puzzle])).stdout.split()[1]


def in_an_empty_folder(test):
    def run():
        if not shutil.which("pdfinfo"):
            raise tap.Skip("poppler is absent")
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            test()

    return run


def main(namespace):
    tap.main({name: in_an_empty_folder(value) for name, value in namespace.items()})
