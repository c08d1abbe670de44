"""Counts the test cases of the last `meson test` in each build folder given.

Usage: tally.py STATUS FOLDER...; a STATUS other than 0 is a failure even if no test failed.
"""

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


def main(status: int, folders: list[str]) -> int:
    total: Counter[str] = Counter()
    for folder in folders:
        for log in Path(folder).glob("meson-logs/testlog.json"):
            for program in map(json.loads, log.read_text().splitlines()):
                total += count_program(program["result"], program["stdout"] or "")
    failed = max(total["failed"], int(status != 0))
    if total["skipped"]:
        print(f"{total['skipped']} skipped")
    print(f"{total['passed']} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]), sys.argv[2:]))
