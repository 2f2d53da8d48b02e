"""However a chat reaches the clipboard, it gives what the clean one gives."""

import json
import textwrap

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
@pytest.mark.parametrize("is_exported", [True, False])
def test_slack_with_its_shortcodes_and_its_export(has_link, is_exported):
    said = [line.replace("\U0001f98a", ":fox_face:") for line in club(has_link)]
    said.append(f"> {said[2]}")
    if is_exported:
        texts = (line.replace(">", "&gt;").replace("https", "<https") + ">" * has_link for line in said)
        messages = [{"type": "message", "text": text, "blocks": [{"elements": [{"text": text}]}]} for text in texts]
        said = [json.dumps(messages, indent=4).replace("/", "\\/")]
    assert table("\n".join(said)) == RANKED


def test_a_shortcode_that_unicode_does_not_know_is_one_person_with_the_emoji():
    party = result("Bo \U0001f389", 600, has_link=False)
    assert table(party.replace("\U0001f389", ":tada:") + "\n" + party) == [("Bo \U0001f389", 600)]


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
        '{{"text": "{said}", "user_profile": {{"display_name": "", "real_name": "{name}"}}}}',
    ],
)
def test_a_result_with_no_name_takes_its_speakers(form):
    said = [("Ann Lee", result("", 600)), ("ben", result("", 600)), ("Cy", result("Dee", 500))]
    said.append(("ben", result("", 700, ", played before")))
    text = "\n".join(form.format(name=name, said=line) for name, line in said)
    assert table(text) == [("Ann Lee", 600), ("ben", 600), ("Dee", 500)]


def test_words_before_a_result_are_no_speaker_and_a_speaker_is_not_given_the_next_line():
    text = f"Here is mine: {result('', 700)}\nAnn: {result('', 600)}\nsee you at 10:30\n{result('', 500)}"
    assert table(text) == [("", 700), ("Ann", 600), ("", 500)]


@pytest.mark.parametrize("filler", ['{"', '[{"a":', "a-\n", "> ", "http://a#\n", "1:", "\xab"])
def test_the_longest_nonsense_holds_nothing(filler):
    assert not read_chat(filler * (MAX_CHAT_LENGTH // len(filler)))


@pytest.mark.parametrize(
    ("head", "name"),
    [
        ("From: ben@b.example\n", "ben"),
        ('From: "Lee, Ben" <b@b.example>\n', "Lee, Ben"),
        ("Ben  Yesterday at 10:12 AM\n", "Ben"),
        ("Ben \u2014 gestern um 10:12 Uhr\n", "Ben"),
        ("[30/12/2026, 10:12] Lee, Ben: ", "Lee, Ben"),
        ("[30/12/2026, 10:12] Ben: look\nResult: ", "Ben"),
        ("Ben\n10:11 AM\nnice one\n10:12\n", "Ben"),
        ("From: somebody else\nSubject: ", ""),
    ],
)
def test_a_result_never_goes_to_the_speaker_before(head, name):
    line = result("", 700, has_link=False)
    assert table(f"[30/12/2026, 10:11] Ann: {line}\n{head}{line}") == [("Ann", 700), (name, 700)]
