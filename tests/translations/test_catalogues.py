"""The template follows the sources, and each catalogue follows the template."""

import ast
import re
import subprocess
from collections import Counter

import refresh
import tap

ADVICE = "run ./dev translations"


def read_messages(text):
    """Each entry but the header, as a dictionary from msgid, msgstr[0] and so on to its text."""
    messages = []
    for block in text.split("\n\n")[1:]:
        fields = re.findall(r'(?m)^(msg\S+) ((?:".*"\n?)+)', block)
        if fields:
            message = {key: ast.literal_eval(f"({strings})") for key, strings in fields}
            messages.append(message | {"fuzzy": bool(re.search(r"(?m)^#,.*fuzzy", block))})
    return messages


def identities(messages):
    return {(each.get("msgctxt"), each["msgid"], each.get("msgid_plural")) for each in messages}


def translations(message):
    return [text for key, text in message.items() if key.startswith("msgstr")]


def catalogues():
    if not refresh.languages():
        raise tap.Skip("there are no catalogues")
    return [refresh.FOLDER / f"{language}.po" for language in refresh.languages()]


def fixed_parts(text):
    """What a translation must carry over: its {named} gaps, and its markup."""
    return set(re.findall(r"\{\w+\}", text)), Counter(re.findall(r"</?[a-z]+\b[^<>]*>", text))


def test_potfiles_is_current():
    listed = (refresh.FOLDER / "POTFILES").read_text().split()
    difference = set(listed) ^ set(refresh.find_sources())
    assert not difference, f"{ADVICE}: {sorted(difference)}"


def test_template_is_current():
    fresh = identities(read_messages(refresh.extract(refresh.find_sources())))
    committed = identities(read_messages(refresh.TEMPLATE.read_text("utf-8")))
    assert fresh and fresh == committed, f"{ADVICE}: {fresh ^ committed}"


def test_linguas_lists_every_catalogue():
    assert sorted(refresh.languages()) == sorted(path.stem for path in refresh.FOLDER.glob("*.po"))


def test_catalogues_are_complete():
    wanted = identities(read_messages(refresh.TEMPLATE.read_text("utf-8")))
    for path in catalogues():
        messages = read_messages(path.read_text("utf-8"))
        done = identities(m for m in messages if all(translations(m)) and not m["fuzzy"])
        assert done == wanted, f"{path.name}: {done ^ wanted}"


def test_catalogues_keep_format_directives():
    for path in catalogues():
        subprocess.run(["msgfmt", "--check", "--output-file=/dev/null", path], check=True)


def test_catalogues_keep_gaps_and_markup():
    wrong = [
        f"{path.name}: {text}"
        for path in catalogues()
        for message in read_messages(path.read_text("utf-8"))
        for text in translations(message)
        if text and not message["fuzzy"]
        if fixed_parts(text) != fixed_parts(message.get("msgid_plural", message["msgid"]))
    ]
    assert not wrong, "\n".join(wrong)


if __name__ == "__main__":
    tap.main(globals())
