"""A PDF as poppler's tools read it, with no knowledge of how it was laid out."""

import html
import re
import subprocess
from collections import namedtuple

Word = namedtuple("Word", "left top right bottom text")
Square = namedtuple("Square", "left top side")
NUMBER = r"-?\d+(?:\.\d+)?"


def output(*command):
    """Poppler repairs a damaged file and only complains, so a complaint is a failure, unless
    it is only of a blank page."""
    done = subprocess.run(list(map(str, command)), capture_output=True, check=True)
    assert done.stderr in (b"", b"no word list\n"), done.stderr
    return done.stdout


def squeeze(text):
    """Without spaces, which a PDF does not hold and a reader can only guess."""
    return re.sub(r"\s", "", text)


class Pdf:
    def __init__(self, path):
        self.path = path
        lines = output("pdfinfo", path).decode().splitlines()
        self.info = {key: value.strip() for key, _, value in (s.partition(":") for s in lines)}
        self.pages = int(self.info["Pages"])
        self.size = tuple(round(float(n)) for n in re.findall(NUMBER, self.info["Page size"])[:2])

    def of_page(self, page, tool, *options):
        return output(tool, "-f", page, "-l", page, *options, self.path, "-").decode()

    def text(self, page=None):
        if page:
            return squeeze(self.of_page(page, "pdftotext", "-raw"))
        return squeeze(output("pdftotext", "-raw", self.path, "-").decode())

    def says(self, words, page=None):
        return squeeze(words) in self.text(page)

    def words(self, page):
        pattern = r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>'
        found = re.findall(pattern, self.of_page(page, "pdftotext", "-bbox"))
        return [Word(*map(float, word[:4]), html.unescape(word[4])) for word in found]

    def fonts(self):
        """For each, whether it is embedded and whether it maps back to Unicode."""
        rows = [line.split() for line in output("pdffonts", self.path).decode().splitlines()[2:]]
        return [(row[-5] == "yes", row[-3] == "yes") for row in rows]

    def font_names(self):
        return output("pdffonts", self.path).decode()

    def lines(self, page):
        """As they stand on the page, with single spaces."""
        lines = self.of_page(page, "pdftotext", "-layout").splitlines()
        return [" ".join(line.split()) for line in lines if line.strip()]

    def images(self):
        return output("pdfimages", "-list", self.path).decode().splitlines()[2:]

    def bookmarks(self):
        xml = output("pdftohtml", "-xml", "-i", "-q", "-l", 1, "-stdout", self.path).decode()
        items = re.findall(r'<item page="(\d+)">(.*?)</item>', xml)
        return [(html.unescape(name), int(page)) for page, name in items]

    def pixels(self, page):
        """One pixel a point, as red, green and blue bytes."""
        ppm = output("pdftoppm", "-r", 72, "-f", page, "-l", page, self.path)
        return ppm.split(b"\n", 3)[3]

    def squares(self, page):
        """The boards' frames, in the order that they are drawn."""
        found = []
        svg = self.of_page(page, "pdftocairo", "-svg")
        for path in re.findall(r'<path [^>]*fill[:="]+none[^>]* d="([ML\d. ]*)Z', svg):
            numbers = [float(n) for n in re.findall(NUMBER, path)]
            across, down = numbers[0::2], numbers[1::2]
            side = max(across) - min(across)
            if len(across) == 4 and side > 90:
                found.append(Square(min(across), min(down), side))
        return found

    def boards(self, page):
        """For each board, its small digits as 729 characters and its large ones as 81."""
        words = self.words(page)
        return [read_board(square, words) for square in self.squares(page)]


def read_board(square, words):
    small, large = ["."] * 729, ["."] * 81
    cell_size = square.side / 9
    for word in words:
        for i, digit in enumerate(word.text):
            x = word.left + (i + 0.5) * (word.right - word.left) / len(word.text)
            column = (x - square.left) / cell_size
            row = ((word.top + word.bottom) / 2 - square.top) / cell_size
            if not (0 < column < 9 and 0 < row < 9):
                continue
            cell = int(row) * 9 + int(column)
            if word.bottom - word.top > 0.6 * cell_size:
                large[cell] = digit
            else:  # By where it stands and not by what it is, so that a stray digit shows.
                small[cell * 9 + int(row % 1 * 3) * 3 + int(column % 1 * 3)] = digit
    return "".join(small), "".join(large)
