"""./dev on a system whose package tools are stand-ins, which offer one version of everything."""

import os
import subprocess
import tempfile
from pathlib import Path

import tap
from scripts import ROOT, run


def build_with(version):
    """What ./dev build says, and what it asks of apt-get."""
    run("dpkg", "--version")
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch) / "log"
        stand_ins = {
            "sudo": 'exec "$@"',
            "dpkg-query": "exit 1",
            "apt-cache": f"echo '  Installed: (none)'; echo '  Candidate: {version}'",
            # Installing fails, so that no build begins.
            "apt-get": f'echo "$1" >> {log}; [ "$1" = update ]',
        }
        for name, body in stand_ins.items():
            (Path(scratch) / name).write_text(f"#!/bin/sh\n{body}\n")
            (Path(scratch) / name).chmod(0o755)
        environment = os.environ | {"PATH": f"{scratch}:{os.environ['PATH']}"}
        done = subprocess.run([ROOT / "dev", "build"], env=environment, capture_output=True)
        return done.stderr.decode(), log.read_text().split()


def test_nothing_is_installed_where_gtk_is_too_old():
    message, calls = build_with("4.6.9+ds-0ubuntu0.22.04.2")
    assert "needs GTK 4.8 or newer, and this system offers 4.6.9" in message
    assert calls == ["update"]


def test_packages_are_installed_where_gtk_is_new_enough():
    assert build_with("4.14.2+ds-1")[1] == ["update", "install"]


if __name__ == "__main__":
    tap.main(globals())
