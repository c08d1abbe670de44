"""Sheets, worked solutions and images, as poppler reads them back."""

import json
import os
import re
import resource
import signal
import struct
from pathlib import Path
from xml.etree import ElementTree

from poppler import squeeze
from printing import as_text, cli, generated, main, printed, solution

GAME = Path(__file__).resolve().parent.parent / "game/version-1.pencilmark"
A4, LETTER = (595, 842), (612, 792)
EVERYTHING = "123456789" * 81
IMPOSSIBLE = "1........" * 2 + "123456789" * 79
PUZZLES = generated(7, "--level", "medium")


def test_every_candidate_in_its_place_in_every_layout():
    for per_page, paper, size in [(1, "letter", LETTER), (2, "a4", A4), (4, "letter", LETTER),
                                  (6, "a4", A4)]:
        puzzles = PUZZLES[: per_page + 1]
        pdf = printed(puzzles, "--per-page", per_page, "--paper", paper)
        assert (pdf.pages, pdf.size, pdf.messages) == (2, size, "")
        first, last = pdf.boards(1), pdf.boards(2)
        assert len(first) == per_page
        assert first + last == [(puzzle["puzzle"], "." * 81) for puzzle in puzzles]


def test_booklet():
    pdf = printed(PUZZLES, "--per-page", 4, "--cover", "--solutions", "--title", "Week 12")
    assert (pdf.pages, pdf.info["Title"]) == (4, "Week 12")
    assert pdf.fonts() and set(pdf.fonts()) == {(True, True)} and not pdf.images()
    assert pdf.says("7 puzzles · Medium", 1) and pdf.says("Cross out", 1)
    assert pdf.says("Week 12", 3) and pdf.says("Page 3 of 4", 3)
    assert pdf.says(f"5. Medium · {PUZZLES[4]['rating'][:3]} Standard rules Seed 5, no. 4", 3)
    assert [large for _, large in pdf.boards(4)] == [solution(puzzle) for puzzle in PUZZLES]
    numbers = [word.text for word in pdf.words(4) if re.fullmatch(r"\d\.", word.text)]
    assert sorted(numbers) == [f"{number}." for number in range(1, 8)]
    puzzles = [(f"Puzzle {i + 1}", 2 + i // 4) for i in range(7)]
    assert pdf.bookmarks() == [("Cover", 1), ("Puzzles", 2), *puzzles, ("Solutions", 4)]


def test_two_to_a_page_keep_clear_of_head_and_foot():
    pdf = printed(PUZZLES[:2], "--per-page", 2, "--paper", "a4")
    words = pdf.words(1)
    head = next(word for word in words if word.text == "Sudoku")
    seed = [word for word in words if word.text == "Seed"][-1]
    foot = next(word for word in words if word.text == "Page")
    assert pdf.squares(1)[0].top - head.bottom > 20 and foot.top - seed.bottom > 20


def test_few_solutions_are_large_and_centred_and_none_is_left_alone():
    pdf = printed(PUZZLES[:1], "--solutions", "--paper", "a4")
    [square] = pdf.squares(2)
    assert square.side > 250 and abs(square.left + square.side / 2 - A4[0] / 2) < 1
    pdf = printed(PUZZLES * 3, "--solutions", "--per-page", 6, "--paper", "a4")
    assert pdf.pages == 6 and [len(pdf.squares(page)) for page in (5, 6)] == [12, 9]


def test_paper_follows_the_locale():
    for variables, size in [
        ({"LANG": "en_US.UTF-8"}, LETTER),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "en_GB.UTF-8"}, A4),
    ]:
        environment = {"LC_ALL": "", "LC_PAPER": "", **variables}
        assert printed(PUZZLES[:1], environment=environment).size == size


def test_small_candidates_get_a_warning_and_large_print_is_larger():
    assert "below 6 pt" in printed(PUZZLES[:1], "--per-page", 6, "--paper", "letter").messages

    def digit_height(pdf):
        assert pdf.boards(1)[0][0] == PUZZLES[0]["puzzle"]
        heights = sorted(word.bottom - word.top for word in pdf.words(1))
        return heights[len(heights) // 2]

    assert 1.1 * digit_height(printed(PUZZLES[:1])) < digit_height(
        printed(PUZZLES[:1], "--large-print")
    )


def test_grey_and_within_the_margins_whatever_the_words():
    long = "Wide words " * 60
    puzzle = dict(PUZZLES[0], title=long + "!", author=long, seed=2**63 - 1)
    variant = {"puzzle": EVERYTHING, "rules": "x,windoku,disjoint"}
    options = ["--per-page", 6, "--large-print", "--cover", "--worked", "--paper", "letter"]
    pdf = printed([puzzle, variant], "--title", long, *options)
    assert pdf.says(f"Seed {2**63 - 1}", 2)
    for page in 1, 2, 3, pdf.pages:
        for word in pdf.words(page):
            assert 30 < word.left and word.right < 582 and 30 < word.top and word.bottom < 762, word
        pixels = pdf.pixels(page)
        assert pixels[0::3] == pixels[1::3] == pixels[2::3]


def test_titles_are_plain_text_in_any_script():
    for title in ["<b>a</b> &amp; %s (c\\ d))", "Судоку Ωμέγα"]:
        pdf = printed([dict(PUZZLES[0], title=title)])
        assert pdf.info["Title"] == title and pdf.says(title)
        assert (f"Puzzle 1: {title}", 1) in pdf.bookmarks()
    title = "سودوكو סודוקו 数独"
    pdf = printed(PUZZLES[:1], "--title", title, environment={"LC_ALL": "C"})
    assert pdf.info["Title"] == title
    assert printed(PUZZLES[:1], "--title", "a\nb\udcff").info["Title"] == "a b\ufffd"


def test_puzzles_without_one_solution_say_so():
    pdf = printed([dict(puzzle=EVERYTHING, rating="1.2/1.2/1.2"), IMPOSSIBLE], "--per-page", 2,
                  "--solutions", "--worked")
    assert pdf.says("1. Several solutions", 1) and pdf.says("2. No solution", 1)
    assert not pdf.says("Easy")
    assert pdf.says("One of several", 2) and pdf.boards(2)[1] == ("." * 729, "." * 81)
    assert pdf.says("exactly one solution", 3)
    assert "Puzzle 1: Several solutions" in pdf.messages and "Puzzle 2: No sol" in pdf.messages


def test_a_time_limit_gives_a_lower_bound():
    hard = generated(1, "--method", "eliminate", "--minimal")
    pdf = printed(hard, "--time-limit", 0.001, "--worked")
    assert re.search(r"\d\.\d\+|Notchecked", pdf.text(1))
    assert pdf.says("Time ran out") or pdf.says("has not been worked through")


def test_a_worked_solution_takes_the_short_path_or_the_easiest():
    puzzles = generated(1, "--level", "expert")
    answer = cli("explain", "--json", "--path", "short", text=as_text(puzzles))
    short = printed(puzzles, "--worked")
    for step in json.loads(answer.stdout)["steps"]:
        assert step["place"] or squeeze(step["text"]) in short.text(), step
    assert short.pages < printed(puzzles, "--worked", "--path", "easiest").pages


def test_a_worked_solution_has_every_step():
    answer = cli("explain", "--json", "--path", "short", text=as_text(PUZZLES[:1]))
    steps = json.loads(answer.stdout)["steps"]
    pdf = printed(PUZZLES[:1], "--worked")
    text = pdf.text()
    for step in steps:
        single = step["technique"] in ("hidden-single", "naked-single")
        assert squeeze(step["text"]) in text or (single and step["place"][0] in text), step
    boards = [board for page in range(2, pdf.pages + 1) for board in pdf.boards(page)]
    assert len(boards) < len(steps) and "Singles" in text
    assert boards[0][0] == PUZZLES[0]["puzzle"] and boards[-1][1] == solution(PUZZLES[0])


def test_a_game_as_it_stands_or_fresh():
    placed = solution(PUZZLES[0])[:2] + "." * 79
    game = dict(PUZZLES[0], placed=placed)
    small, large = printed([game]).boards(1)[0]
    assert large == placed and small[:18] == "." * 18 and placed[0] not in small[:81]
    assert printed([game], "--fresh").boards(1) == [(game["puzzle"], "." * 81)]
    assert printed([], GAME).says("Notes") and not printed([], GAME, "--fresh").says("Notes")


def test_classics_and_diagonal_layouts():
    layout = generated(1, "--method", "diagonal", "--level", "hard")[0]["puzzle"]
    pdf = printed([layout])
    assert pdf.boards(1) == [("." * 729, layout)] and pdf.says("Layout with")
    shaded = sum(pdf.pixels(1))
    pdf = printed([layout], "--arrangements", "no")
    assert not pdf.says("Layout with") and sum(pdf.pixels(1)) > 1.01 * shaded
    offered = cli("convert", "--to", "candidates", text=layout).stdout.strip()
    open_cells = "".join(d if layout[i // 9] == "." else "." for i, d in enumerate(offered))
    assert printed([layout], "--candidates").boards(1) == [(open_cells, layout)]


def test_a_generated_booklet_is_the_seeds_puzzles():
    pdf = printed([], "--generate", 4, "--levels", "easy-medium", "--seed", 5, "--per-page", 4)
    expected = generated(2, "--level", "easy") + PUZZLES[2:4]
    assert [small for small, _ in pdf.boards(1)] == [puzzle["puzzle"] for puzzle in expected]


def test_a_booklet_takes_its_style_from_medium_up():
    options = ["--generate", 2, "--levels", "easy-medium", "--seed", 5, "--style", "runs"]
    pdf = printed([], *options, "--per-page", 1)
    assert "--style" not in pdf.text(1)
    assert "--levelmedium--styleruns--symmetryrotational" in pdf.text(2)


def test_a_seed_caption_has_every_option():
    Path("pattern.txt").write_text("." + "x" * 79 + ".")
    seed = str(2**63 - 1)
    options = ["--rules", "x", "--symmetry", "rotational", "--pattern", "pattern.txt"]
    line = cli("generate", "--json", "--method", "classic", "--seed", seed, *options).stdout
    puzzles = [dict(json.loads(line), author="An Author")] * 6
    for layout in [], ["--per-page", 6, "--paper", "letter", "--large-print"]:
        pdf = printed(puzzles[: 6 if layout else 1], *layout)
        text = pdf.text(1)
        for part in seed, "--rulesx", "--symmetryrotational", "." + "x" * 79 + ".", "AnAuthor":
            assert text.count(part) == (6 if layout else 1), (part, text)
    sized = generated(1, "--method", "eliminate", "--min-size", 3)
    assert printed(sized).says("Seed 5, no. 0 (eliminate v1) --min-size 3")


def test_images():
    one = as_text(PUZZLES[:1])
    cli("print", "-o", "board.PNG", text=one)
    png = Path("board.PNG").read_bytes()
    assert png[1:4] == b"PNG" and struct.unpack(">II", png[16:24]) == (1500, 1500)
    cli("print", "-o", "board.svg", text=one)
    glyphs = ElementTree.parse("board.svg").findall(".//{*}use")
    assert len(glyphs) == len(PUZZLES[0]["puzzle"].replace(".", ""))
    assert "one puzzle" in cli("print", "-o", "two.svg", text=one * 2, status=1).stderr
    assert not Path("two.svg").exists()


def test_a_failed_write_leaves_the_earlier_file():
    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    Path("out.pdf").write_text("earlier")
    text = as_text(PUZZLES)
    done = cli("print", "-o", "out.pdf", text=text, status=1, before=fill_the_disk)
    assert "Could not save “out.pdf”" in done.stderr
    cli("print", "-o", "out.pdf", text="no puzzle here", status=1)
    assert Path("out.pdf").read_text() == "earlier" and os.listdir() == ["out.pdf"]
    assert "Could not save" in cli("print", "-o", "absent/out.pdf", text=text, status=1).stderr


def test_links_modes_and_pipes_are_kept():
    one = as_text(PUZZLES[:1])
    Path("private.pdf").touch(0o600)
    os.symlink("private.pdf", "link.pdf")
    cli("print", "-o", "link.pdf", text=one)
    assert Path("link.pdf").is_symlink() and Path("private.pdf").read_bytes().startswith(b"%PDF")
    assert os.stat("private.pdf").st_mode & 0o777 == 0o600
    os.symlink("/dev/fd/1", "pipe.svg")
    assert "</svg>" in cli("print", "-o", "pipe.svg", text=one).stdout


def test_unreadable_input_is_reported_and_the_rest_printed():
    pdf = printed([PUZZLES[0], '{"puzzle": "123"}', PUZZLES[1]], status=1)
    assert pdf.pages == 2 and "stdin:2" in pdf.messages


def test_wrong_usage():
    for options in [
        "",
        "-o out.txt",
        "-o out.png --solutions",
        "-o out.pdf --per-page 3",
        "-o out.pdf --paper a3",
        "-o out.pdf --paper 10x200mm",
        "-o out.pdf --paper 127x203",
        "-o out.pdf --book --handout",
        "-o out.pdf --handout --per-page 2",
        "-o out.svg --book",
        "-o out.pdf --caption number,colour",
        "-o out.pdf --typeface NoSuchFamily",
        "-o out.pdf --arrangements perhaps",
        "-o out.pdf --seed 1",
        "-o out.pdf --generate 0",
        "-o out.pdf --generate 2 --levels easy-",
        "-o out.pdf --generate 2 file",
    ]:
        assert "--help" in cli("print", *options.split(), status=2).stderr
    assert not os.listdir()


if __name__ == "__main__":
    main(globals())
