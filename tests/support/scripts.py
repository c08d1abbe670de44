"""What the tests that run programs have in common."""

import os
import shutil
import subprocess
from pathlib import Path

from tap import Skip

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PENCILMARK_BUILD", "build")).resolve()


def run(*command, **environment):
    """The output of a command that must succeed. Keywords are added to its environment."""
    if "/" not in str(command[0]) and not shutil.which(command[0]):
        raise Skip(f"{command[0]} is absent")
    done = subprocess.run(
        [str(word) for word in command],
        env=os.environ | {name: str(value) for name, value in environment.items()},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert done.returncode == 0, f"{command}: {done.stdout}"
    return done.stdout
