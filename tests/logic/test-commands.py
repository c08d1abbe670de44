#!/usr/bin/env python3
"""Runs rate, explain, steps and stats as a script would. The argument is pencilmark-cli."""

import json
import re
import subprocess
import sys
import unittest
from pathlib import Path

PROGRAM = sys.argv.pop(1)
POINTING = ".9.....8.6..21.......8.6..52.3..1........96...8.3..4...3.....97....3.......6.7..1"
EASY = ".....15.9...7..2..2..5..6..12..37..6.......8..5.8....163........942...7.....7...."
DEEP = ".4...5.1...6.....87.....9..9.....6....8.....7.1.3...4..5.21.......5.4.2.....9...."
MULTIPLE = "1" + "." * 80
NONE = "11" + "." * 79


def run(command, *puzzles, status=0):
    done = subprocess.run(
        [PROGRAM, *command.split()], input="\n".join(puzzles), capture_output=True, text=True
    )
    assert done.returncode == status, done.stderr
    return done.stdout if status != 2 else done.stderr


def run_json(command, *puzzles):
    return [json.loads(line) for line in run(command + " --json", *puzzles).splitlines()]


class Rate(unittest.TestCase):
    def test_a_line_for_each_puzzle(self):
        printed = run("rate", POINTING, MULTIPLE, NONE, EASY)
        self.assertEqual(printed, "2.6/1.2/1.2\nmultiple\nnone\n2.0/1.2/1.2\n")

    def test_json_is_input_again(self):
        [result] = run_json("rate --solver dlx", POINTING)
        self.assertEqual((result["rating"], result["level"]), ("2.6/1.2/1.2", "medium"))
        self.assertEqual(run("rate", json.dumps(result)), "2.6/1.2/1.2\n")

    def test_limit_gives_a_lower_bound(self):
        hard = run("generate --method eliminate --min-size 3 --seed 1")
        self.assertRegex(run("rate --time-limit 0.000001", hard), r"^\d+\.\d\+\n$")

    def test_depth(self):
        printed = run("rate --scale depth", EASY, MULTIPLE, POINTING, NONE, DEEP)
        self.assertEqual(printed, "0\nmultiple\n1\nnone\n2\n")
        [result] = run_json("rate --scale depth", DEEP)
        self.assertEqual((result["depth"], result["depth_exact"]), (2, True))
        self.assertEqual(run("rate --scale se", EASY), run("rate", EASY))
        self.assertIn("--scale", run("rate --scale deep", EASY, status=2))

    def test_limit_gives_a_lower_bound_of_depth(self):
        hard = run("generate --method eliminate --min-size 3 --seed 1")
        self.assertRegex(run("rate --scale depth --time-limit 0.000001", hard), r"^\d\+\n$")


class Explain(unittest.TestCase):
    def test_short_path_with_truths_and_proofs(self):
        puzzle = run("generate --level master --seed 1")
        [easiest] = run_json("explain --path easiest", puzzle)
        [short] = run_json("explain --path short --without unique-rectangle,bug", puzzle)
        self.assertEqual([easiest], run_json("explain", puzzle))
        self.assertTrue(short["solved"])
        self.assertEqual(short["rating"], easiest["rating"])
        self.assertLess(len(short["steps"]), len(easiest["steps"]))
        for step in easiest["steps"] + short["steps"]:
            self.assertNotEqual("truths" in step, step.get("uniqueness", False))
            for truth in step.get("truths", []):
                self.assertRegex(truth, r"^(r\dc\d|\d[rcb]\d)$")
        proofs = [step["proof"] for step in short["steps"] if "proof" in step]
        self.assertTrue(proofs)
        text = run("explain --path short --without unique-rectangle --without bug --proofs", puzzle)
        for proof in proofs:
            for number, line in enumerate(proof, 1):
                self.assertTrue(all(0 < earlier < number for earlier in line["from"]))
                self.assertIn(f" {number}. {line['text']}", text)

    def test_without(self):
        for command in ["explain", "stats"]:
            self.assertIn("pointing", run(command, POINTING))
            printed = run(command + " --without pointing,direct-pointing", POINTING)
            self.assertNotIn("pointing", printed)
        self.assertIn("hidden-single", run("steps", POINTING))
        self.assertNotIn("hidden-single", run("steps --without hidden-single", POINTING))
        for option in ["explain --path", "explain --without", "steps --without", "stats --without"]:
            self.assertIn("luck", run(option + " luck", POINTING, status=2))

    def test_steps_lead_to_the_solution(self):
        [result] = run_json("explain", POINTING)
        cells = list(POINTING)
        for step in result["steps"]:
            for item in step["place"]:
                row, column, digit = re.fullmatch(r"r(\d)c(\d)=(\d)", item).groups()
                cells[(int(row) - 1) * 9 + int(column) - 1] = digit
        self.assertEqual(run("solve", POINTING), f"unique {''.join(cells)}\n")
        self.assertEqual((result["solved"], result["rating"]), (True, "2.6/1.2/1.2"))

    def test_text_is_the_same_streamed_or_held_back(self):
        first, second = run("explain", EASY, EASY).split("\n\n")
        self.assertEqual(first + "\n", second)
        self.assertRegex(first, r"^1\.2 hidden-single: ")
        self.assertRegex(first, r"\nsolved rating=2\.0/1\.2/1\.2 steps=57 ")

    def test_no_path_without_one_solution(self):
        self.assertEqual(run("explain", MULTIPLE, NONE), "multiple\n\nnone\n")
        [result] = run_json("explain", NONE)
        found = result["verdict"], result["solved"], result["steps"]
        self.assertEqual(found, ("none", False, []))


class Steps(unittest.TestCase):
    def test_one_technique_is_part_of_all(self):
        [everything] = run_json("steps", POINTING)
        [pointing] = run_json("steps --technique pointing", POINTING)
        among_all = [step for step in everything["steps"] if step["technique"] == "pointing"]
        self.assertEqual(pointing["steps"], among_all)
        self.assertIn(["r6c9-9"], [step["remove"] for step in among_all])

    def test_prices_add_up(self):
        examples = Path(__file__).parents[2] / "engine/generate/examples.jsonl"
        records = map(json.loads, examples.read_text().splitlines())
        [puzzle] = [record["puzzle"] for record in records if record["title"] == "counting"]
        [result] = run_json("steps --technique counting", puzzle)
        [step] = result["steps"]
        prices, costs = step["prices"], {}
        for index, digit in enumerate(puzzle):
            if digit == ".":
                continue
            row, column = divmod(index // 9, 9)
            cell = f"r{row + 1}c{column + 1}"
            houses = f"r{row + 1}", f"c{column + 1}", f"b{row // 3 * 3 + column // 3 + 1}"
            names = [cell, *(digit + house for house in houses)]
            costs[f"{cell}-{digit}"] = sum(prices.get(name, 0) for name in names)
        self.assertEqual(min(costs.values()), 0)
        total = sum(prices.values())
        self.assertCountEqual(step["remove"], [name for name in costs if costs[name] > total])
        self.assertCountEqual(step["truths"], [name for name in prices if prices[name] < 0])

    def test_unknown_technique(self):
        self.assertIn("x-wing", run("steps --technique xwing", status=2))


class Stats(unittest.TestCase):
    def test_totals(self):
        [totals] = run_json("stats", POINTING, EASY, EASY, MULTIPLE)
        self.assertEqual(totals["verdicts"], {"unique": 3, "multiple": 1, "none": 0, "unknown": 0})
        self.assertEqual(totals["er"], {"min": 2.0, "median": 2.0, "mean": 2.2, "max": 2.6})
        self.assertEqual(totals["techniques"]["pointing"]["puzzles"], 1)
        self.assertEqual(totals["levels"]["easy"], 2)

    def test_text(self):
        self.assertRegex(run("stats", EASY), r"\ner +min=2\.0 median=2\.0 mean=2\.0 max=2\.0\n")
        self.assertRegex(run("stats", NONE), r"^puzzles +1\n")


unittest.main()
