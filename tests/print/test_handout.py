"""Handouts and their key steps, as poppler reads them back."""

import json
import re

from poppler import squeeze
from printing import as_text, cli, generated, main, printed

LEVELS = {level: generated(1, "--level", level)[0] for level in ("easy", "medium", "expert")}
BASICS = ("single", "direct", "pointing", "claiming", "pair", "triple", "quad")


def short_path(puzzle):
    return json.loads(cli("explain", "--json", "--path", "short", text=as_text([puzzle])).stdout)


def test_a_page_has_the_puzzle_and_its_own_rules():
    jigsaw = generated(1, "--level", "easy", "--rules", "jigsaw")[0]
    kings = generated(1, "--level", "easy", "--rules", "x,anti-king")[0]
    puzzles = [LEVELS["medium"], jigsaw, kings]
    pdf = printed(puzzles, "--handout", "--title", "Round 2", "--author", "Kim")
    assert pdf.pages == 3
    for page, puzzle in enumerate(puzzles, 1):
        assert pdf.boards(page) == [(puzzle["puzzle"], "." * 81)]
        for words in "Round 2", "Kim", "Name", "The small digits in a cell":
            assert pdf.says(words, page)
    for words, pages in [("every row, column and 3×3 box", [1, 3]), ("outlined regions", [2]),
                         ("long diagonals", [3]), ("touch at a corner", [3]), ("Seed", [])]:
        assert [page for page in (1, 2, 3) if pdf.says(words, page)] == pages, words


def test_two_pages_each_whatever_the_paper():
    rules = {"puzzle": "123456789" * 81, "rules": "x,windoku,disjoint,anti-king"}
    for paper in "letter", "a5", "70x70mm":
        for large in [], ["--large-print"]:
            pdf = printed([*LEVELS.values(), rules], "--handout", "--worked", "--paper", paper,
                          "--title", "A long title " * 20, *large)
            assert pdf.pages == 8, (paper, large)
            for page in 2, 4, 6, 7:
                assert max(word.bottom for word in pdf.words(page)) < pdf.size[1] - 12


def test_key_steps_are_the_turning_points_without_the_routine():
    steps = short_path(LEVELS["expert"])["steps"]
    routine = [step for step in steps if any(word in step["technique"] for word in BASICS)]
    key = [step for step in steps if step not in routine]
    pdf = printed([LEVELS["expert"]], "--handout", "--worked", "--paper", "a4")
    text = pdf.text(2)
    places = [text.index(squeeze(step["text"])) for step in key if squeeze(step["text"]) in text]
    assert places and places == sorted(places)
    listed = text.partition("r1c3:")[2]
    assert len(places) + listed.count(":") == len(key)
    assert not any(squeeze(step["text"]) in text for step in routine)
    assert pdf.says("A house is a row", 2)


def test_a_step_without_room_for_a_diagram_is_still_listed():
    puzzle = generated(1, "--level", "medium", "--style", "cells")[0]
    steps = [step for step in short_path(puzzle)["steps"] if "single" not in step["technique"]]
    pdf = printed([puzzle], "--handout", "--worked", "--paper", "105x148mm")
    assert len(pdf.squares(2)) < len(steps) and pdf.says("The other steps in short", 2)
    headings = re.findall(r"(\d+)\.(?:Naked|Hidden|Pointing|Claiming|Direct)", pdf.text(2))
    for number in range(1, len(steps) + 1):
        assert any(heading.endswith(str(number)) for heading in headings), number


def test_a_proof_is_numbered_to_its_end():
    puzzle = generated(1, "--level", "master")[0]
    pdf = printed([puzzle], "--key-steps", "--paper", "a5")
    steps = [step for step in short_path(puzzle)["steps"] if "forcing" in step["technique"]]
    assert steps and "…" not in pdf.text()
    for step in steps:
        assert pdf.says(f"1. {step['proof'][0]['text']}") and pdf.says(step["proof"][-2]["text"])


if __name__ == "__main__":
    main(globals())
