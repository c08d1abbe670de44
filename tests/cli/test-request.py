#!/usr/bin/env python3
"""A generated puzzle states the command that makes it. The argument is pencilmark-cli."""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop(1)).resolve()
PATTERN = "".join("." if cell % 10 == 0 else "x" for cell in range(81))

# Between them, every option of every method, each with a value that changes the puzzle.
OPTIONS = {
    "graded": ["--level medium", "--requires naked-pair", "--candidates 200-220", "--min-size 2",
               "--at-step --requires x-wing",
               "--style runs", "--symmetry mirror --style runs", "--pattern ring --style runs"],
    "classic": ["--level easy", "--symmetry mirror", f"--pattern {PATTERN}", "--rules x"],
    "eliminate": ["--min-size 3", "--warm-up 340", "--minimal"],
    "diagonal": ["--anomalies 0", "--level hard", f"--pattern {PATTERN}"],
    "priced": ["--min-size 3"],
}


def run(command, text=""):
    done = subprocess.run([PROGRAM, *command.split()], input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def generate(arguments):
    return json.loads(run(f"generate --json {arguments}").splitlines()[-1])


class Request(unittest.TestCase):
    def test_the_stated_request_makes_the_same_puzzle(self):
        for method, options in OPTIONS.items():
            puzzles = set()
            for option in ["", *options]:
                with self.subTest(method=method, option=option):
                    made = generate(f"--method {method} {option} --seed 1 --skip 2")
                    again = run(f"generate {made['request']}").strip()
                    self.assertEqual(again, made["puzzle"])
                    self.assertNotIn(again, puzzles)
                    puzzles.add(again)

    def test_no_method_or_option_is_left_out_above(self):
        common = set(re.findall(r"^  (--[a-z-]+)", run("minimize --help"), re.M))
        common |= {"--method", "--count", "--skip"}
        methods = re.search(r"One of: ([a-z, ]+) \(", run("generate --help"))[1].split(", ")
        self.assertCountEqual(methods, OPTIONS)
        for method, options in OPTIONS.items():
            listed = re.findall(r"^  (--[a-z-]+)", run(f"generate --method {method} --help"), re.M)
            self.assertEqual(set(listed) - common, {each.split()[0] for each in options} - common)

    def test_a_priced_puzzle_states_its_proof(self):
        made = generate("--method priced --seed 1")
        prices, solution = made["prices"], ""
        self.assertEqual(sum(prices.values()), 0)
        for cell, digits in enumerate(re.findall(".{9}", made["puzzle"])):
            row, column = divmod(cell, 9)
            houses = f"r{row + 1}", f"c{column + 1}", f"b{row // 3 * 3 + column // 3 + 1}"
            costs = sorted((prices.get(houses[0] + houses[1], 0)
                            + sum(prices.get(digit + house, 0) for house in houses), digit)
                           for digit in digits.replace(".", ""))
            self.assertEqual(costs[0][0], 0)
            self.assertGreater(costs[1][0], 0)
            solution += costs[0][1]
        self.assertEqual(run("solve", made["puzzle"]).split(), ["unique", solution])

    def test_each_of_a_run_states_its_own(self):
        made = generate("--method classic --seed 7 --skip 1 --count 3")
        self.assertEqual(made["request"], "--method classic --seed 7 --skip 3")

    def test_it_needs_no_pattern_file(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "pattern.txt"
            rows = re.findall(".{9}", PATTERN.upper())
            path.write_text("\r\n".join(rows), encoding="utf-8-sig")
            made = generate(f"--method classic --pattern {path} --seed 1")
        self.assertEqual(made["request"], f"--method classic --pattern {PATTERN} --seed 1 --skip 0")

    def test_it_stays_with_the_puzzle_and_with_no_other(self):
        made = generate("--method classic --symmetry mirror --seed 1")
        self.assertEqual(json.loads(run("solve --json", json.dumps(made)))["request"],
                         made["request"])
        self.assertNotIn("request", json.loads(run("minimize --json", json.dumps(made))))
        del made["rules"]
        other = json.loads(run("solve --json --rules x", json.dumps(made)))
        self.assertEqual((other["rules"], other["seed"], other.get("request")), ("x", None, None))

    def test_a_drawn_map_goes_down_a_pipeline(self):
        lines = run("generate --rules jigsaw,anti-king --level easy --seed 1 --count 2")
        solved = [json.loads(line) for line in run("solve --json", lines).splitlines()]
        self.assertEqual([each["verdict"] for each in solved], ["unique", "unique"])
        self.assertRegex(solved[0]["rules"], "^anti-king,jigsaw=[1-9]{81}$")
        self.assertNotEqual(solved[0]["rules"], solved[1]["rules"])


unittest.main()
