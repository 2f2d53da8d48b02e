"""However a chat reaches the clipboard, it gives what the clean one gives."""

import textwrap
from functools import cache

import pytest

from game.rules.codes.challenge import signed
from game.rules.codes.chats import MAX_CHAT_LENGTH, ranked, read_chat
from game.rules.codes.findings import find_in, link_to

ADDRESS = "https://a-chess-club.example.org/games/newton-blackbox/"
FOX = "Zo\xeb \U0001f98a"


def result(name, points, more="", has_link=True):
    line = signed(f"Black Box: 4 of 4 balls, 7 shots (par 6), 1:12, {points} points{more}. Code 9EGH9-Q7Q64", name)
    return f"{line} {link_to(ADDRESS, find_in(line))}" if has_link else line


def table(text):
    (entrants,) = read_chat(text).values()
    return [(each.name, each.result.points) for _place, each in ranked(entrants)]


@cache
def club(has_link):
    said = [("Jean-Luc", 500, ""), ("Mary Ann", 700, ""), (FOX, 600, ""), ("Jean-Luc", 790, ", played before")]
    return [result(*each, has_link) for each in [*said, ("", 400, ""), ("", 400, "")]]


RANKED = [("Mary Ann", 700), (FOX, 600), ("Jean-Luc", 500), ("", 400), ("", 400)]


@pytest.mark.parametrize("has_link", [True, False])
@pytest.mark.parametrize("quote", ["", "> ", ">> "])
@pytest.mark.parametrize("breaks_words", [True, False])
def test_mail_wrapped_at_any_width(has_link, quote, breaks_words):
    for width in range(40, 130):
        ways = {"break_long_words": breaks_words, "break_on_hyphens": breaks_words}
        lines = [part for line in club(has_link) for part in textwrap.wrap(line, width, **ways)]
        assert table("\r\n".join(quote + line for line in lines)) == RANKED, width


@pytest.mark.parametrize("has_link", [True, False])
def test_an_emoji_that_a_chat_has_spelt_out_comes_back_from_the_link(has_link):
    said = [line.replace("\U0001f98a", ":fox_face:") for line in club(has_link)]
    names = [name for name, _points in table("\n".join([*said, f"> {said[2]}"]))]
    assert names == [name if has_link else name.replace("\U0001f98a", ":fox_face:") for name, _points in RANKED]


@pytest.mark.parametrize(
    "form",
    [
        "[29/12/2026, 10:11:12] {name}: {said}",
        "[10:11, 29/12/2026] {name}: look!\n{said}",
        "12/29/26, 10:11\u202fPM - {name}: {said}",
        "10:11 <{name}> {said}",
        "{name}: {said}",
        "{name}  10:11 AM\n{said}",
        "{name}\n  10:11 AM\n{said}",
        "{name} \u2014 Today at 10:11\n{said}",
        "{name}, [29.12.2026 10:11]\n{said}",
        "From: {name} <someone@example.org>\nSubject: ours\n\n{said}",
        "On Tue, 29 Dec 2026 at 10:11, {name}\n<someone@example.org> wrote:\n\n> {said}",
        "Am 29.12.2026 um 10:11 schrieb {name} <someone@example.org>:\n> {said}",
        "{name}\nYesterday at 3:10 PM\n{said}",
    ],
)
def test_a_result_has_its_own_name_or_none_whoever_sent_it(form):
    said = [("Ann Lee", result("", 600)), ("ben", result("", 600)), ("Cy", result("Dee", 500))]
    text = "\n".join(form.format(name=name, said=line) for name, line in said)
    assert table(text) == [("", 600), ("", 600), ("Dee", 500)]


@pytest.mark.parametrize("filler", ['{"', '[{"a":', "a-\n", "> ", "http://a#\n", "1:", "\xab"])
def test_the_longest_nonsense_holds_nothing(filler):
    assert not read_chat(filler * (MAX_CHAT_LENGTH // len(filler)))
