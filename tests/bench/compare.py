#!/usr/bin/env python3
"""Times the engine beside other programs, and prints the tables of docs/performance.md.

A peer is a command line that reads one task a line on standard input and prints one line for each.
"""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

Command = list[str]

TITLES = {
    "solve": "Prove unique: `{}`",
    "split": "Split each search: `{}`",
    "minimize": "Minimize: `{}`",
    "eliminate": "Elimination method, size {}",
}
PEER_HELP = {
    "solve": "reads puzzles of 81 or 729 characters, and counts their solutions up to two",
    "minimize": "reads puzzles of 729 characters, and makes each truly minimal",
    "eliminate": "reads size limits, and makes a puzzle for each by the elimination method",
}


@dataclass(frozen=True)
class Work:
    job: str
    source: str  # A file of the corpus, or for the elimination method a size limit.
    count: int  # Tasks in a run; a shorter file is repeated.
    dlx: bool = True
    rounds: int = 3

    @property
    def title(self) -> str:
        return TITLES[self.job].format(self.source)

    def tasks(self, corpus: Path) -> list[str]:
        lines = [self.source] if self.job == "eliminate" else read_puzzles(corpus, self.source)
        return [lines[index % len(lines)] for index in range(self.count)]


HARDEST = Work("solve", "pencilmark/hardest", 2, dlx=False, rounds=1)
WORKS = [
    Work("solve", "pencilmark/size-2", 2000),
    Work("solve", "pencilmark/size-3", 1000),
    Work("solve", "pencilmark/size-4", 50),
    Work("solve", "pencilmark/minimal", 100),
    Work("solve", "pencilmark/hard", 20, rounds=1),
    HARDEST,
    Work("solve", "classic/hardest-rated", 4000),
    Work("solve", "classic/17-clue", 29520),
    Work("minimize", "pencilmark/size-2", 20, rounds=1),
    Work("eliminate", "2", 200),
    Work("eliminate", "3", 100, rounds=1),
    Work("eliminate", "4", 30, rounds=1),
]
THREADED_WORKS = [
    Work("solve", "pencilmark/minimal", 1000, rounds=5),
    Work("solve", "classic/hardest-rated", 24000, rounds=5),
    Work("solve", "classic/17-clue", 295200, rounds=5),
    Work("split", "pencilmark/hard", 40, rounds=5),
]


@dataclass(frozen=True)
class Run:
    cpu: float
    wall: float
    peak_kib: int
    answers: list[str]


def read_puzzles(corpus: Path, name: str) -> list[str]:
    lines = (corpus / f"{name}.txt").read_text().splitlines()
    return [line.split()[0].replace("0", ".") for line in lines if line and line[0] != "#"]


def run(command: Command, tasks: list[str]) -> Run:
    """GNU time reports the memory, since a child of Python starts with Python's own peak."""
    with tempfile.TemporaryDirectory() as folder:
        given, printed, peak = (Path(folder, name) for name in ("given", "printed", "peak"))
        given.write_text("".join(f"{task}\n" for task in tasks))
        with given.open() as stdin, printed.open("w") as stdout:
            start = time.monotonic()
            timed = ["time", "--format=%M", f"--output={peak}", *command]
            _, status, usage = os.wait4(subprocess.Popen(timed, stdin=stdin, stdout=stdout).pid, 0)
            wall = time.monotonic() - start
        answers = printed.read_text().splitlines()
        if status != 0 or len(answers) != len(tasks):
            sys.exit(f"{shlex.join(command)} did not answer all {len(tasks)} tasks")
        return Run(usage.ru_utime + usage.ru_stime, wall, int(peak.read_text()), answers)


def best_runs(commands: dict[str, Command], tasks: list[str], rounds: int) -> dict[str, Run]:
    """The commands take turns, so that a change in the machine's load falls on all of them."""
    turns = [{name: run(commands[name], tasks) for name in commands} for _ in range(rounds)]
    return {name: min((turn[name] for turn in turns), key=lambda it: it.cpu) for name in commands}


def time_in_halves(command: Command, tasks: list[str]) -> float:
    """What the machine gives to two processes that share nothing: the ceiling for two threads."""
    middle = len(tasks) // 2
    with ThreadPoolExecutor() as pool:
        return max(it.wall for it in pool.map(run, [command] * 2, [tasks[:middle], tasks[middle:]]))


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def ratio(value: float) -> str:
    return f"{value:,.0f}×" if value >= 10 else f"{value:.2g}×"


def print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(*titles: str) -> None:
    print()
    print_row(titles)
    print_row("---" for _ in titles)


@dataclass(frozen=True)
class Bench:
    driver: Path
    corpus: Path
    peers: dict[str, Command]

    def ours(self, job: str, solver: str = "auto", threads: int = 1) -> Command:
        return [str(self.driver), solver, str(threads), job]

    def compare(self, work: Work) -> list[str]:
        commands = {"auto": self.ours(work.job)}
        if work.dlx:
            commands["dlx"] = self.ours(work.job, "dlx")
        if work.job in self.peers:
            commands["peer"] = self.peers[work.job]
        runs = best_runs(commands, work.tasks(self.corpus), work.rounds)
        auto, peer = runs["auto"], runs.get("peer")
        if runs.get("dlx", auto).answers != auto.answers:
            sys.exit(f"{work.title}: the solvers disagree")
        if work.job == "solve" and set(auto.answers) != {"unique"}:
            sys.exit(f"{work.title}: a puzzle was not found unique")

        times = {name: duration(each.cpu / work.count) for name, each in runs.items()}
        peaks = {name: f"{each.peak_kib / 1024:.1f}" for name, each in runs.items()}
        return [
            work.title,
            *(times.get(name, "–") for name in ("auto", "dlx", "peer")),
            ratio(peer.cpu / auto.cpu) if peer else "–",
            " / ".join(peaks.get(name, "–") for name in ("auto", "dlx", "peer")),
        ]

    def print_speeds(self) -> None:
        print_heading("Work", "Pencilmark", "DLX", "Peer", "Ratio", "Peak MiB")
        for work in WORKS:
            print_row(self.compare(work))

    def print_threads(self) -> None:
        print_heading("Work", "One thread", "Two threads", "Two processes")
        for work in THREADED_WORKS:
            tasks = work.tasks(self.corpus)
            single, double = self.ours(work.job), self.ours(work.job, threads=2)
            turns = [
                (run(single, tasks).wall, run(double, tasks).wall, time_in_halves(single, tasks))
                for _ in range(work.rounds)
            ]
            one, *others = (min(walls) for walls in zip(*turns))
            print_row([work.title, duration(one / work.count), *(ratio(one / it) for it in others)])

    def print_stops(self) -> None:
        print_heading("Solver", "Searches stopped", "Longest delay")
        tasks = read_puzzles(self.corpus, HARDEST.source) * 8
        for solver in ("auto", "dlx"):
            delays = [int(line) for line in run(self.ours("overrun", solver), tasks).answers]
            stopped = sum(delay >= 0 for delay in delays)
            print_row([f"`{solver}`", str(stopped), duration(max(delays) / 1e6)])


def main() -> None:
    tables = {
        "speed": Bench.print_speeds,
        "threads": Bench.print_threads,
        "stop": Bench.print_stops,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder with pencilmark/ and classic/")
    parser.add_argument("--build", type=Path, default=Path("build"), help="an optimised build")
    parser.add_argument("--only", choices=tables, help="print one table")
    for job, text in PEER_HELP.items():
        parser.add_argument(f"--{job}", type=shlex.split, metavar="PEER", help=text)
    options = parser.parse_args()

    peers = {job: getattr(options, job) for job in PEER_HELP if getattr(options, job)}
    bench = Bench(options.build / "tests/bench/search-driver", options.corpus, peers)
    try:
        for name in [options.only] if options.only else tables:
            tables[name](bench)
    except OSError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
