#!/usr/bin/env python3
"""Times `pencilmark-cli print` on ever more puzzles, and prints the table of docs/printing.md."""

import argparse
import json
import resource
import subprocess
import tempfile
from pathlib import Path

COUNTS = (250, 500, 1000, 2000, 4000)
LEVELS = ("easy", "medium", "hard")
DISTINCT_PER_LEVEL = 40
ROUNDS = 3


def cpu_seconds(command: list[str], text: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, input=text, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def generate(cli: str, level: str) -> list[str]:
    command = [cli, "generate", "--json", "--seed", "1", "--level", level]
    command += ["--count", str(DISTINCT_PER_LEVEL)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()


def repeat(lines: list[str], count: int) -> str:
    """Nothing is cached from one puzzle to the next, so a repeated one costs as much as a new."""
    return "".join(lines[i % len(lines)] + "\n" for i in range(count))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", default="build/app/pencilmark-cli")
    cli = parser.parse_args().cli
    rated = [line for row in zip(*(generate(cli, level) for level in LEVELS)) for line in row]
    bare = [json.loads(line)["puzzle"] for line in rated]

    print("| Puzzles | Rated already | Per puzzle | Rated on the way | File |")
    print("|---:|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder) / "booklet.pdf"
        command = [cli, "print", "--threads", "1", "--paper", "a4", "--per-page", "4"]
        command += ["--solutions", "-o", str(pdf)]
        for count in COUNTS:
            slow, fast = (
                min(cpu_seconds(command, repeat(lines, count)) for _ in range(ROUNDS))
                for lines in (bare, rated)
            )
            cells = f"{fast:.2f} s | {1000 * fast / count:.2f} ms | {slow:.2f} s"
            print(f"| {count:,} | {cells} | {pdf.stat().st_size / 1e6:.1f} MB |", flush=True)


if __name__ == "__main__":
    main()
