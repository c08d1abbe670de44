#!/usr/bin/env python3
"""Times `pencilmark-cli generate` at each level, and measures what it makes: the tables of
docs/creating.md. Further options, such as --rules x, go to `generate`."""

import argparse
import json
import resource
import subprocess
from collections import Counter
from dataclasses import dataclass
from statistics import median, quantiles

# The lowest rating of each level.
LEVELS = {"easy": 1.0, "medium": 2.5, "hard": 3.6, "expert": 5.5, "master": 7.5, "extreme": 9.0}


@dataclass
class Solve:
    """What the explained path of a puzzle shows."""

    techniques: list[str]
    n_hard: int  # The steps of the level.
    filled: list[int]  # The cells that are filled before each of those, and each from expert up.
    is_true: bool  # The digits placed before its first step of the level leave several solutions.


def run(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, text=True, capture_output=True, check=False).stdout


def timed(command: list[str]) -> tuple[str, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, text=True, stdout=subprocess.PIPE, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def follow(cli: str, line: str, level: str) -> Solve:
    steps = json.loads(run([cli, "explain", "--json"], line))["steps"]
    givens = ["."] * 81
    filled: list[int] = []
    n_hard = 0
    is_true = False
    for step in steps:
        if step["rating"] >= LEVELS[level]:
            n_hard += 1
            if n_hard == 1:
                rules = json.loads(line)["rules"]
                classic = json.dumps({"puzzle": "".join(givens), "rules": rules})
                is_true = json.loads(run([cli, "solve", "--json"], classic))["verdict"] != "unique"
        if step["rating"] >= min(LEVELS[level], LEVELS["expert"]):
            filled.append(81 - givens.count("."))
        for _, row, _, column, _, digit in step["place"]:
            givens[9 * (int(row) - 1) + int(column) - 1] = digit
    return Solve([step["technique"] for step in steps], n_hard, filled, is_true)


def describe_solves(solves: list[Solve]) -> list[str]:
    opening, count = Counter(solve.techniques[0] for solve in solves).most_common(1)[0]
    hard = [solve.filled for solve in solves if solve.filled]
    return [
        f"{sum(solve.is_true for solve in solves)}",
        f"{median(solve.n_hard for solve in solves):.0f}",
        " to ".join(f"{median(filled[end] for filled in hard):.0f}" for end in (0, -1)),
        f"{len({name for solve in solves for name in solve.techniques})}",
        f"{opening}, {count}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", default="build/app/pencilmark-cli")
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--levels", default=",".join(LEVELS))
    parser.add_argument("--no-paths", action="store_true", help="only the times and the ratings")
    args, further = parser.parse_known_args()

    heads = ["Level", "Median", "Longest", "Ratings by quartile"]
    if not args.no_paths:
        heads += ["True", "Hard steps", "Cells filled", "Techniques", "Commonest opening"]
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for level in args.levels.split(","):
        command = [args.cli, "generate", "--json", "--level", level, "--seed", args.seed, *further]
        lines, times = zip(*(timed([*command, "--skip", str(k)]) for k in range(args.count)))
        ratings = [float(json.loads(line)["rating"].split("/")[0].rstrip("+")) for line in lines]
        cuts = [min(ratings), *quantiles(ratings, method="inclusive"), max(ratings)]
        row = [level.title(), f"{median(times):.3f} s", f"{max(times):.2f} s"]
        row.append(", ".join(f"{cut:.1f}" for cut in cuts))
        if not args.no_paths:
            row += describe_solves([follow(args.cli, line, level) for line in lines])
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
