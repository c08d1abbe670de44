#!/usr/bin/env python3
"""Times pencilmark-cli beside other programs, and prints the tables of docs/performance.md.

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
from dataclasses import dataclass, replace
from pathlib import Path

Command = list[str]

TITLES = {
    "solve": "Solve `{}`",
    "minimize": "Minimize `{}`",
    "eliminate": "Elimination method, size {}",
    "rate": "Rate `{}`",
    "explain": "Explain `{}`",
    "depth": "Depth of `{}`",
}
COMMANDS = {"depth": ["rate", "--scale=depth"]}
PEER_HELP = {
    "solve": "reads puzzles of 81 or 729 characters, and counts their solutions up to two",
    "minimize": "reads puzzles of 729 characters, and makes each truly minimal",
    "eliminate": "reads size limits, and makes a puzzle for each by the elimination method",
    "variant": "as --solve, under the rules in its last argument; ends each line with its seconds",
    "rate": "reads puzzles of 729 characters, and rates each",
    "classic": "reads puzzles of 81 characters, and rates each",
    "depth": "reads puzzles of 81 characters, and finds the trial-and-error depth of each",
}
JIGSAW = "jigsaw=111222223411222323411115333444455333444555666777556666777588886797999886799999888"
RELEASED_RULES = ("x", "windoku", "disjoint")


@dataclass(frozen=True)
class Work:
    job: str
    source: str  # A file of the corpus, a variant, or for the elimination method a size limit.
    count: int  # Tasks in a run; a shorter file is repeated.
    dlx: bool = True
    rounds: int = 3
    peer: bool = True

    @property
    def title(self) -> str:
        return TITLES[self.job].format(self.source.partition("=")[0])

    @property
    def rules(self) -> str:
        return "" if self.job == "eliminate" or "/" in self.source else self.source

    @property
    def peer_kind(self) -> str:
        """The option that names its peer, if it has one."""
        if not self.peer or (self.rules and self.job != "solve"):
            return ""
        if self.job == "rate" and self.source.startswith("classic/"):
            return "classic"
        return "variant" if self.rules else self.job


WORKS = [
    Work("solve", "pencilmark/size-2", 4000),
    Work("solve", "pencilmark/size-3", 1000),
    Work("solve", "pencilmark/size-4", 100, rounds=1),
    Work("solve", "pencilmark/minimal", 200, rounds=1),
    Work("solve", "pencilmark/hard", 10, rounds=1),
    Work("solve", "pencilmark/hardest", 2, dlx=False, rounds=1),
    Work("solve", "classic/hardest-rated", 4000),
    Work("solve", "classic/rated", 100000, dlx=False),
    Work("solve", "classic/17-clue", 100000, dlx=False),
    Work("solve", "x", 200, rounds=1),
    Work("solve", "windoku", 300, rounds=1),
    Work("solve", "disjoint", 600, rounds=1),
    Work("solve", JIGSAW, 200, dlx=False, rounds=1),
    Work("solve", "anti-knight", 20, rounds=1),
    Work("solve", "anti-king", 150, rounds=1),
    Work("minimize", "pencilmark/size-2", 10, rounds=1),
    *(Work("minimize", rules, 5, dlx=False, rounds=1) for rules in RELEASED_RULES),
    Work("eliminate", "2", 200, rounds=1),
    Work("eliminate", "3", 100, rounds=1),
    Work("eliminate", "4", 20, rounds=1),
    Work("rate", "pencilmark/size-2", 100, dlx=False, rounds=1, peer=False),
    Work("rate", "pencilmark/size-3", 20, dlx=False, rounds=1, peer=False),
    Work("rate", "pencilmark/rated", 257, dlx=False, rounds=1),
    Work("rate", "classic/rated", 1047, dlx=False),
    Work("depth", "classic/depth", 85, dlx=False),
]
THREADED_WORKS = [
    Work("solve", "pencilmark/minimal", 1000, rounds=5),
    Work("solve", "classic/hardest-rated", 24000, rounds=5),
    Work("solve", "classic/17-clue", 300000, rounds=5),
    Work("solve", "pencilmark/hard", 1, rounds=5),
    Work("rate", "pencilmark/size-3", 1),
    Work("explain", "pencilmark/size-3", 1),
]


@dataclass(frozen=True)
class Run:
    cpu: float
    wall: float
    peak_kib: int
    answers: list[str]


def read_puzzles(corpus: Path, name: str) -> list[str]:
    lines = (corpus / f"{name}.txt").read_text().splitlines()
    return [max(it.split(), key=len).replace("0", ".") for it in lines if it and it[0] != "#"]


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
        if "explain" in command:  # Its answer to a puzzle is the line after the steps.
            answers = [line for line in answers if line.startswith("solved ")]
        if status != 0 or len(answers) != len(tasks):
            sys.exit(f"{shlex.join(command)} did not answer all {len(tasks)} tasks")
        return Run(usage.ru_utime + usage.ru_stime, wall, int(peak.read_text()), answers)


def best_runs(commands: dict[str, Command], tasks: list[str], rounds: int) -> dict[str, Run]:
    """The commands take turns, so that a change in the machine's load falls on all of them."""
    turns = [{name: run(commands[name], tasks) for name in commands} for _ in range(rounds)]
    return {name: min((turn[name] for turn in turns), key=lambda it: it.cpu) for name in commands}


def count_own_seconds(peer: Run) -> Run:
    """For a peer whose start, compilation and set-up would hide its search."""
    return replace(peer, cpu=sum(float(line.split()[-1]) for line in peer.answers))


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def ratio(value: float) -> str:
    return f"{value:,.0f}×" if value >= 9.95 else f"{value:.1f}×"


def print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(*titles: str) -> None:
    print()
    print_row(titles)
    print_row("---" for _ in titles)


def command_for(program: Path, work: Work, solver: str = "auto", threads: int = 1) -> Command:
    options = [f"--solver={solver}", f"--threads={threads}"]
    options += [f"--rules={work.rules}"] if work.rules else []
    if work.job != "eliminate":
        return [str(program), *COMMANDS.get(work.job, [work.job]), *options]
    method = ["--method=eliminate", f"--min-size={work.source}", "--seed=1"]
    return [str(program), "generate", *method, f"--count={work.count}", *options]


@dataclass(frozen=True)
class Bench:
    program: Path
    corpus: Path
    peers: dict[str, Command]
    release: Path | None
    wanted: str

    def tasks(self, work: Work) -> list[str]:
        if work.job == "eliminate":
            return [work.source] * work.count
        if work.rules:
            generate = command_for(self.program, Work("eliminate", "2", work.count))
            return subprocess.check_output([*generate, f"--rules={work.rules}"], text=True).split()
        lines = read_puzzles(self.corpus, work.source)
        return [lines[index % len(lines)] for index in range(work.count)]

    def commands(self, work: Work) -> dict[str, Command]:
        commands = {"auto": command_for(self.program, work)}
        if work.dlx:
            commands["dlx"] = command_for(self.program, work, "dlx")
        if self.release and (work.rules in RELEASED_RULES or work.job == "rate"):
            commands["release"] = command_for(self.release, work)
        if work.peer_kind in self.peers:
            commands["peer"] = self.peers[work.peer_kind] + ([work.rules] if work.rules else [])
        return commands

    def compare(self, work: Work) -> list[str]:
        runs = best_runs(self.commands(work), self.tasks(work), work.rounds)
        auto = runs["auto"]
        if any(runs.get(name, auto).answers != auto.answers for name in ("dlx", "release")):
            sys.exit(f"{work.title}: the answers differ")
        if work.job == "solve" and not all(it.startswith("unique ") for it in auto.answers):
            sys.exit(f"{work.title}: a puzzle was not found unique")
        if work.rules and "peer" in runs:
            runs["peer"] = count_own_seconds(runs["peer"])

        ratios = {name: ratio(each.cpu / auto.cpu) for name, each in runs.items()}
        peaks = {name: f"{each.peak_kib / 1024:.0f}" for name, each in runs.items()}
        return [
            work.title,
            duration(auto.cpu / work.count),
            *(ratios.get(name, "–") for name in ("peer", "dlx", "release")),
            " / ".join(peaks.get(name, "–") for name in ("auto", "peer")),
        ]

    def print_speeds(self) -> None:
        print_heading("Work", "Time", "Peer", "DLX", "Release", "Peak MiB")
        for work in WORKS:
            if self.wanted in work.title:
                print_row(self.compare(work))

    def print_threads(self) -> None:
        print_heading("Work", "One thread", "Two threads")
        for work in THREADED_WORKS:
            if self.wanted not in work.title:
                continue
            tasks = self.tasks(work)
            commands = [command_for(self.program, work, threads=count) for count in (1, 2)]
            turns = [[run(it, tasks).wall for it in commands] for _ in range(work.rounds)]
            one, two = (min(walls) for walls in zip(*turns))
            print_row([work.title, duration(one / work.count), ratio(one / two)])


def main() -> None:
    tables = {"speed": Bench.print_speeds, "threads": Bench.print_threads}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder with pencilmark/ and classic/")
    parser.add_argument("--build", type=Path, default=Path("build"), help="an optimised build")
    parser.add_argument("--only", choices=tables, help="print one table")
    parser.add_argument("--rows", default="", metavar="TEXT", help="only rows with this text")
    parser.add_argument("--release", type=Path, help="pencilmark-cli of an earlier release")
    for job, text in PEER_HELP.items():
        parser.add_argument(f"--{job}", type=shlex.split, metavar="PEER", help=text)
    options = parser.parse_args()

    peers = {job: getattr(options, job) for job in PEER_HELP if getattr(options, job)}
    program = options.build / "app/pencilmark-cli"
    bench = Bench(program, options.corpus, peers, options.release, options.rows)
    try:
        for name in [options.only] if options.only else tables:
            tables[name](bench)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
