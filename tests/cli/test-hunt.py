#!/usr/bin/env python3
"""Runs hunt as a script would, and the manual's recipe for GNU Parallel. The argument is
pencilmark-cli."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop(1)).resolve()
MANUAL = Path(__file__).parents[2] / "docs/hunts.md"


def run(command, text="", status=0):
    done = subprocess.run([PROGRAM, *command.split()], input=text, capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stdout if status == 0 else done.stdout + done.stderr


class Hunt(unittest.TestCase):
    def check_counts(self, printed):
        """Every line is a unique puzzle with its true count. Returns the counts."""
        finds = [line.split(" ") for line in printed.splitlines()]
        for puzzle, score in finds:
            self.assertEqual(729 - puzzle.count("."), int(score))
        self.assertEqual(run("solve", printed).count("unique"), len(finds))
        return [int(score) for _, score in finds]

    def test_climbs_from_a_priced_puzzle(self):
        printed = run("hunt --goal candidates --method priced --seed 1 --threads 1 --until 575")
        self.assertGreaterEqual(self.check_counts(printed)[-1], 575)

    def test_resumes_from_its_own_output(self):
        first = run("hunt --goal candidates --seed 1 --until 600")
        counts = self.check_counts(first)
        self.assertEqual(counts, sorted(set(counts)))
        second = run(f"hunt --goal candidates --seed 2 --until {counts[-1] + 1} -", first)
        self.assertEqual(second.splitlines()[0], first.splitlines()[-1])
        self.assertGreater(self.check_counts(second)[-1], counts[-1])

    def test_json_carries_the_rating(self):
        printed = run("hunt --goal rating --seed 1 --until 7 --threads 1 --json")
        best = json.loads(printed.splitlines()[-1])
        self.assertEqual(run("rate", json.dumps(best)).strip(), best["rating"])
        self.assertEqual(float(best["rating"].split("/")[0]), best["score"])

    def test_depth_of_pencilmark_puzzles(self):
        printed = run("hunt --goal depth --method graded --seed 1 --until 2 --threads 1")
        depths = [line.split(" ")[1].rstrip("+") for line in printed.splitlines()]
        self.assertEqual(run("rate --scale depth", printed).split(), depths)
        self.assertGreaterEqual(int(depths[-1]), 2)

    def test_a_pencilmark_rating_cut_short_is_a_lower_bound(self):
        hard = run("generate --method eliminate --min-size 4 --seed 1")
        printed = run("hunt --goal rating --seed 1 --time-limit 1 --threads 1 -", hard)
        self.assertRegex(printed, r"^[1-9.]{729} \d+\.\d\+\n$")

    def test_signals_end_it_cleanly(self):
        for number in signal.SIGINT, signal.SIGTERM:
            command = [PROGRAM, *"hunt --goal candidates --seed 3".split()]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as hunt:
                printed = hunt.stdout.readline()
                hunt.send_signal(number)
                self.check_counts(printed + hunt.stdout.read())
            self.assertEqual(hunt.returncode, 0)

    def test_bad_input(self):
        self.assertIn("--goal", run("hunt", status=2))
        self.assertIn("--until", run("hunt --goal rating --until -1", status=2))
        several = "1" + "." * 80 + "\n"
        self.assertIn("stdin:1: The puzzle has several", run("hunt --goal rating -", several, 1))
        good = run("generate --method diagonal --seed 1")
        self.assertIn(good.strip(), run("hunt --goal rating --until 1 -", several + good, 1))

    @unittest.skipUnless(shutil.which("parallel"), "GNU Parallel is not installed")
    def test_the_manuals_recipe_for_gnu_parallel(self):
        [recipe] = re.findall(r"```sh\n(.*?)```", MANUAL.read_text(), re.DOTALL)
        with tempfile.TemporaryDirectory() as folder:
            path = f"{PROGRAM.parent}:{os.environ['PATH']}"
            environment = {**os.environ, "PATH": path, "HOME": folder}
            subprocess.run(["sh", "-ec", recipe], cwd=folder, env=environment, check=True)
            puzzles, finds, best = (
                Path(folder, f"{name}.txt").read_text() for name in ("puzzles", "finds", "best")
            )
        self.assertEqual(puzzles, run("generate --method eliminate --seed 7 --count 40"))
        counts = self.check_counts(finds)
        self.assertEqual(sum(count >= 630 for count in counts), 4)
        self.assertEqual(len(set(finds.splitlines())), len(counts))
        self.assertEqual(self.check_counts(best), [max(counts)])


if __name__ == "__main__":
    unittest.main()
