"""Counts the test cases of the last `meson test` in each build folder given."""

import json
import re
import sys
from collections import Counter
from pathlib import Path


def count_program(result: str, output: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for line in re.findall(r"^(?:not )?ok\b.*", output, re.MULTILINE):
        if line.startswith("not"):
            counts["failed"] += 1
        else:
            counts["skipped" if "# SKIP" in line else "passed"] += 1
    # A program that crashed, or that does not speak TAP, is one case of its own.
    if result not in ("OK", "SKIP"):
        counts["failed"] = max(counts["failed"], 1)
    elif not counts:
        counts["passed" if result == "OK" else "skipped"] = 1
    return counts


def main(folders: list[str]) -> int:
    total: Counter[str] = Counter()
    for folder in folders:
        for line in (Path(folder) / "meson-logs/testlog.json").read_text().splitlines():
            program = json.loads(line)
            total += count_program(program["result"], program["stdout"] or "")
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
